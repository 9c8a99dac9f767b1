"""One pass over a source. What it finds is added to the last good copy, and only a whole pass takes anything away."""

import hashlib
import json
import threading
import time
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from tertulia.content.remote.addresses import absolute, file_name
from tertulia.content.remote.fetching import Answer, Fetcher
from tertulia.content.remote.products import COLUMNS, WORDS, Row
from tertulia.core.errors import SourceError
from tertulia.core.settings.sources import SourceSettings
from tertulia.store.sources import Copy, Sources

T = TypeVar("T")

_ANALYSIS = 4
"""Raise this when what is made of an answer changes, and every address is asked for again."""
_LONGEST_SAVE_SECONDS = 60
_MOST_UNSAVED_BYTES = 20_000_000
_TABLES = ("products", "vehicles", "questions")
_FEW = 10


def digest_of(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()


class Visit:
    """Remembers each answer, to ask next time only whether it has changed, and saves files as they come."""

    def __init__(self, source: SourceSettings, store: Sources, fetcher: Fetcher, *, accepts_loss: bool) -> None:
        self.source, self.fetcher, self._store, self._accepts_loss = source, fetcher, store, accepts_loss
        self.old = store.copies(source.url)
        self.warnings: list[str] = []
        self.done = self.waiting = 0
        self.has_saved = False
        self._names: set[str] = set()
        self._urls: set[str] = set()
        self._files: dict[str, tuple[Copy, bytes]] = {}
        self._digests = {name: copy.digest for name, copy in self.old.items()}
        self._memos: dict[str, str] = {}
        self._tables: dict[str, dict[str, list[Row]]] = {kind: {} for kind in _TABLES}
        self._old_tables = {kind: self._old_table(kind) for kind in _TABLES}
        self._has_new_rows = False
        self._lock = threading.RLock()
        """Another thread saves."""
        self._began = self._saved_at = time.monotonic()

    @property
    def files(self) -> int:
        return len(self._names)

    @property
    def products(self) -> int:
        return len(self._tables["products"]) + len(self._tables["vehicles"])

    @property
    def is_empty(self) -> bool:
        return not self._names and not any(self._tables.values())

    def name_of(self, kind: str) -> str:
        """Return the name of a table that is put together from the source."""
        folder = file_name(absolute(self.source.url) or self.source.url, "").removesuffix("/index")
        return f"{folder}/{WORDS['files'][kind]}"

    def read(
        self,
        url: str,
        make: Callable[[Answer], T],
        is_current: Callable[[T], bool] = lambda made: True,
        ask: Callable[..., Answer] | None = None,
    ) -> T:
        """Return what `make` makes of an address's answer, which must fit in JSON; raise `SourceError` if none comes.

        If the address has not changed and what was made of it last time `is_current`, that is returned.
        """
        self.done += 1
        stored = self._store.memo(self.source.url, url)
        memo = json.loads(stored) if stored else {}
        is_usable = memo.get("analysis") == _ANALYSIS and is_current(memo["made"])

        def conditions(asked: str) -> Mapping[str, str]:
            return memo["conditions"] if is_usable and asked == memo["url"] else {}

        answer = (ask or self.fetcher.get)(url, conditions).check()
        if not answer.is_unchanged:
            validators = {"If-None-Match": "etag", "If-Modified-Since": "last-modified"}
            asking = {name: answer.headers[own] for name, own in validators.items() if own in answer.headers}
            memo = {"analysis": _ANALYSIS, "url": answer.url, "conditions": asking, "made": make(answer)}
            if (text := json.dumps(memo)) != stored:
                with self._lock:
                    self._memos[url] = text
        elif not conditions(answer.url):
            raise SourceError("failing", "it says that a page has not changed, unasked. Check the site's cache.")
        self._urls.add(url)
        made: T = memo["made"]
        return made

    def remembered(self, url: str) -> Any:
        """Return what was made of an address in an earlier pass, or None."""
        memo = json.loads(self._store.memo(self.source.url, url) or "{}")
        return memo["made"] if memo.get("analysis") == _ANALYSIS else None

    def carry_over(self, url: str) -> Any:
        """As `remembered`, for an address that has failed and is to count as unchanged."""
        self._urls.add(url)
        return self.remembered(url)

    def old_body(self, name: str) -> bytes | None:
        return self._store.body(self.source.url, name)

    def add_file(self, name: str, body: bytes, url: str = "", *, is_composed: bool = False) -> None:
        """Put a file in the copy. `url` is where visitors may be sent for it."""
        copy = Copy(name, digest_of(body), url, is_composed)
        if copy.digest != self._digests.get(name) or copy.url != self.old.get(name, copy).url:
            with self._lock:
                self._files[name], self._digests[name] = (copy, body), copy.digest
        self._names.add(name)

    def keep_file(self, name: str) -> None:
        if name in self._digests:
            self._names.add(name)

    def add_rows(self, tables: Mapping[str, Mapping[str, list[Row]]]) -> None:
        """Add products, vehicles or questions by their keys. The first to give one is believed."""
        with self._lock:
            for kind, table in tables.items():
                for key, rows in table.items():
                    self._has_new_rows |= self._tables[kind].setdefault(key, rows) != self._old_tables[kind].get(key)

    def save_if_due(self) -> None:
        """Save at once at first, so that answers can begin, and then less and less often, since each time is a sync."""
        with self._lock:
            wait = min((self._saved_at - self._began) / 2, _LONGEST_SAVE_SECONDS) if self.has_saved else 0
            is_large = sum(len(body) for _, body in self._files.values()) > _MOST_UNSAVED_BYTES
            if is_large or time.monotonic() - self._saved_at >= wait:
                self.save()

    def save(self) -> None:
        """Add what has been found to the copy, and take nothing from it."""
        with self._lock:
            if self._has_a_lone_page():
                return
            for kind, table in self._tables.items() if self._has_new_rows else ():
                self._compose(kind, self._old_tables[kind] | table)
            self._write()

    def doubt(self, loss: str) -> None:
        """Raise `SourceError` for a loss that may be a passing fault of the site's, unless losses are accepted."""
        if not self._accepts_loss:
            advice = "If that is meant, `tertulia index --force` accepts it now, and a day of waiting does too."
            raise SourceError("shrunk", f"{loss} {advice}")

    def finish(self) -> None:
        """Make the copy what this pass found. Raise `SourceError` instead if that is suspiciously little."""
        before, now = self._sizes()
        is_gutted = (now < before / 2 and before - now >= _FEW) or self._has_a_lone_page()
        if is_gutted:
            self.doubt(f"it gave {now:,} pages and products where it had {before:,}.")
        with self._lock:
            self._names -= set(map(self.name_of, _TABLES))
            for kind, table in self._tables.items():
                self._compose(kind, table)
            self._write()
        self._store.keep_only(self.source.url, self._names, self._urls)

    def _sizes(self) -> tuple[int, int]:
        """Return how many pages and products the copy had, and how many this pass has found."""
        tables = set(map(self.name_of, _TABLES))
        before = len(self.old.keys() - tables) + sum(map(len, self._old_tables.values()))
        return before, len(self._names - tables) + sum(map(len, self._tables.values()))

    def _has_a_lone_page(self) -> bool:
        """One page where there were several may be a maintenance notice, which must not replace the home page."""
        before, now = self._sizes()
        return now <= 1 and before > 3

    def _compose(self, kind: str, table: Mapping[str, list[Row]]) -> None:
        if rows := [row for key in sorted(table) for row in table[key]]:
            self.add_file(self.name_of(kind), json.dumps(rows, indent=0).encode(), is_composed=True)

    def _write(self) -> None:
        if self._files or self._memos:
            self._store.save(self.source.url, list(self._files.values()), self._memos)
        self.has_saved |= bool(self._files)
        self._files, self._memos, self._has_new_rows, self._saved_at = {}, {}, False, time.monotonic()

    def _old_table(self, kind: str) -> dict[str, list[Row]]:
        table: dict[str, list[Row]] = {}
        name = self.name_of(kind)
        is_ours = name in self.old and self.old[name].is_composed
        for row in json.loads(self.old_body(name) or "[]") if is_ours else ():
            table.setdefault(row.get(COLUMNS["key"]) or row[COLUMNS["question"]], []).append(row)
        return table
