"""Keep a conversation's requests for staff, and say only what has become of them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count

from tertulia.core.orders import Details, full_title
from tertulia.core.records import Record
from tertulia.core.settings import Settings, stored_settings
from tertulia.dialogue.commands import Basket
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.state import Collect, Errand, Pending, State
from tertulia.search.library import Library
from tertulia.store.rows import RequestKind, StaffRequest
from tertulia.tools.evidence import Remark, Report, Statement

CONTACT, NAME = Collect(what="contact"), Collect(what="name")

_ONE_SITTING = timedelta(hours=12)
_MOST_IN_VIEW = 5


def as_stored(state: State, session_id: str, library: Library) -> State:
    """Return the state with each request as staff see it now. One that they have erased is gone."""
    stored = library.index.requests([it.id_in(session_id) for it in state.errands]) if state.errands else {}
    errands = [
        it if it.is_unsent else _updated(it, stored[it.id_in(session_id)])
        for it in state.errands
        if it.is_unsent or it.id_in(session_id) in stored
    ]
    now = state.but(errands=errands)
    # A change to an order that staff have closed meanwhile would order all of it again.
    quoted = now.checkout and now.checkout.basket
    is_moot = (quoted or now.basket).amends and not now.order
    return now.but(basket=Basket(), pending=None, buttons={}) if is_moot else now


def _updated(errand: Errand, request: StaffRequest) -> Errand:
    age = datetime.now(UTC) - datetime.fromisoformat(request.at)
    return errand.but(status=request.status, is_recent=age < _ONE_SITTING)


def settings_of(turn: Turn) -> Settings:
    return stored_settings(turn.library.index.contents.settings)


def new_alias(state: State, kind: RequestKind) -> tuple[str, str]:
    """Return a name that no request of the conversation has, so that a new one overwrites none."""
    taken = {it.handle for it in state.errands}
    return kind, next(name for number in count(1) if (name := f"#{number}") not in taken)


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
    if errand.kind == "visit":
        return Remark("the_visit_to", {"name": name}) if errand.title else Remark("the_visit")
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
        requests=[it.but(details=_details(turn, it)) for it in requests],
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


def _details(turn: Turn, errand: Errand) -> Details:
    state, index = turn.state, turn.library.index
    in_view = index.records(state.compared) or turn.in_view or index.records(state.documents[:1])
    titles = dict.fromkeys(map(full_title, [*in_view[:_MOST_IN_VIEW], *index.records(turn.open_page)]))
    search = state.failed or state.search
    sought = " ".join(it.text for it in search.words if not (it.negated or it.private)) if search else ""
    is_about_them = errand.kind in ("person", "visit")
    return Details(state.basket.lines if is_about_them else errand.lines, errand.when, tuple(titles), sought or None)


def filed(turn: Turn, errand: Errand, statements: list[Statement]) -> Move:
    """Make a request, and ask for what staff would lack to answer it: a contact, or else a name."""
    request, visitor = addressed(turn, errand), turn.visitor
    if visitor.contact or turn.user:
        is_new = not any(map(request.is_like, turn.state.open_errands))
        question = asked_name(turn) if is_new else []
        statements = [*statements, Statement(Remark("staff_will_answer")), *question]
        return said(turn, statements, [request], NAME if question else None)
    key = "needs_contact" if request.is_unsent and errand.kind != "person" else "ask_contact"
    and_name = [] if visitor.name else [Statement(Remark("and_your_name"))]
    return said(turn, [*statements, Statement(Remark(key)), *and_name], [request], CONTACT)


def asked_name(turn: Turn) -> list[Statement]:
    return [] if turn.visitor.name or turn.user else [Statement(Remark("ask_name"))]
