"""Decide what a message to a collection asks for."""

import re
from dataclasses import replace

from tertulia.core.datafiles import load_data
from tertulia.core.records import DOCUMENTS, Collection
from tertulia.core.search import SIZE, Search
from tertulia.dialogue.catalogue.baskets import basket
from tertulia.dialogue.catalogue.looking import (
    about_what_is_in_view,
    asks_for_makes,
    asks_for_values,
    compare,
    facts,
    named_in_view,
    other_variant,
    pointed_at,
)
from tertulia.dialogue.catalogue.reading import read_edit
from tertulia.dialogue.catalogue.results import Asking, failure, results, tallied
from tertulia.dialogue.catalogue.revising import revise
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.state import State
from tertulia.search.vocabulary import Vocabulary
from tertulia.tools.evidence import Remark
from tertulia.tools.records import tally, tally_makes

_DATA = load_data("dialogue", "edits")


def read_against(turn: Turn, collection: Collection) -> Asking:
    vocabulary = Vocabulary(collection, turn.library)
    state = turn.state
    is_current = (state.search.collection if state.search else DOCUMENTS) == collection.name
    search = state.search if is_current else None
    listed = turn.listed if is_current else []
    edit = read_edit(turn.message, vocabulary, search, listed, staff=turn.request.is_staff)
    if "new_subject" in turn.message.courtesies:
        edit.cues = (edit.cues | {"afresh"}) - {"refine", "checks"}
    return Asking(turn, vocabulary, edit)


def respond(asking: Asking) -> Move | None:
    """Return the collection's answer, or None if the message asks nothing of it."""
    _repeat_the_question(asking)
    return _about_the_search(asking) or basket(asking) or _about_records(asking) or _search(asking)


def _about_the_search(asking: Asking) -> Move | None:
    """Answer a message that goes back, starts over, complains or thanks, and brings no edit of its own."""
    edit, state = asking.edit, asking.state
    if "haggle" in edit.acts:
        return asking.remark("no_haggling", "declined")
    if "undo" in edit.acts:
        if asking.turn.state.failed and state.search:
            return results(asking, state.search)
        if not state.earlier:
            return asking.remark("nothing_to_undo")
        move = results(asking, state.earlier[-1])
        return replace(move, state=move.state.but(earlier=state.earlier[:-1]))
    # What follows "gracias" is a form of address, and no thing sought.
    seeks = edit.missing and ("thanks" not in edit.acts or "requests" in edit.cues)
    if edit.searches or edit.asks or edit.positions or seeks or edit.acts & {"more", "count", "compare"}:
        return None
    if "reset" in edit.acts:
        return asking.remark("started_over", "social", State(seen=state.seen, errands=state.errands))
    if "complaint" in edit.acts and state.search:
        move = asking.remark("be_specific", hints=Remark(f"hints_{asking.collection.preset}"))
        return replace(move, intent="feedback", follow_up="unsatisfied")
    if (
        state.search
        and (edit.acts & {"satisfied", "thanks"} or "thanks" in asking.turn.message.courtesies)
        and "?" not in asking.turn.message.core
    ):
        return replace(asking.remark("feedback.positive", "social"), intent="feedback", follow_up="satisfied")
    return None


def _about_records(asking: Asking) -> Move | None:
    """Answer a message about what is in view: by its place, by its name, or because it is the only one."""
    edit, state = asking.edit, asking.state
    if (pointed := pointed_at(asking)) is None:
        return asking.remark("no_such_place" if state.listed else "no_list", count=str(len(state.listed)))
    if "compare" in edit.acts and not edit.order and (state.listed or edit.words):
        return compare(asking, pointed)
    if edit.sames or edit.others or edit.beyond or edit.order or edit.acts & {"more", "for_that"}:
        return None
    if pointed and "rejects" in edit.cues and state.search:
        return None if edit.searches else results(asking, state.search, more=True)
    if pointed:
        return facts(asking, pointed)
    if not asking.in_view or edit.acts & {"count", "title", "of_those", "plainest"}:
        return None
    return other_variant(asking) or named_in_view(asking) or about_what_is_in_view(asking)


