"""What keeps a bad export, a new column or a mistyped setting from reaching visitors."""

import difflib
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from tertulia.content.reading import Reading
from tertulia.core.errors import ContentError, SettingsError
from tertulia.core.settings import FILE_NAME, Settings, TableSettings
from tertulia.store.rows import Accepted


def belongs(collection: str, file: str) -> bool:
    """Whether a collection is a file's only table, or one of its sheets."""
    return collection == file or collection.startswith(f"{file}#")


@dataclass(frozen=True)
class KnownColumns(Mapping[str, list[str]]):
    """The columns that each of a file's tables may show without being listed in the settings.

    A table is renamed `file#Sheet` when its file gains a second one, so a new name gets what the file showed before.
    """

    first: dict[str, list[str]]

    def __getitem__(self, collection: str) -> list[str]:
        if not self.first:
            raise KeyError(collection)
        return self.first.get(collection, [column for columns in self.first.values() for column in columns])

    def __iter__(self) -> Iterator[str]:
        return iter(self.first)

    def __len__(self) -> int:
        return len(self.first)


def accept(reading: Reading, digest: str, before: Accepted | None, force: bool) -> Accepted | None:
    """Return what to remember of a file's tables; raise `ContentError` if they have lost over half their records.

    When the bytes are those already accepted, the loss comes from the settings, and so is the owner's choice.
    """
    size = sum(table.collection.size for table in reading.tables)
    if before and not force and digest != before.digest and size < before.size / 2:
        cause = next(iter(reading.set_aside.values()), "if the export was cut short")
        raise ContentError(f"it has {size:,} records where it had {before.size:,}, as {cause}.")
    shown = {
        table.collection.name: [column.name for column in table.collection.columns if not column.private]
        for table in reading.tables
    }
    return Accepted(digest, size, shown | (before.first_columns if before else {})) if shown or before else None


def check_sheets(file: str, reading: Reading, settings: Settings) -> None:
    """Raise `SettingsError` for settings that are meant for this file and reach none of its tables."""
    tables = [*(table.collection.name for table in reading.tables), *reading.set_aside]
    for name, chosen in settings.tables.items():
        if belongs(name, file) and name not in tables and chosen != TableSettings():
            raise SettingsError(_names_no_table(name, tables))


def check_files(settings: Settings, files: Collection[str], absent: Collection[str]) -> None:
    """Raise `SettingsError` for settings of a file that is neither content nor known to be `absent`.

    Ignoring them would show a column that the owner believes to be private.
    """
    for name, chosen in settings.tables.items():
        is_known = any(belongs(name, it) or (it.endswith("/") and name.startswith(it)) for it in (*files, *absent))
        if not is_known and chosen != TableSettings():
            raise SettingsError(_names_no_table(name, files))


def _names_no_table(name: str, choices: Iterable[str]) -> str:
    close = difflib.get_close_matches(name, list(choices), n=1, cutoff=0.5)
    hint = f'Did you mean "{close[0]}"?' if close else "A table goes by its file's path within the folder."
    return f'{FILE_NAME}: [tables."{name}"] names no table. {hint}'
