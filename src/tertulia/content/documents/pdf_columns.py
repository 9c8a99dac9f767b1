"""The stretches of a PDF's page where text stands in columns, found by the gutters that run down between them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from math import inf
from statistics import median

from tertulia.content.documents.blocks import are_names, without_bullet
from tertulia.content.documents.pdf_lines import Box, Line, Page, Word

Span = tuple[float, float]

# Gaps and steps are in ems.
_GUTTER = 0.7
_MONOSPACED_GUTTER = 1.0
_NARROWEST_GUTTER = 0.35
_SAME_BASELINE = 0.3
_LONGEST_STEP = 4
_CURRENCY_SIGN = re.compile(r"(?:US|U\$S|R)?[$€£]|S/\.?")
_PROSE_WIDTH = 0.35
"""Of the page."""
_PROSE_LINES = 3


@dataclass(frozen=True, slots=True)
class Piece:
    """Words with no gutter between them. Inside a ruled cell, it is as wide as the cell."""

    words: tuple[Word, ...]
    left: float
    right: float

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


@dataclass(slots=True)
class Band:
    """The lines that share a baseline."""

    lines: list[Line]
    pieces: list[Piece]

    @property
    def baseline(self) -> float:
        return self.lines[0].baseline

    @property
    def size(self) -> float:
        return self.lines[0].size

    @property
    def is_bold(self) -> bool:
        return all(line.is_bold for line in self.lines)


@dataclass(slots=True)
class Stretch:
    """Bands, from the top, and the columns that their pieces fall in, from the left."""

    bands: list[Band] = field(default_factory=list)
    columns: list[Span] = field(default_factory=list)
    upper: Band | None = None
    """The band above, if it may be the upper tier of a header whose names span several columns."""

    def take(self, band: Band) -> bool:
        """Add a band, unless it runs across a gutter."""
        pieces = [part for piece in band.pieces for part in _split(piece, self.columns, band.size)]
        if any(len(overlapped(piece, self.columns)) > 1 for piece in pieces):
            return False
        self.bands.append(Band(band.lines, pieces))
        self.columns = _united([*self.columns, *((piece.left, piece.right) for piece in pieces)])
        return True


def overlapped(piece: Piece, columns: list[Span]) -> list[int]:
    """Return the columns that a piece reaches into."""
    return [at for at, (left, right) in enumerate(columns) if piece.left < right and left < piece.right]


def stretches(page: Page) -> Iterator[Stretch]:
    """Yield the runs of bands that begin with several pieces and keep their gutters."""
    uprights = [rule for rule in page.rules if rule[3] - rule[1] > rule[2] - rule[0]]
    bands = [_band(lines, uprights) for lines in _by_baseline(_apart_from_prose(page))]
    at = 0
    while at < len(bands):
        stretch, start = Stretch(), at
        if len(bands[at].pieces) > 1:
            while at < len(bands) and _goes_on(stretch, bands[at]) and stretch.take(bands[at]):
                at += 1
            if start and _is_wrapped_above(bands[start - 1], bands[start]) and stretch.take(bands[start - 1]):
                stretch.bands.insert(0, stretch.bands.pop())
            elif start and len(bands[start].pieces) < len(stretch.columns) and _is_a_tier(bands[start - 1], stretch):
                stretch.upper = bands[start - 1]
            yield stretch
        at = max(at, start + 1)


def _goes_on(stretch: Stretch, band: Band) -> bool:
    if not stretch.bands:
        return True
    last = stretch.bands[-1]
    is_larger = band.size > 1.25 * max(last.size, stretch.bands[0].size)  # The last may be a row's small print.
    is_a_new_heading = (band.is_bold and not last.is_bold and len(band.pieces) == 1) or is_larger
    # A title and a date on one line, or a name over two columns, are not the top row of what follows.
    is_finer = len(stretch.bands) == 1 and _shares_a_column(band, stretch.columns)
    return last.baseline - band.baseline <= _LONGEST_STEP * last.size and not is_a_new_heading and not is_finer


def _shares_a_column(band: Band, columns: list[Span]) -> bool:
    reached = [column for piece in band.pieces for column in overlapped(piece, columns)]
    return len(reached) > len(set(reached))


def _is_wrapped_above(above: Band, band: Band) -> bool:
    """A cell of two lines starts half a line above its neighbours when they are centred."""
    return len(above.pieces) == 1 and above.baseline - band.baseline < 0.9 * band.size


def _is_a_tier(above: Band, stretch: Stretch) -> bool:
    top = stretch.bands[0]
    is_near = above.baseline - top.baseline <= _LONGEST_STEP * top.size and above.size == top.size
    return is_near and len(above.pieces) > 1 and are_names([piece.text for piece in (*above.pieces, *top.pieces)])


def _apart_from_prose(page: Page) -> list[Line]:
    """Leave out code, and the paragraphs of a page in two columns, which may stand beside a table or each other."""
    is_typewritten = 2 * sum(line.is_monospaced for line in page.lines) > len(page.lines)
    lines = [line for line in page.lines if is_typewritten or not line.is_monospaced]
    kept: list[Line] = []
    for (_, has_gaps), group in groupby(lines, key=_shape):
        run = list(group)
        is_wide = median(line.right - line.left for line in run) > _PROSE_WIDTH * page.width
        runs_on = sum(line.text.lstrip()[0].islower() for line in run) >= _PROSE_LINES
        kept += [] if is_wide and runs_on and not has_gaps else run
    return kept


def _shape(line: Line) -> tuple[int, bool]:
    """Return roughly where a line starts, and whether it has gutters."""
    return round(line.left / (3 * line.size)), len(_pieces(line, [])) > 1


def _by_baseline(lines: list[Line]) -> Iterator[list[Line]]:
    group: list[Line] = []
    for line in sorted(lines, key=lambda line: -line.baseline):
        if group and group[0].baseline - line.baseline > _SAME_BASELINE * line.size:
            yield group
            group = []
        group.append(line)
    if group:
        yield group


def _band(lines: list[Line], uprights: list[Box]) -> Band:
    level = lines[0].baseline + lines[0].size / 3
    walls = sorted({round((left + right) / 2) for left, bottom, right, top in uprights if bottom <= level <= top})
    pieces = _joined(sorted((it for line in lines for it in _pieces(line, walls)), key=lambda piece: piece.left))
    cells = [_cell_around(piece, walls) for piece in pieces]
    is_ruled = sum(right - left > lines[0].size for left, right in pairwise(walls)) > 1
    if is_ruled and len(set(cells)) == len(cells):
        pieces = [Piece(piece.words, *cell) for piece, cell in zip(pieces, cells, strict=True)]
    return Band(lines, pieces)


def _cell_around(piece: Piece, walls: list[int]) -> Span:
    middle = (piece.left + piece.right) / 2
    cells = ((left + 2, right - 2) for left, right in pairwise(walls) if left <= middle < right)
    return next(cells, (piece.left, piece.right))


def _pieces(line: Line, walls: list[int]) -> list[Piece]:
    gutter = line.size * (_MONOSPACED_GUTTER if line.is_monospaced else _GUTTER)
    gutter = inf if _is_justified(line) else gutter
    groups = [[line.words[0] if line.words else Word(line.text.strip(), line.left, line.right)]]
    for before, word in pairwise(line.words):
        if word.left - before.right > gutter or any(before.right - 1 <= wall <= word.left + 1 for wall in walls):
            groups.append([])
        groups[-1].append(word)
    return list(map(_piece, groups))


def _is_justified(line: Line) -> bool:
    """The spaces of a justified line may be as wide as gutters, but they are all alike, and part a sentence's words."""
    gaps = [word.left - before.right for before, word in pairwise(line.words)]
    are_alike = len(gaps) > 1 and max(gaps) - min(gaps) < _NARROWEST_GUTTER * line.size
    return are_alike and any(word.text[:1].islower() for word in line.words[1:])


