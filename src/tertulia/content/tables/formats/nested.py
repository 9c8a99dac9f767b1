"""Nested items as rows: objects become dotted columns, and lists of variants, members or children become more rows."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeAlias

from tertulia.content.tables.columns.headers import read_header
from tertulia.content.tables.columns.vocabulary import OPTION_CONCEPTS, WORDS
from tertulia.content.tables.grid import Cell, Grid, clean, from_items, text_of, to_cell
from tertulia.spanish.folding import fold

Item: TypeAlias = dict[str, Any]
Cells: TypeAlias = dict[str, Cell]

PATH_COLUMN = "hierarchy"

_SAMPLE = 200
_NAME_KEYS = ("name", "nombre", "label", "etiqueta", "key", "clave", "atributo", "id")
_VALUE_KEYS = ("value_name", "value", "valor", "option", "options", "values", "valores")
_SOLD = {"price", "sale_price", "stock"}


@dataclass(slots=True)
class _Rows:
    cells: list[Cells] = field(default_factory=list)
    items: list[int] = field(default_factory=list)
    products: list[int | None] = field(default_factory=list)
    variant_columns: dict[str, str] = field(default_factory=dict)
    """The columns that variants bring, each with the variant's own key."""


def is_items(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and sum(isinstance(item, dict) for item in value) * 2 >= len(value)


def flatten_items(items: list[Any], key: str, lines: list[int] | None = None) -> Grid:
    """Return the grid of a list of items, which the feed holds under `key`."""
    numbered = [(lines[at] if lines else at + 1, item) for at, item in enumerate(items) if isinstance(item, dict)]
    members = list(_members([(number, _unwrap(item), {}) for number, item in numbered], key))
    variants_key = _find_list([item for _, item, _ in members], are_variants=True)
    flat = [_flatten({k: v for k, v in item.items() if k != variants_key}) | shared for _, item, shared in members]
    names = {name for cells in flat for name in cells}
    rows = _Rows()
    for product, ((number, item, _), cells) in enumerate(zip(members, flat, strict=True)):
        for variant in item[variants_key] if variants_key and is_items(item.get(variants_key)) else [None]:
            own = _variant_cells(variant, variants_key or "", names, rows) if isinstance(variant, dict) else None
            rows.cells.append(cells | own if own else cells)
            rows.items.append(number)
            rows.products.append(product if own else None)
    grid = from_items(rows.cells, rows.items, "line" if lines else "item")
    grid.products = rows.products
    grid.options = _options(rows.variant_columns)
    return grid


def _unwrap(item: Item) -> Item:
    """`{"product": {...}}` is the product."""
    while len(item) == 1 and isinstance(inner := next(iter(item.values())), dict):
        item = inner
    return item


def _members(items: list[tuple[int, Item, Cells]], key: str) -> Iterator[tuple[int, Item, Cells]]:
    """Yield what the items hold if they are only groups (categories, dealers), each with its group's cells."""
    inner = _find_list([item for _, item, _ in items], are_variants=False)
    if inner is None:
        yield from items
    elif _is_tree([item for _, item, _ in items], inner):
        for number, item, shared in items:
            yield from ((number, node, shared | path) for node, path in _descend(item, inner, ()))
    else:
        held = []
        for number, item, shared in items:
            group = shared | _flatten({k: v for k, v in item.items() if k != inner}, f"{key or 'grupo'}.")
            members = item[inner] if is_items(item.get(inner)) else []
            held += [(number, member, group) for member in members if isinstance(member, dict)]
        yield from _members(held, inner)


def _is_tree(items: list[Item], key: str) -> bool:
    """Whether the members are described as their holders are, as the units of an archive."""
    members = [member for item in items[:_SAMPLE] if is_items(item.get(key)) for member in item[key][:_SAMPLE]]
    inner = {name for member in members if isinstance(member, dict) for name in member}
    return (key in inner or items[0].keys() - {key} <= inner) and not _concepts(inner) & _SOLD


def _descend(item: Item, key: str, above: tuple[str, ...]) -> Iterator[tuple[Item, Cells]]:
    own = {name: value for name, value in item.items() if name != key}
    title = next((text_of(to_cell(value)) for name, value in own.items() if read_header(name).concept == "title"), "")
    yield own, {PATH_COLUMN: " > ".join((*above, title))}
    for child in item[key] if is_items(item.get(key)) else ():
        if isinstance(child, dict):
            yield from _descend(child, key, (*above, title))


def _concepts(names: Any) -> set[str | None]:
    return {read_header(name).concept for name in names}


def _find_list(items: list[Item], *, are_variants: bool) -> str | None:
    """Return the key under which items hold their variants or, if not `are_variants`, things in their own right."""
    samples: dict[str, tuple[Item, list[Item]]] = {}
    for item in items:
        for key, value in item.items():
            if type(value) is list and is_items(value) and len(samples.setdefault(key, (item, []))[1]) < _SAMPLE:
                samples[key][1].extend(member for member in value[:5] if isinstance(member, dict))
    wanted = "variants" if are_variants else "members"
    return next((key for key, (item, members) in samples.items() if _role(key, item, members) == wanted), None)


def _role(key: str, holder: Item, members: list[Item]) -> str | None:
    if fold(key) in WORDS["variant_keys"]:
        return "variants"
    if read_header(key).concept not in (None, "title", "price", "size", "color", "series", "stock", "container"):
        return None
    inner = _concepts({name for member in members for name in member})
    outer = _concepts(holder.keys() - {key})
    is_named = bool(inner & {"title", "model"})
    if inner & {"price", "sale_price"}:
        if is_named and not outer & _SOLD and read_header(key).concept in (None, "title", "stock"):
            return "members"
        return "variants" if inner & {"title", *OPTION_CONCEPTS} else None
    if "stock" in inner and inner & set(OPTION_CONCEPTS):
        return "variants"
    holds_lists = any(is_items(value) for member in members for value in member.values())
    return "members" if is_named and not outer & _SOLD and (holds_lists or fold(key) in WORDS["child_keys"]) else None


def _variant_cells(variant: Item, key: str, product_names: set[str], rows: _Rows) -> Cells:
    """A variant's value replaces its product's in the same column, except for what names the product."""
    cells = {}
    for name, cell in _flatten(variant).items():
        is_shared = name in product_names and read_header(name).concept not in ("title", "reference", "description")
        column = name if is_shared else f"{key}.{name}"
        rows.variant_columns[column] = name
        if cell != "" and cell != "Default Title":
            cells[column] = cell
    return cells


def _options(columns: dict[str, str]) -> list[str]:
    """The variant's own name if it has one, else the columns that describe it."""
    concepts = {column: read_header(name).concept for column, name in columns.items()}
    named = [column for column, concept in concepts.items() if concept == "title"]
    listed = [column for column, concept in concepts.items() if concept in OPTION_CONCEPTS]
    others = [column for column, concept in concepts.items() if concept in (None, "description", "features")]
    return named[:1] or listed or others[:3]


def _flatten(item: Item, prefix: str = "") -> Cells:
    cells: Cells = {}
    for key, value in item.items():
        name = _name(prefix, key)
        if isinstance(value, dict) and "es" in value and all(len(code) == 2 for code in value):
            value = value["es"]
        if isinstance(value, dict):
            cells |= _flatten(value, f"{name}.")
        elif isinstance(value, list):
            cells |= _flatten_list(value, name)
        else:
            cells[name] = to_cell(value)
    return cells


@lru_cache(maxsize=4096)
def _name(prefix: str, key: str) -> str:
    return prefix + (clean(key) or "_")


def _flatten_list(values: list[Any], name: str) -> Cells:
    pairs = [_named_value(value) for value in values]
    if values and all(pairs):
        return _flatten(dict(filter(None, pairs)), f"{name}.")
    gathered: dict[str, list[str]] = {}
    for value in values:
        for column, cell in _flatten({name: value}).items():
            gathered.setdefault(column, []).extend(cell if isinstance(cell, tuple) else [text_of(cell)])
    return {column: tuple(filter(None, texts)) or "" for column, texts in gathered.items()}


def _named_value(value: Any) -> tuple[str, Any] | None:
    """Return the two halves of `{"name": "Color", "value": "Rojo"}`."""
    if not isinstance(value, dict):
        return None
    name = next((value[key] for key in _NAME_KEYS if isinstance(value.get(key), str)), None)
    held = next((key for key in _VALUE_KEYS if key in value), None)
    return (name, value[held]) if name and held else None
