"""The assistant as a program uses it: a message in, a stream of events out.

Follow a turn to `turns.py` (its order), `planning.py` (its state and reply) and `deciding.py` (its reading).
"""

import asyncio
import os
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Literal, Self, TypedDict, Unpack

from tertulia.answer.wording import Style
from tertulia.assistant.resources import Resources
from tertulia.assistant.turns import Turns
from tertulia.content.remote.homes import content_path
from tertulia.core.blocking import Portal
from tertulia.core.errors import TertuliaError
from tertulia.core.events import DoneEvent, Event, StatusEvent
from tertulia.core.progress import Progress, silent
from tertulia.core.reply import Reply
from tertulia.core.request import parse_request
from tertulia.core.settings import Personality

_EMBEDDED_WHILE_WAITING = 20_000
_CLOSED = "The assistant has been closed."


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
    drop_filter: int | None
    search: str | None
    image: bytes | None


class Assistant:
    """Answers from the content at `path`, a file, a folder or an address, which it indexes and follows as it changes.

    With no `path` it answers from the database `db` alone, which another process keeps up to date.
    With `wait=False` it returns once word search is ready, and takes up the models when they have loaded.
    """

    def __init__(
        self,
        path: str | os.PathLike[str] | None = None,
        *,
        db: str | os.PathLike[str] | None = None,
        wait: bool = True,
        progress: Progress = silent,
    ) -> None:
        self._resources = Resources(None if path is None else content_path(path), db, progress)
        self._portal = Portal()
        self._loop = self._portal.call(_running_loop())
        """Every turn runs on it, whichever loop or thread asks."""
        self._is_closed = False
        self._turns = Turns(self._resources)
        try:
            self._resources.open(whole=wait)
            if wait:
                self._resources.warmer.warm_up(_EMBEDDED_WHILE_WAITING)
            self._resources.warmer.warm_up_in_background()
        except BaseException:
            self.close()
            raise

    async def astream(self, message: str, **options: Unpack[Options]) -> AsyncIterator[Event]:
        """Yield the events of one turn. Raise `InputError` for a message or an option that cannot be used.

        A session's turns are taken in the order that their streams are first read. Closing a stream stops its turn.
        """
        request = parse_request({**options, "message": message})
        if self._is_closed:
            raise TertuliaError(_CLOSED)
        reader, sent = asyncio.get_running_loop(), asyncio.Queue[list[Event] | None]()

        def send(events: list[Event] | None) -> None:
            # A reader that left may have closed its loop.
            with suppress(RuntimeError):
                reader.call_soon_threadsafe(sent.put_nowait, events)

        # The turn never waits for its reader, so a slow one holds up neither its session nor the LLM's server.
        turn = asyncio.run_coroutine_threadsafe(self._turns.take(request, send), self._loop)
        turn.add_done_callback(lambda _: send(None))
        try:
            yield StatusEvent(text=Style().say("searching"))
            while (events := await sent.get()) is not None:
                for event in events:
                    yield event
            if turn.cancelled():
                raise TertuliaError(_CLOSED)
            turn.result()
        finally:
            turn.cancel()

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
        self._resources.warmer.warm_up()

    def close(self) -> None:
        """Stop the turns under way, and release the database and the connections."""
        if self._is_closed:
            return
        self._is_closed = True
        self._portal.call(self._turns.close())
        self._portal.close()
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


async def _running_loop() -> asyncio.AbstractEventLoop:
    return asyncio.get_running_loop()


def resources_of(assistant: Assistant) -> Resources:
    """For Tertulia's own server, which also reads the store and the settings."""
    return assistant._resources
