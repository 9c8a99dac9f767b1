"""Packing a large table: each facet as one array, and each common lexeme as one bitmap, both in the order of its rows.

A filter may match a third of a million rows, and PostgreSQL visits each of them to count or order them. A table changes
only in a sync, which does that work once. The rows of `packed` only repeat what `facets` holds.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tertulia.store.rows import FACETS
from tertulia.store.sql.connection import Connection

FEWEST_ROWS = 20_000
"""A smaller table is quick to search in SQL."""
KEYS, NUMBERS = ">i8", ">f8"
"""How PostgreSQL sends a `bigint` and a `float8`."""
_COMMON_SHARE = 0.005
_SAMPLED_ROWS = 10_000


def unpacked_tables(connection: Connection) -> list[int]:
    return connection.column(
        """SELECT key FROM collections WHERE NOT EXISTS (SELECT 1 FROM packed WHERE collection = key)
        AND (SELECT count(*) FROM facets WHERE collection = key) >= ?""",
        FEWEST_ROWS,
    )


def pack(connection: Connection, table: int) -> None:
    """A row is named by its column, or by its lexeme as a query, which begins with a quote. Unknown numbers are NaN."""
    rows = "FROM facets WHERE collection = ?"
    [known] = connection.rows(f"SELECT {', '.join(f'count({it})' for it in FACETS)} {rows}", table)
    columns = {it: f"int8send({it})" for it in ("record", "family")}
    columns |= {it: f"float8send(coalesce({it}, 'NaN'))" for it, count in zip(FACETS, known, strict=True) if count}
    for name, sent in columns.items():
        statement = f"INSERT INTO packed SELECT ?, ?, string_agg({sent}, '' ORDER BY record) {rows}"
        connection.run(statement, table, name, table)
    records = decoded(stored(connection, table, ["record"])["record"], KEYS)
    for query in _common_lexemes(connection, table, len(records)):
        bitmap = bitmap_of(records, matching(connection, table, [query]))
        connection.run("INSERT INTO packed VALUES (?, ?, ?)", table, query, bitmap.tobytes())


def repack(connection: Connection, table: int, dropped: list[int], added: list[int]) -> None:
    """Take some records out of a packed table and put others in, reading only those. Pack one that has grown large."""
    old = connection.mapping("SELECT name, data FROM packed WHERE collection = ?", table)
    if not old:
        if table in unpacked_tables(connection):
            pack(connection, table)
        return
    records = decoded(old["record"], KEYS)
    stays = ~np.isin(records, dropped)
    places = np.searchsorted(records[stays], added)
    names = ("record", "family", *FACETS)
    rows = connection.rows(
        f"SELECT {', '.join(names)}, tsvector_to_array(keys) FROM facets WHERE record IN ? ORDER BY record", added
    )
    new = {}
    for at, name in enumerate(names):
        values = np.array([row[at] for row in rows], NUMBERS if name in FACETS else KEYS)
        if name in old or not np.isnan(values).all():
            column = np.frombuffer(old[name], values.dtype) if name in old else np.full(len(records), np.nan, NUMBERS)
            new[name] = np.insert(column[stays], places, values).astype(values.dtype).tobytes()
    lexemes = [{f"'{lexeme}'" for lexeme in row[-1]} for row in rows]
    for query in old.keys() - new.keys():
        bits = np.unpackbits(np.frombuffer(old[query], np.uint8), count=len(records))
        new[query] = np.packbits(np.insert(bits[stays], places, [query in it for it in lexemes])).tobytes()
    changed = [name for name, data in new.items() if data != old.get(name)]
    connection.run("DELETE FROM packed WHERE collection = ? AND name IN ?", table, changed)
    connection.insert("packed", "collection, name, data", ((table, name, new[name]) for name in changed))


def _common_lexemes(connection: Connection, table: int, size: int) -> list[str]:
    """A sample will do, since a lexeme with no bitmap is only slower to find."""
    share = min(1, _SAMPLED_ROWS / size)
    return connection.column(
        """SELECT '''' || lexeme || ''''
        FROM facets TABLESAMPLE BERNOULLI (?), unnest(tsvector_to_array(keys)) AS lexeme
        WHERE collection = ? GROUP BY lexeme HAVING count(*) > ?""",
        *(100 * share, table, 1 + int(_COMMON_SHARE * share * size)),
    )


def stored(connection: Connection, table: int, names: Sequence[str]) -> dict[str, bytes]:
    return connection.mapping("SELECT name, data FROM packed WHERE collection = ? AND name IN ?", table, list(names))


def matching(connection: Connection, table: int, queries: Sequence[str]) -> NDArray[np.int64]:
    """Return the records that match any query. Looked up one by one, each can skip through its commonest words."""
    sent = connection.value(
        """SELECT string_agg(int8send(record), '') FROM unnest(?::text[]::tsquery[]) AS query,
        LATERAL (SELECT record, collection FROM facets WHERE keys @@ query OFFSET 0) AS found WHERE collection = ?""",
        *(list(queries), table),
    )
    return decoded(sent or b"", KEYS)


def decoded(data: bytes, kind: str) -> NDArray[Any]:
    return np.frombuffer(data, kind).astype(np.dtype(kind).newbyteorder("="))


def bitmap_of(records: NDArray[np.int64], some: NDArray[np.int64]) -> NDArray[np.uint8]:
    return np.packbits(np.isin(records, some, kind="table"))
