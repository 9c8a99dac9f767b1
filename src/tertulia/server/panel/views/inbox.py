"""The turns that want a look, and the conversation around each."""

from fastapi import APIRouter, Response

from tertulia.server.panel.access import Staff
from tertulia.server.panel.pages import TURNS_A_PAGE, PageNumber, Paging, go_back, page
from tertulia.store.panel.rows import Reason

router = APIRouter(prefix="/admin")


@router.get("")
def inbox(visit: Staff, reason: Reason | None = None, handled: bool = False, number: PageNumber = 1) -> Response:
    inbox = visit.service.store.inbox
    counts = inbox.counts(handled=handled)
    paging = Paging(number, counts[reason])
    turns = inbox.reviews(handled=handled, reason=reason, offset=paging.offset, limit=paging.size)
    return page(visit, "inbox", turns=turns, counts=counts, paging=paging, reason=reason, handled=handled)


@router.post("/reviews")
def mark(visit: Staff) -> Response:
    visit.service.store.inbox.mark(visit.form.every("turn"), handled=visit.form["handled"] != "no")
    return go_back(visit, "/admin")


@router.get("/conversation")
def conversation(visit: Staff, session: str = "", number: PageNumber = 1) -> Response:
    store = visit.service.store
    if not (found := store.session(session)):
        return page(visit, "erased", 404, request=None)
    paging = Paging(number, found.turns, TURNS_A_PAGE)
    turns = store.inbox.transcript(session, paging.offset, paging.size)
    return page(visit, "conversation", session=found, turns=turns, paging=paging)
