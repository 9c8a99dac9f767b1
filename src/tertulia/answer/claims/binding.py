"""Catch a figure or a name that is in the evidence, but is said there of something else."""

from itertools import combinations, pairwise

from tertulia.answer.claims.evidence import Evidence
from tertulia.answer.claims.lexicon import are_alike, weight
from tertulia.answer.claims.matching import Matches
from tertulia.answer.claims.polarity import denied_opposites
from tertulia.answer.claims.rivals import are_one_name, is_outdone
from tertulia.answer.claims.terms import Term
from tertulia.spanish.inflection import same_but_for_number

_HAVING = frozenset(("tiene", "tienen", "con", "y"))


def misplaced(terms: list[Term], matches: Matches, evidence: Evidence) -> Term | None:
    """Return a term for which the evidence has another of its kind, in the place where the claim puts it."""
    figures = [term for term in terms if term.kind == "figure"]
    for first, second in combinations(figures, 2):
        if len(matches[first]) == 1 and matches[first] == matches[second] and type(first.value) is type(second.value):
            return second
    for term in terms:
        if _is_miscounted(term, matches, evidence) or _is_adrift(term, terms, matches, evidence):
            return term
        if term.kind == "word":
            continue
        if _is_swapped(term, terms, matches):
            return term
        if not _is_in_a_change(term, figures, matches) and is_outdone(term, terms, matches, evidence):
            return term
    return None if evidence.is_record else _spliced_name(terms, matches)


def _is_in_a_change(term: Term, figures: list[Term], matches: Matches) -> bool:
    """Whether a figure is in a "bajó de 340 a 45" whose ends one paragraph tells of, in that order."""
    for first, last in pairwise(figures):
        if term in (first, last) and first.role == "de" and last.lead == ("a",) and last.place == first.place + 1:
            return any(
                one.paragraph == two.paragraph and (one.span, start.start) < (two.span, end.start)
                for one, start in matches[first]
                for two, end in matches[last]
                if one.span and two.span and not one.is_field
            )
    return False


def _is_miscounted(term: Term, matches: Matches, evidence: Evidence) -> bool:
    """Whether the claim has "dos baños", or "tiene un baño", and the evidence counts them otherwise."""
    if term.kind == "word":
        is_one = term.lead[-1:] in (("un",), ("una",)) and bool(_HAVING.intersection(term.lead))
        counts = {figure for figure, noun in evidence.counts if is_one and same_but_for_number(term.key, noun)}
        return bool(counts) and not any(figure.key == "1" for figure in counts) and evidence.is_record
    if not term.value or term.value.kind or (term.counts and not weight(term.counts)):
        return False
    own = {known for _, known in matches[term]}
    if counts := {figure for figure, noun in evidence.counts if term.counts and are_alike(term.counts, noun)}:
        return not own & counts
    # A record's bare figure means nothing without its label, unless it is how many are left.
    said = [other.key for other in matches if other.clause == term.clause and other.kind != "figure"]
    if not any(are_alike("precio", word) for word in said):
        said.append("stock")
    nouns = [noun for figure, noun in evidence.counts if figure in own]
    is_labelled = own <= {figure for figure, _ in evidence.counts}
    return evidence.is_record and is_labelled and not any(are_alike(word, noun) for word in said for noun in nouns)


def _is_adrift(term: Term, terms: list[Term], matches: Matches, evidence: Evidence) -> bool:
    """Whether the sentence that has a figure has nothing else of the claim, so that it is there by chance."""
    others = [other for other in terms if other is not term and other.weight]
    if term.kind != "figure" or evidence.is_record or not others:
        return False
    is_about_another_sentence = sum(bool(matches[it]) for it in others if it.statement == term.statement) > 1
    if term.value and term.value.kind and not is_about_another_sentence:
        # "Dura 18 minutos" may be all paraphrase, and its unit tells it from chance.
        return False
    pieces = [piece for piece, _ in matches[term]]
    return (
        evidence.title not in pieces
        and not any(
            piece in pieces or (piece is evidence.title and other.is_exact)
            for other in terms
            if other is not term
            for piece, _ in matches[other]
        )
        and not any(denied_opposites(other, pieces) for other in others)
    )


def _is_swapped(term: Term, terms: list[Term], matches: Matches) -> bool:
    """Whether two terms have each other's preposition: "de 85 a 420" for "de 420 a 85"."""
    for other in terms:
        if other.kind != term.kind or other.place <= term.place or other.role == term.role:
            continue
        roles = {
            (first.role, second.role)
            for piece, first in matches[term]
            for same, second in matches[other]
            if same is piece and first is not second
        }
        if roles == {(other.role, term.role)} and "a" in (term.role, other.role):
            return True
    return False


def _spliced_name(terms: list[Term], matches: Matches) -> Term | None:
    """Return the surname that the evidence gives to somebody else."""
    for first, second in pairwise(terms):
        is_here = bool(matches[first] or matches[second])
        if (
            is_here
            and are_one_name(first, second)
            and not any(
                (piece is other and abs(one.place - two.place) <= 2)
                or None in (piece.span, other.span)
                or one.kind == "word"
                for piece, one in matches[first]
                for other, two in matches[second]
            )
        ):
            return second
    return None
