"""Cells to typed values, by the conventions of their column."""

import re
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import filterfalse

from tertulia.content.reading import Notice
from tertulia.content.tables.columns.dates import date_orders, read_period
from tertulia.content.tables.columns.kinds import PLURAL_LISTS, infer_meaning, web_addresses
from tertulia.content.tables.columns.numbers import Figure, count_marks, find_figure, is_bare_number, to_number
from tertulia.content.tables.columns.series import Series
from tertulia.content.tables.columns.thousandths import has_thousandths
from tertulia.content.tables.columns.vocabulary import CONCEPTS, WORDS
from tertulia.content.tables.grid import Cell, Grid, as_flag, is_unknown, keyword, text_of
from tertulia.content.tables.prose import strip_markup
from tertulia.core.records import Value

_KM_PER_MILE = 1.609344
_NEVER_FRACTIONS = {"mileage", "stock", "pages", "power", "area"}
_OFTEN_FRACTIONS = {"kg", "l", "m", "lb"}
_THESAURUS_CODE = re.compile(r" ?\[[A-Za-z]{2,10}:[\w/.-]{1,40}\]")
_LIST_MARK = re.compile(r"[|;]| -- ")
_LIST_COMMA = re.compile(r"(?<![\\\d]),|(?<!\\),(?!\d)")


def read_values(series: Series, grid: Grid) -> list[Notice]:
    """Set the column's meaning, unit and values. Return notices on what could not be read or reads two ways."""
    column, chosen = series.column, series.chosen
    if chosen.meaning is not None and chosen.meaning != "ignore":
        column.meaning = chosen.meaning
    elif column.private:
        column.meaning = series.kind if series.kind in ("money", "quantity", "stock", "id") else "text"
    elif series.counts:
        is_option = series.name in grid.derived or (series.name in grid.options and series.kind != "quantity")
        column.meaning = infer_meaning(series, is_option)
    column.label = chosen.label or column.label
    if column.private:
        return _read_private(series, grid)
    if column.meaning in ("money", "quantity", "stock"):
        return _read_numbers(series, grid) + _unread(series, grid, "a number")
    if column.meaning in ("date", "year"):
        return _read_dates(series) + _unread(series, grid, "a date")
    _read_words(series)
    return []


def _read_private(series: Series, grid: Grid) -> list[Notice]:
    """Staff see what is no number as it is written, and nothing about the column comes from its cells."""
    if series.column.meaning in ("money", "quantity", "stock"):
        _read_numbers(series, grid)
    series.column.unit = series.chosen.unit or (None if series.header.unit == "$" else series.header.unit)
    for cell in list(filterfalse(series.values.__contains__, series.counts)):
        is_number = not isinstance(cell, str | tuple) and series.column.meaning != "id"
        series.values[cell] = list(cell) if isinstance(cell, tuple) else cell if is_number else _code(cell)
    return []


def _unread(series: Series, grid: Grid, wanted: str) -> list[Notice]:
    cells = set(filterfalse(series.values.__contains__, series.counts))
    if not cells:
        return []
    rows = [row for row, cell in enumerate(series.cells) if cell in cells]
    example = text_of(series.cells[rows[0]])[:40]
    message = f'Column "{series.name}" is unknown on {grid.where(rows)}: "{example}" is not {wanted}.'
    return [Notice("warning", f'{message} Correct the cell, or set meaning = "text" for the column.')]


def _read_numbers(series: Series, grid: Grid) -> list[Notice]:
    is_money = series.column.meaning == "money"
    # Bare digits are most of a large table's numbers, and need no parsing.
    series.values |= {cell: int(cell) for cell in series.counts if isinstance(cell, str) and is_bare_number(cell)}
    rest = list(filterfalse(series.values.__contains__, series.counts))
    figures = {cell: figure for cell in rest if (figure := find_figure(cell))}
    figures = {cell: figure for cell, figure in figures.items() if not (is_money and figure.unit == "%")}
    series.column.unit = unit = _unit(series, figures)
    written = [figure for cell, figure in figures.items() if isinstance(cell, str)]
    decimal, doubt = _decimal_mark(series, written, grid)
    for cell, figure in figures.items():
        number = to_number(figure, decimal) if isinstance(cell, str) else cell
        if isinstance(number, int | float):
            if {figure.unit, unit} == {"km", "mi"}:
                number = round(number * _KM_PER_MILE if unit == "km" else number / _KM_PER_MILE)
            series.values[cell] = number
            if figure.currency:
                series.currencies[cell] = figure.currency
    if series.column.meaning == "quantity" or series.column.concept == "fee":
        series.values |= {cell: 0 for cell in rest if cell not in figures and keyword(cell) in WORDS["free"]}
    if not doubt:
        return []
    reading = "decimals" if decimal == doubt else "thousands"
    message = f'Column "{series.name}" is ambiguous: in numbers like 1{doubt}234 the mark was read as {reading}.'
    return [Notice("warning", f'{message} Set decimal = "." or "," for it in tertulia.toml to be sure.')]


def _unit(series: Series, figures: dict[Cell, Figure]) -> str | None:
    if series.chosen.unit:
        return series.chosen.unit
    is_money = series.column.meaning == "money"
    written: Counter[str] = Counter()
    for cell, figure in figures.items():
        if unit := figure.currency if is_money else figure.unit:
            written[unit] += series.counts[cell]
    usual = CONCEPTS[series.column.concept].unit if series.column.concept else None
    named = series.header.currency if is_money else None if series.header.unit == "$" else series.header.unit
    unit = named or next((unit for unit, _ in written.most_common(1)), usual)
    return None if unit == "$" else unit


