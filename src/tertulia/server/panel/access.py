"""Who may use the panel: staff with a token or a cookie, and never another site through their browser."""

import asyncio
import hmac
import re
import secrets
import time
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import parse_qs

from fastapi import Depends, Request, Response

from tertulia.core.errors import TokenError
from tertulia.core.request import STAFF_ROLES
from tertulia.server.identity import Identity, read_token
from tertulia.server.logs import log_event
from tertulia.server.service import Service
from tertulia.store import Store
from tertulia.store.panel.rows import Pass

COOKIE_SECONDS = 14 * 86_400

_LINK_SECONDS = 86_400
_COOKIE_PATHS = ("/admin", "/metrics")
_MOST_FIELDS = 6_000
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Refusal(Exception):
    """Ends a request with a page that says why. `key` is in the panel's wording."""

    def __init__(self, status: int, key: str) -> None:
        self.status, self.key = status, key


class Form:
    """A posted form, as text with no control characters but tabs and line ends."""

    def __init__(self, body: bytes = b"") -> None:
        try:
            self._values = parse_qs(body.decode(errors="replace"), max_num_fields=_MOST_FIELDS)
        except ValueError:
            raise Refusal(422, "bad_form") from None

    def every(self, name: str) -> list[str]:
        return [_CONTROL.sub("", value).strip() for value in self._values.get(name, [])]

    def __getitem__(self, name: str) -> str:
        return next(iter(self.every(name)), "")


@dataclass(frozen=True, slots=True)
class Visit:
    """A request that staff made."""

    request: Request
    service: Service
    identity: Identity
    proof: str
    """What a form must send back, to show that it is one of ours. A token in a header needs none."""
    form: Form

    def log(self, event: str, message: str, **fields: object) -> None:
        log_event(event, message, by=self.identity.user, role=self.identity.role, **fields)


async def admit(request: Request) -> Visit:
    """Raise `Refusal` for all but staff, before any body is read."""
    service: Service = request.app.state.service
    identity, proof = await asyncio.to_thread(_identify, request, service)
    if request.method in ("GET", "HEAD"):
        return Visit(request, service, identity, proof, Form())
    check_same_site(request)
    form = Form(await request.body())
    if proof and not hmac.compare_digest(form["proof"].encode(), proof.encode()):
        raise Refusal(403, "cross_site")
    return Visit(request, service, identity, proof, form)


Staff = Annotated[Visit, Depends(admit)]


def check_same_site(request: Request) -> None:
    """The sites in `allowed_origins` may call the API, and have no more right to the panel than any other."""
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    is_ours = site == "same-origin" if site else not origin or origin.partition("://")[2] == request.headers.get("host")
    if not is_ours:
        raise Refusal(403, "cross_site")


def bearer(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def staff_named_by(token: str, service: Service) -> Identity:
    try:
        identity = read_token(token, service.token_key)
    except TokenError:
        raise Refusal(401, "bad_token") from None
    if identity.role not in STAFF_ROLES:
        raise Refusal(403, "not_staff")
    return identity


def _identify(request: Request, service: Service) -> tuple[Identity, str]:
    if token := bearer(request):
        return staff_named_by(token, service), ""
    cookie = request.cookies.get(_cookie_name(service), "")
    if not cookie or not (
        holder := service.store.custody.find_pass("cookie", _digest(service.token_key, cookie), time.time())
    ):
        raise Refusal(401, "signed_out")
    return Identity(holder.role, holder.user), _digest(service.token_key, cookie, "form")


def new_link(store: Store, token_key: str) -> str:
    """Return the path of a link that signs its first visitor in as `admin`. It voids any earlier one."""
    code = secrets.token_urlsafe(24)
    store.custody.add_pass("link", _digest(token_key, code), Pass("admin", None, time.time() + _LINK_SECONDS))
    return f"/admin/login?code={code}"


def use_link(service: Service, code: str) -> Identity:
    if not (holder := service.store.custody.take_pass("link", _digest(service.token_key, code), time.time())):
        raise Refusal(401, "used_link" if code else "signed_out")
    return Identity(holder.role, holder.user)


def give_cookie(request: Request, response: Response, identity: Identity, seconds: float) -> None:
    service: Service = request.app.state.service
    cookie, holder = secrets.token_urlsafe(32), Pass(identity.role, identity.user, time.time() + seconds)
    service.store.custody.add_pass("cookie", _digest(service.token_key, cookie), holder)
    # A proxy that was not declared is believed in this, since it can only make the cookie stricter.
    schemes = request.scope["scheme"], request.headers.get("x-forwarded-proto"), request.headers.get("origin", "")[:5]
    for path in _COOKIE_PATHS:
        response.set_cookie(
            _cookie_name(service), cookie, int(seconds), path=path, secure="https" in schemes, httponly=True
        )
    log_event("signed_in", "Someone signed in to the panel.", by=identity.user, role=identity.role)


def take_cookie(visit: Visit, response: Response) -> None:
    """End the cookie in the store too, so that no copy of it works."""
    name = _cookie_name(visit.service)
    digest = _digest(visit.service.token_key, visit.request.cookies.get(name, ""))
    visit.service.store.custody.take_pass("cookie", digest, time.time())
    for path in _COOKIE_PATHS:
        response.delete_cookie(name, path)


def _cookie_name(service: Service) -> str:
    """Browsers share cookies between the ports of one host."""
    return f"tertulia_{hmac.new(service.session_key.encode(), b'cookie name', 'sha256').hexdigest()[:8]}"


def _digest(token_key: str, secret: str, purpose: str = "pass") -> str:
    """Keyed as tokens are, so a new `TERTULIA_SECRET` signs everyone out."""
    return hmac.new(token_key.encode(), f"{purpose} {secret}".encode(), "sha256").hexdigest()
