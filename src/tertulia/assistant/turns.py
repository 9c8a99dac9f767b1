"""One turn, top to bottom: wait for its session, decide, let an LLM word what it may, and store the reply."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from tertulia.answer.citations import Draft, Outbox
from tertulia.answer.writing import Brief, Exchange, brief_for, describe, recent_turns
from tertulia.assistant.planning import Plan, Planner
from tertulia.assistant.resources import Resources
from tertulia.assistant.staff import keep_silent
from tertulia.core.events import DoneEvent, Event, StatusEvent
from tertulia.core.reply import Reply
from tertulia.core.request import Request
from tertulia.models.llm import Llm, Meter
from tertulia.store.panel.rows import Withheld
from tertulia.store.rows import Session
from tertulia.understanding.llm import ask_for_tags

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_WORKERS = 2
"""More only contend for the interpreter, and the models have threads of their own."""


@dataclass(slots=True)
class _Job:
    """One request, and what it has used so far."""

    request: Request
    session_id: str
    outbox: Outbox
    meter: Meter = field(default_factory=Meter)
    began: float = field(default_factory=time.perf_counter)

    def reply(self, plan: Plan, draft: Draft, model: str | None = None, doubtful: bool = False) -> Reply:
        return plan.reply(draft, self.meter, time.perf_counter() - self.began, model=model, doubtful=doubtful)


class Turns:
    """Takes turns on one event loop. One that waits for an LLM holds no thread, no snapshot and no other session."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._planner = Planner(resources)
        self._workers = ThreadPoolExecutor(_WORKERS, "tertulia-turn")
        self._lines: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._under_way: set[asyncio.Task[Any] | None] = set()

    async def take(self, request: Request, send: Callable[[list[Event]], None]) -> None:
        """Send a turn's events. The last is `done`, once the reply is stored with the state that it leaves."""
        session_id = self._planner.session_id(request)
        self._under_way.add(task := asyncio.current_task())
        try:
            async with self._lines.setdefault(session_id, asyncio.Lock()):
                job = _Job(request, session_id, Outbox(send))
                # Another process may take a turn in this session meanwhile; then this one is decided again.
                while not (reply := await self._answer(job)):
                    pass
            job.outbox.catch_up(reply.response, reply.sources, DoneEvent(reply=reply))
        finally:
            self._under_way.discard(task)

    async def _answer(self, job: _Job) -> Reply | None:
        plan = await self._work(self._plan, job, len(self._under_way) > 1)
        if isinstance(plan, Reply):
            return plan
        if llm := self._resources.remotes.llm:
            plan = await self._reconsidered(job, plan, llm)
            general_topics = llm.endpoint.settings.general_topics
            if brief := brief_for(plan.turn, plan.move, plan.draft, plan.style, general_topics=general_topics):
                return await self._write(job, plan, brief, llm)
        return await self._work(self._store, job, plan, plan.draft, job.reply(plan, plan.draft))

    def _plan(self, job: _Job, is_busy: bool) -> Plan | Reply:
        self._resources.refresh(is_busy=is_busy)
        session = self._planner.open(job.request, job.session_id)
        while isinstance(session, Session) and session.is_held:
            silence = keep_silent(self._resources.store, job.request, session)
            session = silence or self._planner.open(job.request, job.session_id)
        return session if isinstance(session, Reply) else self._planner.plan(job.request, session, job.meter)

    async def _reconsidered(self, job: _Job, plan: Plan, llm: Llm) -> Plan:
        """Decide again, with a photo's description or with a model's reading of an unclear message."""
        image, guide = job.request.image, plan.turn.desk.character.guide
        if image and guide:
            if photo := await describe(llm, image, guide, job.meter):
                return await self._work(self._planner.plan, job.request, plan.session, job.meter, photo)
        elif llm.endpoint.settings.interpret and plan.is_unsure:
            tags = await ask_for_tags(llm, job.request.message, plan.turn, await self._recent(plan), job.meter)
            return await self._work(self._planner.plan_again, plan, tags, job.meter) if tags else plan
        return plan

    async def _write(self, job: _Job, plan: Plan, brief: Brief, llm: Llm) -> Reply | None:
        """Send sentences as they pass the check. A turn that is stopped is still stored if any of it was seen."""
        from tertulia.answer.writing.writer import Writer

        writer = Writer(
            brief, job.request.message, self._resources.models, lambda it: job.outbox.catch_up(*plan.numbered(it))
        )

        async def store() -> Reply | None:
            draft = writer.finish()
            reply = job.reply(plan, draft, llm.endpoint.model if writer.is_used else None, writer.needs_review)
            return await _to_the_end(self._work(self._store, job, plan, draft, reply, writer.withheld))

        job.outbox.send(StatusEvent(text=writer.status))
        try:
            await writer.write(llm, await self._recent(plan), job.meter)
        except asyncio.CancelledError:
            if job.outbox.has_sent_text:
                await store()
            raise
        return await store()

    def _store(
        self, job: _Job, plan: Plan, draft: Draft, reply: Reply, withheld: Sequence[Withheld] = ()
    ) -> Reply | None:
        """Return None if the turn lost its place. What was seen cannot be decided again, and takes the next place."""
        while not self._planner.store(plan, draft, reply, withheld):
            if not job.outbox.has_sent_text:
                return None
            session = self._planner.open(job.request, job.session_id)
            if isinstance(session, Reply):
                return reply.model_copy(update={"turn_id": session.turn_id})
            plan = replace(plan, session=session)
        return reply

    async def _recent(self, plan: Plan) -> list[Exchange]:
        return await self._work(recent_turns, self._resources.store, plan.session, plan.request)

    def _work(self, step: Callable[[*Arguments], T], *arguments: *Arguments) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._workers, step, *arguments)

    async def close(self) -> None:
        """Stop the turns under way, and wait until nothing of theirs is running."""
        tasks = [task for task in self._under_way if task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._resources.remotes.hang_up()
        self._workers.shutdown()
        await asyncio.get_running_loop().shutdown_default_executor()


async def _to_the_end(work: asyncio.Future[T]) -> T:
    """Await work that a cancellation must wait for."""
    try:
        return await asyncio.shield(work)
    except asyncio.CancelledError:
        await work
        raise
