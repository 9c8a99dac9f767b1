"""The column rules for a table that is part of a text: a page's, a PDF's, or a small one beside a catalogue."""

from collections.abc import Sequence

from tertulia.content.tables.columns.headers import LOOSE, is_secret
from tertulia.content.tables.columns.roles import assign_roles
from tertulia.content.tables.columns.series import Series, having
from tertulia.content.tables.grid import Cell, Grid, clean, distinct
from tertulia.content.tables.privacy.columns import mark_private
from tertulia.content.tables.privacy.confidential import why_confidential
from tertulia.content.tables.privacy.signs import signs_of
from tertulia.core.settings import TableSettings

_PERSONAL = {"customer", "identity", "affairs", "password", "order_address"}


def held_back(header: Sequence[str], rows: Sequence[Sequence[str]]) -> dict[int, str]:
    """Return, by index, the columns that visitors must not read, and why. Rows may be of any length.

    A price list gets the rules of a CSV. Any other table loses only what is plainly secret, since a text has
    tables of every sort. A list of customers, orders or passwords loses every column.
    """
    names = distinct([clean(name) or f"Column {at + 1}" for at, name in enumerate(header)])
    columns: dict[str, list[Cell]] = {
        name: [clean(row[at]) if at < len(row) else "" for row in rows] for at, name in enumerate(names)
    }
    reasons = held_columns(Grid(columns, list(range(len(rows))))) if rows and len(names) > 1 else {}
    return {at: reasons[name] for at, name in enumerate(names) if name in reasons}


def held_columns(grid: Grid) -> dict[str, str]:
    """As `held_back`, by name."""
    table, _ = assign_roles(grid, TableSettings())
    is_personal = having(table, "address") or any(signs_of(name) & _PERSONAL for name in grid.columns)
    if is_personal and (reason := why_confidential(grid, "", "")):
        return dict.fromkeys(grid.columns, reason)
    if any(series.counts for series in having(table, "price", "pack_price")):
        mark_private(table, grid, None, is_for_sale=True)
        held = [series for series in table if series.column.private]
    else:
        held = _plain_secrets(table)
    # A comparison of providers or of warehouses has them as its subject.
    is_named = bool(having(table, "title", "description", "model", private=True))
    held = [series for series in held if is_named or series is not table[0]]
    return {series.name: series.column.reason if series.column.doubt else _by_header(series) for series in held}


def _plain_secrets(table: list[Series]) -> list[Series]:
    """With no price beside it, a lone `Costo` is what the buyer pays."""
    secrets = [series for series in table if series.rank < LOOSE and is_secret(series.header)]
    is_only_cost = all(series.column.concept == "cost" for series in secrets)
    return [] if is_only_cost or not having(table, "title", "description", "model") else secrets


def _by_header(series: Series) -> str:
    return f"its header says that it is private ({(series.column.concept or '').replace('_', ' ')})"
