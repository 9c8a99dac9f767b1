"""A Google Merchant or Meta product feed: RSS or Atom whose items are goods."""

from lxml.etree import _Element as Element

from tertulia.content.tables.grid import Cell, Sheet, clean, from_items

_PRICES = ("{http://base.google.com/ns/1.0}price", "{https://base.google.com/ns/1.0}price")
_OPTIONS = ("color", "size", "material", "pattern")
# The rest is for the advertiser. Custom labels, for one, usually hold margins.
_READ = {
    *("id", "title", "description", "link", "image_link", "price", "sale_price", "availability", "condition", "brand"),
    *("product_type", "gender", "gtin", "mpn", "quantity", "status", "visibility", *_OPTIONS),
}
_SYNONYMS = {"summary": "description", "content": "description"}
_CONDITIONS: dict[Cell, Cell] = {"new": "nuevo", "used": "usado", "refurbished": "reacondicionado"}


def is_product_feed(root: Element) -> bool:
    return _name(root) in ("rss", "RDF", "feed") and next(root.iter(*_PRICES), None) is not None


def read_products(root: Element) -> Sheet:
    """Return the feed's items. Those that share an `item_group_id` are variants of one product."""
    items = list(root.iter("{*}item", "{*}entry"))
    attributes = [_attributes(item) for item in items]
    groups = [own.pop("item_group_id", None) for own in attributes]
    rows = [_cells(own) for own in attributes]
    grid = from_items(rows, [item.sourceline or 0 for item in items], "line")
    grid.ignored = sorted({name for own in attributes for name in own} - _READ)
    firsts: dict[str, int] = {}
    grid.products = [firsts.setdefault(group, row) if group else None for row, group in enumerate(groups)]
    grid.options = [name for name in _OPTIONS if name in grid.columns and _varies(grid.columns[name], grid.products)]
    if not grid.options:
        grid.products = []
    return Sheet(grid=grid)


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _attributes(item: Element) -> dict[str, str]:
    """Only an item's own children count: `shipping` has a `price` too."""
    attributes: dict[str, str] = {}
    for child in item.iterchildren("*"):
        name = _SYNONYMS.get(_name(child), _name(child))
        text = clean(child.get("href") or " ".join(map(str, child.itertext())))
        if text and child.get("rel", "alternate") == "alternate":
            attributes.setdefault(name, text)
    return attributes


def _cells(attributes: dict[str, str]) -> dict[str, Cell]:
    cells: dict[str, Cell] = {name: text for name, text in attributes.items() if name in _READ}
    if condition := attributes.get("condition"):
        cells["condition"] = _CONDITIONS.get(condition.lower(), condition)
    if period := attributes.pop("sale_price_effective_date", None):
        start, _, end = period.partition("/")
        cells |= {"date_sale_price_starts": start.strip()[:10], "date_sale_price_ends": end.strip()[:10]}
    return cells


def _varies(cells: list[Cell], products: list[int | None]) -> bool:
    return any(first is not None and cell != cells[first] for cell, first in zip(cells, products, strict=True))
