"""A selection as SQL, but for its words. Values travel as parameters, so text never becomes syntax."""

from collections.abc import Iterator
from typing import TypeAlias

from tertulia.store.rows import FACETS, Match, Selection, Zone
from tertulia.store.sql.searchable import DOCUMENTS_KEY, HIDDEN_FILES

Clause: TypeAlias = tuple[str, *tuple[object, ...]]
"""Some SQL, followed by its values."""

_KEYS_OF_IDS = "(SELECT key FROM records WHERE id IN ?)"
_FAMILIES_OF_IDS = f"(SELECT family FROM facets WHERE record IN {_KEYS_OF_IDS})"


def conditions(selection: Selection, collection: int, record: str = "record") -> Iterator[Clause]:
    """Yield the conditions on the table `facets`. `record` is how to write that column."""
    for bounds in selection.ranges:
        low = -1e300 if bounds.low is None else float(bounds.low)
        high = 1e300 if bounds.high is None else float(bounds.high)
        yield f"{facet_column(bounds.facet)} {'NOT ' * bounds.inverted}BETWEEN ? AND ?", low, high
    for facet in selection.unknown:
        yield (f"{facet_column(facet)} IS NULL",)
    if selection.only_ids is not None:
        yield f"{record} IN {_KEYS_OF_IDS}", list(selection.only_ids)
    if selection.without_ids:
        yield f"family NOT IN {_FAMILIES_OF_IDS}", list(selection.without_ids)
    if selection.variants_of:
        yield f"family IN {_FAMILIES_OF_IDS}", [selection.variants_of]
    if collection == DOCUMENTS_KEY:
        yield (f"record NOT IN (SELECT key FROM records WHERE file IN {HIDDEN_FILES})",)


def where(tables: str, clauses: list[Clause]) -> Clause:
    """Return the FROM and WHERE clauses."""
    text = " AND ".join(clause[0] for clause in clauses)
    return f"FROM {tables} WHERE {text}", *(value for clause in clauses for value in clause[1:])


def ordering(selection: Selection) -> str:
    """Return what follows ORDER BY. Ties keep the order of the file."""
    keys = [f"{facet_column(facet)} {'DESC' if descends else 'ASC'} NULLS LAST" for facet, descends in selection.order]
    return ", ".join([*keys, "record"])


def open_zones(match: Match, staff: bool) -> list[Zone]:
    return [zone for zone in match.zones if staff or zone != "private"]


def facet_column(name: str) -> str:
    """Return a facet's name, once it is certain to be safe in SQL."""
    if name not in FACETS:
        raise ValueError(f"{name!r} is not a facet")
    return name
