"""The words of a collection, and which of them a visitor's word stands for."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from tertulia.content.keys import LINKING_WORDS, cell_key, cell_values, pieces, plain_key, sound_key
from tertulia.core.datafiles import load_data, phrases
from tertulia.core.presets import profile
from tertulia.core.records import DOCUMENTS, Collection, Column
from tertulia.core.search import LEVEL
from tertulia.search.library import Library
from tertulia.search.qualities import is_adjective_like
from tertulia.spanish.frequency import commonness
from tertulia.spanish.inflection import same_but_for_gender, same_but_for_number, singular
from tertulia.spanish.quantities import CARDINALS
from tertulia.spanish.spelling import REAL_WORD, repairs
from tertulia.spanish.words import STOP_WORDS, root, stem, words
from tertulia.store.rows import Match, Range, Selection, Word

_DATA = load_data("search", "vocabulary")
_SUBJECT_CONCEPTS = frozenset(_DATA["subject_concepts"].split())
_NUMBER_WORDS = {str(value): word for word, value in reversed(CARDINALS.items()) if value <= 12}

_TIMES = re.compile(r"(?i)\bx ?(?=\d)")
_MOST_VALUES = 3_000
_MOST_ATTRIBUTE_VALUES = 40
_LONGEST_VALUE = 10
_MOST_RELATIVES = 12


def keys_of(text: str) -> tuple[str, ...]:
    return tuple(plain_key(word) for word in words(text) if word not in LINKING_WORDS)


def _bare(word: str) -> str:
    return singular(word).rstrip("aoe") if len(word) > 3 else word


_STANDS_FOR: dict[tuple[str, ...], list[tuple[str, ...]]] = defaultdict(list)
for _said, _meant in _DATA["stands_for"].items():
    for _phrase in phrases(_said):
        _STANDS_FOR[tuple(map(singular, keys_of(_phrase)))] += map(keys_of, phrases(_meant))


@dataclass(frozen=True, slots=True)
class Cell:
    """One value of a category or tags column."""

    column: Column
    value: str
    keys: tuple[str, ...]
    count: int


def is_subject(column: Column) -> bool:
    """Whether a column's values say what a record is, rather than what it is like."""
    if column.concept not in (None, "doc_type"):
        return column.concept in _SUBJECT_CONCEPTS
    return (column.meaning == "tags" and not column.concept) or len(column.values) > _MOST_ATTRIBUTE_VALUES


def _cells_by_word(collection: Collection) -> dict[str, list[Cell]]:
    found: dict[str, list[Cell]] = defaultdict(list)
    for column in collection.columns:
        if column.private or column.meaning not in ("category", "tags") or len(column.values) > _MOST_VALUES:
            continue
        counts = {level: count for value, count in column.values.items() for level in cell_values(value)}
        for value, count in {**counts, **column.values}.items():
            if 0 < len(keys := keys_of(_TIMES.sub("", value))) <= _LONGEST_VALUE:
                for key in {*keys, *(["".join(keys)] if len(keys) <= 3 else [])}:
                    found[key].append(Cell(column, value, keys, count))
    return found


