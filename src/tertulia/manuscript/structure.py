"""Paragraphs, chapters and scenes of a text, as offsets into it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from tertulia.manuscript.lexicon import table, words
from tertulia.spanish.folding import fold

_LINE = re.compile(r"\S[^\n]*")
_OPENS_SPEECH = re.compile(r"(?:[—–―]|--?) ?[¿¡A-ZÁÉÍÓÚÑ.…]|[«“\"][¿¡A-ZÁÉÍÓÚÑ]")
_ROMAN = re.compile(r"C{0,3}(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})")
_ROMAN_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}
_SENTENCE_ENDS = tuple('.?!…:»”")')
_LONGEST_HEADING = 120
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


@dataclass(frozen=True, slots=True)
class _Heading:
    style: str
    """Headings of one rank are written alike."""
    number: int | None = None


def find_structure(text: str, levels: Mapping[int, int]) -> tuple[list[Chapter], list[Paragraph]]:
    """Return the chapters and the paragraphs of the story, without headings and scene breaks.

    `levels` gives the level of each heading that the file's format marks as one, by its offset.
    """
    blocks = [part for start, end in _blocks(text, levels) for part in _bounded(text, start, end)]
    headings = {start: found for start, end in blocks if (found := _heading(text[start:end], levels.get(start)))}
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
    ends = [start for *_, start in openings[1:]] + [len(text)]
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
        marked = first in levels or following in levels or (first == start and _heading(line, None))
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
    if not line.rstrip("_*").endswith(_SENTENCE_ENDS):
        return not width and not next_line[0].islower()
    if next_line.lstrip("-—– ")[:1].islower():
        return False
    room_left = len(line) + len(next_line.split(maxsplit=1)[0]) < width * 0.9
    return not width or indented or room_left or bool(_OPENS_SPEECH.match(next_line))


def _is_break(block: str) -> bool:
    """Whether a block is an ornament such as `* * *`. A dash and an ellipsis are a silence in a dialogue."""
    return len(block) < 80 and not any(c.isalnum() or c in "?!…" for c in block) and not block.endswith("...")


def _heading(block: str, level: int | None) -> _Heading | None:
    if len(block) > _LONGEST_HEADING and level is None:
        return None
    line = " ".join(unicodedata.normalize("NFC", block).split()).strip("#*_ ")
    parts = re.findall(r"\w+", line)
    found = (_named_heading(line, parts) or _numbered_heading(line, parts)) if parts else None
    if level is None or (found and found.style in ("part", "opening", "closing", "chapter")):
        return found
    return _Heading(f"level {level}", found.number if found else None)


def _named_heading(line: str, parts: list[str]) -> _Heading | None:
    """Read "Capítulo 5: La carta", "Segunda parte" or "Epílogo"."""
    if not line[0].isupper():
        return None
    first, after = parts[0].lower(), line[len(parts[0]) :].strip()
    for style in ("opening", "closing"):
        if first in words(f"grammar.headings.{style}") and (not after or after[0] in ".:-—–"):
            return _Heading(style)
    number = _number(parts[1:4])
    is_prose = line.endswith((".", ",", "?", "!")) and len(parts) > 3 and not re.match(r"\S+ \S+ ?[.:—–-]", line)
    for style in ("chapter", "part"):
        if first in words(f"grammar.headings.{style}") and number is not None and not is_prose:
            return _Heading(style, number)
    if len(parts) > 1 and parts[1].lower() in words("grammar.headings.part") and _number(parts[:1]) and not is_prose:
        return _Heading("part")
    return None


def _numbered_heading(line: str, parts: list[str]) -> _Heading | None:
    """Read "IV", "-IV-", "4. La carta" or "Cuatro", but not a line of dialogue such as "—Cuatro."."""
    before, _, after = line.partition(parts[0])
    number, after = _number(parts[:1]), after.strip()
    is_figure = parts[0].isdecimal() or bool(_ROMAN.fullmatch(parts[0]))
    if number is None or before.strip(" -—–[(") or (before.strip(" [(") and after[:1] != before[0]):
        return None
    kind = "arabic" if parts[0].isdecimal() else "roman" if is_figure else "word"
    if len(parts) == 1:
        return _Heading(kind, number) if not after.strip(".-—–]) " if is_figure else "") else None
    titled = is_figure and after[0] in ".-—–:" and parts[1][0].isupper() and not line.endswith(_SENTENCE_ENDS[:5])
    return _Heading(f"titled {kind}", number) if titled else None


def roman_number(word: str) -> int | None:
    if not _ROMAN.fullmatch(word):
        return None
    values = [_ROMAN_VALUES[letter] for letter in word]
    return sum(-value if value < following else value for value, following in pairwise([*values, 0]))


def _number(parts: list[str]) -> int | None:
    if not parts:
        return None
    first = parts[0]
    if first.isdecimal():
        return int(first) if len(first) <= 3 else None
    if roman := roman_number(first):
        return roman
    word, units, tens = fold(first), table("grammar.numbers").split(), table("grammar.tens").split()
    if word in tens:
        unit = _number(parts[2:]) if parts[1:2] in (["y"], ["Y"]) else None
        return 30 + 10 * int(tens.index(word)) + (unit or 0)
    ordinals = table("grammar.ordinals").split()
    for names, key in ((units, word), (ordinals, word.rstrip("oa"))):
        if key in names:
            return int(names.index(key)) + 1
    return None


def _chapter_style(headings: dict[int, _Heading]) -> set[str]:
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


def _with_text(blocks: list[tuple[int, int]], headings: dict[int, _Heading], styles: set[str]) -> dict[int, _Heading]:
    """Leave out the chapter headings that no text follows, such as a title or a table of contents."""
    kept: dict[int, _Heading] = {}
    pending = None
    for start, _ in blocks:
        if start not in headings and pending is not None:
            kept[pending], pending = headings[pending], None
        elif start in headings and headings[start].style in (*styles, "opening", "closing"):
            pending = start
    return kept


def _chapter_numbers(headings: dict[int, _Heading], styles: set[str]) -> dict[int, int]:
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