def _piece(words: list[Word]) -> Piece:
    return Piece(tuple(words), words[0].left, words[-1].right)


def _joined(pieces: list[Piece]) -> list[Piece]:
    """A bullet goes with its item, and the `$` that a spreadsheet sets at a cell's left edge goes with its figure."""
    joined = pieces[:1]
    for piece in pieces[1:]:
        *rest, last = joined[-1].words
        if len(joined) == 1 and not rest and without_bullet(f"{last.text} a") == "a":
            joined[-1] = _piece([last, *piece.words])
        elif _CURRENCY_SIGN.fullmatch(last.text) and last.text != "€" and piece.text[:1].isdigit():
            joined[-1:] = [_piece(words) for words in (rest, [last, *piece.words]) if words]
        else:
            joined.append(piece)
    return joined


def _split(piece: Piece, columns: list[Span], size: float) -> list[Piece]:
    """Part a piece where a gap that is wider than a space falls in a gutter: its cells were set tight."""
    gutters = [(left[1], right[0]) for left, right in pairwise(columns)]
    groups = [[piece.words[0]]]
    for before, word in pairwise(piece.words):
        is_in_gutter = any(before.right <= end and start <= word.left for start, end in gutters)
        if is_in_gutter and word.left - before.right > _NARROWEST_GUTTER * size:
            groups.append([])
        groups[-1].append(word)
    return list(map(_piece, groups)) if len(overlapped(piece, columns)) > 1 and len(groups) > 1 else [piece]


def _united(spans: list[Span]) -> list[Span]:
    united: list[Span] = []
    for left, right in sorted(spans):
        if united and left < united[-1][1]:
            united[-1] = (united[-1][0], max(right, united[-1][1]))
        else:
            united.append((left, right))
    return united
