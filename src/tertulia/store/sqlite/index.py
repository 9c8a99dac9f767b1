"""Searching a generation in SQLite. Keys are quoted for FTS5, so text never becomes syntax."""

from collections.abc import Iterable, Sequence

from tertulia.store.rows import Match, Selection, Vector
from tertulia.store.sql.connection import Connection, Row
from tertulia.store.sql.index import SqlIndex
from tertulia.store.sql.searchable import DOCUMENTS_KEY, HIDDEN_FILES
from tertulia.store.sql.selection import Clause, conditions, open_zones, where
from tertulia.store.sqlite.vectors import PassageVectors, VectorCache

_MATCHES = f"""FROM passage_stems WHERE passage_stems MATCH ?
    AND +rowid NOT IN (SELECT key FROM passages WHERE file IN {HIDDEN_FILES})"""
_IN_STOCK_FIRST = (("availability", False),)
_FIRST_KEY, _LAST_KEY = (f"(SELECT {end}(record) FROM facets WHERE collection = ?)" for end in ("min", "max"))


class SQLiteIndex(SqlIndex):
    _STEMS_KEY = "rowid"
    _IMAGE = "json_extract(body, '$.image')"
    _WORDS_BY_SOUND = "words INDEXED BY words_by_sound"

    def __init__(self, connection: Connection, staff: bool, cache: VectorCache) -> None:
        super().__init__(connection, staff)
        self._cache = cache

    def passage_counts(self, stems: Iterable[str]) -> dict[str, int]:
        if not self._sql.rows(f"SELECT 1 FROM passages WHERE file IN {HIDDEN_FILES} LIMIT 1"):
            return {stem: self._sql.value("SELECT doc FROM stem_counts WHERE term = ?", stem) or 0 for stem in stems}
        return {stem: self._sql.value(f"SELECT count(*) {_MATCHES}", _any_of([stem])) for stem in stems}

    def match_passages(self, stems: Sequence[str], limit: int) -> list[int]:
        query = f"SELECT rowid {_MATCHES} ORDER BY bm25(passage_stems), rowid LIMIT ?"
        return self._sql.column(query, _any_of(stems), limit)

    def cosines(self, query: Vector, wanted: Iterable[int], nearest: int) -> dict[int, float]:
        return self._vectors(len(query)).cosines(query, wanted, nearest)

    def median_cosine(self, query: Vector) -> float:
        return self._vectors(len(query)).median_cosine(query)

    def _vectors(self, dimensions: int) -> PassageVectors:
        vectors = self._cache.of((self.contents.generation, self.embedder, dimensions))
        vectors.catch_up(self._sql, dimensions)
        return vectors

    def _first_rows(self, selection: Selection, limit: int) -> list[Row]:
        """Rows come in the file's order unsorted, so the first that are in stock are found without reading the rest."""
        if selection.order == _IN_STOCK_FIRST:
            source, *values = self._source(selection)
            key = "record_keys.rowid" if selection.required else "record"
            query = f"SELECT family, record {source} AND +availability = 0 ORDER BY {key} LIMIT ?"
            if len(rows := self._sql.rows(query, *values, limit)) == limit:
                return rows
        return super()._first_rows(selection, limit)

    def _source(self, selection: Selection) -> Clause:
        collection, tables = self._key_of(selection.collection), "facets"
        clauses: list[Clause] = [("collection = ?", collection)]
        unwanted = " OR ".join(map(self._query, selection.excluded))
        if selection.required:
            tables = "record_keys CROSS JOIN facets ON record = record_keys.rowid"
            wanted = " AND ".join(map(self._query, selection.required))
            clauses.append(("record_keys MATCH ?", f"({wanted}) NOT ({unwanted})" if unwanted else wanted))
        elif collection != DOCUMENTS_KEY and selection.only_ids is None:
            # A table's rows lie together, and reading them in place takes half as long as going through the index.
            clauses = [(f"+collection = ? AND record BETWEEN {_FIRST_KEY} AND {_LAST_KEY}", *[collection] * 3)]
        if unwanted and not selection.required:
            clauses.append(("+record NOT IN (SELECT rowid FROM record_keys WHERE record_keys MATCH ?)", unwanted))
        clauses += conditions(selection, collection, "+record" if selection.required else "record")
        return where(tables, clauses)

    def _query(self, match: Match) -> str:
        zones = open_zones(match, self._staff)
        return f"({{{' '.join(zones)}}} : ({_any_of(match.phrases)}))" if zones else '""'


def _any_of(phrases: Iterable[str]) -> str:
    return " OR ".join('"' + phrase.replace('"', '""') + '"' for phrase in phrases) or '""'
