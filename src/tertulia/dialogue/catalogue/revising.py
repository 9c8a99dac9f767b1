"""Apply an edit to a search. Whether new words add to it or start afresh is settled by cues, and by asking the data."""

from collections.abc import Iterator, Sequence

from tertulia.content.keys import cell_values, text_keys
from tertulia.core.datafiles import load_data
from tertulia.core.records import Collection, Record
from tertulia.core.search import DATE, LEAD, PRICE, SIZE, Bound, Search, Words
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.dialogue.catalogue.matching import merge
from tertulia.search.qualities import is_adjective_like, is_colour
from tertulia.search.records import Finder, value_of

_TABLE = load_data("dialogue", "revisions")
_NAMING = ("brand", "model", "version", "author", "publisher", "dealer", "fonds", "series", "grape")
"""Concepts whose values name what is sought, so that a new one may leave the old names behind."""


def revise(old: Search | None, edit: Edit, collection: str, shown: Sequence[Record], finder: Finder) -> Search:
    """Return the first reading of the edit that finds something, or else the likeliest one.

    `shown` is what the visitor has in view, which "más barato" and "otra marca" are relative to.
    """
    blank = Search(collection=collection)
    bases = [blank]
    if old is not None and not edit.acts & {"reset", "title"}:
        bases = list(_Bases(_loosened(old, edit), edit, finder.library.collection(collection)))
    readings = [_with(base, edit, shown) for base in dict.fromkeys(bases)]
    if edit.incidental:
        readings += [reading.without(*edit.incidental) for reading in readings]
    # A new topic that finds nothing even by itself is not to be blamed on the old one.
    is_whole = blank in bases and any(it.is_topic for it in edit.words) and not edit.cues & {"refine", "picks"}
    return next(filter(finder.count, readings), _with(blank, edit, shown) if is_whole else readings[0])


class _Bases:
    """What may be kept of the search in force, the likeliest first, as `data/revisions.yaml` has it."""

    def __init__(self, old: Search, edit: Edit, collection: Collection) -> None:
        self._old = old
        self._edit = edit
        self._rules = _TABLE[collection.preset]
        self._naming = {column.name for column in collection.columns if column.concept in _NAMING}
        self._models = {column.name for column in collection.columns if column.concept == "model"}
        self._held = [it for it in old.words if not it.negated and not any(map(it.overlaps, edit.words))]
        known = [it for it in old.words if not it.negated]
        self._new = [it for it in edit.words if not it.negated and not any(map(it.overlaps, known))]

    def __iter__(self) -> Iterator[Search]:
        old, blank = self._old, Search(collection=self._old.collection)
        names = [it for it in self._held if it.slot in self._naming or (it.slot or " ")[0] == "#"]
        topics = [it for it in self._held if it.is_topic]
        head = next((it for it in old.words if it.is_topic), None)
        bases = {
            "refined": [old],
            "displaced": [old.without(it) for it in reversed(topics) if it is not head],
            "renamed": [old.without(*names, *(it for it in topics if not it.leads))],
            "swapped": [old.without(*names, *topics)],
            "fresh": [blank],
            "modelled": [blank.but(words=tuple(it for it in self._held if it.slot in self._models))],
            "fitted": [
                blank.but(
                    words=tuple(
                        it.model_copy(update={"leads": False})
                        for it in self._held
                        if it.phrases and it.slot != SIZE and not it.cells
                    )
                )
            ],
            "unfiltered": [blank.but(words=tuple(topics))],
        }
        return (base for reading in self._readings() for base in bases[reading])

    def _readings(self) -> list[str]:
        edit, manner = self._edit, self._manner()
        restates = any(not it.negated and it not in self._new for it in edit.words)
        if "of_all" in edit.acts:
            return ["fresh" if edit.words or edit.names_records else "unfiltered"]
        if "for_that" in edit.acts:
            return ["fitted", "refined"]
        if self._naming & {*edit.others} and self._rules is _TABLE["cars"]:
            return ["swapped"]
        if not self._new:
            return ["refined", *["fresh"] * (restates and (manner == "stands" or edit.asks))]
        if restates and manner != "narrows":
            return ["swapped", "fresh"] if manner == "stands" else ["refined", "swapped", "fresh"]
        readings: list[str] = self._rules.get(self._kind(), self._rules["word"])[manner].split()
        if not self._held and manner != "stands":
            readings = ["refined", *readings]
        # A message with several new words, or a question about them, is likely whole in itself.
        return [*readings, *["fresh"] * (manner != "narrows" and (len(self._new) > 1 or edit.asks))]

    def _kind(self) -> str:
        if any(it.leads for it in self._new):
            return "kind"
        if any(it.is_topic for it in self._new):
            return "word"
        return "name" if any(it.slot in self._naming for it in self._new) else "value"

    def _manner(self) -> str:
        edit, cues = self._edit, self._edit.cues
        is_adjective = (
            all(is_adjective_like(phrase) for it in self._new for phrase in it.phrases[:1]) and self._kind() == "word"
        )
        if edit.acts & {"of_those", "alike"} or "adds" in cues:
            return "narrows"
        if "afresh" in cues or ("count" in edit.acts and "instead" not in cues and "refine" not in cues):
            return "stands"
        if "picks" in cues:
            return "picks"
        if "refine" in cues or (
            self._rules is _TABLE["shop"] and "corrects" not in cues and ("qualifies" in cues or is_adjective)
        ):
            return "narrows"
        return "stands" if edit.picks_one else "instead" if "instead" in cues else "plain"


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
    rest = [left for it in words if it.slot not in fields and (left := _other_values(it, named))]
    search = search.without(*words, *(it for it in search.bounds if it.field in fields))
    return search.but(words=(*search.words, *rest))


