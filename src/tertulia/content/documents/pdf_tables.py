"""A PDF's tables, ruled or not, as rows under their headers; and its columns of prose, in the order of reading."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import mean

from tertulia.content.documents.blocks import ASIDE, are_names, join_lines
from tertulia.content.documents.pdf_columns import Band, Piece, Span, Stretch, overlapped, stretches
from tertulia.content.documents.pdf_lines import Box, Line, Page

_FIGURE = re.compile(r"[^\d\s]{0,4} ?\d[\d., ]*+[^\d\s]{0,4}")
_MARGIN = 0.12
_WIDEST_LEADING = 2.1
"""In ems, between the lines of one cell."""
_SMALL_PRINT = 0.92
_PROSE_WORDS, _PROSE_SHARE = 4, 0.3


@dataclass(slots=True)
class _Row:
    bands: list[Band]
    cells: list[str]


@dataclass(slots=True)
class _Header:
    """The names of the last table, which a table that follows with none may be going on under."""

    names: list[str]
    columns: list[Span]


def with_rows(pages: list[Page]) -> list[list[Line]]:
    """Return each page's lines, with those of a table replaced by one for each row."""
    header = _Header([], [])
    result = []
    for page in pages:
        replacements: dict[Line, list[Line]] = {}
        order = {line: at for at, line in enumerate(page.lines)}
        for stretch in stretches(page):
            old, new = _in_columns(stretch) if _is_prose(stretch) else _as_table(stretch, page.rules, header)
            if new:
                replacements |= {line: [] for line in old} | {min(old, key=order.__getitem__): new}
        result.append([new for line in page.lines for new in replacements.get(line, [line])])
    return result


def _column(band: Band, columns: list[Span], at: int) -> list[Piece]:
    return [piece for piece in band.pieces if overlapped(piece, columns)[:1] == [at]]


def _texts(band: Band, columns: list[Span]) -> list[str]:
    texts = [""] * len(columns)
    for piece in band.pieces:
        for at in overlapped(piece, columns)[:1]:
            texts[at] = f"{texts[at]} {piece.text}".strip()
    return texts


def _is_prose(stretch: Stretch) -> bool:
    """In every column, lines are long and sentences run on from one to the next."""
    for column in zip(*(_texts(band, stretch.columns) for band in stretch.bands), strict=True):
        texts = list(filter(None, column)) or [""]
        runs_on = mean(text[:1].islower() for text in texts) >= _PROSE_SHARE
        if not runs_on or mean(len(text.split()) for text in texts) < _PROSE_WORDS:
            return False
    return True


def _in_columns(stretch: Stretch) -> tuple[list[Line], list[Line]]:
    """Columns that were stored one after the other are in order already."""
    if all(len(band.lines) == len(band.pieces) for band in stretch.bands):
        return [], []
    new = [
        replace(band.lines[0], text=piece.text, left=piece.left, right=piece.right, words=())
        for at in range(len(stretch.columns))
        for band in stretch.bands
        for piece in _column(band, stretch.columns, at)
    ]
    return [line for band in stretch.bands for line in band.lines], new


def _as_table(stretch: Stretch, rules: list[Box], header: _Header) -> tuple[list[Line], list[Line]]:
    columns = _aligned(stretch)
    rows = _rows(stretch.bands, columns, rules)
    while rows and sum(map(bool, rows[-1].cells)) < 2:
        rows.pop()
    if not rows:
        return [], []
    for piece in stretch.upper.pieces if stretch.upper else ():
        for at in overlapped(piece, columns):
            rows[0].cells[at] = f"{piece.text} {rows[0].cells[at]}".strip()
    rows[0].bands += filter(None, [stretch.upper])
    inherited = _inherited(header, columns)
    if not _is_a_table(rows, is_continued=bool(inherited), is_headed=_is_header(rows, 0, bool(inherited))):
        return [], []
    names, new = inherited, []
    for at, row in enumerate(rows):
        if _is_header(rows, at, has_names=bool(names)):
            names = row.cells
            header.names, header.columns = names, columns
        else:
            text = " ".join(filter(None, row.cells))
            new.append(replace(row.bands[0].lines[0], text=text, words=(), cells=(*row.cells,), headers=(*names,)))
    return [line for row in rows for band in row.bands for line in band.lines], new


