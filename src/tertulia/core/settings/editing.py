"""Changing `tertulia.toml` for its owner, with its comments and its order kept."""

import os
import secrets
import shutil
from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import InlineTable

from tertulia.core.settings import load_settings, parse_settings, settings_file
from tertulia.core.text import to_bytes
from tertulia.core.validation import read_text

Changes = Mapping[tuple[str, ...], object]
"""Values by their place, such as `("assistant", "name")`. None takes one out, and `{}` opens a section."""


def change_settings(path: Path, changes: Changes) -> None:
    """Write all the changes, or raise `SettingsError` and write none. The caller keeps other writers out."""
    load_settings(path)
    file = settings_file(path).resolve()
    document = tomlkit.parse(read_text(file) if file.exists() else "")
    for place, value in changes.items():
        _change(document, place, value)
    text = tomlkit.dumps(document)
    parse_settings(text, file.name)
    with replacing(file) as draft:
        draft.write_bytes(to_bytes(text))


def _change(table: MutableMapping[str, Any], place: tuple[str, ...], value: object) -> None:
    key, *inner = place
    if inner:
        if key not in table and value is not None:
            table[key] = tomlkit.inline_table() if isinstance(table, InlineTable) else tomlkit.table(len(inner) > 1)
        if key in table:
            _change(table[key], tuple(inner), value)
    elif value is None:
        table.pop(key, None)
    elif value == {}:
        table.setdefault(key, tomlkit.table())
    elif isinstance(value, list) and isinstance(table.get(key), list):
        _change_list(table[key], value)
    elif table.get(key) != value:
        table[key] = value


def _change_list(written: list[Any], wanted: list[Any]) -> None:
    """Items that stay keep their comments."""
    for at in reversed(range(len(written))):
        if written[at] not in wanted:
            del written[at]
    for at, item in enumerate(wanted):
        if at == len(written):
            written.append(item)
        elif written[at] != item:
            written.insert(at, item)
    while len(written) > len(wanted):
        del written[len(written) - 1]


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """Yield a hidden file to write, which then takes the place of `file` at once. No sync sees half of it."""
    draft = file.with_name(f".tertulia-{secrets.token_hex(8)}")
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        if file.is_file():
            shutil.copymode(file, draft)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