def _other_values(held: Words, dropped: list[Words]) -> Words | None:
    """Return what is left of "Barcelona o Valencia" without one of them."""
    names = [it for it in held.text.split(" / ") if it not in {other.text for other in dropped}]
    cells = tuple(it for it in held.cells if not any(it in other.cells for other in dropped))
    phrases = tuple(it for it in held.phrases if not any(it in other.phrases for other in dropped))
    if not (cells or phrases) or not 0 < len(names) < len(held.text.split(" / ")):
        return None
    return held.model_copy(update={"text": " / ".join(names), "cells": cells, "phrases": phrases, "spelt": ()})


def _with(search: Search, edit: Edit, shown: Sequence[Record]) -> Search:
    """Return the search with the edit's conditions, each replacing any earlier one for the same thing."""
    added = [*edit.words, *(it for field in edit.others for it in _like(field, shown, True) if isinstance(it, Words))]
    sames = [it for field in edit.sames for it in _like(field, shown[:1], False)]
    added += [it for it in sames if isinstance(it, Words)]
    if "adds" in edit.cues:
        added = [merge([*(held for held in search.words if _is_alternative(it, held)), it]) for it in added]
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
    return search.but(
        words=(*kept, *added), bounds=tuple(bounds), order=order, currency=edit.currency or search.currency
    )


def _is_alternative(new: Words, held: Words) -> bool:
    is_alike = new.slot == held.slot if new.slot else (new.leads and held.leads) or _are_colours(new, held)
    return is_alike and not new.negated and not held.negated


def _replaces(new: Words, held: Words) -> bool:
    if new.negated and not held.negated and held.cells and not set(held.cells) <= set(new.cells) and not held.is_topic:
        return False
    is_alike = new.slot == held.slot if new.slot else _are_colours(new, held)
    return new.overlaps(held) or (is_alike and not new.negated and not held.negated)


def _are_colours(*conditions: Words) -> bool:
    """Whether each is a colour that no column holds, and no kind of thing as "naranjas" is at a grocer's."""
    return all(not it.leads and any(map(is_colour, it.phrases)) for it in conditions)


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
    if cells and isinstance(cells[0], int | float):
        yield Bound(field=field, low=cells[0], high=cells[0])
        return
    for value in dict.fromkeys(value for cell in cells for value in cell_values(cell)[: None if negated else 1]):
        phrase = " ".join(text_keys(value)).partition(" _ ")[0]
        yield Words(text=value, cells=((field, value),), phrases=(phrase,) * (not negated), slot=field, negated=negated)
