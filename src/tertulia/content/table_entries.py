"""A table's records, with everything that the store finds them by."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tertulia.content import keys
from tertulia.content.merging import subjects_of
from tertulia.content.reading import Table
from tertulia.content.vocabulary import Vocabulary
from tertulia.core.progress import Progress, counted, silent
from tertulia.core.records import Record, Value
from tertulia.core.search import LEVEL, PRICE
from tertulia.spanish.negation import NEGATORS, denied_words
from tertulia.store.rows import Entry, Word, Zone

_ZONES: dict[str, Zone] = {"title": "label", "category": "label", "tags": "label", "id": "label", "text": "text"}
_WHOLE_VALUES = ("category", "tags", "flag")
_NUMBERS = (int, float)
_ENTRIES_BETWEEN_REPORTS = 1_000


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
        self._vocabulary = Vocabulary()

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
        gone = Vocabulary()
        for zones in less:
            gone.add(zones)
        return self._vocabulary.words(less=gone)

    def _entry(self, record: Record) -> Entry:
        title, fields, headers = record.title, record.fields, record.headers
        texts: dict[Zone, list[str]] = {"title": [title], "label": [], "text": []}
        if record.context:
            texts["title" if record.group else "label"].append(record.context)
        if subject := self._subjects.get(record.table):
            texts["label"].append(subject)
        cells: list[str] = []
        facets = keys.common_facets(record)
        for name, has_whole_values, facet, zone in self._uses:
            if (value := fields.get(name)) is None:
                continue
            if facet and isinstance(value, _NUMBERS):
                facets[facet] = float(value)
                continue
            own = (value,) if isinstance(value, str) else _texts(value)
            if has_whole_values:
                cells += _cell_keys(name, headers.get(name), own)
            if zone and value != title:
                texts[zone] += own
        if record.context and self._has_levels:
            cells += [keys.cell_key(LEVEL, key) for key in keys.text_keys(record.context)]
        if record.price and self._has_currencies:
            cells.append(keys.cell_key(PRICE, record.price.currency or ""))
        found: dict[Zone, str] = {
            "lead": next(iter(keys.text_keys(title)), ""),
            "title": keys.keys_of(texts["title"]),
            "label": keys.keys_of(texts["label"]),
            "text": keys.keys_of(texts["text"]),
            "cell": " ".join(cells),
            "private": keys.keys_of(chain.from_iterable(map(_texts, record.private.values()))),
        }
        may_deny = not NEGATORS.isdisjoint(f"{found['title']} {found['text']}".split())
        if may_deny and (denied := _denials(" ; ".join(texts["title"] + texts["text"]))):
            found["text"] += keys.BETWEEN_CELLS + denied
        self._vocabulary.add(found)
        may_have_a_size = "_" in found["title"] or "_" in found["label"].replace(keys.BETWEEN_CELLS, "")
        if may_have_a_size and (size := keys.size_of(record)):
            facets["size"] = size
            facets |= {keys.UNIT_PRICE_FACET: record.price.amount / size} if record.price else {}
        return Entry(record, found, facets, names=record.former_ids)


@lru_cache(maxsize=20_000)
def _cell_keys(name: str, own_name: str | None, values: tuple[str, ...]) -> list[str]:
    names = (name, own_name) if own_name is not None else (name,)
    return [keys.cell_key(it, cell) for it in names for cell in keys.cell_values([*values])]


def _denials(text: str) -> str:
    return " ".join(map(keys.denial_key, sorted(denied))) if (denied := denied_words(text)) else ""


def _texts(value: Value) -> tuple[str, ...]:
    return tuple(map(str, value)) if isinstance(value, list) else (str(value),)
