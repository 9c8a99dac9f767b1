"""Turn a run of words into a condition, by the collection's own values and vocabulary."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from tertulia.core.search import LEVEL, Words, either
from tertulia.search.qualities import is_colour
from tertulia.search.vocabulary import Cell, Vocabulary, is_subject
from tertulia.spanish.folding import fold
from tertulia.spanish.frequency import commonness
from tertulia.spanish.inflection import singular, undiminished
from tertulia.spanish.spelling import REAL_WORD
from tertulia.spanish.synonyms import LONGEST_PHRASE
from tertulia.spanish.words import STOP_WORDS
from tertulia.store.rows import Word

_LEADS = 0.3
"""The share of the titles with a word that must begin with it, for it to name a kind of thing."""
_FULL_COLUMN = 0.9
_NEARLY_ALL = 0.9
_MOST_PHRASES = 40
_WORD_OF_ITS_OWN = 3.0
"""How common a word in -ito must be to be no diminutive: "bonito", "mosquito"."""
_PLACES = ("city", "district", "region", "location", "dealer")
_NAMES = (*_PLACES, "author", "brand", "publisher", "fonds", "places", "repository")
_LONGEST_NAME = 5


@dataclass(frozen=True, slots=True)
class Matched:
    """What the first `length` words of a run stand for. With no condition, they are true of every record."""

    length: int
    condition: Words | None
    mended: str | None = None
    is_a_guess: bool = False
    """Whether only a common synonym of the words was found, and only in descriptions."""
    is_settled: bool = False
    """Whether the condition already takes a negation into account."""
    names_all: bool = False
    """Whether the words say what every record is, like "calzado" in a shoe shop."""


class Matcher:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._size = vocabulary.rows

    def exact(self, run: Sequence[str]) -> Matched | None:
        """Match the words as they are, or by the owner's synonyms. The longest match wins."""
        found = [self._value(run), self._phrase(run), self._by_synonym(run, owners=True), self._word(run[0])]
        best = max(filter(None, found), key=lambda it: it.length, default=None)
        common = self._by_synonym(run, owners=False)
        if not best or not common or not common.condition:
            return best or common
        if common.length == best.length and best.condition and common.condition.cells and not best.condition.cells:
            # Titles that say "depa" are only some of the category "Departamento".
            return Matched(best.length, either([common.condition, best.condition]))
        if (
            best.length == 1
            and best.condition
            and best.condition.slot
            and len(best.condition.text.split()) > 1
            and common.condition.cells
        ):
            # "Camionetas" is a kind of vehicle, before it is a word of a dealer's name.
            return common if self._vocabulary.collection.preset == "cars" else best
        if common.length > best.length or (
            best.condition and self.is_slight(best.condition) and not self.is_slight(common.condition)
        ):
            return common
        return best

    def loose(self, word: str) -> Matched | None:
        """Match a word that the collection lacks to one of its family, or to the word that it is a slip for."""
        if (
            (plain := undiminished(word)) != word
            and commonness(word) < _WORD_OF_ITS_OWN
            and (found := self.exact([plain]))
        ):
            return found
        if kin := self._vocabulary.kin(word):
            return self._from_words(word, kin)
        if mended := self._vocabulary.mended(word):
            found = self._value([mended[0].word]) or self._from_words(mended[0].word, mended)
            return Matched(1, found.condition, mended[0].word)
        return None

    def named_with_article(self, article: str, word: str) -> Matched | None:
        """Match a value such as "La Plata", whose one word would otherwise be small talk."""
        is_named = any(fold(cell.value) == f"{article} {word}" for cell in self._vocabulary.cells_with(word))
        return self._value([word]) if is_named else None

    def homophone(self, word: str) -> Matched | None:
        """Match a word, however common, to a value that sounds the same: "nazca" is the culture Nasca."""
        alike = [it for it in self._vocabulary.sounding_like(word) if self._vocabulary.cells_with(it)]
        found = self._value(alike[:1]) if alike else None
        return Matched(1, found.condition, alike[0]) if found else None

    def is_a_value(self, word: str) -> bool:
        """Whether the word by itself is a whole value, and not the only one, of a column that sorts records."""
        cells = (cell for it in self._vocabulary.forms(word) for cell in self._vocabulary.cells_with(it.word))
        return any(len(it.keys) == 1 and it.count < self._size and it.column.concept != "dealer" for it in cells)

    def is_slight(self, condition: Words) -> bool:
        """Whether the collection has the word only in passing: "manual" in one description is no gearbox."""
        if condition.cells or not self._vocabulary.profile.tiers:
            return not condition.cells
        words = filter(None, map(self._vocabulary.word, condition.phrases))
        return " " not in "".join(condition.phrases) and not any(it.in_title or it.in_label for it in words)

    def _value(self, run: Sequence[str]) -> Matched | None:
        """Match whole values of a category column, or several words of one: "driver cars"."""
        forms = [{it.word for it in self._vocabulary.forms(word)} | {word} for word in run[:6]]
        best: list[Cell] = []
        best_rank = (0, False, False, 0)
        by_column: dict[str, list[Cell]] = {}
        held = {(it.column.name, it.value): it for key in sorted(forms[0]) for it in self._vocabulary.cells_with(key)}
        for (name, _), cell in held.items():
            by_column.setdefault(name, []).append(cell)
        for cells in by_column.values():
            lengths = [_covered(forms, cell) for cell in cells]
            longest = [cell for cell, length in zip(cells, lengths, strict=True) if length == max(lengths)]
            is_whole = any(_is_whole(forms[: max(lengths)], cell) for cell in longest)
            rank = (max(lengths), is_whole, not is_subject(cells[0].column), sum(cell.count for cell in longest))
            if rank > best_rank:
                best, best_rank = longest, rank
        length, is_whole, is_attribute, count = best_rank
        if not best:
            return None
        if is_attribute and not is_whole and (_is_prose(best) or not self._is_mostly_here(forms[:length], count)):
            return None
        in_titles = sum(word.in_title for word in map(self._vocabulary.word, forms[0]) if word)
        if length == 1 and best[0].column.concept in _PLACES and in_titles > count and self._vocabulary.profile.tiers:
            # At a dealer's, "León" is more often the car than the city.
            return None
        if not is_attribute:
            return self._subject(run, forms, best, length) if is_whole else None
        return Matched(length, self._attribute(run[:length], forms[:length], best, by_column))

    def _is_mostly_here(self, forms: Sequence[set[str]], count: int) -> bool:
        """Part of a value is taken for it only if the collection seldom uses those words otherwise."""
        uses = [sum(word.anywhere for word in map(self._vocabulary.word, keys) if word) for keys in forms]
        return count >= 0.6 * min(uses) and not (len(forms) == 1 and next(iter(forms[0])).isdigit())

    def _attribute(
        self, run: Sequence[str], forms: Sequence[set[str]], cells: list[Cell], by_column: dict[str, list[Cell]]
    ) -> Words | None:
        column = cells[0].column
        whole = [cell for cell in cells if _is_whole(forms, cell)]
        # "Financiación" is not "Sin financiación", and "Lima" is not "Los Olivos de Lima".
        cells = [cell for cell in cells if cell.keys[0] not in ("sin", "no") or cell in whole] or cells
        if whole and column.concept in ("city", "district", "region", "size", "brand", "dealer", "level"):
            cells = whole
        if sum(cell.count for cell in cells) >= self._size and len(column.values) == 1:
            return None
        twins = [
            it
            for others in by_column.values()
            for it in others
            if it.column is not column
            and it.column.concept == column.concept
            and column.concept
            and _is_whole(forms, it)
        ]
        has_gaps = sum(column.values.values()) < _FULL_COLUMN * self._size or column.concept == "places"
        text = (whole or cells)[0].value if whole or len(cells) == 1 else " ".join(run)
        return Words(
            text=text,
            phrases=_phrases(forms) if has_gaps else (),
            spelt=_phrases(forms),
            cells=tuple((cell.column.name, cell.value) for cell in [*cells, *twins]),
            slot=column.name,
        )

    def _subject(self, run: Sequence[str], forms: Sequence[set[str]], cells: list[Cell], length: int) -> Matched:
        """A subject is looked for in the text too, since not every record is classified with care."""
        whole = [cell for cell in cells if _is_whole(forms[:length], cell)]
        column = whole[0].column
        first = [word for word in map(self._vocabulary.word, sorted(forms[0])) if word]
        if sum(cell.count for cell in whole) >= self._size > 5:
            return Matched(length, None, names_all=True)
        is_kind = column.meaning == "category" and self._vocabulary.profile.tiers
        leads = is_kind and (column.concept is not None or _leads(first))
        if length > 1 and self._vocabulary.profile.tiers and _leads(first):
            # "Tijera podar" may be a category of its own, and still "tijera" is the kind of thing.
            return self._from_words(run[0], first)
        return Matched(
            length,
            Words(
                text=" ".join(run[:length]),
                phrases=_phrases(forms[:length]),
                cells=tuple((column.name, cell.value) for cell in whole),
                leads=leads or (_leads(first) and self._vocabulary.profile.tiers),
            ),
        )

    def _phrase(self, run: Sequence[str]) -> Matched | None:
        """Match a figure or a letter with its word ("tomo 168", "2 manos"), or two words that are written as one."""
        if len(run) < 2 or (
            run[1].isdigit() and self._vocabulary.profile.tiers and _leads(self._vocabulary.forms(run[0]))
        ):
            return None
        if len(run) > 2 and self._vocabulary.word(run[1] + run[2]):
            # In "Honda CR-V", "CR" belongs with the letter after it.
            return None
        # In "Clase A automático", the letter is no preposition.
        is_last = len(run) == 2 or (self._vocabulary.collection.preset == "cars" and self.is_a_value(run[2]))
        condition = self.pair(run[0], run[1], is_last)
        return Matched(2, condition) if condition else None

    def pair(self, first: str, second: str, is_last: bool = True) -> Words | None:
        """Return the condition for two words that only mean something together."""
        vocabulary = self._vocabulary
        is_numbered = first.isdigit() != second.isdigit() and not {first, second} & STOP_WORDS
        is_lettered = any(len(word) <= 2 and word.isalpha() and word not in STOP_WORDS for word in (first, second))
        held = (
            [first + second, f"{first} {second}"]
            if not (first + second).isdigit() and vocabulary.word(first + second)
            else []
        )
        if is_numbered or (is_lettered and not {first, second} & STOP_WORDS) or (len(second) == 1 and is_last):
            spelt = [
                {word, *(it.word for it in (vocabulary.kin(word) if word.isdigit() else vocabulary.forms(word)))}
                for word in (first, second)
            ]
            held += [phrase for phrase in _phrases(spelt) if vocabulary.has_phrase(phrase)]
        # Another figure for the same word replaces this one: "tomo 168", then "tomo 170".
        slot = f"#{singular(second if first.isdigit() else first)}" if is_numbered or len(second) == 1 else None
        return Words(text=f"{first} {second}", phrases=tuple(held), slot=slot) if held else None

    def _by_synonym(self, run: Sequence[str], *, owners: bool) -> Matched | None:
        for length in range(min(LONGEST_PHRASE, len(run)), 0, -1):
            found = [self._whole(other) for other in self._vocabulary.synonyms(run[:length], owners=owners)]
            if any(self._is_universal(other) for other in self._vocabulary.synonyms(run[:length], owners=owners)):
                return Matched(length, None, names_all=True)
            if owners and any(found):
                found.append(self._whole(run[:length]))
            # "Black" in the name of a brand is no colour.
            if conditions := [it for it in found if it and not (is_colour(run[0]) and self._is_a_name(it))]:
                solid = [it for it in conditions if not self.is_slight(it)]
                condition = either(conditions if owners else solid or conditions)
                if not condition.slot and (" / " in condition.text or is_colour(run[0])):
                    condition = condition.model_copy(update={"text": " ".join(run[:length])})
                return Matched(length, condition, is_a_guess=not owners and not solid)
        return None

    def _is_a_name(self, condition: Words) -> bool:
        return any(it.name == condition.slot and it.concept in _NAMES for it in self._vocabulary.columns)

    def _is_universal(self, phrase: Sequence[str]) -> bool:
        """Whether a phrase is a value that every record has: "fotografía" in an archive of photographs."""
        cells = self._vocabulary.cells_with(phrase[0])
        return any(cell.keys == tuple(phrase) and cell.count >= self._size for cell in cells)

    def _whole(self, phrase: Sequence[str]) -> Words | None:
        found = self._value(phrase) or (self._word(phrase[0]) if len(phrase) == 1 else None)
        if found and found.length == len(phrase):
            return found.condition
        text = " ".join(phrase)
        return Words(text=text, phrases=(text,)) if len(phrase) > 1 and self._vocabulary.has_phrase(text) else None

    def _word(self, word: str) -> Matched | None:
        forms = self._vocabulary.forms(word)
        spellings = self._vocabulary.spellings(word) if not word.isalpha() else []
        if spellings:
            return Matched(1, Words(text=word, phrases=(*(it.word for it in forms), *spellings)))
        # A title's "mang" fits the slip "mangera" too, which is better mended.
        is_only_cut_short = all(len(it.word) < len(word) - 2 for it in forms)
        if not forms or (is_only_cut_short and commonness(word) < REAL_WORD and self._vocabulary.mended(word)):
            return None
        return self._from_words(word, forms)

    def _from_words(self, text: str, forms: Sequence[Word]) -> Matched:
        nearly_all = _NEARLY_ALL * self._size
        if max(it.anywhere for it in forms) >= nearly_all > 10 and not any(it.in_lead for it in forms):
            return Matched(1, None, names_all=any(max(it.in_title, it.in_label) >= nearly_all for it in forms))
        # Where a column holds the make, what opens a car's title is a sales pitch.
        is_pitch = self._vocabulary.collection.preset == "cars" and not self._vocabulary.leaves_to_titles("brand")
        leads = _leads(forms) and self._vocabulary.profile.tiers and not is_pitch
        slot = LEVEL if self._vocabulary.is_a_level(forms) else None
        phrases = tuple(dict.fromkeys(it.word for it in forms))
        return Matched(1, Words(text=text, phrases=phrases, leads=leads, slot=slot))


def _leads(forms: Sequence[Word]) -> bool:
    return sum(it.in_lead for it in forms) >= _LEADS * sum(it.in_title for it in forms) > 0


def _covered(forms: Sequence[set[str]], cell: Cell) -> int:
    """Return how many of the first words are in the value."""
    keys = {*cell.keys, "".join(cell.keys)}
    return next((at for at, spellings in enumerate(forms) if not spellings & keys), len(forms))


def _is_whole(forms: Sequence[set[str]], cell: Cell) -> bool:
    said = set().union(*forms)
    return said >= set(cell.keys) or "".join(cell.keys) in said


def _is_prose(cells: Sequence[Cell]) -> bool:
    """Whether the values are remarks that happen to repeat, so that a word of one does not name it."""
    return all(len(it.keys) > _LONGEST_NAME and it.column.concept not in _NAMES for it in cells)


def _phrases(forms: Sequence[set[str]]) -> tuple[str, ...]:
    return tuple(" ".join(keys) for keys, _ in zip(product(*map(sorted, forms)), range(_MOST_PHRASES), strict=False))
