"""A table as every format hands it over: named columns of clean cells."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from typing import TypeAlias

from tertulia.content.decoding import repair
from tertulia.content.reading import Block, Notice
from tertulia.content.tables.columns.vocabulary import WORDS
from tertulia.core.errors import ContentError
from tertulia.core.text import well_formed
from tertulia.spanish.folding import fold

Cell: TypeAlias = str | int | float | tuple[str, ...]
"""An empty cell is `""`. A number is a cell that the file itself typed as one, so it has no convention to guess."""
Row: TypeAlias = tuple[int, list[Cell]]
"""A line number, from 1, and the cells on that line."""

MAX_COLUMNS = 1_000
MAX_CELLS = 20_000_000

_PLACES_SHOWN = 12
_CONTROLS = re.compile(r"\x1b\[[0-9;]{0,20}m|_x000D_|[\x00-\x08\x0e-\x1b\x7f\u200b\ufeff]")
_WIDE = re.compile("[\uff01-\uff5e]")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_LONGEST_KEYWORD = 40


@dataclass(slots=True)
class Grid:
    """Columns of equal length, with where each row came from."""

    columns: dict[str, list[Cell]]
    lines: list[int]
    place: str = "line"
    """What `lines` counts, for notices: lines, a sheet's rows or a feed's items."""
    hints: dict[str, str] = field(default_factory=dict)
    """What a second header row says about a column: its group or its unit."""
    unnamed: set[str] = field(default_factory=set)
    hidden: set[str] = field(default_factory=set)
    """The columns that the file itself keeps out of sight."""
    products: list[int | None] = field(default_factory=list)
    """For each row that is a variant, a number shared with the other variants of its product. May be empty."""
    options: list[str] = field(default_factory=list)
    """The columns that tell variants apart."""
    option_cells: dict[str, dict[int, Cell]] = field(default_factory=dict)
    """By line, the cells of columns such as `Option1 Value`, which were moved under the options' own names."""
    derived: set[str] = field(default_factory=set)
    """Columns made out of cells, such as a named option, which the file's header does not list."""
    ignored: list[str] = field(default_factory=list)
    currency: str | None = None
    is_before_tax: bool = False
    """Whether the lines around it say that tax is still to be added to its prices."""
    guarded: Mapping[str, str] = field(default_factory=dict)
    """By folded name, the columns that are private in another table which this one may be, and that table's name."""

    def keep(self, rows: Sequence[int]) -> None:
        """Leave only the rows at these positions."""
        if len(rows) == len(self.lines):
            return
        self.columns = {name: [cells[row] for row in rows] for name, cells in self.columns.items()}
        self.lines = [self.lines[row] for row in rows]
        self.products = [self.products[row] for row in rows] if self.products else []

    def where(self, rows: Iterable[int]) -> str:
        """Name the rows at these positions as the owner sees them: `lines 4, 9-12`."""
        return places(self.place, (self.lines[row] for row in rows))


@dataclass(slots=True)
class Hidden:
    """The rows and columns of a sheet that are out of sight, counted from 1."""

    rows: set[int] = field(default_factory=set)
    columns: set[int] = field(default_factory=set)

    def from_column(self, skipped: int) -> "Hidden":
        """Return the same for the sheet without its first columns."""
        return Hidden(self.rows, {column - skipped for column in self.columns})


@dataclass(slots=True, eq=False)
class Sheet:
    """One part of a file: perhaps a table, and the prose around it."""

    name: str = ""
    grid: Grid | None = None
    prose: list[Block] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    is_internal: bool = False
    """Whether the file itself says that none of it is for the public."""


def places(noun: str, numbers: Iterable[int]) -> str:
    """Return `line 4` or `lines 4, 9-12`, cut short when there are very many."""
    ordered = sorted(set(numbers))
    runs: list[list[int]] = []
    for number in ordered:
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    shown = ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in runs[:_PLACES_SHOWN])
    rest = sum(last - first + 1 for first, last in runs[_PLACES_SHOWN:])
    return f"{noun}{'s' if len(ordered) > 1 else ''} {shown}" + (f" and {rest} more" if rest else "")


def distinct(names: list[str]) -> list[str]:
    """Number the names that repeat: `Precio`, `Precio (2)`."""
    seen: Counter[str] = Counter()
    numbered = []
    for name in names:
        seen[name] += 1
        numbered.append(f"{name} ({seen[name]})" if name and seen[name] > 1 else name)
    return numbered


def check_size(columns: int, rows: int) -> None:
    """Raise `ContentError` for a table whose cells, empty ones included, would not fit in memory."""
    if columns > MAX_COLUMNS or columns * rows > MAX_CELLS:
        raise ContentError(
            f"it has {columns:,} columns by {rows:,} rows, over the limit of {MAX_COLUMNS:,} columns or "
            f"{MAX_CELLS:,} cells. Remove the columns that are not needed, or split it."
        )


def from_items(items: Sequence[Mapping[str, Cell]], lines: Iterable[int], place: str) -> Grid:
    """Return the grid of rows that each name their own cells."""
    names = dict.fromkeys(name for item in items for name in item)
    check_size(len(names), len(items))
    return Grid({name: [item.get(name, "") for item in items] for name in names}, list(lines), place)


def clean(text: str) -> str:
    """Return `text` composed, without control characters, and with each run of white space as one space."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", repair(text) if "Ã" in text or "Â" in text or "â€" in text else text)
        if _WIDE.search(text):
            text = text.translate(_FULL_WIDTH)
    if not text.isprintable() or "_x0" in text:
        text = well_formed(_CONTROLS.sub("", text))
    is_tidy = text.isprintable() and "  " not in text
    return text.strip() if is_tidy else " ".join(text.split())


def to_cell(value: object) -> Cell:
    """Return a value of a workbook or of JSON as a cell."""
    if isinstance(value, str):
        return clean(value)
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return value if abs(value) < 2**63 else str(value)
    if isinstance(value, float):
        if not math.isfinite(value):
            return ""
        return int(value) if value.is_integer() and abs(value) < 2**63 else float(f"{value:.12g}")
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, date | time):
        return value.isoformat()
    return "" if value is None else str(value)


def text_of(cell: Cell) -> str:
    return cell if isinstance(cell, str) else ", ".join(cell) if isinstance(cell, tuple) else str(cell)


def keyword(cell: Cell) -> str:
    """Return a cell as the word lists spell it. A long one, which no list holds, is returned as it is."""
    text = text_of(cell)
    return text if len(text) > _LONGEST_KEYWORD else fold(text).replace("_", " ").strip(" .[]()")


def is_unknown(cell: Cell) -> bool:
    """Whether a cell is empty or only says that there is no value: `n/a`, `s.f`, `-`, `#REF!`."""
    if not isinstance(cell, str):
        return cell == ()
    return (
        not cell[-1:].isdigit()
        and len(cell) < 20
        and not cell[:1].isdigit()
        and (not cell.strip("-–—?¿.*_/ ") or keyword(cell) in WORDS["unknown"])
    )


def as_flag(cell: Cell) -> bool | None:
    word = keyword(cell).removesuffix(".0")
    return True if word in WORDS["yes"] else False if word in WORDS["no"] else None
