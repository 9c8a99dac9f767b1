"""The rows that are searched, which each database indexes its own way. A sync and a copy both write them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from tertulia.store.rows import ZONES
from tertulia.store.sql.connection import Connection, Row

DOCUMENTS_KEY = 0
"""Stands for the collection of documents, which spans files and so has no row."""
HIDDEN_FILES = "(SELECT key FROM files WHERE live = 0)"
"""They exist only during a sync or after one died, so this is nearly always empty."""


class RecordKeys(NamedTuple):
    """What a record is found by, in the order of `FACETS` and of `ZONES`."""

    record: int
    collection: int
    family: int
    facets: Sequence[float | None]
    zones: Sequence[str | None]

    @classmethod
    def from_row(cls, row: Row) -> "RecordKeys":
        return cls(row[0], row[1], row[2], row[3 : -len(ZONES)], row[-len(ZONES) :])


class PassageStems(NamedTuple):
    passage: int
    context: str
    text: str


class Searchable(Protocol):
    def add_keys(self, connection: Connection, rows: Sequence[RecordKeys]) -> None: ...

    def all_keys(self, connection: Connection) -> Iterator[RecordKeys]: ...

    def delete_keys(self, connection: Connection, records: list[int]) -> None: ...

    def add_stems(self, connection: Connection, rows: Sequence[PassageStems]) -> None: ...

    def all_stems(self, connection: Connection) -> Iterator[PassageStems]: ...

    def delete_stems(self, connection: Connection, passages: list[int]) -> None: ...

    def delete_unused_words(self, connection: Connection) -> None:
        """Delete the words of documents whose stem is in no passage."""

    def add_vectors(self, connection: Connection, rows: Iterator[tuple[bytes, bytes]]) -> None:
        """Add (digest, vector) pairs, but for digests that have one. Vectors are little-endian float16."""

    def all_vectors(self, connection: Connection) -> Iterator[tuple[bytes, bytes]]: ...
