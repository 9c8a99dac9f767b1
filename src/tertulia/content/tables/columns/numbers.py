"""Numbers as people write them: `55.900`, `1.234,56 €`, `US$ 822,271.00`, `45 mil km`."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tertulia.content.tables.columns.vocabulary import CURRENCIES, MULTIPLIERS, UNITS, WORDS
from tertulia.content.tables.grid import Cell
from tertulia.spanish.folding import fold

_LONGEST = 60
_LARGEST = 1e15
_BARE_DIGITS = 14
_NUMBER = re.compile(r"\d++(?:[.,'´’]\d++| \d{3}(?!\d))*+(?:e[+-]?\d{1,2}(?!\w))?", re.ASCII)
_SIMPLE = re.compile(r"\d{1,14}(?:[.,]\d{1,6})?|\d{1,3}(?:(?:\.\d{3}){1,3},|(?:,\d{3}){1,3}\.)\d\d")
_GROUPED = re.compile(r"\d{1,3}(?:_\d{3})++|\d++")
_GROUP_MARKS = str.maketrans(dict.fromkeys(".,'´’ ", "_"))
_WORD = re.compile(r"u\$[sd]?|[a-z]{2,3}\$|m\.n|c\.c|s/|[a-zñ]+[23]?|\d+|[^\s.,:()*/-]")


class Figure(NamedTuple):
    """A number as it is written, before its marks are understood."""

    digits: str
    factor: int = 1
    """Its sign and any multiplier."""
    currency: str | None = None
    unit: str | None = None
    has_remark: bool = False
    """Whether other words follow it, as in `3 dormitorios` or `450 € al mes`."""


def is_bare_number(text: str) -> bool:
    """Whether `int` reads it as `to_number` would."""
    return text.isdigit() and text.isascii() and len(text) <= _BARE_DIGITS


def find_figure(cell: Cell) -> Figure | None:
    """Return the one number that a cell holds, or None if it holds none, several, or is a sentence or a code."""
    if not isinstance(cell, str):
        return (
            None
            if isinstance(cell, tuple) or abs(cell) >= _LARGEST
            else Figure(f"{abs(cell):f}", -1 if cell < 0 else 1)
        )
    if len(cell) > _LONGEST:
        return None
    text = fold(cell).replace("−", "-")
    match = _NUMBER.search(text)
    if match is None or not (_SIMPLE.fullmatch(match[0]) or to_number(Figure(match[0]), ".") is not None):
        return None
    if match[0] == text:
        return Figure(text)
    before, after = text[: match.start()], text[match.end() :]
    digits, before = (f"0{before}{match[0]}", "") if before in (".", ",") else (match[0], before)
    words = _read_words(before, after)
    return words and Figure(digits, *words[1:])


@lru_cache(maxsize=1024)
def _read_words(before: str, after: str) -> Figure | None:
    """Return what the words around a number say of it, as a figure with no digits."""
    leading, trailing = _WORD.findall(before), _WORD.findall(after)
    if any(word not in CURRENCIES and word not in WORDS["approximately"] for word in leading):
        return None
    if any(word.isdigit() for word in trailing):
        return None
    factor = -1 if "-" in before else 1
    codes = [CURRENCIES[word] for word in leading + trailing if word in CURRENCIES]
    if trailing and (trailing[0] in MULTIPLIERS or (codes and trailing[0] == "m")):
        factor *= MULTIPLIERS.get(trailing.pop(0), 1_000_000)
    currency = next((code for code in codes if code != "$"), "$" if codes else None)
    rest = " ".join(word for word in trailing if word not in CURRENCIES)
    unit = None if currency else UNITS.get(rest)
    return Figure("", factor, currency, unit, has_remark=bool(rest) and unit is None)


def decimal_mark(digits: str) -> str | None:
    """Return the decimal mark that these digits prove, `?` if they read both ways (`1.234`), None if they have none."""
    dot, comma = digits.rfind("."), digits.rfind(",")
    if dot == comma:
        return None
    mark, other = (".", ",") if dot > comma else (",", ".")
    if min(dot, comma) >= 0:
        return mark
    whole, _, fraction = digits.rpartition(mark)
    if mark in whole or (len(fraction) == 3 and not whole.isdigit() and " " not in whole):
        return other
    return "?" if len(fraction) == 3 and len(whole) <= 3 and whole[0] != "0" else mark


def count_marks(figures: Iterable[Figure]) -> Counter[str]:
    """Count the figures that prove each decimal mark, and under `?.` and `?,` those that could go either way."""
    votes: Counter[str] = Counter()
    for figure in figures:
        if mark := decimal_mark(figure.digits):
            votes[mark + figure.digits[-4] if mark == "?" else mark] += 1
    return votes


def to_number(figure: Figure, decimal: str | None) -> int | float | None:
    """Return the value, or None if the digits are badly grouped.

    `decimal` settles only what reads both ways; with None, a mark before three digits groups thousands.
    """
    digits, _, exponent = figure.digits.partition("e")
    mark = decimal_mark(digits)
    if mark == "?":
        mark = digits[-4] if exponent else decimal
    whole, _, fraction = digits.partition(mark) if mark else (digits, "", "")
    whole = whole.translate(_GROUP_MARKS)
    if not _GROUPED.fullmatch(whole) or not (fraction.isdigit() or not fraction):
        return None
    value = float(f"{whole}.{fraction or 0}e{exponent or 0}")
    if figure.factor != 1:
        value = round(value * figure.factor, 9)
    if not math.isfinite(value) or abs(value) >= _LARGEST:
        return None
    return int(value) if value.is_integer() else value
