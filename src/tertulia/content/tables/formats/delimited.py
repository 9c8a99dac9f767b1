"""CSV and TSV, with whichever separator they use."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from tertulia.content.limits import MAX_DELIMITED_BYTES
from tertulia.content.tables.columns.headers import read_header
from tertulia.content.tables.columns.numbers import find_figure, to_number
from tertulia.content.tables.formats.layout import HEADER_DEPTH, header_score
from tertulia.content.tables.grid import Cell, Row, clean, text_of

_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?', re.I)
_OPEN_QUOTE = re.compile(r'(?:^|[,;\t|])"[^"]*$')
_ROWS_COMPARED = 200
_FEWEST_PRICES, _FAR = 3, 50
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')


def split_rows(text: str) -> list[Row]:
    """Return the rows of delimited text, each with the line it starts on."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_DELIMITED_BYTES))
    lines = [line + "\n" for line in text.split("\n")]
    if declared := _SEPARATOR_LINE.fullmatch(lines[0].rstrip("\n")):
        lines[0] = "\n"
    separator = declared[1] if declared and declared[1] in _SEPARATORS else _find_separator(lines)
    return list(_rows(lines, separator))


def is_cut_short(text: str, rows: list[Row]) -> bool:
    """Whether the text stops in the middle of its last row, as an export does while it is being written."""
    if text.endswith("\n") or len(rows) < 3:
        return False
    last_line = text.rpartition("\n")[2]
    is_quote_open = last_line.count('"') % 2 == 1 and _OPEN_QUOTE.search(last_line) is not None
    # A list that was typed may leave out the last cells of any row, and may end in a note.
    widths = {len(cells) for _, cells in rows[-_ROWS_COMPARED:-1] if len(cells) > 1}
    is_short = len(widths) == 1 and len(rows[-2][1]) in widths and len(rows[-1][1]) < min(widths)
    return is_quote_open or (is_short and not last_line.endswith((".", "!"))) or _ends_in_part_of_a_price(rows)


def _ends_in_part_of_a_price(rows: list[Row]) -> bool:
    """Whether the last cell is a price far under all the others, as `98` is where `98000` was being written."""
    width = len(rows[-1][1])
    heads = (text_of(cells[-1]) for _, cells in rows[:HEADER_DEPTH] if 1 < len(cells) == width)
    if not any(read_header(name).concept == "price" for name in heads):
        return False
    figures = [find_figure(cells[-1]) for _, cells in rows[-_ROWS_COMPARED:] if len(cells) == width]
    *others, last = (to_number(figure, None) if figure else None for figure in figures)
    prices = list(filter(None, others))
    return last is not None and len(prices) >= _FEWEST_PRICES and 0 < last * _FAR < min(prices)


def _find_separator(lines: list[str]) -> str:
    def fitness(separator: str) -> tuple[bool, int, int]:
        rows = [cells for _, cells in islice(_rows(lines, separator), 200) if len(cells) > 1]
        widths = Counter(map(len, rows))
        best = max(rows[:HEADER_DEPTH], key=header_score, default=[])
        return widths[len(best)] > 1, header_score(best), widths[len(best)] * len(best)

    return max(_SEPARATORS, key=fitness)


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    """A stray quote spoils its own line only, instead of swallowing the rows that follow."""
    cell_of = _Cells().__getitem__
    done = 0
    while done < len(lines):
        start = done
        rest = map(lines.__getitem__, range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                end = start + reader.line_num
                if end - done > 1 and _are_whole_rows(lines[done:end], separator, len(cells)):
                    cells, end = _alone(lines[done], separator), done + 1
                yield done + 1, list(map(cell_of, cells))
                done = end
                if end < start + reader.line_num:
                    break
        except csv.Error:
            cells, used = _loosely(lines[done : start + reader.line_num], separator)
            yield done + 1, list(map(cell_of, cells))
            done += used


def _are_whole_rows(lines: list[str], separator: str, width: int) -> bool:
    """Whether what reads as one row with a line break is several, joined by a stray quote and a later inch mark."""
    is_closed_late = lines[-1].count('"') % 2 == 1 and not lines[-1].startswith('"')
    return width > 2 and is_closed_late and all(line.count(separator) == width - 1 for line in (lines[0], lines[-1]))


def _loosely(lines: list[str], separator: str) -> tuple[list[str], int]:
    """Return the cells of a badly quoted row, and how many of the lines it takes."""
    unpadded = re.sub(rf'" ++(?={re.escape(separator)}|$)', '"', "".join(lines).rstrip())
    try:
        return next(csv.reader([unpadded], delimiter=separator, skipinitialspace=True, strict=True), []), len(lines)
    except csv.Error:
        return _alone(lines[0], separator), 1


def _alone(line: str, separator: str) -> list[str]:
    """Read one line by itself, taking a quote that is never closed for an ordinary character."""
    if line.count('"') % 2:
        opening = line.rfind(f'{separator}"') + 1
        line = line[:opening] + line[opening:].replace('"', "", 1)
    return next(csv.reader([line.rstrip("\n")], delimiter=separator, skipinitialspace=True), [])


class _Cells(dict[str, Cell]):
    """Each text as a cell. One that repeats is cleaned once, and held once."""

    def __missing__(self, text: str) -> Cell:
        cell = self[text] = text if text.isascii() and text.isalnum() else _cell(text)
        return cell


def _cell(text: str) -> Cell:
    if text.startswith("=") and (quoted := _KEPT_AS_TEXT.fullmatch(text)):
        text = quoted[1]
    return clean(text[1:] if text.startswith(("'-", "'+", "'=")) else text)
