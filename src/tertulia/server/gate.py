"""What every request passes before its route, and before its body is read: origin, sign-in, rate and size."""

import logging
from contextlib import suppress

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from tertulia.content.limits import MAX_DELIMITED_BYTES
from tertulia.core.errors import OriginError, TokenError, TooLargeError
from tertulia.core.request import MAX_IMAGE_BYTES
from tertulia.server.attachments import without_files
from tertulia.server.failures import response_to
from tertulia.server.identity import Identity, read_token
from tertulia.server.limits import network_of
from tertulia.server.origins import is_allowed
from tertulia.server.service import Service

MAX_BODY_BYTES = 1_000_000

_API = ("/api/", "/v1/")
_LARGER_BODIES = {
    "/api/photos": MAX_IMAGE_BYTES + 10_000,
    "/channels/whatsapp": 3_200_000,
    "/admin/setup/files": MAX_DELIMITED_BYTES + MAX_BODY_BYTES,
}
_COMPLETIONS, _MOST_WITH_FILES = "/v1/chat/completions", 100_000_000
_MOST_HINTS = 20
_ALWAYS = {"X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"}
_PREFLIGHT = {"Access-Control-Allow-Methods": "GET, POST, DELETE", "Access-Control-Max-Age": "600"}

logger = logging.getLogger(__name__)


class Gate:
    """ASGI middleware. It reads the settings for each request, so a change to them needs no restart."""

    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app, self._service = app, service
        self._proxies: list[str] | None = None
        self._hints: set[str] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        if (proxies := self._service.settings.trusted_proxies) != self._proxies:
            self._proxies, self._entrance = proxies, ProxyHeadersMiddleware(self._answer, proxies)  # type: ignore[arg-type]
        return await self._entrance(scope, receive, send)  # type: ignore[arg-type]

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, added, has_begun = Headers(scope=scope), dict(_ALWAYS), False

        async def send_with_headers(message: Message) -> None:
            nonlocal has_begun
            if message["type"] == "http.response.start":
                has_begun, sent = True, MutableHeaders(scope=message)
                for name, value in added.items():
                    sent.setdefault(name, value)
            await send(message)

        try:
            app = self._app
            if scope["path"].startswith(_API):
                added |= self._cross_origin(headers)
                if scope["method"] == "OPTIONS" and "origin" in headers:
                    wanted = headers.get("access-control-request-headers", "")
                    app = Response(None, 204, {**_PREFLIGHT, "Access-Control-Allow-Headers": wanted})
                else:
                    await self._admit(scope, headers)
            with suppress(ClientDisconnect):
                await app(scope, _body(scope, headers, receive), send_with_headers)
        except Exception as error:
            if has_begun:
                raise
            await response_to(error)(scope, receive, send_with_headers)

    def _cross_origin(self, headers: Headers) -> dict[str, str]:
        """Return the headers that let the calling page read the answer. Another site's request is not even run."""
        if not (origin := headers.get("origin")):
            return {}
        if not is_allowed(headers, self._service.settings, self._service.base_url):
            message = f"The site {origin[:100]!r} is not allowed. Its owner can add it to [server] allowed_origins."
            self._hint(message)
            raise OriginError(message)
        return {"Access-Control-Allow-Origin": origin, "Access-Control-Expose-Headers": "Retry-After", "Vary": "Origin"}

    async def _admit(self, scope: Scope, headers: Headers) -> None:
        """Count the request against its user, or else its address, and leave both in its state."""
        if "x-forwarded-for" in headers and not self._proxies:
            self._hint("A request came through a proxy. List it in [server] trusted_proxies, to tell visitors apart.")
        address = network_of(scope["client"][0]) if scope.get("client") else ""
        try:
            identity = self._identify(scope["path"], headers)
        except TokenError:
            await self._service.count_request(address)
            raise
        await self._service.count_request(identity if identity.user else address)
        scope.setdefault("state", {}).update(identity=identity, address=address)

    def _identify(self, path: str, headers: Headers) -> Identity:
        scheme, _, token = headers.get("authorization", "").partition(" ")
        # OpenAI's clients insist on some key, so there one that is no JWT at all means a visitor.
        if scheme.lower() != "bearer" or (path.startswith("/v1/") and "." not in token):
            return Identity()
        return read_token(token.strip(), self._service.token_key)

    def _hint(self, message: str) -> None:
        if message not in self._hints and len(self._hints) < _MOST_HINTS:
            self._hints.add(message)
            logger.warning("%s", message)


def _body(scope: Scope, headers: Headers, receive: Receive) -> Receive:
    declared = int(headers.get("content-length", 0))
    if scope["path"] == _COMPLETIONS:
        return _limited(without_files(_limited(receive, _MOST_WITH_FILES, declared)), MAX_BODY_BYTES)
    return _limited(receive, _LARGER_BODIES.get(scope["path"], MAX_BODY_BYTES), declared)


def _limited(receive: Receive, limit: int, declared: int = 0) -> Receive:
    """Refuse a body that is declared too long, and cut off one that turns out to be."""
    received = 0

    def check(size: int) -> None:
        if size > limit:
            raise TooLargeError(f"The body is over the limit of {limit:,} bytes.")

    async def receive_within_limit() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        check(received)
        return message

    check(declared)
    return receive_within_limit
