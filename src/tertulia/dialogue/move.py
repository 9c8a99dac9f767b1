"""What a turn is given to decide on, and what it decides."""

from dataclasses import dataclass, field
from functools import cached_property

from tertulia.content.keys import page_name
from tertulia.core.records import Record
from tertulia.core.reply import ConversationType, Entities, FollowUp, IntentType, Outcome, SearchSummary
from tertulia.core.request import Request
from tertulia.dialogue.character import Character
from tertulia.dialogue.desk import Desk
from tertulia.dialogue.intents import Guess, classify, plain
from tertulia.dialogue.message import Message, read_message
from tertulia.dialogue.state import Call, Errand, Proposal, State
from tertulia.search.library import Library
from tertulia.search.records import Finder
from tertulia.tools.evidence import Evidence, Remark
from tertulia.tools.registry import Visitor

_HINT_ODDS = 4
"""How much likelier an intent becomes when the page says that the visitor has it."""


@dataclass(frozen=True)
class Turn:
    request: Request
    message: Message
    state: State
    finder: Finder
    desk: Desk
    visitor: Visitor
    """A copy of the state's, which tools may change."""
    photo: str = ""
    """What the request's image shows, if a model could tell."""

    @classmethod
    def begin(
        cls, request: Request, state: State, library: Library, character: Character, replayed: str | None = None
    ) -> "Turn":
        """Return the turn for the request's message, or for one that is `replayed` from its history."""
        desk = Desk(character, state.current_mode, request.is_staff, replaying=replayed is not None)
        if replayed is not None:
            request = Request(message=replayed, role=request.role, user=request.user, current_page=request.current_page)
        return cls(request, read_message(request.message), state, Finder(library), desk, state.visitor.model_copy())

    @property
    def library(self) -> Library:
        return self.finder.library

    @property
    def judged(self) -> str:
        """The text that the intent is guessed from."""
        return self.message.text if len(self.message.core.split()) < 2 else self.message.core

    @cached_property
    def guess(self) -> Guess:
        """What the words alone suggest. Courtesies are left out, so that "Hola, ¿qué es X?" is a question."""
        guess = classify(self.judged, self.library.embed(plain(self.judged)))
        return guess.favouring(self.request.user_intent, _HINT_ODDS) if self.request.user_intent else guess

    @cached_property
    def listed(self) -> list[Record]:
        """The records of the last list."""
        return self.library.index.records(self.state.listed)

    @cached_property
    def selected(self) -> Record | None:
        """The record under discussion, if it is still there."""
        return next(iter(self.library.index.records([self.state.selected] if self.state.selected else [])), None)

    @cached_property
    def open_page(self) -> list[str]:
        """The id of the document that is open in the browser, if any."""
        return self._documents([self.request.current_page] if self.request.current_page else [])

    @cached_property
    def recent_pages(self) -> list[str]:
        return self._documents(self.request.recent_posts)

    def _documents(self, pages: list[str]) -> list[str]:
        """A page is given by its address, its slug or its id."""
        index = self.library.index
        named = [index.record_named(page_name(page)) for page in pages]
        return [*filter(None, named), *(record.id for record in index.records(pages))]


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
    search: SearchSummary | None = None
    suggestions: list[Remark] = field(default_factory=list)
    doubtful: bool = False
    entities: Entities | None = None
    persona: str | None = None
    call: Call | None = None
    proposal: Proposal | None = None
    requests: list[Errand] = field(default_factory=list)
    presents_product: bool = False
    """Whether a report is about the record under discussion, so that a seller may add to it."""
