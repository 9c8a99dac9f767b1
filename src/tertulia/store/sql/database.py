"""A database: its pool of connections, its transactions, and all that one kind does its own way."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import ClassVar, Literal, TypeAlias

from tertulia.core.errors import StoreError
from tertulia.store.sql.connection import Connection, Row
from tertulia.store.sql.index import SqlIndex
from tertulia.store.sql.searchable import Searchable

Guard: TypeAlias = Literal["alone", "turn", "none"]
"""What a write waits for. `alone` never overlaps another `alone` or a `turn`; `none` needs only its own rows."""
Writing: TypeAlias = Callable[[], AbstractContextManager[Connection]]

PATIENCE_SECONDS = 3
"""How long a sync waits for another before it says so."""


class Database(ABC):
    """Lends connections, each to one thread at a time, and turns their failures into `StoreError`."""

    failure: ClassVar[type[Exception]]
    types: ClassVar[Mapping[str, str]]
    """Its words for the `{names}` in the shared migrations."""
    own_steps: ClassVar[Sequence[str]]
    """Its own part of each migration."""
    searchable: Searchable

    def __init__(self, name: str) -> None:
        self.name = name
        """For messages. It holds no password."""
        self._idle: list[Connection] = []
        self._is_closed = False
        self._pool_lock = threading.Lock()

    @abstractmethod
    def connect(self) -> Connection: ...

    @abstractmethod
    def reading(self) -> AbstractContextManager[Connection]:
        """Lend a connection that sees one unchanging state."""

    @abstractmethod
    def writing(self, guard: Guard = "alone") -> AbstractContextManager[Connection]:
        """Lend a connection whose changes are kept all together, or not at all."""

    @abstractmethod
    def sync_lock(self) -> AbstractContextManager[Writing]:
        """Keep out any other sync or migration, and give the way to write meanwhile. A process that dies frees it."""

    @abstractmethod
    def format(self, connection: Connection) -> int | None:
        """Return how many migrations have run, or None if the database is another program's."""

    @abstractmethod
    def set_format(self, connection: Connection, number: int) -> None: ...

    @abstractmethod
    def prepare(self) -> None:
        """Do what a new database needs before its first migration."""

    @abstractmethod
    def settle(self, writing: Writing) -> None:
        """Get ready to search many rows that were just written."""

    @abstractmethod
    def index(self, connection: Connection, staff: bool) -> SqlIndex: ...

    def refusal(self, cause: object) -> StoreError:
        return StoreError(f"Cannot use the database {self.name}: {' '.join(str(cause).split()).rstrip('.')}.")

    def rows(self, query: str, *values: object) -> list[Row]:
        """Run one query by itself."""
        with self.borrow() as connection:
            return connection.rows(query, *values)

    def write(self, statement: str, *values: object, guard: Guard = "alone") -> int:
        """Run one statement by itself, and return how many rows changed."""
        with self.writing(guard) as connection:
            return connection.run(statement, *values)

    @contextmanager
    def borrow(self) -> Iterator[Connection]:
        try:
            connection = self._take()
            try:
                yield connection
            finally:
                self._give_back(connection)
        except self.failure as error:
            raise self.refusal(self.cause_of(error)) from error

    def cause_of(self, error: Exception) -> str:
        return str(error)

    def close(self) -> None:
        with self._pool_lock:
            self._is_closed = True
            while self._idle:
                self._idle.pop().close()

    def _take(self) -> Connection:
        with self._pool_lock:
            if self._is_closed:
                raise StoreError(f"The database {self.name} has been closed.")
            while self._idle:
                if (connection := self._idle.pop()).is_fit:
                    return connection
                connection.close()
        return self.connect()

    def _give_back(self, connection: Connection) -> None:
        """Closing is what undoes a transaction that did not reach its end."""
        with self._pool_lock:
            if connection.is_fit and not self._is_closed:
                self._idle.append(connection)
            else:
                connection.close()


@contextmanager
def transaction(connection: Connection, beginning: str) -> Iterator[Connection]:
    """Commit at the end. After an error, the pool discards the connection along with its transaction."""
    connection.run(beginning)
    yield connection
    connection.run("COMMIT")
