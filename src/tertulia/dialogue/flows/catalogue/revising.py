"""Edit a search with what a message wants: drop, replace and add conditions."""

from collections.abc import Iterator, Sequence

from tertulia.content.keys import cell_values, phrase_key, text_keys
from tertulia.core.records import Collection, Record
from tertulia.core.search import DATE, LEAD, PRICE, SIZE, Bound, Search, Words, either
from tertulia.dialogue.commands import Wanted
from tertulia.search.qualities import is_colour
from tertulia.search.records import value_of
from tertulia.tools.vehicles import column_of, having

_NAMING = ("brand", "model", "version", "author", "publisher", "dealer", "fonds", "series", "grape")
"""Concepts whose values name what is sought, so that a new one may leave the old names behind."""


def is_a_name(words: Words, collection: Collection) -> bool:
    """Whether a condition gives a brand, a model, an author or a numbered thing."""
    concepts = {column.name: column.concept for column in collection.columns}
    return concepts.get(words.slot or "") in _NAMING or (words.slot or "").startswith("#")


def afresh(old: Search | None, collection: Collection) -> Search:
    """Return what a new subject keeps: only what the visitor cannot eat."""
    diets = [it for it in old.words if it.diet == "visitor"] if old and old.collection == collection.name else []
    return Search(collection=collection.name, words=tuple(diets))


def bases(old: Search, wanted: Wanted, collection: Collection) -> Iterator[Search]:
    """Yield what a follow-up may keep of the search in force, from all of it to the least."""
    old = _loosened(old, wanted)
    held = [it for it in old.words if not it.negated and not it.diet and not any(map(it.overlaps, wanted.words))]
    new = [it for it in wanted.words if not any(map(it.overlaps, old.words))]
    names = [it for it in held if is_a_name(it, collection)]
    topics = [it for it in held if it.is_topic]
    has_new_kind = any(it.leads for it in new)
    has_new_subject = any(it.is_topic or is_a_name(it, collection) for it in new)
    leaves_the_make = collection.preset == "cars" and (LEAD in wanted.others or _names_a_column(wanted, collection))
    if leaves_the_make:
        yield old.without(*names, *topics)
        return
    yield old
    if any(map(_has_a_figure, new)):
        # After "cable de 2,5", "¿y de 4?" is for another cable.
        yield from (old.without(it) for it in reversed(held) if _has_a_figure(it))
    if not has_new_subject:
        return
    head = next((it for it in old.words if it.is_topic), None)
    yield from (old.without(it) for it in reversed(topics) if it is not head and not it.leads)
    if head and head.leads:
        yield old.without(*names, *(it for it in topics if not it.leads))
    if head and not head.leads and collection.preset == "shop":
        yield old.without(*topics)
    if collection.preset != "shop" or not head:
        yield old.without(*names, *topics)
    elif has_new_kind:
        # "¿Y el parabrisas?" is for the same car.
        models = {column.name for column in collection.columns if column.concept == "model"}
        yield afresh(old, collection).needing(*(it for it in held if it.slot in models))


def _has_a_figure(words: Words) -> bool:
    return any(map(str.isdigit, words.text))


def _names_a_column(wanted: Wanted, collection: Collection) -> bool:
    return any(column.name in wanted.others and column.concept in _NAMING for column in collection.columns)


def _loosened(search: Search, wanted: Wanted) -> Search:
    """Return the search without what the message drops."""
    fields = [it for it in [*wanted.dropped, *wanted.others] if isinstance(it, str)]
    named = [it for it in wanted.dropped if isinstance(it, Words)]

    def is_dropped(words: Words) -> bool:
        if words.negated and words.slot in wanted.others:
            return False
        return words.slot in fields or (LEAD in fields and words.is_topic) or any(map(words.overlaps, named))

    dropped = list(filter(is_dropped, search.words))
    rest = [left for it in dropped if it.slot not in fields and (left := _other_values(it, named))]
    return search.without(*dropped, *(it for it in search.bounds if it.field in fields)).needing(*rest)


def _other_values(held: Words, dropped: Sequence[Words]) -> Words | None:
    """Return what is left of "Barcelona o Valencia" without one of them."""
    every = held.text.split(" / ")
    names = [it for it in every if it not in {other.text for other in dropped}]
    cells = tuple(it for it in held.cells if not any(it in other.cells for other in dropped))
    phrases = tuple(it for it in held.phrases if not any(it in other.phrases for other in dropped))
    if not (cells or phrases) or not 0 < len(names) < len(every):
        return None
    return held.model_copy(update={"text": " / ".join(names), "cells": cells, "phrases": phrases, "spelt": ()})


