"""Orders, reservations, visits and other requests, and whether the owner has heard of each."""

from fastapi import APIRouter, Response

from tertulia.server.notifications import channels_of
from tertulia.server.panel.access import Refusal, Staff
from tertulia.server.panel.pages import PageNumber, Paging, go_back, go_to, page
from tertulia.store import Store
from tertulia.store.rows import CLOSED, PENDING, StaffRequest

router = APIRouter(prefix="/admin/requests")


@router.get("")
def requests(visit: Staff, closed: bool = False, number: PageNumber = 1) -> Response:
    store, statuses = visit.service.store, CLOSED if closed else PENDING
    counts = store.dispatch.counts()
    paging = Paging(number, sum(counts.get(it, 0) for it in statuses))
    requests = store.dispatch.requests(statuses, paging.offset, paging.size)
    with store.index() as index:
        ids = [*(it.record for it in requests), *(line.record for it in requests for line in it.details.lines)]
        records = {it.id: it for it in index.records(filter(None, ids))}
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
    store, request_id = visit.service.store, visit.form["id"]
    status = next((it for it in ("open", *CLOSED) if it == visit.form["status"]), None)
    seen = next((it for it in (*PENDING, *CLOSED) if it == visit.form["seen"]), None)
    if not status or not seen:
        raise Refusal(422, "bad_form")
    if (terms := visit.form["terms"]) and (shown := _stored(store, request_id)) and shown.terms != terms:
        raise Refusal(409, "stale_request")
    if store.dispatch.set_status(request_id, status, seen):
        visit.log("request_changed", "A request changed its status.", request=request_id, status=status)
    else:
        if not (current := _stored(store, request_id)):
            raise Refusal(404, "no_request")
        # A form that was sent twice has already had its way.
        if current.status != status:
            raise Refusal(409, "stale_request")
    return go_back(visit, "/admin/requests")


def _stored(store: Store, request_id: str) -> StaffRequest | None:
    with store.index() as index:
        return index.requests([request_id]).get(request_id)


@router.post("/retry")
def retry(visit: Staff) -> Response:
    visit.service.store.dispatch.retry_now()
    return go_to("/admin/requests", done="retrying")
