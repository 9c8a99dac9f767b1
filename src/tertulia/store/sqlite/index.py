"""Reading one generation."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from tertulia.records import DOCUMENTS, Collection, Record
from tertulia.store.encoding import dump, load_collection, load_contents, load_passage, load_record
from tertulia.store.rows import Answer, FileState, PriceChange, Range, Selection, StoredPassage, Word
from tertulia.store.sqlite.draft import DOCUMENTS_KEY
from tertulia.store.sqlite.selection import any_of, facet_column, ordering, source

# Hidden files exist only during a sync, so these subqueries are nearly always empty.
_HIDDEN_FILES = "(SELECT key FROM files WHERE live = 0)"
_EACH = "(SELECT value FROM json_each(?))"
_PASSAGES = f"""SELECT p.key, r.id, p.body, s.context, s.text, p.is_overview
    FROM passages p JOIN records r ON r.key = p.record JOIN passage_stems s ON s.rowid = p.key
    WHERE p.file NOT IN {_HIDDEN_FILES}"""
_MATCHES = f"""FROM passage_stems WHERE passage_stems MATCH ?
    AND +rowid NOT IN (SELECT key FROM passages WHERE file IN {_HIDDEN_FILES})"""
_WORDS = "SELECT word, stem, sound, written, in_lead, in_title, in_label, anywhere FROM words"


class SQLiteIndex:
    """Implements `Index`, inside a read transaction."""

    def __init__(self, connection: sqlite3.Connection, staff: bool) -> None:
        self._query = connection.execute
        self._staff = staff
        self._private = "private" if staff else "NULL"
        self.contents = load_contents(self._query("SELECT value FROM meta WHERE name = 'contents'").fetchone()[0])

    def files(self) -> dict[str, FileState]:
        rows = self._query("SELECT name, state FROM files WHERE live = 1 ORDER BY name")
        return {name: FileState(**json.loads(state)) for name, state in rows}

    def collections(self) -> dict[str, Collection]:
        rows = self._query(f"SELECT name, body FROM collections WHERE file NOT IN {_HIDDEN_FILES} ORDER BY name")
        return {name: load_collection(body) for name, body in rows}

    def answers_version(self) -> int:
        return int(self._query("SELECT value FROM meta WHERE name = 'answers'").fetchone()[0])

    def answers(self) -> list[Answer]:
        return [Answer(**json.loads(body)) for (body,) in self._query("SELECT body FROM answers ORDER BY rowid DESC")]

    @cached_property
    def _collection_keys(self) -> dict[str, int]:
        rows = self._query(f"SELECT name, key FROM collections WHERE file NOT IN {_HIDDEN_FILES}")
        return {**dict(rows), DOCUMENTS: DOCUMENTS_KEY}

    def passage_counts(self, stems: Iterable[str]) -> dict[str, int]:
        if not self._query(f"SELECT 1 FROM passages WHERE file IN {_HIDDEN_FILES}").fetchone():
            query = "SELECT coalesce((SELECT doc FROM stem_counts WHERE term = ?), 0)"
            return {stem: self._query(query, [stem]).fetchone()[0] for stem in stems}
        return {stem: self._query(f"SELECT count(*) {_MATCHES}", [any_of([stem])]).fetchone()[0] for stem in stems}

    def match_passages(self, stems: Sequence[str], limit: int) -> list[int]:
        query = f"SELECT rowid {_MATCHES} ORDER BY bm25(passage_stems), rowid LIMIT ?"
        rows = self._query(query, [any_of(stems), limit])
        return [key for (key,) in rows]

    def passages(self, keys: Iterable[int]) -> list[StoredPassage]:
        return self._passages(f"p.key IN {_EACH} ORDER BY p.key", dump(list(keys)))

    def passages_of(self, record_id: str, limit: int) -> list[StoredPassage]:
        return self._passages("r.id = ? ORDER BY p.key LIMIT ?", record_id, limit)

    def _passages(self, condition: str, *values: object) -> list[StoredPassage]:
        rows = self._query(f"{_PASSAGES} AND {condition}", values)
        return [
            StoredPassage(key, record_id, load_passage(body), context.split(), text.split(), bool(is_overview))
            for key, record_id, body, context, text, is_overview in rows
        ]

    def records(self, ids: Iterable[str]) -> list[Record]:
        wanted = list(ids)
        rows = self._query(
            f"SELECT id, body, {self._private} FROM records WHERE id IN {_EACH} AND file NOT IN {_HIDDEN_FILES}",
            [dump(wanted)],
        )
        found = {record_id: load_record(body, private, self.contents.site) for record_id, body, private in rows}
        return [found[record_id] for record_id in wanted if record_id in found]

    def record_named(self, name: str) -> str | None:
        row = self._query(
            f"SELECT id FROM names JOIN records ON key = record WHERE name = ? AND file NOT IN {_HIDDEN_FILES}", [name]
        ).fetchone()
        return row[0] if row else None

    def count(self, selection: Selection) -> int:
        clause, values = self._source(selection)
        counted = "DISTINCT family" if not selection.each_variant and self._has_variants else "*"
        return int(self._query(f"SELECT count({counted}) {clause}", values).fetchone()[0])

    @cached_property
    def _has_variants(self) -> bool:
        """Where no product has any, rows can simply be counted, which is several times quicker."""
        return self._query("SELECT 1 FROM facets WHERE family != record LIMIT 1").fetchone() is not None

    def exists(self, selection: Selection) -> bool:
        clause, values = self._source(selection)
        return self._query(f"SELECT 1 {clause} LIMIT 1", values).fetchone() is not None

    def extreme(self, selection: Selection, facet: str, highest: bool) -> float | None:
        clause, values = self._source(selection)
        query = f"SELECT {'max' if highest else 'min'}({facet_column(facet)}) {clause}"
        found: float | None = self._query(query, values).fetchone()[0]
        return found

    def numbers(self, selection: Selection, facet: str) -> list[float]:
        clause, values = self._source(replace(selection, ranges=(*selection.ranges, Range(facet))))
        return [number for (number,) in self._query(f"SELECT {facet_column(facet)} {clause} ORDER BY 1", values)]

    def price_changes(self, selection: Selection) -> list[PriceChange]:
        clause, values = self._source(selection)
        ids = f"SELECT id FROM records WHERE key IN (SELECT record {clause})"
        return [
            PriceChange(*row)
            for row in self._query(f"SELECT * FROM price_changes WHERE record IN ({ids}) ORDER BY at", values)
        ]

    def select(self, selection: Selection, limit: int) -> list[Record]:
        clause, values = self._source(selection)
        unit = "record" if selection.each_variant else "family"
        # Grouping would sort every match. Reading a few more rows than needed almost always finds enough products.
        depth = 8 * limit
        while True:
            rows = self._query(f"SELECT {unit}, record {clause} {ordering(selection)} LIMIT {depth}", values).fetchall()
            firsts: dict[int, int] = {}
            for family, key in rows:
                firsts.setdefault(family, key)
            if len(firsts) >= limit or len(rows) < depth:
                return [self._record(key) for key in list(firsts.values())[:limit]]
            depth *= 8

    def _source(self, selection: Selection) -> tuple[str, list[object]]:
        return source(selection, self._collection_keys.get(selection.collection, -1), self._staff)

    def _record(self, key: int) -> Record:
        body, private = self._query(f"SELECT body, {self._private} FROM records WHERE key = ?", [key]).fetchone()
        return load_record(body, private, self.contents.site)

    def images(self, collection: str) -> Iterator[str]:
        rows = self._query(
            f"""SELECT json_extract(body, '$.image') AS image FROM facets JOIN records ON key = record
            WHERE collection = ? AND image IS NOT NULL AND file NOT IN {_HIDDEN_FILES}""",
            [self._collection_keys.get(collection)],
        )
        return (image for (image,) in rows)

    def words_stemmed(self, collection: str, stem: str) -> list[Word]:
        rows = self._query(f"{_WORDS} WHERE collection = ? AND stem = ?", [self._collection_keys.get(collection), stem])
        return [Word(*row) for row in rows]

    def words_from(self, collection: str, prefix: str) -> list[Word]:
        rows = self._query(
            f"{_WORDS} INDEXED BY words_by_sound WHERE collection = ? AND sound >= ? AND sound < ?",
            [self._collection_keys.get(collection), prefix, prefix + "\U0010ffff"],
        )
        return [Word(*row) for row in rows]

    def vectors(self, after: int) -> Iterator[tuple[int, int, bytes]]:
        return self._query(
            f"""SELECT serial, key, vector FROM vectors CROSS JOIN passages USING (digest)
            WHERE serial > ? AND file NOT IN {_HIDDEN_FILES}""",
            [after],
        )

    def unembedded(self) -> list[int]:
        rows = self._query(
            f"""SELECT min(key) FROM passages WHERE file NOT IN {_HIDDEN_FILES}
            AND digest NOT IN (SELECT digest FROM vectors) GROUP BY digest ORDER BY max(is_overview) DESC, 1"""
        )
        return [key for (key,) in rows]

    def texts_to_embed(self, keys: Sequence[int]) -> dict[bytes, str]:
        return dict(self._query(f"SELECT digest, embedded_text FROM passages WHERE key IN {_EACH}", [dump(keys)]))
