"""Amounts as people say them: "25 lucas", "medio millón", "20k", "dos kilos y medio"."""

import re
from dataclasses import dataclass

from tertulia.core.datafiles import any_of, load_data
from tertulia.spanish.measures import UNITS, figure

_DATA = load_data("spanish", "numbers")
CARDINALS = {word: int(value) for word, value in _DATA["cardinals"].items()}
_MULTIPLIERS = {word: int(value) for word, value in _DATA["multipliers"].items()}
CURRENCIES = {word: code for code, words in _DATA["currencies"].items() for word in words.split()}


_CARDINAL, _MULTIPLIER = any_of(CARDINALS), any_of(_MULTIPLIERS)
_SPELT_UNIT = any_of([unit for unit in UNITS if len(unit) > 3 or unit in ("kg", "lt")])
_IN_WORDS = re.compile(rf"\b(?:{_CARDINAL})(?: (?:y )?(?:{_CARDINAL})| y uno?){{0,2}}\b")
_FRACTIONS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (rf"\b(?:un )?cuarto (?:de )?(?={_SPELT_UNIT}\b)", "0,25 "),
        (rf"\b(?:medi[oa]|1/2) ?(?=(?:{_SPELT_UNIT}|millon|palo|melon)\b)", "0,5 "),
        (rf"\b(?:un|una) (?=(?:{_SPELT_UNIT}|millon|palo|melon|luca)\b)", "1 "),
        (r"\b(de|por|el) (?=(?:litro|kilo|galon|metro)\b)", r"\1 1 "),
        (r"(?<!\d )(?<!\d)\b(?=(?:mil|millon y medio|litro y medio|kilo y medio|metro y medio)\b)", "1 "),
        (rf"\b(\d{{1,4}}) ({_SPELT_UNIT}|{_MULTIPLIER}) y medi[oa]\b", r"\1,5 \2"),
        (r"\b(\d{1,3}) y medi[oa]\b", r"\1,5"),
    )
]
_AMOUNT = re.compile(
    rf"""(?<![\w.,/-])(?P<sign>(?:[$€]|u\$s|us\$|usd|s/\.?)\ ?)?
    (?P<figure>\d{{1,3}}(?:\ 000){{1,2}}(?!\d)|\d{{1,10}}(?:[.,']\d{{1,3}}){{0,4}})(?![\d/])
    (?:\ ?(?P<multiplier>{_MULTIPLIER})\b(?:\ (?P<rest>[1-9]\d\d)(?P<thousands>\ mil)?\b)?)?
    (?P<tail>(?:\ de(?=\ (?:{any_of(CURRENCIES)}|km|kilometros)))?
    \ ?(?P<unit>u\$s|us\$|[$€]|[a-zñ]{{1,14}}[23]?\b))?""",
    re.VERBOSE,
)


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


def write_figures(folded: str) -> str:
    """Return folded text with its numbers in digits. Multipliers stay, so that a range can share one."""
    text = _IN_WORDS.sub(lambda found: _add_up(found[0]), folded)
    for pattern, replacement in _FRACTIONS:
        text = pattern.sub(replacement, text)
    return text


def _add_up(phrase: str) -> str:
    """Add "ciento veinte" up, but leave "veinte y treinta" as two numbers."""
    parts: list[str] = []
    total = 0
    for word in phrase.split():
        value = CARDINALS.get(word, 1)
        if word == "y":
            parts.append(word)
        elif total and total % (100 if value >= 10 else 10) == 0 and value < 100 and (value < 10 or parts[-1] != "y"):
            total += value
            parts[-2 if parts[-1] == "y" else -1 :] = [str(total)]
        else:
            total = value
            parts.append(str(total))
    return " ".join(parts)


def amounts(text: str) -> list[Amount]:
    """Return the figures of text that `write_figures` has been through."""
    found, position = [], 0
    while match := _AMOUNT.search(text, position):
        value = figure(match["figure"].replace(" ", "").replace("'", "."))
        if match["rest"]:
            value += int(match["rest"]) / 1000
        unit, sign = match["unit"] or "", (match["sign"] or "").strip(" .")
        is_slang = match["multiplier"] in _DATA["of_money"].split()
        currency = CURRENCIES.get(unit) or CURRENCIES.get(sign) or ("any" if is_slang else None)
        position = match.start("tail") if match["tail"] else match.end()
        multiplier = _MULTIPLIERS.get(match["multiplier"], 1)
        found.append(Amount(match.start(), position, match.end(), value, multiplier, unit, currency, match["figure"]))
    return found
