"""Catch a clause that says the contrary of its evidence: a negation added or lost, an opposite, another colour."""

from typing import TypeAlias

from tertulia.answer.claims.evidence import Piece
from tertulia.answer.claims.lexicon import are_opposite, are_rivals, implies_denial
from tertulia.answer.claims.matching import Match, Matches
from tertulia.answer.claims.terms import ABSOLUTE_NEGATION, NEGATION, Term

_Near: TypeAlias = dict[Term, list[Term]]


def denied_opposites(term: Term, pieces: list[Piece]) -> list[Match]:
    """Return the terms that say the same the other way round, as "cerrado" does of "no abrimos"."""
    return [
        Match(piece, known)
        for piece in pieces
        for known in piece.terms
        if known.is_negated != term.is_negated and are_opposite(term.key, known.key)
    ]


def contradicted(clause: list[Term], claim: list[Term], matches: Matches, pieces: list[Piece]) -> Term | None:
    """Return a term of `clause`, which is part of `claim`, that `pieces` deny."""
    near = {term: [known for piece, known in matches[term] if piece in pieces] for term in claim}
    said = {known for term in claim for _, known in matches[term]}
    unsaid = [known for piece in pieces for known in piece.terms if known not in said and known not in piece.label]
    for term in clause:
        if term.kind != "figure" and not near[term] and any(_is_contrary(term, known) for known in unsaid):
            return term
    if any(denied_opposites(term, pieces) for term in clause) or _is_conditional(clause, claim, near, pieces):
        return None
    if any(term.is_negated or NEGATION in term.lead for term in clause):
        return _added_negation(clause, near, pieces, unsaid)
    # A word that the closest sentence lacks may be denied in the next: "Un alud tapó la vía. Nunca se reparó."
    return _lost_negation(clause, {term: near[term] or _if_denied(matches[term]) for term in near})


def both_deny(clause: list[Term], matches: Matches, pieces: list[Piece]) -> bool:
    """Whether a clause has a negation, and so has each clause of the evidence that it repeats a word of."""
    found = {(piece, known.clause) for term in clause for piece, known in matches[term] if piece in pieces}
    denying = {(piece, known.clause) for piece in pieces for known in piece.terms if known.is_negated}
    return any(term.is_negated for term in clause) and bool(denying) and found <= denying


def _is_conditional(clause: list[Term], claim: list[Term], near: _Near, pieces: list[Piece]) -> bool:
    """Whether a negation may come or go with a turn of phrase: "no entra hasta las 9", "no entra a menos que pague"."""
    known = [it for piece in pieces for it in piece.terms]
    if all(term.is_supposed for term in clause):
        if "si" not in clause[0].lead and clause[0].is_negated:
            # An exception needs one in the evidence, or a denial.
            return any(it.is_supposed or it.is_negated for it in known)
        is_the_same_condition = all(any(it.is_supposed for it in near[term]) for term in clause if term.weight)
        return not is_the_same_condition or not any("si" in it.lead for it in known)
    waits = [any(term.is_negated for term in terms) and any(map(_is_a_limit, terms)) for terms in (claim, known)]
    return waits[0] or (waits[1] and any(_is_a_limit(it) for term in claim for it in near[term]))


def _is_a_limit(term: Term) -> bool:
    is_unless = term.is_supposed and "que" in term.lead
    return is_unless or "hasta" in term.lead or (term.value is not None and term.key.startswith("hasta"))


def _if_denied(matches: list[Match]) -> list[Term]:
    return [known for _, known in matches] if all(known.is_denied for _, known in matches) else []


def _is_contrary(term: Term, known: Term) -> bool:
    is_other = are_opposite(term.key, known.key) or (are_rivals(term.key, known.key) and not term.is_negated)
    return is_other and known.is_negated == term.is_negated


def _added_negation(clause: list[Term], near: _Near, pieces: list[Piece], unsaid: list[Term]) -> Term | None:
    scope = [term for term in clause if term.is_negated]
    if not scope or any(it.is_negated for term in clause for it in near[term] if term.is_negated or it.is_denied):
        return None
    head = next((term for term in scope if term.is_denied), scope[0])
    found = {known for term in clause for known in near[term]}
    for piece in pieces:
        # The same denial in other words: "no se puede recorrer el sendero" for "el sendero se cierra".
        clauses = {known.clause for known in piece.terms if known in found}
        others = [known for known in piece.terms if known.clause in clauses and known in unsaid]
        if any(implies_denial(known.key) or (known.is_negated and not near[head]) for known in others):
            return None
    # A denial of something that the evidence never mentions is judged like any other words that it lacks.
    is_absolute = any(ABSOLUTE_NEGATION in term.lead for term in clause)
    is_mentioned = bool(near[head]) or _has_a_counterpart(head, clause, near, unsaid)
    return head if is_absolute or is_mentioned or not head.weight or any(it.value for it in scope) else None


def _has_a_counterpart(head: Term, clause: list[Term], near: _Near, unsaid: list[Term]) -> bool:
    """Whether the evidence has another word before the same object: "no quema las raíces", "daña las raíces"."""
    following = next((term for term in clause if term.place == head.place + 1), None)
    objects = [known for known in near[following] if known.role == following.role] if following else []
    return any((it.place + 1, it.clause) == (known.place, known.clause) for known in objects for it in unsaid)


def _lost_negation(clause: list[Term], near: _Near) -> Term | None:
    if any(implies_denial(term.key) and not near[term] for term in clause):
        return None
    is_denied_elsewhere = any(term.is_negated for term in near)
    found = [term for term in clause if near[term] and term.weight]
    negated = [term for term in found if all(known.is_negated for known in near[term])]
    for term in negated:
        if any(known.is_denied for known in near[term]) or (len(negated) > len(found) / 2 and not is_denied_elsewhere):
            return term
    return None
