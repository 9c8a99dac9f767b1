"""Recognise a chapter in another draft, whatever its number there, by a few of its paragraphs."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from zlib import crc32

from tertulia.core.text import to_bytes
from tertulia.manuscript.cast.cast_file import DeclaredRelation
from tertulia.manuscript.text.structure import Paragraph

_WORD = re.compile(r"[^\W_]+")
_WORDS, _REACH, _KEPT = 8, 150, 8


class Landmarks:
    """A landmark is a hash of the opening words of a paragraph that no other opens with."""

    def __init__(self, text: str, paragraphs: list[Paragraph]) -> None:
        marks = [_mark(text[it.start : min(it.end, it.start + _REACH)]) for it in paragraphs]
        counts = Counter(marks)
        self._chapters = {
            mark: it.scene.chapter for mark, it in zip(marks, paragraphs, strict=True) if counts[mark] == 1
        }
        by_chapter: dict[int, list[str]] = defaultdict(list)
        for mark, chapter in sorted(self._chapters.items()):
            by_chapter[chapter].append(mark)
        self.of_chapters = {chapter: " ".join(found[:_KEPT]) for chapter, found in by_chapter.items()}

    def find(self, marks: str) -> int | None:
        """Return the chapter that now has most of some landmarks, if any is left."""
        votes = Counter(self._chapters[mark] for mark in marks.split() if mark in self._chapters)
        return votes.most_common(1)[0][0] if votes else None

    def share_of(self, others: Mapping[int, str]) -> float:
        """Return how much of another draft is still in this one, from 0 to 1."""
        marks = " ".join(others.values()).split()
        return sum(mark in self._chapters for mark in marks) / max(len(marks), 1)

    def of_relation(self, entry: DeclaredRelation) -> dict[int, str]:
        ends = (entry.from_chapter, entry.to_chapter)
        return {it: self.of_chapters[it] for it in ends if it is not None and it in self.of_chapters}

    def follow(self, entry: DeclaredRelation, known: Mapping[int, str]) -> tuple[int | None, int | None]:
        """Return a relation's first and last chapter in this draft, given the landmarks of those that it names."""

        def now(chapter: int | None) -> int | None:
            found = None if chapter is None else self.find(known.get(chapter, ""))
            return chapter if found is None else found

        first, last = now(entry.from_chapter), now(entry.to_chapter)
        is_backwards = last is not None and last < (first or 0)
        return (entry.from_chapter, entry.to_chapter) if is_backwards else (first, last)


def _mark(opening: str) -> str:
    return f"{crc32(to_bytes(' '.join(_WORD.findall(opening.lower())[:_WORDS]))):08x}"
