"""Turns about particular records: "el segundo", "¿cuántos km tiene?", "compáralos"."""

from collections.abc import Sequence
from dataclasses import replace

from tertulia.core.records import DOCUMENTS, Collection, Record
from tertulia.core.search import DATE, DESCRIPTION, LEAD, Order, Search, Words, either
from tertulia.dialogue.commands import Asked, Compare, Ref, Show
from tertulia.dialogue.flows.catalogue.listing import View, failure, results
from tertulia.dialogue.flows.catalogue.pointing import meant, no_such_place
from tertulia.dialogue.flows.catalogue.surveying import values
from tertulia.dialogue.move import Move, Searched, Turn, remark
from tertulia.dialogue.state import Choose
from tertulia.store.rows import Selection
from tertulia.tools.evidence import Facts, Quotation, Remark, Shown
from tertulia.tools.products import compare_vehicles, get_product_info
from tertulia.tools.quoting import ending, opening
from tertulia.tools.records import held, matching_words
from tertulia.tools.sheets import Finding, answer_in

_MOST_COMPARED, _MOST_VARIANTS, _VARIANTS_SHOWN = 3, 60, 8
_LONGEST_VALUE = 300
_LOGIT_SCALE = 4


def show(turn: Turn, command: Show) -> Move:
    ref, asked, state = command.ref, command.asked, turn.state
    is_about_the_search = asked.each_value and not (ref.named or ref.places or turn.selected)
    if is_about_the_search and (move := values(turn, state.search or Search(collection=command.collection), asked)):
        return move
    if state.search and _asks_for_the_latest(turn, command, state.search):
        return results(
            turn, state.search.but(order=Order(field=DATE, descending=True)), View(places=(1, 1), asked=asked)
        )
    # "¿En qué tamaños viene el jazmín?" is about all of them, and not those that the list happened to have.
    scope = turn.but(listed=[], selected=None) if asked.each_value and ref.named and ref.named.names_a_kind else turn
    if not (records := meant(scope, ref, command.collection)):
        return _nothing_to_show(turn, command)
    ids = [it.id for it in records]
    if ref.named and not set(ids) <= set(state.listed):
        is_a_variant = any(it.group and it.group == records[0].group for it in turn.listed)
        if not is_a_variant:
            search = Search(collection=command.collection, words=tuple(ref.named.words))
            turn = turn.but(search=search if turn.finder.has_any(search) else None, listed=ids, paged=[])
        elif len(ids) > 1:
            turn = turn.but(listed=ids)
    if asked.diet and asked.diet.diet == "visitor":
        # Later searches keep to it.
        turn = turn.but(search=Search(collection=command.collection, words=(asked.diet,)))
    move = facts(turn, records, asked)
    signs = {
        "out_of_view": not set(ids) <= {*state.listed, state.selected},
        "several": len(ids) > 1,
        "asks_nothing": not asked and not ref.places,
        "by_place": bool(ref.places),
        "described": ref.described is not None,
    }
    return replace(move, signs={**move.signs, **signs})


def _asks_for_the_latest(turn: Turn, command: Show, search: Search) -> bool:
    """Of a list that goes on and has no order, "¿de qué año es la última?" means the newest."""
    asks_its_date = command.ref.places == (-1,) and command.asked.fields == (DATE,)
    return asks_its_date and not search.order and turn.finder.count(search) > len(turn.state.paged)


def _nothing_to_show(turn: Turn, command: Show) -> Move:
    ref, offered = command.ref, turn.state.offered
    if ref.named and (ref.named.narrows or ref.named.missing):
        words = (*ref.named.words, *ref.named.conditions)
        search = Search(collection=command.collection, words=words, bounds=ref.named.bounds)
        return replace(failure(turn, search, ref.named.missing), signs={"missing": True})
    if offered and offered.kind == "open" and offered.search:
        # "¿Cuánto cuesta la primera?" takes the wider search on offer as if it had been listed.
        return results(turn, offered.search, View(asked=command.asked))
    if ref.places:
        return no_such_place(turn)
    return replace(remark(turn, "which_record"), asks=Choose(command=command))


