"""A tagged message as linking reads it: spans in plain spelling, with the words around each."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from tertulia.core.datafiles import load_data
from tertulia.search.qualities import is_adjective_like
from tertulia.spanish.folding import fold
from tertulia.spanish.spelling import expand_chat
from tertulia.spanish.words import words
from tertulia.understanding.tagging.tags import Span, Tagging

GRAMMAR = load_data("understanding", "grammar")
FIGURES = ("max", "below", "min", "above", "exact", "about", "range", "outside")
ORDERS = ("least", "most", "less", "more")
_SIDES = {"menos": "below", "antes": "below", "mas": "above", "despues": "above"}
_ARTICLES, _TIES = (frozenset(GRAMMAR["singling_out"][part].split()) for part in ("articles", "ties"))
_MOST_SPANS = 24
_WORDS_AROUND = 8


@dataclass(frozen=True)
class Phrase:
    span: Span
    before: tuple[str, ...]
    """The folded words that lead up to it."""
    after: tuple[str, ...]
    gap: str
    """The folded text between the last span and this one."""

    @property
    def role(self) -> str:
        return self.span.role

    @cached_property
    def text(self) -> str:
        return expand_chat(self.span.text)

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def words(self) -> list[str]:
        return words(self.text)

    @property
    def is_alternative(self) -> bool:
        """Whether "o" ties it to the span before."""
        return bool({"o", "u"} & set(words(self.gap)[:2])) and len(words(self.gap)) <= 5

    @property
    def singles_out(self) -> bool:
        """Whether it is a clause that tells one thing from others: "la de Portugal", "el que habla", "el oscuro"."""
        opening = [*self.before[-4:], *self.words[:1]]
        follows_an_article = any(it in _ARTICLES for it in self.before[-1:])
        is_a_quality = follows_an_article and any(map(is_adjective_like, self.words[:1]))
        return is_a_quality or any(one in _ARTICLES and other in _TIES for one, other in pairwise(opening))

    def alternatives(self) -> list["Phrase"]:
        """Part "menos de 6 o más de 30" into its two limits, each with its own direction."""
        sides = self.text.split(" o ")
        roles = [next((_SIDES[word] for word in words(side)[:3] if word in _SIDES), None) for side in sides]
        if set(roles) != {"below", "above"} or not all(any(map(str.isdigit, side)) for side in sides):
            return [self]
        return [
            replace(self, span=replace(self.span, role=role or "", text=side), gap="o" if at else self.gap)
            for at, (role, side) in enumerate(zip(roles, sides, strict=True))
        ]

    def as_(self, role: str) -> "Phrase":
        return replace(self, span=replace(self.span, role=role))


def phrases_of(tagging: Tagging, most: int = _MOST_SPANS) -> list[Phrase]:
    text, spans = tagging.text, tagging.spans[:most]
    ends = [0, *(span.end for span in spans)]
    return [
        Phrase(
            span,
            tuple(words(expand_chat(text[max(span.start - 80, 0) : span.start]))[-_WORDS_AROUND:]),
            tuple(words(expand_chat(text[span.end : span.end + 80]))[:_WORDS_AROUND]),
            fold(expand_chat(text[end : span.start])),
        )
        for span, end in zip(spans, ends, strict=False)
    ]
