"""What a column's values look like, and so which meaning it has."""

import re

from tertulia.content.tables.columns.dates import read_period
from tertulia.content.tables.columns.header_words import tokens
from tertulia.content.tables.columns.headers import LOOSE
from tertulia.content.tables.columns.numbers import find_figure
from tertulia.content.tables.columns.series import Series
from tertulia.content.tables.columns.vocabulary import CONCEPTS
from tertulia.content.tables.grid import Cell, as_flag, keyword, text_of
from tertulia.core.records import Meaning

PLURAL_LISTS = ("category", "subcategory", "size", "color", "flavor", "language", "material")
"""Concepts whose cells list several values, between commas, when the header is a plural."""

_MOST = 0.8
_LONGEST_CATEGORY = 60
_ADDRESS = re.compile(r"https?://[^\s,|;<>\"]++(?:[,;](?!\s|https?://)[^\s,|;<>\"]++)*+", re.I)
_PICTURE = re.compile(r"\.(?:jpe?g|png|webp|gif|avif)(?:$|\?)", re.I)
_MAY_BE_COUNTS = {"extent", "warranty", "financing"}
_MAY_BE_WORDS = {"engine", "parking", "floor", "weight", "volume", "length", "width", "height", "diameter", "owners"}


def web_addresses(cell: Cell) -> list[str]:
    return _ADDRESS.findall(text_of(cell))


def is_amount(cell: Cell) -> bool:
    figure = find_figure(cell)
    return figure is not None and figure.unit is None


def is_year(cell: Cell) -> bool:
    period = read_period(cell)
    return period is not None and period.is_plain and len(period.start or "") == 4


def fits(series: Series) -> bool:
    """Whether the values can be what the concept says. An empty column fits anything."""
    kind, concept = series.kind, series.column.concept
    if not series.counts or concept in _MAY_BE_WORDS:
        return True
    if kind == "money":
        is_flag = all(as_flag(cell) is not None for cell in series.counts) and concept != "price"
        return not is_flag and series.share(is_amount) > (0 if series.rank < LOOSE else 0.3)
    if kind == "quantity":
        return series.share(find_figure) >= 0.3
    if kind in ("date", "year"):
        return (
            series.share(lambda cell: read_period(cell, serials=kind == "date") or _is_number_of_year(series, cell))
            >= 0.3
        )
    if kind in ("url", "image"):
        return series.share(web_addresses) >= 0.3
    if concept == "description":
        return series.share(is_amount) < _MOST
    if kind == "title":
        return series.share(lambda cell: as_flag(cell) is None) > 0.5
    return not (kind == "id" and series.rank == LOOSE and series.share(lambda cell: len(text_of(cell)) > 40) > 0.3)


def _is_number_of_year(series: Series, cell: Cell) -> bool:
    return series.kind == "year" and series.rank < LOOSE and find_figure(text_of(cell).lstrip("'")) is not None


def infer_meaning(series: Series, is_option: bool) -> Meaning:
    """Return the meaning of a public column, from its concept if it has one and else from its values alone."""
    kind = series.kind
    if is_option:
        return "tags" if any(isinstance(cell, tuple) for cell in series.counts) else "category"
    if kind in ("id", "url", "image", "money", "stock", "title"):
        return "text" if kind == "title" and _mean_length(series) > 200 else kind
    if kind in ("date", "year"):
        return "year" if series.share(is_year) >= _MOST or (kind == "year" and not _has_days(series)) else "date"
    if _is_flag(series):
        return "flag"
    if kind == "quantity" and _is_quantity(series, 0.5):
        return "quantity"
    if kind == "category" and series.header.unit and not series.header.currency and series.share(is_amount) >= 0.95:
        return "quantity"
    if series.column.concept in _MAY_BE_COUNTS and series.share(lambda cell: text_of(cell).isdigit()) >= 0.95:
        return "quantity"
    if kind is None:
        return _from_values(series)
    return kind if kind in ("text", "tags") else _list_or_words(series, is_category=True)


