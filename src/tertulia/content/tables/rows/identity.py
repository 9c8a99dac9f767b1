"""What makes a row the same row tomorrow, and the same as another today. Private cells have no say in either."""

from collections import Counter
from collections.abc import Sequence

from tertulia.content.tables.columns.headers import LOOSE
from tertulia.content.tables.columns.series import Series, first_texts, having

_DESCRIPTIVE = (
    *("reference", "isbn", "brand", "model", "version", "year", "color", "size", "weight", "volume", "author"),
    *("publisher", "mileage", "city", "location", "address", "dealer", "hierarchy", "date", "start_date"),
)


def find_twins(table: list[Series]) -> dict[int, int]:
    """Return, for each row whose public cells repeat an earlier row's, that earlier row."""
    public = [series for series in table if not series.column.private]
    if any(len(series.counts) == len(series.cells) for series in public):
        return {}
    firsts: dict[object, int] = {}
    return {
        row: first
        for row, cells in enumerate(zip(*(series.cells for series in public), strict=True))
        if (first := firsts.setdefault(cells, row)) != row
    }


class Keys:
    """Natural keys: the id column or the URL where one tells rows apart, else the words that describe the row."""

    def __init__(self, table: list[Series], rows: list[int], products: list[int | None]) -> None:
        variants = [row for row in rows if products[row] is not None] if products else []
        firsts = {products[row]: row for row in reversed(variants)}
        rows = [row for row in rows if firsts.get(products[row], row) == row] if products else rows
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

    def of_rows(self, titles: list[str], contexts: Sequence[str | None]) -> list[str]:
        own = first_texts(self._columns, len(titles))
        if all(own):
            return own
        words = zip(titles, contexts, *(first_texts([it], len(titles)) for it in self._descriptive), strict=True)
        return [key or "|".join(filter(None, described)) for key, described in zip(own, words, strict=True)]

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
    cells = list(filter(series.values.__contains__, map(series.cells.__getitem__, rows)))
    return bool(cells) and len(set(cells)) >= len(cells) * 0.8
