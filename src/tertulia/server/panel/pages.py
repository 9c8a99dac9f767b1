"""Making a page, within the frame that all of them share."""

import base64
import hashlib
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated
from urllib.parse import urlencode

from fastapi import Query, Request
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tertulia.answer.requests import spell_money, spell_subject, spell_total, spell_when
from tertulia.server.panel import formats, members
from tertulia.server.panel.access import Refusal, Visit, is_secure
from tertulia.server.panel.formats import WORDING
from tertulia.server.panel.notices import in_spanish
from tertulia.store.rows import PENDING

TURNS_A_PAGE = 50
PageNumber = Annotated[int, Query(alias="page", ge=1, le=1_000_000)]

_HERE = Path(__file__).parent
_POLICY = "default-src 'none'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
_MANAGING = ("setup/", "staff", "account")
"""The templates that have the set-up's style and script."""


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
_TEMPLATES.globals |= {"words": WORDING, "address": address, "turns_a_page": TURNS_A_PAGE}
for _format in (formats.number, formats.percent, formats.dollars, formats.duration, formats.counted, formats.moment):
    _TEMPLATES.filters[_format.__name__] = _format
_TEMPLATES.filters |= {"money": spell_money, "total": spell_total, "when": spell_when, "subject": spell_subject}
_TEMPLATES.filters |= {"markdown": formats.markdown, "preview": formats.preview, "in_spanish": in_spanish}
_TEMPLATES.globals |= {"shortest_password": members.SHORTEST_PASSWORD, "invitation_days": members.INVITATION_DAYS}


def page(visit: Visit, template: str, status: int = 200, **values: object) -> HTMLResponse:
    store, request = visit.service.store, visit.request
    requests = store.dispatch.counts()
    waiting = {"inbox": store.inbox.counts(handled=False)[None], "requests": sum(requests.get(it, 0) for it in PENDING)}
    waiting["chats"] = store.conversations.count("waiting")
    query = {name: value for name, value in request.query_params.items() if name != "done"}
    frame = {
        "identity": visit.identity,
        "proof": visit.proof,
        "lacks_password": bool(visit.proof) and not visit.identity.user,
        "waiting": waiting,
        "done": WORDING["done"].get(request.query_params.get("done")),
        "here": f"{request.scope['path']}?{urlencode(query)}",
    }
    return bare_page(request, template, status, **(frame | values))


def refusal_page(request: Request, refusal: Refusal, user: str = "") -> HTMLResponse:
    asks_to_sign_in = refusal.status == 401 or refusal.key in ("not_staff", "many_tries")
    response = bare_page(
        request, "refusal", refusal.status, key=refusal.key, asks_to_sign_in=asks_to_sign_in, user=user
    )
    if refusal.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def public_address(visit: Visit) -> str:
    """Return where others reach this server: as the settings say, or else as this visit did."""
    seen = f"{'https' if is_secure(visit.request) else 'http'}://{visit.request.headers.get('host')}"
    return (visit.service.resources.settings.panel.public_url or seen).rstrip("/")


def go_to(path: str, **query: object) -> RedirectResponse:
    return RedirectResponse(address(path, **query), 303)


def go_back(visit: Visit, otherwise: str) -> RedirectResponse:
    """Return to the page of the panel that the form was on."""
    back = visit.form["back"]
    return go_to(back.removesuffix("?") if back.startswith(("/admin?", "/admin/")) else otherwise)


def bare_page(request: Request, template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    """Return a page that needs nobody to be signed in."""
    site, is_managing = request.app.state.service.site, template.startswith(_MANAGING)
    style = _style(site.accent, is_managing)
    script = _asset("setup/setup.js" if is_managing else "live.js")
    tag = Markup('<script type="module">{}</script>').format(script)
    frame = {"site": site, "style": style, "live": tag, "is_managing": is_managing}
    # The set-up shows records' photos, and has the widget itself.
    images = ["blob: data:", *site.image_hosts] if is_managing else []
    policy = [
        _POLICY,
        " ".join(["img-src 'self'", *images]),
        f"style-src {_source_of(style)}" + " 'self'" * is_managing,
    ]
    policy += [f"script-src {_source_of(script)}" + " 'self'" * is_managing, "connect-src 'self'"]
    headers = {"Content-Security-Policy": "; ".join(policy), "Referrer-Policy": "same-origin"}
    return HTMLResponse(_TEMPLATES.get_template(f"{template}.html").render(frame | values), status, headers)


@lru_cache(maxsize=4)
def _style(accent: str, is_managing: bool) -> Markup:
    """The chat page's theme comes first, so that both look alike."""
    sheets = ["../web/theme.css", "panel.css", *(["setup/setup.css"] if is_managing else [])]
    return Markup(f":root {{ --site-accent: {accent}; }}\n{''.join(map(_asset, sheets))}")


@cache
def _asset(name: str) -> Markup:
    return Markup((_HERE / name).read_text(encoding="utf-8"))


@lru_cache(maxsize=8)
def _source_of(inline: str) -> str:
    """Return what lets a style or a script in a page run under its content security policy."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"
