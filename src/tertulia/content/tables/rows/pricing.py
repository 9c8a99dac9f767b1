"""What a buyer pays for a row, and in which currency."""

import re
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from functools import cache
from statistics import median
from typing import Any

from tertulia.content.tables.columns.header_words import tokens
from tertulia.content.tables.columns.price_roles import PRICES
from tertulia.content.tables.columns.series import Alike, Series, having
from tertulia.content.tables.columns.vocabulary import CURRENCIES
from tertulia.content.tables.grid import keyword
from tertulia.content.tables.rows.taxes import Taxes
from tertulia.core.records import Money
from tertulia.spanish.folding import fold

PAID = (*PRICES, "sale_price", "pack_price")
_PRICE_WORDS = {"precio", "price", "pvp", "p", "valor"}
_PER_UNIT = re.compile(r"(?:/|\b(?:por|x|el|la)) ?(kg|kilo|libra|lb|litro|lt|metro|mt|m2|docena|par|\d+ ?gr?s?)$")
_LEAST_SHARE = 0.1
_SINGLE = "Unidad"
_HEADER_FACTORS = {"millones": 10**6, "millions": 10**6, "miles": 1000, "thousands": 1000}


class Currencies:
    """A cell's own currency wins over the row's currency column, that over its header's, and that over the file's."""

    def __init__(self, table: list[Series], local: str | None) -> None:
        """`local` is the currency that the settings or the file's prose give, which a bare `$` stands for."""
        self._local = local
        self._column = next(iter(having(table, "currency")), None)
        counts = self._column.counts if self._column else {}
        self._codes = {cell: code for cell in counts if (code := CURRENCIES.get(keyword(cell)) or _iso(keyword(cell)))}
        self._by_rows: Counter[str] = Counter()
        for cell, code in self._codes.items():
            self._by_rows[code] += counts[cell]
        self._main = next(iter(having(table, *PAID)), None)

    def alike(self, columns: list[Series], size: int) -> Alike:
        """Group the rows that have the same amounts in these columns, and the same currency."""
        return Alike.of([*columns, self._column] if self._column else columns, size)

    def at(self, series: Series, row: int) -> str | None:
        code = series.currencies.get(series.cells[row])
        named = series.chosen.unit or series.header.currency
        if code in (None, "$") and self._column and (not named or series is self._main):
            code = self._codes.get(self._column.cells[row], code)
        return named or self._local if code == "$" else code or self.of(series)

    def of(self, series: Series) -> str | None:
        """Return a column's usual currency. One that names none takes the price's, unless it is a second price."""
        main = self._main
        if series.column.unit or main is None:
            return series.column.unit or self._local
        if self._by_rows and (series.column.concept in PAID or len(self._by_rows) == 1):
            code = self._by_rows.most_common(1)[0][0]
            return self._local if code == "$" else code
        is_alike = series.column.concept in PAID[1:] or (main.column.unit == "EUR" and series.column.concept != "price")
        has_sign = bool(series.currencies) or series.header.unit == "$"
        return (main.column.unit if is_alike and not has_sign else None) or self._local


def _holds_prices(sales: Series, regular: list[Series]) -> bool:
    """Under a bare `Oferta`, figures that are mostly far below the price are percentages or codes."""
    if sales.discounted or sales.currencies or sales.header.unit or _PRICE_WORDS & {*tokens(sales.name)}:
        return True
    pairs = [(sales.at(row), regular[0].at(row)) for row in range(len(sales.cells) if regular else 0)]
    ratios = [sale / price for sale, price in pairs if isinstance(sale, int | float) and isinstance(price, int | float)]
    return bool(ratios) and median(ratios) > _LEAST_SHARE


def _iso(word: str) -> str | None:
    return word.upper() if len(word) == 3 and word.isalpha() else None


