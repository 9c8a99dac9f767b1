"""What a buyer pays for a row, and in which currency."""

from collections import Counter
from datetime import UTC, date, datetime, timedelta

from tertulia.content.tables.grid import keyword
from tertulia.content.tables.roles import PRICES
from tertulia.content.tables.series import Series, having
from tertulia.content.tables.vocabulary import CURRENCIES
from tertulia.records import Money

PAID = (*PRICES, "sale_price", "pack_price")


class Currencies:
    """A cell's own currency wins over its header's, that over the row's currency column, and that over the file's."""

    def __init__(self, table: list[Series], stated: str | None, chosen: str | None) -> None:
        self._column = next(iter(having(table, "currency")), None)
        cells = self._column.counts if self._column else {}
        self._codes = {cell: code for cell in cells if (code := CURRENCIES.get(keyword(cell)) or _iso(keyword(cell)))}
        usual: Counter[str] = Counter()
        for cell, code in self._codes.items():
            usual[code] += cells[cell]
        units = (series.column.unit for series in having(table, *PAID))
        self._local = chosen or stated
        self._default = chosen or next(filter(None, units), None) or next(iter(dict(usual.most_common(1))), stated)
        self._mixed = {series for series in table if len(set(series.currencies.values())) > 1}
        self._is_mixed = len(usual) > 1 or bool(self._mixed)

    def at(self, series: Series, row: int) -> str | None:
        written = series.currencies.get(series.cells[row])
        if written and written != "$":
            return written
        if written and series in self._mixed:
            return self._local
        if series.column.unit and series not in self._mixed:
            return series.column.unit
        by_row = self._codes.get(self._column.cells[row]) if self._column and series.column.concept in PAID else None
        code = by_row or series.column.unit or self.of(series)
        return self._local if code == "$" else code

    def of(self, series: Series) -> str | None:
        """Return the currency of a column that names none. One written with `$` is never taken to be in euros."""
        has_sign = series.header.unit == "$" or bool(series.currencies)
        is_foreign = self._is_mixed and series.column.concept not in PAID
        code = self._local if is_foreign or (has_sign and not self._column) else self._default
        return self._local if code == "$" else code


def _iso(word: str) -> str | None:
    return word.upper() if len(word) == 3 and word.isalpha() else None


class Prices:
    """The price of each row. `changes_at` is when the first sale that has dates begins or ends."""

    def __init__(self, table: list[Series], currencies: Currencies) -> None:
        self.currencies = currencies
        self.changes_at: datetime | None = None
        self._regular = having(table, *PRICES)
        self._sales = having(table, "sale_price")
        self._starts, self._ends = having(table, "sale_start"), having(table, "sale_end")
        self._today = date.today().isoformat()

    def at(self, row: int) -> Money | None:
        regular = self.among(self._regular, row)
        sale = self.among(self._sales, row)
        if sale and (regular is None or sale.amount < regular.amount) and self._is_on_sale(row):
            return Money(sale.amount, sale.currency or (regular.currency if regular else None))
        return regular

    def among(self, columns: list[Series], row: int) -> Money | None:
        for series in columns:
            if isinstance(amount := series.at(row), int | float):
                return Money(amount, self.currencies.at(series, row))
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
