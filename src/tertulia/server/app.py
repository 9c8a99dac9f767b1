"""The application: the gate, then the routes."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI

from tertulia.assistant.assistant import Assistant
from tertulia.server.chores import doing_chores
from tertulia.server.failures import DOCUMENTED, handle_failures
from tertulia.server.gate import Gate
from tertulia.server.panel import add_panel
from tertulia.server.routes import ai_chat, channels, chat, docs, openai, pages, photos, search, sessions, site
from tertulia.server.service import Service


def create_app(
    assistant: Assistant, after_serving: Callable[[], None] | None = None, content_path: Path | None = None
) -> FastAPI:
    """Return an ASGI application that serves `assistant`. Closing the assistant is left to the caller."""
    service = Service(assistant, content_path)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with closing(service), doing_chores(service.resources, service.keep_up):
            service.channels.follow_keys()
            yield
        if after_serving:
            after_serving()

    app = FastAPI(
        title="Tertulia",
        summary="An assistant that answers in Spanish from a site's own content, and cites it.",
        version=version("tertulia"),
        lifespan=lifespan,
        # FastAPI's own pages of docs load their scripts from a CDN.
        openapi_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.service = service
    app.add_middleware(Gate, service=service)
    handle_failures(app)
    for routes in (chat, ai_chat, openai, search, sessions, photos, site):
        app.include_router(routes.router, responses=DOCUMENTED)
    app.include_router(channels.router)
    app.include_router(pages.router)
    app.include_router(docs.router)
    add_panel(app)
    return app
