"""A conditional random field over one message: the likeliest spans, and the chance of each."""

from collections.abc import Sequence

import numpy as np

from tertulia.understanding.tagging.labels import KINDS, LISTED_KINDS, TAGS, Floats, first_tag
from tertulia.understanding.tagging.tokens import Token

_IMPOSSIBLE = -60.0
_PARTINGS = ("o", "y", ",")
_LISTED_TAGS = [first_tag(kind) + later for kind in LISTED_KINDS for later in (0, 1)]


def barriers() -> Floats:
    """Return what to add to the transitions, so that a span goes on only where it has begun."""
    barred = np.zeros((TAGS, TAGS), np.float32)
    for tag in range(2, TAGS, 2):
        barred[:, tag] = _IMPOSSIBLE
        barred[tag - 1 : tag + 1, tag] = 0
    return barred


def partings(tokens: Sequence[Token]) -> list[int]:
    """Return the places of the tokens that part the items of a list."""
    return [place for place in range(1, len(tokens) - 1) if tokens[place].key in _PARTINGS]


_BARRIERS = barriers()


class Chain:
    def __init__(self, tokens: Sequence[Token], tags: Floats, transitions: Floats) -> None:
        self._tags = tags.astype(np.float64) - tags.max(axis=1, keepdims=True)
        self._tags[0] += _BARRIERS[0]
        for place in partings(tokens):
            self._tags[place, _LISTED_TAGS] = 2 * _IMPOSSIBLE
        self._transitions = transitions.astype(np.float64) + _BARRIERS
        self._fits, self._moves = np.exp(self._tags), np.exp(self._transitions)
        self._forward, self._backward = self._fits.copy(), np.ones_like(self._fits)
        self._totals = np.empty(len(tags))
        for place, row in enumerate(self._forward):
            if place:
                row *= self._forward[place - 1] @ self._moves
            self._totals[place] = total = row.sum()
            row /= total
        self._fits /= self._totals[:, None]
        for place in range(len(tags) - 1, 0, -1):
            self._backward[place - 1] = self._moves @ (self._fits[place] * self._backward[place])

    def kind_chances(self) -> list[list[float]]:
        """Return, for each token, the chance of each of `KINDS`."""
        chances = self._forward * self._backward
        summed: list[list[float]] = np.minimum(chances[:, 1::2] + chances[:, 2::2], 1).tolist()
        return summed

    def spans(self) -> list[tuple[str, int, int]]:
        """Return the kind, the first token and the end of each span of the likeliest tagging."""
        path = self._likeliest()
        spans: list[tuple[str, int, int]] = []
        for place, tag in enumerate(path):
            if tag % 2:
                spans.append((KINDS[tag // 2], place, place + 1))
            elif tag and spans:
                spans[-1] = (*spans[-1][:2], place + 1)
        return spans

    def chance(self, kind: str, first: int, end: int) -> float:
        """Return the chance that exactly these tokens are a span of this kind."""
        tag, later = first_tag(kind), first_tag(kind) + 1
        chance = self._forward[first, tag]
        for place in range(first + 1, end):
            chance *= self._moves[tag, later] * self._fits[place, later]
            tag = later
        if end == len(self._fits):
            return float(chance)
        onward = self._moves[tag] * self._fits[end] * self._backward[end]
        return float(chance * (onward.sum() - onward[later]))

    def surprise(self, path: Sequence[int]) -> float:
        """Return minus the log of the chance of one tagging."""
        score = self._tags[range(len(path)), path].sum() + self._transitions[path[:-1], path[1:]].sum()
        return float(np.log(self._totals).sum() - score)

    def _likeliest(self) -> list[int]:
        best = [self._tags[0]]
        for row in self._tags[1:]:
            best.append((best[-1][:, None] + self._transitions).max(axis=0) + row)
        path = [int(best[-1].argmax())]
        for scores in reversed(best[:-1]):
            path.append(int((scores + self._transitions[:, path[-1]]).argmax()))
        return path[::-1]
