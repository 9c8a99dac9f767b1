"""The values that go in and out of a store for messaging. Times are ISO, in UTC, unless they are Unix times."""

import secrets
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal, NamedTuple, TypeAlias

WEB = "web"
"""The channel of a session whose page listens for staff. One that only an API's client has used has none."""

Author: TypeAlias = Literal["customer", "assistant", "staff", "notice"]
View: TypeAlias = Literal["all", "waiting", "held", "undelivered"]
ArrivalKind: TypeAlias = Literal["text", "choice", "photo", "voice", "sticker", "other"]
ParcelState: TypeAlias = Literal["pending", "sent", "waiting", "failed", "withdrawn"]
"""`waiting` is for the customer to write again, and `withdrawn` will never be sent."""


def now_in_iso() -> str:
    return datetime.now(UTC).isoformat()


class Customer(NamedTuple):
    """Someone on a channel, which knows them by `address`."""

    channel: str
    address: str
    name: str | None = None
    contact: str | None = None


@dataclass(frozen=True, slots=True)
class Conversation:
    """A session, as staff and channels see it."""

    id: str
    user: str | None
    turns: int
    at: str
    """When anyone last wrote in it."""
    channel: str | None
    address: str | None
    name: str | None
    contact: str | None
    heard_at: float
    """The Unix time of the customer's last message on a channel."""
    held_by: str | None
    held_until: float | None
    awaits_staff: bool
    is_introduced: bool
    """Whether the customer has been told, since a person last held it, that the assistant is automatic."""

    @property
    def is_held(self) -> bool:
        return (self.held_until or 0) > time.time()


class Listed(NamedTuple):
    conversation: Conversation
    last_words: str
    has_undelivered: bool


@dataclass(frozen=True, slots=True)
class Message:
    """What is said outside a turn: by staff, by a notice, or by a customer in a form that the assistant cannot read."""

    author: Author
    text: str
    by: str | None = None
    """Which of the staff wrote it."""
    id: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    at: str = field(default_factory=now_in_iso)
    number: int = 0
    """Its place among the session's messages, from 1, once stored."""


class Arrival(NamedTuple):
    """What a customer sent, under the channel's own `id` and Unix time."""

    id: str
    sent_at: float
    kind: ArrivalKind
    text: str = ""
    file: str = ""
    """What the channel calls a photo."""


class Burst(NamedTuple):
    """Arrivals that are answered together. It keeps its `id` and its arrivals however often it is claimed."""

    id: str
    session: str
    arrivals: list[Arrival]


class Posting(NamedTuple):
    """The `bodies` that a channel must send, in order, for the turn or the message whose id is `about`."""

    about: str
    author: Author
    bodies: list[str]


@dataclass(frozen=True, slots=True)
class Parcel:
    """One call to a channel."""

    id: str
    session: str
    about: str
    author: Author
    body: str
    state: ParcelState
    attempts: int
    """How many have failed."""
    problem: str | None
    error: str | None
