"""The socket, and the web server on it."""

import socket
from collections.abc import Callable
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from tertulia.core.errors import SettingsError

_SECONDS_TO_FINISH = 30
_IDLE_SECONDS = 75
"""Longer than proxies keep a connection, so that they close it first and never send a request down a dead one."""


def listen(host: str, port: int) -> socket.socket:
    """Take the port at once, so that a busy one is reported before the content is read."""
    try:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0]
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise SettingsError(f"Cannot listen on {host}:{port}: {reason}. Choose another --host or --port.") from error
    # Connections inherit this. Without it, each small event waits for the last one to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def web_server(app: ASGIApp) -> uvicorn.Server:
    return uvicorn.Server(configured(app))


class _Http(HttpToolsProtocol):
    def shutdown(self) -> None:
        """A page that only waits for staff would hold up the exit. It asks again, of whichever server is there."""
        if self.cycle and self.cycle.scope["path"].endswith("/messages"):
            self.transport.close()
        else:
            super().shutdown()


def configured(app: ASGIApp | Callable[[], ASGIApp], **options: Any) -> uvicorn.Config:
    """There is no access log, as addresses hold session ids. `Gate` decides which proxies to believe."""
    return uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        http=_Http,
        ws="none",
        timeout_keep_alive=_IDLE_SECONDS,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        **options,
    )
