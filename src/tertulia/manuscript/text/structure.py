"""Paragraphs, chapters and scenes of a text, as offsets into it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from tertulia.manuscript.text.headings import SENTENCE_ENDS, Heading, read_heading
from tertulia.manuscript.text.paratext import find_paratext

_LINE = re.compile(r"\S[^\n]*")
_OPENS_SPEECH = re.compile(r"(?:[—–―]|--?) ?[¿¡A-ZÁÉÍÓÚÑ.…]|[«“\"][¿¡A-ZÁÉÍÓÚÑ]")
_LONGEST_PARAGRAPH = 12_000


@dataclass(frozen=True, slots=True)
class Chapter:
    number: int
    """The number in its heading, if the book's numbers only go up; otherwise its position. A prologue is 0."""
    title: str
    start_char: int
    end_char: int


@dataclass(frozen=True, slots=True)
class Scene:
    chapter: int
    index: int
    """Its position in the chapter, from 0."""
    start: int


@dataclass(frozen=True, slots=True)
class Paragraph:
    start: int
    end: int
    scene: Scene


def find_structure(text: str, levels: Mapping[int, int]) -> tuple[list[Chapter], list[Paragraph]]:
    """Return the chapters and the paragraphs of the story, without headings, scene breaks and paratext.

    `levels` gives the level of each heading that the file's format marks as one, by its offset.
    """
    blocks = [part for start, end in _blocks(text, levels) for part in _bounded(text, start, end)]
    lines = [text[start:end] for start, end in blocks]
    read = {at: found for at, line in enumerate(lines) if (found := read_heading(line, levels.get(blocks[at][0])))}
    paratext = find_paratext(lines, read)
    headings = {blocks[at][0]: heading for at, heading in read.items() if at not in paratext}
    story = [at for at in range(len(blocks)) if at not in paratext]
    story_end = blocks[story[-1] + 1][0] if story and story[-1] + 1 < len(blocks) else len(text)
    blocks = [blocks[at] for at in story]
    styles = _chapter_style(headings)
    numbers = _chapter_numbers(_with_text(blocks, headings, styles), styles)
    scene = Scene(0 if numbers else 1, 0, 0)
    openings = [] if numbers else [(1, "", 0)]
    paragraphs: list[Paragraph] = []
    for start, end in blocks:
        if start in numbers:
            scene = Scene(numbers[start], 0, start)
            openings.append((scene.chapter, " ".join(text[start:end].split()).strip("#*_ "), start))
        elif start not in headings and not _is_break(text[start:end]):
            paragraphs.append(Paragraph(start, end, scene))
        elif paragraphs and paragraphs[-1].scene is scene:
            scene = Scene(scene.chapter, scene.index + 1, start)
    ends = [start for *_, start in openings[1:]] + [story_end]
    return [Chapter(*opening, end) for opening, end in zip(openings, ends, strict=True)], paragraphs


def _blocks(text: str, levels: Mapping[int, int]) -> Iterator[tuple[int, int]]:
    """Yield the span of each paragraph or heading, joining hard-wrapped lines."""
    lines = [(match.start(), match.start() + len(match[0].rstrip())) for match in _LINE.finditer(text)]
    if not lines:
        return
    width = _wrap_width(text, lines)
    start = lines[0][0]
    for (first, end), (following, last) in pairwise(lines):
        gap, line, next_line = text[end:following], text[first:end], text[following:last]
        marked = first in levels or following in levels or (first == start and read_heading(line, None))
        if gap.count("\n") > 1 or marked or _ends_paragraph(line, next_line, not gap.endswith("\n"), width):
            yield start, end
            start = following
    yield start, lines[-1][1]


