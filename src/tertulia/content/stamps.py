"""Tell whether a file has changed: cheaply by its size and times, and surely by its bytes."""

import hashlib
import time
from functools import lru_cache
from pathlib import Path

from tertulia.content.limits import most_bytes

_SETTLED_SECONDS = 2
"""File times are this coarse on some disks, so a younger file may change again without its time changing."""


def stamp(path: Path) -> str:
    """Return a file's size and times, or nothing while they cannot be trusted."""
    try:
        status = path.stat()
    except OSError:
        return ""
    is_settled = abs(time.time() - status.st_mtime) > _SETTLED_SECONDS
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}" if is_settled else ""


def digest(path: Path) -> str:
    """Return a hash of a file's bytes, or nothing if they cannot be read."""
    try:
        if path.stat().st_size > most_bytes(path):
            return ""
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""


def current_digest(path: Path) -> str:
    """As `digest`, but a file whose stamp has not changed is not read again."""
    current = stamp(path)
    return _remembered_digest(path, current) if current else digest(path)


@lru_cache(maxsize=1_000)
def _remembered_digest(path: Path, current_stamp: str) -> str:
    return digest(path)
