"""What one turn searches: the content at one moment, and the means to read it."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, TypeVar

from tertulia.core.records import DOCUMENTS, Collection
from tertulia.models.encoders import Models, Vectors
from tertulia.models.retriever import encode
from tertulia.spanish.synonyms import Synonyms
from tertulia.store import Index
from tertulia.store.rows import Word

T = TypeVar("T")

_REMEMBERED_STEMS = 50_000
_UNRELATED_COSINE = 0.02
"""What the retriever gives to a question and a passage that have nothing to do with each other."""


class Memory:
    """What is worth keeping between the turns of one generation."""

    def __init__(self, index: Index) -> None:
        self.generation = index.contents.generation
        tables = index.collections()
        self.tables = tables
        self.collections = {name: table for name, table in tables.items() if not table.holds}
        self.linked = {table.holds: table for table in tables.values() if table.holds}
        self.passage_counts: dict[str, int] = {}
        self.words_by_stem: dict[tuple[str, str], list[Word]] = {}
        self.derived: dict[tuple[str, ...], Any] = {}

    @cached_property
    def by_former_name(self) -> dict[str, Collection]:
        """A search that was stored may name a table that has since been merged, or a merger that has come apart."""
        from tertulia.content.merging import kind_of

        kinds = {kind: table for table in self.tables.values() if (kind := kind_of(table))}
        return kinds | {part.name: table for table in self.tables.values() for part in table.parts}


class Library:
    """The content at one moment. `models` is None while they load, or when they are off."""

    def __init__(
        self,
        index: Index,
        memory: Memory,
        models: Models | None,
        synonyms: Synonyms,
        has_vectors: bool,
        embed_remotely: Callable[[str], Vectors | None] | None = None,
    ) -> None:
        self.index = index
        self.models = models
        self.synonyms = synonyms
        self.collections = memory.collections
        self.linked = memory.linked
        """The tables that only add to a catalogue, which no search of a visitor's reaches."""
        self._memory = memory
        self._has_vectors = has_vectors
        """Whether the stored vectors are of the embedder in use."""
        self._embed_remotely = embed_remotely
        self._asked_remotely: dict[str, Vectors | None] = {}

    def cosines(self, text: str, wanted: Iterable[int], nearest: int) -> dict[int, float]:
        """Return what `Index.cosines` does, or nothing with no embedder.

        The ranking was fitted to the retriever. An embedder's cosines are rescaled so that their median is like its.
        """
        if not self._has_vectors:
            return {}
        if not (remote := self._embed_remotely):
            return self.index.cosines(encode(text), wanted, nearest) if self.models else {}
        if text not in self._asked_remotely:
            self._asked_remotely[text] = remote(text)
        if (vector := self._asked_remotely[text]) is None:
            return {}
        scale = (1 - _UNRELATED_COSINE) / max(1 - self.index.median_cosine(vector), 0.01)
        return {key: 1 - (1 - it) * scale for key, it in self.index.cosines(vector, wanted, nearest).items()}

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
        """Return a table, or the collection that it was merged into, or the documents seen as one."""
        table = self._memory.tables.get(name)
        if not table and name != DOCUMENTS:
            table = self._memory.by_former_name.get(name)
        return table or Collection(DOCUMENTS, "blog", size=self.index.contents.documents)

    def remember(self, key: tuple[str, ...], work_out: Callable[[], T]) -> T:
        """Return something derived from public content, working it out once for the generation."""
        if key not in self._memory.derived:
            self._memory.derived[key] = work_out()
        found: T = self._memory.derived[key]
        return found
