"""Reservations, back-in-stock requests and requests for a person, and whether the owner has heard of each."""

from fastapi import APIRouter, Response

from tertulia.server.notifications import channels_of
from tertulia.server.panel.access import Refusal, Staff
from tertulia.server.panel.pages import PageNumber, Paging, go_back, go_to, page
from tertulia.store.rows import CLOSED, PENDING

router = APIRouter(prefix="/admin/requests")


@router.get("")
def requests(visit: Staff, closed: bool = False, number: PageNumber = 1) -> Response:
    store, statuses = visit.service.store, CLOSED if closed else PENDING
    counts = store.dispatch.counts()
    paging = Paging(number, sum(counts.get(it, 0) for it in statuses))
    requests = store.dispatch.requests(statuses, paging.offset, paging.size)
    with store.index() as index:
        records = {it.id: it for it in index.records(it.record for it in requests if it.record)}
    return page(
        visit,
        "requests",
        requests=requests,
        records=records,
        notifications=store.dispatch.notifications([it.id for it in requests]),
        unsent=store.dispatch.pending(),
        channels=channels_of(visit.service.resources.settings.panel),
        closed=closed,
        paging=paging,
    )


@router.post("")
def set_status(visit: Staff) -> Response:
    if not (status := next((it for it in ("open", *CLOSED) if it == visit.form["status"]), None)):
        raise Refusal(422, "bad_form")
    if not visit.service.store.dispatch.set_status(visit.form["id"], status):
        raise Refusal(404, "no_request")
    visit.log("request_changed", "A request changed its status.", request=visit.form["id"], status=status)
    return go_back(visit, "/admin/requests")


@router.post("/retry")
def retry(visit: Staff) -> Response:
    visit.service.store.dispatch.retry_now()
    return go_to("/admin/requests", done="retrying")
