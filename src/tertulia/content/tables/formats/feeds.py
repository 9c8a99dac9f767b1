"""Finds the tables of a JSON or XML feed, and the prose beside them."""

from collections.abc import Iterator
from typing import Any

from tertulia.content.reading import Block
from tertulia.content.tables.columns.headers import is_private, read_header
from tertulia.content.tables.columns.vocabulary import CURRENCIES, WORDS
from tertulia.content.tables.formats.layout import lay_out
from tertulia.content.tables.formats.menus import name_sections, spelled_out, with_prices_shared
from tertulia.content.tables.formats.nested import flatten_items, is_items
from tertulia.content.tables.grid import Row, Sheet, clean, keyword, text_of, to_cell
from tertulia.content.tables.prose import strip_markup
from tertulia.spanish.folding import fold

_MIN_KEYED_ITEMS = 3


def read_feed(feed: Any, lines: list[int] | None = None) -> list[Sheet]:
    """Return a sheet for each list of items. `lines` are those of a feed that is itself one item a line."""
    if is_items(feed):
        return [Sheet(grid=flatten_items(with_prices_shared(feed, ""), "", lines))]
    if _is_rows(feed):
        return [lay_out(_as_rows(feed), place="item")]
    if not isinstance(feed, dict):
        return []
    if _is_one_item(feed):
        return [Sheet(grid=flatten_items([feed], ""))]
    about = Sheet()
    found = list(_walk(feed, (), about))
    name_sections(found)
    currency = _currency(feed)
    for sheet in found:
        if sheet.grid:
            sheet.grid.currency = currency
    return [*found, about]


def _is_rows(value: Any) -> bool:
    return isinstance(value, list) and len(value) > 1 and all(isinstance(row, list) for row in value)


def _as_rows(rows: list[list[Any]]) -> list[Row]:
    return [(at, [to_cell(value) for value in row]) for at, row in enumerate(rows, 1)]


def _is_one_item(feed: dict[str, Any]) -> bool:
    concepts = {read_header(key).concept for key, value in feed.items() if not isinstance(value, dict | list)}
    return "price" in concepts and bool(concepts & {"title", "model"})


def _is_keyed(value: dict[str, Any], path: tuple[str, ...]) -> bool:
    """Whether it is items by their ids: `{"A1": {...}, "A2": {...}}`."""
    members = list(value.values())
    if len(members) < _MIN_KEYED_ITEMS or not all(isinstance(member, dict) for member in members):
        return False
    if any(spelled_out(member, (*path, key)) for key, member in value.items()):
        return False
    return all(len(member.keys() & members[0].keys()) * 2 > len(member) for member in members)


def _walk(value: Any, path: tuple[str, ...], about: Sheet) -> Iterator[Sheet]:
    name = ".".join(path)
    if isinstance(value, dict) and _is_keyed(value, path):
        is_named = any(read_header(key).concept in ("title", "model") for member in value.values() for key in member)
        is_by_name = not is_named and not any(key[-1:].isdigit() and " " not in key for key in value)
        value = [{"nombre" if is_by_name else "id": key} | member for key, member in value.items()]
    elif isinstance(value, dict) and path:
        value = spelled_out(value, path) or value
    if is_items(value):
        key = path[-1] if path else ""
        yield Sheet(name, flatten_items(with_prices_shared(value, key), key))
    elif isinstance(value, dict):
        header = value.get("columns") or value.get("headers")
        for key, member in value.items():
            if _is_rows(member):
                yield lay_out(_as_rows([header, *member] if isinstance(header, list) else member), key, "item")
            elif member is not header:
                yield from _walk(member, (*path, clean(key)), about)
    elif not any(is_private(read_header(step)) for step in path):
        about.prose += _prose(path, value if isinstance(value, list) else [value])


def _prose(path: tuple[str, ...], values: list[Any]) -> Iterator[Block]:
    """Only words are prose: a feed's version, page number or token is not."""
    label = read_header(".".join(path[-2:]) if fold(path[-1]) in WORDS["generic_leaves"] else path[-1]).label
    for value in values:
        if isinstance(value, str) and " " in (text := strip_markup(text_of(to_cell(value)))):
            yield Block("paragraph", f"{label.capitalize()}: {text}")


def _currency(feed: dict[str, Any]) -> str | None:
    scopes = [feed, *(member for member in feed.values() if isinstance(member, dict))]
    named = (value for scope in scopes for key, value in scope.items() if read_header(key).concept == "currency")
    code = CURRENCIES.get(keyword(to_cell(next(named, ""))))
    return None if code == "$" else code
