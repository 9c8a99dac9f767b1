"""Secrets that their own shape gives away, whatever the words around them."""

import re

_LETTERS = "[A-Za-zñÑ]{3,}"
_PASSWORD = re.compile(rf"(?<![^\s:=])(?:{_LETTERS}[#$%&*!_]\d+[#$&*!]*|{_LETTERS}\d+[#$&*!]+)(?=$|\s|[.,](?!\w))")
"""A word, digits and a symbol: `Tuerca#88`."""
_AFTER_ITS_USER = re.compile(
    r"(?:\w@[\w.-]+\w(?: ?[/|-] ?| )|(?<![\w/])[a-z][a-z._]{3,} / )(?=\S*[a-zñ]{3})(?=\S*\d)[^\s/@:,;()]{6,24}$"
)
_KEY = re.compile(r"[=:] ?[\"']?(?=[\w-]*[a-z][A-Z])(?=[\w-]*\d[A-Za-z])[A-Za-z][\w-]{23,}+(?![./])")
_CARD = re.compile(r"(?<![\d.])[3-6]\d{3}(?:[ -]?\d{4}){3}(?!\d)\D{1,20}\d\d/\d\d")
_BARE_CODE = re.compile(
    r"\b(?:es|pide|abre con|entra con) (?:el |la )?"
    r"(?!(?:19|20)\d\d\b|\d+[05]0\b|1234)(?:\d{4,6}|\d{1,2}(?:-\d{1,2}){2,4})[#*]?(?=$|[,;.](?!\d)| y )"
)
"""A figure that is no year, is not round as prices are, and counts nothing."""
_SAYS_WHAT_IT_IS = re.compile(r"(?i)n[uú]mero|tel[eé]f|interno|precio|valor|cost|total|modelo|matr[ií]cula|alias|fecha")
_DIGIT = re.compile(r"[0-9]")


def has_a_credential(line: str) -> bool:
    """Whether a line holds a password, a service's key, a card with its date, or a figure that can only be a code."""
    if not _DIGIT.search(line) or "://" in line:
        return False
    if _KEY.search(line) or _CARD.search(line):
        return True
    is_shaped = any(shape.search(line) for shape in (_PASSWORD, _AFTER_ITS_USER, _BARE_CODE))
    return is_shaped and not _SAYS_WHAT_IT_IS.search(line)
