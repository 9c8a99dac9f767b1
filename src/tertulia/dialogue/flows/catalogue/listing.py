"""Run a search and decide how its results are shown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tertulia.core.presets import profile
from tertulia.core.records import DOCUMENTS, Collection, Record
from tertulia.core.search import DATE, PRICE, Bound, Order, Search, Words
from tertulia.dialogue.commands import Asked, Compare, Find, Open, Ref, Show, Wanted
from tertulia.dialogue.move import Move, Searched, Suggestion, Turn, remark
from tertulia.dialogue.state import Offer, State
from tertulia.dialogue.suggestions import MOST_SUGGESTIONS, suggest_documents, suggest_values
from tertulia.search.records import priced_in
from tertulia.search.vocabulary import Vocabulary
from tertulia.tools.evidence import Listing, Remark, Tally
from tertulia.tools.products import find_products_by_name, get_vehicle_inventory
from tertulia.tools.records import no_match, overlap, show

_MOST_EARLIER, _MOST_PAGED = 10, 200


@dataclass(frozen=True, slots=True)
class View:
    """How to show a search."""

    more: bool = False
    counts: bool = False
    places: tuple[int, int] | None = None
    asked: Asked = Asked()  # noqa: RUF009 (it is frozen)
    preface: Remark | None = None
    notes: Sequence[Remark] = ()
    only_wished: bool = False
    """Whether to leave the records that lack its wishes for the next page."""


def results(turn: Turn, search: Search, view: View | None = None) -> Move:
    """Return the first page of a search or, with `more`, the next one."""
    view, finder, state = view or View(), turn.finder, turn.state
    collection = turn.library.collection(search.collection)
    paged = state.paged if view.more else []
    first, last = view.places if view.places and search.order else (1, profile(collection.preset).page)
    tool = get_vehicle_inventory if turn.desk.may_use(get_vehicle_inventory) else find_products_by_name
    found = turn.desk.call(tool, turn.tool_context(), search, last + 1, paged)
    if not found.total:
        return failure(turn, search)
    if not found.records:
        return remark(turn, "no_more", "declined")
    records, notes, preface = found.records[first - 1 : last] or found.records[-1:], list(view.notes), view.preface
    kind: Literal["list", "more", "count", "first", "variants"] = "more" if view.more else "list"
    has_more = len(found.records) > last and first != last
    if view.counts:
        kind = "count"
    elif last == 1 and not view.more:
        kind, records = "first", _first(turn, search, records[0], notes)
    elif found.total == 1 and records[0].group:
        each = replace(finder.selection(search), each_variant=True)
        kind, records = "variants", turn.library.index.select(each, last + 3)
    elif view.only_wished and search.wishes and not search.order and not view.more:
        fitting = records[: finder.count(search, as_wished=True)] or records
        has_more |= len(fitting) < len(records)
        records, notes = fitting, notes + [Remark("best_fitting")] * (len(fitting) < len(records))
    notes += [Remark("lacking", {"what": what}) for what in view.asked.lacking]
    notes += currency_notes(search, collection) + [Remark("diet_caveat")] * any(it.diet for it in search.words)
    shown = show(records, [*search.words, *search.wishes], state.seen, turn.library)
    listing = Listing(
        collection,
        search,
        shown,
        found.total,
        kind,
        list(view.asked.fields),
        finder.undated(search),
        has_more,
        marks=bool(state.seen),
        notes=notes,
        preface=preface,
    )
    return Move(
        listing,
        _after(state, listing, paged).but(asked=view.asked, counted=view.counts),
        topic=search.topic,
        follow_up="refinement" if state.search else None,
        searched=Searched(search, found.total, overlap(records, turn.listed)),
        suggestions=_suggestions(turn, listing),
        asks=Offer(command=Open(more=True)) if has_more else None,
    )


def tallied(turn: Turn, found: Tally) -> Move:
    """Give the count of each value and, within a search, its first page too."""
    search = found.search
    if not found.counts:
        return remark(turn, "lacking", "declined", what=found.column.label)
    suggestions = suggest_values(search, found.column, list(found.counts))
    if not search.conditions:
        return Move(found, turn.state.but(search=search), suggestions=suggestions)
    move = results(turn, search)
    assert isinstance(move.evidence, Listing)
    return replace(move, evidence=replace(found, listing=move.evidence), suggestions=suggestions)


def failure(
    turn: Turn,
    search: Search,
    missing: Sequence[str] = (),
    newest: Sequence[Words | Bound] = (),
    kept: Bound | None = None,
) -> Move:
    """Say that nothing matches, keep the search that did, and offer a wider one that does not give up `kept`."""
    collection = turn.library.collection(search.collection)
    evidence = no_match(search.but(wishes=()), list(missing), newest, kept, turn.finder)
    return Move(
        replace(evidence, notes=currency_notes(search, collection)),
        turn.state.but(failed=search),
        "declined",
        topic=" ".join(missing) or search.topic,
        follow_up="refinement" if turn.state.search else None,
        searched=Searched(search, 0),
        doubtful=bool(missing),
        asks=Offer(command=Open(search=evidence.wider)) if evidence.wider else None,
    )


def _first(turn: Turn, search: Search, first: Record, notes: list[Remark]) -> list[Record]:
    """Return the record that leads the order. If that is sold out, the first one in stock comes after it."""
    if not turn.finder.has_sold_out(search.collection):
        return [first]
    selection = turn.finder.selection(search)
    leader = turn.library.index.select(replace(selection, order=selection.order[1:]), 1)[0]
    if leader.availability != "out" or first.availability == "out":
        return [first]
    notes.append(Remark("first_sold_out"))
    return [leader, first]


def currency_notes(search: Search, collection: Collection) -> list[Remark]:
    if confined := priced_in(search, collection):
        return [Remark("one_currency", {"currency": confined[0] or "$"})]
    is_another = search.currency and collection.currencies and collection.currencies[0] not in (search.currency, "")
    return [Remark("other_currency", {"currency": collection.currencies[0]})] if is_another else []


def _after(state: State, listing: Listing, paged: list[str]) -> State:
    ids = [shown.record.id for shown in listing.records]
    before, search = state.search, listing.search
    keeps_list = listing.kind == "first" and before is not None and before.conditions == search.conditions
    is_of_pages = listing.collection.name == DOCUMENTS
    return state.but(
        search=search,
        earlier=[*state.earlier, before][-_MOST_EARLIER:] if before and before != search else state.earlier,
        listed=state.listed if keeps_list else ids,
        paged=[*paged, *ids][-_MOST_PAGED:],
        selected=ids[-1] if len(ids) == 1 or listing.kind == "first" else None,
        compared=[],
        documents=ids if is_of_pages else [],
        question=search.topic or "" if is_of_pages else "",
    )


def _suggestions(turn: Turn, listing: Listing) -> list[Suggestion]:
    name, vocabulary = listing.collection.name, Vocabulary(listing.collection, turn.library)
    if name == DOCUMENTS:
        return suggest_documents([shown.record for shown in listing.records])
    suggestions = [Suggestion(Remark("suggest_more"), Open(more=True))] * listing.has_more
    if listing.total > 1 and not listing.search.order and (vocabulary.prices or vocabulary.years):
        key, field = ("suggest_cheapest", PRICE) if vocabulary.prices else ("suggest_oldest", DATE)
        first = Wanted(order=Order(field=field), places=(1, 1))
        suggestions.append(Suggestion(Remark(key), Find(collection=name, wanted=first, manner="refine")))
    if len(listing.records) > 1:
        suggestions.append(Suggestion(Remark("suggest_details"), Show(collection=name, ref=Ref(places=(1,)))))
        suggestions.append(Suggestion(Remark("suggest_compare"), Compare(collection=name, refs=(Ref(places=(1, 2)),))))
    return suggestions[:MOST_SUGGESTIONS]
