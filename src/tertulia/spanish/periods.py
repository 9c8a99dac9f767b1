"""Periods as people name them: "siglo 18", "los 80", "septiembre del 73"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tertulia.spanish.roman import century_number
from tertulia.spanish.words import MONTHS

_MONTH = "|".join([*MONTHS, "setiembre"])
_PERIOD = re.compile(
    rf"""\b(?:(?P<part>principios?|comienzos?|inicios?|mediados|finales|fines|primera\ mitad|segunda\ mitad)\ del?\ )?
    (?: (?:siglo|s\.)\ ?(?P<century>\d\d?|[xvi]{{1,5}})
      | (?:(?:la\ )?decada\ del?(?:\ los)?|(?:los\ )?an?ñ?os|los)\ '?(?P<decade>(?:1[5-9]|20)?\d0)(?:'?s)?
        (?!\ (?:mil|k|lucas|millones))
      | (?P<short_decade>(?:1[5-9]|20)?\d0)'?s
      | (?:(?P<day>[0-3]?\d)\ de\ )?(?P<month>{_MONTH})(?:\ (?:del?\ )?(?P<month_year>\d{{4}}|\d\d))?
      | (?P<numeric_day>[0-3]?\d)[/-](?P<numeric_month>[01]?\d)[/-](?P<numeric_year>\d{{4}})
      | (?P<this_year>este\ an?ñ?o) | (?P<last_year>an?ñ?o\ pasado)
    )(?![\w]|[.,]\d)""",
    re.VERBOSE,
)
_PARTS = {
    "princ": (0, 0.3),
    "comie": (0, 0.3),
    "inici": (0, 0.3),
    "media": (0.3, 0.7),
    "prime": (0, 0.5),
    "segun": (0.5, 1),
}


@dataclass(frozen=True, slots=True)
class Period:
    """A stretch of folded text, and the first and last day that it names, written as 19730911."""

    start: int
    end: int
    first: int
    last: int


def years(first: int, last: int) -> tuple[int, int]:
    return first * 10_000 + 101, last * 10_000 + 1231


def full_year(year: int, near: int) -> int:
    """Return the year that ends in these two digits and is closest to `near`."""
    return year if year >= 100 else year + 100 * round((near - year) / 100)


def periods(text: str, near: int, this_year: int, month_year: int | None = None) -> Iterator[Period]:
    """Yield the periods in folded text, other than plain years.

    Two digits take their century from the year `near`. A month with no year counts only if `month_year` is given.
    """
    for found in _PERIOD.finditer(text):
        if found["month"] or found["numeric_month"]:
            days = _days(found, near, month_year)
        elif span := _years(found, near, this_year):
            opening, closing = _PARTS.get(found["part"][:5], (0.7, 1)) if found["part"] else (0, 1)
            length = span[1] - span[0] + 1
            days = years(span[0] + int(opening * length), span[0] + max(round(closing * length) - 1, 0))
        else:
            days = None
        if days:
            yield Period(*found.span(), *days)


def _years(found: re.Match[str], near: int, this_year: int) -> tuple[int, int] | None:
    if century := found["century"]:
        number = century_number(century)
        return (100 * number - 100, 100 * number - 1) if number else None
    if decade := found["decade"] or found["short_decade"]:
        first = full_year(int(decade), near)
        first -= 100 * (first > this_year)
        return first, first + 9
    year = this_year - bool(found["last_year"])
    return year, year


def _days(found: re.Match[str], near: int, default_year: int | None) -> tuple[int, int] | None:
    written = found["month_year"] or found["numeric_year"]
    if not (year := full_year(int(written), near) if written else default_year):
        return None
    month = int(found["numeric_month"] or MONTHS.index(found["month"].replace("setiembre", "septiembre")) + 1)
    day = int(found["day"] or found["numeric_day"] or 0)
    base = year * 10_000 + month * 100
    return (base + (day or 1), base + (day or 31)) if 1 <= month <= 12 else None
