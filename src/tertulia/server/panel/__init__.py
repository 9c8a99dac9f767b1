"""The staff panel at `/admin`, and `/metrics`: pages made on the server, with plain forms."""

from fastapi import Depends, FastAPI

from tertulia.server.panel import prometheus
from tertulia.server.panel.access import Refusal, admit, admit_admin, new_link
from tertulia.server.panel.failures import PagesForFailures
from tertulia.server.panel.pages import refusal_page
from tertulia.server.panel.setup import business, publishing, review, sources, trial
from tertulia.server.panel.views import (
    account,
    chats,
    content,
    data,
    inbox,
    metrics,
    questions,
    requests,
    sign_in,
    staff,
)

__all__ = ["add_panel", "new_link"]


def add_panel(app: FastAPI) -> None:
    app.exception_handler(Refusal)(refusal_page)
    app.add_middleware(PagesForFailures)
    for view in (inbox, chats, questions, requests, content, metrics, data, account):
        app.include_router(view.router, dependencies=[Depends(admit)], include_in_schema=False)
    for view in (sources, review, business, trial, publishing, staff):
        app.include_router(view.router, dependencies=[Depends(admit_admin)], include_in_schema=False)
    # These check their own credentials.
    app.include_router(sign_in.router, include_in_schema=False)
    app.include_router(prometheus.router, include_in_schema=False)
