"""A selection as SQL. Values travel as parameters, and keys are quoted for FTS5, so text never becomes syntax."""

from collections.abc import Iterable

from tertulia.store.encoding import dump
from tertulia.store.rows import FACETS, Match, Selection
from tertulia.store.sqlite.draft import DOCUMENTS_KEY

_KEYS_OF_IDS = "(SELECT key FROM records WHERE id IN (SELECT value FROM json_each(?)))"
_FIRST_KEY, _LAST_KEY = (f"(SELECT {end}(record) FROM facets WHERE collection = ?)" for end in ("min", "max"))
_FAMILIES_OF_IDS = f"(SELECT family FROM facets WHERE record IN {_KEYS_OF_IDS})"


def any_of(phrases: Iterable[str]) -> str:
    """Return an FTS5 query for any of the phrases."""
    return " OR ".join('"' + phrase.replace('"', '""') + '"' for phrase in phrases) or '""'


def source(selection: Selection, collection: int, staff: bool) -> tuple[str, list[object]]:
    """Return the FROM and WHERE clauses, and their values."""
    tables = "facets"
    conditions: list[tuple[str, *tuple[object, ...]]] = [("collection = ?", collection)]
    if selection.required:
        tables = "record_keys CROSS JOIN facets ON record = record_keys.rowid"
        conditions.append(("record_keys MATCH ?", " AND ".join(_query(match, staff) for match in selection.required)))
    elif collection != DOCUMENTS_KEY and selection.only_ids is None:
        # A table's rows lie together, and reading them in place takes half as long as going through the index.
        conditions = [(f"+collection = ? AND record BETWEEN {_FIRST_KEY} AND {_LAST_KEY}", *[collection] * 3)]
    if selection.excluded:
        query = " OR ".join(_query(match, staff) for match in selection.excluded)
        conditions.append(("+record NOT IN (SELECT rowid FROM record_keys WHERE record_keys MATCH ?)", query))
    for bounds in selection.ranges:
        low = -1e300 if bounds.low is None else bounds.low
        high = 1e300 if bounds.high is None else bounds.high
        conditions.append((f"{facet_column(bounds.facet)} {'NOT ' * bounds.inverted}BETWEEN ? AND ?", low, high))
    conditions += [(f"{facet_column(facet)} IS NULL",) for facet in selection.unknown]
    if selection.only_ids is not None:
        conditions.append((f"{'+' * bool(selection.required)}record IN {_KEYS_OF_IDS}", dump(selection.only_ids)))
    if selection.without_ids:
        conditions.append((f"family NOT IN {_FAMILIES_OF_IDS}", dump(selection.without_ids)))
    if selection.variants_of:
        conditions.append((f"family IN {_FAMILIES_OF_IDS}", dump([selection.variants_of])))
    if collection == DOCUMENTS_KEY:
        conditions.append(("+record NOT IN (SELECT r.key FROM files f JOIN records r ON file = f.key WHERE live = 0)",))
    where = " AND ".join(condition[0] for condition in conditions)
    return f"FROM {tables} WHERE {where}", [value for condition in conditions for value in condition[1:]]


def ordering(selection: Selection) -> str:
    """Return the ORDER BY clause. Ties keep the order of the file."""
    keys = [f"{facet_column(facet)} {'DESC' if descends else 'ASC'} NULLS LAST" for facet, descends in selection.order]
    return f"ORDER BY {', '.join([*keys, 'record'])}"


def _query(match: Match, staff: bool) -> str:
    zones = [zone for zone in match.zones if staff or zone != "private"]
    return f"({{{' '.join(zones)}}} : ({any_of(match.phrases)}))" if zones else '""'


def facet_column(name: str) -> str:
    """Return a facet's name, once it is certain to be safe in SQL."""
    if name not in FACETS:
        raise ValueError(f"{name!r} is not a facet")
    return name
