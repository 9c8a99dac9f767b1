"""Roman numerals, as centuries, chapters and kings have them."""

import re
from itertools import pairwise

_NUMERAL = re.compile(r"C{0,3}(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})")
_LAST_CENTURY = 21
_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}


def roman_number(word: str) -> int | None:
    """Return the value of a well-formed numeral in capitals, up to CCCXCIX, or None for any other word."""
    if not word or not _NUMERAL.fullmatch(word):
        return None
    values = [_VALUES[letter] for letter in word]
    return sum(-value if value < following else value for value, following in pairwise([*values, 0]))


def century_number(word: str) -> int:
    """Return the century that folded text writes as `xix` or `19`, or 0 if it is none."""
    number = int(word) if word.isdigit() else roman_number(word.upper()) or 0
    return number if word.isdigit() or number <= _LAST_CENTURY else 0