def revised(search: Search, wanted: Wanted, words: Sequence[Words], shown: Sequence[Record]) -> Search:
    """Return the search with `words` and the message's conditions, each replacing any earlier one of its kind.

    `shown` is what "más barato", "otra marca" and "el mismo autor" are relative to.
    """
    others = [it for field in wanted.others for it in _like(field, shown, negated=True) if isinstance(it, Words)]
    sames = [it for field in wanted.sames for it in _like(field, shown[:1], negated=False)]
    if sames:
        search = Search(collection=search.collection)
    if wanted.is_alternative:
        words = [either([*(held for held in search.words if _are_rivals(it, held, kinds=True)), it]) for it in words]
    added = [*words, *wanted.conditions, *others, *(it for it in sames if isinstance(it, Words))]
    kept = [held for held in search.words if not any(_replaces(it, held) for it in added)]
    ruled_out = [it for it in wanted.conditions if it.negated]
    kept = [_other_values(it, ruled_out) or it for it in kept]
    beyond = _beyond(wanted, shown)
    bounds = list(search.bounds)
    for bound in [*wanted.bounds, *(it for it in sames if isinstance(it, Bound)), *beyond]:
        bounds = _bounded(bounds, bound)
    # With nothing to go past, "algo más barato" starts from the cheapest.
    order = wanted.order or (None if beyond else wanted.beyond) or search.order
    currency = wanted.currency or search.currency
    return search.but(words=(*kept, *added), bounds=tuple(bounds), order=order, currency=currency)


def _are_rivals(new: Words, held: Words, *, kinds: bool = False) -> bool:
    """Whether two conditions give values for one thing. "Naranjas" at a grocer's is a kind, and no colour."""
    if new.negated or held.negated:
        return False
    if new.slot:
        return new.slot == held.slot
    if new.text.isdecimal() and held.text.isdecimal():
        return True
    are_colours = all(not it.leads and any(map(is_colour, it.phrases)) for it in (new, held))
    return are_colours or (kinds and new.is_topic and held.is_topic and new.leads == held.leads)


def _replaces(new: Words, held: Words) -> bool:
    if held.diet or new.diet:
        return new.text == held.text
    rules_out_one_of_several = new.negated and not held.negated and " / " in held.text
    return not rules_out_one_of_several and (new.overlaps(held) or _are_rivals(new, held))


def _bounded(bounds: list[Bound], new: Bound) -> list[Bound]:
    """A ceiling keeps an earlier floor that lies under it, and the other way round. Anything else is replaced."""
    old = next((it for it in bounds if it.field == new.field and not it.negated), None)
    if old and not new.negated and _is_one_sided(new) and _is_one_sided(old):
        low, high = (new.low, old.high) if new.high is None else (old.low, new.high)
        if low is not None and high is not None and low < high:
            new = new.model_copy(update={"low": low, "high": high})
    return [*(it for it in bounds if it.field != new.field or it.negated != new.negated), new]


def _is_one_sided(bound: Bound) -> bool:
    return (bound.low is None) != (bound.high is None)


def _beyond(wanted: Wanted, shown: Sequence[Record]) -> list[Bound]:
    """Return the bound that goes past everything shown."""
    if not wanted.beyond or any(it.field == wanted.beyond.field for it in wanted.bounds):
        return []
    field, upwards = wanted.beyond.field, wanted.beyond.descending
    values = [value for record in shown if (value := value_of(record, field, upwards)) is not None]
    if not values:
        return []
    low, high = (max(values), None) if upwards else (None, min(values))
    return [Bound(field=field, low=low, high=high, strict=True)]


def kind_of(record: Record, *, negated: bool = False) -> Words:
    """Return the condition of being the kind of thing that a record is, by how its title opens."""
    return Words(text=record.title.partition(" ")[0], phrases=text_keys(record.title)[:1], leads=True, negated=negated)


def category_of(record: Record, collection: Collection) -> Words:
    """Return the condition of being in a record's narrowest category or, if it has none, of its kind."""
    column = column_of(collection, "subcategory", "category", "body", *["doc_type"] * (collection.preset != "shop"))
    value = record.fields.get(column.name) if column else None
    return having(column, str(value[-1] if isinstance(value, list) else value)) if column and value else kind_of(record)


def _like(field: str, shown: Sequence[Record], negated: bool) -> Iterator[Words | Bound]:
    """Yield conditions for the values that the records shown have in a field."""
    if field in (PRICE, DATE, SIZE):
        for record in shown[:1]:
            low, high = value_of(record, field, False), value_of(record, field, True)
            yield from [Bound(field=field, low=low, high=high)] if low is not None else []
        return
    if field == LEAD:
        yield from dict.fromkeys(kind_of(record, negated=negated) for record in shown)
        return
    cells = [record.fields[field] for record in shown if field in record.fields]
    if cells and isinstance(cells[0], int | float):
        yield Bound(field=field, low=cells[0], high=cells[0])
        return
    for value in dict.fromkeys(value for cell in cells for value in cell_values(cell)[: None if negated else 1]):
        phrase = phrase_key(value)
        yield Words(text=value, cells=((field, value),), phrases=(phrase,) * (not negated), slot=field, negated=negated)
