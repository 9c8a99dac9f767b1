"""Keeping each source's copy current: when a pass is due, and which process makes it."""

import logging
import secrets
import threading
import time
from collections.abc import Sequence
from dataclasses import replace

from tertulia.content.remote.passes import HOLD_SECONDS, Pass, describe, notice_of, terms_of
from tertulia.core.errors import SourceError
from tertulia.core.progress import Progress
from tertulia.core.settings.sources import SourceSettings
from tertulia.store import Store
from tertulia.store.sources import SourceStatus

FIRST_RETRY_SECONDS = 60
LOOK_SECONDS = 1.0

_CHEAP_SECONDS = 5
"""A source that is read in less is checked whenever a command starts."""
_POLL_SECONDS = 0.05
_SECONDS_TO_STOP = 2

logger = logging.getLogger(__name__)


def due_at(source: SourceSettings, status: SourceStatus) -> float:
    """Return the Unix time of a source's next pass. One that failed is tried sooner, and then less and less often."""
    wait = source.refresh_minutes * 60
    if status.failures:
        wait = min(wait, FIRST_RETRY_SECONDS * 2 ** min(status.failures - 1, 30))
    is_urgent = status.is_wanted or status.terms != terms_of(source)
    return max(0 if is_urgent else status.ended_at + wait, status.not_before)


class Follower:
    """Starts the passes that are due, each in a thread. Of the processes on one database, one makes each pass."""

    def __init__(self, store: Store, progress: Progress) -> None:
        self._store, self._progress = store, progress
        self._passes: dict[str, Pass] = {}
        self._next_look = 0.0
        self._may_have_copies = True
        self._starting = threading.Lock()
        self._is_closed = False

    def catch_up(
        self, sources: Sequence[SourceSettings], *, whole: bool, anew: bool, force: bool, patience: float
    ) -> list[SourceError]:
        """Make the passes that a new process should, or all of them `anew`, and return the failures that stand.

        Wait for the passes to end if `whole`, and else until each source has something to answer from, for at most
        `patience` seconds.
        """
        before = self._statuses(sources)
        for url, status in before.items():
            if anew or status.failures or status.seconds < _CHEAP_SECONDS:
                self._store.sources.want(url)
        started: dict[str, Pass] = {}
        waiting, gives_up_at = list(sources), time.monotonic() + patience
        while waiting and time.monotonic() < gives_up_at:
            statuses = self._statuses(waiting)
            waiting = [it for it in waiting if statuses[it.url].ended_at == before[it.url].ended_at]
            for source in (it for it in waiting if it.url not in started):
                if own := self._start_if_due(source, sources, statuses[source.url], force=force, is_quiet=True):
                    started[source.url] = own
            waiting = [it for it in waiting if _is_awaited(it, statuses[it.url], started.get(it.url), whole)]
            time.sleep(_POLL_SECONDS * bool(waiting))
        for own in started.values():
            own.is_quiet = False
        ended = {url: status for url, status in self._statuses(sources).items() if status.held_until < time.time()}
        for url, status in ended.items():
            for warning in status.warnings:
                logger.warning("%s: %s", url, warning)
        return [SourceError(status.cause, describe(url, status)) for url, status in ended.items() if status.cause]

    def look(self, sources: Sequence[SourceSettings]) -> None:
        """Start the passes that are due, and forget the sources that are no longer in the settings."""
        if not (sources or self._may_have_copies) or time.monotonic() < self._next_look:
            return
        self._next_look = time.monotonic() + LOOK_SECONDS
        statuses = self._store.sources.statuses()
        self._may_have_copies = bool(statuses or sources)
        for own in self._passes.values():
            if own.source not in sources:
                own.stop.set()
        for url in statuses.keys() - {source.url for source in sources}:
            if statuses[url].held_until < time.time():
                self._store.dispatch.set_status(notice_of(url, statuses[url]).id, "done")
                self._store.sources.forget(url)
        for source in sources:
            self._start_if_due(source, sources, statuses.get(source.url, SourceStatus()))

    def close(self) -> None:
        """Stop fetching, and leave the sources to any other process."""
        with self._starting:
            self._is_closed = True
        for own in self._passes.values():
            own.stop.set()
        for own in self._passes.values():
            own.join(_SECONDS_TO_STOP)

    def _statuses(self, sources: Sequence[SourceSettings]) -> dict[str, SourceStatus]:
        stored = self._store.sources.statuses() if sources else {}
        return {source.url: stored.get(source.url, SourceStatus()) for source in sources}

    def _start_if_due(
        self,
        source: SourceSettings,
        others: Sequence[SourceSettings],
        seen: SourceStatus,
        force: bool = False,
        is_quiet: bool = False,
    ) -> Pass | None:
        now, holder, stored = time.time(), secrets.token_hex(8), self._store.sources
        with self._starting:
            is_due = due_at(source, seen) <= now and seen.held_until < now and not self._is_closed
            if not is_due or not stored.hold(source.url, holder, now, now + HOLD_SECONDS):
                return None
            status = replace(stored.statuses()[source.url], held_until=0)
            if status.ended_at != seen.ended_at:  # Another process made the pass in between.
                stored.report(source.url, holder, status)
                return None
            own = Pass(source, others, self._store, holder, status, self._progress, force)
            own.is_quiet, self._passes[source.url] = is_quiet, own
            own.start()
            return own


def _is_awaited(source: SourceSettings, status: SourceStatus, own: Pass | None, whole: bool) -> bool:
    now = time.time()
    is_under_way = own.is_alive() if own else status.held_until > now or due_at(source, status) <= now
    return is_under_way and (whole or not status.files)
