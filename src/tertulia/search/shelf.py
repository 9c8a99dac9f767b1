"""Documents as the search reads them, kept between turns so that each is analysed once."""

import re
import threading
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import chain

from cachetools import LRUCache

from tertulia.core.datafiles import load_data
from tertulia.core.records import Record
from tertulia.search.library import Library
from tertulia.search.matching import Stems
from tertulia.search.units import Unit, units
from tertulia.spanish.folding import fold
from tertulia.spanish.negation import denied_words
from tertulia.spanish.words import stem, stems
from tertulia.store.rows import StoredPassage

_PASSAGES_A_DOCUMENT, _PASSAGES_KEPT = 80, 1_000
_K1, _B, _DOCUMENT_B = 1.2, 0.5, 0.75
_PASSAGE_LENGTH, _DOCUMENT_LENGTH = 50, 150
"""Typical ones, in stems."""
_MATTERS = load_data("search", "questions")["matters"]
_HEADINGS = {name: re.compile(matter["heading"]) for name, matter in _MATTERS.items()}
_SAYINGS = {name: re.compile(matter["says"]) for name, matter in _MATTERS.items()}


def matters_told(text: str) -> frozenset[str]:
    """Return the terms of business that a text seems to state."""
    folded = fold(text)
    return frozenset(name for name, says in _SAYINGS.items() if says.search(folded))


class Leaf:
    """A passage, with what is worked out from it when it is first needed."""

    def __init__(self, stored: StoredPassage, title: str) -> None:
        self.key, self.passage, self.is_overview = stored.key, stored.passage, stored.is_overview
        self.counts = Counter([*stored.text_stems, *stored.context_stems])
        self.damping = _K1 * (1 - _B + _B * min(len(stored.text_stems) / _PASSAGE_LENGTH, 4))
        self._context_stems = stored.context_stems
        self.name = self.passage.headings[-1] if self.passage.headings else title
        """Its heading, or else its document's title."""

    @cached_property
    def stems(self) -> Stems:
        return Stems(self.counts)

    @cached_property
    def context(self) -> Stems:
        """The stems of its title and headings."""
        return Stems(self._context_stems)

    @cached_property
    def heading(self) -> Stems:
        return Stems(stems(self.name) if self.passage.headings else [])

    @cached_property
    def units(self) -> list[tuple[Unit, list[str]]]:
        """Each unit, with its stems in order."""
        return [(unit, stems(self.passage.text[slice(*unit.span)][:1500])) for unit in units(self.passage)]

    @cached_property
    def matters_named(self) -> frozenset[str]:
        return frozenset(name for name, heading in _HEADINGS.items() if heading.search(fold(self.name)))

    @cached_property
    def matters_told(self) -> frozenset[str]:
        return matters_told(self.passage.text)


class Volume:
    """A document's record and its first passages, which for all but a book are all of them."""

    def __init__(self, record: Record, passages: Sequence[StoredPassage]) -> None:
        self.record = record
        self.leaves = {it.key: Leaf(it, record.title) for it in passages}
        self.counts = Counter(chain.from_iterable(it.text_stems for it in passages))
        self.damping = _K1 * (1 - _DOCUMENT_B + _DOCUMENT_B * self.counts.total() / _DOCUMENT_LENGTH)
        self.title = Stems(stems(record.title))
        self.labels = Stems(stems(" ".join([record.title, *record.tags])))
        self.affirmed = self.labels.held - set(map(stem, denied_words(record.title)))
        self.blurb = Stems([*self.labels.held, *stems(record.summary)])
        self.outline = Stems(chain(self.blurb.held, *(it.context_stems for it in passages)))
        self.stems = Stems([*self.counts, *self.outline.held])


class _Shelf:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._volumes = LRUCache[str, Volume](_PASSAGES_KEPT, getsizeof=lambda volume: len(volume.leaves) + 1)

    def fetch(self, ids: Sequence[str], library: Library) -> list[Volume]:
        with self._lock:
            found = {it: self._volumes[it] for it in ids if it in self._volumes}
        missing = [it for it in ids if it not in found]
        for record in library.index.records(missing) if missing else []:
            found[record.id] = Volume(record, library.index.passages_of(record.id, _PASSAGES_A_DOCUMENT))
            with self._lock:
                self._volumes[record.id] = found[record.id]
        return [found[it] for it in ids if it in found and found[it].leaves]


def volumes(ids: Sequence[str], library: Library) -> list[Volume]:
    """Return those of the documents that exist, in the order asked."""
    return library.remember(("shelf",), _Shelf).fetch(ids, library)
