"""Finds the table on a page of rows: its header, its sections, and the titles, totals and notes around it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import chain

from tertulia.content.reading import Notice
from tertulia.content.tables.columns.header_words import tokens
from tertulia.content.tables.columns.headers import LOOSE, is_private, read_header
from tertulia.content.tables.columns.numbers import find_figure
from tertulia.content.tables.columns.vocabulary import CURRENCIES, UNITS, WORDS
from tertulia.content.tables.grid import (
    Cell,
    Grid,
    Hidden,
    Row,
    Sheet,
    check_size,
    distinct,
    is_unknown,
    keyword,
    places,
    text_of,
)
from tertulia.content.tables.privacy.signs import signs_of
from tertulia.content.tables.prose import lines_to_prose

HEADER_DEPTH = 60
"""How many rows may come before the header."""
_LONGEST_NAME = 120
_TOO_WIDE = "more cells than the header has. Put quotes around a cell that holds the separator"
SECTION = "Sección"


@dataclass(slots=True)
class _Body:
    """The rows under a header, sorted by what they are."""

    names: list[str]
    parts: list[tuple[list[str], list[Row]]] = field(default_factory=list)
    sections: list[Cell] = field(default_factory=list)
    notes: list[Row] = field(default_factory=list)
    skipped: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))


def lay_out(rows: list[Row], name: str = "", place: str = "line", hidden: Hidden | None = None) -> Sheet:
    """Return the table that these rows hold, if there is one, and the prose above and below it.

    Hidden rows are left out. Hidden columns are marked as such, since one may hold the stock.
    """
    hidden = hidden or Hidden()
    rows = [row for row in rows if any(row[1]) or _filled(row[1])]
    rows = [row for row in rows if _filled(_in_sight(row, hidden)[1])] if hidden.columns else rows
    at = _find_header(rows)
    if at is None:
        return _with_prose(Sheet(name), rows, place, hidden)
    first, last = _header_rows(rows, at)
    names, hints = _name_columns([cells for _, cells in rows[first : last + 1]], at - first)
    above, below = rows[:first], rows[last + 1 :]
    section = above.pop() if _opens_with_section(above, rows[first][0], below, names) else None
    body = _sort_rows(([section] if section else []) + below, names)
    grid = _to_grid(body, hints, place, hidden)
    sheet = Sheet(name, grid)
    for problem, lines in body.skipped.items():
        message = f"Skipped {places(place, lines)}: {problem}."
        sheet.notices.append(Notice("warning" if problem == _TOO_WIDE else "info", message))
    if unseen := hidden.rows.intersection(grid.lines):
        message = f"Left out {places(place, unseen)}: hidden or filtered out. To show a row, unhide it and save."
        sheet.notices.append(Notice("warning", message, hidden_rows=len(unseen)))
        grid.keep([row for row, line in enumerate(grid.lines) if line not in unseen])
    return _with_prose(sheet, above + body.notes, place, hidden)


def _in_sight(row: Row, hidden: Hidden) -> Row:
    line, cells = row
    return line, ["" if at in hidden.columns else cell for at, cell in enumerate(cells, 1)]


def _with_prose(sheet: Sheet, rows: list[Row], place: str, hidden: Hidden) -> Sheet:
    return lines_to_prose(sheet, [_in_sight(row, hidden) for row in rows if row[0] not in hidden.rows], place)


def header_score(cells: list[Cell]) -> int:
    """Count how much a row looks like a header: 2 for each listed name, 1 for each that holds a listed word."""
    names = [cell for cell in dict.fromkeys(cells[:300]) if isinstance(cell, str) and 0 < len(cell) <= _LONGEST_NAME]
    headers = [read_header(name) for name in names if not name[0].isdigit() and len(name.split()) <= 8]
    score = sum(1 if header.rank == LOOSE else 2 for header in headers if header.concept)
    score += 2 * sum(not signs_of(name).isdisjoint(("question", "answer")) for name in names)
    return max(score - 2 * sum(map(_is_number, cells)), 0)


def _filled(cells: list[Cell]) -> int:
    return len(cells) - cells.count("")


def _is_number(cell: Cell) -> bool:
    """A pack size such as `5 kg` may head a column, so it does not count."""
    figure = find_figure(cell)
    return figure is not None and figure.unit is None and not figure.has_remark


def _find_header(rows: list[Row]) -> int | None:
    top = [cells for _, cells in rows[:HEADER_DEPTH]]
    if not top:
        return None
    if max(map(_filled, top)) == 1:
        return 0 if len(top) > 1 and read_header(text_of(top[0][0])).concept == "title" else None
    usual = Counter(width for cells in top if (width := _filled(cells)) > 1).most_common(1)[0][0]
    wide = [at for at, cells in enumerate(top) if _filled(cells) >= max(2, usual / 3)]
    first_full = next(at for at in wide if _filled(top[at]) >= usual * 0.6)
    best = max(wide, key=lambda at: header_score(top[at]))
    is_named = not any(map(_is_number, top[first_full]))
    if header_score(top[best]) >= (3 if is_named and best > first_full else 1):
        return _first_of_equals(top, wide, best)
    return first_full if is_named else None


def _first_of_equals(top: list[list[Cell]], wide: list[int], best: int) -> int:
    """Of several tables on one page, start at the first."""
    return next((at for at in wide if at < best - 1 and _is_header(top[at]) and _filled(top[at]) > 2), best)


def _is_header(cells: list[Cell]) -> bool:
    return header_score(cells) >= max(4, _filled(cells) * 1.2) and not any(map(_is_number, cells))


def _header_rows(rows: list[Row], at: int) -> tuple[int, int]:
    """Return the first and last row of the header: group names may stand above it, and units or parts below."""
    line, names = rows[at]
    first = last = at
    if at and rows[at - 1][0] == line - 1 and _are_groups(rows[at - 1][1]):
        first -= 1
    while last + 1 < len(rows) and last - at < 2 and _continues(names, rows[last + 1][1]):
        last += 1
    return first, last


def _are_groups(cells: list[Cell]) -> bool:
    texts = [text_of(cell) for cell in cells if cell != ""]
    is_short = all(len(text.split()) <= 4 and ":" not in text and not any(map(str.isdigit, text)) for text in texts)
    return is_short and (len(texts) > 1 or (cells[0] == "" and read_header(texts[0]).concept is not None))


def _continues(names: list[Cell], cells: list[Cell]) -> bool:
    if any(map(_is_number, cells)):
        return False
    if all(is_unknown(cell) or _is_unit(text_of(cell)) for cell in cells) or _is_header(cells):
        return True
    pairs = list(zip(names, cells, strict=False))
    splits_a_name = any(name == "" and cell != "" for name, cell in pairs)
    return splits_a_name and any(cell in ("", name) and _names_rows(name) for name, cell in pairs)


def _names_rows(name: Cell) -> bool:
    return read_header(text_of(name)).concept in ("title", "description", "model")


def _is_unit(text: str) -> bool:
    return text[0] + text[-1] in ("()", "[]") or all(word in UNITS or word in CURRENCIES for word in tokens(text))


def _name_columns(rows: list[list[Cell]], main: int) -> tuple[list[str], dict[str, str]]:
    """Return each column's name ("" if it has none) and what the other header rows say about it."""
    width = max(map(len, rows))
    texts = [[text_of(cell) for cell in cells] + [""] * (width - len(cells)) for cells in rows]
    upper, lower = texts[0] if main else [""] * width, texts[main]
    extra = texts[main + 1] if len(texts) > main + 1 else [""] * width
    if any(part and not name for name, part in zip(lower, extra, strict=True)):
        upper, lower, extra = lower, extra, [""] * width
    repeated = {name for name, count in Counter(lower).items() if count > 1}
    names, hints, group = [], {}, ""
    for above, own, below in zip(upper, lower, extra, strict=True):
        group = above or group
        name = own or above
        if own and group and own != group and (own in repeated or _needs_group(own, group)):
            name = f"{group} {own}"
        names.append(name)
        if hint := (below if below and _is_unit(below) else group if own else ""):
            hints[name] = hint
    return distinct(names), hints


