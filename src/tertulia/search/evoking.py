"""What a question describes without naming it, in the words of the documents: "portes" are "gastos de envío"."""

import math
from collections.abc import Sequence

from tertulia.search import lore
from tertulia.search.library import Library
from tertulia.search.question import Question, Term, stems_of_names
from tertulia.spanish.words import words

_IN_THE_STORY = 0.8
_NOISE, _RIVALRY, _MOST_TERMS = 0.45, 1.5, 5
_MOST_TRIED = 25
_STANDS_FOR_ITS_CUES, _BEST_FIT = 0.4, 0.6
"""From this weight on a concept stands for the words that evoked it, and how well at most."""


def evoked_terms(question: Question, background: Question, library: Library) -> tuple[list[Term], float]:
    """Return a term for each concept of the documents that is evoked, and let it stand for the words that did so.

    Return too by how much a concept that the documents lack is evoked more strongly than any that they have.
    """
    weights = dict.fromkeys(words(background.text), _IN_THE_STORY) | dict.fromkeys(words(question.text), 1.0)
    spoken = {stem for term in (*question.terms, *background.terms) for stem, fit in term.stems.items() if fit == 1}
    terms: list[Term] = []
    strongest = 0.0
    evoked = lore.evoked(f"{question.text}. {background.text}", weights)
    present = [(it, stems) for it in evoked[:_MOST_TRIED] if (stems := stems_of_names(it.concept.written, library))]
    unmet = (evoked[0].strength if evoked else _NOISE) - (present[0][0].strength if present else _NOISE)
    for it, stems in present:
        if not spoken.isdisjoint(stems):
            continue
        spoken |= set(stems)
        strongest = max(strongest, it.strength)
        weight = min(it.strength - _NOISE, 1) * math.exp(_RIVALRY * (it.strength - strongest))
        terms.append(Term(stems[0], it.concept.written[0], dict.fromkeys(stems, 1.0), weight))
        if weight >= _STANDS_FOR_ITS_CUES:
            _stand_for([term for term in question.terms if term.word in it.by], stems, weight)
        if len(terms) == _MOST_TERMS:
            break
    return terms, max(unmet, 0)


def _stand_for(cues: Sequence[Term], stems: Sequence[str], weight: float) -> None:
    for term in cues:
        for stem in stems:
            term.stems.setdefault(stem, min(weight, _BEST_FIT))