def _has_days(series: Series) -> bool:
    return series.share(lambda cell: (period := read_period(cell)) and len(period.start or "") > 4) >= 0.5


def _is_flag(series: Series) -> bool:
    if series.share(lambda cell: as_flag(cell) is not None) < 0.95:
        return False
    words = {keyword(cell) for cell in series.counts}
    if series.kind == "flag":
        return True
    if words <= {"0", "1"}:
        return series.kind in (None, "category") and len(words) == 2 and series.column.concept != "container"
    return words != {"s"} and not (series.column.concept == "size" and words <= {"s", "x"})


def _is_quantity(series: Series, least: float) -> bool:
    """Sizes in several units (`500 g`, `1 kg`) stay as written, since that is how they are asked for."""
    figures = [(find_figure(cell), count) for cell, count in series.sample()]
    units = {figure.unit for figure, _ in figures if figure and figure.unit}
    if len(units) > 1 and not (units <= {"km", "mi"} or units <= {"cv", "hp"}):
        return False
    allows_remarks = series.kind == "quantity" and series.column.concept not in _MAY_BE_WORDS - {"owners", "parking"}
    good = sum(count for figure, count in figures if figure and (allows_remarks or not figure.has_remark))
    needed = 0.9 if series.column.concept in _MAY_BE_WORDS else least
    return good >= needed * sum(count for _, count in figures)


def _from_values(series: Series) -> Meaning:
    if series.share(lambda cell: " " not in text_of(cell).replace(", ", "") and web_addresses(cell)) >= _MOST:
        return "image" if series.share(lambda cell: _PICTURE.search(text_of(cell))) >= 0.5 else "url"
    if series.share(lambda cell: (figure := find_figure(cell)) and figure.currency) >= 0.5:
        return "money"
    if series.share(lambda cell: is_year(cell) and "1400" < keyword(cell) < "2040") >= 0.95:
        return "year"
    if series.share(lambda cell: (period := read_period(cell)) and period.is_plain and not is_amount(cell)) >= _MOST:
        return "date"
    is_code = series.share(lambda cell: (text := text_of(cell)).isdigit() and (len(text) > 9 or text[0] == "0" != text))
    if is_code > 0.2:
        return "id"
    return "quantity" if _is_quantity(series, 0.9) else _list_or_words(series, is_category=False)


def _list_or_words(series: Series, is_category: bool) -> Meaning:
    concept = series.column.concept
    if any(isinstance(cell, tuple) for cell in series.counts):
        return "tags" if _mean_length(series) < 400 else "text"
    if concept in ("category", "subcategory") and any(" > " in text_of(cell) for cell in series.counts):
        return "tags"
    if _is_list(series) and (concept is None or CONCEPTS[concept].kind != "quantity"):
        return "tags"
    filled = sum(series.counts.values())
    repeats = len(series.counts) <= max(filled * 0.6, 1) or (filled <= 30 and _mean_length(series) <= 25)
    return "category" if (is_category or repeats) and _mean_length(series) <= _LONGEST_CATEGORY else "text"


def _is_list(series: Series) -> bool:
    concept = series.column.concept
    is_plural = concept in PLURAL_LISTS and any(word.endswith("s") for word in tokens(series.name)[:2])
    marks = "[|;]|, " if is_plural else "[|;]"
    pieces = [re.split(marks, text_of(cell)) for cell, _ in series.sample()]
    several = [parts for parts in pieces if len(parts) > 1]
    least = 0 if is_plural or concept in ("author", "places", "language", "doc_type") else len(pieces) * 0.2
    is_short = sum(max(map(len, parts)) <= _LONGEST_CATEGORY for parts in several) >= len(several) * _MOST
    return len(several) > least and is_short and concept != "condition"


def _mean_length(series: Series) -> float:
    sample = series.sample()
    return sum(len(text_of(cell)) * count for cell, count in sample) / (sum(count for _, count in sample) or 1)
