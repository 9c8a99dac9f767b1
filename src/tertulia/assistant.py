"""One turn, from a message to a stream of events."""

import asyncio
import os
import secrets
import threading
import time
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, Self, TypedDict, Unpack

from tertulia.answer.citations import Cite, events_of, number
from tertulia.answer.compose import compose
from tertulia.answer.wording import Style
from tertulia.blocking import Portal
from tertulia.dialogue.decide import decide
from tertulia.dialogue.message import read_message
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.state import State
from tertulia.errors import SessionError, TertuliaError
from tertulia.events import DoneEvent, Event, StatusEvent
from tertulia.presets import profile
from tertulia.progress import Progress, silent
from tertulia.records import DOCUMENTS
from tertulia.reply import Intent, Metadata, Reply
from tertulia.request import Request, parse_request
from tertulia.resources import Resources
from tertulia.search.library import Library
from tertulia.settings import Personality
from tertulia.store.rows import Session

_WORKERS = 4
_SESSION_LOCKS = 64
_REPLAYED_MESSAGES = 8
_EMBEDDED_WHILE_WAITING = 2_000
_UNSURE, _NEEDS_REVIEW = 0.6, 0.7


class Options(TypedDict, total=False):
    """What may come with a message. The manual's page on the Python API describes each."""

    session_id: str | None
    role: str | None
    user: str | None
    request_id: str | None
    history: Sequence[Mapping[str, object]] | None
    current_page: str | None
    recent_posts: Sequence[str] | None
    user_intent: Literal["question", "chitchat", "help", "feedback"] | None
    personality: Personality | None
    max_words: int | None
    cite_sources: bool | None


class Assistant:
    """Answers from the content at `path`, a file or a folder, which it indexes and then follows as it changes.

    With `wait=False` it returns once word search is ready, and takes up the models when they have loaded.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        *,
        db: str | os.PathLike[str] | None = None,
        wait: bool = True,
        progress: Progress = silent,
    ) -> None:
        self._resources = Resources(Path(path), db, progress)
        self._workers = ThreadPoolExecutor(_WORKERS, "tertulia-turn")
        self._portal = Portal()
        self._is_closed = False
        self._session_locks = [threading.Lock() for _ in range(_SESSION_LOCKS)]
        try:
            self._resources.open()
            if wait:
                self._resources.warm_up(_EMBEDDED_WHILE_WAITING)
            self._resources.warm_up_in_background()
        except BaseException:
            self.close()
            raise

    async def astream(self, message: str, **options: Unpack[Options]) -> AsyncIterator[Event]:
        """Yield the events of one turn. Raise `InputError` for a message or an option that cannot be used."""
        request = parse_request({**options, "message": message})
        if self._is_closed:
            raise TertuliaError("The assistant has been closed.")
        yield StatusEvent(text=Style().say("searching"))
        reply = await asyncio.get_running_loop().run_in_executor(self._workers, self._take_turn, request)
        for event in events_of(reply):
            yield event
        yield DoneEvent(reply=reply)

    async def aask(self, message: str, **options: Unpack[Options]) -> Reply:
        """Return the reply that `astream` ends with."""
        *_, done = [event async for event in self.astream(message, **options)]
        assert isinstance(done, DoneEvent)
        return done.reply

    def stream(self, message: str, **options: Unpack[Options]) -> Iterator[Event]:
        """`astream`, for code that is not asynchronous."""
        return self._portal.iterate(self.astream(message, **options))

    def ask(self, message: str, **options: Unpack[Options]) -> Reply:
        """`aask`, for code that is not asynchronous."""
        return self._portal.call(self.aask(message, **options))

    def wait_until_ready(self) -> None:
        """Block until the models are loaded and every passage is embedded."""
        self._resources.warm_up()

    def close(self) -> None:
        self._is_closed = True
        self._workers.shutdown()
        self._portal.close()
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _take_turn(self, request: Request) -> Reply:
        """Work out the reply and store it, with the state it leaves, before anyone sees it."""
        self._resources.refresh()
        store = self._resources.store
        session_id = request.session_id or secrets.token_urlsafe(18)
        with self._session_locks[hash(session_id) % _SESSION_LOCKS]:
            while True:
                session = store.session(session_id) or Session(session_id, request.role, request.user)
                if (session.role, session.user) != (request.role, request.user):
                    raise SessionError("That session belongs to another user or role. Start a new one.")
                if request.request_id and (
                    stored := store.reply_to(
                        request.session_id, request.request_id, request.role, request.user, request.message
                    )
                ):
                    return stored
                reply, state = self._answer(request, session)
                after = replace(session, turns=session.turns + 1, state=state.model_dump(exclude_defaults=True))
                # Another process may have taken a turn in this session meanwhile; then this one follows it.
                if store.add_turn(after, request.request_id, request.message, reply):
                    return reply

    def _answer(self, request: Request, session: Session) -> tuple[Reply, State]:
        began = time.perf_counter()
        style = self._style(request, session)
        with self._resources.library(staff=request.is_staff) as library:
            state = State.model_validate(session.state) if session.turns else _replay(request, library)
            move = decide(Turn(request, read_message(request.message), state, library))
        draft = compose(move.evidence, style)
        types = {
            name: profile(library.collection(name).preset).source_type for name in (DOCUMENTS, *library.collections)
        }
        response, sources = number(draft, types, state.seen, style.cite_sources)
        confidence = round(min(max(move.confidence, _UNSURE), 0.99), 2)
        reply = Reply(
            session_id=session.id,
            turn_id=secrets.token_urlsafe(12),
            response=response,
            outcome=move.outcome,
            conversation_type=move.conversation_type,
            intent=Intent(
                type=move.intent,
                confidence=confidence,
                topic=move.topic,
                follow_up=move.follow_up,
                entities=move.entities,
            ),
            search=move.search,
            sources=sources,
            suggestions=[style.say(it.key, **it.values) for it in move.suggestions],
            metadata=Metadata(
                responded_at=datetime.now(UTC),
                model="quotes+reranker" if library.models else "quotes",
                duration_ms=round(1000 * (time.perf_counter() - began)),
                requires_human_review=_needs_review(move, confidence),
            ),
        )
        return reply, move.state.having_seen([piece.record.id for piece in draft if isinstance(piece, Cite)])

    def _style(self, request: Request, session: Session) -> Style:
        defaults = self._resources.settings.replies
        return Style(
            personality=request.personality or defaults.personality,
            max_words=request.max_words or defaults.max_words,
            cite_sources=defaults.cite_sources if request.cite_sources is None else request.cite_sources,
            variant=session.turns or len(request.history) // 2,
        )


def _replay(request: Request, library: Library) -> State:
    """Rebuild the state from a history that the client keeps. What it says the assistant said is never used."""
    state = State()
    for text in [it.content for it in request.history if it.role == "user" and it.content][-_REPLAYED_MESSAGES:]:
        move = decide(Turn(request, read_message(text), state, library))
        cited = [piece.record.id for piece in compose(move.evidence, Style()) if isinstance(piece, Cite)]
        state = move.state.having_seen(cited)
    return state


def _needs_review(move: Move, confidence: float) -> bool:
    return move.doubtful or confidence < _NEEDS_REVIEW or move.intent == "off-topic"
