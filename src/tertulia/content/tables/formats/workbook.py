"""XLSX, XLS and ODS workbooks. A formula gives the value that was saved with it."""

import io
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from python_calamine import CalamineSheet, CalamineWorkbook, MergedCellsNotSupported, SheetTypeEnum, SheetVisibleEnum

from tertulia.content.limits import check_zip
from tertulia.content.reading import Notice
from tertulia.content.tables.formats.appearance import Appearance, appearances
from tertulia.content.tables.formats.extents import check_extents
from tertulia.content.tables.formats.pages import read_page
from tertulia.content.tables.grid import Hidden, Row, Sheet, check_size, clean, to_cell
from tertulia.core.errors import ContentError

_DAMAGED = "it is damaged, has a password, or is not what its extension says. Open it and save it again."


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_sheets(data: bytes) -> list[Sheet]:
    """Return every worksheet; a hidden one is only a notice."""
    if data.startswith(b"PK"):
        check_zip(data)
        check_extents(data)
    try:
        found = list(_open(data))
    except (ContentError, Warning, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic of the Rust reader is no `Exception`.
        raise ContentError(_DAMAGED) from error
    sheets = []
    for name, rows, hidden in found:
        if rows is None:
            sheets.append(Sheet(name, notices=[Notice("info", "It is hidden, so it was left out.")]))
        else:
            sheets += read_page(rows, name, "row", hidden)
    return sheets


def _open(data: bytes) -> Iterator[tuple[str, list[Row] | None, Hidden]]:
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
        looks = appearances(data)
        for about in book.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            if about.visible != SheetVisibleEnum.Visible:
                yield clean(about.name), None, Hidden()
                continue
            sheet, look = _sheet(book, about.name), looks.get(about.name, Appearance())
            yield clean(about.name), _rows(sheet, look), look.hidden.from_column(sheet.start[1] if sheet.start else 0)


def _sheet(book: CalamineWorkbook, name: str) -> CalamineSheet:
    try:
        return book.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:  # An ODS file.
        return book.get_sheet_by_name(name, load_merged_cells=False)


def _rows(sheet: CalamineSheet, look: Appearance) -> list[Row]:
    if sheet.start is None:
        return []
    check_size(sheet.width, sheet.height)
    top, left = sheet.start
    cell_of = lru_cache(maxsize=1 << 16, typed=True)(to_cell)
    rows = [(top + index, list(map(cell_of, values))) for index, values in enumerate(sheet.to_python(), 1)]
    look.sign_numbers(rows, left + 1)
    with suppress(MergedCellsNotSupported):
        for (first, column), (last, _) in sheet.merged_cell_ranges:
            _fill_down(rows[max(first - top, 0) : max(last - top + 1, 0)], column - left)
    return rows


def _fill_down(rows: list[Row], column: int) -> None:
    """A cell merged over several rows holds for each of them that has anything else."""
    for _, cells in rows[1:]:
        if 0 <= column < len(cells) and cells[column] == "" and cells.count("") < len(cells):
            cells[column] = rows[0][1][column]
