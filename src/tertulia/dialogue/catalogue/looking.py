"""Turns about records that are already in view: "el segundo", "¿cuántos km tiene?", "compáralos"."""

import re
from dataclasses import replace

from tertulia.core.records import DOCUMENTS, Record
from tertulia.core.search import DESCRIPTION, SIZE, Search, Words
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.dialogue.catalogue.fields import CONCEPTS
from tertulia.dialogue.catalogue.matching import merge
from tertulia.dialogue.catalogue.reading import read_edit
from tertulia.dialogue.catalogue.results import Asking
from tertulia.dialogue.context import tool_context
from tertulia.dialogue.message import read_message
from tertulia.dialogue.move import Move
from tertulia.spanish.folding import fold
from tertulia.spanish.measures import measures
from tertulia.spanish.verbs import is_verb
from tertulia.store.rows import Selection
from tertulia.tools.evidence import Facts, Quotation, Remark, Shown
from tertulia.tools.products import compare_vehicles, get_product_info
from tertulia.tools.quoting import opening
from tertulia.tools.records import described, held, matching_words

_DEFINITE = re.compile(r"\b(?:el|la|del|al|ese|esa) (?!mas|menos|que)")
_WHICH_ARE_THERE = re.compile(
    r"\b(?:que|cuales) (?:otr[oa]s )?\w+s\b(?: \w+){0,4} "
    r"(?:hay|tienen|tenes|tienes|teneis|manejan|venden|trabajan|estan(?! (?:el|la|los|las|es[oa]s))"
    r"|(?:tiene|contiene|guarda|conserva) (?:el|la|este|esta|su) (?:archivo|catalogo|coleccion|tienda))\b"
)
_BETWEEN_SIDES = re.compile(r",| (?:y|o|vs|versus|contra|frente al?) | con (?=(?:el|la|los|las|un|una) )")
_MOST_COMPARED, _MOST_VARIANTS = 3, 60


def pointed_at(asking: Asking) -> list[Record] | None:
    """Return the records that the message picks by their place, or None if a place is beyond the list."""
    ids = asking.state.listed
    if any(abs(place) > len(ids) for place in asking.edit.positions):
        return None
    return asking.turn.library.index.records(ids[place - (place > 0)] for place in asking.edit.positions)


def about_what_is_in_view(asking: Asking) -> Move | None:
    """Answer "¿cuánto sale?" and "¿es automático?". "¿Tiene alimento para gato?" is a new search, in the same words."""
    edit, state = asking.edit, asking.state
    checks, points = "checks" in edit.cues, "pointer" in edit.acts
    seeks = any(it.leads for it in edit.words) or (
        "afresh" in edit.cues and bool(edit.words or edit.missing) and not checks
    )
    is_about_them = state.selected or points or not (edit.narrows or edit.asks or "afresh" in edit.cues)
    if is_about_them and (checks or (points and not edit.narrows)) and not seeks and not edit.dropped:
        return facts(asking, asking.in_view)
    if edit.asks and not edit.narrows and (checks or not edit.missing) and not asks_for_values(asking):
        return facts(asking, asking.turn.library.index.records(state.compared) or asking.in_view)
    return None


def named_in_view(asking: Asking) -> Move | None:
    """Answer a question about "el rojo" or "la de 2019", if only one of the list is that."""
    edit = asking.edit
    is_exact = all(it.low is not None and it.high is not None for it in edit.bounds)
    names = [it for it in edit.words if it.cells or it.slot or asking.vocabulary.is_in_titles(it.phrases)]
    if not (names or edit.bounds) or not is_exact or any(it.negated or it.slot == SIZE for it in edit.words):
        return None
    if (
        len(asking.listed) < 2
        or not (edit.asks or "checks" in edit.cues)
        or not _DEFINITE.search(asking.turn.message.bare)
    ):
        return None
    search = Search(collection=asking.collection.name, words=tuple(names), bounds=tuple(edit.bounds))
    found = asking.finder.find(search, 2, asking.state.listed)
    rest = replace(edit, words=[it for it in edit.words if it not in names], bounds=[])
    return (
        facts(replace(asking, edit=rest), found)
        if len(found) == 1 and ("checks" in edit.cues or not edit.missing)
        else None
    )


