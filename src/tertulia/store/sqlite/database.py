"""A SQLite file: its locks, and how it says which format it has."""

import logging
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from tertulia.core.errors import StoreError
from tertulia.store.sql.connection import Connection
from tertulia.store.sql.database import PATIENCE_SECONDS, Database, Guard, Writing, transaction
from tertulia.store.sqlite import schema
from tertulia.store.sqlite.connection import SQLiteConnection
from tertulia.store.sqlite.index import SQLiteIndex
from tertulia.store.sqlite.searchable import SQLiteSearchable
from tertulia.store.sqlite.vectors import VectorCache

_APPLICATION_ID = int.from_bytes(b"TERT", "big")

logger = logging.getLogger(__name__)


class SQLiteDatabase(Database):
    failure = sqlite3.Error
    types = schema.TYPES
    own_steps = schema.STEPS
    searchable = SQLiteSearchable()

    def __init__(self, file: Path, create: bool) -> None:
        super().__init__(str(file))
        self._file = file
        self._vectors = VectorCache()
        # SQLite makes writers poll for their turn; within a process they can simply queue.
        self._write_lock = threading.Lock()
        if create:
            _create(file)
        elif not os.path.exists(file):  # noqa: PTH110 (Path.exists raises for a name that is too long)
            raise self.refusal("it does not exist")

    def connect(self) -> Connection:
        return SQLiteConnection(self._file)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.borrow() as connection, transaction(connection, "BEGIN"):
            yield connection

    @contextmanager
    def writing(self, guard: Guard = "alone") -> Iterator[Connection]:
        """SQLite has one writer at a time, whatever the guard."""
        with self._write_lock, self.borrow() as connection, transaction(connection, "BEGIN IMMEDIATE"):
            yield connection

    @contextmanager
    def sync_lock(self) -> Iterator[Writing]:
        lock = FileLock(f"{os.path.realpath(self._file)}.lock", mode=0o600)
        try:
            try:
                lock.acquire(PATIENCE_SECONDS)
            except Timeout:
                logger.info("Waiting for another sync of %s to end.", self.name)
                lock.acquire()
        except OSError as error:
            raise StoreError(f"Cannot lock {lock.lock_file}: {error.strerror}.") from error
        try:
            yield self.writing
        finally:
            lock.release()

    def format(self, connection: Connection) -> int | None:
        ((application, number, tables),) = connection.rows(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        )
        return None if (tables or number or application) and application != _APPLICATION_ID else int(number)

    def set_format(self, connection: Connection, number: int) -> None:
        connection.script(f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {number}")

    def prepare(self) -> None:
        """Large pages make a sync quicker to write. A database that exists keeps the size that it has."""
        with self.borrow() as connection:
            connection.run("PRAGMA page_size = 16384")
            connection.rows("PRAGMA journal_mode = WAL")

    def settle(self, writing: Writing) -> None:
        """The queries are written so that SQLite needs no statistics."""

    def index(self, connection: Connection, staff: bool) -> SQLiteIndex:
        return SQLiteIndex(connection, staff, self._vectors)


def _create(file: Path) -> None:
    """Make the file readable by its owner alone. SQLite gives its journal files the same mode."""
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)
        elif file.is_file() and not file.stat().st_size:
            file.chmod(0o600)
    except OSError as error:
        raise StoreError(f"Cannot create the database {file}: {error.strerror}.") from error
