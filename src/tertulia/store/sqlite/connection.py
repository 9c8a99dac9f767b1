"""A connection to a SQLite file."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from tertulia.store.encoding import dump
from tertulia.store.sql.connection import Connection, Row, batches

_BUSY_SECONDS = 30
_ROWS_A_STATEMENT = 800
"""One statement of many rows is quicker than many of one. SQLite takes at most 32,766 values in it."""


class SQLiteConnection(Connection):
    def __init__(self, file: Path) -> None:
        self._raw = sqlite3.connect(file, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        try:
            self.script("PRAGMA synchronous = NORMAL; PRAGMA cache_size = -32000")
        except sqlite3.Error:
            self.close()
            raise

    def _execute(self, statement: str, values: Sequence[object]) -> sqlite3.Cursor:
        statement = statement.replace("IN ?", "IN (SELECT value FROM json_each(?))")
        return self._raw.execute(statement, [dump(it) if isinstance(it, list) else it for it in values])

    def rows(self, query: str, *values: object) -> list[Row]:
        return self._execute(query, values).fetchall()

    def stream(self, query: str, *values: object) -> Iterator[Row]:
        return self._execute(query, values)

    def run(self, statement: str, *values: object) -> int:
        return self._execute(statement, values).rowcount

    def insert(self, table: str, columns: str, rows: Iterable[Sequence[object]]) -> None:
        statement, places = f"INSERT INTO {table} ({columns}) VALUES ", f"(?{', ?' * columns.count(',')})"
        for batch in batches(rows, _ROWS_A_STATEMENT):
            if len(batch) == _ROWS_A_STATEMENT:
                self._raw.execute(statement + ", ".join([places] * len(batch)), list(chain.from_iterable(batch)))
            else:
                self._raw.executemany(statement + places, batch)

    @property
    def is_fit(self) -> bool:
        return not self._raw.in_transaction

    def close(self) -> None:
        # A cursor that is still being read would put off the closing, and with it the end of the transaction.
        try:
            self._raw.rollback()
        finally:
            self._raw.close()
