"""One set of columns for several tables, whatever each calls its own."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tertulia.content.tables.grid import distinct
from tertulia.core.records import Collection, Column
from tertulia.spanish.folding import fold

_WORDED = ("category", "tags", "text")
_TOLD_BY_LABEL = {
    None,
    "size",
    "variant",
    "fee",
    "deposit",
    "area",
    "features",
    "pack_price",
    "unit_price",
    "container",
}
"""Concepts that cover different things: a `Talle` is no `Formato`."""


def unite_columns(parts: Sequence[Collection]) -> tuple[list[Column], dict[str, dict[str, str]]]:
    """Return the columns, and by table the name that each of its public ones has among them.

    A name that is public in one table and private in another is one public column. Each record keeps its own
    private values apart, so those of the second table stay as private as they were.
    """
    united: list[Column] = []
    names = {part.name: _join(part, united) for part in parts}
    others = (column for part in parts for column in part.columns if column.private)
    for column in others:
        if all(column.name != it.name for it in united):
            united.append(replace(column))
    return united, names


def _join(part: Collection, united: list[Column]) -> dict[str, str]:
    names: dict[str, str] = {}
    own = [column for column in part.columns if not column.private and not column.is_empty]
    for is_same in _LIKENESSES:
        for column in (column for column in own if column.name not in names):
            free = (it for it in united if it.name not in names.values())
            if found := next((it for it in free if is_same(it, column) and _holds_the_same(it, column)), None):
                names[column.name] = found.name
                if found.meaning != column.meaning and found.meaning != "tags":
                    found.meaning = "tags" if column.meaning == "tags" else "category" if found.concept else "text"
    for column in (column for column in own if column.name not in names):
        name = column.name
        while any(name == it.name for it in united):
            name = distinct([name, name])[-1]
        united.append(replace(column, name=name, values={}))
        names[column.name] = name
    return names


def _holds_the_same(first: Column, second: Column) -> bool:
    is_worded = first.meaning in _WORDED and second.meaning in _WORDED
    return (
        first.concept == second.concept and first.unit == second.unit and (is_worded or first.meaning == second.meaning)
    )


_LIKENESSES: tuple[Callable[[Column, Column], bool], ...] = (
    lambda first, second: first.name == second.name,
    lambda first, second: fold(first.label) == fold(second.label),
    lambda first, second: first.concept not in _TOLD_BY_LABEL,
)
"""How one column is found to be another, the surest way first."""
