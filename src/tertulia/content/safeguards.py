"""What keeps a bad export, a new column or a mistyped setting from reaching visitors."""

import difflib
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from tertulia.content.reading import Reading
from tertulia.content.tables.columns.numbers import find_figure, to_number
from tertulia.core.errors import ContentError, SettingsError
from tertulia.core.settings import FILE_NAME, Settings, TableSettings
from tertulia.store import Index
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
    """Return what to remember of a file's tables; raise `ContentError` if they are cut or have lost half their rows.

    When the bytes are those already accepted, the loss comes from the settings, and so is the owner's choice.
    """
    size = sum(table.collection.size for table in reading.tables)
    if before and not force and digest != before.digest and size < before.size / 2:
        cause = next(iter(reading.set_aside.values()), "if the export was cut short")
        raise ContentError(f"it has {size:,} records where it had {before.size:,}, as {cause}.")
    if before and not force and digest != before.digest and reading.is_cut:
        raise ContentError("it ends in the middle of a row, as an export does while it is being written.")
    shown = {
        table.collection.name: [column.name for column in table.collection.columns if not column.private]
        for table in reading.tables
    }
    counts_stock = any(table.counts_stock for table in reading.tables) or bool(before and before.counts_stock)
    first_columns = shown | (before.first_columns if before else {})
    return Accepted(digest, size, first_columns, counts_stock) if shown or before else None


def check_last_price(reading: Reading, index: Index) -> None:
    """Raise `ContentError` if a file stops at the first digits of the price that its last record had."""
    last = [table.records[-1] for table in reading.tables[-1:] if table.records]
    figure = find_figure(reading.open_cell or "")
    if figure is None:
        return
    for record, old in zip(last, index.records(record.id for record in last), strict=False):
        is_the_price = record.price is None or record.price.amount == to_number(figure, None)
        whole = _digits(f"{old.price.amount:.2f}") if old.price and old.price != record.price else ""
        if is_the_price and whole.startswith(_digits(figure.digits)):
            raise ContentError(
                f'it ends in the middle of the price of "{record.title}", as if it were still being written.'
            )


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))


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
