"""One client's calls, taken in the order that they arrive."""

import asyncio
from collections.abc import Mapping

from pydantic import BaseModel

from tertulia.assistant.resources import Resources
from tertulia.assistant.turns import Turns
from tertulia.core.events import DoneEvent, Event
from tertulia.core.reply import Reply
from tertulia.core.request import parse_request
from tertulia.server.mcp.arguments import Arguments, Question
from tertulia.server.mcp.menu import ASK
from tertulia.server.mcp.planner import ConnectionPlanner, Finding


class Connection(Turns):
    """The role is the one that the command was given. Nothing that a client sends can change it."""

    _planner: ConnectionPlanner

    def __init__(self, resources: Resources, role: str) -> None:
        super().__init__(resources)
        self._planner = ConnectionPlanner(resources, role)
        self._role = role
        self._one_at_a_time = asyncio.Lock()

    async def tools(self) -> dict[str, tuple[type[Arguments], type[BaseModel], bool]]:
        """Return what each tool takes and gives and whether it only reads, by name, for the content as it is now."""
        offers = await self._work(self._planner.offers)
        tools = {name: (it.arguments, Finding, it.is_read_only) for name, it in offers.items()}
        return {ASK: (Question, Reply, False), **tools}

    async def call(self, name: str, given: Mapping[str, object]) -> Reply | Finding:
        """Raise a `TertuliaError` for a call that cannot be taken, and `ToolUnavailable` if its tool fails."""
        async with self._one_at_a_time:
            if name == ASK:
                return await self._ask(Question.parse(given))
            return await self._work(self._planner.call, name, given)

    async def _ask(self, question: Question) -> Reply:
        events: list[Event] = []
        await self.take(parse_request({**dict(question), "role": self._role, "cite_sources": True}), events.extend)
        done = events[-1]
        assert isinstance(done, DoneEvent)
        return done.reply
