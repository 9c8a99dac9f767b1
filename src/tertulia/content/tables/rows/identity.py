"""What makes a row the same row tomorrow, and the same as another today. Private cells have no say in either."""

from collections import Counter

from tertulia.content.tables.columns.headers import LOOSE
from tertulia.content.tables.columns.series import Series, having

_DESCRIPTIVE = (
    *("reference", "isbn", "brand", "model", "version", "year", "color", "size", "weight", "volume", "author"),
    *("publisher", "mileage", "city", "location", "address", "dealer", "hierarchy", "date", "start_date"),
)


def find_twins(table: list[Series]) -> dict[int, int]:
    """Return, for each row whose public cells repeat an earlier row's, that earlier row."""
    public = [series.cells for series in table if not series.column.private]
    firsts: dict[object, int] = {}
    return {
        row: first
        for row, cells in enumerate(zip(*public, strict=True))
        if (first := firsts.setdefault(cells, row)) != row
    }


class Keys:
    """Natural keys: the id column or the URL where one tells rows apart, else the words that describe the row."""

    def __init__(self, table: list[Series], rows: list[int], products: list[int | None]) -> None:
        variants = [row for row in rows if products and products[row] is not None]
        firsts = {products[row]: row for row in reversed(variants)}
        rows = [row for row in rows if not products or firsts.get(products[row], row) == row]
        ids = [series for series in having(table, "reference", "handle", "isbn") if series.rank < LOOSE]
        loose = [series for series in having(table, "reference") if series.rank == LOOSE]
        self._columns = [series for series in [*ids, *having(table, "url"), *loose] if _tells_apart(series, rows)]
        self._descriptive = sorted(having(table, *_DESCRIPTIVE), key=lambda series: series.name.lower())
        self._shared = [
            series
            for series in self._columns
            if all(series.cells[row] == series.cells[firsts[products[row]]] for row in variants)
        ]
        self._used: Counter[str] = Counter()

    def of_row(self, row: int, title: str, context: str | None) -> str:
        for series in self._columns:
            if key := series.text_at(row):
                return key
        return "|".join(filter(None, (title, context, *(series.text_at(row) for series in self._descriptive))))

    def of_product(self, row: int, title: str) -> str:
        """A variant's row may have an id of its own, in which case its product goes by name."""
        return next(filter(None, (series.text_at(row) for series in self._shared)), title)

    def claim(self, key: str) -> str:
        """Return `key`, numbered if it has been given out before."""
        claimed = key
        while self._used[claimed]:
            self._used[key] += 1
            claimed = f"{key}#{self._used[key]}"
        self._used[claimed] += 1
        return claimed


def _tells_apart(series: Series, rows: list[int]) -> bool:
    cells = [cell for row in rows if (cell := series.cells[row]) in series.values]
    return bool(cells) and len(set(cells)) >= len(cells) * 0.8
