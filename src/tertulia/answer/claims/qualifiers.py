"""Catch a claim that states outright what its evidence says only on a condition, or with a hedge."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from tertulia.answer.claims.cues import CUES, PAST, cue_text, pattern, phrase_around, statement_around, within
from tertulia.answer.claims.evidence import Piece
from tertulia.answer.claims.figures import Figure
from tertulia.answer.claims.terms import Term
from tertulia.answer.claims.wording import Wording
from tertulia.spanish.verbs import is_verb

_CONDITIONS, _HEDGES = CUES["conditions"], CUES["hedges"]
_OPENING, _TIMELESS, _PHRASE = (pattern(_CONDITIONS[name]) for name in ("opening", "timeless", "phrase"))
_LIMITED = pattern(_CONDITIONS["only"], _CONDITIONS["bargains"])
_BARGAIN = pattern(_CONDITIONS["bargains"])
_HEDGE = pattern(*(listed for name, listed in _HEDGES.items() if name != "kept"))
_SOFTENING = pattern(_HEDGES["kept"])
_CONDITIONAL = pattern(*(_CONDITIONS[name] for name in ("opening", "timeless", "only")))
_ACKNOWLEDGED = pattern(_CONDITIONS["kept"])
_ONLY = pattern(_CONDITIONS["only"])
_THOSE_WHO = re.compile(r"^(?:a |para )?l[oa]s (?:\w+ )?que ")
SWEEPING = pattern(CUES["sweeping"])
_GERUND = re.compile(r"(?:^|(?P<before>\w+) )(?P<gerund>\w{2,}[ae]ndo) (?:el|las?|los|una?|[ts]us?|en|con)\b")
_PERIPHRASIS = pattern(_CONDITIONS["before_no_gerund"])
_FRONTED = re.compile(r"^(?:con|para)\b")
_WOULD = re.compile(r"(?<!\b[lL]a )(?<!\b[uU]na )(?<!\bde )\b(?!deber|gustar|quer)\w+[aei]rían?\b")
_COORDINATED = re.compile(r" y (?:es|son|se|no|te|l[oa]s?|el|\w+(?:mos|an|en))\b")


class Qualifier(NamedTuple):
    kind: Literal["condition", "hedge"]
    limits: list[Term]
    """What is said only so."""
    terms: list[Term]
    """The condition itself. A hedge has none."""


class Dropped(NamedTuple):
    qualifier: Qualifier
    share: float
    """How much of what it limits the claim says."""
    term: Term
    """Where the claim says it."""


def dropped(wording: Wording) -> Iterator[Dropped]:
    """Yield the conditions and hedges of the evidence that a claim leaves out."""
    said = wording.said
    for piece in wording.pieces:
        for qualifier in _qualifiers(piece):
            stated = [known for known in qualifier.limits if known in said]
            if stated and not _is_kept(qualifier, piece, said[stated[-1]], wording):
                share = sum(known.weight for known in stated) / sum(known.weight for known in qualifier.limits)
                # Whoever says only the subject of "los vecinos volverán mañana si…" has dropped nothing.
                has_predicate = any(known in said for known in qualifier.limits[-2:])
                yield Dropped(qualifier, share if has_predicate else share / 2, said[stated[-1]])


def _is_kept(qualifier: Qualifier, piece: Piece, stated: Term, wording: Wording) -> bool:
    if qualifier.kind == "condition":
        return _keeps(qualifier, piece, wording)
    start, end = statement_around(wording.folded, stated.start)
    if _HEDGE.search(wording.folded, start, end) or _would(wording.sentence[start:end]):
        return True
    return _has_of_its_own(_SOFTENING, wording.folded[start:end], piece)


def _has_of_its_own(cue: re.Pattern[str], folded: str, piece: Piece) -> bool:
    """Whether a claim has a cue that its evidence lacks: the "unos" of "tarda unos días" may stand for no "quizá"."""
    return bool(set(cue.findall(folded)) - set(cue.findall(_HEDGE.sub("", cue_text(piece.text)))))


def _would(text: str) -> list[int]:
    """Return where a text has verbs such as "abriría", which are their own hedge."""
    return [verb.start() for verb in _WOULD.finditer(text) if is_verb(cue_text(verb[0]))]


def _keeps(condition: Qualifier, piece: Piece, wording: Wording) -> bool:
    """Whether a claim repeats a condition, owns that there is one, or has one that may be it in other words."""
    said, folded = wording.said, wording.folded
    figures = [known for known in condition.terms if known.kind == "figure"]
    if _has_of_its_own(_ACKNOWLEDGED, folded, piece):
        return True
    repeated = {said[known].key for known in condition.terms if known in said and not figures}
    for cue in _CONDITIONAL.finditer(folded):
        own = within(wording.terms, cue.end(), phrase_around(folded, cue.end())[1])
        if not own or any(wording.credit[term] < 1 or term.key in repeated for term in own):
            return True
    limited = {said[known] for known in condition.limits if known in said}
    return any(known in said and said[known] not in limited for known in figures or condition.terms)


@lru_cache(maxsize=4096)
def _qualifiers(piece: Piece) -> list[Qualifier]:
    folded = cue_text(piece.text)
    return [it for it in (*_conditions(piece, folded), *_hedges(piece, folded)) if it.limits]


def _conditions(piece: Piece, folded: str) -> Iterator[Qualifier]:
    for start, end in _openings(folded, tells_of_the_past=bool(PAST.search(piece.text))):
        yield from _condition(piece, folded, start, end)
    if those := _THOSE_WHO.match(folded):
        # No comma ends this condition, so its first two words stand for it.
        terms = within(piece.terms, those.end(), phrase_around(folded, those.end())[1])
        yield Qualifier("condition", terms[2:] if len(terms) > 3 else [], terms[:2])
    if bargain := _BARGAIN.search(folded):
        start, end = statement_around(folded, bargain.start())
        thresholds = [term for term in within(piece.terms, start, end) if _is_a_threshold(term)]
        if thresholds:
            yield Qualifier("condition", within(piece.terms, *bargain.span()), thresholds)


def _openings(folded: str, tells_of_the_past: bool) -> Iterator[tuple[int, int]]:
    """Yield the span of the words that open each condition. A gerund opens its own."""
    yield from (cue.span() for cue in _OPENING.finditer(folded))
    for cue in _LIMITED.finditer(folded):
        start, end = phrase_around(folded, cue.end())
        phrases = (_PHRASE.search(folded, cue.end(), end), _FRONTED.match(folded, 0, start))
        yield from (phrase.span() for phrase in phrases if phrase)
    if tells_of_the_past:
        return
    yield from (cue.span() for cue in _TIMELESS.finditer(folded))
    for cue in _GERUND.finditer(folded):
        if is_verb(cue["gerund"]) and not _PERIPHRASIS.fullmatch(cue["before"] or ""):
            yield cue.start("gerund"), cue.start("gerund")


def _is_a_threshold(term: Term) -> bool:
    return isinstance(term.value, Figure) and term.value.bound in ("above", "from")


def _condition(piece: Piece, folded: str, start: int, end: int) -> Iterator[Qualifier]:
    """A condition limits what comes before it or, if it opens its statement, what comes after."""
    first, last = statement_around(folded, start)
    pause = phrase_around(folded, end)[1]
    if joint := _COORDINATED.search(folded, end, pause):
        pause = joint.start()
    before = [term for term in within(piece.terms, first, start) if not _ONLY.fullmatch(term.key)]
    if before:
        phrase = within(before, phrase_around(folded, before[-1].start)[0], start)
        clause = [term for term in phrase if term.clause == before[-1].clause]
        limits = clause if len(clause) > 1 or len(clause) == len(phrase) else phrase
    else:
        limits = within(piece.terms, pause, phrase_around(folded, min(pause + 1, last))[1])
    if terms := within(piece.terms, end, pause):
        yield Qualifier("condition", limits, terms)


def _hedges(piece: Piece, folded: str) -> Iterator[Qualifier]:
    """A hedge limits the rest of its phrase or, if it stands alone, the next one."""
    cues = [cue.span() for cue in _HEDGE.finditer(folded)]
    if not PAST.search(piece.text) and "porque" not in folded:
        cues += [(start, start) for start in _would(piece.text)]
    for opening, start in cues:
        end = phrase_around(folded, start)[1]
        if not within(piece.terms, start, end):
            is_last = not within(piece.terms, end, len(folded))
            start, end = (0, opening) if is_last else phrase_around(folded, end + 1)
        terms = within(piece.terms, start, end)
        yield Qualifier("hedge", [term for term in terms if term.clause == terms[0].clause], [])