def _needs_group(name: str, group: str) -> bool:
    """`Inicial` says little without `Fecha` above it."""
    return read_header(name).concept is None and read_header(f"{group} {name}").rank < LOOSE


def _lone_text(cells: list[Cell], names: list[str]) -> str | None:
    """Return the words of a row that holds nothing else, unless they are a private column's."""
    if _filled(cells) != 1 or len(names) - names.count("") < 2:
        return None
    at, cell = next((at, cell) for at, cell in enumerate(cells) if cell != "")
    header = read_header(names[at] if at < len(names) else "")
    if not isinstance(cell, str) or _is_number(cell):
        return None
    is_code = " " not in cell and any(map(str.isdigit, cell))
    return None if is_private(header) and (at > 0 or is_code or header.concept not in ("sku", "barcode")) else cell


def _opens_with_section(above: list[Row], line: int, below: list[Row], names: list[str]) -> bool:
    """Whether the line over the header names a section, as it does where each section repeats the header."""
    if not above or above[-1][0] != line - 1 or not _lone_text(above[-1][1], names):
        return False
    return any(_lone_text(below[at - 1][1], names) and _repeats(below[at][1], names) for at in range(1, len(below)))


def _repeats(cells: list[Cell], names: list[str]) -> bool:
    return sum(cell == name != "" for cell, name in zip(cells, names, strict=False)) * 2 > _filled(cells) > 1


