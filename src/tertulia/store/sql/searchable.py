"""The rows that are searched, which each database indexes its own way. A sync and a copy both write them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from tertulia.store.rows import FACETS, ZONES, Zone
from tertulia.store.sql.connection import Connection, Row

T = TypeVar("T")

DOCUMENTS_KEY = 0
"""Stands for the collection of documents, which spans files and so has no row."""
HIDDEN_FILES = "(SELECT key FROM files WHERE live = 0)"
"""They exist only during a sync or after one died, so this is nearly always empty."""


class RecordKeys(NamedTuple):
    """What a record is found by."""

    record: int
    collection: int
    family: int
    facets: Mapping[str, float]
    zones: Mapping[Zone, str]

    @classmethod
    def from_row(cls, row: Row) -> "RecordKeys":
        """Take the three keys, then all `FACETS`, then all `ZONES`."""
        return cls(row[0], row[1], row[2], _known(FACETS, row[3 : -len(ZONES)]), zones_in(row[-len(ZONES) :]))


def zones_in(row: Row) -> dict[Zone, str]:
    return _known(ZONES, row)


def _known(names: Sequence[T], row: Row) -> dict[T, Any]:
    return {name: value for name, value in zip(names, row, strict=True) if value is not None}


def facet_rows(rows: Sequence[RecordKeys]) -> tuple[str, list[Row]]:
    """Return the columns of `facets` that these rows use, which are few, and their values."""
    used = set().union(*(it.facets for it in rows))
    names = [name for name in FACETS if name in used]
    values = [(it.record, it.collection, it.family, *map(it.facets.get, names)) for it in rows]
    return ", ".join(["record", "collection", "family", *names]), values


class PassageStems(NamedTuple):
    passage: int
    context: str
    text: str


class Searchable(Protocol):
    def add_keys(self, connection: Connection, rows: Sequence[RecordKeys]) -> None: ...

    def all_keys(self, connection: Connection) -> Iterator[RecordKeys]: ...

    def delete_keys(self, connection: Connection, records: list[int]) -> None: ...

    def zones_of(self, connection: Connection, records: list[int]) -> list[dict[Zone, str]]: ...

    def revised(self, connection: Connection, table: int, dropped: list[int], added: list[int]) -> None:
        """Bring up to date what is derived from a table, once these records of it were deleted and these added."""

    def add_stems(self, connection: Connection, rows: Sequence[PassageStems]) -> None: ...

    def all_stems(self, connection: Connection) -> Iterator[PassageStems]: ...

    def delete_stems(self, connection: Connection, passages: list[int]) -> None: ...

    def delete_unused_words(self, connection: Connection) -> None:
        """Delete the words of documents whose stem is in no passage."""

    def add_vectors(self, connection: Connection, rows: Iterator[tuple[bytes, bytes]]) -> None:
        """Add (digest, vector) pairs, but for digests that have one. Vectors are little-endian float16."""

    def all_vectors(self, connection: Connection) -> Iterator[tuple[bytes, bytes]]: ...
