"""Tools that list and describe records. The conversation calls them once it has read a message as a search."""

from collections.abc import Sequence
from dataclasses import dataclass

from tertulia.core.records import Collection, Record
from tertulia.core.search import Search, Words
from tertulia.spanish.folding import fold
from tertulia.tools.registry import ToolContext, tool


@dataclass(frozen=True, slots=True)
class Page:
    """Some of a search's records, each with its tags and each its own source, and how many there are in all."""

    search: Search
    records: list[Record]
    total: int


def page(context: ToolContext, search: Search, limit: int, without: Sequence[str] = ()) -> Page:
    total = context.finder.count(search)
    return Page(search, context.finder.find(search, limit, without=without) if total else [], total)


@tool(signal="product_question")
def find_products_by_name(
    context: ToolContext, name: str | Search, limit: int = 5, without: Sequence[str] = (), tags: Sequence[str] = ()
) -> Page:
    """Find products by their words. With `tags`, only those that have any of them."""
    search = context.read(name) if isinstance(name, str) else name
    if tags:
        search = search.needing(tagged(context.library.collection(search.collection), tags))
    return page(context, search, limit, without)


@tool(signal="product_question")
def get_vehicle_inventory(context: ToolContext, search: Search, limit: int = 5, without: Sequence[str] = ()) -> Page:
    """Find the vehicles on offer."""
    return page(context, search, limit, without)


@tool(signal="product_question")
def get_product_info(context: ToolContext, ids: Sequence[str]) -> list[Record]:
    """Return records whole: price, availability, tags and every field that the role may see."""
    return context.library.index.records(ids)


@tool(signal="product_question")
def compare_vehicles(context: ToolContext, ids: Sequence[str]) -> list[Record]:
    """Return the vehicles of a comparison table, in order."""
    return context.library.index.records(ids)


def tagged(collection: Collection, tags: Sequence[str]) -> Words:
    """Return the condition of having any of the tags, whatever their case, accents or `#`."""
    wanted = {tag_key(tag) for tag in tags}
    columns = [it for it in collection.columns if it.meaning in ("tags", "category") and not it.private]
    cells = tuple((it.name, value) for it in columns for value in it.values if tag_key(value) in wanted)
    return Words(text=" / ".join(tags), cells=cells or (("", ""),), slot=cells[0][0] if cells else None)


def tag_key(tag: str) -> str:
    return fold(tag).lstrip("#")