def asks_for_values(asking: Asking) -> bool:
    """Whether it asks "¿qué marcas tienen?", rather than for the brand of what is in view."""
    is_sorted_by = asks_for_makes(asking) or any(
        it.name in asking.edit.asked[:1] and it.values for it in asking.vocabulary.columns
    )
    is_about_one = "pointer" in asking.edit.acts or (
        asking.state.selected and asking.in_view[:1] and asking.in_view[0].group
    )
    return is_sorted_by and not is_about_one and _WHICH_ARE_THERE.search(asking.turn.message.bare) is not None


def asks_for_makes(asking: Asking) -> bool:
    """Whether it asks for the make where only the titles have it."""
    return asking.vocabulary.leaves_to_titles("brand") and CONCEPTS["brand"]["label"] in asking.edit.lacking


def facts(asking: Asking, records: list[Record]) -> Move:
    """Say what the records hold for the fields and words that the message asks about."""
    edit, state, library = asking.edit, asking.state, asking.turn.library
    records = asking.turn.desk.call(get_product_info, tool_context(asking.turn), [it.id for it in records])
    if not records:
        return asking.remark("gone", "declined")
    state = state.but(selected=records[0].id, compared=[]) if len(records) == 1 else state.but(selected=None)
    if records[0].collection == DOCUMENTS and (excerpt := opening(records[0], library)):
        return asking.move(Quotation([excerpt], dated=bool(edit.asked)), state.but(documents=[records[0].id]))
    sought = [it for it in edit.words if not (it.cells and it.slot)]
    asked = [*edit.asked, *(it.slot for it in edit.words if it.cells and it.slot), *(it.field for it in edit.bounds)]
    asked += _columns_that_say(sought, records, asking)
    records = _with_variants(records, asked, asking)
    shown = [Shown(record, matching_words(record, sought)) for record in records]
    if any(it.excerpt and held(it.excerpt.text, sought) for it in shown):
        asked.append(DESCRIPTION)
    notes = [Remark("lacking", {"what": what}) for what in edit.lacking] or _unanswered(asking, records, asked)
    if not notes or asked:
        return asking.move(Facts(asking.collection, shown, list(dict.fromkeys(asked)), notes), state)
    if what := _measured_in_titles(records, edit):
        return asking.move(Facts(asking.collection, shown, [], [Remark("only_titled", {"what": what})]), state)
    if len(records) == 1 and (answer := described(records[0], asking.turn.message.core, library)):
        return asking.move(Facts(asking.collection, [Shown(records[0], answer)], [DESCRIPTION]), state)
    if len(records) == 1 and edit.lacking and records[0].summary:
        # The description may give what has no column, in words that we cannot recognise.
        notes = [Remark("only_described", {"what": edit.lacking[0]})]
        return asking.move(Facts(asking.collection, shown, [DESCRIPTION], notes), state, doubtful=True)
    return asking.move(notes[0], state, "declined", doubtful=True)


def _measured_in_titles(records: list[Record], edit: Edit) -> str | None:
    """Return the label of what is asked for, if it has no column and a title gives it: "Taladro 750 W"."""
    for concept in (it for it in CONCEPTS.values() if it["label"] in edit.lacking):
        units = concept.get("units", "").split()
        if any(it.base in units for record in records for it in measures(fold(record.title))):
            return str(concept["label"])
    return None


def _unanswered(asking: Asking, records: list[Record], asked: list[str]) -> list[Remark]:
    edit = asking.edit
    if asked:
        return []
    absent = [it.text for it in edit.words if not any(held(_text(record), [it]) for record in records)]
    if unknown := [it for it in (*edit.missing, *edit.unapplied, *absent) if not is_verb(it, after_pronoun=True)]:
        return [Remark("not_in_record", {"words": ", ".join(unknown)})]
    if edit.missing or edit.unapplied or absent:
        return [Remark("cannot_tell")]
    asks_nothing = edit.positions or "pointer" in edit.acts or edit.words or "checks" not in edit.cues
    return [] if asks_nothing else [Remark("cannot_tell")]


