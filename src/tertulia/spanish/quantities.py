"""Numbers in digits, in words or in both, as people say them: "2.500", "25 lucas", "dos kilos y medio"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tertulia.core.datafiles import any_of, load_data
from tertulia.spanish.folding import fold
from tertulia.spanish.measures import UNITS, figure

_DATA = load_data("spanish", "numbers")
CARDINALS = {word: int(value) for word, value in _DATA["cardinals"].items()}
CURRENCIES = {word: code for code, words in _DATA["currencies"].items() for word in words.split()}

_MULTIPLIERS = {word: int(value) for word, value in _DATA["multipliers"].items()}
_OF_MONEY = frozenset(_DATA["of_money"].split())
_ALSO_NOUNS = frozenset(_MULTIPLIERS) - {"mil"}
_DOZEN, _MILLION = 12, 1_000_000
_ARTICLES = {**dict.fromkeys(("un", "uno", "una"), 1), **dict.fromkeys(("medio", "media"), 0.5)}
_WORDS: dict[str, float] = {**CARDINALS, **_ARTICLES, "veintiuna": 21, "½": 0.5, "¼": 0.25, "¾": 0.75}

_MULTIPLIER = any_of(word for word, value in _MULTIPLIERS.items() if value != _DOZEN)
_SPELT_UNIT = any_of([unit for unit in UNITS if len(unit) > 3 or unit in ("kg", "lt")])
_SIZE = re.compile(rf" ?{any_of(UNITS)}\b")
# "208 150 mil" is a model and its mileage, and "2 500 ml" two bottles.
_SPACED = rf"[1-9]\d{{0,2}}(?:(?: \d{{3}}){{2,4}}| 000| \d{{3}}(?! ?(?:{_MULTIPLIER}|{any_of(UNITS)})\b))(?![\d%]| \d)"
_DIGITS = rf"{_SPACED}(?:,\d\d?(?!\d))?|\d/\d(?![\d/])|\d{{1,15}}(?:[.,']\d{{1,6}}){{0,5}}"
_PIECE = re.compile(rf"(?<![\w])(?:{_DIGITS})(?!\d)|(?<![^\W\d]){any_of([*_WORDS, *_MULTIPLIERS])}(?!\w)")
_FRACTIONS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (rf"\b(?:un )?cuarto (?:de )?(?=(?:{_SPELT_UNIT})\b)", "0,25 "),
        (rf"\b(?:medi[oa]|1/2) ?(?=(?:{_SPELT_UNIT}|millon)\b)", "0,5 "),
        (rf"\b(?:un|una) (?={_SPELT_UNIT}\b)", "1 "),
        (r"\b(de|por|el) (?=(?:litro|kilo|galon|metro)\b)", r"\1 1 "),
        (r"(?<!\d )(?<!\d)\b(?=(?:litro|kilo|metro) y medio\b)", "1 "),
        (rf"\b(\d{{1,4}}) ({_SPELT_UNIT}) y medi[oa]\b", r"\1,5 \2"),
    )
]
_SIGN = re.compile(r"(?<![\w.,/-])(?P<sign>(?:[$€₡₲]|u\$s|us\$|usd|s/\.?) ?)?\Z")
_LONGEST_SIGN = 4
_TAIL = re.compile(
    rf"(?: de(?= (?:{any_of(CURRENCIES)}|km|kilometros)))? ?(?P<unit>u\$s|us\$|[$€]|[a-zñ]{{1,14}}[23]?\b)"
)
_GLUED_CODE = re.compile(r"\b(usd|u\$s)(?=\d)")


@dataclass(frozen=True, slots=True)
class Amount:
    """A figure in folded text. `end` is where it ends, and `unit_end` where the word after it does."""

    start: int
    end: int
    unit_end: int
    figure: float
    multiplier: int
    unit: str
    """The word after it, which may or may not be a unit."""
    currency: str | None
    """An ISO code or `any`, if it is plainly money."""
    digits: str

    @property
    def value(self) -> float:
        return round(self.figure * self.multiplier, 4)


class Numeral(NamedTuple):
    start: int
    end: int
    value: float
    multiplier: int
    """The one that it ends with, which the other end of a range may share."""
    is_money: bool
    pieces: tuple[str, ...]
    """Its figures and words."""


def numerals(folded: str, counts_dozens: bool = True) -> Iterator[Numeral]:
    """Yield each number of folded text. "Un" and "medio" are among them, though they are seldom meant as one."""
    run: list[re.Match[str]] = []
    for piece in _PIECE.finditer(folded):
        if not counts_dozens and _MULTIPLIERS.get(piece[0]) == _DOZEN:
            continue
        if run and not _continues(run, piece, folded[run[-1].end() : piece.start()]):
            yield _add_up(run)
            run = []
        follows_a_code = piece[0] == "mil" and folded[max(piece.start() - 2, 0) : piece.start()].strip().isdecimal()
        may_begin = piece[0] not in _ALSO_NOUNS or folded.startswith("millon y medio", piece.start())
        if run or (may_begin and not follows_a_code):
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
        is_slang = last in _OF_MONEY or last == "k"
        is_a_size = is_slang and (_value(word) < 100 or _SIZE.match(piece.string, piece.end()))
        return is_rest and not is_a_size and 1 <= _value(word) < _MULTIPLIERS[last]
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
    if multiplier == _MILLION and (group < 10 or 100 <= group < 1000):  # "Un millón cinco", "un millón quinientos".
        group *= 100_000 if group < 10 else 1000
    pieces = tuple(piece[0] for piece in run)
    value, is_money = round(total + group, 6), not _OF_MONEY.isdisjoint(pieces)
    return Numeral(run[0].start(), run[-1].end(), value, 1 if group else multiplier, is_money, pieces)


def _value(piece: str) -> float:
    if piece in _WORDS:
        return _WORDS[piece]
    if "/" in piece:
        return int(piece[0]) / (int(piece[2]) or 1)
    return figure(piece.replace(" ", "").replace("'", "."))


def write_figures(folded: str) -> str:
    """Return folded text with its numbers in digits. A last multiplier stays, so that a range can share it."""
    text = _GLUED_CODE.sub(r"\1 ", folded)
    parts, position = [], 0
    for numeral in numerals(text, counts_dozens=False):
        is_in_digits = numeral.pieces[0][0].isdecimal() and _WORDS.keys().isdisjoint(numeral.pieces)
        if not is_in_digits and not _ARTICLES.keys() >= set(numeral.pieces):
            parts += [text[position : numeral.start], _in_digits(numeral)]
            position = numeral.end
    text = "".join([*parts, text[position:]])
    for pattern, replacement in _FRACTIONS:
        text = pattern.sub(replacement, text)
    return text


def _in_digits(numeral: Numeral) -> str:
    multipliers = [piece for piece in numeral.pieces if piece in _MULTIPLIERS]
    is_kept = numeral.is_money or numeral.multiplier > 1 or numeral.value >= _MILLION
    word = max(multipliers, key=_MULTIPLIERS.__getitem__) if multipliers and is_kept else ""
    scaled = numeral.value / _MULTIPLIERS.get(word, 1)
    if scaled != round(scaled, 2):  # Three decimals would read as thousands.
        scaled, word = numeral.value, ""
    return f"{f'{scaled:.2f}'.rstrip('0').rstrip('.').replace('.', ',')} {word}".strip()


def amounts(text: str) -> list[Amount]:
    """Return the figures of text that `write_figures` has been through. A date or a code has none."""
    found: list[Amount] = []
    for numeral in numerals(text, counts_dozens=False):
        digits, floor = numeral.pieces[0], max(numeral.start - _LONGEST_SIGN, found[-1].end if found else 0)
        before = _SIGN.search(text, floor, numeral.start)
        has_a_slash = "/" in text[numeral.start : numeral.start + len(digits) + 1]
        if not before or not digits[0].isdecimal() or has_a_slash:
            continue
        tail = _TAIL.match(text, numeral.end)
        unit, sign = tail["unit"] if tail else "", (before["sign"] or "").strip(" .")
        currency = CURRENCIES.get(unit) or CURRENCIES.get(sign) or ("any" if numeral.is_money else None)
        multiplier = next((_MULTIPLIERS[piece] for piece in numeral.pieces if piece in _MULTIPLIERS), 1)
        ends = numeral.end, tail.end() if tail else numeral.end
        found.append(Amount(before.start(), *ends, numeral.value / multiplier, multiplier, unit, currency, digits))
    return found


def figures(text: str) -> set[float]:
    """Return the numbers in a text, however they are written."""
    return {amount.value for amount in amounts(write_figures(fold(text)))}
