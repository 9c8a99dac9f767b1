"""The short ways in which a menu is written as JSON: one price for several names, or a price under each name."""

from collections.abc import Iterator
from typing import Any

from tertulia.content.tables.columns.headers import read_header
from tertulia.content.tables.columns.numbers import find_figure
from tertulia.content.tables.columns.vocabulary import WORDS
from tertulia.content.tables.formats.layout import SECTION
from tertulia.content.tables.formats.nested import Item, is_items
from tertulia.content.tables.grid import Sheet, keyword, to_cell
from tertulia.content.tables.privacy.phrasing import names_an_attribute

_NAME = "nombre"
_MOST_SECTIONS = 100


def spelled_out(group: Item, path: tuple[str, ...]) -> list[Item]:
    """Return the items of an object that is such a group, each with its name and price, or none."""
    concepts = {key: read_header(key).concept for key in group}
    if _price_key(group) is None:
        is_a_list = bool(group) and all(_is_named_price(key, value, path) for key, value in group.items())
        return [{_NAME: name, "precio": amount} for name, amount in group.items()] if is_a_list else []
    lists = {key: value for key, value in group.items() if isinstance(value, list) and _may_list_goods(key)}
    shared = {key: value for key, value in group.items() if key not in lists}
    # Under a singular, as in `milanesa: {precio, salsas}`, the object is the dish.
    is_a_group = path[-1].lower().endswith("s") or any(concepts[key] for key in lists)
    if not is_a_group or any(concepts[key] in ("title", "model") for key in shared):
        return []
    return [
        shared | ({"tipo": key} if len(lists) > 1 else {}) | member
        for key, members in lists.items()
        for member in _members(members)
    ]


def with_prices_shared(items: list[Any], key: str) -> list[Any]:
    """Return a list of sections with the price of each given to its members, and any other list as it is."""
    return [_with_price_shared(item, key) for item in items] if len(items) <= _MOST_SECTIONS else items


def _with_price_shared(section: Any, list_key: str) -> Any:
    """A set meal also has a price and a list, but it is named as a dish is."""
    if not isinstance(section, dict) or not any(isinstance(value, list) for value in section.values()):
        return section
    concepts = {read_header(key).concept for key, value in section.items() if not isinstance(value, list)}
    is_a_section = read_header(list_key).concept == "category" or ("category" in concepts and "title" not in concepts)
    lists = [key for key, value in section.items() if isinstance(value, list) and read_header(key).concept == "title"]
    if not (is_a_section and lists) or (price := _price_key(section)) is None:
        return section
    priced = {key: [{price: section[price]} | member for member in _members(section[key])] for key in lists}
    return {key: value for key, value in section.items() if key != price} | priced


def name_sections(sheets: list[Sheet]) -> None:
    """Where several lists have prices, the key of each, such as `bebidas`, is the section of its items."""
    priced = [(sheet.name.split("."), sheet.grid) for sheet in sheets if sheet.grid and _has_prices(sheet)]
    for steps, grid in priced:
        own = [step.replace("_", " ") for step in steps if not all(step in others for others, _ in priced)]
        if own and SECTION not in grid.columns:
            grid.columns[SECTION] = [" > ".join(own)] * len(grid.lines)
            grid.derived.add(SECTION)


def _has_prices(sheet: Sheet) -> bool:
    return sheet.grid is not None and any(read_header(name).concept == "price" for name in sheet.grid.columns)


def _price_key(group: Item) -> str | None:
    return next((key for key in group if read_header(key).concept == "price" and _is_amount(group[key])), None)


def _is_amount(value: Any) -> bool:
    return not isinstance(value, dict | list) and find_figure(to_cell(value)) is not None


def _is_named_price(name: str, value: Any, path: tuple[str, ...]) -> bool:
    """A bare number may be calories or stock, unless it stands right under a word such as `precios` or `carta`."""
    figure = find_figure(to_cell(value)) if _is_amount(value) else None
    if figure is None or figure.unit or read_header(name).concept:
        return False
    is_of_prices = any(keyword(step) in WORDS["menus"] for step in path[-2:]) and _may_list_goods(path[-1])
    return is_of_prices or (figure.currency is not None and not figure.has_remark and _may_list_goods(path[-1]))


def _may_list_goods(key: str) -> bool:
    """`ingredientes` and `alérgenos` list what one dish has."""
    concept = read_header(key).concept
    if concept is None:
        return keyword(key) in WORDS["servings"] or not names_an_attribute(key)
    return concept in ("title", "flavor", "variant", "price")


def _members(members: list[Any]) -> Iterator[Item]:
    if is_items(members):
        yield from (member for member in members if isinstance(member, dict))
    else:
        yield from ({_NAME: member} for member in members if isinstance(member, str))
