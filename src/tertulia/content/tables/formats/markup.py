"""Catalogues in XML: EAD finding aids, MARCXML, Dublin Core, OAI-PMH, and feeds of products or other items."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, TypeAlias

from lxml import etree

from tertulia.content.reading import Notice
from tertulia.content.tables.columns.dates import read_period
from tertulia.content.tables.columns.headers import read_header
from tertulia.content.tables.formats.feeds import read_feed
from tertulia.content.tables.formats.marc import is_marc, read_marc
from tertulia.content.tables.formats.merchant import is_product_feed, read_products
from tertulia.content.tables.formats.nested import PATH_COLUMN
from tertulia.content.tables.grid import Cell, Sheet, clean, from_items, places
from tertulia.core.errors import ContentError

Element: TypeAlias = etree._Element

_DUBLIN_CORE = ("{http://purl.org/dc/elements/1.1/}", "{http://purl.org/dc/terms/}")
_COMPONENTS = {"c", *(f"c{level:02}" for level in range(1, 13))}
_EAD_TEXTS = {
    "unittitle": "did/unittitle",
    "unitid": "did/unitid",
    "unitdate": "did/unitdate did/unittitle/unitdate did/unitdatestructured",
    "scopecontent": "scopecontent descgrp/scopecontent",
    "abstract": "did/abstract",
    "physdesc": "did/physdesc did/physdescstructured",
    "repository": "did/repository/corpname",
    "langmaterial": "did/langmaterial",
    "bioghist": "bioghist",
    "custodhist": "custodhist",
    "accessrestrict": "accessrestrict descgrp/accessrestrict",
    "userestrict": "userestrict descgrp/userestrict",
    "odd": "odd note did/note",
    "physloc": "did/physloc",
}
_EAD_LISTS = {
    "origination": "did/origination",
    "subject": "controlaccess//subject",
    "geogname": "controlaccess//geogname",
    "persname": "controlaccess//persname controlaccess//corpname controlaccess//famname controlaccess//name",
    "genreform": "controlaccess//genreform did/physdesc/genreform",
}
_BLOCKS = {"p", "item", "extent", "physfacet", "dimensions", "part", "lb", "fromdate", "todate", "date", "event"}
_PROSE_ROOTS = {"rss", "feed", "html", "urlset", "sitemapindex", "svg"}


def read_markup(root: Element) -> tuple[str, list[Sheet]] | None:
    """Return the format's name and its sheets, or None if the XML is no catalogue."""
    if _name(root) == "ead":
        return "ead", [_finding_aid(root)]
    if is_product_feed(root):
        return "merchant", [read_products(root)]
    if is_marc(root):
        return "marcxml", [read_marc(root)]
    if _name(root) == "OAI-PMH":
        if (error := root.find("{*}error")) is not None:
            raise ContentError(f"it is an OAI-PMH error ({error.get('code')}), not records. Harvest it again.")
        return "oai-pmh", [_dublin_core(root)]
    if _name(root) in _PROSE_ROOTS or root.find("{*}channel") is not None:
        return None
    if any(next(root.iter(f"{space}title"), None) is not None for space in _DUBLIN_CORE):
        return "dublin-core", [_dublin_core(root)]
    sheets = read_feed(_to_value(root))
    concepts = {read_header(name).concept for sheet in sheets if sheet.grid for name in sheet.grid.columns}
    return ("xml", sheets) if concepts & {"title", "model"} and concepts & {"price", "date", "year"} else None


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def _is_internal(element: Element) -> bool:
    return element.get("audience") == "internal"


