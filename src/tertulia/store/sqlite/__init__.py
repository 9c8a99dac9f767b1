"""The default store: one SQLite file, in WAL mode, with FTS5."""

from tertulia.store.sqlite.store import SQLiteStore

__all__ = ["SQLiteStore"]
