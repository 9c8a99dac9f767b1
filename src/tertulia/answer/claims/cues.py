"""Find the words that open a condition, a hedge or a cause, and the terms that each reaches."""

import re
from collections.abc import Iterable

from tertulia.answer.claims.terms import Term, shadow
from tertulia.core.datafiles import alternatives, load_data

CUES = load_data("answer/claims", "cues")


def pattern(*listed: str) -> re.Pattern[str]:
    return re.compile(rf"\b{alternatives(','.join(listed))}\b")


PAST = re.compile(r"\w(?:ó|aron|ieron|aban?)\b|\b(?:fue|era|tuvo|hizo)\b")
"""A verb that tells of the past, in text with its accents."""
_BREAK = re.compile(rf"[;:]|, y\b|{pattern(CUES['breaks']).pattern}")
_PAUSE = re.compile(rf"[,()—–](?!\d)|{_BREAK.pattern}")


def cue_text(text: str) -> str:
    """Return `text` folded, with every offset unchanged, and with no "sí" to be taken for an "if"."""
    return shadow(re.sub(r"\b[sS]í\b", "  ", text))


def statement_around(folded: str, offset: int) -> tuple[int, int]:
    """Return the span that a qualifier at `offset` may reach: up to a "pero", a colon or the like on each side."""
    return _between(_BREAK, folded, offset)


def phrase_around(folded: str, offset: int) -> tuple[int, int]:
    """Return the span between the commas or other pauses on each side of `offset`."""
    return _between(_PAUSE, folded, offset)


def _between(marks: re.Pattern[str], folded: str, offset: int) -> tuple[int, int]:
    start = max((mark.end() for mark in marks.finditer(folded) if mark.end() <= offset), default=0)
    following = marks.search(folded, offset)
    return start, following.start() if following else len(folded)


def within(terms: Iterable[Term], start: int, end: int) -> list[Term]:
    """Return the terms that assert something and end in a span. A figure may begin with the words of a cue."""
    return [term for term in terms if start < term.end <= end and term.weight]
