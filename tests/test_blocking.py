import asyncio
import threading
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import closing

import pytest

from tertulia.core.blocking import Portal


def test_it_works_inside_another_event_loop_and_passes_errors_on():
    async def items():
        yield 1
        raise KeyError("gone")

    async def notebook_cell():
        with closing(Portal()) as portal:
            stream = portal.iterate(items())
            assert next(stream) == 1
            with pytest.raises(KeyError, match="gone"):
                next(stream)

    asyncio.run(notebook_cell())


def test_closing_releases_a_caller_that_is_waiting():
    portal, began = Portal(), threading.Event()

    async def forever():
        began.set()
        await asyncio.Event().wait()

    with ThreadPoolExecutor(1) as thread:
        call = thread.submit(portal.call, forever())
        began.wait()
        portal.close()
        with pytest.raises(CancelledError):
            call.result()
