"""A library's catalogue in MARCXML. Only the fields that describe a work are read, never local notes or purchases."""

import re
from collections.abc import Iterator

from lxml.etree import _Element as Element

from tertulia.content.reading import Notice
from tertulia.content.tables.grid import Cell, Sheet, clean, from_items, places
from tertulia.core.errors import ContentError

# Each column has its tags, with the codes of the subfields to read.
_TEXTS = {
    "Título": "245abnp",
    "Autor": "100a 110ab 111a",
    "Editorial": "264b 260b",
    "Lugar de edición": "264a 260a",
    "Edición": "250a",
    "Serie": "490a 440a 830a",
    "Resumen": "520ab 505at",
    "Descripción física": "300a",
    "Signatura": "952o 852hi 090ab 082a 080a",
}
_LISTS = {
    "Materias": "600a 610a 611a 630a 650a 650x 651a 653a 655a",
    "Colaboradores": "700a 710ab",
}
_CLOSING_MARK = re.compile(r"\s*[/:;,=]$|(?<=\w\w\w)\.$|(?<=[\])])\.$")
"""What cataloguing rules put between one subfield and the next. An initial keeps its full stop."""
_NOT_STATED = re.compile(r"\[?s\. ?[ln]\.?\]?", re.IGNORECASE)
_YEAR = re.compile(r"(?<!\d)(?:1[4-9]|20)\d\d(?!\d)")
_ISBN = re.compile(r"[\dXx-]{10,17}")
_NOT_WORKS = ("z", "u", "v", "x", "y")
"""In the leader, the types of authority and holdings records."""


def is_marc(root: Element) -> bool:
    return root.find(".//{*}datafield/{*}subfield") is not None


def read_marc(root: Element) -> Sheet:
    """Return the works of a collection, a lone record or a harvest, without those that the library hides."""
    records = [record for record in root.iter("{*}record") if record.find("{*}datafield") is not None]
    works = [record for record in records if record.findtext("{*}leader", "")[6:7] not in _NOT_WORKS]
    if not any(_first(work, "245a") for work in works):
        raise ContentError("it is MARCXML with no titles in field 245. Export the bibliographic records as MARC 21.")
    shown = [work for work in works if not _is_hidden(work)]
    sheet = Sheet(grid=from_items(list(map(_describe, shown)), [work.sourceline or 0 for work in shown], "line"))
    if hidden := [work.sourceline or 0 for work in works if _is_hidden(work)]:
        sheet.notices.append(Notice("info", f"Left out {places('line', hidden)}: deleted or suppressed.", len(hidden)))
    return sheet


def _is_hidden(record: Element) -> bool:
    """Koha keeps a record out of its public catalogue with 942 $n."""
    return record.findtext("{*}leader", "")[5:6] == "d" or _first(record, "942n") not in ("", "0")


def _describe(record: Element) -> dict[str, Cell]:
    controls = {field.get("tag"): field.text or "" for field in record.iterfind("{*}controlfield")}
    cells: dict[str, Cell] = {name: _first(record, sources) for name, sources in _TEXTS.items()}
    cells |= {name: tuple(dict.fromkeys(_texts(record, sources))) for name, sources in _LISTS.items()}
    year = _YEAR.search(f"{_first(record, '264c 260c')} {controls.get('008', '')[7:11]}")
    isbn = _ISBN.match(_first(record, "020a"))
    cells |= {"Año": year[0] if year else "", "ISBN": isbn[0] if isbn else "", "URL": _first(record, "856u")}
    identifier = clean(controls.get("001", "")) or _first(record, "999c")
    return {name: cell for name, cell in ({"Identificador": identifier} | cells).items() if cell}


def _first(record: Element, sources: str) -> str:
    return next(_texts(record, sources), "")


def _texts(record: Element, sources: str) -> Iterator[str]:
    for source in sources.split():
        tag, codes = source[:3], tuple(source[3:])
        for field in record.iterfind(f"{{*}}datafield[@tag='{tag}']"):
            text = clean(" ".join(part.text or "" for part in field if part.get("code") in codes))
            text = text if tag in ("520", "856") else _CLOSING_MARK.sub("", text)
            if text and not _NOT_STATED.fullmatch(text):
                yield text.replace(" : ", ": ")
