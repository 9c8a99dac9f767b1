"""Run asynchronous code from code that is not, even inside another event loop such as a notebook's."""

import asyncio
import threading
from collections.abc import AsyncIterator, Coroutine, Iterator
from typing import Any, TypeVar

T = TypeVar("T")


class Portal:
    """An event loop in a thread of its own, started on first use."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._running: tuple[asyncio.AbstractEventLoop, threading.Thread] | None = None

    def call(self, coroutine: Coroutine[Any, Any, T]) -> T:
        with self._lock:
            if self._running is None:
                loop = asyncio.new_event_loop()
                self._running = loop, threading.Thread(target=loop.run_forever, name="tertulia-loop", daemon=True)
                self._running[1].start()
            future = asyncio.run_coroutine_threadsafe(coroutine, self._running[0])
        try:
            return future.result()
        finally:
            # It is still running only if the wait was interrupted, as by Ctrl-C.
            future.cancel()

    def iterate(self, items: AsyncIterator[T]) -> Iterator[T]:
        """Yield the items, none of which may be None."""

        async def following() -> T | None:
            return await anext(items, None)

        while (item := self.call(following())) is not None:
            yield item

    def close(self) -> None:
        with self._lock:
            running, self._running = self._running, None
        if running:
            loop, thread = running
            asyncio.run_coroutine_threadsafe(_wind_down(), loop).result()
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()


async def _wind_down() -> None:
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)
    await asyncio.get_running_loop().shutdown_asyncgens()
