"""Keep a confidential manuscript from other sites in the same browser, and from other users of the machine."""

import secrets
from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tertulia.core.errors import TooLargeError
from tertulia.core.text import to_bytes
from tertulia.manuscript.wording import word
from tertulia.server.failures import response_to

_LARGEST_BODY = 64_000
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; script-src 'self' 'unsafe-inline'; style-src 'self' "
    "'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
"""The page's own policy narrows its inline scripts down to one, by its hash."""


@dataclass(frozen=True, slots=True)
class Guard:
    """Lets in only what the page itself asks for.

    The token opens every path, and is no cookie because browsers send those to every port of a host.
    """

    app: ASGIApp
    token: str
    port: int

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        headers, app = Headers(scope=scope), self.app
        if not self._admits(scope, headers):
            app = PlainTextResponse(word("refused"), 403)
        elif "transfer-encoding" in headers or int(headers.get("content-length", 0)) > _LARGEST_BODY:
            app = response_to(TooLargeError(word("too_large")))
        await app(scope, receive, send_guarded)

    def _admits(self, scope: Scope, headers: Headers) -> bool:
        # Another name for this address is a site that has rebound its DNS to it.
        host = headers.get("host", "")
        name, _, port = host.partition(":")
        is_ours = name in ("127.0.0.1", "localhost") and (port or "80") == str(self.port)
        is_from_page = headers.get("origin", f"http://{host}") == f"http://{host}"
        is_opened = scope["method"] == "GET" and headers.get("sec-fetch-dest") == "document"
        is_from_page &= is_opened or headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        token = scope["path"].removeprefix("/").partition("/")[0]
        return is_ours and is_from_page and secrets.compare_digest(to_bytes(token), self.token.encode())
