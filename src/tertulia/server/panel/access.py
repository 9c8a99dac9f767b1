"""Who may use the panel: staff with a token or a cookie, and never another site through their browser."""

import asyncio
import hmac
import re
import secrets
import time
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import parse_qs, urlencode

from fastapi import Depends, Request, Response
from starlette.datastructures import UploadFile

from tertulia.core.errors import TokenError
from tertulia.core.request import STAFF_ROLES
from tertulia.server.identity import Identity, read_token
from tertulia.server.limits import network_of
from tertulia.server.logs import log_event
from tertulia.server.service import Service
from tertulia.store import Store
from tertulia.store.panel.rows import Pass

COOKIE_SECONDS = 14 * 86_400

_LINK_SECONDS = 86_400
_COOKIE_PATHS = ("/admin", "/metrics")
_MOST_FIELDS, _MOST_FILES = 6_000, 1_000
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Refusal(Exception):
    """Ends a request with a page that says why. `key` is in the panel's wording."""

    def __init__(self, status: int, key: str) -> None:
        self.status, self.key = status, key


class Form:
    """A posted form, as text with no control characters but tabs and line ends."""

    def __init__(self, body: bytes = b"", files: Sequence[UploadFile] = ()) -> None:
        self.files = files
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
    return await _admit(request, for_admin=False)


async def admit_admin(request: Request) -> AsyncIterator[Visit]:
    """As `admit`, for an `admin` alone, whose forms may carry files."""
    try:
        yield await _admit(request, for_admin=True)
    finally:
        await request.close()


async def _admit(request: Request, *, for_admin: bool) -> Visit:
    service: Service = request.app.state.service
    identity, proof = await asyncio.to_thread(_identify, request, service)
    if for_admin and identity.role != "admin":
        raise Refusal(403, "not_admin")
    if request.method in ("GET", "HEAD"):
        return Visit(request, service, identity, proof, Form())
    check_same_site(request)
    has_files = for_admin and request.headers.get("content-type", "").startswith("multipart/form-data")
    form = await _form_with_files(request) if has_files else Form(await request.body())
    if proof and not hmac.compare_digest(form["proof"].encode(), proof.encode()):
        raise Refusal(403, "cross_site")
    return Visit(request, service, identity, proof, form)


async def _form_with_files(request: Request) -> Form:
    parts = (await request.form(max_files=_MOST_FILES)).multi_items()
    texts = [(name, part) for name, part in parts if isinstance(part, str)]
    return Form(urlencode(texts).encode(), [part for _, part in parts if isinstance(part, UploadFile)])


Staff = Annotated[Visit, Depends(admit)]
Admin = Annotated[Visit, Depends(admit_admin)]


def client_of(request: Request) -> str:
    return network_of(request.client.host) if request.client else ""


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
        holder := service.store.custody.find_pass("cookie", digest(service.token_key, cookie), time.time())
    ):
        raise Refusal(401, "signed_out")
    return Identity(holder.role, holder.user), digest(service.token_key, cookie, "form")


def new_link(store: Store, token_key: str) -> str:
    """Return the path of a link that signs its first visitor in as `admin`. It voids any earlier one."""
    code = secrets.token_urlsafe(24)
    store.custody.add_pass("link", digest(token_key, code), Pass("admin", None, time.time() + _LINK_SECONDS))
    return f"/admin/login?code={code}"


def use_link(service: Service, code: str) -> Identity:
    if not (holder := service.store.custody.take_pass("link", digest(service.token_key, code), time.time())):
        raise Refusal(401, "used_link" if code else "signed_out")
    return Identity(holder.role, holder.user)


def give_cookie(request: Request, response: Response, identity: Identity, seconds: float) -> None:
    service: Service = request.app.state.service
    cookie, holder = secrets.token_urlsafe(32), Pass(identity.role, identity.user, time.time() + seconds)
    service.store.custody.add_pass("cookie", digest(service.token_key, cookie), holder)
    for path in _COOKIE_PATHS:
        response.set_cookie(
            _cookie_name(service), cookie, int(seconds), path=path, secure=is_secure(request), httponly=True
        )
    log_event("signed_in", "Someone signed in to the panel.", by=identity.user, role=identity.role)


def is_secure(request: Request) -> bool:
    """A proxy that was not declared is believed in this, since it can only make things stricter."""
    headers = request.headers
    return "https" in (request.scope["scheme"], headers.get("x-forwarded-proto"), headers.get("origin", "")[:5])


def take_cookie(visit: Visit, response: Response) -> None:
    """End the cookie in the store too, so that no copy of it works."""
    name = _cookie_name(visit.service)
    stored = digest(visit.service.token_key, visit.request.cookies.get(name, ""))
    visit.service.store.custody.take_pass("cookie", stored, time.time())
    for path in _COOKIE_PATHS:
        response.delete_cookie(name, path)


def _cookie_name(service: Service) -> str:
    """Browsers share cookies between the ports of one host."""
    return f"tertulia_{hmac.new(service.session_key.encode(), b'cookie name', 'sha256').hexdigest()[:8]}"


def digest(token_key: str, secret: str, purpose: str = "pass") -> str:
    """Keyed as tokens are, so a new `TERTULIA_SECRET` signs everyone out."""
    return hmac.new(token_key.encode(), f"{purpose} {secret}".encode(), "sha256").hexdigest()
