"""The tagger is evidence and no gate: mend its spans by what the catalogue knows."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from tertulia.spanish.folding import fold
from tertulia.spanish.frequency import commonness
from tertulia.spanish.inflection import singular
from tertulia.spanish.measures import measures
from tertulia.spanish.negation import NEGATORS
from tertulia.spanish.quantities import Amount, amounts, write_figures
from tertulia.spanish.spelling import expand_chat
from tertulia.spanish.words import STOP_WORDS, WORD, word_key, words
from tertulia.understanding.linking.phrases import FIGURES, GRAMMAR, ORDERS, Phrase
from tertulia.understanding.linking.wanting import Linker
from tertulia.understanding.tagging.tags import Span, TaggedWord, Tagging

_TERSE = 5
"""In a message of no more words than this there is no room for chatter."""
_LEAST_FOR_A_NAME, _LEAST_FOR_A_FIGURE, _LEAST_IN_TERSE = 0.25, 0.12, 0.02
_EVERYDAY, _RARE = 5.0, 4.3
_SURELY_DENIED = 0.55
_UNTAGGED = 0.5
_LONGEST_TITLE = 8
_COUNTING = frozenset([*GRAMMAR["counts"], *GRAMMAR["containers"].split(), "media", "pieza"])


@dataclass(frozen=True)
class Repairs:
    tagging: Tagging
    linker: Linker
    has_records_in_view: bool

    @cached_property
    def words(self) -> list[str]:
        return words(expand_chat(self.tagging.text))

    def spans(self) -> list[Span]:
        spans = self._with_measures(self._with_titles(list(map(self._as_sure_as_its_words, self.tagging.spans))))
        spans = [part for span in spans for part in self._parted(self._affirmed(span))]
        spans = self._with_question(self._with_names(self._with_figures(spans)))
        return list(map(self._by_its_figures, spans))

    def _with_measures(self, spans: list[Span]) -> list[Span]:
        """A count of what a column measures is a limit: "3 dorm"."""
        for span in [it for it in spans if it.role == "qty"]:
            unit = next((it for it in self.tagging.words if it.start > span.start), None)
            if unit and self.linker.fields.is_numeric(self.linker.fields.named(word_key(unit.text))):
                end = max(span.end, unit.end)
                limit = replace(span, role="exact", text=self.tagging.text[span.start : end], end=end)
                spans = [limit if it is span else it for it in spans if not span.start < it.start < end]
        return spans

    def _by_its_figures(self, span: Span) -> Span:
        """A bare number may be a size, and a doubtful limit with no figure is only words."""
        if span.role == "what" and span.text.isdecimal() and len(self.words) <= _TERSE and self.linker.search:
            return replace(span, role="exact")
        if span.role in ORDERS and span.field == "date" and {"anterior", "siguiente"} & set(words(span.text)):
            return replace(span, role="exact", field="")
        is_doubtful = span.role in FIGURES and span.chance < _SURELY_DENIED
        return (
            replace(span, role="what")
            if is_doubtful and not self.linker.figures.read(Phrase(span, (), (), ""))
            else span
        )

    def _with_titles(self, spans: list[Span]) -> list[Span]:
        """The catalogue overrules the tagger where words taken for a figure or an order are part of a title."""
        found = list(WORD.finditer(self.tagging.text))
        for span in [it for it in spans if it.role in (*FIGURES, *ORDERS, "not", "ref", "qty")][:3]:
            inside = [at for at, word in enumerate(found) if span.start <= word.start() < span.end]
            runs = [
                (found[first].start(), found[last].end())
                for size in range(_LONGEST_TITLE, 2, -1)
                for first in range(max(inside[-1] - size + 1, 0), inside[0] + 1)
                if (last := first + size - 1) < len(found)
            ] if inside else []  # fmt: skip
            for start, end in runs:
                text = self.tagging.text[start:end]
                if len(set(words(text)) - STOP_WORDS - set(words(span.text))) and self.linker.namer.title(text):
                    others = [it for it in spans if it.end <= start or it.start >= end]
                    spans = sorted([*others, Span("what", text, start, end)], key=lambda it: it.start)
                    break
        return spans

    def _as_sure_as_its_words(self, span: Span) -> Span:
        """A span's own chance is that of its very ends. What matters here is whether its words play that part."""
        kind = "bound" if span.role in FIGURES else "order" if span.role in ORDERS else span.role
        chances = [it.chances.get(kind, 0) for it in self.tagging.words if span.start <= it.start < span.end]
        return replace(span, chance=max(span.chance, sum(chances) / max(len(chances), 1)))

    def _affirmed(self, span: Span) -> Span:
        """With no word of denial, a doubtful exclusion is a wish, and so is giving up what was never asked for."""
        if span.role == "drop" and self.tagging.chance("amend") > _LEAST_FOR_A_NAME:
            return span
        if span.role not in ("not", "drop") or not NEGATORS.isdisjoint(self.words):
            return span
        in_force = self.linker.search.words if self.linker.search else ()
        named = self.linker.namer.read(Phrase(replace(span, role="what"), (), (), "")).words
        is_new = bool(named) and not any(it.overlaps(held) for it in named for held in in_force)
        return replace(span, role="what") if is_new and (span.role == "drop" or span.chance < _SURELY_DENIED) else span

    def _parted(self, span: Span) -> list[Span]:
        """Free a thing that a count or a question has swallowed: "2 bicicletas", "cuánto sale la pala"."""
        inside = [it for it in self.tagging.words if span.start <= it.start < span.end]
        if span.role == "ref" and span.text.isdecimal() and not 0 < int(span.text) < 10:
            return [replace(span, role="qty")]
        if span.role == "qty" and measures(write_figures(fold(span.text))):
            return [replace(span, role="exact")]
        is_a_thing = {"qty": self._is_counted, "field": self._is_a_kind}.get(span.role)
        first = next((at for at, it in enumerate(inside) if is_a_thing and is_a_thing(it)), None)
        if first is None or (span.role == "field" and self.has_records_in_view):
            return [span]
        if first == 0:
            return [replace(span, role="what", field="")]
        end, start, text = inside[first - 1].end, inside[first].start, self.tagging.text
        return [
            replace(span, text=text[span.start : end], end=end),
            Span("what", text[start : span.end], start, span.end),
        ]

    def _is_counted(self, word: TaggedWord) -> bool:
        key = word_key(word.text)
        is_of_the_count = key in STOP_WORDS or write_figures(key) != key or singular(key) in _COUNTING
        return key.isalpha() and len(key) > 3 and not is_of_the_count

    def _is_a_kind(self, word: TaggedWord) -> bool:
        key = word_key(word.text)
        return commonness(key) < _EVERYDAY and any(it.in_lead for it in self.linker.vocabulary.forms(key))

    def _with_names(self, spans: list[Span]) -> list[Span]:
        """Where the tagger marks no thing, a word that the catalogue names needs less."""
        is_terse = len(self.words) <= _TERSE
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
            if len(runs) == len(others) < len(spans) and self.tagging.chance("find") > _UNTAGGED:
                nouns = [it for it in self.tagging.words if spans[0].start < it.start and self._may_be_a_noun(it)]
                start, end = (nouns[0].start, spans[0].end) if nouns else (0, 0)
                runs += [Span("what", self.tagging.text[start:end], start, end, _UNTAGGED)] * (start < end)
            if len(runs) > len(others) < len(spans):
                return sorted({*spans, *runs}, key=lambda it: it.start)
        if not is_terse and has_a_thing:
            return spans
        least, is_alone = _LEAST_IN_TERSE if is_terse else _LEAST_FOR_A_NAME, len(self.words) <= 2 and not spans
        is_alone &= self.tagging.chance("find", "refine") >= max(self.tagging.acts.values(), default=0) / 2

        may_search = self.tagging.chance("find", "refine") + self.tagging.unexplained > _UNTAGGED

        def is_a_name(word: TaggedWord) -> bool:
            key = word_key(word.text)
            presence, is_rare = self.linker.vocabulary.presence(key), is_terse and commonness(key) < _RARE
            is_likely = word.chances.get("what", 0) >= least and (is_alone or presence == "named")
            return key not in STOP_WORDS and (is_likely or (is_rare and presence != "absent" and may_search))

        return self._with_runs(spans, "what", "what", is_a_name)

    def _may_be_a_noun(self, word: TaggedWord) -> bool:
        key = word_key(word.text)
        return key not in STOP_WORDS and commonness(key) < _EVERYDAY

    def _is_a_rare_name(self, word: TaggedWord) -> bool:
        key, vocabulary = word_key(word.text), self.linker.vocabulary
        is_unheard_of = commonness(key) == 0 and bool(vocabulary.mended(key))
        return commonness(key) < _RARE and (vocabulary.presence(key) == "named" or is_unheard_of)

    def _with_figures(self, spans: list[Span]) -> list[Span]:
        """An amount of money that the tagger half sees is a budget."""
        runs = self._with_runs(spans, "max", "bound", lambda word: word.chances.get("bound", 0) >= _LEAST_FOR_A_FIGURE)
        return [
            it for it in runs if it in spans or any(_is_money(one) for one in amounts(write_figures(fold(it.text))))
        ]

    def _with_question(self, spans: list[Span]) -> list[Span]:
        """What is left of a question about a record, once the record is named, is what it asks."""
        is_a_look = self.tagging.chance("show") >= max(_LEAST_FOR_A_NAME, self.tagging.chance("compare", "status"))
        if not is_a_look or any(it.role in ("field", "question", *ORDERS) for it in spans):
            return spans
        runs = self._with_runs(spans, "field", "field", lambda _: "?" in self.tagging.text or len(self.words) > _TERSE)
        asking = [it for it in runs if it not in spans and any(commonness(word) < _EVERYDAY for word in words(it.text))]
        return sorted([*spans, *(replace(it, field="other") for it in asking[-1:])], key=lambda it: it.start)

    def _with_runs(self, spans: list[Span], role: str, kind: str, counts: Callable[[TaggedWord], bool]) -> list[Span]:
        """Return the spans, and a new one for each run of words outside them that count."""
        added: list[Span] = []
        for word in self.tagging.words:
            if not any(it.start <= word.start < it.end for it in spans) and counts(word):
                goes_on = added and not self.tagging.text[added[-1].end : word.start].strip()
                start = added.pop().start if goes_on else word.start
                chance = max(word.chances.get(kind, 0), _UNTAGGED)
                added.append(Span(role, self.tagging.text[start : word.end], start, word.end, chance))
        return sorted([*spans, *added], key=lambda it: it.start)


def _is_money(amount: Amount) -> bool:
    return amount.currency is not None or (amount.multiplier > 1 and not amount.unit.startswith(("k", "mill")))
