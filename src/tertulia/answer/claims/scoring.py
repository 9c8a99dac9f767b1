"""Judge the wording of a sentence whose figures, names and negations are in order.

The thresholds are set on `benchmarks/data/claims-tuning.yaml` and on the training split of InferES.
"""

import math
from collections import defaultdict
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from tertulia.answer.claims.attribution import Plan
from tertulia.answer.claims.lexicon import is_a_verb
from tertulia.answer.claims.terms import Term
from tertulia.models.encoders import Models

_LONGEST_GAP_IN_A_RECORD = 0.8
_LONGEST_STRAY_CLAUSE = 1.5
_STEEPNESS = 6
_BEFORE_A_NOUN = frozenset("el la los las un una su sus de del con en es son tiene tienen".split())  # noqa: SIM905


class Coverage(NamedTuple):
    """How much of a sentence the evidence has. Words count by their weight."""

    share: float
    gap: float
    """The longest run of words that it lacks."""
    stray: float
    """The heaviest clause of which it has nothing."""


def score(sentence: str, plan: Plan, models: Models | None) -> float:
    """Return 0.5 or more if the sentence says no more than its evidence."""
    share, gap, stray = coverage(plan)
    if all(part.evidence.is_record and all(piece.is_field for piece in part.pieces) for part in plan.parts):
        # Short values leave little to paraphrase, so a word that the record lacks is a new fact.
        share, gap, stray = coverage(plan, _joining_verbs(plan))
        margin = min(share - 0.5, (_LONGEST_GAP_IN_A_RECORD - gap) / 2)
    elif models is None or share == 1:
        margin = share - 0.2 * gap - 0.3
    else:
        margin = (share - 0.3 * gap + 3 * _similarity(sentence, plan, models) - 1.65) / 2
    return 1 / (1 + math.exp(-_STEEPNESS * min(margin, (_LONGEST_STRAY_CLAUSE - stray) / 2)))


def _joining_verbs(plan: Plan) -> set[Term]:
    """Return the verbs that only lead to a value, as "mide" does in "mide 58 m²"."""
    return {
        verb
        for part in plan.parts
        for verb, value in pairwise(part.terms)
        if not part.credit[verb] and part.credit[value] and verb.clause == value.clause
        if is_a_verb(verb.key) and not verb.is_negated and not _BEFORE_A_NOUN.intersection(verb.lead[-1:])
    }


def coverage(plan: Plan, ignored: Collection[Term] = ()) -> Coverage:
    credits: dict[Term, float] = {}
    for part in plan.parts:
        for term in part.terms:
            if term.weight and term not in ignored:
                credits[term] = min(credits.get(term, 1.0), part.credit[term])
    gap = run = 0.0
    clauses: dict[int, list[Term]] = defaultdict(list)
    for term, credit in credits.items():
        run = 0.0 if credit else run + term.weight
        gap = max(gap, run)
        clauses[term.clause].append(term)
    strays = [sum(term.weight for term in terms) for terms in clauses.values() if not any(map(credits.get, terms))]
    total = sum(term.weight for term in credits)
    found = sum(term.weight * credit for term, credit in credits.items())
    return Coverage(found / total if total else 0.0, gap, max(strays, default=0.0))


def _similarity(sentence: str, plan: Plan, models: Models) -> float:
    quoted = " ".join(piece.text for part in plan.parts for piece in part.pieces)
    title = plan.parts[0].evidence.title.text
    claim, *evidence = models.embed_each([sentence, quoted, *([f"{title}. {quoted}"] if title else [])])
    return max(float(claim @ vector) for vector in evidence)
