"""Make conditions of a message's figures: ranges, ceilings, floors and sizes."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from tertulia.core.datafiles import load_data
from tertulia.core.records import DOCUMENTS, Record
from tertulia.core.search import DATE, PRICE, SIZE, Bound, Search, Words
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.dialogue.catalogue.fields import Fields
from tertulia.dialogue.catalogue.figures import AGE, ARTICLES, IDLE, LACKING, PIECES, Figure, Figures, comparator
from tertulia.dialogue.catalogue.scanner import Scanner
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.measures import dimensions, measure_key, span_key
from tertulia.spanish.periods import full_year, years

_AFTER = load_data("dialogue", "edits")["after"]
_JOINS_A_RANGE = re.compile(r" *(?:y|a|al|hasta|-)(?: (?:el|los|la))? *")
_NEW_YEAR = 20010101 - 20001231
_ABOUT, _ABOUT_A_DATE = 0.15, 2 * 10_000
_NOMINAL = 0.03
"""An engine of 149 cc is a 150."""
_MOST_FIGURES = 12


class BoundReader:
    def __init__(self, scanner: Scanner, fields: Fields, vocabulary: Vocabulary, search: Search | None) -> None:
        self._scanner = scanner
        self._fields = fields
        self._vocabulary = vocabulary
        self._figures = Figures(scanner, fields, vocabulary, search)

    def read(self, edit: Edit, shown: Sequence[Record]) -> None:
        scanner = self._scanner
        for start, end, key in dimensions(scanner.text):
            if self._vocabulary.sizes("x") and not re.fullmatch(r"4x[24]", scanner.text[start:end]):
                edit.words.append(Words(text=scanner.text[start:end], phrases=(key,), slot=SIZE))
                scanner.consume(start, end)
        figures = self._figures.read()[:_MOST_FIGURES]
        while figures:
            first = figures.pop(0)
            if figures and (pair := self._as_range(first, figures[0])):
                figures.pop(0)
                self._add(pair, "between", edit)
            else:
                self._add_single(first, edit, shown)

    def _as_range(self, first: Figure, second: Figure) -> Figure | None:
        between = self._scanner.text[first.end : second.start]
        opener = self._scanner.ending_at(first.start, rf"(?:entre|desde|del?){ARTICLES}")
        if not _JOINS_A_RANGE.fullmatch(between) or (between.strip() == "y" and not (opener and "entre" in opener[0])):
            return None
        first, second = _sharing(first, second)
        field = first.field or second.field or self._figures.unnamed_field(second)
        if not field or (second.field or field) != field:
            return None
        low, high = (
            self._figures.in_full(field, it, second.amount)
            for it in (min(first.low, second.low), max(first.high, second.high))
        )
        start = opener.start() if opener else first.start
        return Figure(start, second.end, field, low, high, second.amount, second.base or first.base)

    def _add_single(self, figure: Figure, edit: Edit, shown: Sequence[Record]) -> None:
        how, start = comparator(self._scanner, figure.start) or ("", figure.start)
        end = figure.end
        for name, pattern in _AFTER.items():
            if how in ("", "budget", "about") and (after := self._scanner.starting_at(end, pattern)):
                how, end = name, after.end()
        figure = figure if figure.field else self._figures.guess(figure, how, shown)
        if figure.field:
            low, high = (self._figures.in_full(figure.field, it, figure.amount) for it in (figure.low, figure.high))
            self._add(replace(figure, start=start, end=max(end, figure.end), low=low, high=high), how, edit)

    def _add(self, figure: Figure, how: str, edit: Edit) -> None:
        scanner, field = self._scanner, figure.field or IDLE
        text = re.sub(r"^(?:con|por|de) ", "", scanner.text[figure.start : figure.end].strip())
        negation = scanner.ending_at(figure.start, r"(?:no|ni) sean?(?: del?)?") if how in ("", "between") else None
        scanner.consume(negation.start() if negation else figure.start, figure.end)
        low, high, strict = self._ends(figure, how)
        if field == LACKING:
            edit.lacking.append(figure.base)
        elif field == PIECES:
            edit.unapplied.append(text)
        elif field == AGE:
            first, last = years(*[date.today().year - int(min(figure.low, 200))] * 2)
            edit.bounds.append(Bound(field=DATE, high=last) if high is None else Bound(field=DATE, low=first))
        elif field == SIZE and self._vocabulary.collection.name != DOCUMENTS:
            keys = self._size_keys(figure.base, low or 0, high or 1e18, strict)
            edit.words.append(Words(text=text, phrases=keys, slot=SIZE, negated=bool(negation)))
        elif field not in (SIZE, IDLE):
            currency = figure.amount.currency if figure.amount and field == PRICE else None
            edit.currency = currency if currency != "any" else edit.currency
            edit.bounds.append(Bound(field=field, low=low, high=high, strict=strict, negated=bool(negation)))

    def _ends(self, figure: Figure, how: str) -> tuple[float | None, float | None, bool]:
        """Return the ends of a bound, and whether they are left out. A bare budget or mileage is a ceiling."""
        low, high = figure.low, figure.high
        column = self._fields.column(figure.field)
        concept = column.concept if column else None
        if figure.field == DATE and how in ("below", "above"):
            step = _NEW_YEAR if (low % 10_000, high % 10_000) == (101, 1231) else 1
            return (None, low - step, False) if how == "below" else (high + step, None, False)
        if how in ("at_most", "below") or (how in ("", "budget") and (figure.field == PRICE or concept == "mileage")):
            return None, high, how == "below"
        if how in ("at_least", "above"):
            return low, None, how == "above"
        if how == "about":
            margin = _ABOUT_A_DATE if figure.field == DATE else low * _ABOUT
        else:
            margin = low * _NOMINAL * (concept == "engine")
        return low - margin, high + margin, False

    def _size_keys(self, base: str, low: float, high: float, strict: bool) -> tuple[str, ...]:
        if low != high and self._vocabulary.word(whole := span_key(base, low, high)):
            return (whole,)
        sizes = self._vocabulary.sizes(base).items()
        keys = [key for key, size in sizes if (low < size < high if strict else low <= size <= high)]
        keys += self._vocabulary.spans_holding(base, low) if low == high else []
        return tuple(keys) or (measure_key(base, -1),)


def _sharing(first: Figure, second: Figure) -> tuple[Figure, Figure]:
    """Complete one end of a range from the other: "entre 20 y 25 mil", "de 1 a 2 kilos", "de 1975 al 80"."""
    if first.field == DATE and not second.field and second.high < 100:
        return first, second.as_year(full_year(int(second.low), int(first.low) // 10_000))
    if first.field or not first.amount:
        return first, second
    if second.field == DATE:
        return (
            first.as_year(full_year(int(first.low), int(second.low) // 10_000))
            if first.low < 2200
            else replace(first, field=IDLE)
        ), second
    shared = first.amount.figure * second.low / ((second.amount and second.amount.figure) or 1)
    return (
        replace(first, low=shared, high=shared) if first.amount.multiplier == 1 and shared <= second.low else first
    ), second
