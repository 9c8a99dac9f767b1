"""What a conversation remembers. It holds ids, and content only for requests, so what is deleted cannot come back."""

import hashlib
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from tertulia.core.orders import Details, Line, When
from tertulia.core.search import Search
from tertulia.dialogue.commands import (
    Asked,
    Basket,
    Call,
    Cancel,
    Checkout,
    Command,
    Compare,
    Estimate,
    Find,
    Handoff,
    Item,
    Reserve,
    Show,
    Value,
)
from tertulia.store.rows import PENDING, RequestKind, RequestStatus
from tertulia.tools.diagnosis import Case
from tertulia.tools.registry import Visitor

Awaited: TypeAlias = Literal["contact", "name", "when", "city", "terms"]

_MOST_SEEN, _MOST_PAGES = 300, 3

CARRIED = {"current_mode", "diagnosis_complete", "needs_product", "case", "visitor"}
"""What a signed-in user takes from one session to the next."""


def digest(*parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=12).hexdigest()


class Errand(Value):
    """Something for staff to do."""

    kind: RequestKind
    record: str | None = None
    title: str | None = None
    contact: str | None = None
    quantity: int = 1
    lines: tuple[Line, ...] = ()
    when: When | None = None
    alias: tuple[str, str | None] | None = None
    """What it is known by, if its kind or its record may change."""
    origin: str = ""
    """What tells it from other visitors' when no session does."""
    is_unsent: bool = False
    """Whether staff will not have it until there is a contact."""
    status: RequestStatus = Field(default="open", exclude=True)
    """It is read from the store at each turn, and never kept here."""
    is_recent: bool = Field(default=True, exclude=True)
    """Whether it was made in this sitting. On a channel, a conversation lasts for ever."""
    details: Details = Field(default=Details(), exclude=True)
    """What staff are told with it in this turn."""

    def but(self, **changes: object) -> "Errand":
        return self.model_copy(update=changes)

    def id_in(self, session_id: str) -> str:
        """The same request of one conversation has one id, so that it is stored once."""
        # A client chooses its session's id, which must never pass for an origin.
        return digest(*(("origin", self.origin) if self.origin else (session_id,)), *self.identity)

    @property
    def identity(self) -> tuple[str, str | None]:
        return self.alias or (self.kind, self.record)

    @property
    def handle(self) -> str:
        """How a command names it."""
        return self.identity[1] or ""

    @property
    def is_for_review(self) -> bool:
        """Whether its turn goes to the inbox. A request for a person does even while it waits for a contact."""
        return self.kind == "person" or not self.is_unsent

    def is_like(self, other: "Errand") -> bool:
        return self.identity == other.identity


class Offer(Value):
    """A yes runs its command."""

    kind: Literal["offer"] = "offer"
    command: Command


class Choose(Value):
    """A command that waits to be told which record or request it is for."""

    kind: Literal["choose"] = "choose"
    command: Show | Compare | Reserve | Checkout | Estimate | Handoff | Cancel = Field(discriminator="kind")


class Collect(Value):
    """We have asked for a contact, a name, the day of a visit, or the city that a command needs.

    After an estimate, other `terms` may follow unasked.
    """

    kind: Literal["collect"] = "collect"
    what: Awaited
    command: Find | Call | None = None


Pending: TypeAlias = Annotated[Offer | Choose | Collect, Field(discriminator="kind")]


class State(Value):
    seen: list[str] = []
    """Records cited in this session."""
    pending: Pending | None = None
    """What the last turn asked."""
    buttons: dict[str, Command] = {}
    """The command of each suggestion of the last turn, by the digest of its words."""

    search: Search | None = None
    """The last search that found something."""
    earlier: list[Search] = []
    """Those before it, for going back."""
    failed: Search | None = None
    """The last turn's search, if it found nothing. The next turn may mend it."""
    doubt: float = 0.0
    """How hard the messages that made it were to read. What builds on a doubtful search is doubtful too."""
    listed: list[str] = []
    """The records of the last list, which "el segundo" counts in."""
    paged: list[str] = []
    """The records of this search that have been listed."""
    selected: str | None = None
    """The one record under discussion."""
    compared: list[str] = []
    asked: Asked = Asked()
    """What the last turn asked of a record, which "¿y el segundo?" asks again."""
    counted: bool = False
    last_call: Call | None = None
    """The tool that the last turn called, which "¿y en Puebla?" calls again."""
    spoken_of: Item | None = None
    """How many units the visitor wants of what they last searched for."""

    documents: list[str] = []
    """The documents under discussion, the latest first."""
    question: str = ""
    """The last question put to them, which a follow-up may lean on."""
    read_to: str = ""
    """Where the last turn's quotation ended, which "cuéntame más" goes on from."""

    current_mode: str | None = None
    """The persona who takes the next message."""
    diagnosis_complete: bool = False
    needs_product: bool = False
    case: Case | None = None
    explained: list[str] = []
    """The tags that have been explained."""

    visitor: Visitor = Visitor()
    basket: Basket = Basket()
    due: When | None = None
    """When they want the order that they have yet to make."""
    estimated: Estimate | None = None
    """The last monthly payment given, which "¿y en 24?" goes on from."""
    errands: list[Errand] = []
    trail: str = ""
    """A digest of the last messages, if the client keeps no session."""

    @property
    def open_errands(self) -> list[Errand]:
        return [it for it in self.errands if it.status in PENDING]

    @property
    def reserved(self) -> list[str]:
        """The records that staff are asked to hold."""
        alone = [it.record for it in self.open_errands if it.kind == "reservation" and it.record]
        return alone + [line.record for it in self.open_errands if it.kind == "order" for line in it.lines]

    @property
    def order(self) -> Errand | None:
        """The last order or reservation that staff have yet to close."""
        return next((it for it in reversed(self.open_errands) if it.kind in ("order", "reservation")), None)

    @property
    def checkout(self) -> Checkout | None:
        """It is there if the last turn showed a basket and asked about it."""
        command = self.pending.command if self.pending else None
        return command if isinstance(command, Checkout) else None

    @property
    def offered(self) -> Command | None:
        return self.pending.command if isinstance(self.pending, Offer) else None

    def awaits(self, what: Awaited) -> bool:
        return isinstance(self.pending, Collect) and self.pending.what == what

    def but(self, **changes: object) -> "State":
        return self.model_copy(update=changes)

    def having_seen(self, ids: list[str]) -> "State":
        return self.but(seen=list(dict.fromkeys([*self.seen, *ids]))[-_MOST_SEEN:])

    def reading(self, page: str, read_to: str) -> "State":
        pages = list(dict.fromkeys([page, *self.documents]))[:_MOST_PAGES]
        return self.but(documents=pages, read_to=read_to)
