"""The records that suit a need which names none: by the words that they share with it, and by meaning."""

from collections.abc import Sequence

from tertulia.content.keys import text_keys
from tertulia.core.records import Record
from tertulia.core.search import Search, Words
from tertulia.models.encoders.models import Vectors
from tertulia.search.library import Library
from tertulia.search.records import Finder

_MOST_READ, _MOST_BY_A_WORD, _MOST_EMBEDDED = 300, 40, 30
_TELLING = 0.6
"""Shared words of this weight leave meaning only the records that have them to choose from."""
_MEANING, _UNRELATED = 1.25, 0.38
_SHORT_VALUE, _MOST_VALUES, _OPENING = 30, 3, 200


def suited(
    search: Search, hints: Sequence[tuple[Words, float]], said: Sequence[str], finder: Finder
) -> list[tuple[Record, float]]:
    """Return records of the search with their merit, the best first. `said` are wordings of the need."""
    records: dict[str, Record] = {}
    shared: dict[str, float] = {}
    for words, weight in hints:
        for record in finder.wishing(search, words, _MOST_BY_A_WORD):
            records[record.id], shared[record.id] = record, shared.get(record.id, 0) + weight
    candidates = [records[it] for it in sorted(shared, key=lambda it: -shared[it])[:_MOST_EMBEDDED]]
    if not finder.library.models or not said:
        return [(it, shared[it.id]) for it in candidates]
    if max(shared.values(), default=0) < _TELLING and finder.count(search) <= _MOST_READ:
        candidates = finder.find(search, _MOST_READ)
    asked = finder.library.models.embed_each(said)
    merits = []
    for record, vector in zip(candidates, _vectors(candidates, finder.library), strict=True):
        closeness = sum(float(vector @ it) for it in asked) / len(asked)
        if record.id in shared or closeness > _UNRELATED:
            merits.append((record, shared.get(record.id, 0) + 2 * _MEANING * (closeness - _UNRELATED / 2)))
    return sorted(merits, key=lambda it: -it[1])


def titled(records: Sequence[Record]) -> Words:
    """Return the condition of having one of these records' titles."""
    phrases = (" ".join(text_keys(it.title)).partition(" _ ")[0] for it in records)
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
