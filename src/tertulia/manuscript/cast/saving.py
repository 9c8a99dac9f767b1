"""Write a cast file whole and under a lock, so that no change is lost."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from os import fsync
from pathlib import Path

import yaml
from filelock import FileLock
from pydantic import ValidationError

from tertulia.core.errors import InputError, SettingsError
from tertulia.core.text import from_bytes
from tertulia.manuscript.cast.cast_file import CastFile, read_cast_file, validate_cast
from tertulia.manuscript.wording import notice

_LOCK_SECONDS = 30


@contextmanager
def editing(cast_path: Path) -> Iterator[CastFile]:
    """Yield the file as it is now on disk, not as it was analysed, and save it unless the change fails."""
    with locked(cast_path) as path:
        file = read_cast_file(path) if path.exists() else CastFile()
        try:
            yield file
        except ValidationError as error:
            problem = error.errors()[0]["msg"].removeprefix("Value error, ")
            raise InputError(f"the change is not valid: {problem}.") from error
        content = file.model_dump(mode="json", exclude_defaults=True)
        validate_cast(content, path)
        lines = from_bytes(path.read_bytes()).splitlines() if path.exists() else []
        header = "".join(f"{line}\n" for line in takewhile(lambda line: line.startswith("#"), lines))
        body = yaml.safe_dump(content, allow_unicode=True, sort_keys=False, default_flow_style=None, width=120)
        replace_file(path, (header + body).encode())


@contextmanager
def locked(cast_path: Path) -> Iterator[Path]:
    path = cast_path.resolve()
    try:
        with FileLock(path.with_name(f".{path.name}.lock"), timeout=_LOCK_SECONDS):
            yield path
    except OSError as error:
        raise SettingsError(notice("unwritable", file=path, reason=error.strerror or error)) from error


def replace_file(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.new")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        fsync(file.fileno())
    if path.exists():
        shutil.copymode(path, draft)
    draft.replace(path)
