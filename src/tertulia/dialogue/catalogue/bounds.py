"""Read amounts, sizes and dates, and give each its field."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from tertulia.datafiles import load_data
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.dialogue.catalogue.fields import CONCEPTS, Fields
from tertulia.dialogue.catalogue.scanner import TAKEN, Scanner
from tertulia.query import DATE, PRICE, SIZE, Bound, Search, Words
from tertulia.records import DOCUMENTS, Record
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.folding import fold
from tertulia.spanish.measures import UNITS, dimensions, measure_key, measures, span_key
from tertulia.spanish.periods import full_year, periods, years
from tertulia.spanish.quantities import Amount, amounts
from tertulia.store.rows import Match, Range, Selection

_DATA = load_data("dialogue", "edits")
_ARTICLES = r"(?: (?:de|del|el|la|los|las|unos|unas|un|año|ano|modelo|como))*"
_JOINS_A_RANGE = re.compile(r" *(?:y|a|al|hasta|-)(?: (?:el|los|la))? *")
_COUNTED = ("mileage", "power", "doors", "seats", "owners", "bedrooms", "bathrooms", "pages")
_LACKING, _AGE, _IDLE = "@lacking", "@age", "@idle"
"""Stand in for the field of a figure that has no column, that is a vehicle's age, or that is only talk."""
_ABOUT = 0.15
_NEW_YEAR = 20010101 - 20001231
_NOMINAL = 0.03
"""An engine of 149 cc is a 150."""


@dataclass(frozen=True, slots=True)
class _Value:
    """A stretch of the message that names a value, or a span of days, of a field."""

    start: int
    end: int
    field: str | None
    low: float
    high: float
    amount: Amount | None = None
    base: str = ""
    """For a size, the unit that it is measured in."""


