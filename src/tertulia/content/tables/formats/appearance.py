"""What a workbook shows of its cells beyond their values: which are hidden, and the signs that formats add."""

import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from lxml import etree

from tertulia.content.safe_xml import parse_xml
from tertulia.content.tables.columns.numbers import find_figure
from tertulia.content.tables.formats.extents import chunks_of, column_number, sheet_parts
from tertulia.content.tables.grid import MAX_COLUMNS, Cell, Hidden, Row

_LITERAL = re.compile(r'\[\$([^\]-]*)[^\]]*\]|"([^"]*)"|\\(.)|\[[^\]]*\]|[_*].|([$€£₡₲])')
_PERCENT_FORMATS = {"9": "0%", "10": "0.00%"}
_IS_HIDDEN = re.compile(rb"""<(?:\w{1,20}:)?(row|col) ([^<>]{0,500}?\bhidden=["'](?:1|true)[^<>]{0,500})>""")
_ATTRIBUTE = re.compile(rb"""(\w+)=["']([^"']*)""")
_STYLED = rb'[<:]c (?=[^<>]{0,200}?\bs="(%b)")[^<>]{0,200}?\br="([A-Z]{1,3})(\d{1,7})"[^<>]{0,200}(?<!/)>'
_LAST_COLUMN, _LAST_ROW = 16_384, 1_048_576
_TABLE, _OFFICE = (f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office"))


class Sign(NamedTuple):
    """A currency, a unit or `%` that a cell's format writes beside its number."""

    text: str
    factor: int = 1
    is_prefix: bool = False

    def written(self, number: float) -> str:
        digits = f"{number * self.factor:.6f}".rstrip("0").rstrip(".")
        # Three decimals would read as thousands.
        digits += "0" * (len(digits.partition(".")[2]) == 3)
        return f"{self.text} {digits}" if self.is_prefix else f"{digits} {self.text}"


@dataclass(slots=True)
class Appearance:
    """Of one sheet. Rows and columns count from 1."""

    hidden: Hidden = field(default_factory=Hidden)
    signs: dict[tuple[int, int], Sign] = field(default_factory=dict)

    def sign_numbers(self, rows: list[Row], first_column: int) -> None:
        """Write into consecutive rows the sign that each number is shown with."""
        for (row, column), sign in self.signs.items():
            at, place = row - rows[0][0], column - first_column
            cells: list[Cell] = rows[at][1] if 0 <= at < len(rows) else []
            if 0 <= place < len(cells) and isinstance(number := cells[place], int | float):
                cells[place] = sign.written(number)


def appearances(data: bytes) -> dict[str, Appearance]:
    """Return each sheet's by name. The values' reader gives none of this."""
    if not data.startswith(b"PK"):
        return dict(_of_xls(data))
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return dict(_of_ods(archive) if "content.xml" in archive.namelist() else _of_xlsx(archive))


@lru_cache(maxsize=1024)
def _sign_of(number_format: str) -> Sign | None:
    positive = number_format.partition(";")[0]
    if "%" in _LITERAL.sub("", positive):
        return Sign("%", 100)
    literal = "".join("".join(found) for found in _LITERAL.findall(positive)).strip()
    if (figure := find_figure(f"{literal} 1")) and figure.currency:
        return Sign(literal, is_prefix=True)
    figure = find_figure(f"1 {literal}")
    return Sign(literal) if figure and (figure.unit or figure.currency) else None


def _of_xlsx(archive: zipfile.ZipFile) -> Iterator[tuple[str, Appearance]]:
    signs = _xlsx_styles(archive)
    styled = re.compile(_STYLED % b"|".join(signs))
    for part in sheet_parts(archive):
        if part.is_hidden:
            continue
        look = Appearance()
        for chunk in chunks_of(archive, part.path):
            for tag, attributes in _IS_HIDDEN.findall(chunk) if b"hidden=" in chunk else ():
                values = dict(_ATTRIBUTE.findall(attributes))
                if tag == b"row":
                    look.hidden.rows.add(int(values.get(b"r", 0)))
                else:
                    look.hidden.columns.update(range(int(values[b"min"]), min(int(values[b"max"]), _LAST_COLUMN) + 1))
            for style, letters, row in styled.findall(chunk) if signs else ():
                look.signs[int(row), column_number(letters)] = signs[style]
        yield part.name, look


def _xlsx_styles(archive: zipfile.ZipFile) -> dict[bytes, Sign]:
    """Return the styles that add a sign, by the number that cells give them."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = parse_xml(archive.read("xl/styles.xml"))
    own = {it.get("numFmtId", ""): it.get("formatCode", "") for it in styles.iterfind("{*}numFmts/{*}numFmt")}
    formats = _PERCENT_FORMATS | own
    used = (formats.get(style.get("numFmtId", ""), "") for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {b"%d" % at: sign for at, code in enumerate(used) if (sign := _sign_of(code))}


def _of_xls(data: bytes) -> Iterator[tuple[str, Appearance]]:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, logfile=io.StringIO(), ragged_rows=True)
    formats = {key: found.format_str or "" for key, found in book.format_map.items()}
    signs = [_sign_of(formats.get(style.format_key, "")) for style in book.xf_list]
    for sheet in book.sheets():
        rows, columns = ({at + 1 for at in it if it[at].hidden} for it in (sheet.rowinfo_map, sheet.colinfo_map))
        look = Appearance(Hidden(rows, columns))
        for row in range(sheet.nrows):
            styles = (sheet.cell_xf_index(row, column) for column in range(sheet.row_len(row)))
            look.signs |= {(row + 1, at): sign for at, style in enumerate(styles, 1) if (sign := signs[style])}
        yield sheet.name, look


def _of_ods(archive: zipfile.ZipFile) -> Iterator[tuple[str, Appearance]]:
    look, row, column = Appearance(), 1, 1
    tags = [f"{_TABLE}{name}" for name in ("table", "table-column", "table-row")]
    with archive.open("content.xml") as content:
        for _, element in etree.iterparse(content, tag=tags, resolve_entities=False):
            is_hidden = element.get(f"{_TABLE}visibility") in ("collapse", "filter")
            if element.tag == tags[0]:
                yield element.get(f"{_TABLE}name", ""), look
                look, row, column = Appearance(), 1, 1
            elif element.tag == tags[1]:
                columns = _repeated(element, "columns", column, _LAST_COLUMN)
                look.hidden.columns.update(columns if is_hidden else ())
                column = columns.stop
            else:
                rows = _repeated(element, "rows", row, _LAST_ROW)
                look.hidden.rows.update(rows if is_hidden else ())
                look.signs |= dict(_ods_signs(element, rows))
                row = rows.stop
            element.clear()


def _ods_signs(row: etree._Element, rows: range) -> Iterator[tuple[tuple[int, int], Sign]]:
    column = 1
    for cell in row:
        columns = _repeated(cell, "columns", column, MAX_COLUMNS)
        kind, column = cell.get(f"{_OFFICE}value-type"), columns.stop
        if kind == "percentage":
            yield from ((place, Sign("%", 100)) for place in product(rows, columns))
        elif kind == "currency":
            # The code is that of the program's language unless the owner chose one, so the sign shown is surer.
            shown = re.sub(r"[\d.,\s-]", "", "".join(cell.itertext())) or cell.get(f"{_OFFICE}currency", "")
            if sign := _sign_of(f'"{shown}"'):
                yield from ((place, sign) for place in product(rows, columns))


def _repeated(element: etree._Element, what: str, first: int, last: int) -> range:
    return range(first, min(first + int(element.get(f"{_TABLE}number-{what}-repeated", 1)), last + 1))
