"""What a tagger says of a message. `training/understanding/README.md` defines each act and role."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import Literal, TypeAlias

Context: TypeAlias = Literal["start", "list", "record", "quote", "none", "offer", "contact", "symptom"]
"""What the assistant last did."""
Presence: TypeAlias = Literal["absent", "described", "named"]
"""Where the catalogue has a word: nowhere, only in descriptions, or in a title or a short column."""


@dataclass(frozen=True, slots=True)
class Span:
    """Words of a message that play one part in it. `end` is exclusive."""

    role: str
    text: str
    start: int
    end: int
    chance: float = 1.0
    field: str = ""
    """For the roles `least`, `most`, `less`, `more` and `field`, which kind of field: `price`, `date`, `other`…"""


@dataclass(frozen=True, slots=True)
class TaggedWord:
    text: str
    start: int
    end: int
    chances: Mapping[str, float]
    """The chance of each role. What is left to 1 is the chance that the word is chatter."""


@dataclass(frozen=True, slots=True)
class Tagging:
    text: str
    acts: Mapping[str, float]
    """The chance that the message has each act, each judged by itself. `chat` includes `chat.joke` and its kin."""
    spans: tuple[Span, ...]
    """The likeliest ones, in order."""
    words: tuple[TaggedWord, ...] = ()

    def chance(self, *acts: str) -> float:
        """Return the chance that it has one of these acts."""
        return min(sum(self.acts.get(act, 0) for act in acts), 1)

    def words_in(self, span: Span) -> tuple[TaggedWord, ...]:
        first, last = (bisect_left(self.words, it, key=attrgetter("start")) for it in (span.start, span.end))
        return self.words[first:last]

    def words_outside(self, spans: Iterable[Span]) -> list[TaggedWord]:
        inside = {word.start for span in spans for word in self.words_in(span)}
        return [it for it in self.words if it.start not in inside]

    @property
    def unexplained(self) -> float:
        """The chance that is left when no act is clear."""
        return 1 - max(self.acts.values(), default=0)
