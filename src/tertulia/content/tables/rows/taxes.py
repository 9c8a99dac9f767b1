"""Whether a price is marked as one to which tax is still to be added."""

import re
from collections.abc import Iterable

from tertulia.content.tables.columns.headers import read_header
from tertulia.content.tables.columns.series import Series
from tertulia.content.tables.grid import Cell
from tertulia.spanish.folding import fold

_TAX = r"(?:i\.?v\.?a|igv|igic|itbis|itbms|imp(?:uestos?|tos?)?|tax(?:es)?|vat)\b\.?"
_BEFORE = r"\b(?:sin(?: incluir)?|mas|antes de|no (?:incluyen?|llevan?)|excl\w*\.?|ex|before|plus|without) |\bs/ ?|\+ ?"
_AFTER = r"no inclui|exclu|excl\b|aparte|not included"
_TO_ADD = r"\b(?:sum|añad|agreg|adicion|recarg)\w{1,6} "
_RATE = r"(?:el |los |un )?(?:[\d.,]+ ?% (?:del? )?)?"
_WITHOUT = re.compile(rf"(?:{_BEFORE}|{_TO_ADD}){_RATE}{_TAX}|\b{_TAX} \(?(?:{_AFTER})|\bbase imponible")
_WITH = re.compile(rf"(?:\b(?:con|incl\w*\.?) |\bc/ ?){_TAX}|\b{_TAX} inclu|\bfinal\b")
_OF_PRICES = re.compile(r"\b(?:precios|valores|importes|tarifas|prices)\b")
_BETWEEN_PARTS = re.compile(r" [-–—|·/] |[(),;]")
_AMOUNT = re.compile(r"[$€]|\b(?!20\d\d\b)\d{3,}")


def says_before_tax(text: str) -> bool:
    return _WITHOUT.search(fold(text).replace("_", " ")) is not None


def are_prices_before_tax(lines: Iterable[str]) -> bool:
    """Whether a line around a table says so of its prices: `Los precios no incluyen IVA`."""
    sentences = (sentence for line in lines for sentence in re.split(r"(?<=\w\w)\. ", line))
    return any(says_before_tax(sentence) and _is_of_all_prices(sentence) for sentence in sentences)


def _is_of_all_prices(sentence: str) -> bool:
    """It names them, or the words on tax stand apart, as in a title, with no other charge to refer to."""
    if _OF_PRICES.search(fold(sentence)):
        return True
    is_of_a_charge = _AMOUNT.search(sentence) or any(read_header(it).concept == "shipping" for it in sentence.split())
    parts = [sentence] if is_of_a_charge else _BETWEEN_PARTS.split(sentence)
    return any(says_before_tax(part) and len(part.split()) <= 4 for part in parts)


class Taxes:
    """What one column of prices says of tax. Its cells outweigh its header, and that the lines around the table."""

    def __init__(self, series: Series, is_stated: bool) -> None:
        self._series = series
        is_net = series.header.concept == "net_price" or says_before_tax(series.name)
        self._is_marked = is_net or (is_stated and not _WITH.search(fold(series.name)))
        worded = (cell for cell in series.counts if isinstance(cell, str) and not cell[-1].isdigit())
        self._cells: dict[Cell, bool] = {cell: says_before_tax(cell) for cell in worded if re.search(_TAX, fold(cell))}

    @property
    def is_ever_excluded(self) -> bool:
        return self._is_marked or any(self._cells.values())

    def is_excluded(self, row: int) -> bool:
        return self._cells.get(self._series.cells[row], self._is_marked)
