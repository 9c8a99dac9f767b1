"""How far the sheets of an XLSX or ODS file reach.

The reader takes memory for every cell between a sheet's corners, and ends the process if there is none. One stray
value far from the table is enough for that, so the corners are found first.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import PurePosixPath
from typing import NamedTuple

from tertulia.content.safe_xml import parse_xml
from tertulia.content.tables.grid import MAX_CELLS, check_size
from tertulia.core.errors import ContentError

_CHUNK_BYTES = 1 << 20
_FILLED_CELL = re.compile(rb'[<:]c [^<>]{0,200}?\br="([A-Z]{1,7})(\d{1,10})"[^<>]{0,200}>\s{0,200}<(?:\w{1,20}:)?[vif]')
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)([\s/][^<>]{0,1000})?>")
_REPEATED = re.compile(rb'-repeated="(\d{1,10})"')


class SheetPart(NamedTuple):
    name: str
    path: str
    is_hidden: bool


def check_extents(data: bytes) -> None:
    """Raise `ContentError` if a sheet spans too many cells. The container must have passed `check_zip`."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = sheet_parts(archive)
        # An XLSX's hidden sheets are never loaded. Those of an ODS are.
        hidden = {it.path for it in parts if it.is_hidden} - {it.path for it in parts if not it.is_hidden}
        for name in archive.namelist():
            if name.lower().endswith(".xml") and name not in hidden:
                chunks = chunks_of(archive, name)
                for width, height in _ods_extents(chunks) if name == "content.xml" else _xlsx_extents(chunks):
                    if width * height > MAX_CELLS:
                        check_size(width, height)


def sheet_parts(archive: zipfile.ZipFile) -> list[SheetPart]:
    """Return where an XLSX keeps each of its sheets."""
    with suppress(KeyError, ContentError):
        paths = {PurePosixPath(path).name: path for path in archive.namelist()}
        links = parse_xml(archive.read("xl/_rels/workbook.xml.rels"))
        targets = {link.get("Id"): paths.get(PurePosixPath(link.get("Target", "")).name) for link in links}
        return [
            SheetPart(sheet.get("name", ""), path, sheet.get("state") in ("hidden", "veryHidden"))
            for sheet in parse_xml(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
            for key, link in sheet.items()
            if key.endswith("}id") and (path := targets.get(link))
        ]
    return []


def chunks_of(archive: zipfile.ZipFile, name: str) -> Iterator[bytes]:
    """Yield a part in pieces that end before a closing tag, so that no cell is parted from its value."""
    rest = b""
    with archive.open(name) as part:
        while chunk := part.read(_CHUNK_BYTES):
            cut = chunk.rindex(b"</") if b"</" in chunk else len(chunk)
            yield rest + chunk[:cut]
            rest = chunk[cut:]
    yield rest


def _xlsx_extents(chunks: Iterator[bytes]) -> Iterator[tuple[int, int]]:
    columns: set[int] = set()
    rows: set[int] = set()
    for chunk in chunks:
        if cells := _FILLED_CELL.findall(chunk):
            letters, numbers = zip(*cells, strict=True)
            columns, rows = (
                _ends({*columns, *map(column_number, set(letters))}),
                _ends({*rows, *map(int, set(numbers))}),
            )
    if columns:
        yield max(columns) - min(columns) + 1, max(rows) - min(rows) + 1


def _ends(numbers: set[int]) -> set[int]:
    return {min(numbers), max(numbers)}


@lru_cache(maxsize=1024)
def column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def _ods_extents(chunks: Iterator[bytes]) -> Iterator[tuple[int, int]]:
    """Yield each sheet's reach from its first cell. The empty cells that fill it out to its edges do not count."""
    width = height = column = row = 0
    for tag, attributes in (found for chunk in chunks for found in _ODS_TAG.findall(chunk)):
        times = int(repeated[1]) if (repeated := _REPEATED.search(attributes)) else 1
        if tag == b"table":
            yield width, height
            width = height = row = 0
        elif tag == b"table-row":
            column, row = 0, row + times
        else:
            column += times
            if b"office:value-type" in attributes:
                width, height = max(width, column), row
    yield width, height
