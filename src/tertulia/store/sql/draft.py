"""Writing a generation. Rows belong to a file, and are seen only while that file is live."""

import itertools
import time
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from functools import partial

from tertulia.core.records import DOCUMENTS, Collection
from tertulia.store.encoding import dump, dump_passage
from tertulia.store.protocol import TableRows
from tertulia.store.rows import MERGED, Contents, Entry, FileState, Word
from tertulia.store.sql.connection import Connection, batches
from tertulia.store.sql.database import Database, Writing
from tertulia.store.sql.ledger import KEYS_A_FILE, Ledger
from tertulia.store.sql.records import Placed, add_records, delete_records, insert_words
from tertulia.store.sql.revision import Revision, place, revise
from tertulia.store.sql.searchable import DOCUMENTS_KEY, HIDDEN_FILES, PassageStems
from tertulia.store.sql.tables import insert

_ROWS_AT_ONCE = 2_000
_MOST_REVISED = 5_000
"""Rows that one switch may change in place. With SQLite, turns wait for it before they are stored."""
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
        self._revisions: list[Revision] = []
        self._collections = {DOCUMENTS: DOCUMENTS_KEY}
        self._families: dict[tuple[str, str], int] = {}
        with database.borrow() as connection:
            self._file_keys = itertools.count(_next_key(connection, "files"))
            self._collection_keys = itertools.count(_next_key(connection, "collections"))
        self._record_keys = itertools.count()
        self.is_published = False

    def add_file(self, name: str, state: FileState, collections: Sequence[Collection] = ()) -> None:
        self._retired.append(name)
        self._added.append(file := next(self._file_keys))
        self._record_keys = itertools.count(file * KEYS_A_FILE)
        self._families.clear()
        self._queue_row("files", file, name, 0, dump(state))
        for table in collections:
            key = self._collections[table.name] = next(self._collection_keys)
            self._queue_row("collections", key, file, table.name, dump(table))

    def add_entries(self, entries: Iterable[Entry]) -> None:
        self._add(map(self._place, entries))

    def _place(self, entry: Entry) -> Placed:
        record, key = entry.record, next(self._record_keys)
        family = self._families.setdefault((record.collection, record.group), key) if record.group else key
        return Placed(key, family, self._collections[record.collection], entry)

    def write_table(self, collection: Collection, rows: TableRows) -> None:
        room = _MOST_REVISED - sum(revision.size for revision in self._revisions)
        if revision := revise(self._database, collection, rows, room):
            self._revisions.append(revision)
            return
        self.add_file(MERGED + collection.name, FileState("", "", ""), [collection])
        key, ledger = self._collections[collection.name], Ledger.first(self._added[-1], rows.marks, rows.leaders)
        self._queue_row("ledgers", key, ledger.dump())
        self._add(place(rows, list(range(len(ledger.keys))), ledger, key))
        for words in batches(rows.words(), 10 * _ROWS_AT_ONCE):
            self._queue(partial(insert_words, collection=key, words=words), len(words))

    def remove_table(self, name: str) -> None:
        self.remove_file(MERGED + name)

    def _add(self, placed: Iterable[Placed]) -> None:
        batch, passages = [], 0
        for one in placed:
            batch.append(one)
            passages += len(one.entry.passages)
            # A record takes half as long to write as a passage.
            if len(batch) // 2 + passages >= _ROWS_AT_ONCE:
                self._queue(partial(self._write_entries, self._added[-1], batch), len(batch) + passages)
                batch, passages = [], 0
        if batch:
            self._queue(partial(self._write_entries, self._added[-1], batch), len(batch) + passages)

    def _queue_row(self, table: str, *row: object) -> None:
        self._queue(partial(insert, table=table, rows=[row]), 1)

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

    def _write_entries(self, file: int, placed: list[Placed], connection: Connection) -> None:
        add_records(connection, self._database.searchable, file, placed)
        if owned := [(it.key, passage) for it in placed for passage in it.entry.passages]:
            rows = list(enumerate(owned, _next_key(connection, "passages")))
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
        for batch in batches(words, 10 * _ROWS_AT_ONCE):
            with self._writing() as connection:
                # The documents' words outlive the file that brought them.
                query = "SELECT word FROM words WHERE collection = ? AND stem IN ?"
                known = set(connection.column(query, key, list({it.stem for it in batch})))
                insert_words(connection, key, (it for it in batch if it.word not in known))

    def remove_file(self, name: str) -> None:
        self._retired.append(name)

    def restate_file(self, name: str, state: FileState) -> None:
        self._restated[name] = state

    def _price_changes(self) -> list[tuple[object, ...]]:
        """Compare the new rows with the live ones before the switch, so that its transaction stays short."""
        at = datetime.now(UTC).isoformat(timespec="seconds")
        query = """SELECT fresh.id, was.price, now.price FROM records fresh
            CROSS JOIN records stale CROSS JOIN facets now CROSS JOIN facets was
            WHERE stale.id = fresh.id AND now.record = fresh.key AND was.record = stale.key
            AND fresh.file IN ? AND was.price != now.price AND stale.file IN (SELECT key FROM files WHERE live = 1)"""
        had_tables = self._database.rows(f"SELECT 1 FROM collections WHERE file NOT IN {HIDDEN_FILES} LIMIT 1")
        rows = self._database.rows(query, self._added) if had_tables else []
        rows += [change for revision in self._revisions for change in revision.price_changes()]
        return [(record, at, was, now) for record, was, now in rows]

    def publish(self, contents: Contents) -> None:
        self._flush()
        if self._all_rows >= _ROWS_AT_ONCE:
            self._database.settle(self._writing)
        changes = self._price_changes()
        with self._writing() as connection:
            for revision in self._revisions:
                revision.apply(self._database, connection)
            insert(connection, "price_changes", changes)
            connection.run("UPDATE files SET live = 0 WHERE live = 1 AND name IN ?", self._retired)
            connection.run("UPDATE files SET live = 1 WHERE key IN ?", self._added)
            live = connection.mapping("SELECT name, key FROM files WHERE live = 1 AND name IN ?", [*self._restated])
            for name, key in live.items():
                connection.run("UPDATE files SET state = ? WHERE key = ?", dump(self._restated[name]), key)
            connection.run("UPDATE meta SET value = ? WHERE name = 'contents'", dump(contents))
        self.is_published = True


