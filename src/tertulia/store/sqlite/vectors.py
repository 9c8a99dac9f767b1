"""SQLite cannot search vectors, so each process keeps them in memory and compares them all."""

import threading
from collections.abc import Hashable, Iterable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from tertulia.store.rows import Vector
from tertulia.store.sql.connection import Connection, batches
from tertulia.store.sql.searchable import HIDDEN_FILES

_VECTORS_A_BLOCK = 4_096


class PassageVectors:
    """They are kept in blocks, so that taking in more copies few of them."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._serial = 0
        self._keys = np.empty(0, np.int64)
        self._blocks: list[Vector] = []

    def catch_up(self, connection: Connection, dimensions: int) -> None:
        """Take in the vectors that were stored since the last call, but for any of another process's model."""
        query = f"""SELECT serial, key, vector FROM vectors CROSS JOIN passages USING (digest)
            WHERE serial > ? AND length(vector) = ? AND file NOT IN {HIDDEN_FILES}"""
        with self._lock:
            for batch in batches(connection.stream(query, self._serial, 2 * dimensions), _VECTORS_A_BLOCK):
                serials, keys, vectors = zip(*batch, strict=True)
                block = np.frombuffer(b"".join(vectors), "<f2").reshape(len(keys), -1).astype(np.float32)
                if self._blocks and len(self._blocks[-1]) < _VECTORS_A_BLOCK:
                    block = np.concatenate([self._blocks.pop(), block])
                self._blocks.append(block)
                self._keys = np.concatenate([self._keys, keys])
                self._serial = max(self._serial, *serials)

    def cosines(self, query: Vector, wanted: Iterable[int], nearest: int) -> dict[int, float]:
        with ThreadPoolExecutor(1) as beside:
            scan, asked = beside.submit(self._scores, query), list(wanted)
            keys, scores = scan.result()
        if not len(keys):
            return {}
        chosen = np.isin(keys, asked)
        chosen[np.argpartition(-scores, min(nearest, len(keys) - 1))[:nearest]] = True
        return dict(zip(keys[chosen].tolist(), scores[chosen].tolist(), strict=True))

    def median_cosine(self, query: Vector) -> float:
        keys, scores = self._scores(query)
        return float(np.median(scores)) if len(keys) else 0

    def _scores(self, query: Vector) -> tuple[NDArray[np.int64], Vector]:
        with self._lock:
            keys, blocks = self._keys, list(self._blocks)
        # A matrix product would start BLAS's threads, which then spin on the cores that the reranker needs.
        return keys, np.concatenate([np.empty(0, np.float32), *(np.vecdot(block, query) for block in blocks)])


class VectorCache:
    """Holds the vectors of the last generation that was asked for."""

    def __init__(self) -> None:
        self._held: tuple[Hashable, PassageVectors] = None, PassageVectors()

    def of(self, version: Hashable) -> PassageVectors:
        held = self._held
        if held[0] != version:
            held = self._held = version, PassageVectors()
        return held[1]
