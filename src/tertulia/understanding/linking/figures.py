"""Tie a figure to a field: by its unit, by a word beside it, or by what it could be in this table."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from tertulia.core.records import Column, Record
from tertulia.core.search import DATE, PRICE, SIZE, Search
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.folding import fold
from tertulia.spanish.measures import UNITS, measure_key, measures
from tertulia.spanish.periods import full_year, periods, years
from tertulia.spanish.quantities import CURRENCIES, Amount, amounts, write_figures
from tertulia.spanish.words import STOP_WORDS, words
from tertulia.store.rows import Match, Range, Selection
from tertulia.understanding.linking.fields import CONCEPTS, Fields
from tertulia.understanding.linking.phrases import GRAMMAR, Phrase

LACKING, AGE = "@lacking", "@age"
"""Stand in for the field of a figure that has no column, and of a vehicle's age."""
_RANGE_HYPHEN = re.compile(r"(?<=\d)-(?=\d{2,}(?![-\d]))(?<!\d-\d\d-)(?<!\d-\d-)")
_INSTALMENT = re.compile(
    r"\b(?:mensualidad\w*|cuotas?|enganche|entrada|anticipo|pie|inicial|mensual\w*|al mes|por mes)\b"
)
_PER_UNIT = re.compile(r"\d (?:el|la|cada) (\w+)")
"""A price by measure: "15 el metro"."""
_COUNTED = ("mileage", "power", "doors", "seats", "owners", "bedrooms", "bathrooms", "pages")
_NEVER_A_SIZE = ("cc", "metros", "metro", "m2", "mt2")
"""Units that, where a column is named by them, mean that column even if titles have such sizes too."""
_CAPACITIES = tuple(GRAMMAR["capacities"].split())
_ROOM = ("seats", "duration")
_FAR_BEYOND = 1.5
_KM_A_MILE = 1.609344
_MOST_FIGURES, _LONGEST_LIMIT = 2, 120


@dataclass(frozen=True, slots=True)
class Figure:
    """A value, or a span of days, of a field."""

    field: str | None
    low: float
    high: float
    amount: Amount | None = None
    base: str = ""
    """For a size, the unit that it is measured in. For `LACKING`, what is lacking."""

    def as_year(self, year: int) -> "Figure":
        return replace(self, field=DATE, low=years(year, year)[0], high=years(year, year)[1])

    def times(self, factor: float, field: str, base: str = "") -> "Figure":
        return replace(self, field=field, low=self.low * factor, high=self.high * factor, base=base)


