"""Catch a clause that says the contrary of its evidence: a negation added or lost, an opposite, another colour."""

from tertulia.claims.evidence import Piece
from tertulia.claims.lexicon import are_opposite, are_rivals
from tertulia.claims.matching import Match, Matches
from tertulia.claims.terms import Term


def denied_opposites(term: Term, pieces: list[Piece]) -> list[Match]:
    """Return the terms that say the same the other way round, as "cerrado" does of "no abrimos"."""
    return [
        Match(piece, known)
        for piece in pieces
        for known in piece.terms
        if known.is_negated != term.is_negated and are_opposite(term.key, known.key)
    ]


def contradicted(clause: list[Term], matches: Matches, pieces: list[Piece], said: set[Term]) -> Term | None:
    """Return a term of `clause` that `pieces` deny. `said` are the terms of the evidence that the claim repeats."""
    near = {term: [known for piece, known in matches[term] if piece in pieces] for term in clause}
    for term in clause:
        if not near[term] and _has_contrary(term, pieces, said):
            return term
    if any(term.is_negated or "¬" in term.lead for term in clause):
        return _added_negation(clause, near, pieces)
    return _lost_negation(clause, near, pieces)


def _has_contrary(term: Term, pieces: list[Piece], said: set[Term]) -> bool:
    return term.kind != "figure" and any(
        known.is_negated == term.is_negated and (are_opposite(term.key, known.key) or are_rivals(term.key, known.key))
        for piece in pieces
        for known in piece.terms
        if known not in said and known not in piece.label
    )


def _added_negation(clause: list[Term], near: dict[Term, list[Term]], pieces: list[Piece]) -> Term | None:
    scope = [term for term in clause if term.is_negated]
    if not scope or any(denied_opposites(term, pieces) for term in scope):
        return None
    head = next((term for term in scope if term.is_denied), scope[0])
    if any(known.is_negated for term in scope for known in near[term]):
        return None
    # The same denial in other words: the evidence negates something in the clause where the claim's terms are.
    found = {known for term in clause for known in near[term]}
    for piece in pieces:
        clauses = {known.clause for known in piece.terms if known in found}
        if any(known.is_negated and known.clause in clauses for known in piece.terms) and not near[head]:
            return None
    # A denial of something that the evidence never mentions is judged like any other words that it lacks.
    is_absolute = any("¬¬" in term.lead for term in clause)
    return head if is_absolute or any(near[term] for term in scope if term.weight) or not head.weight else None


def _lost_negation(clause: list[Term], near: dict[Term, list[Term]], pieces: list[Piece]) -> Term | None:
    if any(denied_opposites(term, pieces) for term in clause):
        return None
    found = [term for term in clause if near[term] and term.weight]
    negated = [term for term in found if all(known.is_negated for known in near[term])]
    for term in negated:
        if any(known.is_denied for known in near[term]) or len(negated) > len(found) / 2:
            return term
    return None
