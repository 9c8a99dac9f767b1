"""Cut a long excerpt down to the clauses that bear on the question."""

import re
from collections.abc import Sequence

from tertulia.spanish.sentences import Span, clauses, sentences
from tertulia.spanish.words import stems

Terms = Sequence[tuple[frozenset[str], float]]

_WORDS_A_PIECE = 12


def trim(text: str, span: Span, words: int, terms: Terms, answer: Span | None = None) -> Span:
    """Return the run of whole clauses in `span`, of at most `words` words, that holds the answer and most
    of the terms."""
    if len(text[span[0] : span[1]].split()) <= words:
        return span
    pieces = [
        piece
        for sentence in sentences(text, *span)
        for clause in clauses(text, *sentence)
        for piece in _at_most(text, clause, words)
    ]
    sizes = [len(text[start:end].split()) for start, end in pieces]
    held = [set(stems(text[start:end])) for start, end in pieces]
    openings = {start for start, _ in sentences(text, *span)}
    total = sum(weight for _, weight in terms)
    best, best_worth = pieces[0], -1.0
    for first in range(len(pieces)):
        last, size = first, sizes[first]
        while last + 1 < len(pieces) and size + sizes[last + 1] <= words:
            last += 1
            size += sizes[last]
        window = set().union(*held[first : last + 1])
        # The answer is the part that the question does not say, so among equals the longer window wins.
        worth = sum(weight for term, weight in terms if term & window) + 0.3 * size / words + 0.1 * (first == 0)
        worth += total * _share_held(answer, (pieces[first][0], pieces[last][1])) + 0.1 * (pieces[first][0] in openings)
        if worth > best_worth:
            best, best_worth = (pieces[first][0], pieces[last][1]), worth
    return best[0], best[0] + len(text[best[0] : best[1]].rstrip(",;:"))


def _share_held(answer: Span | None, window: Span) -> float:
    if not answer:
        return 0
    return max(min(answer[1], window[1]) - max(answer[0], window[0]), 0) / max(answer[1] - answer[0], 1)


def _at_most(text: str, clause: Span, words: int) -> list[Span]:
    """Break a clause that is too long by itself between words."""
    found = [word.span() for word in re.compile(r"\S+").finditer(text, *clause)]
    if len(found) <= words:
        return [clause]
    step = min(words, _WORDS_A_PIECE)
    return [(found[at][0], found[min(at + step, len(found)) - 1][1]) for at in range(0, len(found), step)]
