"""The spans that the tagger left out, found by what the catalogue knows and by the chances of each word."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise

from tertulia.spanish.folding import fold
from tertulia.spanish.frequency import commonness
from tertulia.spanish.measures import UNITS
from tertulia.spanish.quantities import Amount, amounts, write_figures
from tertulia.spanish.spelling import INTERROGATIVES
from tertulia.spanish.verbs import is_verb
from tertulia.spanish.words import STOP_WORDS, word_key, words
from tertulia.understanding.linking.phrases import ORDERS, Phrase
from tertulia.understanding.linking.wanting import Linker
from tertulia.understanding.tagging.tags import Span, TaggedWord, Tagging

TERSE = 5
"""In a message of no more words than this there is no room for chatter."""
_LEAST_FOR_A_NAME, _LEAST_FOR_A_FIGURE, _LEAST_IN_TERSE = 0.25, 0.12, 0.02
EVERYDAY, _SOUGHT, _RARE, _A_NAME = 5.0, 4.6, 4.3, 3.3
A_STORY = 12
_INTOLERANCE = re.compile(r"\b(?:no toler|intoleran|al[eé]rgi)\w+ (?:(?:al?|el|l[ao]s?) ){1,2}(\w+)", re.IGNORECASE)
_THE_ONE_THAT = re.compile(r"\b(?:el|l[ao]s?|es[ae]) (?:que?|q|k) ", re.IGNORECASE)
UNTAGGED = 0.5
"""The chance that such a span is given."""


@dataclass(frozen=True)
class Omissions:
    tagging: Tagging
    linker: Linker
    words: list[str]

    def added_to(self, spans: list[Span]) -> list[Span]:
        limited = self._with_diet(self._with_sizes(self._with_figures(spans)))
        named = self._with_alternatives(self._with_names(self._with_clause(limited)))
        return self._with_problem(self._with_question(named)) or self._of_a_bare_search()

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

        is_a_bare_edit = not spans and self.tagging.chance("refine") > UNTAGGED
        may_search = self.tagging.chance("find", "refine") + self.tagging.unexplained > UNTAGGED

        def is_a_name(word: TaggedWord) -> bool:
            key = word_key(word.text)
            presence, is_rare = self.linker.vocabulary.presence(key), is_terse and commonness(key) < _RARE
            is_likely = word.chances.get("what", 0) >= least and (is_alone or presence == "named")
            is_likely |= is_a_bare_edit and self._is_a_rare_value(key)
            return key not in STOP_WORDS and (is_likely or (is_rare and presence != "absent" and may_search))

        return self._with_runs(spans, "what", "what", is_a_name)

    def _with_clause(self, spans: list[Span]) -> list[Span]:
        """What comes between "el que" and a question says which one is meant: "el que habla, ¿cuánto sale?"."""
        opening = _THE_ONE_THAT.search(self.tagging.text)
        fields = [it for it in spans if it.role == "field"]
        others = [it for it in spans if it.role != "field" and (it.role != "what" or self._is_named(it.text))]
        if not opening or not fields or others or spans[0].start < opening.end() or spans[-1].role != "field":
            return spans
        text, first = self.tagging.text, fields[0]
        asking = (it.start for it in self.tagging.words if word_key(it.text) in INTERROGATIVES)
        start = next((it for it in asking if first.start <= it < first.end), first.start)
        clause = text[opening.end() : start].rstrip(" ,¿")
        if set(words(clause)) <= STOP_WORDS:
            return spans
        role = "what" if self._is_named(clause) else "need"
        described = Span(role, clause, opening.end(), opening.end() + len(clause), UNTAGGED)
        return [described, replace(first, text=text[start : first.end], start=start), *fields[1:]]

    def _is_named(self, text: str) -> bool:
        return any(self.linker.vocabulary.presence(it) == "named" for it in set(words(text)) - STOP_WORDS)

    def _with_alternatives(self, spans: list[Span]) -> list[Span]:
        """What the catalogue names is wanted too if "o" ties it to something that is: "a Lisboa o a Roma"."""
        ends = [it.end for it in spans if it.role == "what"]

        def is_an_alternative(word: TaggedWord) -> bool:
            gaps = (words(self.tagging.text[end : word.start]) for end in ends if end < word.start)
            is_tied = any(gap[:1] == ["o"] and set(gap) <= STOP_WORDS and len(gap) <= 2 for gap in gaps)
            return is_tied and self._is_a_rare_name(word, EVERYDAY)

        return self._with_runs(spans, "what", "what", is_an_alternative)

    def _is_a_rare_value(self, key: str) -> bool:
        """Whether it is, even if mistyped, a column's value that nobody says in passing."""
        named = self.linker.namer.read(_alone("what", key)).words
        return commonness(key) < _A_NAME and any(it.slot for it in named)

    def _may_be_a_noun(self, word: TaggedWord) -> bool:
        key = word_key(word.text)
        return key not in STOP_WORDS and commonness(key) < EVERYDAY

    def _is_a_rare_name(self, word: TaggedWord, under: float = _RARE) -> bool:
        key, vocabulary = word_key(word.text), self.linker.vocabulary
        is_unheard_of = commonness(key) == 0 and bool(vocabulary.mended(key))
        is_named = any(it.in_title or it.in_label for it in vocabulary.forms(key))
        return not key.isdecimal() and commonness(key) < under and (is_named or is_unheard_of)

    def _with_figures(self, spans: list[Span]) -> list[Span]:
        """An amount of money that the tagger half sees is a budget."""
        runs = self._with_runs(spans, "max", "bound", lambda word: word.chances.get("bound", 0) >= _LEAST_FOR_A_FIGURE)
        return [
            it for it in runs if it in spans or any(_is_money(one) for one in amounts(write_figures(fold(it.text))))
        ]

    def _with_diet(self, spans: list[Span]) -> list[Span]:
        """What a shop's visitor cannot tolerate is to be avoided, though the tagger has never met the substance."""
        found = _INTOLERANCE.search(self.tagging.text)
        if spans or not found or self.linker.vocabulary.collection.preset != "shop":
            return spans
        return [Span("diet", found[1], *found.span(1), 1)]

    def _with_sizes(self, spans: list[Span]) -> list[Span]:
        """In an edit, a bare figure that a column or the records in view have as a size is one: "ella es 37"."""
        if not self.linker.search or self.tagging.chance("refine") < _LEAST_FOR_A_NAME:
            return spans
        counting = {word.start for word, after in pairwise(self.tagging.words) if _may_be_counted(word_key(after.text))}

        def is_a_size(word: TaggedWord) -> bool:
            if not word.text.isdecimal() or len(word.text) < 2 or word.start in counting:
                return False
            return any(it.slot for it in self.linker.wanted([_alone("exact", word.text)]).words)

        return self._with_runs(spans, "exact", "bound", is_a_size)

    def _with_question(self, spans: list[Span]) -> list[Span]:
        """What is left of a question about a record, once the record is named, is what it asks."""
        is_a_look = self.tagging.chance("show") >= max(
            _LEAST_FOR_A_FIGURE, self.tagging.chance("compare", "status", "refine")
        )
        if not is_a_look or any(it.role in ("field", "question", *ORDERS) for it in spans):
            return spans
        asks = "?" in self.tagging.text or (len(self.words) > TERSE and any(it in INTERROGATIVES for it in self.words))
        runs = self._with_runs(spans, "field", "field", lambda _: asks)
        asking = [it for it in runs if it not in spans and any(commonness(word) < EVERYDAY for word in words(it.text))]
        return sorted([*spans, *(replace(it, field="other") for it in asking[-1:])], key=lambda it: it.start)

    def _with_problem(self, spans: list[Span]) -> list[Span]:
        """Where a story's question is too blurred for a span, it is the words that most likely belong to one."""
        if spans or len(self.words) <= TERSE or self.tagging.chance("ask", "describe") < _LEAST_FOR_A_NAME:
            return spans

        def is_asked(word: TaggedWord) -> bool:
            return word.chances.get("question", 0) + word.chances.get("problem", 0) >= _LEAST_FOR_A_NAME

        return [it for it in self._with_runs([], "question", "question", is_asked) if len(words(it.text)) > 2]

    def _with_runs(self, spans: list[Span], role: str, kind: str, counts: Callable[[TaggedWord], bool]) -> list[Span]:
        """Return the spans, and a new one for each run of words outside them that count."""
        added: list[Span] = []
        for word in self.tagging.words_outside(spans):
            if counts(word):
                goes_on = added and not self.tagging.text[added[-1].end : word.start].strip()
                start = added.pop().start if goes_on else word.start
                chance = max(word.chances.get(kind, 0), UNTAGGED)
                added.append(Span(role, self.tagging.text[start : word.end], start, word.end, chance))
        return sorted([*spans, *added], key=lambda it: it.start)


def _alone(role: str, text: str) -> Phrase:
    return Phrase(Span(role, text, 0, len(text)), (), (), "")


def _may_be_counted(key: str) -> bool:
    return key in UNITS or (key.endswith(("s", "mil")) and key not in STOP_WORDS)


def _is_money(amount: Amount) -> bool:
    return amount.currency is not None or (amount.multiplier > 1 and not amount.unit.startswith(("k", "mill")))