class Figures:
    def __init__(self, vocabulary: Vocabulary, fields: Fields, search: Search | None, shown: Sequence[Record]) -> None:
        self._vocabulary, self._fields, self._search, self._shown = vocabulary, fields, search, shown
        dated = next((it for it in search.bounds if it.field == DATE), None) if search else None
        self._year_in_force = int(dated.low or dated.high or 0) // 10_000 if dated else None

    @property
    def _near(self) -> int:
        """The year that two digits take their century from. A date in the future is a slip, and does not count."""
        return self._year_in_force or min((self._vocabulary.years or (0, 0))[1], date.today().year) - 35

    def read(self, phrase: Phrase) -> list[Figure]:
        """Return the one or two figures of a span. One that nothing ties to a field is left without."""
        text = _RANGE_HYPHEN.sub(" a ", write_figures(phrase.folded[:_LONGEST_LIMIT]))
        found: list[tuple[int, Figure]] = []
        is_a_budget = self._vocabulary.prices and phrase.role in ("max", "below") and not re.search("año|decada", text)
        for it in periods(text, self._near, date.today().year, self._year_in_force) if self._vocabulary.years else ():
            if not (is_a_budget and text.startswith("los", it.start)):
                found.append((it.start, Figure(DATE, it.first, it.last)))
                text = text[: it.start] + "|" * (it.end - it.start) + text[it.end :]
        found += [(it.start, self._figure(it, phrase)) for it in amounts(text)]
        figures = [figure for _, figure in sorted(found, key=lambda it: it[0])][:_MOST_FIGURES]
        if phrase.role != "range" and len(figures) > 1:
            figures = [it for it in figures if it.field or not _counts_things(it, phrase)] or figures
        if figures and figures[0].field == PRICE:
            # "10 euros el metro" is one price.
            figures = [it for it in figures if it.field in (PRICE, None)]
        figures = list(_sharing(*figures)) if len(figures) > 1 else figures or self._without_digits(phrase)
        field = next((it.field for it in figures if it.field), None)
        figures = [it for it in figures if (it.field == DATE) == (field == DATE)]
        if not field and any(_counts_things(it, phrase) for it in figures):
            return figures
        figures = [replace(it, field=field) if field else self._guess(it, phrase) for it in figures]
        return [self._as_a_load(self._in_full(it)) for it in figures]

    def is_a_capacity(self, phrase: Phrase) -> bool:
        """Whether a need gives a figure that a record must reach: "para 7 personas", "que aguante media hora"."""
        columns = [self._fields.column(it.field) for it in self.read(phrase) if it.amount and it.amount.unit]
        return len(columns) == 1 and columns[0] is not None and (is_a_most(columns[0]) or columns[0].concept in _ROOM)

    def _as_a_load(self, figure: Figure) -> Figure:
        """No walker weighs 130 kg, so that is what it must bear."""
        column = self._fields.column(figure.field)
        if not column or not column.unit or figure.low <= _FAR_BEYOND * (column.high or figure.low):
            return figure
        bearing = (it for it in self._vocabulary.columns if it.unit == column.unit and is_a_most(it))
        return replace(figure, field=next(bearing, column).name)

    def _without_digits(self, phrase: Phrase) -> list[Figure]:
        """Read "un solo dueño" and "el año siguiente"."""
        if self._year_in_force and "año" in phrase.words and {"siguiente", "anterior"} & set(phrase.words):
            return [Figure(DATE, 0, 0).as_year(self._year_in_force + (1 if "siguiente" in phrase.words else -1))]
        field = self._named(phrase.words)
        return [Figure(field, 1, 1)] if field and {"un", "una", "unico"} & set(phrase.words) else []

    def _named(self, said: Sequence[str]) -> str | None:
        """Return the column that a word names, if figures can bound it."""
        named = (self._fields.named(word) for word in said if word not in STOP_WORDS)
        return next((it for it in named if it != DATE and self._fields.has_figures(it)), None)

    def _figure(self, amount: Amount, phrase: Phrase) -> Figure:
        figure, prices = Figure(None, amount.value, amount.value, amount), self._vocabulary.prices
        around = " ".join([*phrase.before[-2:], phrase.folded, *phrase.after[:2]])
        if self._vocabulary.collection.preset == "cars" and (found := _INSTALMENT.search(around)) and amount.value > 99:
            field = self._named(found[0].split())
            label = CONCEPTS["instalment"]["label"]
            return replace(figure, field=field if field not in (None, PRICE) else LACKING, base=label)
        if amount.currency and prices:
            # In Peru a "luca" is one sol, and not a thousand.
            is_one = amount.multiplier == 1000 and amount.value > 20 * prices[1] and amount.figure >= prices[0]
            return figure.times(0.001 if is_one else 1, PRICE)
        if prices and (per := _PER_UNIT.search(around)) and per[1] in UNITS and amount.unit not in UNITS:
            return replace(figure, field=PRICE)
        unit = amount.unit if amount.unit and amount.unit not in STOP_WORDS else "".join(phrase.after[:1])
        if by_unit := self._in_the_column_named(figure, unit, phrase) or self._by_unit(figure, unit):
            return by_unit
        is_bare = phrase.role == "exact" and amount.multiplier == 1 and phrase.after[:1] != ()
        field = self._named(phrase.words) or self._named(phrase.before[-1 if is_bare else -2 :])
        column = self._fields.column(field)
        is_far_beyond_it = column is not None and column.high is not None and amount.value > 3 * column.high
        if field and not self._fields.is_year(field) and not (is_far_beyond_it and prices and amount.value < prices[1]):
            return replace(figure, field=field)
        return self._as_year(figure, amount, phrase) or figure

    def _in_the_column_named(self, figure: Figure, unit: str, phrase: Phrase) -> Figure | None:
        """Read "un metro de ancho" in the unit of the column of widths."""
        column = self._fields.column(self._named([it for it in [*phrase.words, *phrase.after[:2]] if it != unit]))
        scale = _scale(column, *UNITS[unit]) if column and unit in UNITS else None
        return figure.times(scale, column.name) if column and scale else None

    def _by_unit(self, figure: Figure, unit: str) -> Figure | None:
        fields, vocabulary = self._fields, self._vocabulary
        field, (base, factor) = fields.named(unit) if unit else None, UNITS.get(unit, ("", 1))
        if not field and not base and (concept := fields.concept_named(unit)) in _COUNTED:
            return None if vocabulary.forms(unit) else replace(figure, field=LACKING, base=CONCEPTS[concept]["label"])
        if field and fields.concept_named(unit) == "seats" and (of_people := fields.of_people()):
            return replace(figure, field=of_people.name)
        in_titles = bool(base and vocabulary.sizes(base))
        if (column := fields.column(field)) and fields.has_figures(field) and not fields.is_year(column.name):
            if column.concept == "mileage":
                is_in_miles = (column.unit or "").startswith("mi")
                return figure.times(_KM_A_MILE ** (unit.startswith("mill") - is_in_miles), column.name)
            if column.meaning != "money" and (unit in _NEVER_A_SIZE or not in_titles):
                return figure.times(_scale(column, base, factor) or 1, column.name)
        if not base:
            return None
        for column in vocabulary.columns:
            if (scale := _scale(column, base, factor)) and (not in_titles or column.unit == "m2" or base == "min"):
                return figure.times(scale, column.name)
        if (base, factor) == UNITS["años"] and (least_age := fields.of_least_age()):
            return replace(figure, field=least_age.name)
        if base == "age" and not in_titles and vocabulary.collection.preset == "cars":
            return replace(figure, field=AGE)
        return figure.times(factor, SIZE, base)

    def _as_year(self, figure: Figure, amount: Amount, phrase: Phrase) -> Figure | None:
        known, is_priced = self._vocabulary.years, self._vocabulary.prices is not None
        if not known or amount.multiplier > 1 or not amount.digits.isdecimal():
            return None
        year, said = int(amount.digits), {*phrase.before[-1:], *phrase.words}
        is_named = bool(said & {"año", "ano", "modelo", "cosecha", "del"}) or not is_priced
        if len(amount.digits) == 2 and is_named:
            year = full_year(year, self._near + 10)
            year -= 100 * (year > date.today().year + 1)
            return figure.as_year(year) if known[0] - 5 <= year <= known[1] + 5 else None
        if not min(known[0] - (15 if is_priced else 400), 1990) <= year <= date.today().year + 2:
            return None
        is_bare = phrase.role == "exact" and not is_named and "de" not in said
        return None if is_bare and self._is_a_name(year) else figure.as_year(year)

    def _is_a_name(self, year: int) -> bool:
        """Whether titles have the number where it is not their year, as a Peugeot 2008 of 2019 does."""
        other_years = Range("first_day", *years(year - 1, year + 1), inverted=True)
        titled = Selection(self._vocabulary.collection.name, (Match((str(year),), ("title",)),), ranges=(other_years,))
        return self._vocabulary.library.index.exists(titled)

    def _guess(self, figure: Figure, phrase: Phrase) -> Figure:
        """A bare figure is a size in view, the last thing bounded, or a price."""
        amount, prices = figure.amount, self._vocabulary.prices
        assert amount
        if phrase.role == "exact" and amount.multiplier == 1:
            if size := self._size_in_view(figure):
                return size
            if amount.value < 1000 or self._vocabulary.word(f"{amount.value:.0f}"):
                return figure
        last = self._fields.column(self._search.bounds[-1].field) if self._search and self._search.bounds else None
        if last and (last.low or 0) <= figure.high <= (last.high or 0) and (not prices or figure.high < prices[0]):
            return replace(figure, field=last.name)
        return replace(figure, field=PRICE if prices else None)

    def _size_in_view(self, figure: Figure) -> Figure | None:
        """Read "¿y el de 3?" in the unit of the sizes that are in view."""
        in_view = [it for record in self._shown for it in measures(fold(f"{record.context or ''} ; {record.title}"))]
        for base in dict.fromkeys(measure.base for measure in in_view):
            for factor in (1000, 1, 10):
                if measure_key(base, figure.low * factor) in self._vocabulary.sizes(base):
                    return figure.times(factor, SIZE, base)
        return None

    def _in_full(self, figure: Figure) -> Figure:
        """At a car dealer's, "hasta 20" is twenty thousand, or twenty million, and so is "menos de 80" in km."""
        amount, column, prices = figure.amount, self._fields.column(figure.field), self._vocabulary.prices
        if not figure.field or not amount or CURRENCIES.get(amount.unit, "any") != "any" or amount.unit == "pesos":
            return figure
        if column and column.concept == "mileage" and figure.high < 400:
            return figure.times(1000, figure.field)
        while figure.field == PRICE and prices and 0 < figure.high < prices[0] / 8:
            figure = figure.times(1000, PRICE)
        return figure


