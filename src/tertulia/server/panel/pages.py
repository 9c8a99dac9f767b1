"""Making a page, within the frame that all of them share."""

import base64
import hashlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Annotated
from urllib.parse import urlencode

from fastapi import Query, Request
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tertulia.answer.requests import spell_money, spell_subject, spell_total, spell_when
from tertulia.server.panel import formats
from tertulia.server.panel.access import Refusal, Visit
from tertulia.server.panel.formats import WORDING
from tertulia.store.rows import PENDING

TURNS_A_PAGE = 50
PageNumber = Annotated[int, Query(alias="page", ge=1, le=1_000_000)]

_HERE = Path(__file__).parent
_POLICY = "default-src 'none'; img-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
_LIVE = (_HERE / "live.js").read_text(encoding="utf-8")
_LIVE_DIGEST = base64.b64encode(hashlib.sha256(_LIVE.encode()).digest()).decode()


@dataclass(frozen=True, slots=True)
class Paging:
    number: int
    total: int
    size: int = 25

    @property
    def last(self) -> int:
        return max(1, -(-self.total // self.size))

    @property
    def current(self) -> int:
        """A page that has just been emptied gives way to the one before it."""
        return min(self.number, self.last)

    @property
    def offset(self) -> int:
        return (self.current - 1) * self.size

    @property
    def span(self) -> slice:
        return slice(self.offset, self.offset + self.size)


def address(path: str, **query: object) -> str:
    given = urlencode({name: value for name, value in query.items() if value})
    return f"{path}?{given}" if given else path


_TEMPLATES = Environment(
    loader=FileSystemLoader(_HERE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals["live"] = Markup(f'<script type="module">{_LIVE}</script>')
_TEMPLATES.globals |= {"words": WORDING, "address": address, "turns_a_page": TURNS_A_PAGE}
for _format in (formats.number, formats.percent, formats.dollars, formats.duration, formats.counted, formats.moment):
    _TEMPLATES.filters[_format.__name__] = _format
_TEMPLATES.filters |= {"money": spell_money, "total": spell_total, "when": spell_when, "subject": spell_subject}
_TEMPLATES.filters |= {"markdown": formats.markdown, "preview": formats.preview}


def page(visit: Visit, template: str, status: int = 200, **values: object) -> HTMLResponse:
    store, request = visit.service.store, visit.request
    requests = store.dispatch.counts()
    waiting = {"inbox": store.inbox.counts(handled=False)[None], "requests": sum(requests.get(it, 0) for it in PENDING)}
    waiting["chats"] = store.conversations.count("waiting")
    query = {name: value for name, value in request.query_params.items() if name != "done"}
    frame = {
        "identity": visit.identity,
        "proof": visit.proof,
        "waiting": waiting,
        "done": WORDING["done"].get(request.query_params.get("done")),
        "here": f"{request.scope['path']}?{urlencode(query)}",
    }
    return _page(request, template, status, {**frame, **values})


def refusal_page(request: Request, refusal: Refusal) -> HTMLResponse:
    asks_to_sign_in = refusal.status == 401 or refusal.key == "not_staff"
    values = {"key": refusal.key, "asks_to_sign_in": asks_to_sign_in}
    response = _page(request, "refusal", refusal.status, values)
    if refusal.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def go_to(path: str, **query: object) -> RedirectResponse:
    return RedirectResponse(address(path, **query), 303)


def go_back(visit: Visit, otherwise: str) -> RedirectResponse:
    """Return to the page of the panel that the form was on."""
    back = visit.form["back"]
    return go_to(back.removesuffix("?") if back.startswith(("/admin?", "/admin/")) else otherwise)


def _page(request: Request, template: str, status: int, values: dict[str, object]) -> HTMLResponse:
    site = request.app.state.service.site
    style, digest = _style(site.accent)
    body = _TEMPLATES.get_template(f"{template}.html").render(values, site=site, style=style)
    policy = f"{_POLICY}; style-src 'sha256-{digest}'; script-src 'sha256-{_LIVE_DIGEST}'; connect-src 'self'"
    headers = {"Content-Security-Policy": policy, "Referrer-Policy": "same-origin"}
    return HTMLResponse(body, status, headers)


@lru_cache(maxsize=4)
def _style(accent: str) -> tuple[Markup, str]:
    """The chat page's theme comes first, so that both look alike."""
    sheets = (file.read_text(encoding="utf-8") for file in (_HERE.parent / "web/theme.css", _HERE / "panel.css"))
    style = f":root {{ --site-accent: {accent}; }}\n{''.join(sheets)}"
    return Markup(style), base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
