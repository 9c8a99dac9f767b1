"""Carry out one reading: each of its commands in turn, as one move."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from tertulia.core.search import Search
from tertulia.dialogue.commands import (
    Advise,
    Answer,
    Call,
    Checkout,
    Command,
    Find,
    Give,
    Handoff,
    Nearby,
    Reading,
    Reserve,
    Term,
)
from tertulia.dialogue.flows import calls, documents, social
from tertulia.dialogue.flows.catalogue import advising, finding, showing, surveying
from tertulia.dialogue.flows.catalogue.selling import sell
from tertulia.dialogue.flows.diagnosis import diagnosing
from tertulia.dialogue.flows.orders import basket, cancelling, checkout, contacting, financing, pickups, reserving
from tertulia.dialogue.flows.orders.filing import CONTACT, asking
from tertulia.dialogue.move import Move, Suggestion, Turn, remark
from tertulia.dialogue.personas import ToolUnavailable
from tertulia.dialogue.state import Choose, Collect
from tertulia.tools.evidence import Evidence, Listing, Remark, Report, Several, Statement
from tertulia.tools.vehicles import places_of, where

_NEEDS_A_YES = ("reserve", "checkout", "cancel", "handoff")
_MOST_CITIES = 6


def carry_out(turn: Turn, reading: Reading) -> Move | None:
    """Return what is said, who says it and the state that it leaves, or None if a tool passes."""
    turn = replace(turn, desk=turn.desk.copy(), visitor=turn.state.visitor.model_copy())
    try:
        move = _each(turn, reading.commands)
    except ToolUnavailable as error:
        move = Move(Remark(error.key), turn.state, "declined", conversation_type="chat", doubtful=True)
    return _closed(turn, basket.recalled(turn, diagnosing.resumed(turn, move), reading), reading) if move else None


def _each(turn: Turn, commands: tuple[Command, ...]) -> Move | None:
    whole: Move | None = None
    for command in commands:
        current = replace(turn, state=whole.state) if whole else turn
        is_an_aside = isinstance(command, Give) and command is not commands[-1]
        if not (
            move := contacting.note(current, command)
            if is_an_aside and command.kind == "give"
            else run(current, command)
        ):
            return None
        move = sell(current, move) if command is commands[-1] else move
        whole = _joined(whole, move) if whole else move
    return whole


def _joined(first: Move, second: Move) -> Move:
    """Two requests get two answers. The reply is described by the first one that was answered."""
    is_silent = first.evidence == Report([])
    main = second if is_silent or (first.outcome != "answered" and second.outcome == "answered") else first
    return replace(
        main,
        evidence=second.evidence if is_silent else Several(_without_its_question(first), second.evidence),
        state=second.state,
        asks=second.asks or (first.asks if isinstance(first.asks, Collect | Choose) else None),
        requests=[*first.requests, *second.requests],
        readdressed=[
            it for it in [*first.readdressed, *second.readdressed] if not any(map(it.is_like, second.requests))
        ],
        doubtful=first.doubtful or second.doubtful,
        searched=second.searched or first.searched,
        is_a_sum=first.is_a_sum or second.is_a_sum,
    )


def _without_its_question(move: Move) -> Evidence:
    evidence = move.evidence
    if isinstance(evidence, Remark) and evidence.key == "unknown_terms":
        return Remark("unknown_part")
    return replace(evidence, has_more=False) if isinstance(evidence, Listing) else evidence


def _closed(turn: Turn, move: Move, reading: Reading) -> Move:
    """Hand over to the next persona, and forget what held for the last turn alone."""
    desk, before, state = turn.desk, turn.state, move.state
    speaker = desk.mode
    if state.needs_product and move.asks and move.asks.kind == "offer" and move.asks.command.kind == "show":
        desk.signal("needs_product")
    if state.search and state.search != before.search:
        turn.visitor.note(state.search)
    earlier_doubt = before.doubt if move.follow_up == "refinement" else 0
    doubt = round(max(earlier_doubt, reading.signs.get("words_in_doubt", 0)), 2) if move.searched else before.doubt
    state = state.but(
        current_mode=desk.mode,
        visitor=turn.visitor,
        doubt=doubt,
        pending=move.asks,
        failed=None if state.failed is before.failed else state.failed,
        last_call=None if state.last_call is before.last_call else state.last_call,
        read_to="" if state.listed is not before.listed and not state.documents else state.read_to,
    )
    return replace(
        move, state=state, signs={**move.signs, "earlier_doubt": earlier_doubt}, persona=speaker, reading=reading
    )


def _answer(turn: Turn, command: Answer) -> Move | None:
    """Take a yes or a no to what the last turn asked."""
    pending, offered, answer = turn.state.pending, turn.state.offered, command.answer
    refuses = answer in ("no", "later")
    if turn.state.awaits("contact") and answer != "faint":
        return contacting.withheld(turn) if refuses else asking(turn, [Statement(Remark("contact_awaited"))], CONTACT)
    if refuses and pending and pending.command and pending.command.kind == "cancel":
        return cancelling.kept(turn)
    if refuses and turn.state.checkout:
        return basket.put_off(turn)
    if offered and not refuses:
        is_too_faint = answer == "faint" and offered.kind in _NEEDS_A_YES
        return run(turn, offered.model_copy(update={"is_clear": False}) if is_too_faint else offered)
    if isinstance(pending, Choose) and turn.state.checkout and len(turn.listed) == 1 and not refuses:
        return basket.take_the_option(turn)
    if isinstance(pending, Choose) and answer == "yes":
        return run(turn, pending.command)
    key = "offer_declined" if pending and answer == "no" else "acknowledged"
    return replace(remark(turn.but(spoken_of=None), key, "social"), intent="feedback" if pending else "chitchat")


def _advise(turn: Turn, command: Advise) -> Move:
    return diagnosing.follow_up(turn, command) or advising.advise(turn, command)


def _give(turn: Turn, command: Give) -> Move | None:
    pending = turn.state.pending
    if command.city:
        turn.visitor.city = command.city.text
    if command.due:
        return _with_its_time(turn, command)
    if isinstance(pending, Collect) and pending.command:
        return _nearby(turn, Nearby(command=pending.command))
    offered = turn.state.offered
    is_a_visit = isinstance(offered, Handoff) and offered.reason == "visit"
    if offered and (is_a_visit or isinstance(offered, Reserve | Checkout)) and command.contact:
        # A contact is a yes to being told or to a visit, and not yet to a reservation.
        noted = contacting.note(turn, command)
        is_a_yes = is_a_visit or (isinstance(offered, Reserve) and offered.waits)
        move = run(replace(turn, state=noted.state), offered.model_copy(update={"is_clear": is_a_yes}))
        return move and _joined(noted, move)
    return contacting.give(turn, command)


def _with_its_time(turn: Turn, command: Give) -> Move | None:
    """Keep when an order is wanted, and go on to what it lacks."""
    noted = contacting.note(turn, Give(due=command.due))
    turn, rest = replace(turn, state=noted.state), command.model_copy(update={"due": None})
    if rest.contact:
        move = _give(turn, rest)
    elif not noted.asks and checkout.in_hand(turn):
        move = checkout.check_out(turn, Checkout(is_clear=False))
    else:
        return pickups.followed_up(turn, _joined(noted, contacting.note(turn, rest)))
    return move and _joined(noted, move)


def _nearby(turn: Turn, command: Nearby) -> Move | None:
    """Confine a search or a tool to the visitor's city, asking for it once."""
    inner, catalogue = command.command, turn.catalogue
    if not catalogue or not (places := places_of(catalogue)):
        return run(turn, inner)
    if not (city := where(places, turn.visitor.city)):
        cities = list(places[0].values)[:_MOST_CITIES]
        said = Remark("not_in_city", {"cities": cities}) if turn.state.awaits("city") else Remark("which_city")
        return replace(
            asking(turn, [Statement(said)], Collect(what="city", command=inner)),
            suggestions=[Suggestion(Remark("suggest_value", {"value": it})) for it in cities[:3]],
        )
    if isinstance(inner, Find):
        wanted = inner.wanted.model_copy(update={"terms": (*inner.wanted.terms, Term(words=city))})
        return run(turn, inner.model_copy(update={"wanted": wanted}))
    search = inner.search or Search(collection=catalogue.name)
    return run(turn, Call(tool=inner.tool, arguments=inner.arguments, search=search.needing(city)))


_FLOWS: dict[str, Callable[[Turn, Any], Move | None]] = {
    "find": finding.find,
    "find_each": finding.find_each,
    "open": finding.open_search,
    "drop": finding.drop,
    "back": finding.back,
    "show": showing.show,
    "compare": showing.compare,
    "similar": advising.similar,
    "survey": surveying.survey,
    "nearby": _nearby,
    "ask": documents.ask,
    "owners_answer": documents.owners_answer,
    "browse": documents.browse,
    "read": documents.read,
    "describe": diagnosing.describe,
    "advise": _advise,
    "call": calls.call,
    "reserve": reserving.reserve,
    "total": basket.total,
    "checkout": checkout.check_out,
    "estimate": financing.estimate,
    "cancel": cancelling.cancel,
    "status": cancelling.status,
    "handoff": contacting.hand_off,
    "give": _give,
    "answer": _answer,
    "switch": social.switch,
    "social": social.social,
    "unclear": social.unclear,
}


def run(turn: Turn, command: Command) -> Move | None:
    return _FLOWS[command.kind](turn, command)
