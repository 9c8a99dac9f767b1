"""The pages that wait for a message from staff. One look at the database serves them all, whichever server wrote it."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import TypeVar

from tertulia.core.errors import StoreError
from tertulia.server.limits import Capacity
from tertulia.store import Store

T = TypeVar("T")

_LOOK_SECONDS = 0.25
_LOOK_BACK = timedelta(seconds=20)
"""It covers a slow commit, and another server's slow clock."""
_MOST_WAITING = 5_000


class Waiting:
    """For the event loop alone. Those who wait take none of the capacity for turns."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "tertulia-waiting")
        self._waiters: dict[asyncio.Future[None], tuple[str, int]] = {}
        self._watcher: asyncio.Task[None] | None = None
        self._capacity = Capacity()

    @contextmanager
    def place(self) -> Iterator[None]:
        """Raise `BusyError` if too many wait already."""
        self._capacity.take(_MOST_WAITING)
        try:
            yield
        finally:
            self._capacity.release()

    async def read(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    def for_message(self, session_id: str, after: int) -> asyncio.Future[None]:
        """Return what ends once the session has a message numbered over `after`. Cancel it to stop waiting."""
        news = asyncio.get_running_loop().create_future()
        self._waiters[news] = session_id, after
        news.add_done_callback(self._waiters.pop)
        if not self._watcher or self._watcher.done():
            self._watcher = asyncio.create_task(self._watch())
        return news

    async def _watch(self) -> None:
        while self._waiters:
            with suppress(StoreError):
                since = (datetime.now(UTC) - _LOOK_BACK).isoformat()
                numbers = await self.read(partial(self._store.conversations.last_numbers, since))
                for news, (session_id, after) in self._waiters.items() if numbers else ():
                    if numbers.get(session_id, 0) > after and not news.done():
                        news.set_result(None)
            await asyncio.sleep(_LOOK_SECONDS)

    def close(self) -> None:
        if self._watcher:
            self._watcher.cancel()
        self._thread.shutdown()
