"""Work that is the same at every start, done once and kept on disk."""

import os
import secrets
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    return Path(os.environ.get("TERTULIA_CACHE_DIR") or user_cache_path("tertulia", appauthor=False))


def kept(folder: Path, made_from: Sequence[Path], make: Callable[[], bytes]) -> bytes:
    """Return what `make` does, which must depend only on the files `made_from`, its code among them.

    A copy that is damaged is made again. Where `folder` cannot be written, nothing is kept.
    """
    file = folder / "-".join([made_from[0].stem, *(_checksum(it.read_bytes()).hex() for it in made_from)])
    with suppress(OSError), file.open("rb", buffering=0) as stream:
        checksum, made = stream.read(4), stream.read()
        if made and checksum == _checksum(made):
            return made
    made, partial = make(), file.with_name(f"{secrets.token_hex(8)}.partial")
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(_checksum(made) + made)
            partial.replace(file)
        finally:
            partial.unlink(missing_ok=True)
    return made


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)
