"""A product, whichever platform gave it, and its rows in a table that reads like a shop's export."""

import math
from dataclasses import dataclass, field
from html import unescape
from typing import Any, TypeAlias

from tertulia.content.documents.html import html_text
from tertulia.content.tables.rows.links import CART_COLUMN
from tertulia.core.datafiles import load_data
from tertulia.spanish.folding import fold

Row: TypeAlias = dict[str, Any]

WORDS = load_data("content/remote", "products")
COLUMNS = WORDS["columns"]

_MOST_ATTRIBUTES = 30
_TAKEN = {fold(name) for name in COLUMNS.values()}


@dataclass(slots=True)
class Variant:
    """What can be bought. A product with no options has one."""

    price: float | None = None
    list_price: float | None = None
    currency: str = ""
    availability: str = ""
    """`in`, `low`, `out`, `on_order`, or nothing when the shop does not say."""
    sku: str = ""
    image: str = ""
    cart: str = ""
    """The link to a cart with it, which ends in its id."""
    options: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class Product:
    key: str
    """What tells it from the others today and tomorrow."""
    name: str
    url: str
    variants: list[Variant]
    description: str = ""
    image: str = ""
    brand: str = ""
    categories: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    attributes: dict[str, str] = field(default_factory=dict)

    def rows(self) -> list[Row]:
        own = ("key", "name", "url", "image", "description", "brand", "categories", "tags")
        shared = {COLUMNS[name]: getattr(self, name) for name in own}
        varying = {fold(name) for variant in self.variants for name in variant.options}
        attributes = [(name, it) for name, it in self.attributes.items() if name and fold(name) not in _TAKEN | varying]
        shared |= dict(attributes[:_MOST_ATTRIBUTES])
        return [_filled(shared) | _filled(_cells(variant)) for variant in self.variants or [Variant()]]


def _cells(variant: Variant) -> Row:
    is_reduced = variant.price and variant.list_price and variant.list_price > variant.price
    cells: Row = {
        COLUMNS["price"]: variant.price,
        COLUMNS["list_price"]: variant.list_price if is_reduced else None,
        COLUMNS["currency"]: variant.currency,
        COLUMNS["availability"]: WORDS["availability"].get(variant.availability),
        COLUMNS["sku"]: variant.sku,
        COLUMNS["image"]: variant.image,
        CART_COLUMN: variant.cart,
    }
    for number, (name, value) in enumerate(variant.options.items(), 1):
        cells[COLUMNS["option_name"].format(number)] = WORDS["option"] if fold(name) in _TAKEN else name
        cells[COLUMNS["option_value"].format(number)] = value
    return cells


def _filled(row: Row) -> Row:
    return {name: value for name, value in row.items() if value}


def amount(value: object, decimals: int = 0) -> float | None:
    """Return a machine's figure, which may be in hundredths or the like. Shops write 0 for a price on request."""
    try:
        number = float(str(value)) / 10**decimals
    except ValueError:
        return None
    return number if math.isfinite(number) and number > 0 else None


def plain(value: object) -> str:
    """Return a name as text. Platforms escape it as HTML, some of them twice."""
    return " ".join(unescape(unescape(str(value))).split()) if isinstance(value, str | int | float) else ""


def prose(value: object) -> str:
    """Return the words of a description, which may be HTML or escaped HTML."""
    text = value if isinstance(value, str) else ""
    return html_text(text if "<" in text else unescape(text))


def objects(value: object) -> list[dict[str, Any]]:
    """Return the objects of some JSON that should be one, or a list of them."""
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, dict)]


def first(value: object) -> dict[str, Any]:
    return next(iter(objects(value)), {})
