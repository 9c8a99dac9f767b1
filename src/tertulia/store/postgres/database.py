"""A PostgreSQL database: its locks, and how it says which format it has. Its tables are in the schema `tertulia`."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import psycopg

from tertulia.core.errors import StoreError
from tertulia.store.postgres import schema
from tertulia.store.postgres.address import Address
from tertulia.store.postgres.connection import PostgresConnection
from tertulia.store.postgres.index import PostgresIndex
from tertulia.store.postgres.packed import Arrays
from tertulia.store.postgres.packing import pack, unpacked_tables
from tertulia.store.postgres.searchable import PostgresSearchable
from tertulia.store.sql.connection import Connection
from tertulia.store.sql.database import PATIENCE_SECONDS, Database, Guard, Writing, transaction

_LOCKS = int.from_bytes(b"TERT", "big")
_SYNC_LOCK, _WRITE_LOCK = f"{_LOCKS}, 1", f"{_LOCKS}, 2"
_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
_BEGINNINGS: dict[Guard, str] = {
    "alone": f"{_BEGIN}; SELECT pg_advisory_xact_lock({_WRITE_LOCK})",
    "turn": f"{_BEGIN}; SELECT pg_advisory_xact_lock_shared({_WRITE_LOCK})",
    "none": _BEGIN,
}
_POLL_SECONDS = 0.05
_OLDEST_PGVECTOR = [0, 7]

logger = logging.getLogger(__name__)


class PostgresDatabase(Database):
    failure = psycopg.Error
    types = schema.TYPES
    own_steps = schema.STEPS
    searchable = PostgresSearchable()

    def __init__(self, url: str, create: bool) -> None:
        self._address = Address(url)
        self._arrays = Arrays()
        super().__init__(self._address.name)
        if create:
            try:
                self.rows("SELECT 1")
            except StoreError:
                self._address.create_database()

    def connect(self) -> Connection:
        return PostgresConnection(self._address.conninfo)

    def cause_of(self, error: Exception) -> str:
        """The lines after the first may repeat a row, with what a visitor wrote."""
        return str(error).partition("\n")[0]

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.borrow() as connection, transaction(connection, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"):
            yield connection

    @contextmanager
    def writing(self, guard: Guard = "alone") -> Iterator[Connection]:
        with self.borrow() as connection, transaction(connection, _BEGINNINGS[guard]):
            yield connection

    @contextmanager
    def sync_lock(self) -> Iterator[Writing]:
        """Writes go through the connection that holds the lock, so a sync that has lost it can write no more."""
        with self.borrow() as connection:
            try:
                self._wait_for_lock(connection)
                yield partial(transaction, connection, _BEGIN)
                connection.run(f"SELECT pg_advisory_unlock({_SYNC_LOCK})")
            except BaseException:
                connection.close()
                raise

    def _wait_for_lock(self, connection: Connection) -> None:
        # A statement that waited would hold a snapshot, and keep the other sync's vacuum from its work.
        tries = 0
        while not connection.value(f"SELECT pg_try_advisory_lock({_SYNC_LOCK})"):
            if (tries := tries + 1) == round(PATIENCE_SECONDS / _POLL_SECONDS):
                logger.info("Waiting for another sync of %s to end.", self.name)
            time.sleep(_POLL_SECONDS)

    def format(self, connection: Connection) -> int | None:
        tables = connection.column("SELECT tablename FROM pg_tables WHERE schemaname = 'tertulia'")
        if "format" not in tables:
            return None if tables else 0
        return int(connection.value("SELECT number FROM tertulia.format"))

    def set_format(self, connection: Connection, number: int) -> None:
        connection.run("UPDATE format SET number = ?", number)

    def prepare(self) -> None:
        with self.borrow() as connection:
            if (encoding := connection.value("SHOW server_encoding")) != "UTF8":
                raise self.refusal(f"its encoding is {encoding}. Create it with ENCODING 'UTF8'")
            try:
                connection.run("CREATE EXTENSION IF NOT EXISTS vector SCHEMA public")
            except psycopg.Error as error:
                way_out = "Install pgvector on the server, and run CREATE EXTENSION vector there as a superuser"
                raise self.refusal(f"{self.cause_of(error)}. {way_out}") from error
            version = connection.value("SELECT extversion FROM pg_extension WHERE extname = 'vector'")
            if [*map(int, version.split(".")[:2])] < _OLDEST_PGVECTOR:
                raise self.refusal(f"its pgvector is {version}, and 0.7 or later is needed")
            if not connection.value("SELECT to_regnamespace('tertulia')"):
                connection.run("CREATE SCHEMA tertulia")

    def settle(self, writing: Writing) -> None:
        """Plans need statistics, and the vacuum that the server starts by itself may be minutes away."""
        with self.borrow() as connection:
            connection.run(f"VACUUM (ANALYZE, SKIP_LOCKED) {schema.SEARCHED_TABLES}")
        with writing() as connection:
            for table in unpacked_tables(connection):
                pack(connection, table)

    def index(self, connection: Connection, staff: bool) -> PostgresIndex:
        return PostgresIndex(connection, staff, self._arrays)
