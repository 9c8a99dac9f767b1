"""A product that several tables list is one record, unless they give it different prices and none is the newer."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice, permutations

from tertulia.content.merging.kinds import own_name
from tertulia.content.merging.recency import is_newer
from tertulia.content.reading import Table
from tertulia.content.tables.rows.availability import BEST_FIRST
from tertulia.core.records import Collection, Column, Conflict, Record, Value
from tertulia.spanish.folding import fold

_CHANGE_WITH_TIME = {
    *("discount", "sale_start", "sale_end", "status", "in_stock", "sold", "published", "featured", "updated"),
    *("currency", "tax", "financing", "shipping", "row_number"),
}
_WORDED_FREELY = {"description", "category", "subcategory", "tags", "image", "rating"}
_TELL_UNITS_APART = {"reference", "url", "mileage", "address", "area"}
_CANDIDATES = 200
_EXAMPLES = 3


class Duplicates:
    """Takes the records of each table in turn, their fields already under the united columns' names."""

    def __init__(self, collection: Collection, tables: Sequence[Table]) -> None:
        self._collection = collection
        self._newer = {(a.collection.name, b.collection.name) for a, b in permutations(tables, 2) if is_newer(a, b)}
        lasting = [it for it in collection.columns if not it.private and not _changes(it)]
        self._lasting = {it.name for it in lasting}
        self._identifying = [
            it.name for it in lasting if it.concept not in _WORDED_FREELY or collection.preset != "shop"
        ]
        # Two cars or flats of one name are the same only if something says so.
        has_units = collection.preset == "cars" or collection.name.startswith("property")
        self._proofs = [it.name for it in lasting if it.concept in _TELL_UNITS_APART] if has_units else None
        self._kept: dict[int, Record] = {}
        self._namesakes: dict[tuple[str, str], dict[str, dict[int, Record]]] = defaultdict(dict)
        self._groups: dict[str, str] = {}
        self._disputed: list[tuple[Record, Record]] = []
        self._conflicts: dict[tuple[str, str, bool], Conflict] = {}

    def add(self, records: Sequence[Record]) -> None:
        """Add one table's records. Its own namesakes are different things."""
        matched: list[tuple[dict[int, Record], Record]] = []
        for record in records:
            by_table = self._namesakes[fold(record.title), fold(record.context or "") if record.group else ""]
            self._kept[id(record)] = record
            for others in (others for table, others in by_table.items() if table != record.table):
                twin = next((it for it in islice(others.values(), _CANDIDATES) if self._is_same(it, record)), None)
                if twin and id(record) in self._kept:
                    matched.append((others, others.pop(id(twin))))
                    self._settle(twin, record)
            if id(record) in self._kept:
                by_table.setdefault(record.table, {})[id(record)] = record
        for others, twin in matched:
            if id(twin) in self._kept:
                others[id(twin)] = twin

    def records(self) -> list[Record]:
        """Return those that are left, and note in the collection where prices differ."""
        for pair in self._disputed:
            if all(id(record) in self._kept for record in pair):
                self._note(*pair, is_settled=False)
                for record in pair:
                    _name_its_list(record)
        for record in self._kept.values():
            record.group = record.group and self._groups.get(record.group, record.group)
        self._collection.conflicts = list(self._conflicts.values())
        return list(self._kept.values())

    def _is_same(self, first: Record, second: Record) -> bool:
        shared = [name for name in self._identifying if name in first.fields and name in second.fields]
        is_proved = self._proofs is None or any(name in shared for name in self._proofs)
        return is_proved and all(_plain(first.fields[name]) == _plain(second.fields[name]) for name in shared)

    def _settle(self, first: Record, second: Record) -> None:
        differ = bool(first.price and second.price) and first.price != second.price
        for newer, older in ((first, second), (second, first)):
            if (newer.table, older.table) in self._newer:
                if differ:
                    self._note(newer, older, is_settled=True)
                return self._absorb(newer, older)
        if differ:
            return self._disputed.append((first, second))
        kept, other = (second, first) if second.price and not first.price else (first, second)
        known = [it.availability for it in (kept, other) if it.availability != "unknown" or it.is_on_order]
        kept.availability = min(known, key=BEST_FIRST.index, default="unknown")
        kept.is_on_order = kept.availability == "unknown" and (kept.is_on_order or other.is_on_order)
        kept.private = other.private | kept.private
        return self._absorb(kept, other)

    def _absorb(self, kept: Record, other: Record) -> None:
        """A bare price list keeps the descriptions and links of the catalogue that it updates."""
        del self._kept[id(other)]
        kept.former_ids += [other.id, *other.former_ids]
        for name in (name for name in other.fields if name in self._lasting):
            if name not in kept.fields and name not in kept.private:
                kept.fields[name] = other.fields[name]
        kept.summary, kept.tags = kept.summary or other.summary, kept.tags or other.tags
        kept.url, kept.image = kept.url or other.url, kept.image or other.image
        kept.place = kept.place or other.place
        if kept.group and other.group:
            self._groups[other.group] = kept.group

    def _note(self, first: Record, second: Record, is_settled: bool) -> None:
        key = first.table, second.table, is_settled
        conflict = self._conflicts.setdefault(key, Conflict(*key))
        conflict.count += 1
        conflict.examples = [*conflict.examples, first.title][:_EXAMPLES]


def _changes(column: Column) -> bool:
    return column.meaning in ("money", "stock") or column.concept in _CHANGE_WITH_TIME


def _plain(value: Value) -> str:
    return fold(str(value))


def _name_its_list(record: Record) -> None:
    if not (record.context or "").endswith(name := own_name(record.table)):
        record.context = " / ".join(filter(None, (record.context, name)))
