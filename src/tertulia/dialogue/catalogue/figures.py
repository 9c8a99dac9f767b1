"""Give each figure of a message its field: by its unit, by a word beside it, or by what it could be in this table."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from tertulia.core.datafiles import load_data
from tertulia.core.records import Column, Record
from tertulia.core.search import DATE, PRICE, SIZE, Search
from tertulia.dialogue.catalogue.fields import CONCEPTS, Fields
from tertulia.dialogue.catalogue.scanner import TAKEN, Scanner
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.folding import fold
from tertulia.spanish.measures import UNITS, measure_key, measures
from tertulia.spanish.periods import full_year, periods, years
from tertulia.spanish.quantities import CURRENCIES, Amount, amounts
from tertulia.store.rows import Match, Range, Selection

_DATA = load_data("dialogue", "edits")
ARTICLES = r"(?: (?:de|del|el|la|los|las|unos|unas|un|año|ano|modelo|como))*"
LACKING, AGE, PIECES, IDLE = "@lacking", "@age", "@pieces", "@idle"
"""Stand in for the field of a figure that has no column, is a vehicle's age, counts units, or is only talk."""

_FIELD_WORD = rf"(\w+)(?: (?:{'|'.join(_DATA['before'].values())}|de|es|sea))?{ARTICLES}"
_RANGE_HYPHEN = re.compile(r"(?<=\d)-(?=\d{2,}(?![-\d]))(?<!\d-\d\d-)(?<!\d-\d-)")
_COUNTED = ("mileage", "power", "doors", "seats", "owners", "bedrooms", "bathrooms", "pages")
_NEVER_A_SIZE = ("cc", "metros", "metro", "m2", "mt2")
"""Units that, where a column is named by them, mean that column even if titles have such sizes too."""


@dataclass(frozen=True, slots=True)
class Figure:
    """A stretch of the message that names a value, or a span of days, of a field."""

    start: int
    end: int
    field: str | None
    low: float
    high: float
    amount: Amount | None = None
    base: str = ""
    """For a size, the unit that it is measured in. For `LACKING`, what is lacking."""

    def as_year(self, year: int) -> "Figure":
        first, last = years(year, year)
        return replace(self, field=DATE, low=first, high=last)


def comparator(scanner: Scanner, start: int) -> tuple[str, int] | None:
    """Return the comparison that ends at `start`, and where it begins. "No más de" is longer than "más de"."""
    found = [(name, scanner.ending_at(start, f"(?:{words}){ARTICLES}")) for name, words in _DATA["before"].items()]
    return min(((name, it.start()) for name, it in found if it), key=lambda it: it[1], default=None)