def _columns_that_say(sought: list[Words], records: list[Record], asking: Asking) -> list[str]:
    """Return the short columns in which the records have the words."""
    return [
        column.name
        for column in asking.vocabulary.columns
        if column.meaning in ("tags", "category", "text")
        and any(
            (value := str(record.fields.get(column.name, ""))) not in (record.summary, record.title)
            and len(value) < 300
            and held(value, sought)
            for record in records
        )
    ][:2]


def _with_variants(records: list[Record], asked: list[str], asking: Asking) -> list[Record]:
    """Asked for colours or sizes, show the variant that has each."""
    if (
        not asked
        or not records[0].group
        or not re.search(r"\b(?:que|cuales|otr[oa]s) \w+s\b", asking.turn.message.bare)
    ):
        return records
    every = Selection(records[0].collection, variants_of=records[0].id, each_variant=True)
    variants = asking.turn.library.index.select(every, _MOST_VARIANTS)
    distinct = list({str(it.fields.get(asked[0])): it for it in reversed(variants)}.values())[::-1]
    return distinct[:8] if len(distinct) > 1 else records


def _text(record: Record) -> str:
    return " ".join([record.title, record.summary, record.context or "", *map(str, record.fields.values())])


def compare(asking: Asking, pointed: list[Record]) -> Move:
    """Compare the records pointed at, those that the message names, or else the first of the list."""
    edit, records = asking.edit, list(pointed)
    is_one_side = len(records) + len(_named(asking) if edit.words else []) == 1
    if asking.state.selected and ("pointer" in edit.acts or is_one_side):
        records = [*asking.in_view, *records]
    for search in _named(asking) if edit.words or edit.bounds else ():
        within = asking.state.search and search.but(
            words=(*(it for it in asking.state.search.words if it.leads), *search.words)
        )
        found = asking.finder.find(search, 1, asking.state.listed) or (within and asking.finder.find(within, 1))
        records += found or asking.finder.find(search, 1)
    if len({record.id for record in records}) < 2 and not edit.words and not pointed:
        records = asking.turn.library.index.records(asking.state.compared) or asking.listed[:_MOST_COMPARED]
    desk = asking.turn.desk
    tool = compare_vehicles if desk.may_use(compare_vehicles) else get_product_info
    records = desk.call(tool, tool_context(asking.turn), list(dict.fromkeys(record.id for record in records)))
    if len(records) < 2:
        return asking.remark("which_to_compare")
    ids = [record.id for record in records]
    state = asking.state.but(
        selected=None, listed=asking.state.listed if set(ids) <= set(asking.state.listed) else ids, compared=ids
    )
    if len(sides := [it for it in edit.words if it.slot and it.slot == edit.words[-1].slot]) > 1:
        # "¿Hay alguno en Puebla?" then means one of these models.
        state = state.but(search=Search(collection=asking.collection.name, words=(merge(sides),)), paged=[])
    return asking.move(
        Facts(asking.collection, [Shown(record) for record in records], edit.asked, as_table=True), state
    )


def _named(asking: Asking) -> list[Search]:
    """Return a search for each side of "el golf gti con el focus"."""
    turn, name = asking.turn, asking.collection.name
    sides = turn.message.between([found.span() for found in _BETWEEN_SIDES.finditer(turn.message.folded)])
    edits = [
        read_edit(read_message(side), asking.vocabulary, None, asking.listed, staff=False)
        for side in sides[: _MOST_COMPARED + 1]
    ]
    return [
        Search(collection=name, words=tuple(it.words), bounds=tuple(it.bounds)) for it in edits if it.words or it.bounds
    ]


def other_variant(asking: Asking) -> Move | None:
    """Answer "¿y el de 15 kg?" with that variant of the product under discussion."""
    edit, groups = asking.edit, {record.group for record in asking.in_view}
    if len(groups) != 1 or None in groups or edit.bounds or edit.order:
        return None
    record = asking.in_view[0]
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