def _pieces(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if _name(child) not in ("head", "address") and not _is_internal(child):
            gap = " " if _name(child) in _BLOCKS else ""
            yield from (gap, *_pieces(child), gap)
        yield child.tail or ""


def _texts(unit: Element, paths: str) -> list[str]:
    found = (
        element
        for path in paths.split()
        for element in unit.iterfind("/".join(f"{{*}}{step}" if step else "" for step in path.split("/")))
        if not _is_shielded(element, unit)
    )
    return list(dict.fromkeys(filter(None, (clean("".join(_pieces(element))) for element in found))))


def _is_shielded(element: Element, unit: Element) -> bool:
    parent = element.getparent()
    return element is not unit and (_is_internal(element) or (parent is not None and _is_shielded(parent, unit)))


def _finding_aid(root: Element) -> Sheet:
    top = root.find("{*}archdesc")
    if top is None:
        raise ContentError("it is an EAD file with no <archdesc>. Export it again.")
    sheet, hidden = Sheet(), list[int]()
    units = list(_units(top, (), hidden))
    eadid = root.find("{*}eadheader/{*}eadid")
    if eadid is not None and eadid.get("url"):
        units[0][1]["url"] = clean(eadid.get("url", ""))
    sheet.grid = from_items([cells for _, cells in units], [line for line, _ in units], "line")
    if hidden:
        sheet.notices.append(
            Notice("info", f'Left out {places("line", hidden)}: marked audience="internal".', len(hidden))
        )
    sheet.is_internal = _is_internal(root) or _is_internal(top)
    return sheet


def _units(unit: Element, above: tuple[str, ...], hidden: list[int]) -> Iterator[tuple[int, dict[str, Cell]]]:
    cells = _describe(unit)
    path = (*above, str(cells.get("unittitle") or cells.get("unitdate") or cells.get("unitid") or "Sin título"))
    yield unit.sourceline or 0, cells | {PATH_COLUMN: " › ".join(path)}
    for holder in (unit, *unit.iterfind("{*}dsc")):
        for child in (child for child in holder if _name(child) in _COMPONENTS):
            if _is_shielded(child, unit):
                hidden.append(child.sourceline or 0)
            else:
                yield from _units(child, path, hidden)


def _describe(unit: Element) -> dict[str, Cell]:
    cells: dict[str, Cell] = {name: " ".join(_texts(unit, paths)) for name, paths in _EAD_TEXTS.items()}
    cells |= {name: tuple(_texts(unit, paths)) for name, paths in _EAD_LISTS.items()}
    cells["level"] = unit.get("otherlevel") or unit.get("level", "")
    boxes = (box for box in unit.iterfind("{*}did/{*}container") if not _is_internal(box))
    cells["container"] = ", ".join(clean(f"{box.get('type', '')} {box.text or ''}") for box in boxes)
    dated = unit.find("{*}did/{*}unitdate")
    if dated is not None and not _is_internal(dated) and read_period(cells["unitdate"]) is None:
        cells["unitdate"] = dated.get("normal") or cells["unitdate"]
    links = (dao for path in ("{*}dao", "{*}did/{*}dao") for dao in unit.iterfind(path) if not _is_internal(dao))
    cells["url"] = next((str(value) for dao in links for key, value in dao.items() if str(key).endswith("href")), "")
    return {name: cell for name, cell in cells.items() if cell}


def _dublin_core(root: Element) -> Sheet:
    sheet = Sheet()
    headers = root.iter("{*}header")
    if deleted := [header.sourceline or 0 for header in headers if header.get("status") == "deleted"]:
        sheet.notices.append(Notice("info", f"Left out {places('line', deleted)}: deleted records."))
    if (root.findtext(".//{*}resumptionToken") or "").strip():
        sheet.notices.append(Notice("warning", "It is one page of a longer harvest. Add the other pages too."))
    terms = root.iter(*(f"{space}*" for space in _DUBLIN_CORE))
    holders = dict.fromkeys(parent for term in terms if len(term) == 0 and (parent := term.getparent()) is not None)
    records = [holder for holder in holders if _header(holder, "status") != "deleted"]
    sheet.grid = from_items(list(map(_terms, records)), [record.sourceline or 0 for record in records], "line")
    return sheet


def _header(holder: Element, key: str) -> str:
    """Return the status or identifier that OAI-PMH gives a record."""
    headers = (header for record in holder.iterancestors("{*}record") for header in record.iterfind("{*}header"))
    return next((header.get(key) or header.findtext(f"{{*}}{key}") or "" for header in headers), "")


def _terms(holder: Element) -> dict[str, Cell]:
    values: dict[str, dict[str, None]] = {}
    for term in holder:
        if str(term.tag).startswith(_DUBLIN_CORE) and (text := clean("".join(_pieces(term)))):
            is_address = _name(term) == "identifier" and text.startswith(("http://", "https://"))
            values.setdefault("url" if is_address else _name(term), {})[text] = None
    cells: dict[str, Cell] = {
        name: tuple(texts) if len(texts) > 1 else next(iter(texts)) for name, texts in values.items()
    }
    for name in values.keys() & {"title", "url", "identifier"}:
        cells[name] = next(iter(values[name]))
    if "description" in values:
        cells["description"] = " ".join(values["description"])
    if len(values.get("date", ())) > 1:
        # Repositories list the moments of deposit, with their time of day, beside the date of the work.
        cells["date"] = tuple(text for text in values["date"] if ":" not in text) or cells["date"]
    return cells if "identifier" in cells else cells | {"identifier": clean(_header(holder, "identifier"))}


def _to_value(element: Element) -> Any:
    """Return an element as JSON would hold it. One that only wraps repeated children is their list."""
    value: dict[str, Any] = {str(key).rpartition("}")[2]: text for key, text in element.items()}
    children = [child for child in element if _name(child)]
    if not children:
        text = element.text or ""
        return value | {"value": text} if value and text.strip() else value or text
    counts = Counter(map(_name, children))
    first = _name(children[0])
    if len(counts) == 1 and not value and (len(children) > 1 or _name(element).startswith(first[:-1] or first)):
        return [_to_value(child) for child in children]
    for child in children:
        if counts[_name(child)] > 1:
            value[_name(child)] = held if isinstance(held := value.get(_name(child)), list) else []
            value[_name(child)].append(_to_value(child))
        else:
            value[_name(child)] = _to_value(child)
    return value
