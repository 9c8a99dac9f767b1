"""What a turn gives back."""

from datetime import datetime
from typing import Any, Literal, TypeAlias

from pydantic import BaseModel, Field
from pydantic_core import to_json

from tertulia.core.records import Availability, Money

IntentType: TypeAlias = Literal["question", "chitchat", "help", "feedback", "off-topic"]
FollowUp: TypeAlias = Literal["satisfied", "unsatisfied", "refinement", "new_search"]
Outcome: TypeAlias = Literal["answered", "declined", "clarifying", "social"]
ConversationType: TypeAlias = Literal["search", "follow_up_branch", "greeting", "chat"]


class Quote(BaseModel):
    """The exact words behind a claim: `text` is always `passage[start:end]`."""

    passage: str
    start: int
    end: int
    page: int | None = None
    text: str
    url: str | None = None
    """The source's address, at these words or at their page."""


class Source(BaseModel):
    """A record that the reply cites as `[index]`, or the basis of a computed figure."""

    index: int
    id: str
    title: str
    url: str | None = None
    date: str | None = None
    read_at: datetime | None = None
    """For content that came by address, when it was last read there."""
    kind: Literal["record", "computed"] = "record"
    type: str
    score: float
    is_new: bool = True
    image: str | None = None
    price: Money | None = None
    availability: Availability = "unknown"
    context: str | None = None
    quotes: list[Quote] = []
    fields: dict[str, Any] = {}


class Entities(BaseModel):
    """What a message to a catalogue named."""

    years: list[int] = []
    doc_types: list[str] = []
    topics: list[str] = []
    has_new_info: bool = False


class Intent(BaseModel):
    """What the message was taken for. A confidence of 0.6 is the floor, and means unsure."""

    type: IntentType
    confidence: float
    topic: str | None = None
    follow_up: FollowUp | None = None
    entities: Entities | None = None


class SearchSummary(BaseModel):
    """The search in force after this turn."""

    topic: str | None
    filters: list[dict[str, Any]] = []
    labels: list[str] = []
    """Each filter in words for the visitor. `drop_filter` takes a place in this list."""
    order: dict[str, str] | None = None
    total: int
    overlap: float | None = None
    """How much the subjects of these results share with those of the previous ones, from 0 to 1."""


class Metadata(BaseModel):
    responded_at: datetime
    model: str
    tokens_used: int = 0
    cost_usd: float | None = 0
    duration_ms: int
    requires_human_review: bool


class Reply(BaseModel):
    """One turn's answer. `response` is Markdown, and each `[n]` in it leads to `sources[n - 1]`."""

    session_id: str
    turn_id: str
    response: str
    outcome: Outcome
    conversation_type: ConversationType
    intent: Intent
    persona: str | None = None
    persona_label: str | None = None
    search: SearchSummary | None = None
    sources: list[Source] = []
    suggestions: list[str] = []
    metadata: Metadata
    commands: list[str] = Field(default=[], exclude=True)
    """How the message was read. It is for staff, logs and stories, and is never sent to a visitor."""

    def as_stored(self) -> str:
        return to_json({**self.model_dump(), "commands": self.commands}).decode()
