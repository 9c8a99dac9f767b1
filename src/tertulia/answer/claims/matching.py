"""Find where the evidence has each term of a claim."""

import re
from collections import Counter
from typing import NamedTuple, TypeAlias

from tertulia.answer.claims.amounts import UNITS
from tertulia.answer.claims.evidence import Evidence, Piece, implied_units
from tertulia.answer.claims.figures import Figure
from tertulia.answer.claims.lexicon import are_alike, is_ordinary
from tertulia.answer.claims.terms import WEEKDAYS, Term
from tertulia.spanish.inflection import same_but_for_number

_MOST_MATCHES = 12
_PER = ("en", "por", "cada", "para", "a")
_OF_A_PLACE = re.compile(r"(?:e|an|ian|eñ|in|ic)[oa]s?|enses?")


class Match(NamedTuple):
    piece: Piece
    term: Term


Matches: TypeAlias = dict[Term, list[Match]]


def find_matches(terms: list[Term], evidence: Evidence) -> Matches:
    """Return, for each term, the terms of the evidence that say the same, in the pieces most like the claim."""
    found = {
        term: [
            Match(piece, known)
            for piece in (*evidence.pieces, evidence.title)
            for known in piece.terms
            if says(term, known, piece)
        ]
        for term in terms
    }
    shared = Counter(piece for matches in found.values() for piece in {match.piece for match in matches})
    shared[evidence.title] = len(terms)
    return {term: sorted(it, key=lambda match: -shared[match.piece])[:_MOST_MATCHES] for term, it in found.items()}


def says(term: Term, known: Term, piece: Piece) -> bool:
    """Whether `known`, a term of `piece`, bears `term` out."""
    if term.key == known.key and "code" in (term.kind, known.kind):
        return True
    if term.value:
        if _is_one_of(term, known):
            return True
        is_a_rate = known.kind == "word" and _unit(known) != "times"
        if (term.counts and _unit(known) and not _unit(term)) or (is_a_rate and term.preposition not in _PER):
            return False
        return known.value is not None and (term.value.follows_from(known.value) or _lends_unit(term, known, piece))
    if known.kind == "figure":
        return term.kind == "word" and any(are_alike(term.key, word) for word in re.findall(r"[a-zñ]{2,}", known.key))
    if term.kind == "link":
        return known.kind == "link" and term.key in (known.key, re.sub(r"^https?://", "", known.key))
    if term.key == known.key:
        return True
    if "code" in (term.kind, known.kind) or known.kind == "link":
        return known.kind == "code" and _is_part_of(term, known, piece)
    if term.kind == "word":
        return are_alike(term.key, known.key)
    if term.key in WEEKDAYS:
        return False
    is_common = is_ordinary(term.key) and (known.kind == "word" or piece.is_field) and are_alike(term.key, known.key)
    return (
        is_common
        or same_but_for_number(term.key, known.key)
        or _is_acronym(term, known, piece.terms)
        or _is_its_people(term, known)
    )


def _is_one_of(term: Term, known: Term) -> bool:
    """As "una semana" is of "otra semana" and "a la semana"."""
    is_singled_out = known.lead[-1:] in (("otro",), ("otra",)) or known.lead[-2:] == ("a", "la")
    return is_singled_out and term.key in (f"un {known.key}", f"una {known.key}")


def _is_its_people(name: Term, known: Term) -> bool:
    """As "europeas" is of "Europa"."""
    return (
        known.kind == "word"
        and len(name.key) > 4
        and _OF_A_PLACE.fullmatch(known.key.removeprefix(name.key.rstrip("aeo"))) is not None
        and known.key.startswith(name.key[:4])
    )


def _unit(term: Term) -> str:
    return term.value.unit if isinstance(term.value, Figure) else ""


def _lends_unit(term: Term, known: Term, piece: Piece) -> bool:
    """Whether a bare figure is the claim's, given the words around it: `precio: 2500` bears out "$2.500"."""
    claimed, figure = term.value, known.value
    if not isinstance(claimed, Figure) or not isinstance(figure, Figure) or claimed.written != figure.written:
        return False
    earlier = [it.value for it in piece.terms[: known.place] if isinstance(it.value, Figure)]
    if not figure.unit and not known.counts and earlier and earlier[-1].unit == claimed.unit == "time":
        # "23 años y dos de carné".
        return claimed.value * (earlier[-1].written or 0) == earlier[-1].value * (claimed.written or 0)
    implied = implied_units(piece)
    if any(
        UNITS[word][0] == claimed.unit and UNITS[word][1] * figure.value == claimed.value
        for word in implied & UNITS.keys()
    ):
        return not figure.unit or figure.unit == "$"
    return not figure.unit and claimed.kind in implied and (claimed.kind != "money" or claimed.unit in ("$", "peso"))


def _is_part_of(term: Term, known: Term, piece: Piece) -> bool:
    """As "Node" is of "Node.js", and a telephone number is of itself with the country's prefix."""
    if term.key.isdigit():
        return len(term.key) >= 7 and known.key.endswith(term.key)
    return term.kind != "code" and term.key in re.split(r"[-_./]", piece.text[known.start : known.end].lower())


def _is_acronym(term: Term, first: Term, terms: list[Term]) -> bool:
    """As "UE" is of "Unión Europea", and "EEUU" of "Estados Unidos"."""
    if term.key[0] != first.key[0] or len(term.key) > 5:
        return False
    letters = term.key[::2] if len(term.key) == 4 and term.key[::2] == term.key[1::2] else term.key
    words = terms[first.place : first.place + len(letters)]
    return len(letters) > 1 and "".join(word.key[0] for word in words if word.kind == "name") == letters
