"""What routes share: the assistant, the keys, and the only ways to do work, each within the server's capacity."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from typing import TypeVar, Unpack, cast

from starlette.types import Receive

from tertulia.assistant import Assistant, Options, resources_of
from tertulia.events import Event
from tertulia.request import parse_request
from tertulia.server.identity import owners_key
from tertulia.server.limits import Capacity
from tertulia.server.logs import log_event, logged
from tertulia.server.notifications import Notifier
from tertulia.server.photos import expire_photos
from tertulia.server.site import describe_site, published_at
from tertulia.server.streaming import RunningTurn
from tertulia.settings.server import ServerSettings

T = TypeVar("T")

_THREADS = 3
_WATCH_SECONDS = 1.0
_LOOKS_BETWEEN_SWEEPS = 60

logger = logging.getLogger(__name__)


class Service:
    def __init__(self, assistant: Assistant) -> None:
        self._assistant = assistant
        self.resources = resources_of(assistant)
        self.store = self.resources.store
        self.session_key = self.store.secret()
        self.token_key = owners_key() or self.session_key
        # Every page view of the host site asks for these, so they are kept from the last look at the content.
        self.base_url, self.site = published_at(self.resources), describe_site(self.resources)
        self.notifier = Notifier(self.resources)
        self._generation = -1
        self._last_complaint: str | None = None
        self._capacity = Capacity()
        self._threads = ThreadPoolExecutor(_THREADS, "tertulia-route")
        self._slow_thread = ThreadPoolExecutor(1, "tertulia-photo")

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
        self._capacity.take(self.settings.capacity)
        try:
            threads = self._slow_thread if is_slow else self._threads
            return await asyncio.get_running_loop().run_in_executor(threads, work)
        finally:
            self._capacity.release()

    async def keep_house(self) -> None:
        """Follow the files even while nobody asks, and delete what is too old. Runs until it is cancelled."""
        while True:
            await self._chore(self._sweep)
            for _ in range(_LOOKS_BETWEEN_SWEEPS):
                await asyncio.sleep(_WATCH_SECONDS)
                await self._chore(self._look_at_content)

    async def _chore(self, work: Callable[[], None]) -> None:
        try:
            await asyncio.to_thread(work)
        # No failure may end the watch, nor fill the log once a second.
        except Exception as error:
            if str(error) != self._last_complaint:
                logger.warning("%s The server will try again.", error)
            self._last_complaint = str(error)

    def _look_at_content(self) -> None:
        self.resources.refresh()
        self.base_url, self.site = published_at(self.resources), describe_site(self.resources)
        with self.store.index() as index:
            generation = index.contents.generation
        if generation != self._generation:
            self.notifier.look_for_restocks()
            self._generation = generation

    def _sweep(self) -> None:
        expire_photos(self.store)
        # A request may have been stored, or reopened, after the sync that brought its product back.
        self.notifier.look_for_restocks()
        days = self.resources.settings.panel.retention_days
        if days and (turns := self.store.custody.expire((datetime.now(UTC) - timedelta(days)).isoformat())):
            log_event("expired", "Turns past the retention period were deleted.", turns=turns)

    def close(self) -> None:
        self.notifier.stop()
        self._threads.shutdown()
        self._slow_thread.shutdown()
