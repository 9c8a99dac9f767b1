"""What routes share: the assistant, the keys, and the only ways to do work, each within the server's capacity."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypeVar, Unpack, cast

from starlette.types import Receive

from tertulia.assistant.assistant import Assistant, Options, resources_of
from tertulia.core.events import Event
from tertulia.core.request import parse_request
from tertulia.core.settings.server import ServerSettings
from tertulia.server.channels import Channels
from tertulia.server.identity import owners_key
from tertulia.server.limits import Capacity, RateLimit
from tertulia.server.logs import logged
from tertulia.server.site import describe_site, published_at
from tertulia.server.streaming import RunningTurn
from tertulia.server.waiting import Waiting

T = TypeVar("T")

_THREADS = 3
_MOST_BEING_COUNTED = 500


class Service:
    def __init__(self, assistant: Assistant, content_path: Path | None = None) -> None:
        self._assistant = assistant
        self.resources = resources_of(assistant)
        self.content_path = content_path or self.resources.path
        """What the set-up writes to. A worker is given it, though only its parent reads it."""
        self.store = self.resources.store
        self.session_key = self.store.secret()
        self.token_key = owners_key() or self.session_key
        self.look_at_site()
        self.channels, self.waiting = Channels(assistant), Waiting(self.store)
        self._rate = RateLimit(self.store)
        self._capacity, self._being_counted = Capacity(), Capacity()
        self._threads = ThreadPoolExecutor(_THREADS, "tertulia-route")
        self._slow_thread = ThreadPoolExecutor(1, "tertulia-photo")
        self._counting_thread = ThreadPoolExecutor(1, "tertulia-rate")

    def look_at_site(self) -> None:
        """Every page view of the host site asks for these, so they are kept from the last look at the content."""
        self.site, self.base_url = describe_site(self.resources), published_at(self.resources)

    def keep_up(self) -> None:
        """Take up what has changed in the content, the settings and the keys."""
        self.channels.follow_keys()
        self.look_at_site()

    @property
    def settings(self) -> ServerSettings:
        return self.resources.settings.server

    def begin_turn(self, receive: Receive, message: str, **options: Unpack[Options]) -> RunningTurn:
        """Start a turn, which stops if the client leaves. Raise `InputError` or `BusyError` before anything is sent."""
        parse_request({**options, "message": message})
        self._capacity.take(self.settings.capacity)
        events = cast(AsyncGenerator[Event, None], self._assistant.astream(message, **options))
        if self.settings.log_turns or self.settings.log_messages:
            events = logged(events, message, self.settings.log_messages)
        return RunningTurn(events, receive, self._capacity.release)

    async def run(self, work: Callable[[], T], *, is_slow: bool = False) -> T:
        """Do blocking work off the event loop. Slow work has one thread to itself, which also bounds its memory."""
        return await self._within(self._capacity, self._slow_thread if is_slow else self._threads, work)

    async def count_request(self, client: object) -> None:
        """Raise `RateLimitError` if the client has asked too much. A limit of 0 is no limit."""
        if per_minute := self.settings.requests_per_minute:
            self._rate.check(client, per_minute)
            spend = partial(self._rate.spend, client, per_minute)
            await self._within(self._being_counted, self._counting_thread, spend, _MOST_BEING_COUNTED)

    async def _within(self, capacity: Capacity, threads: ThreadPoolExecutor, work: Callable[[], T], most: int = 0) -> T:
        capacity.take(most or self.settings.capacity)
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, work)
        finally:
            capacity.release()

    def close(self) -> None:
        self.channels.close()
        self.waiting.close()
        for threads in (self._threads, self._slow_thread, self._counting_thread):
            threads.shutdown()
