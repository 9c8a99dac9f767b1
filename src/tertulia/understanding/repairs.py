"""The tagger is evidence and no gate: mend its spans by what the catalogue knows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from tertulia.core.records import Record
from tertulia.spanish.folding import fold
from tertulia.spanish.frequency import commonness
from tertulia.spanish.inflection import singular
from tertulia.spanish.measures import measures
from tertulia.spanish.negation import NEGATORS
from tertulia.spanish.quantities import write_figures
from tertulia.spanish.spelling import expand_chat
from tertulia.spanish.words import STOP_WORDS, WORD, word_key, words
from tertulia.understanding.linking.phrases import FIGURES, GRAMMAR, ORDERS, Phrase
from tertulia.understanding.linking.wanting import Linker
from tertulia.understanding.omissions import A_STORY, EVERYDAY, TERSE, UNTAGGED, Omissions
from tertulia.understanding.tagging.tags import Span, TaggedWord, Tagging

_SURELY_DENIED, _MAY_AMEND = 0.55, 0.25
_CLEARLY_WANTED, _DOUBTFUL_NAME = 0.75, 0.65
_LONGEST_TITLE = 8
_EXCEPTING = frozenset(GRAMMAR["excepting"].split())
_ARTICLES = ("el", "la", "los", "las")
_SIZES = {role: tuple(GRAMMAR["sizes"][end].split()) for role, end in (("most", "largest"), ("least", "smallest"))}
_CODE_DIGITS = 5
_NEARBY = 40
_SETS_AGAINST = re.compile(r"\w, no $", re.IGNORECASE)
_ONLY_ASKS = re.compile(r"\bno(?= ?(?:(?:tien|ten|ha[yb])\w* ?)?\?)", re.IGNORECASE)
"""A "no" that denies nothing: "el alto, ¿no?", "¿de diésel no tendrá?"."""
_PACKED_BY = ("kilo", "litro", "libra", "galon", "metro", "tera")
_COUNTING = frozenset([*GRAMMAR["counts"], *GRAMMAR["containers"].split(), "media", "pieza"])


@dataclass(frozen=True)
class Repairs:
    tagging: Tagging
    linker: Linker
    in_view: Sequence[Record]
    listed: Sequence[str]
    has_an_order: bool

    @cached_property
    def words(self) -> list[str]:
        return words(expand_chat(self.tagging.text))

    def spans(self) -> list[Span]:
        spans = list(map(self._as_sure_as_its_words, self.tagging.spans))
        spans = self._with_measures(self._with_titles(self._with_letters(spans)))
        spans = [part for span in spans for part in self._parted(self._affirmed(span))]
        spans = Omissions(self.tagging, self.linker, self.words).added_to(spans)
        return self._less_doubtful_names([self._by_its_figures(self._as_a_size(it)) for it in spans])

    def _less_doubtful_names(self, spans: list[Span]) -> list[Span]:
        """In a long message that clearly wants something else, a doubtful name may be chatter, and only ranks."""
        wants = [it.chance for it in spans if it.role in ("what", "need", "problem")]
        if len(self.words) < A_STORY or max(wants, default=0) < _CLEARLY_WANTED:
            return spans

        def is_doubtful(span: Span) -> bool:
            around = words(self.tagging.text[: span.start])[-2:] + words(self.tagging.text[span.end :])[:1]
            return span.role == "what" and span.chance < _DOUBTFUL_NAME and "o" not in around

        return [replace(it, role="need") if is_doubtful(it) else it for it in spans]

    def _with_measures(self, spans: list[Span]) -> list[Span]:
        """A count of what a column measures is a limit: "3 dorm"."""
        for span in [it for it in spans if it.role == "qty"]:
            unit = next((it for it in self.tagging.words if it.start > span.start), None)
            if unit and self.linker.fields.is_numeric(self.linker.fields.named(word_key(unit.text))):
                end = max(span.end, unit.end)
                limit = replace(span, role="exact", text=self.tagging.text[span.start : end], end=end)
                spans = [limit if it is span else it for it in spans if not span.start < it.start < end]
        return spans

    def _as_a_size(self, span: Span) -> Span:
        """Read "el de kilo" and, where no record is called so, "el grande"."""
        last = "".join(words(span.text)[-1:])
        said_before = words(self.tagging.text[max(span.end - _NEARBY, 0) : span.end])[:-1]
        is_a_bare_unit = last in _PACKED_BY and said_before[-1:] == ["de"] and len(words(span.text)) <= 2
        if span.role in ("what", "exact") and is_a_bare_unit:
            return replace(span, role="exact", text=f"1 {last}")
        extreme = next((role for role, openings in _SIZES.items() if last.startswith(openings)), None)
        is_by_itself = {singular(it) for it in words(span.text)[:-1]} <= _COUNTING
        points_at_one = span.role == "what" and len(self.in_view) > 1 and self.tagging.chance("show") > UNTAGGED
        is_called_so = any(last in words(f"{it.title} {it.context or ''}") for it in self.in_view)
        if extreme and points_at_one and is_by_itself and not is_called_so:
            return replace(span, role=extreme, field="size")
        return span

    def _by_its_figures(self, span: Span) -> Span:
        """A bare number may be a size, and a doubtful limit with no figure is only words."""
        follows_a_limit = words(self.tagging.text[: span.start])[-1:] in (["hasta"], ["maximo"], ["max"])
        if span.role == "what" and follows_a_limit and span.text[:1].isdigit():
            return replace(span, role="max")
        if span.role == "what" and span.text.isdecimal() and len(self.words) <= TERSE and self.linker.search:
            return replace(span, role="exact")
        is_a_code = span.text.isdecimal() and len(span.text) >= _CODE_DIGITS and not span.text.endswith("00")
        if span.role == "exact" and is_a_code and self.linker.vocabulary.word(span.text):
            return replace(span, role="what", chance=1)
        if span.role == "what" and self.in_view and self.tagging.chance("show") > UNTAGGED and self._is_a_field(span):
            return replace(span, role="field", field="other")
        if span.role == "need" and self.linker.figures.is_a_capacity(Phrase(span, (), (), "")):
            return replace(span, role="min")
        if span.role in ORDERS and span.field == "date" and {"anterior", "siguiente"} & set(words(span.text)):
            return replace(span, role="exact", field="")
        if span.role in ORDERS and span.field == "other" and not self._is_measured(span):
            return replace(span, role="need", field="")
        is_doubtful = span.role in FIGURES and span.chance < _SURELY_DENIED
        return (
            replace(span, role="what")
            if is_doubtful and not self.linker.figures.read(Phrase(span, (), (), ""))
            else span
        )

    def _is_a_field(self, span: Span) -> bool:
        key = word_key(span.text)
        return bool(self.linker.fields.named(key)) and self.linker.vocabulary.presence(key) == "absent"

    def _is_measured(self, span: Span) -> bool:
        """Whether an order is by something that tables have a column for, unlike "el más abrigado"."""
        fields = self.linker.fields
        return any(fields.concept_named(word) or fields.named(word) for word in words(span.text))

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

    def _with_letters(self, spans: list[Span]) -> list[Span]:
        """A letter may belong to the name before it ("clase A diésel"), and a figure to the next ("16 púas")."""
        for first, second in pairwise(spans):
            between = self.tagging.text[first.end : second.start].split()
            pair = " ".join([*words(first.text)[-1:], *words(second.text)[:1]])
            is_counted = (first.role, second.role, between) == ("exact", "what", []) and pair[:1].isdigit()
            if is_counted and self.linker.vocabulary.has_phrase(pair):
                whole = replace(second, text=self.tagging.text[first.start : second.end], start=first.start)
                return [whole if it is second else it for it in spans if it is not first]
            is_lettered = first.role == second.role == "what" and len(between) == 1 and len(between[0]) == 1
            if is_lettered and self.linker.vocabulary.has_phrase(fold(f"{first.text.split()[-1]} {between[0]}")):
                whole = replace(first, text=self.tagging.text[first.start : second.end], end=second.end)
                return [whole if it is first else it for it in spans if it is not second]
        return spans

    def _as_sure_as_its_words(self, span: Span) -> Span:
        """A span's own chance is that of its very ends. What matters here is whether its words play that part."""
        kind = "bound" if span.role in FIGURES else "order" if span.role in ORDERS else span.role
        chances = [it.chances.get(kind, 0) for it in self.tagging.words_in(span)]
        return replace(span, chance=max(span.chance, sum(chances) / max(len(chances), 1)))

    def _affirmed(self, span: Span) -> Span:
        """With no word of denial, a doubtful exclusion is a wish, and so is giving up what was never asked for."""
        if span.role == "drop" and self.has_an_order and self.tagging.chance("amend") > _MAY_AMEND:
            return span
        said = words(expand_chat(_ONLY_ASKS.sub("", self.tagging.text)))
        if span.role in ("what", "not", "drop") and self._is_excepted(span):
            return replace(span, role="not")
        if span.role not in ("not", "drop") or not NEGATORS.isdisjoint(said):
            return span
        is_doubtful = span.chance < _SURELY_DENIED or said != self.words
        in_force = self.linker.search.words if self.linker.search else ()
        named = self.linker.namer.read(Phrase(replace(span, role="what"), (), (), "")).words
        is_new = bool(named) and not any(it.overlaps(held) for it in named for held in in_force)
        return replace(span, role="what") if is_new and (span.role == "drop" or is_doubtful) else span

    def _is_excepted(self, span: Span) -> bool:
        """Read "manual, no automático" and "menos el gris", but not "al menos el gris"."""
        opening = self.tagging.text[: span.start]
        before = ["", "", "", *words(opening)]
        if _SETS_AGAINST.search(opening) and self.words[0] != "no":
            return True
        return before[-2] in _EXCEPTING and before[-1] in _ARTICLES and before[-3] not in ("al", "lo", "o", "que")

    def _parted(self, span: Span) -> list[Span]:
        """Free a thing that a count or a question has swallowed: "2 bicicletas", "cuánto sale la pala"."""
        inside = self.tagging.words_in(span)
        if span.role == "ref" and span.text.isdecimal() and not 0 < int(span.text) < 10:
            return [replace(span, role="qty")]
        if self._is_a_number_in_a_series(span):
            return [replace(span, role="what")]
        if span.role == "range" and "o" in words(span.text) and _is_small(inside[-1].text):
            # "De 16 o 32" are two sizes.
            return [Span("what", it.text, it.start, it.end, span.chance) for it in inside if _is_small(it.text)]
        if span.role == "qty" and measures(write_figures(fold(span.text))):
            return [replace(span, role="exact")]
        is_a_thing = {"qty": self._is_counted, "field": self._is_a_kind}.get(span.role)
        first = next((at for at, it in enumerate(inside) if is_a_thing and is_a_thing(it)), None)
        if first is None or (span.role == "field" and self.in_view):
            return [span]
        if first == 0:
            return [replace(span, role="what", field="")]
        end, start, text = inside[first - 1].end, inside[first].start, self.tagging.text
        return [
            replace(span, text=text[span.start : end], end=end),
            Span("what", text[start : span.end], start, span.end),
        ]

    def _is_a_number_in_a_series(self, span: Span) -> bool:
        """Read "el tomo 5", and "el 6" where the list is shorter than that."""
        if not span.text.isdecimal() or self.linker.vocabulary.presence(span.text) != "named":
            return False
        follows_a_noun = words(self.tagging.text[: span.start])[-2:-1] in (["el"], ["la"], ["del"])
        is_past_the_list = span.role == "ref" and int(span.text) > len(self.listed) > 1
        return is_past_the_list or (span.role == "qty" and follows_a_noun)

    def _is_counted(self, word: TaggedWord) -> bool:
        key = word_key(word.text)
        is_of_the_count = key in STOP_WORDS or write_figures(key) != key or singular(key) in _COUNTING
        return key.isalpha() and len(key) > 3 and not is_of_the_count

    def _is_a_kind(self, word: TaggedWord) -> bool:
        key = word_key(word.text)
        return commonness(key) < EVERYDAY and any(it.in_lead for it in self.linker.vocabulary.forms(key))


def _is_small(text: str) -> bool:
    return text.isdecimal() and len(text) < 3
