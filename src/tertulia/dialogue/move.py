"""What the policy is given to decide on, and what it decides."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from tertulia.core.records import Collection, Record
from tertulia.core.reply import ConversationType, Entities, FollowUp, IntentType, Outcome
from tertulia.core.request import STAFF_ROLES
from tertulia.core.search import Search
from tertulia.dialogue.commands import Command, Reading
from tertulia.dialogue.personas import Desk
from tertulia.dialogue.state import Errand, Pending, State
from tertulia.search.library import Library
from tertulia.search.records import Finder
from tertulia.tools.evidence import Evidence, Remark
from tertulia.tools.registry import ToolContext, Visitor


@dataclass(frozen=True)
class Turn:
    """The state, who is asking, and a read-only view of the data. It has nothing of the message."""

    state: State
    finder: Finder
    desk: Desk
    visitor: Visitor
    """A copy of the state's, which tools may change."""
    role: str
    user: str | None
    read: Callable[[str, Collection], Search]
    """Turns the words that an owner's tool looks for into a search."""
    open_page: Sequence[str] = ()
    """The id of the document that is open in the browser, if any."""
    recent_pages: Sequence[str] = ()

    @property
    def library(self) -> Library:
        return self.finder.library

    @property
    def is_staff(self) -> bool:
        return self.role in STAFF_ROLES

    @property
    def catalogue(self) -> Collection | None:
        """The table under discussion, or else the largest."""
        current = self.library.collections.get(self.state.search.collection) if self.state.search else None
        return current or self.library.catalogue

    @cached_property
    def listed(self) -> list[Record]:
        """The records of the last list."""
        return self.library.index.records(self.state.listed)

    @cached_property
    def selected(self) -> Record | None:
        """The record under discussion, if it is still there."""
        return next(iter(self.library.index.records([self.state.selected] if self.state.selected else [])), None)

    @property
    def in_view(self) -> list[Record]:
        return [self.selected] if self.selected else self.listed

    def but(self, **changes: object) -> "Turn":
        """Return the turn with changes to its state."""
        return replace(self, state=self.state.but(**changes))

    def tool_context(self, in_view: Sequence[Record] = (), place: int = 0) -> ToolContext:
        catalogue, search = self.catalogue, self.state.search
        current = search if catalogue and search and search.collection == catalogue.name else None

        def read(text: str) -> Search:
            return self.read(text, catalogue or self.library.collection(""))

        return ToolContext(self.role, self.user, self.finder, catalogue, self.visitor, read, in_view, current, place)


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A button: its words, and the command that pressing it sends."""

    says: Remark
    command: Command | None = None


@dataclass(frozen=True, slots=True)
class Searched:
    """The search that a reply reports."""

    search: Search
    total: int
    overlap: float | None = None


@dataclass(frozen=True, slots=True)
class Move:
    evidence: Evidence
    state: State
    outcome: Outcome = "answered"
    intent: IntentType = "question"
    confidence: float = 0.95
    topic: str | None = None
    follow_up: FollowUp | None = None
    conversation_type: ConversationType = "search"
    searched: Searched | None = None
    suggestions: list[Suggestion] = field(default_factory=list)
    doubtful: bool = False
    entities: Entities | None = None
    persona: str | None = None
    asks: Pending | None = None
    """What the reply ends by asking. It holds for the next turn alone."""
    requests: list[Errand] = field(default_factory=list)
    """Those that it makes, amends or cancels."""
    readdressed: list[Errand] = field(default_factory=list)
    """Those that only get a contact or a name, and keep the status that they have in the store."""
    presents_product: bool = False
    """Whether a report is about the record under discussion, so that a seller may add to it."""
    is_a_sum: bool = False
    """Whether it gives an order's or an estimate's figures, which no model may reword."""
    signs: Mapping[str, float] = field(default_factory=dict)
    """How well the search went, for the scorer."""
    reading: Reading | None = None


def remark(turn: Turn, key: str, outcome: Outcome = "clarifying", **values: object) -> Move:
    """Return a move that only says something."""
    kind: ConversationType = "follow_up_branch" if turn.state.search else "chat"
    return Move(Remark(key, values), turn.state, outcome, conversation_type=kind)
