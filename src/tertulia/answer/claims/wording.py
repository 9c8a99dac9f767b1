"""Which words of a claim its evidence has, which it has in other words, and which of its own are left unsaid."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tertulia.answer.claims.attribution import Plan
from tertulia.answer.claims.cues import cue_text
from tertulia.answer.claims.evidence import Evidence, Piece
from tertulia.answer.claims.lexicon import are_opposite, are_rivals
from tertulia.answer.claims.relatedness import relatedness, vector
from tertulia.answer.claims.terms import Term

PARAPHRASE = 0.42
"""The relatedness from which one word is taken to stand for another."""


@dataclass(frozen=True, slots=True)
class Wording:
    """A claim beside the sentences and fields that it was laid over."""

    sentence: str
    plan: Plan
    folded: str
    terms: list[Term]
    """Those of the claim that assert something."""
    pieces: list[Piece]
    credit: dict[Term, float]
    said: dict[Term, Term]
    """From each term of the pieces that the claim repeats or paraphrases, to the claim's."""
    unsaid: list[Term]
    """The terms of the pieces that the claim does not repeat."""
    nearest: dict[Term, float]
    """For each word that the pieces lack, its relatedness to the closest unsaid one."""
    topical: dict[Term, float]
    """The same, to the closest word of the grounds."""

    @property
    def is_of_fields(self) -> bool:
        return all(part.evidence.is_record for part in self.plan.parts) and all(it.is_field for it in self.pieces)

    @property
    def is_grounded(self) -> bool:
        """Whether enough of it is in the evidence for the rest to be a paraphrase."""
        found = [term for term in self.terms if self.is_borne_out(term)]
        if not any(term.weight for term in self.said.values()):
            # A title alone bears out nothing that is said of it.
            return len(found) == len(self.terms) and all(self.credit[term] == 1 for term in found)
        return len(found) > 1 or len(found) > len(self.terms) / 2 or any(term.value for term in found)

    def statement_of(self, term: Term) -> list[Term]:
        return [other for other in self.terms if other.statement == term.statement]

    def is_borne_out(self, term: Term) -> bool:
        return self.credit[term] > 0 or self.nearest[term] >= PARAPHRASE


def read_wording(sentence: str, plan: Plan) -> Wording:
    pieces = list(dict.fromkeys(piece for part in plan.parts for piece in part.pieces))
    credit: dict[Term, float] = {}
    said: dict[Term, Term] = {}
    for part in plan.parts:
        for term in part.terms:
            said |= {known: term for piece, known in part.matches[term] if piece in pieces}
            if term.weight:
                credit[term] = min(credit.get(term, 1.0), part.credit[term])
    unsaid = [known for piece in pieces for known in piece.terms if known not in said]
    nearest, topical = {}, {}
    for term in (term for term in credit if credit[term] < 1):
        closeness = {known: _closeness(term, known) for known in unsaid}
        nearest[term] = max(closeness.values(), default=0.0)
        topical[term] = max(float((_vectors(part.evidence) @ vector(term.key)).max()) for part in plan.parts)
        said |= {known: term for known, close in closeness.items() if close >= PARAPHRASE}
    terms = sorted(credit, key=lambda term: term.place)
    return Wording(sentence, plan, cue_text(sentence), terms, pieces, credit, said, unsaid, nearest, topical)


def _closeness(term: Term, known: Term) -> float:
    """Opposites are as closely related as synonyms."""
    is_contrary = are_opposite(term.key, known.key) or are_rivals(term.key, known.key)
    return 0.0 if is_contrary else relatedness(term.key, known.key)


@lru_cache(maxsize=32)
def _vectors(evidence: Evidence) -> NDArray[np.float32]:
    """Return a row for each word of a ground, and one of zeros."""
    pieces = (evidence.title, *evidence.pieces)
    words = {known.key for piece in pieces for known in piece.terms if known.kind != "figure"}
    return np.array([vector(word) for word in ("", *words)])
