"""What the two services have in common: their keys, their calls and their failures. No error or log holds a key."""

import logging
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

import httpx2

from tertulia.core.errors import TertuliaError
from tertulia.core.request import MAX_IMAGE_BYTES
from tertulia.server.channels.layout import Part
from tertulia.store.messaging.rows import Conversation

Keys: TypeAlias = Mapping[str, str]
"""By the names of the environment's variables."""
Problem: TypeAlias = Literal["keys", "unreachable", "throttled", "window", "refused"]

PATIENCE_SECONDS = 10

_TOKEN_IN_A_PATH = re.compile(r"/bot[^/\s]+")


class ChannelError(TertuliaError):
    """A service that cannot be reached, or says no. `wait` is the seconds that it asks for, if it does."""

    code = "channel_failure"

    def __init__(self, problem: Problem, message: str, wait: float = 0) -> None:
        super().__init__(message)
        self.problem, self.wait = problem, wait


class Pace(NamedTuple):
    """A service takes `burst` messages at once, and then one every so many `seconds`."""

    seconds: float
    burst: int


class Channel(Protocol):
    """A messaging service. Its methods raise `ChannelError`."""

    pace_in_a_chat: Pace
    pace_overall: Pace

    def send(self, conversation: Conversation, part: Part, ticket: str) -> str | None:
        """Return the service's id for the message, if it reports failures later. Those repeat the `ticket`."""

    def download(self, file: str) -> bytes: ...


def key_of(keys: Keys, name: str, default: str = "") -> str:
    """Return a key as it was meant, without the spaces of a paste. Raise `ChannelError` if there is none."""
    if not (key := keys.get(name, "").strip() or default):
        raise ChannelError("keys", f"{name} is not set.")
    if name.endswith("_URL") and not re.fullmatch(r"https?://[!-~]+", key):
        raise ChannelError("keys", f"{name} should start with https:// or http://.")
    if not re.fullmatch("[ -~]+", key):
        raise ChannelError("keys", f"{name} has a character that no key has. Copy it again.")
    return key


class Transport:
    """Calls one service. Safe to use from several threads."""

    def __init__(self, service: str, token: str, headers: dict[str, str] | None = None) -> None:
        self._service, self._token = service, token
        self._client = httpx2.Client(headers=headers, timeout=PATIENCE_SECONDS)

    def call(self, url: str, body: object = None, patience: float = PATIENCE_SECONDS) -> tuple[int, dict[str, Any]]:
        """Post JSON, or get it if there is no `body`. Return the status and the answer."""
        with self._reaching():
            response = self._client.request("GET" if body is None else "POST", url, json=body, timeout=patience)
        try:
            answer = response.json()
        except ValueError:
            answer = None
        if not isinstance(answer, dict):
            problem: Problem = "throttled" if response.status_code == 429 else "unreachable"
            raise self.error(problem, f"it answered {response.status_code}, with no JSON")
        return response.status_code, answer

    def download(self, url: str) -> bytes:
        body = bytearray()
        with self._reaching(), self._client.stream("GET", url, follow_redirects=True) as response:
            if not response.is_success:
                raise self.error("refused", f"a download answered {response.status_code}")
            for piece in response.iter_bytes():
                body += piece
                if len(body) > MAX_IMAGE_BYTES:
                    raise self.error("refused", f"a photo is over the limit of {MAX_IMAGE_BYTES:,} bytes")
        return bytes(body)

    def error(self, problem: Problem, cause: object, wait: float = 0) -> ChannelError:
        """A service's own words may repeat what it was sent."""
        said = " ".join(str(cause).replace(self._token, "…").split())[:300].rstrip(".")
        return ChannelError(problem, f"{self._service}: {said}.", wait)

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        # A client that was closed, for new keys, raises RuntimeError.
        except (httpx2.HTTPError, httpx2.InvalidURL, RuntimeError) as error:
            raise self.error("unreachable", f"it cannot be reached ({type(error).__name__})") from None

    def close(self) -> None:
        self._client.close()


def _without_tokens(record: logging.LogRecord) -> bool:
    """The library logs each address, and Telegram's hold the token."""
    record.msg, record.args = _TOKEN_IN_A_PATH.sub("/bot…", record.getMessage()), None
    return True


logging.getLogger("httpx2").addFilter(_without_tokens)
