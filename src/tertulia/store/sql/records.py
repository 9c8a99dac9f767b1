"""Adding and deleting records, with all that they are found by."""

from collections.abc import Iterable, Sequence
from operator import add
from typing import NamedTuple

from tertulia.store.encoding import dump_record, dump_values
from tertulia.store.rows import Entry, Word
from tertulia.store.sql.connection import Connection
from tertulia.store.sql.index import LONGEST_KEY, WORD_COLUMNS
from tertulia.store.sql.searchable import RecordKeys, Searchable
from tertulia.store.sql.tables import insert

_COUNTS = Word._fields.index("in_lead")


class Placed(NamedTuple):
    """An entry, and the keys that it is stored under."""

    key: int
    family: int
    collection: int
    entry: Entry


def add_records(connection: Connection, searchable: Searchable, file: int, placed: Sequence[Placed]) -> None:
    records, keys, names = [], [], set()
    for key, family, collection, entry in placed:
        record = entry.record
        private = dump_values(record.private) if record.private else None
        records.append((key, file, record.id, dump_record(record), private))
        keys.append(RecordKeys(key, collection, family, entry.facets, entry.keys))
        for name in entry.names:
            names.add((name[:LONGEST_KEY], key))
    insert(connection, "records", records)
    insert(connection, "names", names)
    searchable.add_keys(connection, keys)


def delete_records(connection: Connection, searchable: Searchable, keys: list[int]) -> None:
    connection.run("DELETE FROM names WHERE record IN ?", keys)
    searchable.delete_keys(connection, keys)
    connection.run("DELETE FROM records WHERE key IN ?", keys)


def insert_words(connection: Connection, collection: int, words: Iterable[Word]) -> None:
    insert(connection, "words", [(collection, *it) for it in words if len(it.word) <= LONGEST_KEY])


def recount_words(connection: Connection, collection: int, changes: Sequence[Word]) -> None:
    """Add the counts of `changes`, which may be negative, to a table's. A word that is left in no record goes."""
    statement = f"DELETE FROM words WHERE collection = ? AND stem IN ? RETURNING {WORD_COLUMNS}"
    words = {row[0]: Word(*row) for row in connection.rows(statement, collection, [it.stem for it in changes])}
    for change in changes:
        old = words.get(change.word)
        counts = map(add, old[_COUNTS:], change[_COUNTS:]) if old else change[_COUNTS:]
        words[change.word] = Word._make((*change[:_COUNTS], *counts))
    insert_words(connection, collection, (word for word in words.values() if word.anywhere > 0))
