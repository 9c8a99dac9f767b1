"""The default database: one SQLite file, in WAL mode, with FTS5."""

from tertulia.store.sqlite.database import SQLiteDatabase

__all__ = ["SQLiteDatabase"]
