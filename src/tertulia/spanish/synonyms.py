"""Other words for the same thing: ours, and the owner's."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tertulia.core.datafiles import load_data, phrases
from tertulia.spanish.inflection import singular
from tertulia.spanish.words import STOP_WORDS, stem, words

LONGEST_PHRASE = 4


class Synonym(NamedTuple):
    words: tuple[str, ...]
    """Folded, with no stop words."""
    is_owners: bool


class Synonyms:
    """An owner's entry works both ways: visitors may use the key or any of its values."""

    def __init__(self, owners: Mapping[str, Sequence[str]]) -> None:
        self._table: dict[tuple[str, ...], list[Synonym]] = defaultdict(list)
        for word, others in owners.items():
            self._add([word, *others], is_owners=True)
        for line in load_data("spanish", "synonyms")["same"]:
            self._add(phrases(line), is_owners=False)

    def of(self, phrase: Sequence[str]) -> list[Synonym]:
        """Return the synonyms of a run of folded words with no stop words in it."""
        return self._table.get(_key(phrase), [])

    def _add(self, group: Iterable[str], is_owners: bool) -> None:
        members = [tuple(word for word in words(phrase) if word not in STOP_WORDS) for phrase in group]
        for member in filter(None, members):
            self._table[_key(member)] += [Synonym(other, is_owners) for other in members if other and other != member]


def _key(phrase: Sequence[str]) -> tuple[str, ...]:
    return tuple(stem(singular(word)) for word in phrase)
