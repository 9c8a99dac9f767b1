"""Copying a whole database into a new one, of either kind."""

from tertulia.core.progress import Progress
from tertulia.store.sql import migrations
from tertulia.store.sql.connection import batches
from tertulia.store.sql.database import Database
from tertulia.store.sql.tables import COLUMNS, ORDERED, insert

_ROWS_AT_ONCE = 2_000
_TASK = "Copying tables"


def copy(source: Database, target: Database, progress: Progress) -> None:
    """The source is read at one moment, and the target is written in one transaction, tables and all."""
    _check_empty(target)
    steps = len(COLUMNS) + 3
    with target.sync_lock() as writing:
        _check_empty(target)
        target.prepare()
        with source.reading() as old, writing() as new:
            migrations.run_pending(target, new)
            new.run("DELETE FROM meta")
            for done, (table, columns) in enumerate(COLUMNS.items()):
                progress(_TASK, done, steps)
                insert(new, table, old.stream(f"SELECT {columns} FROM {table}{' ORDER BY rowid' * (table in ORDERED)}"))
            progress(_TASK, steps - 3, steps)
            for keys in batches(source.searchable.all_keys(old), _ROWS_AT_ONCE):
                target.searchable.add_keys(new, keys)
            progress(_TASK, steps - 2, steps)
            for stems in batches(source.searchable.all_stems(old), _ROWS_AT_ONCE):
                target.searchable.add_stems(new, stems)
            progress(_TASK, steps - 1, steps)
            target.searchable.add_vectors(new, source.searchable.all_vectors(old))
        target.settle(writing)
    progress(_TASK, steps, steps)


def _check_empty(target: Database) -> None:
    with target.borrow() as connection:
        if migrations.format_of(target, connection):
            raise target.refusal("it is already in use, and a copy replaces nothing. Name a new one")
