"""What a tagger says of a message. `training/understanding/README.md` defines each act and role."""

from collections.abc import Mapping
from dataclasses import dataclass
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

    @property
    def unexplained(self) -> float:
        """The chance that is left when no act is clear."""
        return 1 - max(self.acts.values(), default=0)
