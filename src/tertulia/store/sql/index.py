"""Reading one generation."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from tertulia.core.records import DOCUMENTS, Collection, Record
from tertulia.store.encoding import load_collection, load_contents, load_passage, load_record, load_request
from tertulia.store.rows import (
    MERGED,
    Answer,
    FileState,
    PriceChange,
    Range,
    Selection,
    StaffRequest,
    StoredPassage,
    Vector,
    Word,
)
from tertulia.store.sql.connection import Connection, Row
from tertulia.store.sql.searchable import DOCUMENTS_KEY, HIDDEN_FILES
from tertulia.store.sql.selection import Clause, facet_column, ordering
from tertulia.store.sql.tables import COLUMNS

LONGEST_KEY = 200
"""Of a word or a name, in characters. PostgreSQL cannot index much longer ones."""

WORD_COLUMNS = "word, stem, sound, written, in_lead, in_title, in_label, anywhere"
_NO_COLLECTION = -1


class SqlIndex(ABC):
    """Implements `Index`, inside a read transaction. Each database searches words and vectors its own way."""

    _STEMS_KEY: ClassVar[str]
    """The column of `passage_stems` that holds a passage's key."""
    _IMAGE: ClassVar[str]
    """The `image` in a record's `body`."""
    _WORDS_BY_SOUND: ClassVar[str] = "words"

    def __init__(self, connection: Connection, staff: bool) -> None:
        self._sql = connection
        self._staff = staff
        self._private = "private" if staff else "NULL"
        meta = connection.mapping("SELECT name, value FROM meta WHERE name IN ('contents', 'answers', 'embedder')")
        self.contents = load_contents(meta["contents"])
        self.embedder: str | None = meta.get("embedder")
        self._answers_version = int(meta["answers"])
        self._selected: dict[tuple[Selection, int], list[int]] = {}

    @abstractmethod
    def passage_counts(self, stems: Iterable[str]) -> dict[str, int]: ...

    @abstractmethod
    def match_passages(self, stems: Sequence[str], limit: int) -> list[int]: ...

    @abstractmethod
    def cosines(self, query: Vector, wanted: Iterable[int], nearest: int) -> dict[int, float]: ...

    @abstractmethod
    def median_cosine(self, query: Vector) -> float: ...

    @abstractmethod
    def _source(self, selection: Selection) -> Clause:
        """Return the FROM and WHERE clauses that give the selection's rows of `facets`."""

    def files(self) -> dict[str, FileState]:
        rows = self._sql.rows("SELECT name, state FROM files WHERE live = 1 ORDER BY name")
        return {name: FileState(**json.loads(state)) for name, state in rows if not name.startswith(MERGED)}

    def collections(self) -> dict[str, Collection]:
        rows = self._sql.rows(f"SELECT name, body FROM collections WHERE file NOT IN {HIDDEN_FILES} ORDER BY name")
        return {name: load_collection(body) for name, body in rows}

    def answers_version(self) -> int:
        return self._answers_version

    def answers(self) -> list[Answer]:
        return [Answer(**json.loads(it)) for it in self._sql.column("SELECT body FROM answers ORDER BY rowid DESC")]

    def requests(self, ids: Iterable[str]) -> dict[str, StaffRequest]:
        wanted = list(ids)
        rows = self._sql.rows(f"SELECT {COLUMNS['requests']} FROM requests WHERE id IN ?", wanted) if wanted else []
        return {row[0]: load_request(row) for row in rows}

    @cached_property
    def _collection_keys(self) -> dict[str, int]:
        rows = self._sql.rows(f"SELECT name, key FROM collections WHERE file NOT IN {HIDDEN_FILES}")
        return {**dict(rows), DOCUMENTS: DOCUMENTS_KEY}

    def _key_of(self, collection: str) -> int:
        return self._collection_keys.get(collection, _NO_COLLECTION)

    def passages(self, keys: Iterable[int]) -> list[StoredPassage]:
        return self._passages("p.key IN ? ORDER BY p.key", list(keys))

    def passages_of(self, record_id: str, limit: int) -> list[StoredPassage]:
        return self._passages("r.id = ? ORDER BY p.key LIMIT ?", record_id, limit)

    def _passages(self, condition: str, *values: object) -> list[StoredPassage]:
        rows = self._sql.rows(
            f"""SELECT p.key, r.id, p.body, s.context, s.text, p.is_overview
            FROM passages p JOIN records r ON r.key = p.record JOIN passage_stems s ON s.{self._STEMS_KEY} = p.key
            WHERE p.file NOT IN {HIDDEN_FILES} AND {condition}""",
            *values,
        )
        return [
            StoredPassage(key, record_id, load_passage(body), context.split(), text.split(), bool(is_overview))
            for key, record_id, body, context, text, is_overview in rows
        ]

    def records(self, ids: Iterable[str]) -> list[Record]:
        wanted = list(ids)
        found = {record.id: record for record in self._records("id", wanted)}
        if missing := [it for it in wanted if it not in found]:
            for former, key in self._sql.rows("SELECT name, record FROM names WHERE name IN ?", missing):
                for record in self._records("key", [key]):
                    if former in record.former_ids:
                        found[former] = replace(record, id=former)
        return [found[it] for it in wanted if it in found]

    def _records(self, column: str, wanted: list[str] | list[int]) -> list[Record]:
        query = (
            f"SELECT {column}, body, {self._private} FROM records WHERE {column} IN ? AND file NOT IN {HIDDEN_FILES}"
        )
        rows = self._sql.rows(query, wanted) if wanted else []
        found = {key: load_record(body, private, self.contents.site) for key, body, private in rows}
        return [found[key] for key in wanted if key in found]

    def record_named(self, name: str) -> str | None:
        query = f"""SELECT id FROM names JOIN records ON key = record
            WHERE name = ? AND file NOT IN {HIDDEN_FILES} ORDER BY record LIMIT 1"""
        found: str | None = self._sql.value(query, name[:LONGEST_KEY])
        return found

    def count(self, selection: Selection) -> int:
        source, *values = self._source(selection)
        counted = "DISTINCT family" if not selection.each_variant and self._has_variants else "*"
        return int(self._sql.value(f"SELECT count({counted}) {source}", *values))

    @cached_property
    def _has_variants(self) -> bool:
        """Where no product has any, rows can simply be counted, which is several times quicker."""
        return self._sql.value("SELECT min(family) FROM facets WHERE family != record") is not None

    def exists(self, selection: Selection) -> bool:
        source, *values = self._source(selection)
        return bool(self._sql.rows(f"SELECT 1 {source} LIMIT 1", *values))

    def extreme(self, selection: Selection, facet: str, highest: bool) -> float | None:
        source, *values = self._source(selection)
        query = f"SELECT {'max' if highest else 'min'}({facet_column(facet)}) {source}"
        found: float | None = self._sql.value(query, *values)
        return found

    def numbers(self, selection: Selection, facet: str) -> list[float]:
        source, *values = self._source(replace(selection, ranges=(*selection.ranges, Range(facet))))
        return self._sql.column(f"SELECT {facet_column(facet)} {source} ORDER BY 1", *values)

    def price_changes(self, selection: Selection) -> list[PriceChange]:
        source, *values = self._source(selection)
        ids = f"SELECT id FROM records WHERE key IN (SELECT record {source})"
        query = f"SELECT record, at, was, now FROM price_changes WHERE record IN ({ids}) ORDER BY at"
        return [PriceChange(*row) for row in self._sql.rows(query, *values)]

    def select(self, selection: Selection, limit: int) -> list[Record]:
        # Rival readings of one message often come to the same search.
        if (selection, limit) not in self._selected:
            self._selected[selection, limit] = self._first_keys(selection, limit)
        return self._records("key", self._selected[selection, limit])

    def _first_keys(self, selection: Selection, limit: int) -> list[int]:
        # Grouping would sort every match. Reading a few more rows than needed almost always finds enough products.
        depth = limit if selection.each_variant or not self._has_variants else 8 * limit
        while True:
            rows = self._first_rows(selection, depth)
            firsts: dict[int, int] = {}
            for family, key in rows:
                firsts.setdefault(key if selection.each_variant else family, key)
            if len(firsts) >= limit or len(rows) < depth:
                return list(firsts.values())[:limit]
            depth *= 8

    def _first_rows(self, selection: Selection, limit: int) -> list[Row]:
        """Return pairs of family and record."""
        source, *values = self._source(selection)
        return self._sql.rows(f"SELECT family, record {source} ORDER BY {ordering(selection)} LIMIT ?", *values, limit)

    def images(self, collection: str) -> Iterator[str]:
        rows = self._sql.stream(
            f"""SELECT {self._IMAGE} FROM records WHERE body LIKE '%"image":%'
            AND file IN (SELECT file FROM collections WHERE key = ?)
            AND key IN (SELECT record FROM facets WHERE collection = ?)""",
            *[self._key_of(collection)] * 2,
        )
        return (image for (image,) in rows if image)

    def words_stemmed(self, collection: str, stem: str) -> list[Word]:
        query = f"SELECT {WORD_COLUMNS} FROM words WHERE collection = ? AND stem = ? ORDER BY word"
        return [Word(*row) for row in self._sql.rows(query, self._key_of(collection), stem)]

    def words_from(self, collection: str, prefix: str) -> list[Word]:
        query = f"""SELECT {WORD_COLUMNS} FROM {self._WORDS_BY_SOUND}
            WHERE collection = ? AND sound >= ? AND sound < ? ORDER BY sound, stem, word"""
        return [Word(*row) for row in self._sql.rows(query, self._key_of(collection), prefix, prefix + "\U0010ffff")]

    def unembedded(self) -> list[int]:
        return self._sql.column(
            f"""SELECT min(key) FROM passages p WHERE file NOT IN {HIDDEN_FILES}
            AND NOT EXISTS (SELECT 1 FROM vectors v WHERE v.digest = p.digest)
            GROUP BY digest ORDER BY max(is_overview) DESC, 1"""
        )

    def texts_to_embed(self, keys: Sequence[int]) -> dict[bytes, str]:
        return self._sql.mapping("SELECT digest, embedded_text FROM passages WHERE key IN ?", list(keys))
