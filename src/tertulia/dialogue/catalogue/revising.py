"""Apply an edit to a search. Whether new words add to it or start afresh is settled by cues, and by asking the data."""

from collections.abc import Iterator, Sequence

from tertulia.content.keys import cell_values, text_keys
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.query import DATE, LEAD, PRICE, SIZE, Bound, Search, Words
from tertulia.records import Column, Record
from tertulia.search.records import Finder, value_of

_NAMING = ("brand", "model", "version", "author", "publisher", "dealer", "fonds", "series", "grape")
"""Concepts whose values name what is sought, so that a new one may leave the old names behind."""


def revise(old: Search | None, edit: Edit, collection: str, shown: Sequence[Record], finder: Finder) -> Search:
    """Return the first reading of the edit that finds something, or else the likeliest one.

    `shown` is what the visitor has in view, which "más barato" and "otra marca" are relative to.
    """
    new = _with(Search(collection=collection), edit, shown)
    if old is None or edit.acts & {"reset", "title"}:
        return new
    readings = list(_readings(old, edit, shown, new, finder))
    return next((search for search in readings if finder.count(search)), readings[0])


def _readings(old: Search, edit: Edit, shown: Sequence[Record], new: Search, finder: Finder) -> Iterator[Search]:
    """Yield the searches that the edit may mean, the likeliest first."""
    old = _loosened(old, edit)
    collection = finder.library.collection(old.collection)
    preset, columns = collection.preset, collection.columns
    named = [
        it
        for it in edit.words
        if not it.negated and not any(it.overlaps(held) and not held.negated for held in old.words)
    ]
    topics = [it for it in named if it.is_topic]
    refined = _with(old, edit, shown)
    stays = "of_those" in edit.acts or ("refine" in edit.cues and "afresh" not in edit.cues)
    restates = any(it.is_topic and it not in named for it in edit.words)
    if "of_all" in edit.acts:
        yield (
            new
            if edit.words
            else _with(
                old.but(bounds=(), words=tuple(it for it in old.words if it.is_topic and preset != "cars")), edit, shown
            )
        )
        return
    stands_alone = "afresh" in edit.cues or "count" in edit.acts or (edit.picks_one and not stays)
    if not named:
        yield refined
        yield from [new] if restates and (stands_alone or edit.asks) and not stays else []
        return
    old_topics = [it for it in old.words if it.is_topic and not any(it.overlaps(other) for other in edit.words)]
    swapped = _with(old.without(*old_topics).but(order=None if preset == "shop" else old.order), edit, shown)
    if not topics:
        # Only values of columns: they narrow what there is, unless a new brand leaves the old model behind.
        if (
            stands_alone
            and not stays
            and (preset == "cars" or "count" in edit.acts or edit.names_records)
            and "instead" not in edit.cues
        ):
            yield new
        yield refined
        renames = any(column.concept in _NAMING and column.name == it.slot for it in named for column in columns)
        if not stays and (stands_alone or (renames and preset != "shop") or (renames and "instead" in edit.cues)):
            yield from (_with(_without_names(old, columns), edit, shown), swapped, new)
        return
    new_kind = any(it.leads for it in topics) and not restates
    if stays and not (new_kind and "instead" in edit.cues and any(it.leads for it in old_topics) and preset == "cars"):
        yield refined
        yield from _displacing(old, edit, shown)
        if new_kind:
            yield new
        return
    if stands_alone and not restates:
        yield new
    elif new_kind and old_topics and preset == "shop":
        yield from ([refined] if topics[0] is not edit.words[0] or not any(it.leads for it in old_topics) else [])
        yield from ([swapped] if "instead" in edit.cues and not old.bounds else [])
        yield new
    elif (new_kind or "instead" in edit.cues) and old_topics and not restates and preset != "shop":
        yield from (swapped, new)
    else:
        if restates and len(edit.words) > 1:
            yield swapped
        yield refined
        yield from _displacing(old, edit, shown)
        yield from (swapped, new) if preset != "shop" or new_kind else ()


def _without_names(search: Search, columns: Sequence[Column]) -> Search:
    """Return the search with no brand, model or author. The kind of thing stays."""
    names = {column.name for column in columns if column.concept in _NAMING}
    return search.without(
        *(
            it
            for it in search.words
            if not it.negated and not it.leads and (it.is_topic or it.slot in names or (it.slot or " ")[0] == "#")
        )
    )


