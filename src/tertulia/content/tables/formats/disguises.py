"""Spreadsheets that were saved as something else: as text with tabs or separators, or as a web page."""

import re
from contextlib import suppress
from pathlib import Path

from tertulia.content.decoding import decode
from tertulia.content.documents.html import Element, parse_html, table_rows
from tertulia.content.documents.unseen import is_unseen
from tertulia.content.tables.columns.headers import is_secret, read_header
from tertulia.content.tables.formats.delimited import split_rows
from tertulia.content.tables.formats.layout import header_score, lay_out
from tertulia.content.tables.grid import Cell, Row, Sheet, clean, text_of
from tertulia.content.tables.privacy.columns import is_contact
from tertulia.content.tables.privacy.confidential import why_confidential
from tertulia.content.tables.privacy.signs import given_name, signs_of
from tertulia.core.errors import ContentError

_SAMPLE_CHARACTERS = 30_000
_LINES_ABOVE = 10
_LONGEST_HEADER = 8
"""In words."""
_ROW_SHARE = 0.6
_TABLE_SHARE = 0.8
_RULE = re.compile(r"^(?:[ |+:]*+[-=]{3}[-=+|: \t]*+|```\w*+ *+)$", re.MULTILINE)
_GAP = re.compile(r"(?<=\S) {2,}+(?=\S)")


def text_sheets(data: bytes) -> list[Sheet]:
    """Return the table that a text file is, or nothing if it is prose."""
    text = decode(data)
    if text.startswith(("---\n", "+++\n")):
        return []
    sample = _RULE.sub("", text[:_SAMPLE_CHARACTERS])
    if _is_table(split_rows(sample), is_tabbed="\t" in sample):
        rows = split_rows(_RULE.sub("", text))
    elif _is_table(_aligned(sample), is_tabbed=False):
        rows = _aligned(_RULE.sub("", text))
        # Where spaces align the columns, an empty cell would move a cost into the place of the price.
        if len({len(cells) for _, cells in rows if len(cells) > 1}) > 1:
            raise ContentError("it is a table aligned with spaces, and some rows lack cells. Save it as CSV or XLSX.")
    else:
        return []
    sheet = lay_out(rows)
    return [sheet] if sheet.grid and sheet.grid.lines else []


def _aligned(text: str) -> list[Row]:
    return [(at, [clean(cell) for cell in _GAP.split(line)]) for at, line in enumerate(text.split("\n"), 1)]


def _is_table(rows: list[Row], is_tabbed: bool) -> bool:
    """Whether a row of known column names comes early, and most of the lines under it have its cells.

    A list of people and their contacts needs no such row.
    """
    lines = [cells for _, cells in rows if any(cell != "" for cell in cells)]
    if len(lines) > 2 and sum(map(_is_a_person, lines)) >= _ROW_SHARE * len(lines):
        return True
    for at, names in enumerate(lines[:_LINES_ABOVE]):
        if (below := lines[at + 1 :]) and _is_header(names, is_tabbed):
            # An export has as many cells in every row; a typed list may leave out the last ones.
            fitting = sum(len(names) >= len(cells) >= max(2, len(names) - 2 * is_tabbed) for cells in below)
            return fitting >= _ROW_SHARE * len(below) and (fitting > 1 or at == 0)
    return False


def _is_a_person(cells: list[Cell]) -> bool:
    return len(cells) > 1 and any(map(is_contact, cells)) and any(given_name(text_of(cell)) for cell in cells)


def _is_header(cells: list[Cell], is_tabbed: bool) -> bool:
    names = [text_of(cell) for cell in cells if cell != ""]
    if len(names) < 2 or any(len(it.split()) > _LONGEST_HEADER or it.endswith(":") or is_contact(it) for it in names):
        return False
    known = sum(header_score([name]) > 1 or bool(signs_of(name)) for name in names)
    return known >= 2 and (is_tabbed or known * 3 >= len(names))


def html_sheets(text: str, path: Path | None = None) -> list[Sheet]:
    """Return the tables of some HTML, or nothing unless they are nearly all that it says."""
    page = parse_html(text, path)
    tables = [
        table
        for table in page.iter("table")
        if table.find(".//table") is None and not any(map(is_unseen, (table, *table.iterancestors())))
    ]
    if not tables or sum(map(_letters, tables)) < _TABLE_SHARE * _letters(page):
        return []
    sheets = []
    for number, table in enumerate(tables, 1):
        rows: list[Row] = [(at, [*map(clean, cells)]) for at, cells in enumerate(table_rows(table), 1)]
        sheets.append(lay_out(rows, f"Table {number}" if len(tables) > 1 else "", "row"))
    return sheets if any(sheet.grid and sheet.grid.lines for sheet in sheets) else []


def page_sheets(data: bytes, path: Path) -> list[Sheet]:
    """As `html_sheets`, but only if the page would give away something private. Any other stays a document."""
    with suppress(ContentError):  # The reader of pages says what is wrong.
        text = decode(data)
        sheets = html_sheets(text, path) if re.search("<table", text, re.IGNORECASE) else []
        for grid in (sheet.grid for sheet in sheets if sheet.grid and sheet.grid.lines):
            headers = [read_header(column) for column in grid.columns]
            is_priced = any(header.concept == "price" for header in headers)
            if (is_priced and any(map(is_secret, headers))) or why_confidential(grid, "", ""):
                return sheets
    return []


def _letters(element: Element) -> int:
    own = sum(len(text.strip()) for text in (element.text, *(child.tail for child in element)) if text)
    return own + sum(_letters(child) for child in element if not is_unseen(child))