class Prices:
    """The price of each row. `changes_at` is when the first sale that has dates begins or ends."""

    def __init__(self, table: list[Series], currencies: Currencies, is_before_tax: bool) -> None:
        """`is_before_tax` is what the lines around the table say."""
        self.currencies = currencies
        self.changes_at: datetime | None = None
        self._regular = having(table, *PRICES[: 1 if having(table, "pack_price") else None])
        self._sales = having(table, "sale_price")
        self._starts, self._ends = having(table, "sale_start"), having(table, "sale_end")
        self._today = date.today().isoformat()
        self._least = 0 if all(_holds_prices(sales, self._regular) for sales in self._sales) else _LEAST_SHARE
        self._taxes = {series: Taxes(series, is_before_tax) for series in having(table, *PAID)}
        for sales in self._sales if self._starts or self._ends else ():
            rows = [row for row, cell in enumerate(sales.cells) if cell in sales.values and not self._is_on_sale(row)]
            for series in [sales, *(having(table, "discount", "discount_amount") if sales.discounted else ())]:
                series.voided.update(rows)

    def by_row(self, size: int) -> dict[str, list[Any]]:
        """Return the attributes of a record that its price sets."""
        alike = self.currencies.alike(list(self._taxes), size)
        found: dict[str, list[Any]] = {"price": alike.map(self.at)}
        if any(taxes.is_ever_excluded for taxes in self._taxes.values()):
            found["is_before_tax"] = alike.map(self.is_before_tax)
        if any(sales.discounted for sales in self._sales):
            found["undiscounted"] = alike.map(self.undiscounted)
        return found

    def at(self, row: int) -> Money | None:
        regular = self.among(self._regular, row)
        sale = self.among(self._sales, row)
        if sale and (regular is None or self._is_discount(sale, regular)):
            is_derived = regular and any(sales.discounted for sales in self._sales)
            return Money(
                sale.amount, regular.currency if regular and (is_derived or not sale.currency) else sale.currency
            )
        return regular

    def _is_discount(self, sale: Money, regular: Money) -> bool:
        return regular.amount * self._least < sale.amount < regular.amount

    def undiscounted(self, row: int) -> int | float | None:
        """Return the price that the file gives, where the one to pay was worked out from a discount."""
        is_derived = any(sales.discounted and sales.at(row) for sales in self._sales)
        regular = self.among(self._regular, row) if is_derived else None
        return regular.amount if regular else None

    def is_before_tax(self, row: int) -> bool:
        """A sale price goes by the row's regular one, whose header is the one that speaks of tax."""
        priced = (taxes for series, taxes in self._taxes.items() if series.at(row) is not None)
        taxes = next(priced, None)
        return taxes is not None and taxes.is_excluded(row)

    def units(self) -> list[str | None]:
        """Return what each row's price is for, where its cell says so: "$1.200/kg". It is empty if none does."""
        for series in self._regular[:1]:
            worded = (it for it in series.counts if isinstance(it, str) and it[-1:].isalpha())
            if said := {cell: f"por {found[1]}" for cell in worded if (found := _PER_UNIT.search(fold(cell)))}:
                return [said.get(cell) if isinstance(cell, str) else None for cell in series.cells]
        return []

    def packs_at(self, packs: list[Series], row: int) -> list[tuple[str, Money]]:
        """Return the label and price of each pack that the row is sold in. A sale price is the first one's."""
        offers = [
            (series.header.pack or series.name, price) for series in packs if (price := self.among([series], row))
        ]
        price = self.at(row) if offers else None
        if price and self.among(self._regular, row):
            return [(_SINGLE, price), *offers]
        return [(offers[0][0], price), *offers[1:]] if price and self._is_discount(price, offers[0][1]) else offers

    def among(self, columns: list[Series], row: int) -> Money | None:
        for series in columns:
            if isinstance(amount := series.at(row), int | float):
                return Money(_in_full(amount, (series.discounted or series).name), self.currencies.at(series, row))
        return None

    def _is_on_sale(self, row: int) -> bool:
        first = next((p.first for series in self._starts if (p := series.periods.get(series.cells[row]))), None)
        last = next((p.last for series in self._ends if (p := series.periods.get(series.cells[row]))), None)
        if first and first > self._today:
            self._expect(date.fromisoformat(first))
            return False
        if last and last >= self._today:
            self._expect(date.fromisoformat(last) + timedelta(1))
        return not last or last >= self._today

    def _expect(self, day: date) -> None:
        moment = datetime.combine(day, datetime.min.time()).astimezone(UTC)
        self.changes_at = min(moment, self.changes_at or moment)


def _in_full(amount: int | float, header: str) -> int | float:
    """Under "Precio (millones)", 31,1 is 31,100,000. A cell that already spells its zeros out is left as it is."""
    factor = _factor(header)
    return round(amount * factor) if factor > 1 and amount < min(factor * 100, 100_000) else amount


@cache
def _factor(header: str) -> int:
    words = re.findall(r"[a-z]+", fold(header))
    return max((_HEADER_FACTORS.get(word, 1) for word in words), default=1)
