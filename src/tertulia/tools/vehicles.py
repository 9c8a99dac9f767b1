"""What the car tools share: columns by concept, and how a listing compares with others like it."""

import statistics
from dataclasses import dataclass

from tertulia.content.keys import phrase_key
from tertulia.core.records import Collection, Column, Money, Record
from tertulia.core.search import DATE, LEAD, PRICE, Bound, Search, Words
from tertulia.search.records import priced_in
from tertulia.spanish.periods import years
from tertulia.tools.evidence import Remark
from tertulia.tools.registry import ToolContext

FEWEST = 3
"""Fewer listings than this make no market."""
_PLACES = ("city", "district", "region", "location")
_AT_MARKET = 0.03


def vehicles(count: int) -> Remark:
    return Remark("vehicles_one" if count == 1 else "vehicles", {"count": count})


def column_of(collection: Collection, *concepts: str) -> Column | None:
    return next((it for name in concepts for it in collection.columns if it.concept == name and not it.private), None)


def having(column: Column, value: str) -> Words:
    return Words(text=value, cells=((column.name, value),), slot=column.name)


def places_of(collection: Collection) -> list[Column]:
    """Return the public columns that say where a record is."""
    return [it for it in collection.columns if it.concept in _PLACES and it.values and not it.private]


def where(places: list[Column], name: str | None) -> Words | None:
    """Return the condition of being in a place, if some record is."""
    return next((having(column, name) for column in places if name and name in column.values), None)


def prices(context: ToolContext, search: Search) -> tuple[list[float], str | None]:
    """Return the known prices of a search in ascending order, and their currency."""
    collection = context.library.collection(search.collection)
    priced = search.but(bounds=(*search.bounds, Bound(field=PRICE, low=0)))
    currency = next(iter(priced_in(priced, collection) or collection.currencies), None)
    return context.library.index.numbers(context.finder.selection(priced), "price"), currency or None


@dataclass(frozen=True, slots=True)
class Standing:
    """A listing's price among those of the other listings of its model and about its year."""

    search: Search
    others: list[float]
    median: Money
    gap: float
    """How far above the median it is, as a share of the median."""

    @property
    def side(self) -> str:
        return "at" if abs(self.gap) < _AT_MARKET else "above" if self.gap > 0 else "below"


def standing(context: ToolContext, record: Record) -> Standing | None:
    """Return None when the listing has no price, or too few others are like it."""
    if not record.price:
        return None
    same_model = _same_model(record, context.library.collection(record.collection))
    year = int(record.period[0][:4]) if record.period else None
    for reach in (1, 2) if year else (0,):
        first, last = years(year - reach, year + reach) if year else (None, None)
        search = same_model.but(bounds=(Bound(field=DATE, low=first, high=last),) if year else ())
        others, _ = prices(context, search.but(currency=record.price.currency))
        if record.price.amount in others:
            others.remove(record.price.amount)
        if len(others) >= FEWEST:
            median = statistics.median(others)
            return Standing(
                search, others, Money(round(median), record.price.currency), record.price.amount / median - 1
            )
    return None


def _same_model(record: Record, collection: Collection) -> Search:
    columns = [it for name in ("brand", "model") if (it := column_of(collection, name)) and it.name in record.fields]
    words = [having(column, str(record.fields[column.name])) for column in columns]
    if not column_of(collection, "model"):
        # With no column for it, the make and the model are how the title begins.
        opening = " ".join(record.title.split()[:2])
        words = [Words(text=opening, phrases=(phrase_key(opening),), slot=LEAD)]
    return Search(collection=collection.name, words=tuple(words))
