"""Headings, paragraphs and lists, rebuilt from the lines of a PDF."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from tertulia.content.documents.blocks import (
    collapse,
    compounds_in,
    ends_sentence,
    join_lines,
    row_block,
    without_bullet,
)
from tertulia.content.documents.pdf_lines import Line
from tertulia.content.reading import Block

_MARGIN = 0.12
"""The share of a page's height, at the top and at the bottom, where running headers and footers are looked for."""
_PAGE_NUMBER = re.compile(r"[-– ]*+(?:p[aá]g(?:ina|e|\.)? ?)?\d{1,3}(?: ?(?:/|de|of) ?\d{1,4})?[-– ]*+", re.IGNORECASE)
_COUNTER = re.compile(r"(?i:p[aá]g\w{0,3}\.? )(\d{1,4})\b|^(\d{1,4}) | (\d{1,4})(?: ?/ ?\d{1,4})?$")
_DOT_LEADER = re.compile(r"(?:\. ?){5,}+")
"""Joins the two ends of a line in a table of contents or a price list."""
_SENTENCE_END = re.compile(r"[.!?…][\"”»)]?(?= [^a-záéíóúñ])")
_HEADING_SCALE = 1.12
_LONGEST_HEADING = 160
_PARAGRAPH_GAP = 1.2
_GLYPH_WIDTH = 0.6


@dataclass(frozen=True, slots=True)
class _Body:
    """How the ordinary text of a document is set."""

    size: float
    leading: float
    """From one baseline to the next, in font sizes."""
    is_bold: bool
    is_monospaced: bool
    heading_sizes: list[float]
    compounds: set[str]


def page_blocks(pages: list[list[Line]]) -> tuple[list[Block], list[Block]]:
    """Return the blocks of these pages, and apart from them each running header and footer once.

    A sentence that runs over a page's end belongs to the page it began on.
    """
    if not any(pages):
        return [], []
    body = _measure([line for lines in pages for line in lines])
    blocks: list[Block] = []
    running = _running_lines(pages, body)
    for lines in filter(None, ([line for line in page if line not in running] for page in pages)):
        new = [_block(group, body) for group in _groups(lines, body)]
        if blocks and _runs_on(blocks[-1], new[0]):
            end = _SENTENCE_END.search(new[0].text)
            cut = end.end() if end else len(new[0].text)
            blocks[-1] = replace(blocks[-1], text=join_lines([blocks[-1].text, new[0].text[:cut]], body.compounds))
            new[0] = replace(new[0], text=new[0].text[cut:].strip())
        blocks += [block for block in new if block.text]
    margins = dict.fromkeys(collapse(line.text) for lines in pages for line in lines if line in running)
    return blocks, [Block("paragraph", text) for text in margins]


def _runs_on(last: Block, first: Block) -> bool:
    is_prose = last.kind in ("paragraph", "item") and first.kind == "paragraph"
    return is_prose and not ends_sentence(last.text) and first.text[:1].islower()


def _running_lines(pages: list[list[Line]], body: _Body) -> set[Line]:
    """Find page numbers, and the lines of the margins that recur. Large type is a heading, however often it does."""
    marginal = [line for lines in pages for line in _set_apart(lines) if line.size not in body.heading_sizes]
    marginal = [line for line in marginal if not line.cells]
    seen: defaultdict[tuple[str | int, int], set[int]] = defaultdict(set)
    for line in marginal:
        for signature in _signatures(line):
            seen[signature].add(line.page)
    needed = 2 if len(pages) <= 4 else 3
    return {
        line
        for line in marginal
        if any(len(seen[signature]) >= needed for signature in _signatures(line)) or _PAGE_NUMBER.fullmatch(line.text)
    }


def _set_apart(lines: list[Line]) -> Iterator[Line]:
    """Yield the lines of the margins that a gap parts from the rest of the page. Table rows have none."""
    downwards = sorted(lines, key=lambda line: -line.baseline)
    for edge in (downwards, downwards[::-1]):
        for count, (line, inner) in enumerate(pairwise(edge[:4]), 1):
            if _MARGIN < line.height < 1 - _MARGIN:
                break
            if abs(line.baseline - inner.baseline) > 1.8 * line.size:
                yield from edge[:count]