def _search(asking: Asking) -> Move | None:
    edit, state, finder, name = asking.edit, asking.state, asking.finder, asking.collection.name
    if not (edit.searches or edit.missing):
        return _without_conditions(asking)
    shown = pointed_at(asking) or asking.in_view
    search = revise(state.search, edit, name, shown, finder)
    if (failed := asking.turn.state.failed) and failed.collection == name:
        # The visitor may be mending the search that failed, or may have given it up.
        mended = [revise(base, edit, name, shown, finder) for base in _to_mend(asking, failed)]
        search = next((it for it in [*mended, search] if finder.count(it)), mended[0])
    if edit.missing:
        stands_alone = not edit.cues & {"refine", "checks"} and asking.collection.preset != "cars"
        return failure(asking, revise(None, edit, name, shown, finder) if stands_alone else search)
    if asks_for_values(asking):
        return _values(asking, search)
    if edit.beyond and not finder.count(search):
        return _nothing_beyond(asking, search)
    if edit.picks_one and edit.order and not edit.narrows and state.compared:
        first = finder.find(Search(collection=name, order=edit.order), 1, state.compared)
        move = facts(replace(asking, edit=replace(edit, asked=[edit.order.field, *edit.asked])), first)
        return replace(move, state=move.state.but(compared=state.compared))
    if state.selected and search == state.search and re.search(r"\botr[oa]s? ", asking.turn.message.bare):
        # "¿Qué otras semillas hay?" keeps only the kind of thing.
        search = Search(collection=name, words=tuple(edit.words)) if edit.words else search
    return results(asking, search, more="more" in edit.acts and (search == state.search or bool(edit.sames)))


def _to_mend(asking: Asking, failed: Search) -> list[Search]:
    """Return what a message may build on after a failure. A mere filter also fits the wider search on offer."""
    edit, offer = asking.edit, asking.turn.state.offer
    if not isinstance(offer, Search) or edit.missing or any(it.is_topic for it in edit.words):
        return [failed]
    if len(offer.conditions) > len(failed.conditions):
        return [offer]
    return [failed] if asking.state.search and not offer.topic else [failed, offer]


def _without_conditions(asking: Asking) -> Move | None:
    edit, state = asking.edit, asking.state
    everything = Search(collection=asking.collection.name)
    if asks_for_values(asking):
        return _values(asking, state.search or everything)
    # "¿Cuánto cuesta la primera?" takes the wider search on offer as if it had been listed.
    if ("more" in edit.acts or edit.asked) and isinstance(offer := asking.turn.state.offer, Search):
        return results(asking, offer)
    if "more" in edit.acts and state.search:
        return results(asking, state.search, more=True)
    if "count" in edit.acts and (edit.names_records or not edit.unapplied):
        is_of_all = "of_all" in edit.acts and edit.names_records
        return results(asking, everything if is_of_all else state.search or everything)
    if edit.asks and not edit.unapplied and not edit.names_records:
        return asking.remark("which_record", state=state.but(awaits_record=True)) if edit.asked else None
    if edit.unapplied and state.search and edit.cues & {"refine", "checks"}:
        return asking.move(Remark("unapplied", {"words": ", ".join(edit.unapplied)}), state, "declined", doubtful=True)
    return (
        results(asking, state.search if state.search and "afresh" not in edit.cues else everything)
        if edit.names_records
        else None
    )


def _values(asking: Asking, search: Search) -> Move:
    if asks_for_makes(asking):
        search = search.without(*(it for it in search.words if it.is_topic))
        return tallied(asking, tally_makes(search, asking.finder))
    column = next(it for it in asking.vocabulary.columns if it.name == asking.edit.asked[0])
    search = search.without(*(it for it in search.words if it.slot == column.name))
    return tallied(asking, tally(search, column, asking.finder))


def _nothing_beyond(asking: Asking, search: Search) -> Move:
    """Nothing is cheaper on the same terms. Let go of the model or brand named, or else order what there is."""
    order = asking.edit.beyond
    assert order
    head = next((it for it in search.words if it.leads), None)
    is_pinned = len({record.group or record.id for record in asking.listed}) == 1
    details = [it for it in reversed(search.words) if it is not head and not it.negated and it.slot != SIZE]
    can_widen = is_pinned and head and asking.collection.preset == "shop"
    for dropped in [*([it] for it in details), details] if can_widen else []:
        if asking.finder.count(wider := search.without(*dropped)):
            return results(asking, wider, notes=[Remark("widened", {"words": ", ".join(it.text for it in dropped)})])
    same = search.without(*(it for it in search.bounds if it.field == order.field and it.strict)).but(order=order)
    if is_pinned or asking.state.selected or not asking.finder.count(same):
        return failure(asking, search)
    return results(asking, same, notes=[Remark("nothing_beyond")])


def _repeat_the_question(asking: Asking) -> None:
    """Let "¿y el otro?", or the answer to our own "¿de cuál?", ask what the last turn asked."""
    edit, last = asking.edit, asking.turn.state
    is_elliptical = last.awaits_record or (asking.turn.message.bare.startswith("y ") and "alike" not in edit.acts)
    if is_elliptical and (edit.words or edit.positions) and not edit.asks and not edit.order:
        edit.asked = last.asked
        edit.acts |= {"count"} if last.counted and not edit.positions else set()
