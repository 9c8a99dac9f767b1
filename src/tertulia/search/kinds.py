"""The kinds of thing that a catalogue has, found by meaning: what to suggest for a need that names none."""

from collections import Counter
from dataclasses import dataclass, field

from tertulia.content.keys import text_keys
from tertulia.core.search import Words
from tertulia.models.encoders.models import Vectors
from tertulia.search.library import Library
from tertulia.search.records import Finder
from tertulia.search.vocabulary import is_subject
from tertulia.store.rows import Selection

_RECORDS_READ, _MOST_KINDS = 6_000, 300
_CLOSEST = 3
_UNRELATED, _SAME = 0.4, 0.8
"""The cosines at which a kind has no weight, and all."""


@dataclass(slots=True)
class _Kinds:
    words: list[Words]
    texts: list[str]
    vectors: list[Vectors] = field(default_factory=list)


def kinds_like(need: str, collection: str, finder: Finder) -> list[tuple[Words, float]]:
    """Return the categories and kinds of title nearest to a need, each with a weight from 0 to 1."""
    library = finder.library
    if not library.models or (vector := library.embed(need)) is None:
        return []
    kinds = library.remember(("kinds", collection), lambda: _kinds(collection, library))
    kinds.vectors = kinds.vectors or library.models.embed_each(kinds.texts)
    weights = [(float(it @ vector) - _UNRELATED) / (_SAME - _UNRELATED) for it in kinds.vectors]
    closest = sorted(zip(kinds.words, weights, strict=True), key=lambda it: -it[1])[:_CLOSEST]
    return [(words, min(weight, 1)) for words, weight in closest if weight > 0]


def _kinds(name: str, library: Library) -> _Kinds:
    """A kind of title is the word that it opens with, described by the first title that does."""
    collection = library.collection(name)
    found = {
        Words(text=value.rpartition(">")[2].strip(), cells=((column.name, value),), slot=column.name): (value, count)
        for column in collection.columns
        if column.meaning == "category" and column.concept and is_subject(column) and not column.private
        for value, count in column.values.items()
    }
    titles = (
        [it.title for it in library.index.select(Selection(name), _RECORDS_READ)] if collection.preset == "shop" else []
    )
    leads = Counter(key for title in titles for key in text_keys(title)[:1])
    for title in titles:
        if (keys := text_keys(title)) and (count := leads.pop(keys[0], 0)):
            words = Words(text=title.split()[0].lower(), phrases=keys[:1], leads=True)
            found[words] = " ".join(title.split()[:5]), count
    commonest = sorted(found, key=lambda it: -found[it][1])[:_MOST_KINDS]
    return _Kinds(commonest, [found[it][0].lower() for it in commonest])
