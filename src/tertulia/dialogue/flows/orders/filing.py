"""Keep a conversation's requests for staff, and say only what has become of them."""

from collections.abc import Sequence
from dataclasses import replace

from tertulia.core.records import Record
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.state import Collect, Errand, Pending, State
from tertulia.search.library import Library
from tertulia.tools.evidence import Remark, Report, Statement

CONTACT = Collect(what="contact")


def as_stored(state: State, session_id: str, library: Library) -> State:
    """Return the state with each request as staff see it now. One that they have erased is gone."""
    stored = library.index.requests([it.id_in(session_id) for it in state.errands]) if state.errands else {}
    errands = [
        it if it.is_unsent else it.but(status=stored[it.id_in(session_id)].status)
        for it in state.errands
        if it.is_unsent or it.id_in(session_id) in stored
    ]
    return state.but(errands=errands)


def is_held_back(turn: Turn) -> bool:
    """Whether a request must wait. With no session, user or contact, nothing would tell it from a stranger's later."""
    return bool(turn.state.trail) and not (turn.visitor.contact or turn.user)


def named(turn: Turn, errand: Errand) -> object:
    """Return what a reply calls a request's subject."""
    return _name(errand, subject_of(turn, errand))


def subject_of(turn: Turn, errand: Errand) -> list[Record]:
    return turn.library.index.records([errand.record] if errand.record else [])


def _name(errand: Errand, found: list[Record]) -> object:
    name = found[0] if found else errand.title or Remark("talk_with_staff")
    return Remark("quantity", {"count": errand.quantity, "name": name}) if errand.quantity > 1 else name


def stated(turn: Turn, key: str, errand: Errand) -> Statement:
    found = subject_of(turn, errand)
    return Statement(Remark(key, {"name": _name(errand, found)}), found)


def said(turn: Turn, statements: list[Statement], requests: Sequence[Errand] = (), asks: Pending | None = None) -> Move:
    """Return the move that makes, amends or cancels `requests`."""
    untouched = [it for it in turn.state.errands if not any(map(it.is_like, requests))]
    kept = [it for it in requests if not (it.is_unsent and it.status == "cancelled")]
    return Move(
        Report(statements),
        turn.state.but(errands=[*untouched, *kept]),
        conversation_type="chat",
        requests=[*requests],
        doubtful=any(it.is_for_review for it in requests),
        asks=asks,
    )


def asking(turn: Turn, statements: list[Statement], asks: Pending | None) -> Move:
    return replace(said(turn, statements, asks=asks), outcome="clarifying")


def addressed(turn: Turn, errand: Errand) -> Errand:
    """Return a request with the visitor's contact. Its origin is fixed when it first reaches staff."""
    before = next((it for it in turn.state.errands if it.is_like(errand) and not it.is_unsent), None)
    contact, trail = turn.visitor.contact, turn.state.trail
    is_unsent = not before and is_held_back(turn)
    # A user's contact may have changed by the time that this turn is replayed.
    new_origin = f"{trail} {turn.user or contact}" if trail and not is_unsent else ""
    origin = before.origin if before else new_origin
    return errand.but(contact=contact, origin=origin, is_unsent=is_unsent)


def filed(turn: Turn, errand: Errand, statements: list[Statement]) -> Move:
    """Make a request, and ask for a contact if staff would have no way to answer it."""
    request = addressed(turn, errand)
    if turn.visitor.contact or turn.user:
        return said(turn, [*statements, Statement(Remark("staff_will_answer"))], [request])
    key = "needs_contact" if request.is_unsent and errand.kind != "person" else "ask_contact"
    return said(turn, [*statements, Statement(Remark(key))], [request], CONTACT)
