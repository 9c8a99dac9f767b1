"""Searching a generation in PostgreSQL."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from tertulia.store.postgres.packed import Arrays, PackedTable
from tertulia.store.postgres.searchable import vector_literal
from tertulia.store.postgres.text import any_of, collection_lexeme, tokens
from tertulia.store.rows import Match, Selection, Vector
from tertulia.store.sql.connection import Connection, Row
from tertulia.store.sql.index import SqlIndex
from tertulia.store.sql.searchable import HIDDEN_FILES
from tertulia.store.sql.selection import Clause, conditions, open_zones, where

_K1, _B = 1.2, 0.75
"""With the formula below, these give the order of SQLite's `bm25()`."""
_SAMPLED_VECTORS = 500


class PostgresIndex(SqlIndex):
    _STEMS_KEY = "passage"
    # `json` gives up on a document that has a NUL anywhere.
    _IMAGE = r"replace(body, '\u0000', '\u0020')::json ->> 'image'"

    def __init__(self, connection: Connection, staff: bool, arrays: Arrays) -> None:
        super().__init__(connection, staff)
        self._arrays = arrays

    @cached_property
    def _postings(self) -> str:
        """The FROM and WHERE clauses of the live postings of some stems."""
        is_syncing = self._sql.rows(f"SELECT 1 FROM {HIDDEN_FILES} AS hidden LIMIT 1")
        live = f" AND NOT EXISTS (SELECT 1 FROM passages WHERE key = passage AND file IN {HIDDEN_FILES})"
        return f"FROM postings WHERE stem IN ?{live * bool(is_syncing)}"

    def passage_counts(self, stems: Iterable[str]) -> dict[str, int]:
        indexed = {stem: " ".join(tokens(stem)) for stem in stems}
        counts = self._sql.mapping(f"SELECT stem, count(*) {self._postings} GROUP BY stem", [*indexed.values()])
        return {stem: counts.get(token, 0) for stem, token in indexed.items()}

    def match_passages(self, stems: Sequence[str], limit: int) -> list[int]:
        return self._sql.column(
            f"""SELECT passage FROM (
                SELECT passage, times, length, count(*) OVER (PARTITION BY stem)::float8 AS holders {self._postings}
            ) AS found, (SELECT passages, length::float8 / greatest(passages, 1) AS mean FROM posting_totals LIMIT 1) t
            GROUP BY passage ORDER BY sum(
                greatest(ln((passages - holders + 0.5) / (holders + 0.5)), 1e-6) * times
                / (times + {_K1} * (1 - {_B} + {_B} * length / mean))
            ) DESC, passage LIMIT ?""",
            [token for stem in stems for token in tokens(stem)],
            limit,
        )

    def cosines(self, query: Vector, wanted: Iterable[int], nearest: int) -> dict[int, float]:
        distance, sized = _comparison(query)
        live = f"JOIN passages USING (digest) WHERE file NOT IN {HIDDEN_FILES}"
        rows = self._sql.rows(
            f"""(
                SELECT key, -distance FROM
                (SELECT digest, {distance} AS distance FROM {sized} ORDER BY 2 LIMIT ?) AS near {live}
                ORDER BY distance, key LIMIT ?
            ) UNION ALL SELECT key, -({distance}) FROM (SELECT * FROM {sized}) AS sized {live} AND key IN ?""",
            *(literal := vector_literal(query), 2 * nearest, nearest, literal, list(wanted)),
        )
        return dict(rows)

    def median_cosine(self, query: Vector) -> float:
        distance, sized = _comparison(query)
        sample = f"SELECT -({distance}) AS cosine FROM {sized} ORDER BY digest LIMIT {_SAMPLED_VECTORS}"
        median = f"SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY cosine) FROM ({sample}) AS sample"
        return float(self._sql.value(median, vector_literal(query)) or 0)

    def _packed(self, selection: Selection) -> PackedTable | None:
        key = self._key_of(selection.collection)
        table = PackedTable(self._sql, key, self._staff, self._arrays, self.contents.generation)
        return table if len(table.records) else None

    def count(self, selection: Selection) -> int:
        if table := self._packed(selection):
            return table.count(selection, as_products=not selection.each_variant and self._has_variants)
        return super().count(selection)

    def exists(self, selection: Selection) -> bool:
        if table := self._packed(selection):
            return table.count(selection, as_products=False) > 0
        return super().exists(selection)

    def extreme(self, selection: Selection, facet: str, highest: bool) -> float | None:
        if table := self._packed(selection):
            values = table.numbers(selection, facet)
            return float(values.max() if highest else values.min()) if len(values) else None
        return super().extreme(selection, facet, highest)

    def numbers(self, selection: Selection, facet: str) -> list[float]:
        if table := self._packed(selection):
            return list(np.sort(table.numbers(selection, facet)).tolist())
        return super().numbers(selection, facet)

    def _first_rows(self, selection: Selection, limit: int) -> list[Row]:
        if table := self._packed(selection):
            return table.first_rows(selection, limit)
        return super()._first_rows(selection, limit)

    def _source(self, selection: Selection) -> Clause:
        collection = self._key_of(selection.collection)
        clauses: list[Clause] = [("collection = ?", collection), *conditions(selection, collection)]
        if selection.required or selection.excluded:
            wanted = [*map(self._query, selection.required)] or [collection_lexeme(collection)]
            query = " & ".join([*wanted, *(f"!{self._query(match)}" for match in selection.excluded)])
            clauses.append(("keys @@ ?::tsquery", query))
        return where("facets", clauses)

    def _query(self, match: Match) -> str:
        return any_of(match.phrases, open_zones(match, self._staff))


def _comparison(query: Vector) -> tuple[str, str]:
    """Return the negated cosine to a `?`, and the vectors to compare, both written as their index is."""
    size = len(query)
    return f"vector::halfvec({size}) <#> ?::halfvec({size})", f"vectors WHERE vector_dims(vector) = {size}"
