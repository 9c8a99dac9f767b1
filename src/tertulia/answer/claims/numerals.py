"""Find the numbers of a text, in digits, in words or in both: "2.500", "dos mil quinientos", "2,5 mil"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tertulia.core.datafiles import any_of, load_data
from tertulia.spanish.measures import figure
from tertulia.spanish.quantities import CARDINALS

_SPANISH = load_data("spanish", "numbers")
_MULTIPLIERS = {
    word: int(value)
    for word, value in (_SPANISH["multipliers"] | load_data("answer/claims", "figures")["multipliers"]).items()
}
_OF_MONEY = frozenset(_SPANISH["of_money"].split())
_ALSO_NOUNS = frozenset(_MULTIPLIERS) - {"mil"}
_WORDS: dict[str, float] = {
    **CARDINALS,
    **dict.fromkeys(("un", "uno", "una"), 1),
    **dict.fromkeys(("medio", "media", "½"), 0.5),
    **{"veintiuna": 21, "¼": 0.25, "¾": 0.75},
}
_DIGITS = r"[1-9]\d{0,2}(?: \d{3})+(?![\d%])(?:,\d\d?(?!\d))?|\d/\d(?![\d/])|\d{1,15}(?:[.,']\d{1,6}){0,5}"
_PIECE = re.compile(rf"(?<![\w])(?:{_DIGITS})(?!\d)|(?<![^\W\d]){any_of([*_WORDS, *_MULTIPLIERS])}(?!\w)")


class Numeral(NamedTuple):
    start: int
    end: int
    value: float
    multiplier: int
    """The one that it ends with, which the other end of a range may share."""
    is_money: bool


def numerals(folded: str) -> Iterator[Numeral]:
    """Yield each number of folded text. "Un" and "medio" are among them, though they are seldom meant as one."""
    run: list[re.Match[str]] = []
    for piece in _PIECE.finditer(folded):
        if run and not _continues(run, piece, folded[run[-1].end() : piece.start()]):
            yield _add_up(run)
            run = []
        if run or piece[0] not in _ALSO_NOUNS or folded.startswith("millon y medio", piece.start()):
            run.append(piece)
    if run:
        yield _add_up(run)


def _continues(run: list[re.Match[str]], piece: re.Match[str], gap: str) -> bool:
    last, word = run[-1][0], piece[0]
    if len(run) > 12:
        return False
    if gap == " y ":
        is_tens = last in _WORDS and _WORDS[last] in range(30, 100, 10)
        return word in ("medio", "media") or (is_tens and _WORDS.get(word, 10) < 10)
    if gap == " coma ":
        return last in _WORDS and word in _WORDS
    if gap not in ("", " "):
        return False
    if word in _MULTIPLIERS:
        return last not in _MULTIPLIERS or _MULTIPLIERS[word] > _MULTIPLIERS[last]
    if last in _MULTIPLIERS:
        is_rest = word in _WORDS or (word.isdigit() and len(word) == 3)
        return is_rest and last not in _OF_MONEY and last != "k" and 1 <= _value(word) < _MULTIPLIERS[last]
    return last in _WORDS and _WORDS[last] >= 100 and 1 <= _WORDS.get(word, 100) < 100


def _add_up(run: list[re.Match[str]]) -> Numeral:
    total = group = 0.0
    multiplier = 1
    for piece in run:
        if factor := _MULTIPLIERS.get(piece[0]):
            total = ((total + group) or 1) * factor if factor > multiplier else total + (group or 1) * factor
            group, multiplier = 0.0, factor
        else:
            value = _value(piece[0])
            if piece.string.endswith(" coma ", 0, piece.start()):
                group += value / 10 ** len(str(int(value)))
                continue
            group += value * multiplier if value == 0.5 and not group else value
    is_money = any(piece[0] in _OF_MONEY for piece in run)
    return Numeral(run[0].start(), run[-1].end(), round(total + group, 6), 1 if group else multiplier, is_money)


def _value(piece: str) -> float:
    if piece in _WORDS:
        return _WORDS[piece]
    if "/" in piece:
        return int(piece[0]) / (int(piece[2]) or 1)
    return figure(piece.replace(" ", "").replace("'", "."))
