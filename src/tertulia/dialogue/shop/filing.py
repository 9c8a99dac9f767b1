"""Keep a conversation's requests for staff, and say only what has become of them."""

from collections.abc import Sequence

from tertulia.core.records import Record
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.state import Errand, Proposal
from tertulia.tools.evidence import Remark, Report, Statement


def lacks_contact(turn: Turn) -> bool:
    return any(not it.contact for it in turn.state.errands)


def is_held_back(turn: Turn) -> bool:
    """Whether a request must wait. With no session, user or contact, nothing would tell it from a stranger's later."""
    return bool(turn.state.trail) and not (turn.visitor.contact or turn.request.user)


def named(turn: Turn, errand: Errand) -> object:
    """Return what a reply calls a request's subject."""
    return _name(errand, _subject(turn, errand))


def _subject(turn: Turn, errand: Errand) -> list[Record]:
    return turn.library.index.records([errand.record] if errand.record else [])


def _name(errand: Errand, found: list[Record]) -> object:
    name = found[0] if found else errand.title or Remark("talk_with_staff")
    return Remark("quantity", {"count": errand.quantity, "name": name}) if errand.quantity > 1 else name


def stated(turn: Turn, key: str, errand: Errand) -> Statement:
    found = _subject(turn, errand)
    return Statement(Remark(key, {"name": _name(errand, found)}), found)


def said(
    turn: Turn, statements: list[Statement], requests: Sequence[Errand] = (), proposal: Proposal | None = None
) -> Move:
    """Return the move that makes, amends or cancels `requests`."""
    untouched = [it for it in turn.state.errands if not any(map(it.is_like, requests))]
    errands = [*untouched, *(it for it in requests if not it.is_cancelled)]
    state = turn.state.but(
        offer=None,
        case=turn.state.case and turn.state.case.but(pending=None),
        errands=errands,
    )
    return Move(
        Report(statements),
        state,
        conversation_type="chat",
        requests=[*requests],
        doubtful=any(it.is_for_review for it in requests),
        proposal=proposal,
    )


def addressed(turn: Turn, errand: Errand) -> Errand:
    """Return a request with the visitor's contact. Its origin is fixed when it first reaches staff."""
    before = next((it for it in turn.state.errands if it.is_like(errand) and not it.is_unsent), None)
    contact, trail = turn.visitor.contact, turn.state.trail
    is_unsent = not before and is_held_back(turn)
    # A user's contact may have changed by the time that this turn is replayed.
    new_origin = f"{trail} {turn.request.user or contact}" if trail and not is_unsent else ""
    origin = before.origin if before else new_origin
    return errand.but(contact=contact, origin=origin, is_unsent=is_unsent)


def filed(turn: Turn, errand: Errand, statements: list[Statement]) -> Move:
    """Make a request, and ask for a contact if staff would have no way to answer it."""
    others = [it for it in turn.state.errands if not it.is_like(errand) and it.contact != turn.visitor.contact]
    requests = [addressed(turn, it) for it in [*(others if turn.visitor.contact else []), errand]]
    if turn.visitor.contact or turn.request.user:
        return said(turn, [*statements, Statement(Remark("staff_will_answer"))], requests)
    asks = "needs_contact" if requests[-1].is_unsent and errand.kind != "person" else "ask_contact"
    return said(turn, [*statements, Statement(Remark(asks))], requests, "contact")