def sweep(database: Database, writing: Writing) -> None:
    """Delete the rows of files that are not live: those replaced, and those of a sync that died."""
    if not database.rows(f"SELECT 1 FROM {HIDDEN_FILES} AS hidden LIMIT 1"):
        return
    searchable, hidden = database.searchable, f"file IN {HIDDEN_FILES}"

    def delete_passages(connection: Connection, keys: list[int]) -> None:
        searchable.delete_stems(connection, keys)
        connection.run("DELETE FROM passages WHERE key IN ?", keys)

    deleted = _delete(database, writing, "passages", delete_passages)
    deleted += _delete(database, writing, "records", lambda it, keys: delete_records(it, searchable, keys))
    with writing() as connection:
        for table in ("words", "ledgers"):
            connection.run(f"DELETE FROM {table} WHERE collection IN (SELECT key FROM collections WHERE {hidden})")
        searchable.delete_unused_words(connection)
        connection.run("DELETE FROM vectors WHERE NOT EXISTS (SELECT 1 FROM passages WHERE digest = vectors.digest)")
        connection.run(f"DELETE FROM collections WHERE {hidden}")
        connection.run("DELETE FROM files WHERE live = 0")
    if deleted >= _ROWS_AT_ONCE:
        database.settle(writing)


def _delete(database: Database, writing: Writing, table: str, delete: Callable[[Connection, list[int]], None]) -> int:
    doomed = [key for (key,) in database.rows(f"SELECT key FROM {table} WHERE file IN {HIDDEN_FILES}")]
    for number, keys in enumerate(batches(doomed, _ROWS_AT_ONCE)):
        # SQLite's writers in other processes poll for their turn, and would never find a gap.
        time.sleep(_PAUSE_SECONDS if number else 0)
        with writing() as connection:
            delete(connection, keys)
    return len(doomed)


def _next_key(connection: Connection, table: str) -> int:
    return int(connection.value(f"SELECT coalesce(max(key), 0) + 1 FROM {table}"))
