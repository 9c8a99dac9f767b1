"""Lay a claim, or a part of one, over one ground."""

from dataclasses import dataclass, field
from itertools import groupby

from tertulia.answer.claims.binding import misplaced
from tertulia.answer.claims.evidence import Evidence, Piece
from tertulia.answer.claims.figures import Figure
from tertulia.answer.claims.lexicon import PROMISES, root
from tertulia.answer.claims.matching import Matches
from tertulia.answer.claims.polarity import contradicted, denied_opposites
from tertulia.answer.claims.terms import Term

_IN_THE_PARAGRAPH = 0.8
_IN_THE_GROUND = 0.5
_BARGAINS = frozenset(map(root, ("gratis", "gratuito", "descuento", "regalo", "rebaja")))
_THE_MOST = [(article, "mas") for article in ("el", "la", "los", "las")]
_SUPERLATIVES = frozenset(("mayor", "menor", "mejor", "peor", "maximo", "minimo", "principal"))


@dataclass(frozen=True, slots=True)
class Fault:
    """What rules a sentence out, whatever the rest of it says."""

    problem: str
    term: Term


@dataclass(slots=True)
class Alignment:
    """How far one ground bears out some terms."""

    place: int
    evidence: Evidence
    terms: list[Term]
    credit: dict[Term, float] = field(default_factory=dict)
    """For each term, from 0 if the ground lacks it to 1 if it is in the very sentence."""
    pieces: list[Piece] = field(default_factory=list)
    fault: Fault | None = None

    @property
    def missing(self) -> float:
        return sum(term.weight * (1 - self.credit.get(term, 0)) for term in self.terms)


def align(terms: list[Term], place: int, evidence: Evidence, matches: Matches) -> Alignment:
    """Find the sentence or the fields behind each clause of `terms`, and the first fault."""
    alignment = Alignment(place, evidence, terms)
    denied = None
    for _, group in groupby(terms, key=lambda term: term.clause):
        clause = list(group)
        pieces = _closest(clause, terms, evidence, matches)
        alignment.pieces += [piece for piece in pieces if piece not in alignment.pieces]
        fields = [piece for piece in evidence.pieces if piece.is_field]
        denied = denied or contradicted(clause, terms, matches, [*pieces, *fields])
        for term in clause:
            alignment.credit[term] = _credit(term, pieces, evidence, matches)
    if absent := next((term for term in terms if _is_absent(term, alignment.credit)), None):
        alignment.fault = Fault("is not in the evidence", absent)
    elif promise := _unconditional(terms, matches):
        alignment.fault = Fault("has a condition in the evidence", promise)
    elif boast := _unfounded_superlative(alignment):
        alignment.fault = Fault("is a superlative that the evidence lacks", boast)
    elif denied:
        alignment.fault = Fault("is contrary to the evidence", denied)
    elif moved := misplaced(terms, matches, evidence):
        alignment.fault = Fault("is said of something else in the evidence", moved)
    return alignment


def _is_absent(term: Term, credit: dict[Term, float]) -> bool:
    """That something else on the page is free is no ground for "gratis"."""
    if _is_a_bargain(term) and any(0 < credit[it] < 1 for it in credit if it.clause == term.clause and it.weight):
        return True
    return term.is_exact and not credit[term]


def _is_a_bargain(term: Term) -> bool:
    return term.key in PROMISES and root(term.key) in _BARGAINS and not term.is_negated


def _unconditional(terms: list[Term], matches: Matches) -> Term | None:
    """Return the "gratis" of a claim that leaves out the evidence's "en compras de más de $60.000"."""
    said = {known for term in terms for _, known in matches[term]}
    for term in terms:
        if _is_a_bargain(term) and matches[term]:
            limits = ([it for it in piece.terms if _is_a_threshold(it)] for piece, _ in matches[term])
            if all(found and not said.intersection(found) for found in limits):
                return term
    return None


def _is_a_threshold(term: Term) -> bool:
    return isinstance(term.value, Figure) and term.value.bound in ("above", "from")


def _unfounded_superlative(alignment: Alignment) -> Term | None:
    if any("mas" in known.lead or known.key in _SUPERLATIVES for piece in alignment.pieces for known in piece.terms):
        return None
    is_superlative = (term for term in alignment.terms if term.lead[-2:] in _THE_MOST and term.weight)
    return next(is_superlative, None)


def _closest(clause: list[Term], terms: list[Term], evidence: Evidence, matches: Matches) -> list[Piece]:
    """Return the fields that a clause repeats, and the one sentence that is most like it."""

    def has(piece: Piece, term: Term) -> bool:
        return any(match.piece is piece for match in matches[term]) or bool(denied_opposites(term, [piece]))

    def agrees(piece: Piece, term: Term) -> bool:
        return (
            term in clause and term.is_negated and any(it is piece and known.is_negated for it, known in matches[term])
        )

    def likeness(piece: Piece) -> float:
        return sum(
            (term.weight + 0.1) * (1 if term in clause else 0.25) * (2 if term.value else 1) + 0.3 * agrees(piece, term)
            for term in terms
            if has(piece, term)
        )

    fields = [piece for piece in evidence.pieces if piece.is_field and any(has(piece, term) for term in clause)]
    rest = [term for term in clause if not any(has(piece, term) for piece in fields)]
    touched = {piece for term in terms for piece, _ in matches[term]}
    prose = [
        piece
        for piece in evidence.pieces
        if not piece.is_field and (piece in touched or not touched - {evidence.title})
    ]
    if evidence.is_record:
        rest = [term for term in rest if term.weight and not has(evidence.title, term)]
        prose = [piece for piece in prose if any(has(piece, term) for term in rest)]
    best = max(prose, key=likeness, default=None)
    return [*fields, best] if best and likeness(best) else fields


def _credit(term: Term, pieces: list[Piece], evidence: Evidence, matches: Matches) -> float:
    found = {match.piece for match in matches[term]}
    if found & {*pieces, evidence.title} or (found and evidence.is_record) or denied_opposites(term, pieces):
        return 1.0
    paragraphs = {piece.paragraph for piece in pieces}
    return max((_IN_THE_PARAGRAPH if piece.paragraph in paragraphs else _IN_THE_GROUND for piece in found), default=0.0)