def facts(turn: Turn, records: Sequence[Record], asked: Asked) -> Move:
    """Say what the records hold for the fields and words that are asked about."""
    records = turn.desk.call(get_product_info, turn.tool_context(), [it.id for it in records])
    if not records:
        return remark(turn, "gone", "declined")
    state = turn.state.but(selected=records[0].id, compared=[]) if len(records) == 1 else turn.state.but(selected=None)
    if records[0].collection == DOCUMENTS and (excerpt := opening(records[0], turn.library)):
        return Move(Quotation([excerpt], dated=bool(asked)), state.reading(records[0].id, ending(excerpt)))
    move = _told(turn, records, asked)
    search = state.search
    return replace(
        move,
        state=state.but(asked=asked, counted=False),
        topic=search.topic if search else None,
        follow_up="refinement" if search else None,
        # Looking at a record leaves the filters in force.
        searched=Searched(search, turn.finder.count(search)) if search and move.outcome == "answered" else None,
    )


def _told(turn: Turn, records: list[Record], asked: Asked) -> Move:
    collection = turn.library.collection(records[0].collection)
    fields = [*(it for it in asked.fields if it != LEAD), *_columns_that_say(asked.words, records, collection)]
    if asked.diet:
        return _declared(turn, records, asked.diet, asked.words, fields)
    if asked.each_value and fields:
        records = _with_variants(turn, records, fields[0])
    if findings := _findings(turn, records, collection, asked.question):
        return _by_meaning(turn, records, collection, findings, fields)
    shown = [Shown(record, matching_words(record, asked.words)) for record in records]
    if any(it.excerpt and held(it.excerpt.text, asked.words) for it in shown):
        fields.append(DESCRIPTION)
    is_in_titles = any(held(f"{it.title} {it.context or ''}", asked.words) for it in records)
    key = "only_described" if DESCRIPTION in fields else "only_titled" if is_in_titles else "lacking"
    notes = [Remark(key, {"what": what}) for what in asked.lacking]
    if fields or is_in_titles or not asked:
        signs = {"in_text": not asked.fields and bool(asked), "unread": bool(asked.question)}
        return Move(Facts(collection, shown, list(dict.fromkeys(fields)), notes), turn.state, signs=signs)
    return Move(notes[0] if notes else Remark("cannot_tell"), turn.state, "declined", doubtful=True)


def _declared(turn: Turn, records: list[Record], diet: Words, mentions: Sequence[Words], fields: list[str]) -> Move:
    """Quote what each record says of a diet. One that does not declare itself fit is never recommended."""
    collection = turn.library.collection(records[0].collection)
    fit = Search(collection=collection.name, words=(diet,))
    others = [it.title for it in records if not turn.finder.count(fit, [it.id])]
    excerpts = [matching_words(it, mentions) for it in records]
    telling = [it if it and held(it.text, mentions) else None for it in excerpts]
    fields = [*fields, *(column for column, _ in diet.cells), *[DESCRIPTION] * any(telling)]
    undeclared = Remark("diet_undeclared", {"words": list(dict.fromkeys(others)), "diet": diet.text})
    notes = [undeclared if others else Remark("diet_declared")]
    shown = [Shown(*it) for it in zip(records, telling, strict=True)]
    return Move(Facts(collection, shown, list(dict.fromkeys(fields)), notes), turn.state)


def _findings(turn: Turn, records: list[Record], collection: Collection, question: str) -> dict[str, Finding]:
    """Return where each product answers, by the id of its first variant."""
    read = {it.summary or it.group or it.id: it for it in reversed(records)}.values()
    if len(read) > _MOST_COMPARED:
        return {}
    return {it.id: found for it in read if (found := answer_in(it, collection, question, turn.library))}