def _decimal_mark(series: Series, figures: list[Figure], grid: Grid) -> tuple[str | None, str | None]:
    """Return the column's decimal mark, and the mark whose reading was a guess, if any."""
    if series.chosen.decimal:
        return series.chosen.decimal, None
    votes = count_marks(figures)
    doubtful = max(".,", key=lambda mark: votes[f"?{mark}"])
    other = "," if doubtful == "." else "."
    if not votes[f"?{doubtful}"] or votes[other] > votes[doubtful]:
        return other, None
    bare = (Figure(str(number)) for number in series.values.values())
    if series.column.meaning == "money" and has_thousandths(series, [*figures, *bare], doubtful, grid):
        return doubtful, None
    if series.column.meaning == "money" or series.column.concept in _NEVER_FRACTIONS:
        return None, doubtful if votes[doubtful] else None
    if votes[doubtful]:
        return doubtful, doubtful if votes[other] else None
    return doubtful if series.column.unit in _OFTEN_FRACTIONS else None, doubtful


def _read_dates(series: Series) -> list[Notice]:
    orders = date_orders(series.counts)
    order = series.chosen.date_order or ("mdy" if orders - {"?"} == {"mdy"} else "dmy")
    for cell in series.counts:
        if period := read_period(_with_century(series, cell), order, serials=series.kind != "year"):
            series.periods[cell] = period
            start = period.start if period.is_plain else None
            series.values[cell] = text_of(cell) if start is None else int(start) if len(start) == 4 else start
    if series.chosen.date_order or "?" not in orders or len(orders) == 2:
        return []
    message = f'Column "{series.name}" is ambiguous: dates like 03/04/2020 were read with the day first.'
    return [Notice("warning", f'{message} Set date_order = "dmy" or "mdy" for it in tertulia.toml to be sure.')]


def _with_century(series: Series, cell: Cell) -> Cell:
    """Under `Año`, `'98` and `1 998` are years."""
    if series.kind == "year" and (figure := find_figure(cell)) and not figure.has_remark and len(figure.digits) > 4:
        return to_number(figure, None) or cell
    text = text_of(cell).lstrip("'")
    is_short = series.kind == "year" and len(text) == 2 and text.isdigit() and text != "00"
    return ("20" if text < "35" else "19") + text if is_short else cell


def _read_words(series: Series) -> None:
    meaning = series.column.meaning
    cells: list[Cell] = list(series.counts)
    if meaning == "title" and sum(series.counts.values()) < len(series.cells):
        cells += [cell for cell in set(series.cells) - set(cells) if _is_name(text_of(cell))]
    read = _word_reader(series)
    series.values |= {cell: value for cell in cells if (value := read(cell)) is not None}
    if meaning == "category":
        _unify_spellings(series)


def _word_reader(series: Series) -> Callable[[Cell], Value | None]:
    meaning = series.column.meaning
    if meaning == "flag":
        return as_flag
    if meaning in ("url", "image"):
        return _addresses
    if meaning == "tags":
        uses_commas = _uses_commas(series)
        return lambda cell: [*_split(cell, uses_commas)] or None
    return _code if meaning == "id" or series.column.concept == "container" else _plain


def _addresses(cell: Cell) -> Value | None:
    addresses = web_addresses(cell)
    return [*addresses] if len(addresses) > 1 else next(iter(addresses), None)


def _plain(cell: Cell) -> str | None:
    text = strip_markup(text_of(cell))
    return (_THESAURUS_CODE.sub("", text) if "[" in text else text) or None


def _is_name(text: str) -> bool:
    """`Desconocido` says nothing in most columns, but a book may be called so."""
    return text.replace(" ", "").isalpha() and text.lower() not in ("null", "none", "nan", "undefined")


def _code(cell: Cell) -> str:
    """A script that took codes for numbers writes `1042.0`."""
    code = cell if isinstance(cell, str) else text_of(cell)
    return code[:-2] if code.endswith(".0") and code[:-2].isdigit() else code


def _uses_commas(series: Series) -> bool:
    """Where some cell has a bar or a semicolon, a comma is part of a value: `Pérez, Juan; Gómez, Ana`."""
    concept = series.column.concept
    may = concept is None or concept in PLURAL_LISTS or CONCEPTS[concept].commas
    return may and series.share(lambda cell: isinstance(cell, tuple) or _LIST_MARK.search(text_of(cell))) < 0.1


def _split(cell: Cell, uses_commas: bool) -> list[str]:
    """Return a cell's values. A path such as `Perros > Alimento` is followed by each of its levels."""
    parts = list(cell) if isinstance(cell, tuple) else _LIST_MARK.split(strip_markup(text_of(cell)))
    if uses_commas and not isinstance(cell, tuple):
        parts = [piece for part in parts for piece in _LIST_COMMA.split(part)]
    return list(dict.fromkeys(item for part in parts for item in _items(part)))


@lru_cache(maxsize=1 << 14)
def _items(part: str) -> list[str]:
    item = _THESAURUS_CODE.sub("", part).replace("\\,", ",").strip(" '\"[]")
    levels = [level.strip() for level in item.split(" > ")]
    return [item for item in (item, *levels) if any(map(str.isalnum, item)) and not is_unknown(item)]


def _unify_spellings(series: Series) -> None:
    """`Diésel`, `DIESEL` and `diesel.` are one value, spelt as it most often is."""
    usual: dict[str, Value] = {}
    for cell in sorted(series.values, key=lambda cell: -series.counts[cell]):
        series.values[cell] = usual.setdefault(keyword(str(series.values[cell])), series.values[cell])
