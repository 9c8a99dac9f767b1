"""The spans that the tagger left out, found by what the catalogue knows and by the chances of each word."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tertulia.spanish.folding import fold
from tertulia.spanish.frequency import commonness
from tertulia.spanish.quantities import Amount, amounts, write_figures
from tertulia.spanish.spelling import INTERROGATIVES
from tertulia.spanish.verbs import is_verb
from tertulia.spanish.words import STOP_WORDS, word_key, words
from tertulia.understanding.linking.phrases import ORDERS
from tertulia.understanding.linking.wanting import Linker
from tertulia.understanding.tagging.tags import Span, TaggedWord, Tagging

TERSE = 5
"""In a message of no more words than this there is no room for chatter."""
_LEAST_FOR_A_NAME, _LEAST_FOR_A_FIGURE, _LEAST_IN_TERSE = 0.25, 0.12, 0.02
EVERYDAY, _SOUGHT, _RARE = 5.0, 4.6, 4.3
A_STORY = 12
UNTAGGED = 0.5
"""The chance that such a span is given."""


@dataclass(frozen=True)
class Omissions:
    tagging: Tagging
    linker: Linker
    words: list[str]

    def added_to(self, spans: list[Span]) -> list[Span]:
        return self._with_question(self._with_names(self._with_figures(spans))) or self._of_a_bare_search()

    def _of_a_bare_search(self) -> list[Span]:
        """A short search with no span still wants something: what follows "para", or else its rare words."""
        if self.tagging.chance("find") < UNTAGGED or len(self.words) >= A_STORY:
            return []
        if purpose := next((it for it in self.tagging.words if it.text.lower() in ("para", "pa")), None):
            text = self.tagging.text
            return [Span("need", text[purpose.start :], purpose.start, len(text), UNTAGGED)]
        rare = self._with_runs([], "what", "what", self._may_be_sought)
        return rare[-1:]

    def _may_be_sought(self, word: TaggedWord) -> bool:
        key = word_key(word.text)
        return key.isalpha() and commonness(key) < _SOUGHT and not is_verb(key, after_pronoun=True)

    def _with_names(self, spans: list[Span]) -> list[Span]:
        """Where the tagger marks no thing, a word that the catalogue names needs less."""
        is_terse = len(self.words) <= TERSE
        has_a_thing = any(it.role == "what" for it in spans)
        if (
            not has_a_thing
            and self.linker.vocabulary.collection.preset == "archive"
            and self.tagging.chance("ask") > 0.5
        ):
            # A question to an archive may be about one of its records.
            runs = self._with_runs([], "what", "what", self._is_a_rare_name)
            return sorted([*spans, *runs], key=lambda it: it.start)
        if not has_a_thing and self.tagging.chance("find") > _LEAST_FOR_A_NAME and len(self.tagging.spans) == 1:
            # "¿Tienen cinta de embalar?" may be put to the pages or to the table.
            others = [it for it in spans if it.role != "question"]
            runs = self._with_runs(others, "what", "what", lambda it: it.chances.get("what", 0) >= _LEAST_FOR_A_FIGURE)
            if len(runs) == len(others) < len(spans) and self.tagging.chance("find") > UNTAGGED:
                nouns = [it for it in self.tagging.words if spans[0].start < it.start and self._may_be_a_noun(it)]
                start, end = (nouns[0].start, spans[0].end) if nouns else (0, 0)
                runs += [Span("what", self.tagging.text[start:end], start, end, UNTAGGED)] * (start < end)
            if len(runs) > len(others) < len(spans):
                return sorted({*spans, *runs}, key=lambda it: it.start)
        if not is_terse and has_a_thing:
            return spans
        least, is_alone = _LEAST_IN_TERSE if is_terse else _LEAST_FOR_A_NAME, len(self.words) <= 2 and not spans
        is_alone &= self.tagging.chance("find", "refine") >= max(self.tagging.acts.values(), default=0) / 2

        may_search = self.tagging.chance("find", "refine") + self.tagging.unexplained > UNTAGGED

        def is_a_name(word: TaggedWord) -> bool:
            key = word_key(word.text)
            presence, is_rare = self.linker.vocabulary.presence(key), is_terse and commonness(key) < _RARE
            is_likely = word.chances.get("what", 0) >= least and (is_alone or presence == "named")
            return key not in STOP_WORDS and (is_likely or (is_rare and presence != "absent" and may_search))

        return self._with_runs(spans, "what", "what", is_a_name)

    def _may_be_a_noun(self, word: TaggedWord) -> bool:
        key = word_key(word.text)
        return key not in STOP_WORDS and commonness(key) < EVERYDAY

    def _is_a_rare_name(self, word: TaggedWord) -> bool:
        key, vocabulary = word_key(word.text), self.linker.vocabulary
        is_unheard_of = commonness(key) == 0 and bool(vocabulary.mended(key))
        is_named = any(it.in_title or it.in_label for it in vocabulary.forms(key))
        return commonness(key) < _RARE and (is_named or is_unheard_of)

    def _with_figures(self, spans: list[Span]) -> list[Span]:
        """An amount of money that the tagger half sees is a budget."""
        runs = self._with_runs(spans, "max", "bound", lambda word: word.chances.get("bound", 0) >= _LEAST_FOR_A_FIGURE)
        return [
            it for it in runs if it in spans or any(_is_money(one) for one in amounts(write_figures(fold(it.text))))
        ]

    def _with_question(self, spans: list[Span]) -> list[Span]:
        """What is left of a question about a record, once the record is named, is what it asks."""
        is_a_look = self.tagging.chance("show") >= max(
            _LEAST_FOR_A_NAME, self.tagging.chance("compare", "status", "refine")
        )
        if not is_a_look or any(it.role in ("field", "question", *ORDERS) for it in spans):
            return spans
        asks = "?" in self.tagging.text or (len(self.words) > TERSE and any(it in INTERROGATIVES for it in self.words))
        runs = self._with_runs(spans, "field", "field", lambda _: asks)
        asking = [it for it in runs if it not in spans and any(commonness(word) < EVERYDAY for word in words(it.text))]
        return sorted([*spans, *(replace(it, field="other") for it in asking[-1:])], key=lambda it: it.start)

    def _with_runs(self, spans: list[Span], role: str, kind: str, counts: Callable[[TaggedWord], bool]) -> list[Span]:
        """Return the spans, and a new one for each run of words outside them that count."""
        added: list[Span] = []
        for word in self.tagging.words:
            if not any(it.start <= word.start < it.end for it in spans) and counts(word):
                goes_on = added and not self.tagging.text[added[-1].end : word.start].strip()
                start = added.pop().start if goes_on else word.start
                chance = max(word.chances.get(kind, 0), UNTAGGED)
                added.append(Span(role, self.tagging.text[start : word.end], start, word.end, chance))
        return sorted([*spans, *added], key=lambda it: it.start)


def _is_money(amount: Amount) -> bool:
    return amount.currency is not None or (amount.multiplier > 1 and not amount.unit.startswith(("k", "mill")))
