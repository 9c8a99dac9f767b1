"""Rows of the tables that add to a catalogue: dealerships, reviews, promotions and orders."""

from tertulia.content.keys import phrase_key
from tertulia.core.records import Holding, Record, Value
from tertulia.search.library import Library
from tertulia.spanish.words import words
from tertulia.store.rows import Match, Selection

_MOST_ROWS = 2_000


def rows(library: Library, holds: Holding, naming: str | None = None) -> list[Record]:
    """Return a linked table's rows. With `naming`, those that have exactly that name as their title or in a cell."""
    if not (table := library.linked.get(holds)):
        return []
    if naming is None:
        return library.index.select(Selection(table.name), _MOST_ROWS)
    match = Match((phrase_key(naming),), ("title", "label", "text"))
    found = library.index.select(Selection(table.name, (match,)), _MOST_ROWS)
    return [it for it in found if any(words(str(cell)) == words(naming) for cell in [it.title, *it.fields.values()])]


def cell(library: Library, record: Record, *concepts: str) -> Value | None:
    """Return a record's value for the first of the concepts that it has."""
    columns = library.collection(record.collection).columns
    names = (column.name for concept in concepts for column in columns if column.concept == concept)
    return next((record.fields[name] for name in names if name in record.fields), None)


def purchases(library: Library, user: str) -> list[str]:
    """Return the name of the product in each order of this very user."""
    table = library.linked.get("orders")
    customer = (
        next((it.name for it in table.columns if it.concept == "contact" and not it.private), None) if table else None
    )
    return [it.title for it in rows(library, "orders", user) if str(it.fields.get(customer or "")) == user]
