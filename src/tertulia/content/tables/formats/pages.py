"""A page of rows may hold several tables side by side."""

from collections import Counter
from itertools import pairwise

from tertulia.content.tables.columns.headers import read_header
from tertulia.content.tables.formats.layout import HEADER_DEPTH, SECTION, lay_out
from tertulia.content.tables.grid import Cell, Hidden, Row, Sheet, keyword, text_of

_NAMING = (None, "title", "description", "model", "district", "city")
_CHARGES = ("price", "list_price", "net_price", "shipping")
_LONGEST_HEADER = 60


def read_page(rows: list[Row], name: str = "", place: str = "line", hidden: Hidden | None = None) -> list[Sheet]:
    """Return the tables that these rows hold. Those side by side with the same headers are one."""
    hidden = hidden or Hidden()
    starts = _table_starts([cells for _, cells in rows[:HEADER_DEPTH]])
    if not starts:
        return [lay_out(rows, name, place, hidden)]
    sheets: list[Sheet] = []
    for start, end in pairwise([0, *starts, None]):
        part = [(line, cells[start:end]) for line, cells in rows]
        sheet = lay_out(part, name, place, hidden.from_column(start or 0))
        if not any(_append(earlier, sheet) for earlier in sheets):
            sheet.name = f"{name or 'Table'} {len(sheets) + 1}" if sheets else name
            sheets.append(sheet)
    if len(sheets) > 1:
        sheets[0].name = name or "Table 1"
    return sheets


def _table_starts(top: list[list[Cell]]) -> list[int]:
    """Return the columns at which a further table begins: one with names and prices of its own."""
    prices = sorted({at for cells in top for at, cell in enumerate(cells) if _concept(cell) in _CHARGES})
    if len(prices) < 2:
        return []
    # A title above the tables may lie in any column.
    filled = Counter(at for cells in top for at, cell in enumerate(cells) if cell != "")
    first = min(at for at in filled if filled[at] > 1 or at == prices[0])
    header = next(cells for cells in top if len(cells) > prices[0] and _concept(cells[prices[0]]) in _CHARGES)
    starts = []
    for left, right in pairwise(prices):
        names = next(cells for cells in top if len(cells) > right and _concept(cells[right]) in _CHARGES)
        for at in range(left + 1, right):
            is_repeated = keyword(names[at]) == keyword(header[first])
            begins_here = names[at] != "" and (is_repeated or filled[at - 1] == 0)
            if begins_here and any(map(_names_rows, names[at:right])):
                starts.append(at)
                break
    return starts


def _concept(cell: Cell) -> str | None:
    is_header = isinstance(cell, str) and 0 < len(cell) <= _LONGEST_HEADER and not any(map(str.isdigit, cell[:3]))
    return read_header(text_of(cell)).concept if is_header else ""


def _names_rows(cell: Cell) -> bool:
    return _concept(cell) in _NAMING


def _append(sheet: Sheet, other: Sheet) -> bool:
    """Put the rows of `other` under those of `sheet` if their headers are the same, and return whether they are."""
    grid, more = sheet.grid, other.grid
    if not grid or not more or grid.hidden != more.hidden:
        return False
    if grid.columns.keys() - {SECTION} != more.columns.keys() - {SECTION}:
        return False
    for name in {**grid.columns, **more.columns}:
        above, below = (it.columns.get(name, [""] * len(it.lines)) for it in (grid, more))
        grid.columns[name] = above + below
    grid.lines += more.lines
    sheet.prose += other.prose
    sheet.notices += other.notices
    return True