def is_a_most(column: Column) -> bool:
    """Whether a column has the most that a thing can take: a mower for 1,200 m² does for less."""
    return any(word.startswith(_CAPACITIES) for word in words(column.name))


def _counts_things(figure: Figure, phrase: Phrase) -> bool:
    """A small figure before a plural is no price: "de 0 a 3 meses"."""
    amount = figure.amount
    if not amount or amount.unit not in phrase.words or amount.unit in STOP_WORDS:
        return False
    return amount.multiplier == 1 and amount.value < 100 and amount.unit.endswith("s") and amount.unit != "nomas"


def _sharing(first: Figure, second: Figure) -> tuple[Figure, Figure]:
    """Complete one end of a range from the other: "entre 20 y 25 mil", "de 1 a 2 kilos", "de 1975 al 80"."""
    if first.field == DATE and not second.field and second.high < 100:
        return first, second.as_year(full_year(int(second.low), int(first.low) // 10_000))
    if first.field or not first.amount:
        return first, second
    if second.field == DATE:
        return first.as_year(full_year(int(min(first.low, 2200)), int(second.low) // 10_000)), second
    shared = first.amount.figure * second.low / ((second.amount and second.amount.figure) or 1)
    takes_it = first.amount.multiplier == 1 and shared <= second.low
    return replace(first, low=shared, high=shared, base=second.base) if takes_it else first, second


def _scale(column: Column, base: str, factor: float) -> float | None:
    """Return what turns a figure into the column's unit, if the column measures the same. "80 metros" are square."""
    its_base, its_factor = UNITS.get(column.unit or "min" * ("min" in words(column.name)[1:]), ("", 1))
    are_square_metres = its_base == "m2" and (base, factor) == UNITS["m"]
    if column.meaning != "quantity" or not base or (its_base != base and not are_square_metres):
        return None
    return factor / its_factor if its_base == base else 1
