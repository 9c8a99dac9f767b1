"""The application: the guard, then the page, its files and its API, all under the token."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Body, Depends, FastAPI, Query, Request, Response
from fastapi.responses import HTMLResponse

from tertulia.core.errors import NotFoundError, TertuliaError
from tertulia.core.reply import Reply
from tertulia.core.request import parse_request
from tertulia.core.text import to_bytes
from tertulia.manuscript.report import render_report
from tertulia.manuscript.report.comments import commented_docx
from tertulia.manuscript.wording import word
from tertulia.server.bodies import Id, Input, Message
from tertulia.server.failures import handle_failures, response_to
from tertulia.server.review import views
from tertulia.server.review.book_chat import BookChat
from tertulia.server.review.changes import Change
from tertulia.server.review.guard import Guard
from tertulia.server.review.workbench import Workbench

_HERE = Path(__file__).parent
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
_TOOLS = """<link rel="icon" href="static/icon.svg">
<link rel="stylesheet" href="editor/editor.css">
<script type="module" src="editor/page.js"></script>"""

_router = APIRouter()


def create_app(workbench: Workbench, token: str, port: int) -> FastAPI:
    """Return an ASGI application whose page is at `http://127.0.0.1:PORT/TOKEN/`."""
    chat = BookChat()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await asyncio.to_thread(chat.close)

    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.workbench, app.state.chat = workbench, chat
    app.add_middleware(Guard, token=token, port=port)
    handle_failures(app)
    app.exception_handler(TertuliaError)(lambda _, error: response_to(error))
    app.include_router(_router, prefix=f"/{token}")
    return app


def _workbench(request: Request) -> Any:
    return request.app.state.workbench


def _chat(request: Request) -> Any:
    return request.app.state.chat


_Bench = Annotated[Workbench, Depends(_workbench)]
_Chat = Annotated[BookChat, Depends(_chat)]
_Offset = Annotated[int, Query(ge=0)]


class _Question(Input):
    message: Message
    session_id: Id | None = None


@_router.get("/")
def page(workbench: _Bench) -> HTMLResponse:
    snapshot = workbench.current()
    tools = f'<meta name="revision" content="{snapshot.revision}">\n{_TOOLS}'
    return HTMLResponse(to_bytes(render_report(snapshot.analysis, tools=tools)))


@_router.get("/api/revision")
def revision(workbench: _Bench) -> int:
    return workbench.current().revision


@_router.get("/api/state")
def state(workbench: _Bench) -> dict[str, Any]:
    return views.state(workbench.current())


@_router.get("/api/text")
def text(workbench: _Bench, start: _Offset, end: _Offset | None = None) -> dict[str, Any]:
    return views.stretch(workbench.current(), start, end)


@_router.get("/api/docx")
def docx(workbench: _Bench) -> Response:
    analysis, content = workbench.export(commented_docx)
    name = quote(to_bytes(word("docx.file", name=analysis.path.stem)))
    return Response(content, media_type=_DOCX, headers={"Content-Disposition": f"attachment; filename*=UTF-8''{name}"})


@_router.post("/api/changes", status_code=204)
def change(workbench: _Bench, body: Annotated[Change, Body(discriminator="action")]) -> None:
    workbench.change(body.apply, body.check)


@_router.post("/api/undo", status_code=204)
def undo(workbench: _Bench) -> None:
    workbench.undo()


@_router.post("/api/chat")
def ask(workbench: _Bench, chat: _Chat, body: _Question, response: Response) -> Reply:
    snapshot = workbench.current()
    response.headers["Text-Revision"] = str(snapshot.text_revision)
    return chat.ask(snapshot, parse_request({"message": body.message}).message, body.session_id)


@_router.get("/api/chat")
def transcript(workbench: _Bench, chat: _Chat, session_id: str = "") -> dict[str, Any]:
    return chat.transcript(workbench.current(), session_id)


@_router.get("/{folder}/{name}")
def file(folder: str, name: str) -> Response:
    # The name is looked up among the files that exist, and never made into a path.
    if not (path := _files().get((folder, name))):
        raise NotFoundError("There is no such file.")
    return Response(path.read_bytes(), media_type=_MEDIA_TYPES[path.suffix])


@lru_cache(maxsize=1)
def _files() -> dict[tuple[str, str], Path]:
    folders = {"static": _HERE.parent / "web", "editor": _HERE / "web"}
    paths = ((name, path) for name, folder in folders.items() for path in folder.iterdir())
    return {(name, path.name): path for name, path in paths if path.suffix in _MEDIA_TYPES}
