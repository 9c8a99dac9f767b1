"""The values that go in and out of a store for staff. Times are ISO, in UTC, unless they are Unix times."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias, get_args

from tertulia.core.reply import IntentType, Outcome, Reply
from tertulia.store.rows import Feedback, StaffRequest

Reason: TypeAlias = Literal["person", "disliked", "withheld", "unanswered", "request", "doubtful"]
"""Why a turn is in the inbox. A store may keep their places, so new ones go last."""
REASONS: tuple[Reason, ...] = get_args(Reason)

News: TypeAlias = Literal["created", "contact", "repeated", "restocked", "changed", "cancelled", "confirmed"]
CUSTOMER = "customer"
"""The channel of the notifications that go to whoever made the request."""
PassKind: TypeAlias = Literal["link", "cookie", "invitation", "password"]

LATENCY_BOUNDS_MS = (10, 25, 50, 100, 250, 500, 1_000, 2_500, 5_000, 10_000, 30_000)
"""Stored tallies are by place in this list, so it cannot change without a migration."""


class Withheld(NamedTuple):
    """A sentence of an LLM's that failed the claim check."""

    text: str
    reason: str


@dataclass(frozen=True, slots=True)
class Review:
    """What staff should know of a turn, and its visitor is never told."""

    reasons: tuple[Reason, ...]
    withheld: tuple[Withheld, ...] = ()
    question: str | None = None
    """For a question that got no answer, a key that its repetitions share."""


@dataclass(frozen=True, slots=True)
class StoredTurn:
    session: str
    number: int
    role: str
    user: str | None
    message: str
    reply: Reply
    feedback: Feedback | None
    review: Review | None
    is_handled: bool


class Unanswered(NamedTuple):
    """The turns that share a question's key, with the latest one's message and time."""

    key: str
    times: int
    at: str
    message: str


class DayTally(NamedTuple):
    """The sums over one day's turns of one kind. They name nobody, and outlive the turns."""

    day: str
    intent: IntentType
    outcome: Outcome
    latency: int
    """The place in `LATENCY_BOUNDS_MS` of the first bound that the turns met, or else its length."""
    turns: int
    words: int
    with_sources: int
    milliseconds: int
    usd: float
    tokens: int


class DayRatings(NamedTuple):
    day: str
    up: int
    down: int


@dataclass(frozen=True, slots=True)
class Notification:
    """News of a request. It has no `channel` until there is one to send it by."""

    id: str
    request: StaffRequest
    news: News
    at: str
    channel: str | None
    attempts: int
    error: str | None
    is_sent: bool
    reached: tuple[str, ...] = ()
    """The addresses that took a mail which others refused, or the ways by which a customer was told."""


class Holdings(NamedTuple):
    """How much is stored about someone."""

    sessions: int
    turns: int
    feedback: int
    requests: int
    profiles: int
    photos: int


class Pass(NamedTuple):
    """Whom a one-time link, a cookie or a password lets into the panel, and until what Unix time."""

    role: str
    user: str | None
    until: float
