"""The tables of one sync. They wait until every file is read, since those of one kind are written as one."""

from collections.abc import Callable, Iterable, Sequence

from tertulia.content.reading import Table
from tertulia.content.safeguards import belongs
from tertulia.core.records import Collection
from tertulia.store import Store
from tertulia.store.rows import Selection

_EVERY_RECORD = 10**9


class Catalogues:
    """Works out which merged collections a sync outdates, and makes them again from their files."""

    def __init__(self, store: Store, stored: Iterable[Collection]) -> None:
        self._store = store
        self._stored = list(stored)
        self._fresh: dict[str, Table] = {}
        self._replaced: set[str] = set()

    def replace(self, file: str, tables: Iterable[Table] = ()) -> None:
        """Note that a file now holds these tables, or none."""
        self._replaced.add(file)
        self._fresh |= {table.collection.name: table for table in tables}

    def changes(self, sound: Sequence[str], read: Callable[[str], None]) -> tuple[set[str], list[Table]]:
        """Return the names of the collections to remove, and the tables to write.

        `sound` has the files that can be read again, which `read` does. Any other was refused, and its previous
        version stays in use: as a part if it was one, and else by itself until it is mended.
        """
        outdated, merged = self._regroup(sound, read)
        parts = {part.name for table in merged for part in table.collection.parts}
        tables = [*(table for name, table in self._fresh.items() if name not in parts), *merged]
        outdated += [it.name for it in self._stored if not it.parts and not self._is_current(it)]
        return set(outdated) - {table.collection.name for table in tables}, tables

    def _regroup(self, sound: Sequence[str], read: Callable[[str], None]) -> tuple[list[str], list[Table]]:
        """Return the names of the merged collections that are outdated, and those that take their place."""
        if not self._replaced:
            return [], []
        from tertulia.content.merging import group_by_kind, merge

        merged = [collection for collection in self._stored if collection.parts]
        parts = [part for collection in merged for part in collection.parts]
        single = [it for it in self._stored if not it.parts and any(belongs(it.name, file) for file in sound)]
        fresh = [table.collection for table in self._fresh.values()]
        groups = group_by_kind([*filter(self._is_current, [*parts, *single]), *fresh])
        grouped = {name for names in groups.values() for name in names}
        if all(map(self._is_current, parts)) and grouped.isdisjoint(self._fresh):
            return [], []
        needed = grouped | {part.name for part in parts}
        for file in sound:
            if file not in self._replaced and any(belongs(name, file) for name in needed):
                read(file)
        held = {table.collection.name: table for collection in merged for table in self._held_parts(collection)}
        tables = held | self._fresh
        groups = group_by_kind(table.collection for table in tables.values())
        groups |= {name: [name] for name in held if all(name not in names for names in groups.values())}
        made = [merge(name, [tables[it] for it in names]) for name, names in groups.items()]
        return [collection.name for collection in merged], made

    def _is_current(self, table: Collection) -> bool:
        return not any(belongs(table.name, file) for file in self._replaced)

    def _held_parts(self, collection: Collection) -> list[Table]:
        if not (parts := list(filter(self._is_current, collection.parts))):
            return []
        from tertulia.content.merging import take_part

        with self._store.index(staff=True) as index:
            records = index.select(Selection(collection.name, each_variant=True), _EVERY_RECORD)
        return [take_part(part, records) for part in parts]
