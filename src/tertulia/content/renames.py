"""Settings go by a file's name. What they hide stays hidden when the file is renamed, or saved again as a copy."""

from collections.abc import Collection
from pathlib import PurePosixPath

from tertulia.content.safeguards import belongs
from tertulia.content.tables.columns.vocabulary import CONCEPTS
from tertulia.content.tables.privacy.signs import subject
from tertulia.core.settings import ColumnSettings, Settings, TableSettings
from tertulia.spanish.folding import fold


def guarded_columns(file: str, settings: Settings, present: Collection[str]) -> dict[str, str]:
    """Return the columns that the settings hide in a table that `file` may be: one that is gone, or is named alike.

    Each is given by its folded name, with that table's name.
    """
    return {
        fold(column): table
        for table, chosen in settings.tables.items()
        if not belongs(table, file) and (_is_gone(table, present) or _is_alike(table, file))
        for column, decided in chosen.columns.items()
        if _hides(decided)
    }


def with_inherited_orders(file: str, settings: Settings) -> Settings:
    """Return settings in which a file that has none, and is named like a file of orders, holds orders too."""
    tables = settings.tables
    is_copy = any(it.holds == "orders" and "#" not in name and _is_alike(name, file) for name, it in tables.items())
    if not is_copy or any(belongs(name, file) and it != TableSettings() for name, it in tables.items()):
        return settings
    return settings.model_copy(update={"tables": {**tables, file: TableSettings(holds="orders")}})


def _hides(column: ColumnSettings) -> bool:
    if column.private is not None:
        return column.private
    concept = CONCEPTS.get(column.concept or "")
    return column.meaning in ("ignore", "stock") or (concept is not None and concept.private)


def _is_gone(table: str, present: Collection[str]) -> bool:
    return table not in present and table.rpartition("#")[0] not in present


def _is_alike(table: str, file: str) -> bool:
    """`productos.csv`, `productos (1).csv` and `Copia de productos 2026.xlsx` are alike."""
    first, second = (PurePosixPath(name).stem for name in (table.rpartition("#")[0] or table, file))
    if subject(first) or subject(second):
        return subject(first) == subject(second)
    return fold(first) in fold(second)