class Figures:
    def __init__(self, scanner: Scanner, fields: Fields, vocabulary: Vocabulary, search: Search | None) -> None:
        self._scanner = scanner
        self._fields = fields
        self._vocabulary = vocabulary
        self._search = search
        dated = next((it for it in search.bounds if it.field == DATE), None) if search else None
        self._year_in_force = int(dated.low or dated.high or 0) // 10_000 if dated else None
        self._near = self._year_in_force or max((vocabulary.years or (0, 0))[1] - 35, 0)

    def read(self) -> list[Figure]:
        """Return the periods and figures of the message, in order. A figure may still be without a field."""
        text = _RANGE_HYPHEN.sub(" ", self._scanner.text)
        found: list[Figure] = []
        for it in periods(text, self._near, date.today().year, self._year_in_force) if self._vocabulary.years else ():
            # "Hasta los 20" is a budget, and "de los 20" a decade.
            if not (
                self._vocabulary.prices and text.startswith("los", it.start) and comparator(self._scanner, it.start)
            ):
                found.append(Figure(it.start, it.end, DATE, it.first, it.last))
                text = text[: it.start] + TAKEN * (it.end - it.start) + text[it.end :]
        for next_to in self._scanner.find(_DATA["next_year"]) if self._year_in_force else ():
            year = (self._year_in_force or 0) + (1 if next_to[1] else -1)
            found.append(Figure(*next_to.span(), DATE, *years(year, year)))
        return sorted([*found, *map(self._figure, amounts(text))], key=lambda figure: figure.start)

    def guess(self, figure: Figure, how: str, shown: Sequence[Record]) -> Figure:
        """Return a figure that stands alone and has no field with the one that it most likely has, if any."""
        assert figure.amount
        amount, prices = figure.amount, self._vocabulary.prices
        if amount.multiplier == 1 and amount.unit and self._vocabulary.has_phrase(f"{amount.digits} {amount.unit}"):
            return figure
        if how not in ("", "budget") and amount.unit in _DATA["pieces"].split():
            return replace(figure, field=PIECES, end=amount.unit_end)
        if not how and amount.multiplier == 1 and (size := self._size_in_view(figure, shown)):
            return size
        is_large = amount.multiplier > 1 or (amount.value >= 1000 and not self._vocabulary.word(f"{amount.value:.0f}"))
        is_too_small = how == "budget" and not is_large and not (prices and prices[0] / 2 <= amount.value)
        is_a_code = (
            not how and amount.digits.isdigit() and self._scanner.ending_at(figure.start, "el|la|codigo|sku|isbn")
        )
        is_money = (how or is_large) and not is_too_small and not is_a_code
        return replace(figure, field=self.unnamed_field(figure)) if is_money else figure

    def unnamed_field(self, figure: Figure) -> str | None:
        """Return the price, unless the last thing bounded was something else and the figure is far from any price."""
        prices = self._vocabulary.prices
        last = self._fields.column(self._search.bounds[-1].field) if self._search and self._search.bounds else None
        if last and (last.low or 0) <= figure.high <= (last.high or 0) and (not prices or figure.high < prices[0]):
            return last.name
        return PRICE if prices else None

    def in_full(self, field: str, value: float, amount: Amount | None) -> float:
        """At a car dealer's, "hasta 20" is twenty thousand, or twenty million, and so is "menos de 80" in km."""
        if amount and (CURRENCIES.get(amount.unit, "any") != "any" or amount.unit == "pesos"):
            return value
        column, prices = self._fields.column(field), self._vocabulary.prices
        if column and column.concept == "mileage":
            return value * 1000 if value < 400 else value
        while field == PRICE and prices and 0 < value < prices[0] / 8 and value <= 10 * prices[0]:
            value *= 1000
        return value

    def _figure(self, amount: Amount) -> Figure:
        figure = Figure(amount.start, amount.end, None, amount.value, amount.value, amount)
        if self._vocabulary.collection.preset == "cars" and (instalment := self._as_instalment(figure, amount)):
            return instalment
        if amount.currency and (prices := self._vocabulary.prices):
            if amount.multiplier == 1000 and amount.value > 20 * prices[1] and amount.figure >= prices[0]:
                # In Peru a "luca" is one sol, and not a thousand.
                figure = replace(figure, low=amount.figure, high=amount.figure)
            return replace(figure, field=PRICE, end=amount.unit_end if amount.unit in CURRENCIES else amount.end)
        if found := self._by_unit(replace(figure, end=amount.unit_end), amount.unit):
            return found
        before = self._scanner.ending_at(amount.start, _FIELD_WORD)
        if before and (field := self._fields.named(before[1])) != DATE and self._fields.is_numeric(field):
            self._scanner.consume(*before.span(1))
            return replace(figure, field=field)
        return self._as_year(figure, amount) or figure

    def _as_instalment(self, figure: Figure, amount: Amount) -> Figure | None:
        """A monthly payment or a deposit is no price. It bounds the column that its word names, if there is one."""
        end, patterns = amount.unit_end if amount.unit in CURRENCIES else amount.end, _DATA["instalment"]
        before = self._scanner.ending_at(amount.start, patterns["before"])
        if not (found := before or self._scanner.starting_at(end, patterns["after"])):
            return None
        self._scanner.consume(*found.span(1))
        named = (self._fields.named(word) for word in found[0].split() if len(word) > 3)
        field = next((it for it in named if it != PRICE and self._fields.is_numeric(it)), LACKING)
        return replace(figure, end=end, field=field, base=patterns["label"])

    def _by_unit(self, figure: Figure, unit: str) -> Figure | None:
        field = self._fields.named(unit) if unit else None
        base, factor = UNITS.get(unit, ("", 1))
        if not field and not base and (concept := self._fields.concept_named(unit)) in _COUNTED:
            is_a_word = bool(self._vocabulary.forms(unit))
            return None if is_a_word else replace(figure, field=LACKING, base=CONCEPTS[concept]["label"])
        in_titles = bool(base and self._vocabulary.sizes(base))
        if field not in (DATE, PRICE) and self._fields.is_numeric(field) and (unit in _NEVER_A_SIZE or not in_titles):
            return replace(figure, field=field)
        if not base:
            return None
        for column in self._vocabulary.columns:
            if (scale := _scale(column, base, factor)) and (not in_titles or column.unit == "m2" or base == "min"):
                return replace(figure, field=column.name, low=figure.low * scale, high=figure.low * scale)
        if base in ("age", "min") and not in_titles:
            return replace(
                figure, field=AGE if base == "age" and self._vocabulary.collection.preset == "cars" else IDLE
            )
        return replace(figure, field=SIZE, low=figure.low * factor, high=figure.low * factor, base=base)

    def _as_year(self, figure: Figure, amount: Amount) -> Figure | None:
        known, is_priced = self._vocabulary.years, self._vocabulary.prices is not None
        if not known or amount.multiplier > 1 or not amount.digits.isdigit():
            return None
        is_named = self._scanner.ending_at(amount.start, "año|ano|modelo|cosecha|del" + "|el" * (not is_priced))
        year = int(amount.digits)
        if len(amount.digits) == 2 and is_named:
            year = full_year(year, self._near + 10)
            return figure.as_year(year) if known[0] <= year <= known[1] else None
        if not min(known[0] - (15 if is_priced else 400), 1990) <= year <= max(known[1], date.today().year) + 2:
            return None
        is_bare = is_priced and not is_named and not comparator(self._scanner, amount.start)
        return None if is_bare and self._is_a_name(year) else figure.as_year(year)

    def _is_a_name(self, year: int) -> bool:
        """Whether titles have the number where it is not their year, as a Peugeot 2008 of 2019 does."""
        if self._scanner.has(rf"de {year}|{year} (?:{'|'.join(_DATA['after'].values())})"):
            return False
        other_years = Range("first_day", *years(year - 1, year + 1), inverted=True)
        titled = Selection(self._vocabulary.collection.name, (Match((str(year),), ("title",)),), ranges=(other_years,))
        return self._vocabulary.library.index.exists(titled)

    def _size_in_view(self, figure: Figure, shown: Sequence[Record]) -> Figure | None:
        """Read "¿y el de 3?" in the unit of the sizes that are in view."""
        if not self._scanner.ending_at(figure.start, "de|^y|^"):
            return None
        in_view = [it for record in shown for it in measures(fold(f"{record.context or ''} ; {record.title}"))]
        for base in dict.fromkeys(measure.base for measure in in_view):
            for size in (figure.low * factor for factor in (1000, 1, 10)):
                if measure_key(base, size) in self._vocabulary.sizes(base):
                    return replace(figure, field=SIZE, low=size, high=size, base=base)
        return None


def _scale(column: Column, base: str, factor: float) -> float | None:
    """Return what turns a figure into the column's unit, if the column measures the same. "80 metros" are square."""
    its_base, its_factor = UNITS.get(column.unit or "min" * ("(min" in column.name.lower()), ("", 1))
    if column.meaning != "quantity" or (its_base != base and (its_base, base) != ("m2", "mm")):
        return None
    return factor / its_factor if its_base == base else 1
