"""The searched rows in PostgreSQL: a `tsvector` among each record's facets, postings for BM25, and `halfvec`s."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from tertulia.store.postgres.packing import repack
from tertulia.store.postgres.text import search_vector, tokens
from tertulia.store.rows import FACETS, ZONES, Vector, Zone
from tertulia.store.sql.connection import Connection, batches
from tertulia.store.sql.searchable import DOCUMENTS_KEY, PassageStems, RecordKeys, facet_rows, zones_in

_FACETS, _ZONES = f"record, collection, family, {', '.join(FACETS)}", ", ".join(ZONES)
_VECTORS_AT_ONCE = 500
_MOST_INDEXED_DIMENSIONS = 4_000


def vector_literal(vector: Vector) -> str:
    return json.dumps(vector.tolist())


class PostgresSearchable:
    """Implements `Searchable`. `record_keys` only keeps the keys as they were given, to read them back."""

    def add_keys(self, connection: Connection, rows: Sequence[RecordKeys]) -> None:
        columns, facets = facet_rows(rows)
        vectors = (search_vector(it.collection, it.zones) for it in rows)
        connection.insert("facets", f"{columns}, keys", ((*row, it) for row, it in zip(facets, vectors, strict=True)))
        connection.insert("record_keys", f"record, {_ZONES}", ((it.record, *map(it.zones.get, ZONES)) for it in rows))

    def all_keys(self, connection: Connection) -> Iterator[RecordKeys]:
        query = f"SELECT {_FACETS}, {_ZONES} FROM facets JOIN record_keys USING (record) ORDER BY record"
        return map(RecordKeys.from_row, connection.stream(query))

    def delete_keys(self, connection: Connection, records: list[int]) -> None:
        for table in ("facets", "record_keys"):
            connection.run(f"DELETE FROM {table} WHERE record IN ?", records)

    def zones_of(self, connection: Connection, records: list[int]) -> list[dict[Zone, str]]:
        return [*map(zones_in, connection.rows(f"SELECT {_ZONES} FROM record_keys WHERE record IN ?", records))]

    def revised(self, connection: Connection, table: int, dropped: list[int], added: list[int]) -> None:
        repack(connection, table, dropped, added)

    def add_stems(self, connection: Connection, rows: Sequence[PassageStems]) -> None:
        connection.insert("passage_stems", "passage, context, text", rows)
        connection.insert("postings", "stem, passage, times, length", postings := _postings(rows))
        _add_to_totals(connection, len(rows), sum(it[2] for it in postings))

    def all_stems(self, connection: Connection) -> Iterator[PassageStems]:
        return map(PassageStems._make, connection.stream("SELECT * FROM passage_stems ORDER BY passage"))

    def delete_stems(self, connection: Connection, passages: list[int]) -> None:
        rows = connection.rows("DELETE FROM passage_stems WHERE passage IN ? RETURNING *", passages)
        postings = _postings(map(PassageStems._make, rows))
        connection.run(
            """DELETE FROM postings WHERE (stem, passage) IN
            (SELECT * FROM unnest(string_to_array(?, ' '), string_to_array(?, ' ')::bigint[]))""",
            *(" ".join(str(it[at]) for it in postings) for at in (0, 1)),
        )
        _add_to_totals(connection, -len(rows), -sum(it[2] for it in postings))

    def delete_unused_words(self, connection: Connection) -> None:
        unused = "NOT EXISTS (SELECT 1 FROM postings WHERE stem = words.stem)"
        connection.run(f"DELETE FROM words WHERE collection = ? AND {unused}", DOCUMENTS_KEY)

    def add_vectors(self, connection: Connection, rows: Iterator[tuple[bytes, bytes]]) -> None:
        sizes = set()
        for batch in batches(rows, _VECTORS_AT_ONCE):
            sizes |= {len(vector) // 2 for _, vector in batch}
            values = [it for digest, vector in batch for it in (digest, vector_literal(np.frombuffer(vector, "<f2")))]
            places = ", ".join(["(?, ?)"] * len(batch))
            connection.run(f"INSERT INTO vectors VALUES {places} ON CONFLICT DO NOTHING", *values)
        for size in sizes:
            _index_vectors(connection, size)

    def all_vectors(self, connection: Connection) -> Iterator[tuple[bytes, bytes]]:
        # The binary form is a header of four bytes, and then big-endian float16.
        for digest, sent in connection.stream("SELECT digest, halfvec_send(vector) FROM vectors"):
            yield digest, np.frombuffer(sent, ">f2", offset=4).astype("<f2").tobytes()


def _postings(rows: Iterable[PassageStems]) -> list[tuple[str, int, int, int]]:
    """Return (stem, passage, times, the passage's length), in the order of their index."""
    found = [(row.passage, tokens(f"{row.context} {row.text}")) for row in rows]
    return sorted((stem, key, times, len(stems)) for key, stems in found for stem, times in Counter(stems).items())


def _add_to_totals(connection: Connection, passages: int, length: int) -> None:
    connection.run("UPDATE posting_totals SET passages = passages + ?, length = length + ?", passages, length)


def _index_vectors(connection: Connection, size: int) -> None:
    """An index is for one size of vector, which is known only once an embedder has made some."""
    name = f"vectors_of_{size}"
    if size <= _MOST_INDEXED_DIMENSIONS and not connection.value("SELECT to_regclass(?)", name):
        connection.run("SET LOCAL maintenance_work_mem = '512MB'; SET LOCAL max_parallel_maintenance_workers = 0")
        connection.run(
            f"""CREATE INDEX IF NOT EXISTS {name} ON vectors USING hnsw ((vector::halfvec({size})) halfvec_ip_ops)
            WHERE vector_dims(vector) = {size}"""
        )