def _sort_rows(rows: list[Row], names: list[str]) -> _Body:
    body = _Body(names, [(names, [])])
    end = next((at for at in range(len(rows), 0, -1) if not _lone_text(rows[at - 1][1], names)), 0)
    has_sections = bool(rows) and _lone_text(rows[0][1], names) is not None
    section, previous, after_break = "", rows[0][0] - 1 if rows else 0, False
    for at, (line, cells) in enumerate(rows):
        after_break, previous = after_break or line > previous + 1, line
        text = None if len(cells) > 1 and cells[0] and cells[1] else _lone_text(cells, names)
        if text and (_is_sentence(text) or (at >= end and (after_break or has_sections))):
            body.notes.append((line, cells))
        elif text and (has_sections or (after_break and text.isupper())):
            section, after_break = text.strip(" :*-=#"), True
        else:
            if _place_row(body, (line, cells), after_break):
                body.sections.append(section)
            after_break = False
    return body


def _is_sentence(text: str) -> bool:
    words = len(text.split())
    return words > 9 or (words > 2 and (text[0] in "*#(" or text[-1] in ".!" or ": " in text))


def _place_row(body: _Body, row: Row, after_break: bool) -> bool:
    """Put a row where it belongs, and return whether that is among the data."""
    line, cells = row
    names, data = body.parts[-1]
    if (after_break or cells[0] == names[0]) and _repeats(cells, names) and cells[: len(names)] == names:
        body.skipped["the header again"].append(line)
    elif after_break and data and _is_header(cells):
        body.parts.append((distinct([text_of(cell) for cell in cells]), []))
    elif is_total(cells):
        body.skipped["a total"].append(line)
    elif len(cells) > len(names) and _filled(cells[len(names) :]):
        body.skipped[_TOO_WIDE].append(line)
    else:
        data.append(row)
        return True
    return False


def is_total(cells: list[Cell]) -> bool:
    label = cells[0] or next(cell for cell in cells if cell != "")
    if not isinstance(label, str) or label[0] not in "TSGPtsgp" or keyword(label.rstrip(":")) not in WORDS["totals"]:
        return False
    return all(cell in ("", label) or find_figure(cell) or is_unknown(cell) for cell in cells)


def _to_columns(rows: list[list[Cell]], width: int) -> list[list[Cell]]:
    cells = list(chain.from_iterable(row if len(row) == width else (row + [""] * width)[:width] for row in rows))
    return [cells[at::width] for at in range(width)]


def _to_grid(body: _Body, hints: dict[str, str], place: str, hidden: Hidden) -> Grid:
    grid = Grid({}, [], place, hints)
    width = len({name or at for names, _ in body.parts for at, name in enumerate(names)})
    check_size(width, len(body.sections))
    for names, rows in body.parts:
        columns = _to_columns([cells for _, cells in rows], len(names))
        for at, (name, cells) in enumerate(zip(names, columns, strict=True)):
            if not name and _filled(cells):
                name = f"Column {at + 1}"
                grid.unnamed.add(name)
            if name and at + 1 in hidden.columns:
                grid.hidden.add(name)
            if name:
                column = grid.columns.setdefault(name, [])
                column += [""] * (len(grid.lines) - len(column))
                column += cells
        grid.lines += [line for line, _ in rows]
    for column in grid.columns.values():
        column += [""] * (len(grid.lines) - len(column))
    if any(body.sections):
        grid.columns[distinct([*grid.columns, SECTION])[-1]] = body.sections
    return grid
