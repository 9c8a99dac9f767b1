"""Columns that hold two things, such as "Año / Kilometraje" with cells like `2017 | 68.000 km`."""

import re

from tertulia.content.reading import Notice
from tertulia.content.tables.columns.headers import is_private, read_header
from tertulia.content.tables.grid import Grid, to_cell
from tertulia.core.settings import TableSettings

_BETWEEN = re.compile(r" ?\| ?| [/·-] ")
_MOSTLY = 0.8


def split_joined(grid: Grid, settings: TableSettings) -> list[Notice]:
    """Give the second half of each such column a column of its own. The first is read from the column itself."""
    notices = []
    for name, cells in list(grid.columns.items()):
        halves = [half.strip() for half in re.split("[/|]", name)]
        headers = [read_header(half) for half in halves] if len(halves) == 2 else []
        concepts = {header.concept for header in headers if header.concept and not is_private(header)}
        is_withheld = name in settings.columns and settings.columns[name].private
        if len(concepts) != 2 or halves[1] in grid.columns or is_withheld:
            continue
        parts = [_BETWEEN.split(cell) if isinstance(cell, str) and cell else [] for cell in cells]
        if sum(len(it) == 2 for it in parts) > _MOSTLY * sum(map(bool, parts)):
            grid.columns[halves[1]] = [to_cell(it[1] if len(it) == 2 else None) for it in parts]
            notices.append(Notice("info", f'"{halves[1]}" was read from the second half of "{name}".'))
    return notices
