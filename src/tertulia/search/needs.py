"""The records that suit a need which names none: by the words that they share with it, and by meaning."""

from collections.abc import Sequence

import numpy as np

from tertulia.content.keys import cell_values, keys_of, phrase_key, text_keys
from tertulia.core.records import Record
from tertulia.core.search import Search, Words
from tertulia.models.retriever import Vector, encode
from tertulia.search.library import Library
from tertulia.search.records import Finder

_MOST_READ, _MOST_BY_A_WORD, _MOST_BY_WORDS = 400, 40, 60
_MOST_REMEMBERED = 20_000
_CLEARLY = 0.1
_AS_ITS_KIND, _IN_PASSING = 1.3, 0.8
_WORDS, _MEANING, _UNRELATED = 0.5, 3.0, 0.12
"""What shared words and a cosine each count for, and the cosine that mere chance gives."""
_SHORT_VALUE, _MOST_VALUES, _OPENING = 30, 6, 240


def suited(
    search: Search, hints: Sequence[tuple[Words, float]], said: Sequence[str], finder: Finder
) -> list[tuple[Record, float]]:
    """Return records of the search with their merit, the best first. `said` are wordings of the need.

    Of a large search, only those that have a hint's words are read.
    """
    records: dict[str, Record] = {}
    shared: dict[str, float] = {}
    for words, weight in hints:
        for record in finder.wishing(search, words, _MOST_BY_A_WORD):
            records[record.id], shared[record.id] = record, shared.get(record.id, 0) + weight * _worth(record, words)
    candidates = [records[it] for it in sorted(shared, key=lambda it: -shared[it])[:_MOST_BY_WORDS]]
    if finder.count(search) <= _MOST_READ:
        candidates = list(({it.id: it for it in finder.find(search, _MOST_READ)} | records).values())
    meanings = _meanings(candidates, said, finder.library)
    merits = [(it, _WORDS * shared.get(it.id, 0) + meaning) for it, meaning in zip(candidates, meanings, strict=True)]
    return sorted(merits, key=lambda it: -it[1])


def singled_out(
    records: Sequence[Record], hints: Sequence[tuple[Words, float]], said: str, library: Library
) -> list[Record]:
    """Return those of a few records that a description fits clearly better than the rest."""
    merits = [
        _WORDS * sum(weight * _has(record, words) for words, weight in hints) + meaning
        for record, meaning in zip(records, _meanings(records, [said], library), strict=True)
    ]
    best = [it for it, merit in zip(records, merits, strict=True) if merit > max(merits) - _CLEARLY]
    return best if len(best) < len(records) else []


def closeness(records: Sequence[Record], said: str, library: Library) -> float:
    """Return how well the best of some records suits a message, by meaning alone."""
    return max(_meanings(records, [said], library), default=0)


def _has(record: Record, words: Words) -> bool:
    keys = f" {keys_of([record.title, record.summary, *map(str, record.own_fields.values())])} "
    has_a_cell = any(value in cell_values(record.fields.get(column, [])) for column, value in words.cells)
    return has_a_cell or any(f" {it} " in keys for it in words.phrases)


def _worth(record: Record, words: Words) -> float:
    """A record that is called so is more surely what is meant than one that is like that, or mentions it."""
    title = f" {' '.join(text_keys(record.title))} "
    if any(title.startswith(f" {it} ") for it in words.phrases):
        return _AS_ITS_KIND
    return 1 if words.cells or any(f" {it} " in title for it in words.phrases) else _IN_PASSING


def titled(records: Sequence[Record]) -> Words:
    """Return the condition of having one of these records' titles."""
    phrases = (phrase_key(it.title) for it in records)
    return Words(text=records[0].title, phrases=tuple(dict.fromkeys(phrases)))


def _meanings(records: Sequence[Record], said: Sequence[str], library: Library) -> list[float]:
    """Return what each record's closeness in meaning adds to its merit."""
    if not any(said):
        return [0] * len(records)
    known: dict[str, Vector] = library.remember(("needs",), dict)
    if len(known) > _MOST_REMEMBERED:
        known.clear()
    asked = np.mean([encode(it) for it in said], axis=0)
    vectors = [known[it.id] if it.id in known else known.setdefault(it.id, encode(_gist(it))) for it in records]
    return [_MEANING * max(float(vector @ asked) - _UNRELATED, -_UNRELATED / 2) for vector in vectors]


def _gist(record: Record) -> str:
    """Return its title, its short public values, the labels to which it says yes, and its description's opening."""
    fields = record.own_fields
    values = [it for it in fields.values() if isinstance(it, str) and len(it) < _SHORT_VALUE]
    others = [it for it in values if it not in record.title and not any(map(str.isdigit, it))][:_MOST_VALUES]
    affirmed = [name for name, value in fields.items() if value is True]
    return ". ".join([record.title, *others, *affirmed, *record.tags[:_MOST_VALUES], record.summary[:_OPENING]])
