"""How much is asked for at a counter: "un cuarto", "kilo y medio", "docena y media", "2 pares", "$500"."""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from tertulia.core.datafiles import any_of
from tertulia.spanish.folding import fold_in_place
from tertulia.spanish.measures import UNITS
from tertulia.spanish.quantities import CARDINALS, CURRENCIES, numerals

Amount: TypeAlias = tuple[str, float]
"""A base unit or one of the five below, and how many of it."""
PIECES, PACKS, PAIRS, MONEY = "pieces", "packs", "pairs", "money"
SHARE = "share"
"""A figure that is not whole and has no unit: "un cuarto de queso"."""
SOLD_BY = ("g", "ml", "mm", "m2")

_SQUARE = ("metro cuadrado", "metros cuadrados", "mts cuadrados", "m cuadrados")
_UNITS: dict[str, Amount] = {
    **{spelling: unit for spelling, unit in UNITS.items() if unit[0] in SOLD_BY},
    **{f"{it[:-1]}it{it[-1]}{s}": UNITS[it] for it in ("kilo", "litro", "metro", "libra") for s in ("", "s")},
    **dict.fromkeys(_SQUARE, UNITS["m2"]),
    "k": UNITS["kg"],
    **dict.fromkeys(("docena", "docenas", "docenita", "doc"), (PIECES, 12)),
    **dict.fromkeys(("decena", "decenas"), (PIECES, 10)),
    **dict.fromkeys(("par", "pares"), (PAIRS, 1)),
    **dict.fromkeys(CURRENCIES, (MONEY, 1)),
    **dict.fromkeys(("luca", "lucas"), (MONEY, 1000)),
}
_ALONE = any_of(["kilo", "litro", "metro", "libra", "docena"])
_NUMBER = any_of([*CARDINALS, "mil"])
_A_COUPLE = rf"un par de(?= {_ALONE}s)"
_WHOLE = rf"(?:\d{{1,6}}(?:[.,]\d{{1,3}})?(?: mil)?|{_NUMBER}(?: (?:y )?{_NUMBER}){{0,3}}|{_A_COUPLE}|un[ao]?|otr[oa])"
_IN_FIGURES = r"(?:[1-7]/[2348]|[½¼¾])(?![\d/])"
_IN_WORDS = r"(?:medi[oa]|(?:(?:un|1) )?cuart(?:it)?o|(?:dos|2|tres|3) cuartos)\b"
# In "2 peines y medio kilo de pan" the half belongs to the next item.
_AND_A_PART = rf"(?: y (?:{_IN_WORDS}|{_IN_FIGURES})(?! (?:de )?{_ALONE}\b)| ?(?<![\d,.])(?:{_IN_FIGURES})|[½¼¾])"
# "Un kilo 200", "metro ochenta".
_SMALLER_UNITS = rf" (?:\d\d?0|{any_of(it for it, value in CARDINALS.items() if value >= 10 and not value % 10)})"
_AFTER_A_LARGE_UNIT = "(?:(?<=kilo)|(?<=kilos)|(?<=kg)|(?<=metro)|(?<=metros))"
_PORTION = re.compile(
    rf"(?<![\w/.,$])(?:(?P<sign>\$ ?)?(?P<number>(?:un )?(?:{_IN_FIGURES}|{_IN_WORDS})|{_WHOLE}{_AND_A_PART}?)"
    rf"(?:(?: de | )?(?P<unit>{any_of(_UNITS)}))?|(?P<alone>{_ALONE})(?= y | de |{_SMALLER_UNITS} de ))(?![\w/])"
    rf"(?P<rest>(?<=[a-z]){_AND_A_PART}|{_AFTER_A_LARGE_UNIT}{_SMALLER_UNITS}(?: ?gr?s?| gramos| ?cm)?(?= de ))?"
)
_PARTS = {"½": 0.5, "¼": 0.25, "¾": 0.75, "medio": 0.5, "media": 0.5}
_LAST_PART = re.compile(rf"(?:{_IN_FIGURES}|{_IN_WORDS})$")


class Portion(NamedTuple):
    start: int
    end: int
    amount: Amount
    unit: str
    """As it was written, folded."""


def portions(text: str) -> Iterator[Portion]:
    """Yield each figure that has a unit or is not whole. Whether it is an amount or a size is not told here."""
    for found in _PORTION.finditer(fold_in_place(text)):
        unit, number = found["unit"] or found["alone"] or ("$" if found["sign"] else ""), _value(found["number"] or "1")
        base, factor = _UNITS.get(unit, (SHARE, 1))
        rest = _value(found["rest"] or "0")
        value = number * factor + rest * (factor if rest < 1 else UNITS["cm"][1] if base == "mm" else 1)
        if value and (base != SHARE or value != int(value)):
            yield Portion(*found.span(), (base, round(value, 3)), unit)


def amount_in(said: str) -> Amount | None:
    """Return the amount of words that are known to be one, though "kilo" on its own is none."""
    return next((it.amount for it in portions(f"{said} de ")), None)


def _value(said: str) -> float:
    if part := _LAST_PART.search(said):
        whole = said[: part.start()].strip()
        return _part(part[0]) + (_value(whole) if whole not in ("", "y", "un") else 0)
    return 2 if said == "un par de" else next((it.value for it in numerals(said)), 1)


def _part(said: str) -> float:
    if "/" in said:
        return int(said[0]) / int(said[2])
    return _PARTS.get(said) or _value(said.rpartition(" ")[0]) / 4
