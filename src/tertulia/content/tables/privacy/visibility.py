"""Rows that their owner has not published."""

from tertulia.content.reading import Notice
from tertulia.content.tables.columns.headers import read_header
from tertulia.content.tables.columns.vocabulary import WORDS
from tertulia.content.tables.grid import Cell, Grid, as_flag, keyword
from tertulia.core.settings import TableSettings

_UNPUBLISHED = ("-1", "2", "pending", "pendiente", "future")
"""WooCommerce writes -1 for a draft, and 2 for a product that awaits review."""


def is_hidden(concept: str | None, cell: Cell) -> bool:
    """Whether this cell, in a column of this concept, keeps its row from the public."""
    if concept == "hidden":
        return as_flag(cell) is True
    if concept == "published" and (as_flag(cell) is False or keyword(cell) in _UNPUBLISHED):
        return True
    return concept in ("published", "status") and keyword(cell) in WORDS["hidden"]


def _concept(name: str, cells: list[Cell]) -> str | None:
    """`Público` is a price or an audience, unless it says yes and no."""
    if keyword(name) in ("publico", "publica") and all(cell == "" or as_flag(cell) is not None for cell in set(cells)):
        return "published"
    return read_header(name).concept


def drop_hidden_rows(grid: Grid, settings: TableSettings) -> list[Notice]:
    """Take out the drafts and the hidden or deleted rows, before they can sway what the columns mean."""
    notices = []
    gone: set[int] = set()
    for name, cells in grid.columns.items():
        chosen = settings.columns.get(name)
        concept = (chosen.concept if chosen else None) or _concept(name, cells)
        if concept in ("published", "hidden", "status") and not (chosen and chosen.meaning == "ignore"):
            hiding = {cell for cell in set(cells) if is_hidden(concept, cell)}
            if rows := [row for row, cell in enumerate(cells) if cell in hiding and row not in gone]:
                message = f'Left out {grid.where(rows)}: hidden or draft, by column "{name}".'
                notices.append(Notice("info", message, hidden_rows=len(rows)))
                gone.update(rows)
    grid.keep([row for row in range(len(grid.lines)) if row not in gone])
    return notices