class BoundReader:
    def __init__(
        self, scanner: Scanner, fields: Fields, vocabulary: Vocabulary, search: Search | None, shown: Sequence[Record]
    ) -> None:
        self._shown = shown
        self._scanner = scanner
        self._fields = fields
        self._vocabulary = vocabulary
        self._search = search
        dated = next((it for it in search.bounds if it.field == DATE), None) if search else None
        self._year_in_force = int(dated.low or dated.high or 0) // 10_000 if dated else None
        self._near = self._year_in_force or max((vocabulary.years or (0, 0))[1] - 35, 0)

    def read(self, edit: Edit) -> None:
        scanner = self._scanner
        for start, end, key in dimensions(scanner.text):
            if self._vocabulary.sizes("x") and not re.fullmatch(r"4x[24]", scanner.text[start:end]):
                edit.words.append(Words(text=scanner.text[start:end], phrases=(key,), slot=SIZE))
                scanner.consume(start, end)
        values = self._values()
        while values:
            first = values.pop(0)
            if values and (pair := self._as_range(first, values[0])):
                values.pop(0)
                self._add(pair, "between", edit)
            else:
                self._add_single(first, edit)

    def _values(self) -> list[_Value]:
        text = re.sub(r"(?<=\d)-(?=\d{2,}(?![-\d]))(?<!\d-\d\d-)(?<!\d-\d-)", " ", self._scanner.text)
        values: list[_Value] = []
        if self._vocabulary.years:
            for it in periods(text, self._near, date.today().year, self._year_in_force):
                is_money = (
                    self._vocabulary.prices and text[it.start : it.end].startswith("los") and self._comparator(it.start)
                )
                if not is_money:
                    values.append(_Value(it.start, it.end, DATE, it.first, it.last))
                    text = text[: it.start] + TAKEN * (it.end - it.start) + text[it.end :]
        return sorted([*values, *map(self._value, amounts(text))], key=lambda value: value.start)

    def _value(self, amount: Amount) -> _Value:
        """Give a figure the field that its unit, or a word beside it, names. It may stay without one."""
        value = _Value(amount.start, amount.end, None, amount.value, amount.value, amount)
        if amount.currency and (prices := self._vocabulary.prices):
            if amount.multiplier == 1000 and amount.value > 20 * prices[1] and amount.figure >= prices[0]:
                # In Peru a "luca" is one sol, and not a thousand.
                value = replace(value, low=amount.figure, high=amount.figure)
            is_said = amount.unit in _CURRENCY_WORDS
            return replace(value, field=PRICE, end=amount.unit_end if is_said else amount.end)
        if found := self._by_unit(replace(value, end=amount.unit_end), amount):
            return found
        before = self._scanner.ending_at(
            amount.start, rf"(\w+)(?: (?:{'|'.join(_DATA['before'].values())}|de|es|sea))?{_ARTICLES}"
        )
        field = self._fields.named(before[1]) if before else None
        if before and field and self._fields.is_numeric(field) and field != DATE:
            self._scanner.consume(*before.span(1))
            return replace(value, field=field)
        return self._as_year(value, amount) or value

    def _by_unit(self, value: _Value, amount: Amount) -> _Value | None:
        unit = amount.unit
        field = self._fields.named(unit) if unit else None
        if field is None and unit not in UNITS and (concept := self._fields.concept_named(unit)) in _COUNTED:
            return replace(value, field=_LACKING, base=CONCEPTS[concept]["label"])
        base, factor = UNITS.get(unit, ("", 1))
        if field and field not in (DATE, PRICE) and self._fields.is_numeric(field):
            column = self._fields.column(field)
            if (
                not base
                or unit in ("cc", "metros", "metro", "m2", "mt2")
                or not self._vocabulary.sizes(base)
                or not column
            ):
                return replace(value, field=field)
        if not base:
            return None
        for column in self._vocabulary.columns:
            its_base, its_factor = UNITS.get(column.unit or "", ("", 1))
            measures_it = its_base == base or (its_base, base) == ("m2", "mm")
            if measures_it and column.meaning == "quantity" and (its_base == "m2" or not self._vocabulary.sizes(base)):
                size = amount.value * (factor / its_factor if its_base == base else 1)
                return replace(value, field=column.name, low=size, high=size)
        if base == "age" and not self._vocabulary.sizes(base):
            return replace(value, field=_AGE if self._vocabulary.collection.preset == "cars" else _IDLE)
        return replace(value, field=SIZE, low=amount.value * factor, high=amount.value * factor, base=base)

    def _as_year(self, value: _Value, amount: Amount) -> _Value | None:
        known = self._vocabulary.years
        if not known or amount.multiplier > 1 or not amount.digits.isdigit():
            return None
        named = self._scanner.ending_at(
            amount.start,
            "año|ano|modelo|cosecha|del|el(?<!del)" if not self._vocabulary.prices else "año|ano|modelo|cosecha|del",
        )
        year = int(amount.digits)
        if (
            len(amount.digits) == 2
            and named
            and not self._scanner.ending_at(amount.start, r"(?:tomo|caja|carpeta) del?")
        ):
            year = full_year(year, self._near + 10)
            if not known[0] <= year <= known[1]:
                return None
        reach = 15 if self._vocabulary.prices else 400
        if not min(known[0] - reach, 1990) <= year <= max(known[1], date.today().year) + 2:
            return None
        if not named and not self._comparator(amount.start) and self._is_a_name(year):
            return None
        first, last = years(year, year)
        return replace(value, field=DATE, low=first, high=last)

    def _is_a_name(self, year: int) -> bool:
        """Whether titles have the number where it is not their year, as a Peugeot 2008 of 2019 does."""
        if not self._vocabulary.prices or self._scanner.has(
            rf"de {year}|{year} (?:{'|'.join(_DATA['after'].values())})"
        ):
            return False
        other_years = Range("first_day", *years(year - 1, year + 1), inverted=True)
        titled = Selection(self._vocabulary.collection.name, (Match((str(year),), ("title",)),), ranges=(other_years,))
        return self._vocabulary.library.index.exists(titled)

    def _as_range(self, first: _Value, second: _Value) -> _Value | None:
        between = self._scanner.text[first.end : second.start]
        opener = self._scanner.ending_at(first.start, rf"(?:entre|desde|del?){_ARTICLES}")
        if not _JOINS_A_RANGE.fullmatch(between) or (between.strip() == "y" and not (opener and "entre" in opener[0])):
            return None
        if first.field == DATE and not second.field and second.amount and len(second.amount.digits) == 2:
            low, high = years(*[full_year(int(second.low), int(first.low) // 10_000)] * 2)
            second = replace(second, field=DATE, low=low, high=high)
        if first.field and second.field and first.field != second.field:
            return None
        field = first.field or second.field or self._unnamed_field(second)
        if not field:
            return None
        low = first.low
        if first.amount and second.amount and not first.field:
            # "Entre 20 y 25 mil" shares its multiplier, and "de 1 a 2 kilos" its unit.
            shared = first.amount.figure * second.low / (second.amount.figure or 1)
            low = shared if first.amount.multiplier == 1 and shared <= second.low else low
            low = years(*[full_year(int(first.low), int(second.low) // 10_000)] * 2)[0] if field == DATE else low
        low, high = (
            self._scaled(field, it)
            for it in (min(low, second.low), max(low, first.high * (field == DATE), second.high))
        )
        return _Value(
            opener.start() if opener else first.start, second.end, field, low, high, base=second.base or first.base
        )

    def _comparator(self, start: int) -> tuple[str, int] | None:
        """Return the comparison that ends at `start`, and where it begins. "No más de" is longer than "más de"."""
        found = [
            (name, self._scanner.ending_at(start, f"(?:{pattern}){_ARTICLES}"))
            for name, pattern in _DATA["before"].items()
        ]
        return min(((name, it.start()) for name, it in found if it), key=lambda it: it[1], default=None)

    def _add_single(self, value: _Value, edit: Edit) -> None:
        how, start = self._comparator(value.start) or ("", value.start)
        end = value.end
        for name, pattern in _DATA["after"].items():
            if how in ("", "budget", "about") and (after := self._scanner.starting_at(end, pattern)):
                how, end = name, after.end()
        value = (None if value.field else self._elliptical_size(value, how)) or value
        if field := value.field or self._money(value, how):
            low, high = (self._scaled(field, it) for it in (value.low, value.high))
            self._add(replace(value, start=start, end=end, field=field, low=low, high=high), how, edit)

    def _money(self, value: _Value, how: str) -> str | None:
        """A figure with no unit is money if it is compared, multiplied or too large to be anything else."""
        amount = value.amount
        assert amount
        if (
            self._vocabulary.has_phrase(f"{amount.digits} {amount.unit}")
            if amount.unit and amount.multiplier == 1
            else False
        ):
            return None
        is_large = amount.multiplier > 1 or (amount.value >= 1000 and not self._vocabulary.word(f"{amount.value:.0f}"))
        prices = self._vocabulary.prices
        is_likely = prices is not None and prices[0] / 2 <= amount.value
        if how == "budget" and not is_large and not is_likely:
            return None
        is_code = not how and amount.digits.isdigit() and self._scanner.ending_at(value.start, "el|la|codigo|sku|isbn")
        return self._unnamed_field(value) if (how or is_large) and not is_code else None

    def _unnamed_field(self, value: _Value) -> str | None:
        """Money, unless the last thing bounded was something else and the figure is far from any price."""
        prices = self._vocabulary.prices
        last = self._fields.column(self._search.bounds[-1].field) if self._search and self._search.bounds else None
        if last and last.high and (not prices or value.high < prices[0]) and (last.low or 0) <= value.high <= last.high:
            return last.name
        return PRICE if prices else None

    def _elliptical_size(self, value: _Value, how: str) -> _Value | None:
        """Read "¿y el de 3?" in the unit of the sizes that are in view."""
        if (
            how
            or not value.amount
            or value.amount.multiplier > 1
            or not self._scanner.ending_at(value.start, "de|^y|^")
        ):
            return None
        if value.amount.unit and self._vocabulary.has_phrase(f"{value.amount.digits} {value.amount.unit}"):
            return None
        in_view = [it for record in self._shown for it in measures(fold(f"{record.context or ''} ; {record.title}"))]
        for base in dict.fromkeys(measure.base for measure in in_view):
            for size in (value.low * factor for factor in (1000, 1, 10)):
                if measure_key(base, size) in self._vocabulary.sizes(base):
                    return replace(value, field=SIZE, low=size, high=size, base=base)
        return None

    def _scaled(self, field: str, value: float) -> float:
        """At a car dealer's, "hasta 20" is twenty thousand, or twenty million."""
        column = self._fields.column(field)
        if field == PRICE and self._vocabulary.prices:
            low = self._vocabulary.prices[0]
        elif column and column.concept == "mileage":
            low = 20_000 if 0 < value < 400 else 0
        else:
            return value
        while 0 < value < (low / 8 if field == PRICE else low) and value * 1000 <= 1e4 * low:
            value *= 1000
            if field != PRICE:
                break
        return value

    def _add(self, value: _Value, how: str, edit: Edit) -> None:
        assert value.field
        scanner = self._scanner
        text = scanner.text[value.start : value.end].strip()
        negation = scanner.ending_at(value.start, r"(?:no|ni)(?: sean?)?(?: del?)?") if how in ("", "between") else None
        scanner.consume(negation.start() if negation and "sea" in negation[0] else value.start, value.end)
        negated = bool(negation and "sea" in negation[0])
        low, high, strict = _ends(value, how, self._fields)
        if value.field == _LACKING:
            edit.lacking.append(value.base)
        elif value.field == _AGE:
            first, last = years(*[date.today().year - int(value.low)] * 2)
            edit.bounds.append(Bound(field=DATE, high=last) if high is None else Bound(field=DATE, low=first))
        elif value.field not in (SIZE, _IDLE):
            edit.bounds.append(Bound(field=value.field, low=low, high=high, strict=strict, negated=negated))
        elif value.field == SIZE and self._vocabulary.collection.name != DOCUMENTS:
            keys = self._size_keys(value.base, low or 0, high or 1e18, strict)
            edit.words.append(
                Words(text=re.sub(r"^(?:con|por|de) ", "", text), phrases=keys, slot=SIZE, negated=negated)
            )

    def _size_keys(self, base: str, low: float, high: float, strict: bool) -> tuple[str, ...]:
        if self._vocabulary.word(whole := span_key(base, low, high)) and low != high:
            return (whole,)
        sizes = self._vocabulary.sizes(base).items()
        keys = [key for key, size in sizes if (low < size < high if strict else low <= size <= high)]
        keys += self._vocabulary.spans_holding(base, low) if low == high else []
        return tuple(keys) or (measure_key(base, -1),)


_CURRENCY_WORDS = frozenset(" ".join(load_data("spanish", "numbers")["currencies"].values()).split())


def _ends(value: _Value, how: str, fields: Fields) -> tuple[float | None, float | None, bool]:
    """Return the ends of a bound, and whether they are left out."""
    if value.field == DATE and how in ("below", "above"):
        step = _NEW_YEAR if value.low % 10_000 == 101 and value.high % 10_000 == 1231 else 1
        return (None, value.low - step, False) if how == "below" else (value.high + step, None, False)
    if how in ("at_most", "below") or (value.field == PRICE and how in ("", "budget")):
        return None, value.high, how == "below"
    if how in ("at_least", "above"):
        return value.low, None, how == "above"
    if how == "about":
        margin = 20_000 if value.field == DATE else value.low * _ABOUT
        return value.low - margin, value.high + margin, False
    column = fields.column(value.field)
    if column and column.concept == "mileage" and how != "between":
        return None, value.high, False
    margin = value.low * _NOMINAL if column and column.concept == "engine" else 0
    return value.low - margin, value.high + margin, False
