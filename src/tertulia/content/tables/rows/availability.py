"""Whether a row can be had: the one thing that visitors learn from private stock."""

from tertulia.content.reading import Notice
from tertulia.content.tables.columns.headers import LOOSE
from tertulia.content.tables.columns.series import Series, having
from tertulia.content.tables.columns.vocabulary import WORDS
from tertulia.content.tables.grid import Cell, Grid, as_flag, keyword
from tertulia.core.records import Availability

BEST_FIRST: tuple[Availability, ...] = ("in", "low", "unknown", "out")
_LOW = 3


def read_availability(table: list[Series], grid: Grid) -> tuple[list[Availability], list[Notice]]:
    """Return each row's availability. A status of sold outweighs a count, and a count outweighs a flag."""
    stocks, notices = _stock_columns(table)
    said = [
        (series.cells, {cell: _from_word(series.column.concept, cell) for cell in _words(series)})
        for series in having(table, "status", "in_stock", "sold", "stock", "price", private=True)
    ]
    said = [(cells, states) for cells, states in said if any(states.values())]
    trackers = having(table, "tracked", private=True)
    states: list[Availability] = []
    for row in range(len(grid.lines)):
        words = [state for cells, by_cell in said if (state := by_cell.get(cells[row]))]
        is_tracked = all(series.cells[row] != "" and as_flag(series.cells[row]) is not False for series in trackers)
        count = _count(stocks, row) if is_tracked else None
        if "out" in words or count is None:
            states.append("out" if "out" in words else "low" if "low" in words else "in" if words else "unknown")
        else:
            states.append("out" if count <= 0 else "low" if count <= _LOW else "in")
    if stocks and (rows := [row for row, state in enumerate(states) if state == "unknown"]):
        notices.append(Notice("info", f'Column "{stocks[0].name}" is unknown on {grid.where(rows)}: not tracked.'))
    return states, notices


def _words(series: Series) -> list[Cell]:
    is_numeric = series.column.meaning in ("money", "stock")
    return [cell for cell in series.counts if not (is_numeric and isinstance(series.values.get(cell), int | float))]


def _stock_columns(table: list[Series]) -> tuple[list[Series], list[Notice]]:
    """Return the total if a column has it, else the columns to add up, such as one for each branch."""
    found = [series for series in having(table, "stock", private=True) if series.values]
    stocks = [series for series in found if series.rank == found[0].rank]
    if stocks and not any(value for series in stocks for value in series.values.values()):
        return [], [Notice("info", f'Column "{stocks[0].name}" holds only zeros, so stock is taken as not tracked.')]
    is_split = bool(stocks) and (stocks[0].rank == LOOSE or any("." in series.name for series in stocks))
    return stocks if is_split else stocks[:1], []


def _count(stocks: list[Series], row: int) -> float | None:
    total = None
    for series in stocks:
        value = series.at(row)
        for count in value if isinstance(value, list) else [value]:
            if isinstance(count, int | float) or (isinstance(count, str) and count.isascii() and count.isdigit()):
                total = (total or 0) + float(count)
    return total


def _from_word(concept: str | None, cell: Cell) -> Availability | None:
    word, flag = keyword(cell), as_flag(cell)
    if concept == "sold" and flag is not None:
        return "out" if flag else "in"
    if flag is not None and concept in ("in_stock", "stock"):
        return "in" if flag else "out"
    word = word.rpartition("/")[2] if "schema.org" in word else word
    if word in WORDS["gone"] or word.partition(" ")[0] in WORDS["gone"]:
        return "out"
    return "low" if word in WORDS["scarce"] else "in" if word in WORDS["available"] else None
