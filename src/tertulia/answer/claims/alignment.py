"""Lay a claim, or a part of one, over one ground."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import groupby

from tertulia.answer.claims.binding import misplaced
from tertulia.answer.claims.evidence import Evidence, Piece
from tertulia.answer.claims.lexicon import PROMISES, root
from tertulia.answer.claims.matching import Matches
from tertulia.answer.claims.polarity import both_deny, contradicted, denied_opposites
from tertulia.answer.claims.roles import swapped
from tertulia.answer.claims.terms import Term

_IN_THE_PARAGRAPH = 0.8
_IN_THE_GROUND = 0.5
_IN_ANOTHER_GROUND = 0.4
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
    matches: Matches
    credit: dict[Term, float] = field(default_factory=dict)
    """For each term, from 0 if the ground lacks it to 1 if it is in the very sentence."""
    pieces: list[Piece] = field(default_factory=list)
    fault: Fault | None = None
    may_be_contrary: bool = False
    """Whether a negation seems added or lost, though a faithful paraphrase may look the same."""

    @property
    def missing(self) -> float:
        return sum(term.weight * (1 - self.credit.get(term, 0)) for term in self.terms)


def align(terms: list[Term], place: int, evidence: Evidence, matches: Matches, nearby: Collection[Term]) -> Alignment:
    """Find the sentence or the fields behind each clause of `terms`, and the first fault.

    `nearby` are the words and names that other grounds have, which a sentence about this one may bring in.
    """
    alignment = Alignment(place, evidence, terms, matches)
    denied = None
    for _, group in groupby(terms, key=lambda term: term.clause):
        clause = list(group)
        pieces = _closest(clause, terms, evidence, matches)
        alignment.pieces += [piece for piece in pieces if piece not in alignment.pieces]
        for term in clause:
            is_brought_in = term in nearby and not _takes_anothers_place(term, terms, pieces, matches)
            alignment.credit[term] = _credit(term, pieces, evidence, matches) or _IN_ANOTHER_GROUND * is_brought_in
        fields = [piece for piece in evidence.pieces if piece.is_field]
        if contrary := contradicted(clause, terms, matches, [*pieces, *fields]):
            alignment.may_be_contrary = True
            is_unsure = _is_reworded(contrary, clause, alignment.credit) or both_deny(clause, matches, pieces)
            if evidence.is_record or not is_unsure:
                denied = denied or contrary
    alignment.fault = _fault(alignment, denied)
    return alignment


def _fault(alignment: Alignment, denied: Term | None) -> Fault | None:
    terms, matches = alignment.terms, alignment.matches
    if absent := next((term for term in terms if _is_absent(term, alignment.credit)), None):
        return Fault("is not in the evidence", absent)
    if boast := _unfounded_superlative(alignment):
        return Fault("is a superlative that the evidence lacks", boast)
    if denied:
        return Fault("is contrary to the evidence", denied)
    if moved := misplaced(terms, matches, alignment.evidence):
        return Fault("is said of something else in the evidence", moved)
    if subject := swapped(terms, matches, alignment.pieces):
        return Fault("has changed places with the subject of the evidence", subject)
    return None


def _takes_anothers_place(term: Term, terms: list[Term], pieces: list[Piece], matches: Matches) -> bool:
    """Whether a name stands where the evidence has one that the claim leaves out."""
    said = {known for other in terms for _, known in matches[other]}
    unsaid = (known for piece in pieces for known in piece.terms if known not in said)
    return term.kind == "name" and any(known.kind == "name" and known.role == term.role for known in unsaid)


def _is_reworded(contrary: Term, clause: list[Term], credit: dict[Term, float]) -> bool:
    """Whether a clause has new words, which may hold the negation that seems to be added or lost."""
    return any(term.weight and not credit[term] for term in clause if term is not contrary)


def _is_absent(term: Term, credit: dict[Term, float]) -> bool:
    """That something else on the page is free is no ground for "gratis"."""
    if _is_a_bargain(term) and any(0 < credit[it] < 1 for it in credit if it.clause == term.clause and it.weight):
        return True
    return term.is_exact and not credit[term]


def _is_a_bargain(term: Term) -> bool:
    return term.key in PROMISES and root(term.key) in _BARGAINS and not term.is_negated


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
