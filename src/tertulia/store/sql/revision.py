"""A table that changed in few rows is changed where it is, inside the transaction that switches to the generation."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tertulia.core.records import Collection
from tertulia.store.encoding import dump
from tertulia.store.protocol import TableRows
from tertulia.store.rows import MERGED, Word
from tertulia.store.sql.connection import Connection
from tertulia.store.sql.database import Database
from tertulia.store.sql.ledger import Changes, Ledger, compare
from tertulia.store.sql.records import Placed, add_records, delete_records, recount_words


@dataclass(frozen=True)
class Revision:
    """All is worked out beforehand, so that applying it is quick."""

    file: int
    key: int
    collection: Collection
    changes: Changes
    placed: list[Placed]
    words: list[Word]
    old_prices: dict[str, float]

    @property
    def size(self) -> int:
        return max(len(self.changes.added), len(self.changes.dropped))

    def price_changes(self) -> Iterator[tuple[str, float, float]]:
        for *_, entry in self.placed:
            was, now = self.old_prices.get(entry.record.id), entry.facets.get("price")
            if was is not None and now is not None and was != now:
                yield entry.record.id, was, now

    def apply(self, database: Database, connection: Connection) -> None:
        connection.run("UPDATE collections SET body = ? WHERE key = ?", dump(self.collection), self.key)
        if self.size:
            connection.run("UPDATE ledgers SET rows = ? WHERE collection = ?", self.changes.ledger.dump(), self.key)
            delete_records(connection, database.searchable, self.changes.dropped)
            add_records(connection, database.searchable, self.file, self.placed)
            recount_words(connection, self.key, self.words)
            database.searchable.revised(connection, self.key, self.changes.dropped, [it.key for it in self.placed])


def revise(database: Database, collection: Collection, rows: TableRows, most: int) -> Revision | None:
    """Return None if the table is new, or differs from the stored one in over `most` rows."""
    with database.reading() as connection:
        stored = connection.row(
            """SELECT file, collection, rows FROM files JOIN collections ON file = files.key
            JOIN ledgers ON collection = collections.key WHERE files.name = ? AND live = 1""",
            MERGED + collection.name,
        )
        if not stored or not (changes := compare(Ledger.load(stored[2]), rows.marks, rows.leaders, most)):
            return None
        old_keys = database.searchable.zones_of(connection, changes.dropped)
        query = "SELECT id, price FROM records JOIN facets ON record = key WHERE key IN ?"
        old_prices = connection.mapping(query, changes.dropped)
    file, key, _ = stored
    placed = list(place(rows, changes.added, changes.ledger, key))
    return Revision(file, key, collection, changes, placed, list(rows.words(less=old_keys)), old_prices)


def place(rows: TableRows, places: list[int], ledger: Ledger, collection: int) -> Iterable[Placed]:
    """Return the entries of the rows at these places, each with the keys that the ledger gives it."""
    keys, families = ledger.keys[places].tolist(), ledger.families[places].tolist()
    found = zip(rows.entries(places), keys, families, strict=True)
    return (Placed(key, family, collection, entry) for entry, key, family in found)
