"""Find the dates of a text, written out or in digits, and its centuries."""

import re
from collections.abc import Iterator

from tertulia.answer.claims.amounts import bound_before
from tertulia.answer.claims.figures import Date, Figure
from tertulia.core.datafiles import any_of
from tertulia.spanish.periods import periods
from tertulia.spanish.quantities import numerals
from tertulia.spanish.words import MONTHS

_MONTHS = {name: number for number, name in enumerate(MONTHS, 1)} | {"setiembre": 9}
_IN_DIGITS = re.compile(
    r"(?<![\w/.-])(?:(?P<y>[12]\d{3})-(?P<m>0\d|1[0-2])(?:-(?P<d>[0-3]\d)(?:t[\d:.+z-]{5,20})?)?"
    r"|(?P<day>[0-3]?\d)[/.-](?P<month>[01]?\d)[/.-](?P<year>[12]\d{3}))(?![\w/-])"
)
_MONTH = re.compile(rf"\b{any_of(_MONTHS)}\b")
_FIRST_DAY = re.compile(r"\b(?:primero|1\.?[o°]|1ro) de \Z")
_BEFORE_THE_YEAR = re.compile(r"(?: del?(?: año)?|,)? ")
_CENTURY = re.compile(r"\b(?:siglo (?:\d\d?|[xvi]{1,5})|s\. ?[xvi]{1,5})\b")
_LOOK_AROUND = 50


def dates(folded: str) -> Iterator[tuple[int, int, Date | Figure]]:
    """Yield the start, end and value of each date and century in folded text. A bare year is left to `amounts`."""
    for found in _IN_DIGITS.finditer(folded):
        day = found["d"] or found["day"]
        month, year = int(found["m"] or found["month"]), int(found["y"] or found["year"])
        yield *found.span(), Date(month, int(day) if day else None, year, bound_before(folded, found.start()))
    for found in _MONTH.finditer(folded):
        start, day_number = _day(folded, found.start())
        end, year_number = _year(folded, found.end())
        yield start, end, Date(_MONTHS[found[0]], day_number, year_number, bound_before(folded, start))
    for found in _CENTURY.finditer(folded):
        for period in periods(found[0], near=2000, this_year=2000):
            yield *found.span(), Figure(period.first // 1_000_000 + 1, "century")


def _day(folded: str, month_start: int) -> tuple[int, int | None]:
    floor = max(0, month_start - _LOOK_AROUND)
    if first := _FIRST_DAY.search(folded, floor, month_start):
        return first.start(), 1
    before = folded[floor:month_start]
    for numeral in numerals(before):
        if before[numeral.end :] == " de " and numeral.value in range(1, 32):
            return floor + numeral.start, int(numeral.value)
    return month_start, None


def _year(folded: str, month_end: int) -> tuple[int, int | None]:
    after = folded[month_end : month_end + _LOOK_AROUND]
    numeral = next(numerals(after), None)
    if numeral and _BEFORE_THE_YEAR.fullmatch(after[: numeral.start]) and numeral.value in range(1000, 2200):
        return month_end + numeral.end, int(numeral.value)
    return month_end, None
