"""A page of rows may hold several tables side by side."""

from itertools import pairwise

from tertulia.content.tables.columns.headers import is_bare_pack, read_header
from tertulia.content.tables.columns.numbers import find_figure
from tertulia.content.tables.formats.layout import HEADER_DEPTH, SECTION, lay_out
from tertulia.content.tables.grid import Cell, Hidden, Row, Sheet, keyword, text_of

_NAMING = ("title", "description", "model", "district", "city")
_CHARGES = ("price", "list_price", "net_price", "shipping")
_LONGEST_HEADER = 60
_HEADING_WORDS = 3


def read_page(rows: list[Row], name: str = "", place: str = "line", hidden: Hidden | None = None) -> list[Sheet]:
    """Return the tables that these rows hold. Those side by side with the same headers are one."""
    hidden = hidden or Hidden()
    starts = _table_starts([cells for _, cells in rows[:HEADER_DEPTH]])
    if not starts:
        return [lay_out(rows, name, place, hidden)]
    parts = [[(line, cells[start:end]) for line, cells in rows] for start, end in pairwise([0, *starts, None])]
    apart = [
        lay_out(part, name, place, hidden.from_column(start)) for part, start in zip(parts, [0, *starts], strict=True)
    ]
    if all(sheet.prose for sheet in apart):
        for sheet in apart:
            _take_heading(sheet)
    sheets: list[Sheet] = []
    for sheet in apart:
        if not any(_append(earlier, sheet) for earlier in sheets):
            sheet.name = f"{name or 'Table'} {len(sheets) + 1}" if sheets else name
            sheets.append(sheet)
    if len(sheets) > 1:
        sheets[0].name = name or "Table 1"
    return sheets


def _take_heading(sheet: Sheet) -> None:
    """Where each table has a word over it, such as `QUESOS`, that is the section of its rows."""
    heading = next((block for block in reversed(sheet.prose) if len(block.text.split()) <= _HEADING_WORDS), None)
    if sheet.grid and heading and SECTION not in sheet.grid.columns:
        sheet.prose.remove(heading)
        sheet.grid.columns[SECTION] = [heading.text] * len(sheet.grid.lines)


def _table_starts(top: list[list[Cell]]) -> list[int]:
    """Return the columns at which a further table begins: one with names and prices of its own."""
    headers: dict[int, list[Cell]] = {}
    for cells in top:
        headers = {at: cells for at, cell in enumerate(cells) if _is_charge(cell)} | headers
    filled = {at for cells in top for at, cell in enumerate(cells) if cell != ""}
    starts = []
    for left, right in pairwise(sorted(headers)):
        names = headers[right]
        first = next(keyword(cell) for cell in headers[min(headers)] if cell != "")
        is_twin = keyword(names[right]) == keyword(headers[left][left])
        for at in (at for at in range(left + 1, right + 1) if names[at] != ""):
            is_repeated = keyword(names[at]) == first
            # A header that is not known may be a supplier's, unless the table is laid out like its neighbour.
            naming = (*_NAMING, None) if is_repeated or is_twin else _NAMING
            own = names[at:right] or (names[right + 1 : right + 2] if is_repeated else [])
            if (is_repeated or at - 1 not in filled) and any(_concept(cell) in naming for cell in own):
                starts.append(at)
                break
    return starts


def _concept(cell: Cell) -> str | None:
    is_header = isinstance(cell, str) and 0 < len(cell) <= _LONGEST_HEADER and not any(map(str.isdigit, cell[:3]))
    return read_header(text_of(cell)).concept if is_header else ""


def _is_charge(cell: Cell) -> bool:
    concept = _concept(cell)
    if concept is None:
        header = read_header(text_of(cell))
        return header.pack is not None and header.unit is not None and is_bare_pack(text_of(cell))
    return concept in _CHARGES and find_figure(cell) is None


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
