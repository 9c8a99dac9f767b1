"""The figures that the decision is fitted on: of each word that the evidence lacks, and of the whole sentence."""

import math
from collections.abc import Callable, Iterable
from itertools import groupby, pairwise
from operator import attrgetter

from tertulia.answer.claims.causes import has_another_cause
from tertulia.answer.claims.cues import cue_text
from tertulia.answer.claims.lexicon import are_opposite, is_a_verb
from tertulia.answer.claims.qualifiers import SWEEPING, dropped
from tertulia.answer.claims.terms import ARTICLES, Term
from tertulia.answer.claims.wording import PARAPHRASE, Wording

_JOINERS = frozenset(("y", "e", "o", ","))
_HEAVIEST_STRAY = 3.0


def word_signs(term: Term, wording: Wording) -> dict[str, float]:
    """Describe a word that the closest sentences lack: is it another way to say what they do, or a new fact?"""
    terms = wording.statement_of(term)
    place = terms.index(term)
    before, after = terms[max(place - 1, 0) : place], terms[place + 1 : place + 2]
    is_a_noun = bool(ARTICLES.intersection(term.lead[-1:]) or term.role) or not is_a_verb(term.key)
    is_a_new_noun = is_a_noun and wording.nearest[term] < PARAPHRASE
    return {
        "elsewhere": wording.credit[term],
        "paraphrased": max(wording.nearest[term] - 0.3, 0),
        "topical": wording.topical[term],
        "weight": term.weight,
        "first": not before,
        "listed": bool(_JOINERS.intersection(term.lead)),
        "follows_a_new_word": not all(map(wording.is_borne_out, before)),
        "precedes_a_new_word": not all(map(wording.is_borne_out, after)),
        "trails": not any(wording.credit[it] == 1 for it in terms[place:]),
        "new_noun": is_a_new_noun and not wording.credit[term],
        "replaces_a_noun": is_a_new_noun * _neighbours_shared(term, wording),
        "added_to_a_list": is_a_new_noun and bool(before and _JOINERS.intersection(term.lead)),
        "opposes": any(are_opposite(term.key, known.key) for known in wording.unsaid),
    }


def sentence_signs(wording: Wording, novelty: dict[Term, float]) -> dict[str, float]:
    """`novelty` is, for each word that the closest sentences lack, the chance that it is a new fact.

    A sentence is as good as its worst statement, so that a long true one does not hide a short false one.
    """
    statements = _grouped(wording.terms, "statement")
    chances = [[novelty.get(term, 0.0) for term in terms] for terms in statements]
    evidence = cue_text(" ".join(piece.text for piece in wording.pieces))
    strays = (terms for terms in _grouped(wording.terms, "clause") if not any(map(wording.is_borne_out, terms)))
    return {
        "newest": max(novelty.values(), default=0.0),
        "novelty": math.log1p(max(sum(chance**2 for chance in it) for it in chances)),
        "mean_novelty": max(sum(it) / len(it) for it in chances),
        "stray_clause": min(max(map(_weight, strays), default=0.0), _HEAVIEST_STRAY),
        "covered": min(_covered(terms, wording) for terms in statements),
        "verbatim": max(_order_kept(terms, wording) * max(it) for terms, it in zip(statements, chances, strict=True)),
        "polarity": any(part.may_be_contrary for part in wording.plan.parts),
        "sweeping": bool(SWEEPING.search(wording.folded)) and not SWEEPING.search(evidence),
        "partly_dropped": max((it.share for it in dropped(wording)), default=0.0),
        "another_cause": " por " in wording.folded and has_another_cause(wording),
    }


def _grouped(terms: list[Term], by: str) -> list[list[Term]]:
    return [list(group) for _, group in groupby(terms, attrgetter(by))]


def _weight(terms: Iterable[Term]) -> float:
    return sum(term.weight for term in terms)


def _share(terms: list[Term], holds: Callable[[Term], bool]) -> float:
    return _weight(filter(holds, terms)) / (_weight(terms) or 1.0)


def _covered(terms: list[Term], wording: Wording) -> float:
    """Return how much a statement says of the sentence that it says most of. A false one often picks a few words."""
    return max((_share(piece.terms, lambda it: wording.said.get(it) in terms) for piece in wording.pieces), default=0.0)


def _order_kept(terms: list[Term], wording: Wording) -> float:
    """Return the share of pairs of neighbours that are neighbours in the evidence too."""
    said = wording.said
    known = {(said.get(first), said.get(second)) for piece in wording.pieces for first, second in pairwise(piece.terms)}
    return sum(pair in known for pair in pairwise(terms)) / max(len(terms) - 1, 1)


def _neighbours_shared(term: Term, wording: Wording) -> int:
    """Return how many of a word's two neighbours an unsaid term of the evidence has too, after the same preposition."""
    most = 0
    for piece in wording.pieces:
        own = [None, *(wording.said.get(known) for known in piece.terms), None]
        for before, known, after in zip(own, piece.terms, own[2:], strict=False):
            if known in wording.unsaid and known.preposition == term.preposition:
                follows = before is not None and before.place == term.place - 1
                precedes = after is not None and after.place == term.place + 1
                most = max(most, follows + precedes)
    return most
