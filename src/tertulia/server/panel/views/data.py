"""Exports, the retention period, and the deletion of one person's data."""

from urllib.parse import quote

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from tertulia.server.panel.access import Refusal, Staff, Visit
from tertulia.server.panel.exports import EXPORTS, Rows, as_csv
from tertulia.server.panel.formats import WORDING
from tertulia.server.panel.pages import go_to, page
from tertulia.server.panel.spreadsheets import MEDIA_TYPE, as_workbook
from tertulia.store.panel.rows import Holdings

router = APIRouter(prefix="/admin")


@router.get("/data")
def data(visit: Staff) -> Response:
    return _page(visit, None)


@router.post("/data")
def look_up(visit: Staff) -> Response:
    """Show what a deletion would take. The name is posted, to keep it out of addresses."""
    return _page(visit, visit.service.store.custody.holdings(visit.form["who"]))


@router.post("/data/erase")
def erase(visit: Staff) -> Response:
    erased = visit.service.store.custody.erase(visit.form["who"])
    if not any(erased):
        raise Refusal(404, "nobody")
    visit.log("erased", "Someone's data was deleted.", **erased._asdict())
    return go_to("/admin/data", done="erased")


@router.get("/export/{name}.xlsx")
def export_for_staff(visit: Staff, name: str) -> Response:
    rows, title = _exported(visit, name), WORDING["exports"][name][0]
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(title)}.xlsx"}
    return Response(as_workbook(title, rows), headers=headers, media_type=MEDIA_TYPE)


@router.get("/export/{name}.csv")
def export_for_programs(visit: Staff, name: str) -> Response:
    rows = _exported(visit, name)
    headers = {"Content-Disposition": f'attachment; filename="tertulia-{name}.csv"'}
    return StreamingResponse(as_csv(rows), headers=headers, media_type="text/csv")


def _exported(visit: Visit, name: str) -> Rows:
    if name not in EXPORTS:
        raise Refusal(404, "no_export")
    visit.log("exported", "A file was exported.", export=name)
    return EXPORTS[name](visit.service.store)


def _page(visit: Visit, holdings: Holdings | None) -> Response:
    days = visit.service.resources.settings.panel.retention_days
    return page(visit, "data", retention_days=days, who=visit.form["who"], holdings=holdings)