def _signatures(line: Line) -> Iterator[tuple[str | int, int]]:
    """Yield what a running line keeps from page to page at its height: its words, or a number that counts pages."""
    text, height = collapse(line.text), round(line.baseline / 4)
    yield text, height
    for counter in _COUNTER.finditer(text):
        yield int(counter[counter.lastindex or 0]) - line.page, height


def _measure(lines: list[Line]) -> _Body:
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    size = sizes.most_common(1)[0][0]
    steps = Counter(
        round((above.baseline - line.baseline) / size, 1)
        for above, line in pairwise(lines)
        if above.size == line.size == size and above.baseline > line.baseline and not ends_sentence(above.text)
    )
    half = sizes.total() / 2
    return _Body(
        size=size,
        leading=min(max(steps.most_common(1)[0][0], 1), 3) if steps else 1.3,
        is_bold=sum(len(line.text) for line in lines if line.is_bold) > half,
        is_monospaced=sum(len(line.text) for line in lines if line.is_monospaced) > half,
        heading_sizes=sorted((other for other in sizes if other >= _HEADING_SCALE * size), reverse=True),
        compounds=compounds_in(" ".join(line.text for line in lines)),
    )


def _groups(lines: list[Line], body: _Body) -> Iterator[list[Line]]:
    group = [lines[0]]
    margins = {
        left: max(other.right for other in lines if abs(other.left - left) < 4 * body.size)
        for left in {line.left for line in lines}
    }
    for above, line in pairwise(lines):
        if _starts_anew(above, line, margins[above.left], body):
            yield group
            group = []
        group.append(line)
    yield group


def _is_code(line: Line, body: _Body) -> bool:
    return line.is_monospaced and not body.is_monospaced


def _starts_anew(above: Line, line: Line, margin: float, body: _Body) -> bool:
    if above.cells or line.cells:
        return True
    if _is_code(above, body) or _is_code(line, body):
        return _is_code(above, body) != _is_code(line, body)
    if abs(above.size - line.size) > 0.1 * body.size or _DOT_LEADER.search(above.text):
        return True
    step = (above.baseline - line.baseline) / line.size
    is_unfinished = not ends_sentence(above.text)
    if step > _PARAGRAPH_GAP * body.leading:
        return True
    next_word = (len(line.text.split()[0]) + 2) * _GLYPH_WIDTH * line.size
    had_room = above.right + next_word < margin
    if without_bullet(line.text) is not None:
        return had_room or not is_unfinished or not line.text[0].isdigit() or without_bullet(above.text) is not None
    if is_unfinished and (line.text.lstrip()[0].islower() or (line.size in body.heading_sizes and step > 0)):
        return False
    is_indented = line.left > above.left + line.size and without_bullet(above.text) is None
    return had_room or above.is_bold != line.is_bold or (not is_unfinished and (is_indented or step < 0))


def _block(lines: list[Line], body: _Body) -> Block:
    first = lines[0]
    if first.cells:
        return row_block(first.headers, first.cells, first.page)
    if _is_code(first, body):
        return Block("code", _code(lines), page=first.page)
    text = join_lines([line.text for line in lines], body.compounds)
    if _DOT_LEADER.search(text):
        return Block("row", collapse(_DOT_LEADER.sub(" … ", text)), page=first.page)
    if len(text) <= _LONGEST_HEADING and not text.endswith((".", ",", ";")) and any(map(str.isalpha, text)):
        if first.size in body.heading_sizes:
            return Block("heading", text, level=min(body.heading_sizes.index(first.size) + 1, 6), page=first.page)
        if len(lines) == 1 and first.is_bold and not body.is_bold and ": " not in text:
            return Block("heading", text, level=min(len(body.heading_sizes) + 1, 6), page=first.page)
    item = without_bullet(text)
    return Block("paragraph" if item is None else "item", item or text, page=first.page)


def _code(lines: list[Line]) -> str:
    """Indentation is a distance in a PDF, and blank lines are gaps."""
    left = min(line.left for line in lines)
    steps = [above.baseline - line.baseline for above, line in pairwise(lines)]
    leading = min((step for step in steps if step > 1), default=1)
    written = []
    for line, step in zip(lines, [0, *steps], strict=True):
        indent = min(round((line.left - left) / (_GLYPH_WIDTH * line.size)), 200)
        written.append("\n" * (step > 1.7 * leading) + " " * indent + line.text.lstrip())
    return "\n".join(written)