def _bounded(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Cut a paragraph of many pages at sentence ends, since the work on one grows faster than its length."""
    while end - start > _LONGEST_PARAGRAPH:
        limit = start + _LONGEST_PARAGRAPH
        stop = text.rfind(". ", limit - _LONGEST_PARAGRAPH // 2, limit) + 1 or limit
        yield start, stop
        start = stop + (text[stop] == " ")
    yield start, end


def _wrap_width(text: str, lines: list[tuple[int, int]]) -> int:
    """Return the usual length of a line that is cut in mid-sentence, or 0 if the text is not hard-wrapped."""
    cut = sorted(
        end - start
        for (start, end), (following, _) in pairwise(lines)
        if text[following].islower() and text.count("\n", end, following) == 1
    )
    return cut[len(cut) // 2] if len(cut) > len(lines) / 8 else 0


def _ends_paragraph(line: str, next_line: str, indented: bool, width: int) -> bool:
    if _is_break(line) or _is_break(next_line):
        return True
    if not line.rstrip("_*").endswith(SENTENCE_ENDS):
        return not width and not next_line[0].islower()
    if next_line.lstrip("-—– ")[:1].islower():
        return False
    room_left = len(line) + len(next_line.split(maxsplit=1)[0]) < width * 0.9
    return not width or indented or room_left or bool(_OPENS_SPEECH.match(next_line))


def _is_break(block: str) -> bool:
    """Whether a block is an ornament such as `* * *`. A dash and an ellipsis are a silence in a dialogue."""
    return len(block) < 80 and not any(c.isalnum() or c in "?!…" for c in block) and not block.endswith("...")


def _chapter_style(headings: dict[int, Heading]) -> set[str]:
    """Return the styles of heading that open a chapter. The others open a scene."""
    counts = Counter(heading.style for heading in headings.values())
    if counts["chapter"]:
        return {"chapter"}
    if levels := sorted(style for style in counts if style.startswith("level")):
        # A lone heading of the top level is the book's title.
        repeated = [style for style in levels if counts[style] > 1]
        if repeated or len(levels) == len(counts):
            return set(repeated[:1] or levels[-1:])
    for kind in ("roman", "arabic", "word"):
        bare, titled = kind, f"titled {kind}"
        if counts[bare] + counts[titled] > 1 or (counts[bare] and len(headings) == 1):
            numbers = [heading.number or 0 for heading in headings.values() if heading.style in (bare, titled)]
            in_one_series = numbers == sorted(set(numbers))
            return {bare, titled} if in_one_series or counts[titled] < 2 else {titled}
    return {"part"}


def _with_text(blocks: list[tuple[int, int]], headings: dict[int, Heading], styles: set[str]) -> dict[int, Heading]:
    """Leave out the chapter headings that no text follows, such as a title or a table of contents."""
    kept: dict[int, Heading] = {}
    pending = None
    for start, _ in blocks:
        if start not in headings and pending is not None:
            kept[pending], pending = headings[pending], None
        elif start in headings and headings[start].style in (*styles, "opening", "closing"):
            pending = start
    return kept


def _with_prologue(headings: dict[int, Heading], styles: set[str]) -> dict[int, Heading]:
    """In a book that numbers its chapters, whatever precedes number 1 is a prologue, whatever its title."""
    numbered = [start for start, heading in headings.items() if heading.style in styles and heading.number is not None]
    if len(numbered) < 2 or headings[numbered[0]].number != 1:
        return headings
    return {start: Heading("opening") if start < numbered[0] else heading for start, heading in headings.items()}


def _chapter_numbers(headings: dict[int, Heading], styles: set[str]) -> dict[int, int]:
    headings = _with_prologue(headings, styles)
    written = {start: heading.number for start, heading in headings.items() if heading.style in styles}
    given = [number for number in written.values() if number is not None]
    keep = len(given) == len(written) and given == sorted(set(given))
    numbers: dict[int, int] = {}
    last, final = 0, max(written, default=0)
    for start, heading in headings.items():
        if start in written:
            last = numbers[start] = (heading.number or 0) if keep else last + 1
        elif heading.style == "opening" and written and not numbers:
            numbers[start] = 0
        elif heading.style == "closing" and written and start > final:
            last = numbers[start] = last + 1
    return numbers
