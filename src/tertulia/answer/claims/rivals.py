"""Weigh a figure or a name against the others of its kind in the evidence, by the words around each."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from tertulia.answer.claims.evidence import Evidence, Piece
from tertulia.answer.claims.lexicon import are_alike
from tertulia.answer.claims.matching import Match, Matches
from tertulia.answer.claims.polarity import denied_opposites
from tertulia.answer.claims.terms import NEGATION, WEEKDAYS, Term

_MARGIN = 0.2
"""How much better a rival must fit."""
_NAME = 2.5
_MOST_PLACES = 4
_MOST_RIVALS = 24
_JOINERS = frozenset((",", ".", "y", "e", "o", "u", NEGATION, "a", "de", "del", "el", "la", "los", "las"))

Context = dict[Term, float]
"""The other terms of a claim, and how much each says about which figure or name is meant."""


def is_outdone(term: Term, terms: list[Term], matches: Matches, evidence: Evidence) -> bool:
    """Whether the words around `term` in the claim are, in the evidence, around another of its kind."""
    own = [match for match in matches[term] if match.piece is not evidence.title]
    is_in_title = len(own) < len(matches[term])
    is_surname = any(are_one_name(other, term) for other in terms)
    if not own or is_surname or (is_in_title and evidence.is_record and term.value):
        return False
    context = _context(term, terms, matches, [piece for piece, _ in own])
    if is_in_title and evidence.is_record:
        context = {other: strength for other, strength in context.items() if term.place - 2 <= other.place < term.place}
    claimed = {known for other in terms if other.is_exact for _, known in matches[other]}
    said = {known for other in terms for _, known in matches[other]}
    said_apart = {known for other in terms if not are_one_name(term, other) for _, known in matches[other]}
    own = sorted(own, key=lambda mine: -_fit(mine, context, matches))[:_MOST_PLACES]
    for rival in islice(_rivals(term, own, matches, evidence), _MOST_RIVALS):
        if term.kind == "figure":
            is_unclaimed = rival.term not in claimed and bool(_kind(rival.term))
            if all(
                _loses(mine, rival, context, matches) or (is_unclaimed and _is_secondary(mine.piece, rival.piece, said))
                for mine in own
            ):
                return True
        elif not said_apart.intersection(_whole_name(rival)):
            fit = max(_fit(mine, context, matches) for mine in own)
            if _fit(rival, context, matches) > 1.5 * fit + _MARGIN:
                return True
    return False


def outdone_elsewhere(
    terms: list[Term], place: int, grounds: Sequence[Evidence], matches: Sequence[Matches]
) -> Term | None:
    """Return a figure of one ground whose clause is more like a sentence, with another figure, in a second ground."""

    def likeness(words: list[Term], ground: int, piece: Piece) -> float:
        near = (piece, grounds[ground].title)
        found = (
            word for word in words for other, _ in matches[ground][word] if other in near or grounds[ground].is_record
        )
        return sum(max(word.weight, 0.3) for word in set(found))

    for term in terms:
        if term.kind != "figure" or not matches[place][term]:
            continue
        words = [word for word in terms if word.clause == term.clause and word.kind != "figure"]
        own = max(likeness(words, place, piece) for piece, _ in matches[place][term])
        for ground, evidence in enumerate(grounds):
            if ground == place or evidence.is_record or matches[ground][term]:
                continue
            is_uncounted = term.counts and not any(known.counts for _, known in matches[place][term])
            if is_uncounted and any(are_alike(term.counts, noun) for _, noun in evidence.counts):
                return term
            rivals = (piece for piece in evidence.pieces if any(_kind(it) == _kind(term) for it in piece.terms))
            if any(likeness(words, ground, piece) > own + 2 * _MARGIN for piece in rivals):
                return term
    return None


def are_one_name(first: Term, second: Term) -> bool:
    return first.kind == second.kind == "name" and second.place == first.place + 1 and not second.lead


def _whole_name(name: Match) -> list[Term]:
    terms, place = name.piece.terms, name.term.place
    return [it for it in terms if it is name.term or _is_a_list(terms[min(it.place, place) : max(it.place, place) + 1])]


def _context(term: Term, terms: list[Term], matches: Matches, pieces: list[Piece]) -> Context:
    """A name says most; a word that is in the title or all over the ground says least."""
    taken = {other.clause for other in terms if term.value and _kind(other) == _kind(term)} - {term.clause}
    context = {}
    for other in terms:
        run = [it for it in terms if min(term.place, other.place) <= it.place <= max(term.place, other.place)]
        is_same_list = _is_a_list(run) and all(_kind(it) == _kind(term) for it in run)
        is_apart = other.clause in taken or (other.statement != term.statement and other.kind != "name")
        if other is term or is_same_list or is_apart or denied_opposites(other, pieces):
            continue
        found = {piece for piece, _ in matches[other]}
        strength = _NAME if other.kind in ("name", "code") else max(other.weight, 0.3)
        if any(piece.span is None for piece in found):
            strength = min(strength, 1) / 2
        context[other] = strength / math.sqrt(len(found) or 1) * _nearness(term, other)
    return context


def _rivals(term: Term, own: list[Match], matches: Matches, evidence: Evidence) -> Iterator[Match]:
    kinds = {_kind(known) for _, known in own} | ({_kind(term)} - {""})
    touched = Counter(piece for found in matches.values() for piece in {match.piece for match in found})
    for piece in sorted((it for it in evidence.pieces if it.is_field or touched[it]), key=lambda it: -touched[it]):
        same = {known for other, known in matches[term] if other is piece}
        mine = [known for other, known in own if other is piece]
        for rival in piece.terms:
            if rival.kind == "word" or rival in same or _kind(rival) not in kinds:
                continue
            is_surname = rival.place > 0 and are_one_name(piece.terms[rival.place - 1], rival)
            has_the_role = _kind(term) != "name" or piece.is_field or (rival.role == term.role and not is_surname)
            runs = (piece.terms[min(rival.place, it.place) : max(rival.place, it.place) + 1] for it in mine)
            if has_the_role and not any(map(_is_a_list, runs)):
                yield Match(piece, rival)


def _kind(term: Term) -> str:
    if term.value and term.kind == "figure":
        return term.value.kind
    return "weekday" if term.key in WEEKDAYS else "name" if term.kind == "code" else term.kind


def _is_a_list(run: list[Term]) -> bool:
    """Whether terms are items of one list, ends of one range or words of one name."""
    is_of_a_kind = len({term.kind == "figure" for term in run}) == 1 and all(term.kind != "word" for term in run)
    return is_of_a_kind and all(set(term.lead) <= _JOINERS for term in run[1:])


def _loses(mine: Match, rival: Match, context: Context, matches: Matches) -> bool:
    """Words that belong to only one of two figures decide between them. Failing those, nearness does."""
    lead = 0.0
    for other, strength in context.items():
        rivals = [match for match in matches[other] if _is_beside(match, rival, mine)]
        own = [match for match in matches[other] if _is_beside(match, mine, rival)]
        if rivals and not own:
            lead += strength * (not all(_is_shared(match, rival, mine) for match in rivals))
        elif own and not rivals:
            lead -= strength * (not all(_is_shared(match, mine, rival) for match in own))
    if abs(lead) <= _MARGIN:
        lead = _fit(rival, context, matches) - _fit(mine, context, matches)
    return lead > _MARGIN


def _is_beside(word: Match, figure: Match, other: Match) -> bool:
    """Whether a word is in the sentence of `figure`, or in its clause if `other` is in that sentence too."""
    if word.piece is not figure.piece or word.term is figure.term:
        return False
    return figure.piece is not other.piece or word.term.clause == figure.term.clause


def _is_shared(word: Match, figure: Match, other: Match) -> bool:
    """In "la entrada cuesta 4 a los adultos y 2 a los niños", the words before the first figure belong to both."""
    is_before = word.term.place < figure.term.place and word.term.kind == "word"
    if figure.piece is not other.piece:
        return is_before and _runs_on(figure.piece, other.piece)
    return figure.term.place < other.term.place and (is_before or word.term.key == other.term.counts)


def _runs_on(first: Piece, second: Piece) -> bool:
    """Whether two pieces are the halves of a sentence with a semicolon."""
    return bool(first.span and second.span and first.text.endswith(";") and 0 <= second.span[0] - first.span[1] <= 1)


def _fit(candidate: Match, context: Context, matches: Matches) -> float:
    """Return how near to `candidate` the evidence has the terms of `context`."""
    return sum(
        strength
        * max(
            (
                1.0 if known in piece.label else _nearness(known, candidate.term)
                for piece, known in matches[other]
                if piece is candidate.piece and known is not candidate.term
            ),
            default=0.0,
        )
        for other, strength in context.items()
    )


def _nearness(term: Term, other: Term) -> float:
    return (1 if term.clause == other.clause else 0.55) / (0.85 + 0.15 * max(abs(term.place - other.place), 1))


def _is_secondary(field: Piece, other: Piece, said: set[Term]) -> bool:
    """Whether the claim takes "precio anterior" or "gastos comunes" for the plain "precio", by not naming it."""
    plain = {term.key for term in other.label}
    extra = [term for term in field.label if term.key not in plain]
    if not (field.is_field and other.is_field and field.span and other.span) or said.intersection(extra):
        return False
    return bool(extra) and (other.span < field.span or plain < {term.key for term in field.label})
