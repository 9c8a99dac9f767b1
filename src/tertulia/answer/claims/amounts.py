"""Read each number of a text together with its unit, its currency and the words that bound it."""

import re
from dataclasses import replace
from typing import NamedTuple

from tertulia.answer.claims.figures import MONEY, Figure
from tertulia.core.datafiles import any_of, load_data, phrases
from tertulia.spanish import measures
from tertulia.spanish.quantities import CURRENCIES, Numeral, numerals

_DATA = load_data("answer/claims", "figures")
UNITS: dict[str, tuple[str, float]] = {
    **measures.UNITS,
    **{word: ("$" if word == "$" else "peso" if code == "any" else code, 1.0) for word, code in CURRENCIES.items()},
    **{
        spelling: (base, float(factor))
        for base, factors in _DATA["units"].items()
        for factor, spellings in factors.items()
        for spelling in spellings.split("|" if "|" in spellings else None)
    },
}
"""Each spelling of a unit or currency, with its base unit and how many of those it is."""

_BOUNDS = {phrase: bound for bound, listed in _DATA["bounds"].items() for phrase in phrases(listed)}
_CURRENCY = any_of(word for word, (base, _) in UNITS.items() if base in MONEY and len(word) <= 3 and word != "sol")
_SIGN = re.compile(rf"(?<![^\W\d])({_CURRENCY})\.? ?\$? ?\Z")
_UNIT = re.compile(rf"(?: de)? {{0,3}}({any_of(UNITS)})(?![^\W_])(?P<half> y medi[oa]\b)?")
_BOUND = re.compile(rf"\b({any_of(_BOUNDS)})l?(?: (?:el|la|los|las|un|unos))? +\Z")
_PHRASE = re.compile(rf"(?<!\d )\b{any_of(_DATA['phrases'])}\b")
_MINUS = re.compile(r"(?:^|[ (])[-−]\Z")
_HOUR_BEFORE = re.compile(r"\b(?:a|(?:antes|despues|partir) de|desde|hasta|entre|y) las? \Z")
_HOUR_AFTER = re.compile(
    r"(?::(?P<minutes>[0-5]\d)(?!\d)| y (?P<quarter>cuarto))?"
    r"(?: ?(?P<half>[ap])\.? ?m\b| de la (?P<part>mañana|madrugada|tarde|noche))?"
)
_DECADE = re.compile(r"\b(?:decada del?(?: los)?(?: años)?|los años) \Z")
_RANGE = re.compile(r" ?(?:a|al|y|o|hasta|[-–])(?: (?:el|las?|los))? ?")
_RATE = re.compile(r" (?:por|al|a la|cada) ")
_LOOK_BACK = 30


class Amount(NamedTuple):
    start: int
    end: int
    figure: Figure


def amounts(folded: str) -> list[Amount]:
    """Return the figures of folded text, in order. A span takes in the sign, the unit and the bound."""
    found = []
    for phrase in _PHRASE.finditer(folded):
        value, unit = _DATA["phrases"][phrase[0]]
        found.append(Amount(*phrase.span(), Figure(float(value), unit, None if unit else float(value))))
    folded = _PHRASE.sub(lambda phrase: "#" * len(phrase[0]), folded)
    read: list[tuple[Numeral, Amount]] = []
    for numeral in numerals(folded):
        floor = read[-1][1].end if read else 0
        if numeral.start >= floor and (amount := _read(folded, numeral, max(floor, numeral.start - _LOOK_BACK))):
            if read and _RANGE.fullmatch(folded, floor, amount.start):
                first = _as_start_of_range(*read[-1], numeral, amount.figure)
                if folded[floor : amount.start].strip() not in ("y", "o"):
                    first, amount = _as_hours(first, amount)
                read[-1] = read[-1][0], first
            read.append((numeral, amount))
    return sorted([*found, *(amount for _, amount in read)], key=lambda amount: amount.start)