def _by_meaning(
    turn: Turn, records: list[Record], collection: Collection, findings: dict[str, Finding], fields: list[str]
) -> Move:
    """Variants that share a description are told apart only by a field."""
    fields = [*fields, *(it.column for it in findings.values() if it.column)]
    excerpts = {it.excerpt.record.summary: it.excerpt for it in findings.values() if it.excerpt}
    shown = [
        Shown(it, replace(excerpts[it.summary], record=it) if it.summary in excerpts else None)
        for it in records
        if fields or it.id in findings
    ]
    evidence = Facts(collection, shown, list(dict.fromkeys([*fields, *[DESCRIPTION] * bool(excerpts)])))
    sureness = max(it.logit for it in findings.values()) / _LOGIT_SCALE
    return Move(evidence, turn.state, signs={"by_meaning": True, "reader": sureness})


def _columns_that_say(sought: Sequence[Words], records: list[Record], collection: Collection) -> list[str]:
    """Return the short columns in which the records have the words."""

    def says(record: Record, column: str) -> bool:
        value = str(record.fields.get(column, ""))
        return value not in (record.summary, record.title) and len(value) < _LONGEST_VALUE and held(value, sought) > 0

    columns = [it.name for it in collection.columns if it.meaning in ("tags", "category", "text")] if sought else []
    return [column for column in columns if any(says(record, column) for record in records)][:2]


def _with_variants(turn: Turn, records: list[Record], field: str) -> list[Record]:
    """Asked for colours or sizes, show the variant that has each."""
    if len({it.group for it in records}) > 1 or not records[0].group:
        return records
    every = Selection(records[0].collection, variants_of=records[0].id, each_variant=True)
    variants = turn.library.index.select(every, _MOST_VARIANTS)
    distinct = list({str(it.fields.get(field, it.context)): it for it in reversed(variants)}.values())[::-1]
    return distinct[:_VARIANTS_SHOWN] if len(distinct) > 1 else records


def compare(turn: Turn, command: Compare) -> Move:
    """Compare the records pointed at, those that the message names, or else the first of the list."""
    state, records = turn.state, list[Record]()
    for ref in command.refs or [Ref(every=0)]:
        found = meant(turn, ref, command.collection)
        if ref.places and not found:
            return no_such_place(turn)
        records += found[: 1 if ref.named else _MOST_COMPARED + len(ref.places)][: ref.every or None]
    if len(records) == 1 and turn.selected:
        records = [turn.selected, *records]
    if len({it.id for it in records}) < 2 and not any(it.named or it.places for it in command.refs):
        records = turn.listed[:_MOST_COMPARED]
    tool = compare_vehicles if turn.desk.may_use(compare_vehicles) else get_product_info
    ids = list(dict.fromkeys(record.id for record in records))
    if len(records := turn.desk.call(tool, turn.tool_context(), ids)) < 2:
        return replace(remark(turn, "which_to_compare"), asks=Choose(command=command))
    state = state.but(selected=None, listed=state.listed if set(ids) <= set(state.listed) else ids, compared=ids)
    sides = [ref.named.words[-1] for ref in command.refs if ref.named and ref.named.words]
    if len(sides) > 1 and sides[0].slot and all(it.slot == sides[0].slot for it in sides):
        # "¿Hay alguno en Puebla?" then means one of these models.
        state = state.but(search=Search(collection=command.collection, words=(either(sides),)), paged=[])
    collection = turn.library.collection(records[0].collection)
    notes = [Remark("lacking", {"what": what}) for what in command.asked.lacking]
    table = Facts(collection, [Shown(it) for it in records], list(command.asked.fields), notes, as_table=True)
    searched = Searched(state.search, turn.finder.count(state.search)) if state.search else None
    return Move(table, state, follow_up="refinement" if turn.state.search else None, searched=searched)
