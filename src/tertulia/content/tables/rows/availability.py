"""Whether a row can be had: the one thing that visitors learn from private stock."""

from dataclasses import dataclass, field
from itertools import compress

from tertulia.content.reading import Notice
from tertulia.content.tables.columns.headers import CHOSEN, LOOSE
from tertulia.content.tables.columns.series import Alike, Series, having
from tertulia.content.tables.columns.vocabulary import WORDS
from tertulia.content.tables.grid import Cell, Grid, as_flag, keyword
from tertulia.core.records import Availability

BEST_FIRST: tuple[Availability, ...] = ("in", "low", "unknown", "out")
_LOW = 3
_ALLOWS_BACKORDERS = ("continue", "notify", "allow", "permitir", "notificar")


@dataclass(slots=True)
class Stock:
    """Each row's availability. What is had on order is not known to be in stock, and yet is not sold out."""

    states: list[Availability] = field(default_factory=list)
    on_order: set[int] = field(default_factory=set)
    is_counted: bool = False
    uncounted: set[int] = field(default_factory=set)
    """The rows whose zero was not believed."""
    notices: list[Notice] = field(default_factory=list)


def read_stock(table: list[Series], grid: Grid) -> Stock:
    """A status of sold outweighs a count, and a count outweighs a flag."""
    columns = _stock_columns(table)
    stock = Stock(is_counted=any(value for series in columns for value in series.values.values()))
    is_believed = stock.is_counted or _are_zeros_counts(columns, table)
    worded = having(table, "status", "in_stock", "sold", "stock", "price", private=True)
    said = [(it.cells, {cell: _from_word(it.column.concept, cell) for cell in _words(it)}) for it in worded]
    said = [(cells, states) for cells, states in said if any(states.values())]
    trackers = having(table, "tracked", private=True)
    can_be_ordered = _rows_on_order(worded, having(table, "backorder", private=True))

    def read(row: int) -> tuple[Availability, bool, bool]:
        """Return a row's state, whether it is had on order, and whether its zero is not believed."""
        words = [state for cells, by_cell in said if (state := by_cell.get(cells[row]))]
        is_tracked = all(series.cells[row] != "" and as_flag(series.cells[row]) is not False for series in trackers)
        count = _count(columns, row) if is_tracked else None
        is_uncounted = count is not None and not is_believed and not words and row not in can_be_ordered
        count = count if is_believed else None
        has_none = can_be_ordered.get(row) if count is None else count <= 0
        is_on_order = bool(row in can_be_ordered and has_none and "out" not in words)
        return "unknown" if is_on_order else _state(words, count), is_on_order, is_uncounted

    order = [list(map(can_be_ordered.get, range(len(grid.lines))))] if can_be_ordered else []
    alike = Alike.of([*columns, *trackers], len(grid.lines), *(cells for cells, _ in said), *order)
    found = alike.results(read)
    stock.states = alike.spread(state for state, _, _ in found)
    stock.on_order = set(compress(range(len(grid.lines)), alike.spread(it[1] for it in found)))
    stock.uncounted = set(compress(range(len(grid.lines)), alike.spread(it[2] for it in found)))
    if stock.uncounted:
        message = f'Column "{columns[0].name}" holds only zeros, so stock is taken as not tracked.'
        stock.notices.append(Notice("info", f'{message} If all is sold out, set meaning = "stock" for it.'))
    elif columns and (rows := {row for row, state in enumerate(stock.states) if state == "unknown"} - stock.on_order):
        stock.notices.append(
            Notice("info", f'Column "{columns[0].name}" is unknown on {grid.where(rows)}: not tracked.')
        )
    return stock


def _state(words: list[Availability], count: float | None) -> Availability:
    if "out" in words or count is None:
        return "out" if "out" in words else "low" if "low" in words else "in" if words else "unknown"
    return "out" if count <= 0 else "low" if count <= _LOW else "in"


def _are_zeros_counts(columns: list[Series], table: list[Series]) -> bool:
    """Whether zeros throughout mean sold out: the export has a way of its own to say that stock is not tracked."""
    is_of_a_platform = bool(having(table, "tracked", "backorder", "handle", private=True))
    has_blanks = any(sum(series.counts.values()) < len(series.cells) for series in columns)
    return is_of_a_platform or has_blanks or any(series.rank == CHOSEN for series in columns)


def _rows_on_order(worded: list[Series], policies: list[Series]) -> dict[int, bool]:
    """Return the rows that are sold with no stock, and whether each says that it is so now."""
    rows: dict[int, bool] = {}
    for series in [*policies, *worded]:
        if series in policies:
            cells = {cell for cell in series.counts if as_flag(cell) or keyword(cell) in _ALLOWS_BACKORDERS}
        else:
            cells = {cell for cell in _words(series) if _status_word(cell) in WORDS["on_order"]}
        rows |= {row: series not in policies for row, cell in enumerate(series.cells if cells else ()) if cell in cells}
    return rows


def _status_word(cell: Cell) -> str:
    word = keyword(cell)
    return word.rpartition("/")[2] if "schema.org" in word else word


def _words(series: Series) -> list[Cell]:
    is_numeric = series.column.meaning in ("money", "stock")
    return [cell for cell in series.counts if not (is_numeric and isinstance(series.values.get(cell), int | float))]


def _stock_columns(table: list[Series]) -> list[Series]:
    """Return the total if a column has it, else the columns to add up, such as one for each branch."""
    found = [series for series in having(table, "stock", private=True) if series.values]
    stocks = [series for series in found if series.rank == found[0].rank]
    is_split = bool(stocks) and (stocks[0].rank == LOOSE or any("." in series.name for series in stocks))
    return stocks if is_split else stocks[:1]


def _count(stocks: list[Series], row: int) -> float | None:
    total = None
    for series in stocks:
        value = series.at(row)
        for count in value if isinstance(value, list) else [value]:
            if isinstance(count, int | float) or (isinstance(count, str) and count.isascii() and count.isdigit()):
                total = (total or 0) + float(count)
    return total


def _from_word(concept: str | None, cell: Cell) -> Availability | None:
    word, flag = _status_word(cell), as_flag(cell)
    if concept == "sold" and flag is not None:
        return "out" if flag else "in"
    if flag is not None and concept in ("in_stock", "stock"):
        return "in" if flag else "out"
    if word in WORDS["gone"] or word.partition(" ")[0] in WORDS["gone"]:
        return "out"
    return "low" if word in WORDS["scarce"] else "in" if word in WORDS["available"] else None
