"""What was loaded, skipped or doubtful, and when."""

import time
from typing import Literal, NamedTuple, TypeAlias, get_args

from fastapi import APIRouter, Response

from tertulia.assistant.resources import Resources
from tertulia.content.remote.following import due_at
from tertulia.content.reporting import file_tables
from tertulia.server.panel.access import Staff
from tertulia.server.panel.pages import PageNumber, Paging, go_to, page
from tertulia.store.rows import FileState
from tertulia.store.sources import SourceStatus

Health: TypeAlias = Literal["failed", "doubtful", "loaded", "skipped"]

_FILES_A_PAGE = 100

router = APIRouter(prefix="/admin")


class Source(NamedTuple):
    url: str
    state: str
    status: SourceStatus
    due_at: float


class _File(NamedTuple):
    name: str
    health: Health
    notes: list[str]
    state: FileState | None


@router.get("/content")
def content(visit: Staff, health: Health | None = None, number: PageNumber = 1) -> Response:
    resources = visit.service.resources
    with resources.store.index() as index:
        contents, tables = index.contents, index.collections()
        states = index.files()
    files = [_file(name, state) for name, state in states.items()]
    files += [_File(name, "skipped", [reason], None) for name, reason in contents.skipped.items()]
    by_health = {kind: [it for it in files if it.health == kind] for kind in get_args(Health)}
    shown = [it for kind, found in by_health.items() if health in (None, kind) for it in found]
    paging = Paging(number, len(shown), _FILES_A_PAGE)
    return page(
        visit,
        "content",
        files=shown[paging.span],
        counts={kind: len(found) for kind, found in by_health.items()},
        health=health,
        paging=paging,
        contents=contents,
        sources=sources_of(resources),
        records=sum(table.size for table in tables.values()),
        tables=file_tables(tables.values()),
        merged=[table for table in tables.values() if table.parts],
        problems=list(filter(None, [resources.complaint, *contents.warnings])),
        checked_at=resources.checked_at,
        has_models=resources.models is not None,
    )


@router.post("/content/sources")
def refresh_source(visit: Staff) -> Response:
    visit.service.store.sources.want(visit.form["url"])
    return go_to("/admin/content", done="refreshing")


def sources_of(resources: Resources) -> list[Source]:
    """Return how each source of the settings stands, for `sources.html`."""
    statuses, now, found = resources.store.sources.statuses(), time.time(), []
    for source in resources.settings.sources:
        status = statuses.get(source.url, SourceStatus())
        due = due_at(source, status)
        if status.held_until > now:
            found.append(Source(source.url, "reading", status, due))
        else:
            state = "failing" if status.cause else "waiting" if due <= now else "current"
            found.append(Source(source.url, state, status, max(due, now)))
    return found


def _file(name: str, state: FileState) -> _File:
    notes = list(filter(None, [state.error, *(text for _, text in state.notices)]))
    is_doubtful = any(level == "warning" for level, _ in state.notices)
    return _File(name, "failed" if state.error else "doubtful" if is_doubtful else "loaded", notes, state)
