"""The blocking steps of one connection, whose conversations and tool calls share preferences and a search history."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, Field

from tertulia.answer.compose import compose
from tertulia.assistant.deciding import begin
from tertulia.assistant.freshness import with_freshness
from tertulia.assistant.planning import Plan, Planner
from tertulia.assistant.resources import Resources
from tertulia.core.errors import InputError
from tertulia.core.reply import SearchSummary, Source
from tertulia.core.request import STAFF_ROLES, Request
from tertulia.core.search import Search
from tertulia.core.validation import not_among
from tertulia.dialogue.character import Character
from tertulia.dialogue.state import State
from tertulia.search.library import Library
from tertulia.server.mcp.menu import ASK, desk_for, menu
from tertulia.server.mcp.offers import Offer
from tertulia.store.rows import Session
from tertulia.tools.registry import Visitor

_MOST_WORDS = 10_000
"""A client says how many records it wants, so the length that suits a chat must not cut them."""


class Finding(BaseModel):
    """What a tool found."""

    response: str = Field(description="Markdown in Spanish. Each `[n]` leads to the source of that `index`.")
    sources: list[Source]
    search: SearchSummary | None = Field(description="How a search of the catalogue was read, and its total.")


class ConnectionPlanner(Planner):
    """Takes one turn or call at a time."""

    def __init__(self, resources: Resources, role: str) -> None:
        super().__init__(resources)
        self._role, self._is_staff = role, role in STAFF_ROLES
        self._shared: dict[str, Any] = {"searches": [], "preferences": None}

    def offers(self) -> dict[str, Offer[Any]]:
        self._resources.refresh()
        with self._resources.library(staff=self._is_staff) as library:
            return menu(self._resources.character(library), library.catalogue, self._is_staff)

    def call(self, name: str, given: Mapping[str, object]) -> Finding:
        """Call a tool outside any conversation, and store nothing. Raise `InputError` or `ToolUnavailable`."""
        self._resources.refresh()
        with self._resources.library(staff=self._is_staff) as library:
            character = self._resources.character(library)
            offers = menu(character, library.catalogue, self._is_staff)
            if not (offer := offers.get(name)) or not (desk := desk_for(offer.tool, character, self._is_staff)):
                raise InputError(not_among("tool", name, [ASK, *offers]))
            state = State(current_mode=desk.mode, visitor=Visitor(**self._shared))
            turn = begin(state, library, character, self._role)
            move = offer.answer(turn, offer.tool, offer.arguments.parse(given))
        session, request = Session("", self._role, None), Request(message=name, role=self._role)
        style = replace(self._style(request, turn, session, turn.desk.mode), max_words=_MOST_WORDS, cite_sources=True)
        draft, reads = with_freshness(compose(move.evidence, style), self._resources, style)
        plan = Plan(session, request, turn, move, style, draft, reads)
        response, sources = plan.numbered(plan.draft)
        self._keep(turn.visitor, move.state.search)
        return Finding(response=response, sources=sources, search=plan.search)

    def store(self, plan: Plan, *rest: Any, **named: Any) -> bool:
        if is_stored := super().store(plan, *rest, **named):
            self._keep(plan.move.state.visitor)
        return is_stored

    def _recall(self, request: Request, session: Session, library: Library, character: Character) -> State:
        state = super()._recall(request, session, library, character)
        return state.but(visitor=state.visitor.model_copy(update=self._shared))

    def _keep(self, visitor: Visitor, search: Search | None = None) -> None:
        if search:
            visitor.note(search)
        self._shared = {"searches": visitor.searches, "preferences": visitor.preferences}
