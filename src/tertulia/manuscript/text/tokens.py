"""Stretches of text cut into words, and the turns of dialogue that they form."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from tertulia.manuscript.text.structure import Paragraph
from tertulia.spanish.sentences import TITLES, sentences

_TOKEN = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f\u00ad])*|\.{2,}|[^\w\s*\u200b\ufeff]")
_LONGEST_RETELLING = 100
_LONG_SENTENCE = 250
"""In words and marks. Past it a comma ends a sentence, and past twice as many anything does, which bounds its cost."""

Kind = Literal["narration", "tag", "speech"]


@dataclass(eq=False, slots=True)
class Segment:
    """A stretch of a paragraph in one voice. A tag is narration that interrupts or follows a speech."""

    kind: Kind
    start: int
    end: int
    paragraph: Paragraph
    words: list[str]
    """Its words in lower case, and its punctuation marks."""
    starts: list[int]
    ends: list[int]
    capitals: list[bool]
    openings: frozenset[int] = frozenset()
    """The positions at which a sentence other than the first begins."""

    def word(self, index: int) -> str:
        """Return a word, or an empty string for a position off either end."""
        return self.words[index] if 0 <= index < len(self.words) else ""

    def is_boundary(self, index: int) -> bool:
        """Whether a position holds punctuation or is off either end."""
        return not self.word(index).isalnum()

    def is_retold(self, index: int) -> bool:
        """Whether a position is inside a quotation that the speaker makes of somebody's words."""
        before = self.words[max(index - _LONGEST_RETELLING, 1) : index]
        return next((word in "«“" for word in reversed(before) if word in ("«", "»", "“", "”")), False)

    def sentences(self) -> Iterator[range]:
        if len(self.words) <= _LONG_SENTENCE:
            edges = [*sorted(self.openings | {0}), len(self.words)]
            return (range(first, end) for first, end in pairwise(edges) if first < end)
        return self._bounded_sentences()

    def _bounded_sentences(self) -> Iterator[range]:
        first = 0
        for index, word in enumerate(self.words):
            is_endless = index - first >= _LONG_SENTENCE * (1 if word in (",", ";") else 2)
            if is_endless or index + 1 in self.openings:
                yield range(first, index + 1)
                first = index + 1
        if first < len(self.words):
            yield range(first, len(self.words))


@dataclass(eq=False, slots=True)
class Turn:
    """What one character says or thinks in one go, with the tags around it."""

    speech: list[Segment]
    tags: list[Segment] = field(default_factory=list)
    before: Segment | None = None
    """The narration just before it in the same scene, if there is any since the previous speech."""
    is_quoted: bool = False
    continues: bool = False
    """Whether it is a further paragraph of the previous speech, opened with `»`."""
    after: Segment | None = None
    """The narration just after it in the same scene, if no other speech comes first."""

    @property
    def start(self) -> int:
        return self.speech[0].start

    @property
    def end(self) -> int:
        return self.speech[-1].end

    @property
    def paragraph(self) -> Paragraph:
        return self.speech[0].paragraph


@lru_cache(maxsize=200_000)
def _normal(token: str) -> str:
    return "…" if token.startswith("..") else unicodedata.normalize("NFC", token).lower().replace("\u00ad", "")


def tokenize(text: str, start: int, end: int) -> tuple[list[str], list[int], list[int], list[bool]]:
    """Return the words of `text[start:end]`, where each starts and ends, and whether it has a capital."""
    found, starts, ends, capitals = list[str](), list[int](), list[int](), list[bool]()
    for match in _TOKEN.finditer(text, start, end):
        token = match[0]
        if token == "." and found and (found[-1] in TITLES or (found[-1] == "p" and capitals[-1])):
            continue
        found.append(_normal(token))
        starts.append(match.start())
        ends.append(match.end())
        capitals.append(token[0].isupper())
    return found, starts, ends, capitals


def words_of(text: str) -> list[str]:
    return tokenize(text, 0, len(text))[0]


def cut(text: str, kind: Kind, start: int, end: int, paragraph: Paragraph) -> Segment:
    """Return the segment for a span, less the white space around it."""
    while start < end and text[start].isspace():
        start += 1
    while start < end and text[end - 1].isspace():
        end -= 1
    found, starts, ends, capitals = tokenize(text, start, end)
    openings = {bisect_left(starts, opening) for opening, _ in sentences(text, start, end)[1:]}
    return Segment(kind, start, end, paragraph, found, starts, ends, capitals, frozenset(openings - {len(found)}))
