"""What a book holds besides its story: an index, a title page, a dedication, credits, acknowledgements."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from tertulia.manuscript.text.headings import LONGEST_HEADING, SENTENCE_ENDS, Heading
from tertulia.manuscript.text.lexicon import phrases, words
from tertulia.spanish.folding import fold

_TITLES, _TITLE_OPENINGS, _IMPRINT = (phrases(f"paratext.{name}") for name in ("titles", "title_openings", "imprint"))
_WORD = re.compile(r"[^\W_]+|©")
_SHORTEST_INDEX = 3
_EPIGRAPH, _PAGE = 300, 1500
"""The most characters of each."""


@dataclass(frozen=True, slots=True)
class _Section:
    """A heading and the paragraphs up to the next."""

    span: range
    title: str
    heading: Heading | None
    body: list[str]

    @property
    def length(self) -> int:
        return sum(map(len, self.body))

    @property
    def style(self) -> str:
        return self.heading.style if self.heading else ""

    @property
    def is_only_titled(self) -> bool:
        """Whether its heading does not say that it is a chapter, a part or a prologue."""
        return self.heading is None or (self.heading.is_marked and self.heading.number is None)

    @property
    def has_dialogue(self) -> bool:
        """The author of an epigraph also follows a dash, but ends no sentence."""
        dashed = (line for line in self.body if line[0] in "—–―-" and line.endswith(SENTENCE_ENDS))
        return sum(1 for _ in dashed) > 1 or sum(line[0] in '«“"' for line in self.body) > 3


def find_paratext(blocks: Sequence[str], headings: Mapping[int, Heading]) -> set[int]:
    """Return the positions of the blocks that are no part of the story. `headings` is also keyed by position."""
    index = {*_paged_index(blocks, headings), *_bare_index(blocks, headings)}
    sections = _sections(blocks, headings, index)
    front = _front_matter(sections)
    rest = [section for section in sections if not front or section.span.start > front[-1].span.start]
    opens_untitled = not front and bool(sections) and sections[0].span.start > 0
    back = _back_matter(rest if opens_untitled else rest[1:])
    return index.union(*(section.span for section in (*front, *back)))


def _paged_index(blocks: Sequence[str], headings: Mapping[int, Heading]) -> Iterator[int]:
    """Yield runs of short lines that end in rising page numbers. The title of a part may stand among them."""
    run, last = list[int](), 0
    for at, block in enumerate([*blocks, ""]):
        page = _page_number(block)
        if page is None and at in headings and headings[at].style == "part":
            continue
        if page is None or page < last:
            yield from run if len(run) >= _SHORTEST_INDEX else ()
            run = []
        last = page or 0
        run += [] if page is None else [at]


def _page_number(block: str) -> int | None:
    if len(block) > 2 * LONGEST_HEADING or not block[-1:].isdecimal() or block[0] in "—–―":
        return None
    *title, page = _WORD.findall(block.lower())
    is_own_number = not title or title[-1] in words("grammar.headings.chapter", "grammar.headings.part")
    return int(page) if page.isdecimal() and len(page) <= 3 and not is_own_number else None


def _bare_index(blocks: Sequence[str], headings: Mapping[int, Heading]) -> Iterator[int]:
    """Yield runs of headings that count up from 1 with no prose between them, and whose count does not go on."""
    series: dict[str, list[tuple[int, int]]] = {}
    for at, heading in headings.items():
        if heading.number is not None:
            series.setdefault(heading.style, []).append((at, heading.number))
    for numbered in series.values():
        first = 0
        for end, (at, number) in enumerate(numbered, 1):
            following = numbered[end] if end < len(numbered) else None
            goes_on = following is not None and following[1] > number
            if following and goes_on and _is_titles(blocks, headings, range(at + 1, following[0])):
                continue
            if not goes_on and numbered[first][1] <= 1 and end - first >= _SHORTEST_INDEX - bool(following):
                yield from range(numbered[first][0], at + 1)
            first = end


def _is_titles(blocks: Sequence[str], headings: Mapping[int, Heading], span: range) -> bool:
    lines = [blocks[at] for at in span[:4] if at not in headings]
    is_title = all(len(line) <= LONGEST_HEADING and not line.rstrip("*_").endswith(SENTENCE_ENDS) for line in lines)
    return len(span) < 4 and len(lines) < 2 and is_title


def _sections(blocks: Sequence[str], headings: Mapping[int, Heading], index: set[int]) -> list[_Section]:
    starts = [
        at
        for at, block in enumerate(blocks)
        if at not in index and (at in headings or (block[0] not in '—–―-«“"' and _is_listed(block)))
    ]
    return [
        _Section(
            range(start, end),
            blocks[start],
            headings.get(start),
            [blocks[at] for at in range(start + 1, end) if at not in index],
        )
        for start, end in pairwise([*starts, len(blocks)])
    ]


def _is_listed(title: str) -> bool:
    """Whether a line is just "Agradecimientos", "Nota de la autora" or the like."""
    if len(title) > LONGEST_HEADING // 2 or (title.endswith((".", "?", "!", "…")) and title.count(" ") > 3):
        return False
    found = _WORD.findall(fold(title))
    whole = any((start, end) == (0, len(found)) for start, end, _ in _TITLES.find(found))
    return whole or any(start == 0 for start, _, _ in _TITLE_OPENINGS.find(found))


def _is_about_book(section: _Section) -> bool:
    if not section.is_only_titled or section.has_dialogue:
        return False
    if _is_listed(section.title):
        return True
    if section.length <= _EPIGRAPH and "_".join(_WORD.findall(fold(section.title))) in words("paratext.endings"):
        return True
    return section.length <= _PAGE and _IMPRINT.occur_in(_WORD.findall(fold(" ".join(section.body))))


def _front_matter(sections: list[_Section]) -> list[_Section]:
    """Return what precedes the story, other than a prologue. If no story follows, it was not front matter."""
    usual = median([section.length for section in sections if section.body] or [0])
    titles = [section.title.isupper() for section in sections if section.heading and section.heading.is_marked]
    in_capitals = len(titles) > 2 and titles.count(False) <= len(titles) / 3
    found = []
    for section, following in zip(sections, [*sections[1:], None], strict=False):
        # What a heading has above its own subheadings is short, and is no title page.
        is_outer = following is not None and following.style.startswith("level") and following.style > section.style
        longest = min(_PAGE, usual / 2) if in_capitals and not section.title.isupper() else min(_EPIGRAPH, usual / 4)
        is_title_page = section.is_only_titled and not is_outer and section.length <= longest
        if _is_about_book(section) or (is_title_page and not section.has_dialogue):
            found.append(section)
        elif section.style != "opening" and not (is_outer and section.is_only_titled and section.length <= longest):
            return found
    return []


def _back_matter(sections: list[_Section]) -> list[_Section]:
    """Return what follows the story: the sections about the book, and any short ones after the first of them."""
    first = len(sections)
    for at, section in reversed(list(enumerate(sections))):
        if _is_about_book(section):
            first = at
        elif not section.is_only_titled or section.has_dialogue or section.length > _PAGE:
            break
    return sections[first:]