def _displacing(old: Search, edit: Edit, shown: Sequence[Record]) -> Iterator[Search]:
    """Yield the search with one earlier word given up for the new one: "de techo", then "de pie"."""
    if not any(it.is_topic for it in edit.words) or "instead" not in edit.cues:
        return
    head = next((it for it in old.words if it.is_topic), None)
    for held in reversed(old.words):
        if held.is_topic and held is not head:
            yield _with(old.without(held), edit, shown)


def _loosened(search: Search, edit: Edit) -> Search:
    """Return the search without what the edit drops."""
    fields = [it for it in [*edit.dropped, *edit.others] if isinstance(it, str)]
    named = [it for it in edit.dropped if isinstance(it, Words)]
    words = [
        it
        for it in search.words
        if it.slot in fields or (LEAD in fields and it.is_topic) or any(map(it.overlaps, named))
    ]
    words = [it for it in words if not (it.negated and it.slot in edit.others)]
    return search.without(*words, *(it for it in search.bounds if it.field in fields))


def _with(search: Search, edit: Edit, shown: Sequence[Record]) -> Search:
    """Return the search with the edit's conditions, each replacing any earlier one for the same thing."""
    added = [*edit.words, *(it for field in edit.others for it in _like(field, shown, True) if isinstance(it, Words))]
    sames = [it for field in edit.sames for it in _like(field, shown[:1], False)]
    added += [it for it in sames if isinstance(it, Words)]
    kept = [held for held in search.words if not any(_replaces(it, held) for it in added)]
    bounds = list(search.bounds)
    for bound in [*edit.bounds, *(it for it in sames if isinstance(it, Bound)), *_beyond(edit, shown)]:
        bounds = _bounded(
            bounds,
            bound,
            together=len([it for it in edit.bounds if it.field == bound.field]) > 1 or "refine" in edit.cues,
        )
    if edit.sames:
        kept, bounds = [], [it for it in bounds if it not in search.bounds]
    order = edit.order or (edit.beyond if edit.beyond and not _beyond(edit, shown) else search.order)
    return search.but(words=(*kept, *added), bounds=tuple(bounds), order=order)


def _replaces(new: Words, held: Words) -> bool:
    if new.negated and not held.negated and held.cells and not set(held.cells) <= set(new.cells) and not held.is_topic:
        return False
    return new.overlaps(held) or (
        new.slot is not None and new.slot == held.slot and not new.negated and not held.negated
    )


def _bounded(bounds: list[Bound], new: Bound, together: bool) -> list[Bound]:
    """A ceiling keeps an earlier floor that lies under it, and the other way round. Anything else is replaced."""
    old = next((it for it in bounds if it.field == new.field and not it.negated), None)
    if (
        old
        and not new.negated
        and (new.low is None) != (new.high is None)
        and (together or old.low is None or old.high is None)
    ):
        low, high = (new.low, old.high) if new.high is None else (old.low, new.high)
        if low is not None and high is not None and low < high:
            new = new.model_copy(update={"low": low, "high": high})
    return [*(it for it in bounds if it.field != new.field or it.negated != new.negated), new]


def _beyond(edit: Edit, shown: Sequence[Record]) -> list[Bound]:
    """Return the bound that goes past everything shown."""
    if not edit.beyond or any(it.field == edit.beyond.field for it in edit.bounds):
        return []
    field, upwards = edit.beyond.field, edit.beyond.descending
    values = [value for record in shown if (value := value_of(record, field, upwards)) is not None]
    if not values:
        return []
    return [
        Bound(field=field, low=max(values), strict=True)
        if upwards
        else Bound(field=field, high=min(values), strict=True)
    ]


def _like(field: str, shown: Sequence[Record], negated: bool) -> Iterator[Words | Bound]:
    """Yield conditions for the values that the records shown have in a field."""
    if field in (PRICE, DATE, SIZE):
        for record in shown[:1]:
            low, high = value_of(record, field, False), value_of(record, field, True)
            yield from [Bound(field=field, low=low, high=high)] if low is not None else []
        return
    if field == LEAD:
        for lead in dict.fromkeys(record.title.split()[0] for record in shown if record.title):
            yield Words(text=lead, phrases=text_keys(lead)[:1], leads=True, negated=negated)
        return
    cells = [record.fields[field] for record in shown if field in record.fields]
    for cell in cells[:1] if cells and isinstance(cells[0], int | float) else []:
        yield Bound(field=field, low=cell, high=cell)
        return
    for value in dict.fromkeys(value for cell in cells for value in cell_values(cell)[: None if negated else 1]):
        phrase = " ".join(text_keys(value)).partition(" _ ")[0]
        yield Words(text=value, cells=((field, value),), phrases=(phrase,) * (not negated), slot=field, negated=negated)
