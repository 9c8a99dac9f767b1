"""Writing a generation. Rows belong to a file, and are seen only while that file is live."""

import time
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from functools import partial

from tertulia.core.records import DOCUMENTS, Collection
from tertulia.store.encoding import dump, dump_passage, dump_record
from tertulia.store.rows import FACETS, ZONES, Contents, Entry, FileState, Word
from tertulia.store.sql.connection import Connection, batches
from tertulia.store.sql.database import Database, Writing
from tertulia.store.sql.index import LONGEST_KEY
from tertulia.store.sql.searchable import DOCUMENTS_KEY, HIDDEN_FILES, PassageStems, RecordKeys
from tertulia.store.sql.tables import insert

_ROWS_AT_ONCE = 2_000
_PAUSE_SECONDS = 0.02


class SqlDraft:
    """Implements `Draft`. Writes are gathered into short transactions, so that turns are stored meanwhile."""

    def __init__(self, database: Database, writing: Writing) -> None:
        self._database, self._writing = database, writing
        self._queued: list[Callable[[Connection], object]] = []
        self._queued_rows = self._all_rows = 0
        self._added: list[int] = []
        self._retired: list[str] = []
        self._restated: dict[str, FileState] = {}
        self._collections = {DOCUMENTS: DOCUMENTS_KEY}
        self._families: dict[tuple[str, str], int] = {}
        self.is_published = False

    def add_file(self, name: str, state: FileState, collections: Sequence[Collection]) -> None:
        self._retired.append(name)
        self._queue(partial(self._write_file, name, state, collections), 1)

    def add_entries(self, entries: Iterable[Entry]) -> None:
        batch, rows = [], 0
        for entry in entries:
            batch.append(entry)
            rows += 1 + len(entry.passages)
            if rows >= _ROWS_AT_ONCE:
                self._queue(partial(self._write_entries, batch), rows)
                batch, rows = [], 0
        self._queue(partial(self._write_entries, batch), rows)

    def _queue(self, write: Callable[[Connection], object], rows: int) -> None:
        self._queued.append(write)
        self._queued_rows += rows
        self._all_rows += rows
        if self._queued_rows >= _ROWS_AT_ONCE:
            self._flush()

    def _flush(self) -> None:
        queued, self._queued, self._queued_rows = self._queued, [], 0
        with self._writing() as connection:
            for write in queued:
                write(connection)

    def _write_file(
        self, name: str, state: FileState, collections: Sequence[Collection], connection: Connection
    ) -> None:
        self._added.append(file := _next_key(connection, "files"))
        self._families.clear()
        connection.run("INSERT INTO files VALUES (?, ?, 0, ?)", file, name, dump(state))
        for table in collections:
            key = self._collections[table.name] = _next_key(connection, "collections")
            connection.run("INSERT INTO collections VALUES (?, ?, ?, ?)", key, file, table.name, dump(table))

    def _write_entries(self, entries: list[Entry], connection: Connection) -> None:
        if keyed := list(enumerate(entries, _next_key(connection, "records"))):
            self._write_records(connection, keyed)
        if any(entry.passages for entry in entries):
            self._write_passages(connection, keyed)

    def _write_records(self, connection: Connection, keyed: list[tuple[int, Entry]]) -> None:
        records, keys = [], []
        for key, entry in keyed:
            record = entry.record
            private = dump(record.private) if record.private else None
            family = self._families.setdefault((record.collection, record.group), key) if record.group else key
            records.append((key, self._added[-1], record.id, dump_record(record), private))
            facets, zones = [*map(entry.facets.get, FACETS)], [*map(entry.keys.get, ZONES)]
            keys.append(RecordKeys(key, self._collections[record.collection], family, facets, zones))
        insert(connection, "records", records)
        insert(connection, "names", {(name[:LONGEST_KEY], key) for key, entry in keyed for name in entry.names})
        self._database.searchable.add_keys(connection, keys)

    def _write_passages(self, connection: Connection, keyed: list[tuple[int, Entry]]) -> None:
        owned = [(record, passage) for record, entry in keyed for passage in entry.passages]
        rows, file = list(enumerate(owned, _next_key(connection, "passages"))), self._added[-1]
        passages = (
            (key, record, file, it.digest, int(it.is_overview), dump_passage(it.passage), it.embedded_text)
            for key, (record, it) in rows
        )
        insert(connection, "passages", passages)
        stems = [PassageStems(key, it.context_stems, it.text_stems) for key, (_, it) in rows]
        self._database.searchable.add_stems(connection, stems)

    def add_words(self, collection: str, words: Iterable[Word]) -> None:
        self._flush()
        key = self._collections[collection]
        for batch in batches((it for it in words if len(it.word) <= LONGEST_KEY), 10 * _ROWS_AT_ONCE):
            with self._writing() as connection:
                # The documents' words outlive the file that brought them.
                query = "SELECT word FROM words WHERE collection = ? AND stem IN ?"
                known = set(connection.column(query, key, list({it.stem for it in batch})))
                insert(connection, "words", ((key, *it) for it in batch if it.word not in known))

    def remove_file(self, name: str) -> None:
        self._retired.append(name)

    def restate_file(self, name: str, state: FileState) -> None:
        self._restated[name] = state

    def _price_changes(self) -> list[tuple[object, ...]]:
        """Compare the new rows with the live ones before the switch, so that its transaction stays short."""
        at = datetime.now(UTC).isoformat(timespec="seconds")
        rows = self._database.rows(
            """SELECT fresh.id, was.price, now.price FROM records fresh
            CROSS JOIN facets now CROSS JOIN records stale CROSS JOIN facets was
            WHERE now.record = fresh.key AND stale.id = fresh.id AND was.record = stale.key
            AND fresh.file IN ? AND now.price IS NOT NULL AND was.price != now.price
            AND stale.file IN (SELECT key FROM files WHERE live = 1)""",
            self._added,
        )
        return [(record, at, was, now) for record, was, now in rows]

    def publish(self, contents: Contents) -> None:
        self._flush()
        if self._all_rows >= _ROWS_AT_ONCE:
            self._database.settle(self._writing)
        changes = self._price_changes()
        with self._writing() as connection:
            insert(connection, "price_changes", changes)
            connection.run("UPDATE files SET live = 0 WHERE live = 1 AND name IN ?", self._retired)
            connection.run("UPDATE files SET live = 1 WHERE key IN ?", self._added)
            live = connection.mapping("SELECT name, key FROM files WHERE live = 1")
            for name in self._restated.keys() & live.keys():
                connection.run("UPDATE files SET state = ? WHERE key = ?", dump(self._restated[name]), live[name])
            connection.run("UPDATE meta SET value = ? WHERE name = 'contents'", dump(contents))
        self.is_published = True


