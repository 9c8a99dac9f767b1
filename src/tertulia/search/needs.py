"""The records that suit a need which names none: by the words that they share with it, and by meaning."""

from collections.abc import Sequence
from statistics import fmean

from tertulia.content.keys import cell_values, keys_of, phrase_key, text_keys
from tertulia.core.records import Record
from tertulia.core.search import Search, Words
from tertulia.models.encoders.models import Vectors
from tertulia.search.library import Library
from tertulia.search.records import Finder

_MOST_READ, _MOST_BY_A_WORD, _MOST_EMBEDDED = 300, 40, 30
_CLEARLY = 0.08
_TELLING = 0.4
"""Shared words of this weight leave meaning only the records that have them to choose from."""
_AS_ITS_KIND, _IN_PASSING = 1.3, 0.8
_MEANING_AMONG_FEW = 0.5
"""The cosines of two like things differ by a tenth by mere chance."""
_MEANING, _UNRELATED = 1.25, 0.38
_SHORT_VALUE, _MOST_VALUES, _OPENING = 30, 3, 200


def suited(
    search: Search, hints: Sequence[tuple[Words, float]], said: Sequence[str], finder: Finder, *, of_one_kind: bool
) -> list[tuple[Record, float]]:
    """Return records of the search with their merit, the best first. `said` are wordings of the need.

    Among records `of_one_kind`, none is unrelated to it.
    """
    records: dict[str, Record] = {}
    shared: dict[str, float] = {}
    for words, weight in hints:
        for record in finder.wishing(search, words, _MOST_BY_A_WORD):
            records[record.id], shared[record.id] = record, shared.get(record.id, 0) + weight * _worth(record, words)
    candidates = [records[it] for it in sorted(shared, key=lambda it: -shared[it])[:_MOST_EMBEDDED]]
    if not finder.library.models or not said:
        return [(it, shared[it.id]) for it in candidates]
    if max(shared.values(), default=0) < _TELLING and finder.count(search) <= _MOST_READ:
        candidates = finder.find(search, _MOST_READ)
    finder.library.expect(*said)
    asked = [vector for it in said if (vector := finder.library.embed(it)) is not None]
    merits = []
    for record, vector in zip(candidates, _vectors(candidates, finder.library), strict=True):
        cosines = [float(vector @ it) for it in asked]
        if of_one_kind or record.id in shared or fmean(cosines) > _UNRELATED:
            merits.append((record, shared.get(record.id, 0) + _MEANING * sum(it - _UNRELATED / 2 for it in cosines)))
    return sorted(merits, key=lambda it: -it[1])


def singled_out(
    records: Sequence[Record], hints: Sequence[tuple[Words, float]], said: str, library: Library
) -> list[Record]:
    """Return those of a few records that a description fits clearly better than the rest."""
    merits = [sum(weight * _has(it, words) for words, weight in hints) for it in records]
    if said and (asked := library.embed(said)) is not None:
        likenesses = [float(vector @ asked) for vector in _vectors(records, library)]
        merits = [it + _MEANING_AMONG_FEW * likeness for it, likeness in zip(merits, likenesses, strict=True)]
    best = [it for it, merit in zip(records, merits, strict=True) if merit > max(merits) - _CLEARLY]
    return best if len(best) < len(records) else []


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


def _vectors(records: Sequence[Record], library: Library) -> list[Vectors]:
    assert library.models
    known: dict[str, Vectors] = library.remember(("needs",), dict)
    new = [it for it in records if it.id not in known]
    known.update(zip((it.id for it in new), library.models.embed_each([_gist(it) for it in new]), strict=True))
    return [known[it.id] for it in records]


def _gist(record: Record) -> str:
    values = [it for it in record.own_fields.values() if isinstance(it, str) and len(it) < _SHORT_VALUE]
    others = [it for it in values if it not in record.title and it != record.summary][:_MOST_VALUES]
    return f"{' '.join([record.title, *others])}. {record.summary[:_OPENING]}".lower()
