"""A message, with its chat spelling written out and its courtesies set aside."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tertulia.core.datafiles import load_data, one_line
from tertulia.spanish.folding import fold
from tertulia.spanish.spelling import expand_chat

_DATA = load_data("dialogue", "courtesies")


def _alternatives(patterns: dict[str, str]) -> str:
    return "|".join(f"(?P<{name}>{one_line(pattern)})" for name, pattern in patterns.items())


_OPENING = re.compile(rf"[\s¡¿!?.,:;]*+(?:{_alternatives(_DATA['openings'])})(?![\w-])")
_CLOSING = re.compile(rf"(?<![\w-])(?:{_alternatives(_DATA['closings'])})[\s!?.,]*+$")
_BUSINESS = re.compile(rf"\b(?:{one_line(load_data('dialogue', 'messages')['business'])})\b")


@dataclass(frozen=True)
class Message:
    text: str
    core: str
    """What is left to act on: "Hola, ¿qué es X? Gracias" leaves "¿qué es X?"."""
    courtesies: frozenset[str]
    """What was set aside: `greeting`, `thanks`, `new_subject`, `filler` or `asking`."""

    @cached_property
    def folded(self) -> str:
        """The core with no case or accents, character for character."""
        return aligned_fold(self.core)

    @cached_property
    def bare(self) -> str:
        """The folded core with no marks around it."""
        return self.folded.strip("¿?¡!.,; ")

    @cached_property
    def business(self) -> str:
        """The words, if any, that ask about shipping, hours, payment and the like."""
        found = _BUSINESS.search(self.bare)
        return found[0] if found else ""

    def without_business(self) -> "Message":
        """Return the message less every word about the terms of sale."""
        return read_message(_BUSINESS.sub(",", self.folded))

    def between(self, cuts: Sequence[tuple[int, int]]) -> list[str]:
        """Return the parts of the core that lie around some spans of `folded`."""
        starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(self.core)]
        return [self.core[start:end] for start, end in zip(starts, ends, strict=True)]

    def as_typed(self, part: str) -> str:
        """Return a part of `folded` as the visitor wrote it."""
        start = self.folded.rfind(part)
        return self.core[start : start + len(part)] if start >= 0 else part


def aligned_fold(text: str) -> str:
    """Fold `text` keeping its offsets."""
    return text.lower() if text.isascii() else "".join(fold(character)[:1] or " " for character in text)


def read_message(typed: str) -> Message:
    text = expand_chat(typed)
    folded, start, end, found = aligned_fold(text), 0, len(text), set()
    while opening := _OPENING.match(folded, start):
        found.add(str(opening.lastgroup))
        start = opening.end()
    while closing := _CLOSING.search(folded, start, end):
        found.add(str(closing.lastgroup))
        end = closing.start()
    core = text[start:end].lstrip("!?.,:; ").rstrip("¡¿,:; ")
    return Message(text, core if any(map(str.isalnum, core)) else "", frozenset(found))
