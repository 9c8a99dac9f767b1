"""Remember a passage by its words, and find it again in a manuscript that has since been edited."""

import re
from collections.abc import Iterable, Sequence

from rapidfuzz import fuzz, process

from tertulia.manuscript.cast.cast_file import Anchor

_WORD = re.compile(r"[^\W_]+")

Span = tuple[int, int]

_CONTEXT, _LONGEST_QUOTE = 80, 300
_SIMILAR = 75
_DISTINCTIVE = 40
"""Characters from which an unchanged quotation is recognised whatever is now around it."""


def _words(text: str) -> list[str]:
    """Drop what changes when a manuscript is only re-wrapped or converted to another format."""
    return _WORD.findall(text.lower())


def anchor_at(text: str, start: int, end: int) -> Anchor:
    before, after = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
    quote, before, after = (" ".join(part.split()) for part in (text[start:end], before, after))
    return Anchor(quote=quote[:_LONGEST_QUOTE], before=before, after=after)


class Passages:
    """The spans of a text that an anchor may mean. Any of `names` matches any other, as after a renaming."""

    def __init__(self, text: str, spans: Sequence[Span], names: Iterable[str] = ()) -> None:
        self._names = {word for name in names for part in name.split() if part[0].isupper() for word in _words(part)}
        self._text, self._spans = text, spans
        self._quotes = [self._plain(" ".join(text[start:end].split())[:_LONGEST_QUOTE]) for start, end in spans]

    def find(self, anchor: Anchor) -> int | None:
        """Return the index of the anchor's span. A short line such as "—Sí." is only found among its neighbours."""
        quote = self._plain(anchor.quote)
        matches = process.extract(quote, self._quotes, scorer=fuzz.ratio, score_cutoff=_SIMILAR, limit=None)
        scored = []
        for _, likeness, index in matches:
            sides = self._context_likeness(anchor, index)
            stands_out = len(quote) >= _DISTINCTIVE and likeness >= 85
            is_alone = likeness == 100 and len(matches) == 1 and (len(quote) >= _DISTINCTIVE / 2 or not sides)
            if stands_out or is_alone or max(sides, default=0) >= _SIMILAR:
                scored.append((likeness + sum(sides) / 2, -index))
        return -max(scored)[1] if scored else None

    def _context_likeness(self, anchor: Anchor, index: int) -> list[float]:
        here = anchor_at(self._text, *self._spans[index])
        sides = ((anchor.before, here.before), (anchor.after, here.after))
        return [fuzz.ratio(self._plain(then), self._plain(now)) for then, now in sides if then]

    def _plain(self, text: str) -> str:
        return " ".join("@" if word in self._names else word for word in _words(text))