def _is_a_table(rows: list[_Row], is_continued: bool, is_headed: bool) -> bool:
    """One row may be the end of a table from the page before. Two may be a letterhead, or a pair of signatures."""
    full = [row for row in rows if sum(map(bool, row.cells)) > 1]
    has_figures = any(_FIGURE.fullmatch(cell) for row in full for cell in row.cells)
    if len(full) == 1:
        return is_continued and has_figures and len(rows[0].cells) > 2
    is_marginal = all(not _MARGIN < row.bands[0].lines[0].height < 1 - _MARGIN for row in rows)
    return len(full) > 2 or ((has_figures or len(rows[0].cells) > 2) and (is_continued or is_headed or not is_marginal))


def _aligned(stretch: Stretch) -> list[Span]:
    """A name set to the left and its figures set to the right look like two columns, which no row has both of."""
    columns = list(stretch.columns)
    while True:
        grid = [_texts(band, columns) for band in stretch.bands]
        halves = [
            (any(row[at] for row in grid[1:]) and any(row[at + 1] for row in grid[1:]), right[0] - left[1], at)
            for at, (left, right) in enumerate(pairwise(columns))
            if bool(grid[0][at]) != bool(grid[0][at + 1]) and not any(row[at] and row[at + 1] for row in grid)
        ]
        if not halves or len(grid) < 2:
            return columns
        at = min(halves)[2]
        columns[at : at + 2] = [(columns[at][0], columns[at + 1][1])]


def _rows(bands: list[Band], columns: list[Span], rules: list[Box]) -> list[_Row]:
    """Join the bands of each row, whose cells may be wrapped."""
    left, right = columns[0][0], columns[-1][1]
    levels = {rule[1] for rule in rules if rule[2] - rule[0] > rule[3] - rule[1] and rule[0] < right and left < rule[2]}
    steps = [above.baseline - band.baseline for above, band in pairwise(bands)]
    parted = [any(b.baseline + b.size / 2 < y < a.baseline for y in levels) for a, b in pairwise(bands)]
    is_ruled = sum(parted) > 1 and 4 * sum(parted) >= len(parted)
    usual = sorted(steps)[len(steps) * 3 // 4] if steps else 0
    rows = [_Row([bands[0]], _texts(bands[0], columns))]
    for band, step, is_parted in zip(bands[1:], steps, parted, strict=True):
        cells, row = _texts(band, columns), rows[-1]
        pairs = list(zip(row.cells, cells, strict=True))
        has_own_figure = any(_FIGURE.fullmatch(cell) and _FIGURE.fullmatch(above) for above, cell in pairs)
        is_full = all(cell for above, cell in pairs if above) and not cells[0][:1].islower()
        runs_on = step < 0.9 * usual or not (cells[0] and row.cells[0]) or (cells[0][0].islower() and not all(cells))
        is_wrapped = step <= _WIDEST_LEADING * band.size and (runs_on or (is_ruled and not is_full))
        if is_parted or has_own_figure or not is_wrapped:
            rows.append(_Row([band], cells))
        else:
            if band.size < _SMALL_PRINT * row.bands[-1].size:
                pairs = [(above, f"{ASIDE.lstrip()}{cell}" if above and cell else cell) for above, cell in pairs]
            row.bands.append(band)
            row.cells = [join_lines([above, cell]) if above and cell else above or cell for above, cell in pairs]
    return rows


def _is_header(rows: list[_Row], at: int, has_names: bool) -> bool:
    """Names are told by their type, or by the figures under them. At the top of a new table, by being short words."""
    row, below = rows[at], rows[at + 1 : at + 4]
    if not below or sum(map(bool, row.cells)) < max(2, len(row.cells) - 1):
        return False
    is_bold = row.bands[0].is_bold and not all(it.bands[0].is_bold for it in below)
    if not are_names(row.cells):
        return is_bold and at == 0 and not has_names
    heads_figures = any(name and _FIGURE.fullmatch(cell) for name, cell in zip(row.cells, below[0].cells, strict=True))
    if at == 0 and not has_names:
        return is_bold or heads_figures or len(row.cells) > 2
    return is_bold or (heads_figures and all(map(_may_name, row.cells)) and len(set(row.cells)) == len(row.cells) > 2)


def _may_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not any(map(str.isdigit, cell))


def _inherited(header: _Header, columns: list[Span]) -> list[str]:
    """Return the last table's name for each column, if each of these lies under a different one of its own."""
    above = [overlapped(Piece((), *column), header.columns) for column in columns]
    places = [found[0] for found in above if len(found) == 1]
    is_alike = len(set(places)) == len(columns) and 2 * len(columns) > len(header.columns)
    return [header.names[at] for at in places] if is_alike else []
