"""What one turn searches: the content at one moment, and the means to read it."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from itertools import islice
from typing import Any, TypeVar

import numpy as np

from tertulia.encoders import Models, Vectors
from tertulia.records import DOCUMENTS, Collection
from tertulia.spanish.synonyms import Synonyms
from tertulia.store import Index
from tertulia.store.rows import Word

T = TypeVar("T")

_REMEMBERED_STEMS = 50_000
_VECTORS_A_BLOCK = 4_096
_UNRELATED_COSINE = 0.1
"""What the local embedder gives to a question and a passage that have nothing to do with each other."""


class Memory:
    """What is worth keeping between the turns of one generation."""

    def __init__(self, index: Index, embedder: str | None = None) -> None:
        self.generation = index.contents.generation
        self.embedder = embedder
        """The model whose vectors are stored, once that is known."""
        tables = index.collections()
        self.tables = tables
        self.collections = {name: table for name, table in tables.items() if not table.holds}
        self.linked = {table.holds: table for table in tables.values() if table.holds}
        self.passage_counts: dict[str, int] = {}
        self.words_by_stem: dict[tuple[str, str], list[Word]] = {}
        self.derived: dict[tuple[str, ...], Any] = {}
        self.vectors = PassageVectors()


class PassageVectors:
    """All passage vectors, searched exactly. They are kept in blocks, so that taking in more copies few of them."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._serial = 0
        self._keys = np.empty(0, np.int64)
        self._blocks: list[Vectors] = []

    def catch_up(self, index: Index, dimensions: int) -> None:
        """Take in the vectors that were stored since the last call, but for any of another process's model."""
        with self._lock:
            rows = (row for row in index.vectors(self._serial) if len(row[2]) == 2 * dimensions)
            while batch := list(islice(rows, _VECTORS_A_BLOCK)):
                serials, keys, vectors = zip(*batch, strict=True)
                block = np.frombuffer(b"".join(vectors), np.float16).reshape(len(keys), -1).astype(np.float32)
                if self._blocks and len(self._blocks[-1]) < _VECTORS_A_BLOCK:
                    block = np.concatenate([self._blocks.pop(), block])
                self._blocks.append(block)
                self._keys = np.concatenate([self._keys, keys])
                self._serial = max(self._serial, *serials)

    def cosines(self, query: Vectors, wanted: Iterable[int], nearest: int, *, rescaled: bool) -> dict[int, float]:
        """Return, by key, the cosine of the `nearest` passages and of those `wanted` that have a vector.

        The ranking was fitted to the local embedder. Another's cosines are `rescaled` so that their median is like its.
        """
        with self._lock:
            keys, blocks = self._keys, list(self._blocks)
        if not blocks or blocks[0].shape[1] != len(query):
            return {}
        # A matrix product would start BLAS's threads, which then spin on the cores that the reranker needs.
        scores = np.concatenate([np.vecdot(block, query) for block in blocks])
        if rescaled:
            scores = 1 - (1 - scores) * (1 - _UNRELATED_COSINE) / max(1 - float(np.median(scores)), 0.01)
        chosen = np.isin(keys, list(wanted))
        chosen[np.argpartition(-scores, min(nearest, len(keys) - 1))[:nearest]] = True
        return dict(zip(keys[chosen].tolist(), scores[chosen].tolist(), strict=True))


def pack_vector(vector: Vectors) -> bytes:
    return vector.astype(np.float16).tobytes()


class Library:
    """The content at one moment. `models` is None while they load, or when they are off."""

    def __init__(
        self,
        index: Index,
        memory: Memory,
        models: Models | None,
        synonyms: Synonyms,
        embed_remotely: Callable[[str], Vectors | None] | None = None,
    ) -> None:
        self.index = index
        self.models = models
        self.synonyms = synonyms
        self.collections = memory.collections
        self.linked = memory.linked
        """The tables that only add to a catalogue, which no search of a visitor's reaches."""
        self._memory = memory
        self._embedded: dict[str, Vectors] = {}
        self._begun: dict[str, Future[Vectors]] = {}
        self._embed_remotely = embed_remotely
        self._asked_remotely: dict[str, Vectors | None] = {}

    def embed(self, text: str) -> Vectors | None:
        """Return the local embedder's vector, which the classifier of intents was trained on."""
        if self.models and text not in self._embedded:
            begun = self._begun.pop(text, None)
            self._embedded[text] = begun.result() if begun else self.models.embed(text)
        return self._embedded.get(text)

    def expect(self, *texts: str) -> None:
        """Begin embedding texts that `embed` will be asked for, side by side and while the message is read."""
        for text in texts:
            if self.models and text not in self._embedded and text not in self._begun:
                self._begun[text] = self.models.embed_soon(text)

    def cosines(self, text: str, wanted: Iterable[int], nearest: int) -> dict[int, float]:
        """Return what `PassageVectors.cosines` does, or nothing with no embedder."""
        remote, vectors = self._embed_remotely, self._memory.vectors
        if remote and text not in self._asked_remotely:
            self._asked_remotely[text] = remote(text)
        vector = self._asked_remotely[text] if remote else self.embed(text) if self._memory.embedder else None
        if vector is None:
            return {}
        vectors.catch_up(self.index, len(vector))
        return vectors.cosines(vector, wanted, nearest, rescaled=remote is not None)

    def passage_count(self, stem: str) -> int:
        counts = self._memory.passage_counts
        if (count := counts.get(stem)) is None:
            if len(counts) > _REMEMBERED_STEMS:
                counts.clear()
            count = counts[stem] = self.index.passage_counts([stem])[stem]
        return count

    def words_stemmed(self, collection: str, stem: str) -> list[Word]:
        known = self._memory.words_by_stem
        if (words := known.get((collection, stem))) is None:
            if len(known) > _REMEMBERED_STEMS:
                known.clear()
            words = known[collection, stem] = self.index.words_stemmed(collection, stem)
        return words

    def words_from(self, collection: str, prefix: str) -> dict[str, Word]:
        """Return the words of a collection whose sound key starts with `prefix`."""
        return self.remember(
            ("words", collection, prefix), lambda: {it.word: it for it in self.index.words_from(collection, prefix)}
        )

    @property
    def catalogue(self) -> Collection | None:
        """The largest table."""
        return max(self.collections.values(), key=lambda table: table.size, default=None)

    def collection(self, name: str) -> Collection:
        """Return a table, or the documents seen as one."""
        return self._memory.tables.get(name) or Collection(DOCUMENTS, "blog", size=self.index.contents.documents)

    def remember(self, key: tuple[str, ...], work_out: Callable[[], T]) -> T:
        """Return something derived from public content, working it out once for the generation."""
        if key not in self._memory.derived:
            self._memory.derived[key] = work_out()
        found: T = self._memory.derived[key]
        return found
