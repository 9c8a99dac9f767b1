"""A turn in progress, and the two ways to deliver it: whole, or as server-sent events."""

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterable
from contextlib import aclosing
from typing import Any, TypeAlias

from pydantic import BaseModel
from starlette.requests import ClientDisconnect
from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from tertulia.core.events import DoneEvent, Event
from tertulia.core.reply import Reply
from tertulia.server.failures import Problem, problem_of

KEEP_ALIVE_SECONDS = 10.0

Chunk: TypeAlias = BaseModel | dict[str, Any] | str

STREAM: dict[int | str, dict[str, Any]] = {200: {"content": {"text/event-stream": {}}}}
"""For the OpenAPI description of a route that may stream."""


class RunningTurn:
    """Runs a turn in a task of its own, so that a slow reader holds nothing up and one who leaves cancels it."""

    def __init__(self, events: AsyncGenerator[Event, None], receive: Receive, on_end: Callable[[], None]) -> None:
        self._news: asyncio.Queue[Event | Exception] = asyncio.Queue()
        self._on_end = on_end
        self._task = asyncio.create_task(self._run(events))
        self._watcher = asyncio.create_task(self._watch(receive))
        self._task.add_done_callback(self._end)

    async def _run(self, events: AsyncGenerator[Event, None]) -> None:
        try:
            async with aclosing(events):
                async for event in events:
                    self._news.put_nowait(event)
                    if isinstance(event, DoneEvent):
                        # Its place must be free before the client, who has its reply, asks again.
                        break
        except Exception as error:
            self._news.put_nowait(error)

    async def _watch(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self._task.cancel()

    def _end(self, _: object) -> None:
        self._watcher.cancel()
        self._news.put_nowait(ClientDisconnect())
        self._on_end()

    async def reply(self) -> Reply:
        """Wait for the reply. Raise what the turn raised, or `ClientDisconnect`."""
        while not isinstance(news := await self._news.get(), DoneEvent):
            if isinstance(news, Exception):
                raise news
        return news.reply

    async def news(self) -> list[Event | Exception]:
        """Return all that has happened since the last call, or nothing after a long silence."""
        try:
            async with asyncio.timeout(KEEP_ALIVE_SECONDS):
                first = await self._news.get()
        except TimeoutError:
            return []
        return [first, *(self._news.get_nowait() for _ in range(self._news.qsize()))]


def _error_chunk(problem: Problem) -> Chunk:
    return {"type": "error", "error": problem.model_dump()}


class EventStream(StreamingResponse):
    """Sends the chunks that `view` makes of each event, one on each `data:` line."""

    media_type = "text/event-stream"

    def __init__(self, turn: RunningTurn, view: Callable[[Event], Iterable[Chunk]]) -> None:
        headers = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}
        super().__init__(_lines(turn, view), headers=headers)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # The turn is already listening for the client to leave.
        await self.stream_response(send)


async def _lines(turn: RunningTurn, view: Callable[[Event], Iterable[Chunk]]) -> AsyncIterator[str]:
    has_ended = False
    while not has_ended:
        chunks: list[Chunk] = []
        for news in await turn.news():
            if isinstance(news, ClientDisconnect):
                return
            chunks += [_error_chunk(problem_of(news)[1])] if isinstance(news, Exception) else view(news)
            if has_ended := isinstance(news, DoneEvent | Exception):
                break
        yield data_lines(chunks) or ": keep-alive\n\n"


def data_lines(chunks: Iterable[Chunk]) -> str:
    return "".join(f"data: {_text(chunk)}\n\n" for chunk in chunks)


def _text(chunk: Chunk) -> str:
    if isinstance(chunk, str):
        return chunk
    text = chunk.model_dump_json() if isinstance(chunk, BaseModel) else json.dumps(chunk, ensure_ascii=False)
    # JSON leaves these as they are, and many clients take them for the end of a line.
    return text.replace("\u2028", r"\u2028").replace("\u2029", r"\u2029").replace("\x85", r"\u0085")
