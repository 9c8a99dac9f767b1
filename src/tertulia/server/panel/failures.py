"""Whatever goes wrong under `/admin` is a page in Spanish, where the rest of the server answers in JSON."""

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tertulia.server.panel.access import Refusal
from tertulia.server.panel.pages import refusal_page

_KEYS = {404: "no_page", 405: "only_by_form", 413: "too_large", 422: "bad_address", 429: "busy", 503: "busy"}


class PagesForFailures:
    """ASGI middleware. It also takes the closing slash off an address."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not f"{scope['path']}/".startswith("/admin/"):
            await self._app(scope, receive, send)
        elif scope["path"].endswith("/"):
            address = f"{scope['path'].rstrip('/')}?{scope['query_string'].decode('latin-1')}".removesuffix("?")
            await RedirectResponse(address, 307)(scope, receive, send)
        else:
            await self._answer(scope, receive, send)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        failure: Message = {}

        async def send_unless_json_failure(message: Message) -> None:
            if message["type"] == "http.response.start" and _is_json_failure(message):
                failure.update(message)
            if not failure:
                await send(message)

        await self._app(scope, receive, send_unless_json_failure)
        if failure:
            page = refusal_page(Request(scope), Refusal(failure["status"], _KEYS.get(failure["status"], "failed")))
            for name, value in Headers(scope=failure).items():
                page.headers.setdefault(name, value)
            await page(scope, receive, send)


def _is_json_failure(start: Message) -> bool:
    return bool(start["status"] >= 400 and Headers(scope=start).get("content-type") == "application/json")
