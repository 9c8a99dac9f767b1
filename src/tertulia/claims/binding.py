"""Catch a figure or a name that is in the evidence, but is said there of something else."""

import math
from collections.abc import Iterator
from itertools import pairwise

from tertulia.claims.evidence import Evidence, Piece
from tertulia.claims.matching import Match, Matches
from tertulia.claims.polarity import denied_opposites
from tertulia.claims.terms import WEEKDAYS, Term

_MARGIN = 0.2
"""How much better a rival must fit the words around a term."""
_NAME = 2.5
_UNSAID_LABEL = 0.3
_JOINERS = frozenset((",", "y", "e", "o", "u", "¬", "a", "de", "del", ".", "el", "la", "los", "las"))


def misplaced(terms: list[Term], matches: Matches, evidence: Evidence) -> Term | None:
    """Return a term for which the evidence has another of its kind, in the place where the claim puts it."""
    for term in terms:
        if term.kind in ("figure", "name", "code", "link") and (
            _is_outdone(term, terms, matches, evidence) or _is_swapped(term, terms, matches)
        ):
            return term
    return None if evidence.is_record else _spliced_name(terms, matches)


def _is_outdone(term: Term, terms: list[Term], matches: Matches, evidence: Evidence) -> bool:
    own = matches[term]
    if not own or (any(piece is evidence.title for piece, _ in own) and (evidence.is_record or len(own) == 1)):
        return False
    pieces = [piece for piece, _ in own]
    context = [other for other in terms if not _is_part_of(term, other, terms) and not denied_opposites(other, pieces)]
    if term.kind == "name" and any(_are_one_name(term, other) and other.place < term.place for other in terms):
        return False
    claimed = {known for other in terms for _, known in matches[other] if other.is_exact}
    fit = max(_fit(term, match, context, matches) for match in own)
    for rival in _rivals(term, own, evidence):
        if term.kind != "figure" and rival.term in claimed:
            continue
        lead = _fit(term, rival, context, matches) - fit
        if term.kind == "figure" and rival.term not in claimed and lead > -_MARGIN / 2:
            lead += _UNSAID_LABEL * all(_is_qualified(piece, rival.piece, terms, matches) for piece, _ in own)
        if lead > (_MARGIN if term.kind == "figure" else _MARGIN + fit / 2):
            return True
    return False


def _is_qualified(field: Piece, other: Piece, terms: list[Term], matches: Matches) -> bool:
    """Whether `field` is "precio anterior" to the other's "precio", and the claim leaves "anterior" out."""
    said = {known for term in terms for _, known in matches[term]}
    plain = {term.key for term in other.label}
    extra = [term for term in field.label if term.key not in plain]
    return bool(plain and extra) and plain < {term.key for term in field.label} and not said.intersection(extra)


def _rivals(term: Term, own: list[Match], evidence: Evidence) -> Iterator[Match]:
    kinds = {_kind(term), *(_kind(known) for _, known in own)}
    for piece in evidence.pieces:
        mine = [known for other, known in own if other is piece]
        for rival in piece.terms:
            if rival.kind == "word" or rival in mine or _kind(rival) not in kinds:
                continue
            has_the_role = _kind(term) != "name" or piece.is_field or rival.role == term.role
            if has_the_role and not any(_are_listed(rival, known, piece) for known in mine):
                yield Match(piece, rival)


def _kind(term: Term) -> str:
    if term.value:
        return term.value.kind
    return "weekday" if term.key in WEEKDAYS else "name" if term.kind == "code" else term.kind


def _fit(term: Term, candidate: Match, context: list[Term], matches: Matches) -> float:
    """Return how far the words that are near `term` in the claim are near `candidate` in the evidence."""
    total = 0.0
    for other in context:
        nearness = max(
            (
                1.0 if known in piece.label else _nearness(known, candidate.term)
                for piece, known in matches[other]
                if piece is candidate.piece and known is not candidate.term
            ),
            default=0.0,
        )
        total += _telling(other, matches) * _nearness(term, other) * nearness
    return total


def _telling(term: Term, matches: Matches) -> float:
    """A name says most about what a figure belongs to; a word that is in the title or all over the ground, least."""
    pieces = {piece for piece, _ in matches[term]}
    is_in_title = any(piece.span is None for piece in pieces)
    strength = _NAME if term.kind in ("name", "code") and not is_in_title else max(term.weight, 0.3)
    return strength / math.sqrt(len(pieces) or 1)


def _nearness(term: Term, other: Term) -> float:
    return (1 if term.clause == other.clause else 0.55) / (0.88 + 0.12 * max(abs(term.place - other.place), 1))


def _are_listed(first: Term, second: Term, piece: Piece) -> bool:
    """Whether two terms are items of one list, ends of one range or words of one name."""
    low, high = sorted((first.place, second.place))
    return _is_a_list(piece.terms[low : high + 1])


def _is_a_list(run: list[Term]) -> bool:
    is_of_a_kind = len({term.kind == "figure" for term in run}) == 1 and all(term.kind != "word" for term in run)
    return is_of_a_kind and all(set(term.lead) <= _JOINERS for term in run[1:])


def _is_part_of(term: Term, other: Term, terms: list[Term]) -> bool:
    """Whether `other` is `term` itself, or in one name or list of names with it."""
    low, high = sorted((term.place, other.place))
    run = [it for it in terms if low <= it.place <= high]
    return other is term or (_is_a_list(run) and all(_kind(it) == "name" for it in run))


def _are_one_name(term: Term, other: Term) -> bool:
    later = max(term, other, key=lambda it: it.place)
    return term.kind == other.kind == "name" and abs(term.place - other.place) == 1 and not later.lead


def _is_swapped(term: Term, terms: list[Term], matches: Matches) -> bool:
    """Whether two terms have each other's preposition: "de 85 a 420" for "de 420 a 85"."""
    for other in terms:
        if other.kind != term.kind or other.place <= term.place or other.role == term.role:
            continue
        roles = {
            (first.role, second.role)
            for piece, first in matches[term]
            for same, second in matches[other]
            if same is piece and not piece.is_field and first is not second
        }
        if roles == {(other.role, term.role)} and "a" in (term.role, other.role):
            return True
    return False


def _spliced_name(terms: list[Term], matches: Matches) -> Term | None:
    """Return the surname that the evidence gives to somebody else."""
    for first, second in pairwise(terms):
        if _are_one_name(first, second) and not any(
            (piece is other and abs(one.place - two.place) <= 3)
            or None in (piece.span, other.span)
            or one.kind == "word"
            for piece, one in matches[first]
            for other, two in matches[second]
        ):
            return second
    return None
