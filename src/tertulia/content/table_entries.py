"""A table's records, with everything that the store finds them by."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tertulia.content import keys
from tertulia.content.merging import subjects_of
from tertulia.content.reading import Table
from tertulia.core.progress import Progress, counted, silent
from tertulia.core.records import Record, Value
from tertulia.core.search import LEVEL, PRICE
from tertulia.spanish.negation import denied_words, has_a_negator
from tertulia.spanish.words import stem
from tertulia.store.rows import Entry, Word, Zone

_ZONES: dict[str, Zone] = {"title": "label", "category": "label", "tags": "label", "id": "label", "text": "text"}
_WHOLE_VALUES = ("category", "tags", "flag")
_ENTRIES_BETWEEN_REPORTS = 1_000
_COUNTED_AT_ONCE = 5_000


class _Use(NamedTuple):
    """What a public column adds to an entry."""

    name: str
    has_whole_values: bool
    facet: str | None
    zone: Zone | None


class TableEntries:
    """Implements `TableRows`. The vocabulary comes from public cells alone."""

    def __init__(self, table: Table, analysis: int = 0, progress: Progress = silent) -> None:
        """`analysis` tells these entries from those that another release made of the same records."""
        collection, facets = table.collection, keys.number_facets(table.collection)
        self._records, self._analysis = table.records, analysis
        self._task, self._progress = f"Indexing {collection.name}", progress
        # An entry must depend on nothing but its record and these four, since they are all that `marks` covers.
        self._uses = [
            _Use(it.name, it.meaning in _WHOLE_VALUES, facets.get(it.name), _ZONES.get(it.meaning))
            for it in collection.columns
            if not it.private
        ]
        self._subjects = subjects_of(collection.parts)
        self._has_levels = collection.preset == "archive"
        self._has_currencies = len(collection.currencies) > 1
        self._vocabulary = _Vocabulary()

    @cached_property
    def marks(self) -> NDArray[np.int64]:
        return self._records.marks((self._analysis, self._uses, self._subjects, self._has_levels, self._has_currencies))

    @cached_property
    def leaders(self) -> NDArray[np.int64]:
        firsts: dict[str, int] = {}
        groups = enumerate(self._records.column("group"))
        return np.array([firsts.setdefault(group, place) if group else place for place, group in groups], np.int64)

    def entries(self, places: Sequence[int]) -> Iterator[Entry]:
        entries = map(self._entry, self._records.at(places))
        return counted(entries, len(places), self._task, self._progress, _ENTRIES_BETWEEN_REPORTS)

    def words(self, less: Iterable[Mapping[Zone, str]] = ()) -> Iterator[Word]:
        gone = _Vocabulary()
        for zones in less:
            gone.add(zones)
        counts = self._vocabulary.counts()
        for own, other in zip(counts, gone.counts(), strict=True):
            own.subtract(other)
        found = [key for key in counts[-1] if key != "_" and not keys.is_denial(key)]
        numbers = (map(it.get, found, repeat(0)) for it in counts)
        return map(Word._make, zip(found, map(stem, found), map(keys.sound_key, found), found, *numbers, strict=True))

    def _entry(self, record: Record) -> Entry:
        texts: dict[Zone, list[str]] = {"title": [record.title], "label": [], "text": []}
        if record.context:
            texts["title" if record.group else "label"].append(record.context)
        if subject := self._subjects.get(record.table):
            texts["label"].append(subject)
        cells: list[str] = []
        facets = keys.common_facets(record)
        for name, has_whole_values, facet, zone in self._uses:
            if (value := record.fields.get(name)) is None:
                continue
            if has_whole_values:
                cells += _cell_keys(name, record.headers.get(name), *_texts(value))
            if facet and isinstance(value, int | float):
                facets[facet] = float(value)
            elif zone and value != record.title:
                texts[zone] += _texts(value)
        if record.context and self._has_levels:
            cells += [keys.cell_key(LEVEL, key) for key in keys.text_keys(record.context)]
        if record.price and self._has_currencies:
            cells.append(keys.cell_key(PRICE, record.price.currency or ""))
        found = {zone: keys.keys_of(zone_texts) for zone, zone_texts in texts.items()}
        found["lead"] = next(iter(keys.text_keys(record.title)), "")
        found["cell"] = " ".join(cells)
        worded = texts["title"] + texts["text"]
        if any(map(_may_deny, worded)) and (denied := _denials(" ; ".join(worded))):
            found["text"] += keys.BETWEEN_CELLS + denied
        found["private"] = keys.keys_of(chain.from_iterable(map(_texts, record.private.values())))
        self._vocabulary.add(found)
        may_have_a_size = "_" in found["title"] or "_" in found["label"].replace(keys.BETWEEN_CELLS, "")
        if may_have_a_size and (size := keys.size_of(record)):
            facets["size"] = size
            facets |= {keys.UNIT_PRICE_FACET: record.price.amount / size} if record.price else {}
        return Entry(record, found, facets, names=record.former_ids)


class _Vocabulary:
    """Counts the records that have each key as their lead, in their title, in a label, and anywhere."""

    def __init__(self) -> None:
        self._waiting: list[Mapping[Zone, str]] = []
        self._counts: list[Counter[str]] = [Counter() for _ in range(4)]

    def add(self, zones: Mapping[Zone, str]) -> None:
        self._waiting.append(zones)
        if len(self._waiting) >= _COUNTED_AT_ONCE:
            self.counts()

    def counts(self) -> list[Counter[str]]:
        waiting, self._waiting = self._waiting, []
        lead, title, label, anywhere = self._counts
        lead.update(it["lead"] for it in waiting)
        titles, labels = ([set(it[zone].split()) for it in waiting] for zone in _NAMING)
        title.update(chain.from_iterable(titles))
        label.update(chain.from_iterable(labels))
        anywhere.update(chain.from_iterable(map(set.union, labels, titles, (it["text"].split() for it in waiting))))
        return self._counts


_NAMING: tuple[Zone, ...] = ("title", "label")


@lru_cache(maxsize=20_000)
def _cell_keys(name: str, own_name: str | None, *values: str) -> list[str]:
    names = (name, own_name) if own_name is not None else (name,)
    return [keys.cell_key(it, cell) for it in names for cell in keys.cell_values([*values])]


@lru_cache(maxsize=20_000)
def _may_deny(text: str) -> bool:
    return has_a_negator(text)


def _denials(text: str) -> str:
    return " ".join(map(keys.denial_key, sorted(denied))) if (denied := denied_words(text)) else ""


def _texts(value: Value) -> list[str]:
    return [str(item) for item in value] if isinstance(value, list) else [str(value)]