def sweep(database: Database, writing: Writing) -> None:
    """Delete the rows of files that are not live: those replaced, and those of a sync that died."""
    if not database.rows(f"SELECT 1 FROM {HIDDEN_FILES} AS hidden LIMIT 1"):
        return
    searchable, hidden = database.searchable, f"file IN {HIDDEN_FILES}"

    def delete_keys(connection: Connection, records: list[int]) -> None:
        connection.run("DELETE FROM names WHERE record IN ?", records)
        searchable.delete_keys(connection, records)

    deleted = _delete(database, writing, "passages", searchable.delete_stems)
    deleted += _delete(database, writing, "records", delete_keys)
    with writing() as connection:
        connection.run(f"DELETE FROM words WHERE collection IN (SELECT key FROM collections WHERE {hidden})")
        searchable.delete_unused_words(connection)
        connection.run("DELETE FROM vectors WHERE NOT EXISTS (SELECT 1 FROM passages WHERE digest = vectors.digest)")
        connection.run(f"DELETE FROM collections WHERE {hidden}")
        connection.run("DELETE FROM files WHERE live = 0")
    if deleted >= _ROWS_AT_ONCE:
        database.settle(writing)


def _delete(
    database: Database, writing: Writing, table: str, delete_dependants: Callable[[Connection, list[int]], None]
) -> int:
    doomed = [key for (key,) in database.rows(f"SELECT key FROM {table} WHERE file IN {HIDDEN_FILES}")]
    for number, keys in enumerate(batches(doomed, _ROWS_AT_ONCE)):
        # SQLite's writers in other processes poll for their turn, and would never find a gap.
        time.sleep(_PAUSE_SECONDS if number else 0)
        with writing() as connection:
            delete_dependants(connection, keys)
            connection.run(f"DELETE FROM {table} WHERE key IN ?", keys)
    return len(doomed)


def _next_key(connection: Connection, table: str) -> int:
    return int(connection.value(f"SELECT coalesce(max(key), 0) + 1 FROM {table}"))
