"""A connection to PostgreSQL."""

import itertools
import re
import selectors
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import psycopg
from psycopg.pq import TransactionStatus
from psycopg.types.string import StrDumperUnknown

from tertulia.core.text import to_bytes
from tertulia.store.sql.connection import Connection, Row

_ROWS_AT_ONCE = 500
_SETTINGS = """
    SET search_path = tertulia, public, extensions;
    SET jit = off;
    SET work_mem = '32MB';
    SET random_page_cost = 1.1;
    SET hnsw.ef_search = 100;
    SET client_min_messages = error;
    SET tcp_keepalives_idle = 15;
    SET tcp_keepalives_interval = 5;
    SET tcp_keepalives_count = 3
"""
"""The last three let the server free the locks of a machine that has vanished."""


class _TextDumper(StrDumperUnknown):
    """PostgreSQL's text cannot hold NUL."""

    def dump(self, text: str) -> bytes:
        return to_bytes(text.replace("\0", "\ufffd"))


class PostgresConnection(Connection):
    def __init__(self, conninfo: str) -> None:
        # A plan that is made once cannot know how common the words of a search are.
        self._raw = psycopg.connect(conninfo, autocommit=True, prepare_threshold=None, cursor_factory=psycopg.RawCursor)
        self._raw.adapters.register_dumper(str, _TextDumper)
        self._cursor = self._raw.cursor()
        self._streams = itertools.count()
        self._cursor.execute(_SETTINGS)

    def rows(self, query: str, *values: object) -> list[Row]:
        return self._cursor.execute(_numbered(query), values).fetchall()

    def stream(self, query: str, *values: object) -> Iterator[Row]:
        name = f"stream_{next(self._streams)}"
        self.run(f"DECLARE {name} NO SCROLL CURSOR FOR {query}", *values)
        while rows := self.rows(f"FETCH {_ROWS_AT_ONCE} FROM {name}"):
            yield from rows

    def run(self, statement: str, *values: object) -> int:
        return self._cursor.execute(_numbered(statement), values).rowcount

    def insert(self, table: str, columns: str, rows: Iterable[Sequence[object]]) -> None:
        with self._cursor.copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)

    @property
    def is_fit(self) -> bool:
        if self._raw.closed or self._raw.info.transaction_status != TransactionStatus.IDLE:
            return False
        # All that a server says to an idle connection is goodbye.
        with _Selector() as selector:
            selector.register(self._raw.fileno(), selectors.EVENT_READ)
            return not selector.select(0)

    def close(self) -> None:
        self._raw.close()


_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


@lru_cache(maxsize=1_000)
def _numbered(statement: str) -> str:
    numbers = itertools.count(1)
    statement = statement.replace("NOT IN ?", "<> ALL(?)").replace("IN ?", "= ANY(?)")
    return re.sub(r"\?", lambda _: f"${next(numbers)}", statement)
