"""Where content and conversations are kept: one protocol, and its implementations."""

import hashlib
import os
import re
from pathlib import Path

from platformdirs import user_data_path

from tertulia.errors import StoreError
from tertulia.store.protocol import Draft, Index, Store
from tertulia.store.sqlite import SQLiteStore

__all__ = ["Draft", "Index", "Store", "open_store"]


def open_store(content: Path, database: str | os.PathLike[str] | None = None) -> Store:
    """Open `database`, else `TERTULIA_DB`, else the one that `content` has in the user's data directory."""
    location = os.fspath(database or os.environ.get("TERTULIA_DB") or _default_file(content))
    if scheme := re.match(r"(\w{2,})://", location):
        raise StoreError(f"{scheme[1]}:// databases are not supported. Give the path of a SQLite file.")
    return SQLiteStore(Path(location).expanduser())


def _default_file(content: Path) -> Path:
    """The content folder may get published, so nothing is kept in it."""
    absolute = content.resolve()
    folder = Path(os.environ.get("TERTULIA_DATA_DIR") or user_data_path("tertulia", appauthor=False))
    name = re.sub(r"[^\w-]", "", absolute.stem, flags=re.ASCII)[:40]
    return folder / f"{name}-{hashlib.sha256(os.fsencode(absolute)).hexdigest()[:16]}.db"
