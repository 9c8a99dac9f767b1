"""What a server does unasked: follow the content, send notifications, end idle holds, and delete what is too old."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from tertulia.assistant.resources import Resources
from tertulia.server.logs import log_event
from tertulia.server.notifications import Notifier
from tertulia.server.photos import expire_photos
from tertulia.server.takeover import end_idle_holds

_LOOK_SECONDS = 1.0
_SWEEP_SECONDS = 60
_SECONDS_TO_STOP = 5
_REDELIVERY_SECONDS = 8 * 86_400
"""WhatsApp repeats a delivery for up to a week."""

logger = logging.getLogger(__name__)


@contextmanager
def doing_chores(resources: Resources, after_look: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Do the chores in the background meanwhile. Any number of servers may do them on one database."""
    chores = _Chores(resources, after_look)
    thread = threading.Thread(target=chores.run, name="tertulia-chores", daemon=True)
    thread.start()
    try:
        yield
    finally:
        chores.stopped.set()
        thread.join(_SECONDS_TO_STOP)


class _Chores:
    def __init__(self, resources: Resources, after_look: Callable[[], None]) -> None:
        self._resources, self._after_look = resources, after_look
        self._notifier = Notifier(resources)
        self._generation = -1
        self._complaints: dict[Callable[[], None], str] = {}
        self.stopped = threading.Event()

    def run(self) -> None:
        self._notifier.start()
        while not self.stopped.is_set():
            self._attempt(self._sweep)
            next_sweep = time.monotonic() + _SWEEP_SECONDS
            while time.monotonic() < next_sweep and not self.stopped.wait(_LOOK_SECONDS):
                self._attempt(self._look_at_content)
                self._attempt(self._end_idle_holds)
        self._notifier.stop()

    def _attempt(self, chore: Callable[[], None]) -> None:
        try:
            chore()
            self._complaints.pop(chore, None)
        # No failure may end the watch, nor fill the log once a second.
        except Exception as error:
            if str(error) not in self._complaints.values() and not self.stopped.is_set():
                logger.warning("%s The server will try again.", error)
            self._complaints[chore] = str(error)

    def _look_at_content(self) -> None:
        self._resources.follow_keys()
        self._resources.refresh()
        self._after_look()
        with self._resources.store.index() as index:
            generation = index.contents.generation
        if generation != self._generation:
            self._notifier.look_for_restocks()
            self._generation = generation

    def _end_idle_holds(self) -> None:
        end_idle_holds(self._resources)

    def _sweep(self) -> None:
        store = self._resources.store
        expire_photos(store)
        store.forget_clients(time.time())
        store.mailbox.forget_arrivals(time.time() - _REDELIVERY_SECONDS)
        # A request may have been stored, or reopened, after the sync that brought its product back.
        self._notifier.look_for_restocks()
        days = self._resources.settings.panel.retention_days
        if days and (turns := store.custody.expire((datetime.now(UTC) - timedelta(days)).isoformat())):
            log_event("expired", "Turns past the retention period were deleted.", turns=turns)
