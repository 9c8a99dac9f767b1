"""Answering a selection from a packed table. The results are those of its SQL."""

import threading
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeAlias

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from tertulia.store.postgres.packing import KEYS, NUMBERS, bitmap_of, decoded, matching, stored
from tertulia.store.postgres.text import alternatives
from tertulia.store.rows import Match, Range, Selection
from tertulia.store.sql.connection import Connection, Row
from tertulia.store.sql.selection import facet_column, open_zones

Array: TypeAlias = NDArray[Any]

_CACHED_BYTES = 200 * 2**20
_ENTRY_BYTES = 10_000
"""Charged to each array besides its data, to cover its key."""


class Arrays:
    """The arrays of the current generation that were last used. Threads share it."""

    def __init__(self) -> None:
        self._cache: LRUCache[Hashable, Array] = LRUCache(_CACHED_BYTES, _size)
        self._generation: Hashable = None
        self._lock = threading.Lock()

    def get(self, generation: Hashable, key: Hashable, load: Callable[[], Array]) -> Array:
        with self._lock:
            if generation == self._generation and (found := self._cache.get(key)) is not None:
                return found
        loaded = load()
        with self._lock:
            if generation != self._generation:
                self._cache.clear()
                self._generation = generation
            if _size(loaded) <= _CACHED_BYTES:
                self._cache[key] = loaded
        return loaded


def _size(array: Array) -> int:
    return array.nbytes + _ENTRY_BYTES


class PackedTable:
    """A row's *place* is its position in the table's arrays. A table that is not packed has no `records`."""

    def __init__(self, connection: Connection, table: int, staff: bool, arrays: Arrays, generation: Hashable) -> None:
        self._sql, self._table, self._staff = connection, table, staff
        self._arrays, self._generation = arrays, generation
        self.records = self._column("record", KEYS)

    def count(self, selection: Selection, *, as_products: bool) -> int:
        chosen = self._chosen(selection)
        if as_products:
            chosen = np.isin(self.records, self._column("family", KEYS)[chosen], kind="table")
        return int(np.count_nonzero(chosen))

    def numbers(self, selection: Selection, facet: str) -> Array:
        """Return the known values, in the order of the file."""
        values = self._facet(facet)
        found: Array = values[self._chosen(selection) & ~np.isnan(values)]
        return found

    def first_rows(self, selection: Selection, limit: int) -> list[Row]:
        places = self._first(np.flatnonzero(self._chosen(selection)), selection.order, limit)
        return list(zip(self._column("family", KEYS)[places].tolist(), self.records[places].tolist(), strict=True))

    def _first(self, places: Array, order: Sequence[tuple[str, bool]], limit: int) -> Array:
        """Only the rows ahead of the last one wanted are sorted. Those tied with it compete by the next facet."""
        if not order or not limit or not len(places):
            return places[:limit]
        ranks = self._ranks(places, *order[0])
        last = min(limit, len(places)) - 1
        cut = np.partition(ranks, last)[last]
        ahead = places[ranks < cut]
        ahead = ahead[np.lexsort([self._ranks(ahead, *key) for key in reversed(order)])]
        return np.concatenate([ahead, self._first(places[ranks == cut], order[1:], limit - len(ahead))])

    def _ranks(self, places: Array, facet: str, descends: bool) -> Array:
        values = self._facet(facet)[places]
        return np.where(np.isnan(values), np.inf, -values if descends else values)

    def _chosen(self, selection: Selection) -> Array:
        """Return whether each row is in the selection."""
        bits = np.full(-(-len(self.records) // 8), 255, np.uint8)
        for match in selection.required:
            bits &= self._bitmap(match)
        for match in selection.excluded:
            bits &= ~self._bitmap(match)
        chosen: Array = np.unpackbits(bits, count=len(self.records)).view(bool)
        for bounds in selection.ranges:
            chosen &= self._within(bounds)
        for facet in selection.unknown:
            chosen &= np.isnan(self._facet(facet))
        if selection.only_ids is not None:
            chosen &= self._named(selection.only_ids)
        if selection.without_ids:
            chosen &= ~self._relatives(selection.without_ids)
        if selection.variants_of:
            chosen &= self._relatives([selection.variants_of])
        return chosen

    def _within(self, bounds: Range) -> Array:
        values = self._facet(bounds.facet)
        low = -np.inf if bounds.low is None else float(bounds.low)
        high = np.inf if bounds.high is None else float(bounds.high)
        return (values < low) | (values > high) if bounds.inverted else (values >= low) & (values <= high)

    def _named(self, ids: Sequence[str]) -> Array:
        return np.isin(self.records, self._sql.column("SELECT key FROM records WHERE id IN ?", list(ids)))

    def _relatives(self, ids: Sequence[str]) -> Array:
        families = self._column("family", KEYS)
        return np.isin(families, families[self._named(ids)])

    def _facet(self, name: str) -> Array:
        values = self._column(facet_column(name), NUMBERS)
        return values if len(values) else np.full(len(self.records), np.nan)

    def _column(self, name: str, kind: str) -> Array:
        return self._cached(name, lambda: decoded(stored(self._sql, self._table, [name]).get(name, b""), kind))

    def _bitmap(self, match: Match) -> Array:
        queries = alternatives(match.phrases, open_zones(match, self._staff))

        def load() -> Array:
            common = stored(self._sql, self._table, queries)
            bits = bitmap_of(self.records, matching(self._sql, self._table, [it for it in queries if it not in common]))
            for data in common.values():
                bits |= np.frombuffer(data, np.uint8)
            return bits

        return self._cached(tuple(queries), load)

    def _cached(self, name: Hashable, load: Callable[[], Array]) -> Array:
        return self._arrays.get(self._generation, (self._table, name), load)