class Vocabulary:
    """Holds public words only, so nothing that it finds or mends can give a private value away."""

    def __init__(self, collection: Collection, library: Library) -> None:
        self.collection = collection
        self.library = library
        self.profile = profile(collection.preset)
        self.columns = [column for column in collection.columns if not column.private]
        self._cells = library.remember(("cells", collection.name), lambda: _cells_by_word(collection))
        self._forms: dict[str, list[Word]] = {}

    @cached_property
    def years(self) -> tuple[int, int] | None:
        """The years of the oldest and the newest record, if any has a date."""

        def look() -> tuple[int, int] | None:
            dated = Selection(self.collection.name, ranges=(Range("first_day"),))
            ends = [
                self.library.index.extreme(dated, facet, last)
                for facet, last in (("first_day", False), ("last_day", True))
            ]
            return (int(ends[0]) // 10_000, int(ends[1]) // 10_000) if ends[0] and ends[1] else None

        return self.library.remember(("years", self.collection.name), look)

    @cached_property
    def prices(self) -> tuple[float, float] | None:
        def look() -> tuple[float, float] | None:
            low, high = (
                self.library.index.extreme(Selection(self.collection.name), "price", last) for last in (False, True)
            )
            return (low, high) if low and high else None

        return self.library.remember(("prices", self.collection.name), look)

    def leaves_to_titles(self, concept: str) -> bool:
        """Whether it lists vehicles with no column for their make, body or colour, which only titles may give."""
        return self.collection.preset == "cars" and not any(it.concept == concept for it in self.columns)

    def sizes(self, base: str) -> dict[str, float]:
        """Return the key and value of each size that is measured in `base`."""
        found = self.library.words_from(self.collection.name, sound_key(f"{base}_"))
        return {key: float(key.rpartition("_")[2]) for key in found}

    def spans_holding(self, base: str, size: float) -> list[str]:
        """Return the keys of the stretches of sizes that include `size`: "10 a 20 kg" is for a dog of 14."""
        found = self.library.words_from(self.collection.name, sound_key(f"span{base}_"))
        return [key for key in found if float(key.split("_")[1]) <= size <= float(key.split("_")[2])]

    @cached_property
    def rows(self) -> int:
        """How many records there are, counting each variant, as the counts of words and values do."""
        every = Selection(self.collection.name, each_variant=True)
        return self.library.remember(("rows", self.collection.name), lambda: self.library.index.count(every))

    def word(self, key: str) -> Word | None:
        return next((word for word in self._with_stem(key) if word.word == key), None)

    def is_in_titles(self, keys: Sequence[str]) -> bool:
        return any(word and word.in_title for word in map(self.word, keys))

    def presence(self, word: str) -> Literal["absent", "described", "named"]:
        """Say where a folded word is: nowhere, only in descriptions, or in a title or a short column."""
        forms = self.library.words_stemmed(self.collection.name, stem(word))
        return "named" if any(it.in_title or it.in_label for it in forms) else "described" if forms else "absent"

    def relatives(self, word: str) -> list[Word]:
        """Return the words built on the same root: "pulguicida" and "antipulgas" for "pulgas"."""
        base, name = root(word), self.collection.name
        if len(base) < 4 or not sound_key(base):
            return []
        known = [it for initial in {sound_key(base)[0], "a"} for it in self.library.words_from(name, initial).values()]
        is_specific = len(base) > 4 or commonness(word) < 3.8
        found = [
            it for it in known if it.stem == base or (is_specific and it.word.removeprefix("anti").startswith(base))
        ]
        return found[:_MOST_RELATIVES]

    def cells_with(self, key: str) -> list[Cell]:
        return self._cells.get(key, [])

    def has_phrase(self, phrase: str) -> bool:
        if not all(self.word(key) for key in phrase.split() if key.isalpha() and key not in STOP_WORDS):
            return False
        match = Match((phrase,), ("title", "label", "text"))
        return self.library.index.exists(Selection(self.collection.name, (match,)))

    def is_generic(self, word: str) -> bool:
        """Whether a word is true of any record: "carro" at a dealer's, the file's name, or the titles' header."""
        meant = [word, *(it[0] for it in _STANDS_FOR.get((singular(word),), []) if len(it) == 1)]
        return any(singular(it).removesuffix("e") in self._generic for it in meant)

    @cached_property
    def _generic(self) -> set[str]:
        size = self.rows
        names = [self.collection.name.rpartition(".")[0], *(it.name for it in self.columns if it.meaning == "title")]
        named = [(key, self.word(key)) for key in keys_of(" ".join(names)) if key.isalpha()]
        telling = {key for key, word in named if word and 0.03 * size < word.anywhere < 0.8 * size}
        of_trade = [word for it in self.columns for word in _DATA["generic_with"].get(it.concept, "").split()]
        engines = [it.high or 0 for it in self.columns if it.concept == "engine" and it.unit == "cc"]
        of_trade += _DATA["motorbikes"].split() if engines and 0 < engines[0] < 1900 else []
        generic = {*self.profile.generic, *of_trade, *(key for key, _ in named if key not in telling and len(key) > 3)}
        return {singular(word).removesuffix("e") for word in generic}

    def is_a_level(self, forms: Sequence[Word]) -> bool:
        """Whether a word mostly names a level of an archive's hierarchy, such as a fonds."""
        if self.collection.preset != "archive" or not any(it.in_label for it in forms):
            return False
        under = Match(tuple(cell_key(LEVEL, it.word) for it in forms), ("cell",))
        return self.library.index.count(Selection(self.collection.name, (under,))) >= 0.6 * sum(
            it.anywhere for it in forms
        )

    def forms(self, word: str) -> list[Word]:
        """Return the collection's words that are this one, but for number, gender, a missing ñ or being cut short."""
        if word not in self._forms:
            self._forms[word] = self._forms_of(word)
        return list(self._forms[word])

    def _forms_of(self, word: str) -> list[Word]:
        family = self._with_stem(word) + [
            it
            for at, letter in enumerate(word)
            if letter == "n"
            for it in self._with_stem(f"{word[:at]}ñ{word[at + 1 :]}")
        ]
        found = [it for it in family if same_but_for_number(it.word.replace("ñ", "n"), word.replace("ñ", "n"))]
        if any("ñ" in word and "ñ" in it.word for it in found):
            found = [it for it in found if "ñ" in it.word]
        masculine = singular(word).rstrip("ao") + "o"
        if is_adjective_like(word):
            found += [it for it in family if same_but_for_gender(it.word, word) and it not in found]
        if not self.profile.tiers and len(stem(word)) >= 6:
            found += [it for it in self._with_stem(word) if it not in found]
        return found + list(self._abbreviations(word, masculine))

    def _abbreviations(self, word: str, masculine: str) -> Iterator[Word]:
        if not word.isalpha() or not self.profile.tiers:
            return
        for short in {_DATA["abbreviations"].get(masculine), *(word[:size] for size in range(4, len(word) - 2))} - {
            None
        }:
            found = self.word(short)
            is_listed = short in _DATA["abbreviations"].values()
            if (
                found
                and found.in_title
                and (is_listed or (short[-1] not in "aeious" and commonness(short) < REAL_WORD))
            ):
                yield found

    def synonyms(self, run: Sequence[str], *, owners: bool) -> list[tuple[str, ...]]:
        """Return the phrases that a run of words may stand for: the owner's, or else the common ones."""
        found = [it.words for it in self.library.synonyms.of(run) if it.is_owners == owners]
        return found if owners else [*_STANDS_FOR.get(tuple(map(singular, run)), []), *found]

    def kin(self, word: str) -> list[Word]:
        """Return words of the same family, for when the collection lacks the word itself."""
        if not word.isalpha():
            return list(filter(None, [self.word(_NUMBER_WORDS[word]) if word in _NUMBER_WORDS else None]))
        if self.collection.name == DOCUMENTS:
            return []
        family = self._with_stem(word)
        if found := [it for it in family if len(stem(word)) >= 4 and commonness(word) >= 2]:
            return found
        for ending in _DATA["derived_endings"].split():
            base = singular(word).removesuffix(ending)
            if base != singular(word) and len(base) >= 3 and commonness(word) >= 1.5:
                found = [
                    it
                    for vowel in ("", "a", "o", "e")
                    for it in self._with_stem(base + vowel)
                    if _bare(it.word) == base
                ]
                if found:
                    return list(dict.fromkeys(found))
        return []

    def mended(self, word: str) -> list[Word]:
        """Return the word that this one is a slip for, or the name that it is the start of."""
        if not word.isalpha() or not sound_key(word):
            return []
        known = self.library.words_from(self.collection.name, sound_key(word)[0])
        meant = repairs(word, known.keys()) or repairs(singular(word), known.keys())
        if not meant and len(word) >= 4 and commonness(word) < 3.3:
            longer = [it for it in known.values() if it.word.startswith(singular(word))]
            clipped = [
                it
                for it in longer
                if len(it.word) <= 2 * len(word) + 1 and (it.in_lead or it.in_label or len(word) > 5)
            ]
            meant = [it.word for it in sorted(clipped, key=lambda it: -it.anywhere)]
        if not meant and len(word) >= 5 and word[-1] in "oai" and commonness(word) < 3.3:
            # A name clipped to end in a vowel: "Valpo".
            meant = [
                it.word
                for it in known.values()
                if it.in_label and it.word.startswith(word[:-1]) and len(it.word) > len(word) + 2
            ]
        return self.forms(meant[0]) if meant else []

    def sounding_like(self, word: str) -> list[str]:
        if len(word) < 4 or not word.isalpha() or commonness(word) > 4.6 or not (key := sound_key(word)):
            return []
        return [it.word for it in self.library.words_from(self.collection.name, key[0]).values() if it.sound == key]

    def spellings(self, word: str) -> list[str]:
        """Return the other ways that the collection writes a code: `cx5` as "cx 5"."""
        split = pieces(word)
        return [" ".join(split)] if len(split) > 1 and self.has_phrase(" ".join(split)) else []

    def _with_stem(self, word: str) -> list[Word]:
        found = []
        for base in dict.fromkeys(
            [stem(word), stem(singular(word)), *([stem(f"{word}s"), stem(f"{word}es")] if word.isalpha() else [])]
        ):
            found += self.library.words_stemmed(self.collection.name, base)
        return found
