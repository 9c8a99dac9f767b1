"""Turns about records that are already in view: "el segundo", "¿cuántos km tiene?", "compáralos"."""

from dataclasses import replace

from tertulia.dialogue.catalogue.results import Asking
from tertulia.dialogue.move import Move
from tertulia.query import DESCRIPTION, SIZE, Search
from tertulia.records import DOCUMENTS, Record
from tertulia.tools.evidence import Facts, Quotation, Remark, Shown
from tertulia.tools.quoting import opening
from tertulia.tools.records import held, matching_words

_MOST_COMPARED = 3


def pointed_at(asking: Asking) -> list[Record] | None:
    """Return the records that the message picks by their place, or None if a place is beyond the list."""
    ids = asking.state.listed
    if any(abs(place) > len(ids) for place in asking.edit.positions):
        return None
    return asking.turn.library.index.records(ids[place - (place > 0)] for place in asking.edit.positions)


def facts(asking: Asking, records: list[Record]) -> Move:
    """Say what the records hold for the fields and words that the message asks about."""
    edit, state = asking.edit, asking.state
    if not records:
        return asking.remark("gone", "declined")
    state = state.but(selected=records[0].id, compared=[]) if len(records) == 1 else state.but(selected=None)
    if records[0].collection == DOCUMENTS and (excerpt := opening(records[0], asking.turn.library)):
        return asking.move(Quotation([excerpt], dated=bool(edit.asked)), state.but(documents=[records[0].id]))
    asked = [*edit.asked, *(it.slot for it in edit.words if it.cells and it.slot), *(it.field for it in edit.bounds)]
    sought = [it for it in edit.words if not (it.cells and it.slot)]
    shown = [Shown(record, matching_words(record, sought)) for record in records]
    is_described = any(it.excerpt and held(it.excerpt.text, sought) for it in shown)
    if sought:
        asked += [
            it.name
            for it in asking.vocabulary.columns
            if it.meaning in ("tags", "category", "text") and any(_says(record, it.name, asking) for record in records)
        ][:2]
    asked += [DESCRIPTION] * is_described
    unknown = [
        *edit.missing,
        *edit.unapplied,
        *(it.text for it in sought if not any(held(_text(record), [it]) for record in records)),
    ]
    notes = [Remark("lacking", {"what": what}) for what in edit.lacking]
    if unknown and not asked and not notes:
        notes.append(Remark("not_in_record", {"words": ", ".join(unknown)}))
    if not (notes or asked or edit.positions or "pointer" in edit.acts or edit.words) and "checks" in edit.cues:
        notes.append(Remark("cannot_tell"))
    if notes and not asked:
        return asking.move(notes[0], state, "declined", doubtful=True)
    return asking.move(Facts(asking.collection, shown, list(dict.fromkeys(asked)), notes), state)


def _says(record: Record, column: str, asking: Asking) -> bool:
    value = str(record.fields.get(column, ""))
    return (
        value not in (record.summary, record.title)
        and len(value) < 300
        and bool(held(value, [it for it in asking.edit.words if not it.slot]))
    )


def _text(record: Record) -> str:
    return " ".join([record.title, record.summary, record.context or "", *map(str, record.fields.values())])


def compare(asking: Asking, pointed: list[Record]) -> Move:
    """Compare the records pointed at, those that the message names, or else the first of the list."""
    edit, records = asking.edit, list(pointed)
    if len(records) == 1 and asking.state.selected and not edit.words:
        records = [*asking.in_view, *records]
    for search in _named(asking):
        records += asking.finder.find(search, 1, asking.state.listed) or asking.finder.find(search, 1)
    records = list({record.id: record for record in records}.values())
    if len(records) < 2 and not edit.words and not pointed:
        records = asking.listed[:_MOST_COMPARED]
    if len(records) < 2:
        return asking.remark("which_to_compare")
    ids = [record.id for record in records]
    state = asking.state.but(
        selected=None, listed=asking.state.listed if set(ids) <= set(asking.state.listed) else ids, compared=ids
    )
    return asking.move(
        Facts(asking.collection, [Shown(record) for record in records], edit.asked, as_table=True), state
    )


def _named(asking: Asking) -> list[Search]:
    """Split "el golf gti con el focus" into a search for each. A word that finds nothing with the last starts another."""
    searches: list[Search] = []
    for words in asking.edit.words:
        joined = searches[-1].but(words=(*searches[-1].words, words)) if searches else None
        if joined and asking.finder.count(joined):
            searches[-1] = joined
        else:
            searches.append(Search(collection=asking.collection.name, words=(words,)))
    return searches


def other_variant(asking: Asking) -> Move | None:
    """Answer "¿y el de 15 kg?" with that variant of the product under discussion."""
    edit, (record, *others) = asking.edit, asking.in_view or [None]
    if (
        not record
        or not record.group
        or any(it.group != record.group for it in others if it)
        or edit.bounds
        or edit.order
    ):
        return None
    if not edit.words or not all(it.slot == SIZE or (it.cells and it.slot) for it in edit.words):
        return None
    selection = asking.finder.selection(Search(collection=record.collection, words=tuple(edit.words)))
    found = asking.turn.library.index.select(replace(selection, variants_of=record.id, each_variant=True), 5)
    if not found:
        return None
    state = asking.state.but(
        selected=found[0].id if len(found) == 1 else None,
        listed=asking.state.listed if len(found) == 1 else [it.id for it in found],
    )
    return asking.move(Facts(asking.collection, [Shown(it) for it in found], edit.asked), state)
