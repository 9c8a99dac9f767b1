"""Tell whether a file has changed: cheaply by its size and times, and surely by its bytes."""

import hashlib
import time
from functools import lru_cache
from pathlib import Path

from tertulia.content.limits import read_bytes
from tertulia.core.errors import ContentError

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


class Snapshot:
    """A file as it was at one moment. It is read once, so its digest is that of the very bytes that are indexed."""

    def __init__(self, path: Path, content: bytes | None = None) -> None:
        """`content` is given for a file that is not on disk."""
        self.path, self.stamp = path, stamp(path)
        self._content: bytes | ContentError
        try:
            self._content = read_bytes(path) if content is None else content
        except ContentError as error:
            self._content = error
        self.digest = hashlib.sha256(self._content).hexdigest() if isinstance(self._content, bytes) else ""
        """Empty if the file cannot be read."""

    def data(self) -> bytes:
        """Raise `ContentError` if the file cannot be read."""
        if isinstance(self._content, ContentError):
            raise self._content
        return self._content


def current_digest(path: Path) -> str:
    """Return a file's digest. One whose stamp has not changed is not read again."""
    current = stamp(path)
    return _remembered_digest(path, current) if current else Snapshot(path).digest


@lru_cache(maxsize=1_000)
def _remembered_digest(path: Path, current_stamp: str) -> str:
    return Snapshot(path).digest
