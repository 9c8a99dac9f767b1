"""The words of a table, each with how many records have it, and where."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, repeat

from tertulia.content import keys
from tertulia.spanish.words import stem
from tertulia.store.rows import Word, Zone

_COUNTED_AT_ONCE = 200


class Vocabulary:
    """Takes the keys of each record. Whole batches are counted at once, which is several times faster."""

    def __init__(self) -> None:
        self._waiting: list[Mapping[Zone, str]] = []
        self._lead: Counter[str] = Counter()
        self._title: Counter[str] = Counter()
        self._label: Counter[str] = Counter()
        self._not_label: Counter[str] = Counter()
        """The records that have a word, but in no label."""

    def add(self, zones: Mapping[Zone, str]) -> None:
        self._waiting.append(zones)
        if len(self._waiting) >= _COUNTED_AT_ONCE:
            self._count()

    def words(self, less: "Vocabulary") -> Iterator[Word]:
        """Yield the words of both, with the counts of `less` taken off these."""
        lead, title, label, not_label = counts = self._count()
        for own, other in zip(counts, less._count(), strict=True):
            own.subtract(other)
        anywhere = {**label, **{key: label[key] + times for key, times in not_label.items()}}
        # In order, they are quicker to store.
        found = sorted(key for key in anywhere if key != "_" and not keys.is_denial(key))
        numbers = (map(it.get, found, repeat(0)) for it in (lead, title, label, anywhere))
        # Most are codes, which would only crowd the words out of the stemmer's cache.
        stems = [stem(key) if key.isalpha() else key for key in found]
        return map(Word._make, zip(found, stems, map(keys.sound_key, found), found, *numbers, strict=True))

    def _count(self) -> tuple[Counter[str], ...]:
        waiting, self._waiting = self._waiting, []
        labels = [set(it["label"].split()) for it in waiting]
        self._label.update(chain.from_iterable(labels))
        self._lead.update([it["lead"] for it in waiting])
        titles, texts = [it["title"] for it in waiting], [it["text"] for it in waiting]
        # The variants of a product repeat its title and its description.
        split = {text: set(text.split()) for text in {*titles, *texts}}
        self._title.update(chain.from_iterable(map(split.__getitem__, titles)))
        worded = map(set.union, map(split.__getitem__, titles), map(split.__getitem__, texts))
        self._not_label.update(chain.from_iterable(map(set.difference, worded, labels)))
        return self._lead, self._title, self._label, self._not_label