def _read(folded: str, numeral: Numeral, floor: int) -> Amount | None:
    start, end, value = numeral[:3]
    text = folded[start:end]
    digits = text if text[0].isdigit() else ""
    if clock := _clock(folded, numeral, floor):
        return clock
    if decade := _decade(folded, numeral, floor):
        return decade
    unit, factor = "$" if numeral.is_money else "", 1.0
    if sign := _SIGN.search(folded, floor, start):
        start, unit = sign.start(), UNITS[sign[1]][0]
    if (after := _UNIT.match(folded, end)) and (not unit or UNITS[after[1]][0] in MONEY):
        (unit, factor), end = UNITS[after[1]], after.end()
        value += 0.5 * bool(after["half"])
    elif unit and folded[end : end + 2].strip(" .,") == "m" and not folded[end + 2 : end + 3].isalpha():
        value, end = value * 1e6, end + 1 + (folded[end] == " ")
    if text in ("un", "una", "uno", "medio", "media") and (
        not unit or (unit == "times" and not _RATE.match(folded, end))
    ):
        return None
    if unit == "degree" and (_MINUS.search(folded, floor, start) or folded.startswith(" bajo cero", end)):
        value, end = -value, end + len(" bajo cero") * folded.startswith(" bajo cero", end)
    bound = _BOUND.search(folded, floor, start)
    figure = Figure(value * factor, unit, value, _BOUNDS[bound[1]] if bound else "", digits)
    return Amount(bound.start() if bound else start, end, figure)


def bound_before(folded: str, start: int) -> str:
    """Return what the words just before `start` make of a figure or a date: a limit, an estimate or nothing."""
    found = _BOUND.search(folded, max(0, start - _LOOK_BACK), start)
    return _BOUNDS[found[1]] if found else ""


def _decade(folded: str, numeral: Numeral, floor: int) -> Amount | None:
    start, end, value = numeral[:3]
    before, is_plural = _DECADE.search(folded, floor, start), re.match(r"'?s\b", folded[end : end + 3])
    if value % 10 or not (before or (is_plural and value > 1000)):
        return None
    end += len(is_plural[0]) if is_plural else 0
    return Amount(before.start() if before else start, end, Figure(value + 1900 * (value < 100), "decade", value))


def _clock(folded: str, numeral: Numeral, floor: int) -> Amount | None:
    after = _HOUR_AFTER.match(folded, numeral.end)
    if not after or not 1 <= numeral.value + bool(after["minutes"]) <= 25:
        return None
    if not after[0] and (not _HOUR_BEFORE.search(folded, floor, numeral.start) or _UNIT.match(folded, numeral.end)):
        return None
    written = numeral.value + int(after["minutes"] or 0) / 60 + 0.25 * bool(after["quarter"])
    is_late = (after["half"] == "p" or after["part"] in ("tarde", "noche")) and written < 12
    hours = re.match(r" ?(?:h|hs|hrs|horas)\b", folded[after.end() : after.end() + 8])
    return Amount(
        numeral.start,
        after.end() + len(hours[0] if hours else ""),
        Figure(written + 12 * is_late, "clock", written, bound_before(folded, numeral.start)),
    )


def _as_start_of_range(numeral: Numeral, amount: Amount, last: Numeral, other: Figure) -> Amount:
    """In "entre 200 y 300 mil km", the first figure takes the multiplier and the unit of the second."""
    figure = amount.figure
    if figure.kind == "year" or not other.written or (figure.unit and figure.unit not in MONEY):
        return amount
    shares_multiplier = numeral.multiplier == 1 and numeral.value * last.multiplier < last.value
    written = numeral.value * (last.multiplier if shares_multiplier else 1)
    factor = 1 if other.unit in ("clock", "decade") or figure.unit else other.value / other.written
    return amount._replace(
        figure=replace(figure, value=written * factor, unit=figure.unit or other.unit, written=written)
    )


def _as_hours(first: Amount, last: Amount) -> tuple[Amount, Amount]:
    """In "de 9 a 18", the figures are limits: the shop does not open at 18."""
    is_clock = first.figure.unit == last.figure.unit == "clock"
    if not is_clock and not 0 < (first.figure.written or 0) < (last.figure.written or 0) <= 24:
        return first, last
    return (
        first._replace(figure=replace(first.figure, bound="from")),
        last._replace(figure=replace(last.figure, bound="up_to")),
    )
