"""A search, as a reply reports it."""

from typing import Any

from tertulia.answer.values import condition, iso_day
from tertulia.answer.wording import Style
from tertulia.core.records import Collection
from tertulia.core.reply import SearchSummary
from tertulia.core.search import DATE, PRICE, STOCK, Bound, Search, Words


def summarise(search: Search, collection: Collection, total: int, overlap: float | None = None) -> SearchSummary:
    filters = [_words(it, collection) if isinstance(it, Words) else _bound(it, collection) for it in search.filters]
    chips = [condition(it, collection, Style()).replace("\\", "") for it in search.filters]
    order = None
    if search.order:
        direction = "desc" if search.order.descending else "asc"
        order = {"field": _name(search.order.field, collection), "direction": direction}
    return SearchSummary(topic=search.topic, filters=filters, labels=chips, order=order, total=total, overlap=overlap)


def _name(field: str, collection: Collection) -> str:
    """Return the file's own name for a field, where one column holds it."""
    meanings = {PRICE: ("money",), DATE: ("date", "year")}.get(field, ())
    names = (
        it.name for it in collection.columns if it.meaning in meanings and not it.private and it.concept != "updated"
    )
    return next(names, "availability" if field == STOCK else field.removeprefix("@"))


def _words(words: Words, collection: Collection) -> dict[str, Any]:
    if words.cells and words.slot:
        values = list(dict.fromkeys(value for _, value in words.cells))
        return {"field": words.slot, "op": "not_in" if words.negated else "in", "value": values}
    field = _name(words.slot, collection) if words.slot and words.slot[0] == "@" else "text"
    return {"field": field, "op": "not_contains" if words.negated else "contains", "value": words.text}


def _bound(bound: Bound, collection: Collection) -> dict[str, Any]:
    field = _name(bound.field, collection)
    if bound.field == STOCK:
        return {"field": field, "op": "eq" if bound.negated else "ne", "value": "out"}
    low, high = (None if end is None else _end(end, bound) for end in (bound.low, bound.high))
    if low is None and high is None:
        return {"field": field, "op": "eq", "value": None}
    if low is not None and high is not None:
        return {"field": field, "op": "not_between" if bound.negated else "between", "value": [low, high]}
    op = "gt" if (high is None) != bound.negated else "lt"
    return {
        "field": field,
        "op": op if bound.strict != bound.negated else f"{op}e",
        "value": low if high is None else high,
    }


def _end(end: float, bound: Bound) -> str | float:
    if bound.field != DATE:
        return int(end) if end == int(end) else end
    day = iso_day(end, bound)
    return int(day) if day.isdigit() else day
