"""What a conversation remembers. It holds ids and never content, so what is edited or deleted cannot come back."""

from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict

from tertulia.core.search import Search
from tertulia.store.rows import RequestKind
from tertulia.tools.diagnosis import Case
from tertulia.tools.registry import Visitor

_MOST_SEEN = 300


Proposal: TypeAlias = Literal["details", "choice", "reservation", "back_in_stock", "person", "contact", "cancellation"]
CARRIED = {"current_mode", "diagnosis_complete", "needs_product", "case", "visitor"}
"""What a signed-in user takes from one session to the next."""


class Errand(BaseModel):
    """Something for staff to do."""

    kind: RequestKind
    record: str | None = None
    title: str | None = None
    contact: str | None = None
    quantity: int = 1
    origin: str = ""
    """What tells it from other visitors' when no session does."""
    is_unsent: bool = False
    """Whether staff will not have it until there is a contact."""
    is_cancelled: bool = False

    def but(self, **changes: object) -> "Errand":
        return self.model_copy(update=changes)

    @property
    def is_for_review(self) -> bool:
        """Whether its turn goes to the inbox. A request for a person does even while it waits for a contact."""
        return self.kind == "person" or not self.is_unsent

    def is_like(self, other: "Errand") -> bool:
        return (self.kind, self.record) == (other.kind, other.record)


class Wanted(BaseModel):
    """How many the visitor spoke of: of one record, of any with a word in its title, or else of the one they choose."""

    count: int
    record: str | None = None
    word: str = ""


class Call(BaseModel):
    """The tool that the last turn called, which "¿y en Puebla?" calls again."""

    tool: str
    groups: dict[str, str]
    search: Search


class State(BaseModel):
    model_config = ConfigDict(frozen=True)

    seen: list[str] = []
    """Records cited in this session."""
    documents: list[str] = []
    """The documents under discussion."""
    question: str = ""
    """The last question put to the documents, which a follow-up may lean on."""

    read_to: str = ""
    """Where the last quotation ended, which "cuéntame más" goes on from."""
    search: Search | None = None
    """The last search that found something."""
    earlier: list[Search] = []
    """Those before it, for going back."""
    failed: Search | None = None
    """The last turn's search, if it found nothing. The next turn may mend it."""
    listed: list[str] = []
    """The records of the last list, which "el segundo" counts in."""
    paged: list[str] = []
    """The records of this search that have been listed."""
    selected: str | None = None
    """The one record under discussion."""
    compared: list[str] = []
    """The records that the last turn compared."""
    offer: Search | Literal["more"] | None = None
    """What a "sí" would accept."""
    asked: list[str] = []
    """The fields that the last turn asked for, which "¿y el segundo?" asks for again."""
    counted: bool = False
    awaits_record: bool = False
    """Whether we have just asked which record is meant."""

    current_mode: str | None = None
    """The persona who takes the next message."""
    diagnosis_complete: bool = False
    needs_product: bool = False
    case: Case | None = None
    """The diagnosis under way."""
    visitor: Visitor = Visitor()
    proposal: Proposal | None = None
    """What the last turn offered to do with the record under discussion."""
    explained: list[str] = []
    """The tags that have been explained."""
    last_call: Call | None = None
    errands: list[Errand] = []
    """Those of this conversation that have not been cancelled."""
    to_cancel: list[Errand] = []
    """Those that a question about cancelling was about."""
    wanted: Wanted | None = None
    trail: str = ""
    """A digest of the last messages, if the client keeps no session."""
    awaits_city: str = ""
    """The message that said "cerca de mí", while we ask where that is."""

    @property
    def reserved(self) -> list[str]:
        """The records that the visitor has asked staff to hold."""
        return [it.record for it in self.errands if it.kind == "reservation" and it.record]

    def but(self, **changes: object) -> "State":
        return self.model_copy(update=changes)

    def having_seen(self, ids: list[str]) -> "State":
        return self.but(seen=list(dict.fromkeys([*self.seen, *ids]))[-_MOST_SEEN:])
