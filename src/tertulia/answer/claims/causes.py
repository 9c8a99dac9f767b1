"""Catch a cause that the evidence does not give."""

import re
from collections.abc import Iterator

from tertulia.answer.claims.cues import CUES, PAST, cue_text, pattern, phrase_around, within
from tertulia.answer.claims.terms import ARTICLES, Term
from tertulia.answer.claims.wording import Wording

_OPENING, _LOOSE = (pattern(CUES["causes"][name]) for name in ("opening", "loose"))
_ANY = pattern(*CUES["causes"].values())
_LEAST_SHARE = 0.3
_LEAST_SHARE_IF_NO_LINK = 0.55


def invented_cause(wording: Wording) -> Term | None:
    """Return a word of a cause that the evidence lacks, gives as the effect, or only tells of in another sentence."""
    is_linked = any(_ANY.search(cue_text(piece.text)) for piece in wording.pieces)
    for cause in _causes(_OPENING, wording.folded, wording.terms):
        lacking = [term for term in cause if not wording.is_borne_out(term)]
        share = 1 - sum(term.weight for term in lacking) / sum(term.weight for term in cause)
        if share < (_LEAST_SHARE if is_linked else _LEAST_SHARE_IF_NO_LINK):
            return lacking[0]
        # Advice is often followed by its reason with no "porque", but two events in a row are only that.
        is_a_story = not is_linked and len(cause) > 1 and PAST.search(wording.sentence) is not None
        if _is_the_effect(cause, wording) or (is_a_story and _is_told_apart(cause, wording)):
            return cause[0]
    for cause in _causes(_LOOSE, wording.folded, wording.terms):
        is_new = not any(map(wording.is_borne_out, cause))
        if is_new and (has_another_cause(wording) or ARTICLES.intersection(cause[0].lead)):
            return cause[0]
    return None


def _is_the_effect(cause: list[Term], wording: Wording) -> bool:
    """Whether what the evidence gives as a cause comes before the claim's "porque", and nothing of it after."""
    for piece in wording.pieces:
        for known_cause in _causes(_OPENING, cue_text(piece.text), piece.terms):
            repeated = [wording.said[known] for known in known_cause if known in wording.said]
            effect = [known for known in piece.terms if known.start < known_cause[0].start]
            is_turned = len(repeated) > len(known_cause) / 2 and all(it.start < cause[0].start for it in repeated)
            if is_turned and any(wording.said.get(known) in cause for known in effect):
                return True
    return False


def _is_told_apart(cause: list[Term], wording: Wording) -> bool:
    """Whether no sentence of the evidence has words of both the cause and the effect."""
    said = ({wording.said[known] for known in piece.terms if known in wording.said} for piece in wording.pieces)
    return not any(terms.intersection(cause) and any(it.weight for it in terms.difference(cause)) for terms in said)


def has_another_cause(wording: Wording) -> bool:
    """Whether the evidence gives a cause that the claim neither repeats nor paraphrases."""
    return any(
        not any(known in wording.said for known in cause)
        for piece in wording.pieces
        for cue in (_OPENING, _LOOSE)
        for cause in _causes(cue, cue_text(piece.text), piece.terms)
    )


def _causes(cue: re.Pattern[str], folded: str, terms: list[Term]) -> Iterator[list[Term]]:
    for found in cue.finditer(folded):
        if cause := within(terms, found.end(), phrase_around(folded, found.end())[1]):
            yield cause
