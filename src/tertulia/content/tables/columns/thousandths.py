"""`1.549` is fifteen hundred for a hammer, and one and a half for a litre of petrol."""

import re
from itertools import islice

from tertulia.content.tables.columns.header_words import tokens
from tertulia.content.tables.columns.headers import read_header
from tertulia.content.tables.columns.numbers import Figure, decimal_mark, to_number
from tertulia.content.tables.columns.series import Series
from tertulia.content.tables.columns.vocabulary import WORDS
from tertulia.content.tables.grid import Grid, text_of
from tertulia.spanish.folding import fold

_BY_THE_METER = re.compile(
    r"(?:^|/ ?|\b(?:por|el|x|per) |[^\W\d] )\(?(?:l|lts?|litros?|lit(?:er|re)|kwh|gal|galon)\)?$"
)
_STRONG_CURRENCIES = ("EUR", "USD", "GBP")
_SAMPLE_ROWS = 50


def has_thousandths(series: Series, figures: list[Figure], mark: str, grid: Grid) -> bool:
    """Whether the prices that read both ways have three decimals after `mark`."""
    doubtful = [to_number(it, mark) or 0 for it in figures if decimal_mark(it.digits) == "?"]
    sure = [it for it in figures if decimal_mark(it.digits) != "?"]
    # `0.989` beside `1.549` settles it, whatever is sold.
    if any(decimal_mark(it.digits) == mark and len(it.digits.rpartition(mark)[2]) > 2 for it in sure):
        return True
    if max(doubtful) >= 10:
        return False
    others = [to_number(it, mark) or 0 for it in sure]
    has_cents = any(decimal_mark(it.digits) == mark for it in sure)
    if has_cents and max(others) < 10:
        return True
    # Where pesos are used, a litre does cost fifteen hundred.
    currency = series.column.unit or grid.currency
    has_peso_sign = series.header.unit == "$" or any(it.currency == "$" for it in figures)
    is_strong = currency in _STRONG_CURRENCIES or (
        currency is None and not has_peso_sign and (mark == "," or has_cents)
    )
    return is_strong and max(others, default=0) < 100 and _is_metered(series, grid)


def _is_metered(series: Series, grid: Grid) -> bool:
    """Whether the header, the cells or the goods say that the price is that of a litre or a kilowatt-hour."""
    units = [cells for name, cells in grid.columns.items() if read_header(name).concept == "unit"]
    said = [series.name, *(text_of(cell) for cells in (series.cells, *units) for cell in cells[:_SAMPLE_ROWS])]
    if any(_BY_THE_METER.search(fold(text).replace("_", " ")) for text in said):
        return True
    names = (cells for name, cells in grid.columns.items() if read_header(name).concept in ("title", "fuel"))
    goods = [tokens(text_of(cell))[:1] for cell in islice(next(names, []), _SAMPLE_ROWS)]
    return sum(not WORDS["fuels"].isdisjoint(words) for words in goods) * 2 > len(goods)
