"""The values of columns that a story implies by its meaning: "vamos con un beagle" speaks for "Acepta mascotas"."""

from collections.abc import Iterator

import numpy as np

from tertulia.core.search import Words
from tertulia.dialogue.commands import Term, Wanted
from tertulia.models.retriever import DIMENSIONS, encode
from tertulia.search.vocabulary import Vocabulary, is_subject
from tertulia.spanish.negation import denied_words
from tertulia.spanish.words import stems
from tertulia.understanding.linking.naming import presence_in
from tertulia.understanding.linking.values import NAMES

_NOISE, _SLOPE, _LEAST = 0.2, 3.5, 0.15
"""The cosine that chance gives, what each unit over it weighs, and the least weight that is worth a hint."""
_MOST, _MOST_HINTS = 0.7, 2


def implied_hints(story: str, wanted: Wanted, vocabulary: Vocabulary) -> list[Term]:
    """Return a term for the likeliest value of each column that the message neither names nor denies."""

    def encoded() -> tuple[list[Words], np.ndarray]:
        values = list(_values(vocabulary))
        return values, np.array([encode(it.text) for it in values]).reshape(-1, DIMENSIONS)

    values, vectors = vocabulary.library.remember(("implied", vocabulary.collection.name), encoded)
    weights = _SLOPE * (np.vecdot(vectors, encode(story)) - _NOISE)
    taken = {it.slot for it in (*wanted.words, *wanted.conditions)}
    denied, terms = set(stems(" ".join(denied_words(story)))), list[Term]()
    for place in np.argsort(-weights)[: np.sum(weights >= _LEAST)]:
        if (value := values[place]).slot not in taken and denied.isdisjoint(stems(value.text)):
            terms.append(Term(words=value, weight=round(min(float(weights[place]), _MOST), 2), is_firm=False))
            taken.add(value.slot)
    return terms[:_MOST_HINTS]


def _values(vocabulary: Vocabulary) -> Iterator[Words]:
    for column in vocabulary.columns:
        if having := presence_in(column, negated=False):
            yield having
        elif column.meaning == "category" and column.concept not in NAMES and not is_subject(column):
            # The retriever knows nothing of figures.
            worded = [it for it in column.values if not any(map(str.isdigit, it))]
            yield from (Words(text=it, cells=((column.name, it),), slot=column.name) for it in worded)
