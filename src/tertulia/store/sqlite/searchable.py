"""The searched rows in SQLite: words in FTS5 tables, beside the facets."""

from collections.abc import Iterator, Sequence

from tertulia.store.rows import FACETS, ZONES, Zone
from tertulia.store.sql.connection import Connection
from tertulia.store.sql.searchable import DOCUMENTS_KEY, PassageStems, RecordKeys, facet_rows, zones_in

_FACETS, _ZONES = f"record, collection, family, {', '.join(FACETS)}", ", ".join(ZONES)


class SQLiteSearchable:
    """Implements `Searchable`."""

    def add_keys(self, connection: Connection, rows: Sequence[RecordKeys]) -> None:
        connection.insert("facets", *facet_rows(rows))
        connection.insert("record_keys", f"rowid, {_ZONES}", [(it.record, *map(it.zones.get, ZONES)) for it in rows])

    def all_keys(self, connection: Connection) -> Iterator[RecordKeys]:
        query = f"SELECT {_FACETS}, {_ZONES} FROM facets JOIN record_keys ON record_keys.rowid = record ORDER BY record"
        return map(RecordKeys.from_row, connection.stream(query))

    def delete_keys(self, connection: Connection, records: list[int]) -> None:
        connection.run("DELETE FROM record_keys WHERE rowid IN ?", records)
        connection.run("DELETE FROM facets WHERE record IN ?", records)

    def zones_of(self, connection: Connection, records: list[int]) -> list[dict[Zone, str]]:
        return [*map(zones_in, connection.rows(f"SELECT {_ZONES} FROM record_keys WHERE rowid IN ?", records))]

    def revised(self, connection: Connection, table: int, dropped: list[int], added: list[int]) -> None:
        """Nothing is derived."""

    def add_stems(self, connection: Connection, rows: Sequence[PassageStems]) -> None:
        connection.insert("passage_stems", "rowid, context, text", rows)

    def all_stems(self, connection: Connection) -> Iterator[PassageStems]:
        return map(PassageStems._make, connection.stream("SELECT rowid, context, text FROM passage_stems"))

    def delete_stems(self, connection: Connection, passages: list[int]) -> None:
        connection.run("DELETE FROM passage_stems WHERE rowid IN ?", passages)

    def delete_unused_words(self, connection: Connection) -> None:
        statement = "DELETE FROM words WHERE collection = ? AND stem NOT IN (SELECT term FROM stem_counts)"
        connection.run(statement, DOCUMENTS_KEY)

    def add_vectors(self, connection: Connection, rows: Iterator[tuple[bytes, bytes]]) -> None:
        for row in rows:
            connection.run("INSERT OR IGNORE INTO vectors (digest, vector) VALUES (?, ?)", *row)

    def all_vectors(self, connection: Connection) -> Iterator[tuple[bytes, bytes]]:
        return connection.stream("SELECT digest, vector FROM vectors ORDER BY serial")
