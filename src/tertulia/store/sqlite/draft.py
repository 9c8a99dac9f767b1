"""Writing a generation. Rows belong to a file, and are seen only while that file is live."""

import sqlite3
import time
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from functools import partial
from itertools import islice

from tertulia.records import DOCUMENTS, Collection
from tertulia.store.encoding import dump, dump_passage, dump_record
from tertulia.store.rows import FACETS, ZONES, Contents, Entry, FileState, Word
from tertulia.store.sqlite.connections import Connections

DOCUMENTS_KEY = 0
"""Stands for the collection of documents, which spans files and so has no row."""

_ROWS_AT_ONCE = 2_000
_PAUSE_SECONDS = 0.02
_HIDDEN = "file IN (SELECT key FROM files WHERE live = 0)"


class SQLiteDraft:
    """Implements `Draft`. Writes are gathered into short transactions, so that turns are stored meanwhile."""

    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._queued: list[Callable[[sqlite3.Connection], object]] = []
        self._queued_rows = 0
        self._added: list[int] = []
        self._retired: list[str] = []
        self._restated: dict[str, FileState] = {}
        self._collections = {DOCUMENTS: DOCUMENTS_KEY}
        self._families: dict[tuple[str, str], int] = {}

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

    def _queue(self, write: Callable[[sqlite3.Connection], object], rows: int) -> None:
        self._queued.append(write)
        self._queued_rows += rows
        if self._queued_rows >= _ROWS_AT_ONCE:
            self._flush()

    def _flush(self) -> None:
        queued, self._queued, self._queued_rows = self._queued, [], 0
        with self._connections.writing() as connection:
            for write in queued:
                write(connection)

    def _write_file(
        self, name: str, state: FileState, collections: Sequence[Collection], connection: sqlite3.Connection
    ) -> None:
        self._added.append(file := _insert(connection, "files", name, 0, dump(state)))
        self._families.clear()
        for table in collections:
            self._collections[table.name] = _insert(connection, "collections", file, table.name, dump(table))

    def _write_entries(self, entries: list[Entry], connection: sqlite3.Connection) -> None:
        keyed = list(enumerate(entries, _next_key(connection, "records")))
        self._write_records(connection, keyed)
        self._write_passages(connection, keyed)

    def _write_records(self, connection: sqlite3.Connection, keyed: list[tuple[int, Entry]]) -> None:
        records, facets = [], []
        for key, entry in keyed:
            record = entry.record
            private = dump(record.private) if record.private else None
            family = self._families.setdefault((record.collection, record.group), key) if record.group else key
            records.append((key, self._added[-1], record.id, dump_record(record), private))
            facets.append((key, self._collections[record.collection], family, *map(entry.facets.get, FACETS)))
        connection.executemany("INSERT INTO records VALUES (?, ?, ?, ?, ?)", records)
        connection.executemany(f"INSERT INTO facets VALUES (?, ?, ?{', ?' * len(FACETS)})", facets)
        connection.executemany(
            f"INSERT INTO record_keys (rowid, {', '.join(ZONES)}) VALUES (?{', ?' * len(ZONES)})",
            ((key, *map(entry.keys.get, ZONES)) for key, entry in keyed),
        )
        connection.executemany(
            "INSERT OR IGNORE INTO names VALUES (?, ?)", ((name, key) for key, entry in keyed for name in entry.names)
        )

    def _write_passages(self, connection: sqlite3.Connection, keyed: list[tuple[int, Entry]]) -> None:
        owned = [(record, passage) for record, entry in keyed for passage in entry.passages]
        rows = list(enumerate(owned, _next_key(connection, "passages")))
        connection.executemany(
            "INSERT INTO passages VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                (key, record, self._added[-1], it.digest, it.is_overview, dump_passage(it.passage), it.embedded_text)
                for key, (record, it) in rows
            ),
        )
        connection.executemany(
            "INSERT INTO passage_stems (rowid, context, text) VALUES (?, ?, ?)",
            ((key, it.context_stems, it.text_stems) for key, (_, it) in rows),
        )

    def add_words(self, collection: str, words: Iterable[Word]) -> None:
        self._flush()
        remaining = iter(words)
        while batch := list(islice(remaining, 10 * _ROWS_AT_ONCE)):
            with self._connections.writing() as connection:
                connection.executemany(
                    """INSERT OR IGNORE INTO words
                    (collection, word, stem, sound, written, in_lead, in_title, in_label, anywhere)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                    ((self._collections[collection], *word) for word in batch),
                )

    def remove_file(self, name: str) -> None:
        self._retired.append(name)

    def restate_file(self, name: str, state: FileState) -> None:
        self._restated[name] = state

    def _price_changes(self) -> list[tuple[str, str, float, float]]:
        """Compare the new rows with the live ones before the switch, so that its transaction stays short."""
        with self._connections.borrow() as connection:
            return connection.execute(
                """SELECT new.id, ?, was.price, now.price FROM records new
                CROSS JOIN facets now ON now.record = new.key CROSS JOIN records old ON old.id = new.id
                CROSS JOIN facets was ON was.record = old.key
                WHERE new.file IN (SELECT value FROM json_each(?)) AND now.price IS NOT NULL AND was.price != now.price
                AND old.file IN (SELECT key FROM files WHERE live = 1)""",
                [datetime.now(UTC).isoformat(timespec="seconds"), dump(self._added)],
            ).fetchall()

    def publish(self, contents: Contents) -> None:
        self._flush()
        changes = self._price_changes()
        with self._connections.writing() as connection:
            connection.executemany("INSERT INTO price_changes VALUES (?, ?, ?, ?)", changes)
            connection.executemany("UPDATE files SET live = 0 WHERE live = 1 AND name = ?", zip(self._retired))
            connection.executemany("UPDATE files SET live = 1 WHERE key = ?", zip(self._added))
            connection.executemany(
                "UPDATE files SET state = ? WHERE live = 1 AND name = ?",
                ((dump(state), name) for name, state in self._restated.items()),
            )
            connection.execute("UPDATE meta SET value = ? WHERE name = 'contents'", [dump(contents)])


def sweep(connections: Connections) -> None:
    """Delete the rows of files that are not live: those replaced, and those of a sync that died."""
    with connections.borrow() as connection:
        if not connection.execute("SELECT 1 FROM files WHERE live = 0").fetchone():
            return
    _delete(connections, "passages", {"passage_stems": "rowid"})
    _delete(connections, "records", {"record_keys": "rowid", "facets": "record", "names": "record"})
    with connections.writing() as connection:
        connection.execute(f"DELETE FROM words WHERE collection IN (SELECT key FROM collections WHERE {_HIDDEN})")
        connection.execute(
            "DELETE FROM words WHERE collection = ? AND stem NOT IN (SELECT term FROM stem_counts)", [DOCUMENTS_KEY]
        )
        connection.execute("DELETE FROM vectors WHERE digest NOT IN (SELECT digest FROM passages)")
        connection.execute(f"DELETE FROM collections WHERE {_HIDDEN}")
        connection.execute("DELETE FROM files WHERE live = 0")


def _delete(connections: Connections, table: str, dependants: dict[str, str]) -> None:
    while True:
        with connections.writing() as connection:
            keys = connection.execute(f"SELECT key FROM {table} WHERE {_HIDDEN} LIMIT {_ROWS_AT_ONCE}").fetchall()
            for name, column in {**dependants, table: "key"}.items():
                connection.executemany(f"DELETE FROM {name} WHERE {column} = ?", keys)
        if len(keys) < _ROWS_AT_ONCE:
            return
        # Writers in other processes poll for their turn, and would never find a gap.
        time.sleep(_PAUSE_SECONDS)


def _insert(connection: sqlite3.Connection, table: str, *values: object) -> int:
    return connection.execute(f"INSERT INTO {table} VALUES (NULL{', ?' * len(values)})", values).lastrowid or 0


def _next_key(connection: sqlite3.Connection, table: str) -> int:
    return int(connection.execute(f"SELECT coalesce(max(key), 0) + 1 FROM {table}").fetchone()[0])
