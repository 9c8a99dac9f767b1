"""The most or the least of something that has no column, and that records tell in their own words: "1200 W"."""

from tertulia.core.records import Record
from tertulia.core.search import Search
from tertulia.search.records import Finder
from tertulia.spanish.folding import fold
from tertulia.spanish.measures import measures

_MOST_READ = 500


def utmost(search: Search, unit: str, finder: Finder, *, is_most: bool) -> list[Record]:
    """Return the records of a search that tie for it. There are none if it has too many to read them all."""
    records = finder.find(search, _MOST_READ) if finder.count(search) <= _MOST_READ else []
    sized = [(record, size) for record in records if (size := _size_in(record, unit)) is not None]
    best = (max if is_most else min)((size for _, size in sized), default=None)
    return [record for record, size in sized if size == best]


def _size_in(record: Record, unit: str) -> float | None:
    cells = [it for it in record.own_fields.values() if isinstance(it, str)]
    told = measures(fold(" ; ".join([record.context or "", record.title, *cells, record.summary])))
    return next((size.value for size in told if size.base == unit), None)
