"""Match a run of words to the values of a collection's columns, or to its own words."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from tertulia.core.search import LEVEL, Words
from tertulia.search.vocabulary import Cell, Vocabulary, is_subject
from tertulia.store.rows import Word

_LEADS = 0.3
"""The share of the titles with a word that must begin with it, for it to name a kind of thing."""
_FULL_COLUMN = 0.9
_NEARLY_ALL = 0.9
_MOST_PHRASES = 40
_PLACES = ("city", "district", "region", "location", "dealer")
NAMES = (*_PLACES, "author", "brand", "model", "version", "publisher", "fonds", "places", "repository")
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


class Values:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._size = vocabulary.rows

    def value(self, run: Sequence[str]) -> Matched | None:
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
            phrases=phrases_from(forms) if has_gaps else (),
            spelt=phrases_from(forms),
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
        leads = is_kind and (column.concept is not None or opens_titles(first))
        if length > 1 and self._vocabulary.profile.tiers and opens_titles(first):
            # "Tijera podar" may be a category of its own, and still "tijera" is the kind of thing.
            return self.from_words(run[0], first)
        return Matched(
            length,
            Words(
                text=" ".join(run[:length]),
                phrases=phrases_from(forms[:length]),
                cells=tuple((column.name, cell.value) for cell in whole),
                leads=leads or (opens_titles(first) and self._vocabulary.profile.tiers),
            ),
        )

    def from_words(self, text: str, forms: Sequence[Word]) -> Matched:
        nearly_all = _NEARLY_ALL * self._size
        if max(it.anywhere for it in forms) >= nearly_all > 10 and not any(it.in_lead for it in forms):
            return Matched(1, None, names_all=any(max(it.in_title, it.in_label) >= nearly_all for it in forms))
        # Where a column holds the make, what opens a car's title is a sales pitch.
        is_pitch = self._vocabulary.collection.preset == "cars" and not self._vocabulary.leaves_to_titles("brand")
        leads = opens_titles(forms) and self._vocabulary.profile.tiers and not is_pitch
        slot = LEVEL if self._vocabulary.is_a_level(forms) else None
        phrases = tuple(dict.fromkeys(it.word for it in forms))
        return Matched(1, Words(text=text, phrases=phrases, leads=leads, slot=slot))


def opens_titles(forms: Sequence[Word]) -> bool:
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
    return all(len(it.keys) > _LONGEST_NAME and it.column.concept not in NAMES for it in cells)


def phrases_from(forms: Sequence[set[str]]) -> tuple[str, ...]:
    return tuple(" ".join(keys) for keys, _ in zip(product(*map(sorted, forms)), range(_MOST_PHRASES), strict=False))
