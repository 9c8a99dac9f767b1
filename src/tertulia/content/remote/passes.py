"""One pass over a source, made under a hold that keeps other processes from making it too, and what is said of it."""

import logging
import threading
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from tertulia.content.remote.addresses import short_digest
from tertulia.core.errors import SourceError, TertuliaError
from tertulia.core.progress import Progress
from tertulia.core.settings.sources import SourceSettings
from tertulia.store import Store
from tertulia.store.rows import StaffRequest
from tertulia.store.sources import SourceStatus

if TYPE_CHECKING:
    from tertulia.content.remote.visit import Visit

HOLD_SECONDS = 15
"""How long the others wait for a process that may have died while fetching."""
BROKEN_SECONDS = 3_600
"""How long a source fails before the owner is told."""

_RENEWAL_SECONDS = 0.5
_LONGEST_DOUBT_SECONDS = 86_400
_MOST_FAILED_PAGES = 1_000

logger = logging.getLogger(__name__)


def terms_of(source: SourceSettings) -> str:
    """Return the settings whose change makes a pass due."""
    return f"{source.max_pages} {source.public_only}"


class Pass(threading.Thread):
    """Fetches in a second thread, since a slow answer must keep neither the hold nor the pages before it waiting."""

    def __init__(
        self,
        source: SourceSettings,
        others: Sequence[SourceSettings],
        store: Store,
        holder: str,
        status: SourceStatus,
        progress: Progress,
        force: bool,
    ) -> None:
        super().__init__(name="tertulia-source", daemon=True)
        self.source, self._others, self._store, self._holder = source, others, store, holder
        self._status, self._progress, self._force = status, progress, force
        self._visit: Visit | None = None
        self._outcome: SourceStatus | None = None
        self._ended = threading.Event()
        self.stop = threading.Event()
        self.is_quiet = False
        """Whether whoever started it is waiting, and will say how it went."""

    def run(self) -> None:
        threading.Thread(target=self._fetch, name="tertulia-fetch", daemon=True).start()
        task, shown = f"Fetching {self.source.url}", 0.0
        # A database that fails is reported by the sync, and the hold then runs out.
        with suppress(TertuliaError):
            try:
                while not self._ended.wait(_RENEWAL_SECONDS) and not self.stop.is_set():
                    done, total = self._renew()
                    if done / total > shown:
                        shown = done / total
                        self._progress(task, done, total)
            finally:
                self.stop.set()
                self._conclude()
            self._progress(task, 1, 1)

    def _renew(self) -> tuple[int, int]:
        if visit := self._visit:
            visit.save_if_due()
        done, total = (visit.done, visit.done + visit.waiting + 1) if visit else (0, 1)
        status = replace(self._status, done=done, total=total, held_until=time.time() + HOLD_SECONDS)
        if visit and visit.has_saved:
            status = replace(
                status, files=max(status.files, visit.files, 1), products=max(status.products, visit.products)
            )
        self._status = replace(status, held_until=0, done=0, total=0)
        if not self._store.sources.report(self.source.url, self._holder, status):
            self.stop.set()
        return done if visit and visit.waiting else 0, total

    def _fetch(self) -> None:
        try:
            self._outcome = self._passed()
        except TertuliaError as error:
            if not self.stop.is_set():
                self._outcome = self._failed(SourceError("failing", str(error)))
        # No fault in one site's data may leave the source unreported.
        except Exception as error:
            logger.debug("A source could not be understood.", exc_info=True)
            message = f"it could not be understood ({type(error).__name__}). Please report this."
            self._outcome = self._failed(SourceError("format", message))
        finally:
            self._ended.set()

    def _passed(self) -> SourceStatus:
        from tertulia.content.remote.crawl import Crawl
        from tertulia.content.remote.fetching import Exhausted, Fetcher
        from tertulia.content.remote.guard import Guard
        from tertulia.content.remote.visit import Visit
        from tertulia.content.remote.ways import read_source

        before, began = self._status, time.time()
        has_waited = before.cause == "shrunk" and began - before.failing_since > _LONGEST_DOUBT_SECONDS
        with closing(Fetcher(Guard(self.source, self._others), self.stop)) as fetcher:
            visit = self._visit = Visit(
                self.source, self._store.sources, fetcher, accepts_loss=self._force or has_waited
            )
            crawl = Crawl(visit, before.failed_pages)
            try:
                read_source(visit, crawl)
                crawl.check_whole()
                visit.finish()
            except (SourceError, Exhausted) as failure:
                error = failure.error if isinstance(failure, Exhausted) else failure
                visit.save()
                files, products = max(before.files, visit.files), max(before.products, visit.products)
                outcome = replace(self._failed(error), files=files, products=products)
            else:
                now = time.time()
                outcome = SourceStatus(terms_of(self.source), now, now, files=visit.files, products=visit.products)
        failed = list(crawl.failed)[:_MOST_FAILED_PAGES]
        return replace(outcome, seconds=time.time() - began, warnings=visit.warnings, failed_pages=failed)

    def _failed(self, error: SourceError) -> SourceStatus:
        before, now = self._status, time.time()
        return replace(
            before,
            terms=terms_of(self.source),
            ended_at=now,
            not_before=now + min(error.retry_after, _LONGEST_DOUBT_SECONDS),
            failures=before.failures + 1,
            failing_since=before.failing_since or now,
            cause=error.cause,
            error=str(error),
        )

    def _conclude(self) -> None:
        url, before, status = self.source.url, self._status, self._outcome or self._status
        notice = notice_of(url, status) if _is_broken(status) and not _is_broken(before) else None
        if not self.is_quiet:
            if status.error and status.error != before.error:
                logger.warning("%s", describe(url, status))
            for warning in (it for it in status.warnings if it not in before.warnings):
                logger.warning("%s: %s", url, warning)
        self._store.sources.report(url, self._holder, replace(status, held_until=0, done=0, total=0), notice)
        if _is_broken(before) and not status.failures:
            self._store.dispatch.set_status(notice_of(url, before).id, "done")


def _is_broken(status: SourceStatus) -> bool:
    return status.failures > 1 and status.ended_at - status.failing_since >= BROKEN_SECONDS


def describe(url: str, status: SourceStatus) -> str:
    return f"{url}: {status.error}" + " What was read before stays in use." * bool(status.files)


def notice_of(url: str, status: SourceStatus) -> StaffRequest:
    """Return the request that tells staff of one spell of failures."""
    key = short_digest(f"{url} {status.failing_since}", length=24)
    return StaffRequest(key, "broken_source", datetime.now(UTC).isoformat(timespec="seconds"), "", title=url)
