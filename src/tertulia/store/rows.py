"""The values that go in and out of a store."""

import hashlib
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tertulia.core.orders import Details
from tertulia.core.records import Passage, Record
from tertulia.core.site import Site

Vector: TypeAlias = NDArray[np.float32]
"""Of unit length."""

Zone: TypeAlias = Literal["lead", "title", "label", "text", "cell", "private"]
"""Where in a record a key stands: the title's first word, the title, short columns, long ones, a whole category
value, or a private column."""
ZONES: tuple[Zone, ...] = ("lead", "title", "label", "text", "cell", "private")

RequestKind: TypeAlias = Literal["reservation", "order", "visit", "back_in_stock", "person", "broken_source"]
RequestStatus: TypeAlias = Literal["open", "restocked", "done", "cancelled"]
PENDING: tuple[RequestStatus, ...] = ("open", "restocked")
CLOSED: tuple[RequestStatus, ...] = ("done", "cancelled")
Rating: TypeAlias = Literal["up", "down"]

MERGED = "/"
"""Begins the name under which a table is written as if it were a file, which no file's name does."""

NUMBER_FACETS = tuple(f"n{slot}" for slot in range(24))
FACETS = ("price", "size", "first_day", "last_day", "availability", "title_length", *NUMBER_FACETS)
"""The numbers by which records are filtered and ordered. Each numeric column takes one of `NUMBER_FACETS`."""


class Accepted(NamedTuple):
    """The last good version of a file of tables. It outlives the file, which may be gone only for a moment."""

    digest: str
    size: int
    first_columns: dict[str, list[str]]
    """The public columns that each table had when it was first read."""
    counts_stock: bool = False
    """Whether any version had stock, after which zeros throughout mean that all is sold out."""


@dataclass(frozen=True, slots=True)
class Contents:
    """What holds for a whole generation."""

    generation: int = 0
    documents: int = 0
    passages: int = 0
    site: Site = field(default_factory=Site)
    settings: dict[str, Any] = field(default_factory=dict)
    character: dict[str, Any] = field(default_factory=dict)
    """The last sound version of the owner's personas, guide and wording, for servers that have no files."""
    warnings: list[str] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)
    """Files that are not content, and why."""
    accepted: dict[str, Accepted] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class FileState:
    """How a file was read, and how to tell that it must be read again."""

    stamp: str
    """Size and times, or empty when they cannot be trusted."""
    digest: str
    recipe: str
    """A digest of all else that the reading depends on."""
    format: str = ""
    documents: int = 0
    passages: int = 0
    notices: list[list[str]] = field(default_factory=list)
    """Pairs of level and message."""
    withheld: dict[str, str] = field(default_factory=dict)
    """The tables that were left out for being private, and why."""
    hidden_rows: int = 0
    error: str | None = None
    read_again_at: str | None = None
    clues: list[dict[str, Any]] = field(default_factory=list)
    letterhead: dict[str, Any] = field(default_factory=dict)
    """The hours, address and contacts of its header or footer."""
    read_at: str | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class PassageEntry:
    """A passage with the stems it is found by, separated by spaces."""

    passage: Passage
    context_stems: str
    text_stems: str
    embedded_text: str
    digest: bytes
    is_overview: bool = False


@dataclass(slots=True)
class Entry:
    """A record with all that it is found by."""

    record: Record
    keys: dict[Zone, str]
    facets: dict[str, float]
    passages: list[PassageEntry] = field(default_factory=list)
    names: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class StoredPassage:
    key: int
    record_id: str
    passage: Passage
    context_stems: list[str]
    text_stems: list[str]
    is_overview: bool


class Word(NamedTuple):
    """A word of a collection. For a table, the counts are of the records that have it there."""

    word: str
    stem: str
    sound: str
    written: str
    in_lead: int = 0
    in_title: int = 0
    in_label: int = 0
    anywhere: int = 0


@dataclass(frozen=True, slots=True)
class Match:
    """Holds for a record that has any of the phrases (keys in a row, separated by spaces) in any of the zones."""

    phrases: tuple[str, ...]
    zones: tuple[Zone, ...]


@dataclass(frozen=True, slots=True)
class Range:
    """Holds for a record whose facet is known and within the bounds, both included."""

    facet: str
    low: float | None = None
    high: float | None = None
    inverted: bool = False
    """Whether it holds outside the bounds instead."""


@dataclass(frozen=True, slots=True)
class Selection:
    """Conditions that must all hold, and an order: pairs of facet and whether it descends, unknown values last."""

    collection: str
    required: tuple[Match, ...] = ()
    excluded: tuple[Match, ...] = ()
    ranges: tuple[Range, ...] = ()
    unknown: tuple[str, ...] = ()
    """Facets that the record must lack."""
    only_ids: tuple[str, ...] | None = None
    without_ids: tuple[str, ...] = ()
    """Records to leave out, along with their variants."""
    variants_of: str | None = None
    """A record's id, to look only at that product."""
    order: tuple[tuple[str, bool], ...] = ()
    each_variant: bool = False


@dataclass(frozen=True, slots=True)
class Session:
    id: str
    role: str
    user: str | None
    turns: int = 0
    state: dict[str, Any] = field(default_factory=dict)
    profile: dict[str, Any] | None = None
    """What a signed-in user takes to their next session. It is written with a turn, and read by `Store.profile`."""
    channel: str | None = None
    name: str | None = None
    contact: str | None = None
    """With `name`, what the channel or the visitor has said of them."""
    is_held: bool = False
    """Whether a person has taken over. It is never written with a turn."""


@dataclass(frozen=True, slots=True)
class StaffRequest:
    """Something that a visitor asked of staff. Storing it again under its `id` amends, reopens or cancels it."""

    id: str
    kind: RequestKind
    at: str
    session: str
    user: str | None = None
    contact: str | None = None
    record: str | None = None
    title: str | None = None
    status: RequestStatus = "open"
    name: str | None = None
    """The customer's."""
    details: Details = field(default_factory=Details)
    only_contact: bool = field(default=False, compare=False)
    """Whether storing it only adds or corrects the contact or the name, and leaves the status as it is. Not kept."""

    @property
    def is_a_purchase(self) -> bool:
        """Whether its lines are what it asks for, and not a basket that was left unconfirmed."""
        return self.kind in ("reservation", "order")

    @property
    def terms(self) -> str:
        """A digest of what is asked for, by which a page shows that it is not out of date."""
        return hashlib.blake2b(
            repr((self.title, self.details.lines, self.details.when)).encode(), digest_size=8
        ).hexdigest()

    @property
    def also_in_view(self) -> list[str]:
        """What the customer was looking at, less what the request already names."""
        named = {self.title, *(it.title for it in self.details.lines)}
        return [it for it in self.details.looking_at if it not in named]


@dataclass(frozen=True, slots=True)
class Answer:
    """What staff wrote in reply to a question, which may be put in several ways. No sync touches it."""

    id: str
    questions: list[str]
    text: str
    at: str
    author: str | None = None


class Feedback(NamedTuple):
    """What a visitor thought of a reply."""

    rating: Rating
    comment: str | None
    at: str


class PriceChange(NamedTuple):
    record: str
    at: str
    before: float
    after: float
