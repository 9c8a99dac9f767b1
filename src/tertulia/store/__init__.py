"""Where content and conversations are kept: one protocol, on SQLite or PostgreSQL."""

import hashlib
import os
import re
from contextlib import closing
from pathlib import Path
from typing import TypeAlias

from platformdirs import user_data_path

from tertulia.core.errors import SettingsError, StoreError, installing
from tertulia.core.progress import Progress, silent
from tertulia.store.protocol import Draft, Index, Store
from tertulia.store.sql.copying import copy
from tertulia.store.sql.database import Database
from tertulia.store.sql.migrations import migrate
from tertulia.store.sql.store import SqlStore
from tertulia.store.sqlite import SQLiteDatabase

__all__ = ["Draft", "Index", "Location", "Store", "copy_store", "locate", "open_store"]

Location: TypeAlias = str | os.PathLike[str]
"""A SQLite file or a `postgresql://` URL."""


def locate(content: Path | None, database: Location | None) -> str:
    """Return `database`, else `TERTULIA_DB`, else the file that `content` has in the user's data directory."""
    if location := database or os.environ.get("TERTULIA_DB"):
        return os.fspath(location)
    if not content:
        raise SettingsError("Give the PATH of the content, or name its database with --db or TERTULIA_DB.")
    # The content folder may get published, so nothing is kept in it.
    absolute = content.resolve()
    name = re.sub(r"[^\w-]", "", absolute.stem, flags=re.ASCII)[:40]
    return str(data_folder() / f"{name}-{hashlib.sha256(os.fsencode(absolute)).hexdigest()[:16]}.db")


def data_folder() -> Path:
    """Return where Tertulia keeps what it remembers for this user."""
    return Path(os.environ.get("TERTULIA_DATA_DIR") or user_data_path("tertulia", appauthor=False))


def open_store(content: Path | None, database: Location | None = None) -> Store:
    """Open the database that `locate` gives. A new one is made only for some `content`."""
    return SqlStore(_migrated(locate(content, database), create=content is not None))


def copy_store(source: str, target: str, progress: Progress = silent) -> None:
    """Copy a database, which may be in use, into a new one. A copy that fails leaves that one empty."""
    with closing(_migrated(source, create=False)) as old, closing(_database(target, create=True)) as new:
        copy(old, new, progress)


def _migrated(location: str, *, create: bool) -> Database:
    database = _database(location, create=create)
    try:
        migrate(database, create=create)
    except BaseException:
        database.close()
        raise
    return database


def _database(location: str, *, create: bool) -> Database:
    if not (scheme := re.match(r"([\w+]{2,})://", location)):
        return SQLiteDatabase(Path(location).expanduser(), create)
    if scheme[1] not in ("postgresql", "postgres"):
        raise StoreError(f"{scheme[1]}:// databases are not supported. Give a SQLite file or a postgresql:// URL.")
    try:
        from tertulia.store.postgres import PostgresDatabase
    except ImportError as error:
        raise StoreError(f"PostgreSQL needs psycopg, which is not installed. {installing('postgres')}") from error
    return PostgresDatabase(location, create)
