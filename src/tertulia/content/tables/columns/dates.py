"""Dates as catalogues write them: `12/03/1975`, `marzo de 1975`, `ca. 1975`, `1960 - ?`, `siglo XVIII`."""

import calendar
import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from tertulia.content.tables.columns.vocabulary import MONTHS
from tertulia.content.tables.grid import Cell, text_of
from tertulia.spanish.folding import fold
from tertulia.spanish.roman import century_number

FIRST_YEAR, LAST_YEAR = 1000, 2100

_LONGEST = 120
_PIVOT = 35
"""A two-digit year below this is of the 2000s."""
_SERIALS = range(10_000, 73_000)
_SERIAL_EPOCH = date(1899, 12, 30)


_MONTH = "(?:" + "|".join(sorted(MONTHS, key=len, reverse=True)) + r")\b\.?"
_LINK = r"(?: del? |, |[ /-])"
_TO = r"(?: ?[-/] ?| al? | y )"
_CENTURY = r"(?:x[xvi]{0,4}|[12]\d)\b"
_TIME = re.compile(r"(?:t|,? )\d{1,2}:\d\d(?::\d\d(?:\.\d{1,9})?)?(?: ?(?:z|utc|[ap]\.? ?m\.?|[+-]\d\d:?\d\d))?")
_DOTTED_YEAR = re.compile(r"(?<![\d.])([12])[.,](\d{3})(?![\d.])")
_DAY_AND_MONTH = re.compile(r"(?<![\d/.-])(\d{1,2})[/.-](\d{1,2})[/.-](?:\d{4}|\d\d)(?!\d)")
_MENTION = re.compile(
    r"(?<![\da-z])(?:c|ca)?(?:"
    r"(?P<iso>(?P<y1>\d{4})(?P<s>[/.-])(?P<m1>\d{1,2})(?P=s)(?P<d1>\d{1,2}))"
    r"|(?P<packed>(?P<y2>\d{4})(?P<m2>[01]\d)(?P<d2>[0-3]\d))"
    r"|(?P<numeric>(?P<a>\d{1,2})[/.-](?P<b>\d{1,2})[/.-](?P<y3>\d{4}|\d\d))"
    rf"|(?P<inverted>(?P<y9>\d{{4}}),?[ /-](?P<m9>{_MONTH})(?:[ /-](?P<d9>\d{{1,2}}))?(?!{_LINK}\d))"
    rf"|(?P<months>(?P<m4>{_MONTH}){_TO}(?P<n4>{_MONTH}){_LINK}(?P<y4>\d{{4}}))"
    rf"|(?P<english>(?P<m5>{_MONTH}) (?P<d5>\d{{1,2}}),? (?P<y5>\d{{4}}))"
    rf"|(?P<named>(?:(?P<d6>\d{{1,2}})[o°]?{_LINK})?(?P<m6>{_MONTH})(?:{_LINK}(?P<y6>\d{{4}})|[/-](?P<z6>\d\d)))"
    r"|(?P<month_first>(?P<m7>\d{1,2})[/-](?P<y7>\d{4}))"
    r"|(?P<short>(?P<y8>\d{4})[/-](?P<tail>\d{1,2}))"
    rf"|(?P<century>(?:siglos? |ss?\. ?|s )(?P<c1>{_CENTURY})(?:{_TO}(?P<c2>{_CENTURY}))?)"
    r"|(?P<decade>(?:decada|años)(?: del?| de los)? '?(?P<t1>(?:\d\d)?\d0)s?|(?P<t2>\d{3})(?:0'?s|[?x_-]))"
    r"|(?P<year>\d{4})"
    r")(?!\d)"
)


class Period(NamedTuple):
    first: str
    last: str
    """Both are full ISO days."""
    start: str | None
    """The start, as precise as it was written. A decade or a century has none."""
    is_plain: bool = False
    """Whether the cell is one year, month or day and nothing else, so that `start` says all of it."""


def read_period(cell: Cell, order: str = "dmy", *, serials: bool = False) -> Period | None:
    """Return the days that a cell covers, from its earliest date to its latest, or None if it names none.

    With `serials`, a number of five digits is a spreadsheet's day count.
    """
    text = text_of(cell)
    if len(text) > _LONGEST:
        return None
    text = _DOTTED_YEAR.sub(r"\1\2", _TIME.sub("", fold(text).replace("–", "-").replace("—", "-"))).removesuffix(".0")
    if serials and text.isascii() and text.isdigit() and int(text) in _SERIALS:
        day = (_SERIAL_EPOCH + timedelta(int(text))).isoformat()
        return Period(day, day, day, is_plain=True)
    matches = list(_MENTION.finditer(text))
    periods = [period for match in matches if (period := _mention(match, order))]
    if len(periods) == 1 and matches[0][matches[0].lastgroup or 0] == text:
        return periods[0]
    return span(periods)


def span(periods: Iterable[Period | None]) -> Period | None:
    """Return the period that covers all of these, whichever order they come in."""
    known = [period for period in periods if period]
    if not known:
        return None
    earliest = min(known, key=lambda period: period.first)
    return Period(earliest.first, max(period.last for period in known), earliest.start)


def date_orders(cells: Iterable[Cell]) -> set[str]:
    """Return which of `dmy` and `mdy` the cells prove, and `?` if some date reads both ways."""
    found = set()
    for cell in cells:
        for first, second in _DAY_AND_MONTH.findall(cell) if isinstance(cell, str) else ():
            if int(first) > 12 or int(second) > 12:
                found.add("dmy" if int(first) > 12 else "mdy")
            elif int(first) != int(second):
                found.add("?")
    return found


def _mention(match: re.Match[str], order: str) -> Period | None:
    form = match.lastgroup
    if form == "numeric":
        day, month = int(match["a"]), int(match["b"])
        if month > 12 or (order == "mdy" and day <= 12):
            day, month = month, day
        return _period(_full_year(match["y3"]), month, day)
    if form == "months":
        return span(_period(int(match["y4"]), _month(match[name])) for name in ("m4", "n4"))
    if form == "short":
        return _month_or_range(int(match["y8"]), match["tail"])
    if form == "century":
        return span(_century(match[name]) for name in ("c1", "c2") if match[name])
    if form == "decade":
        first = _full_year(match["t1"], pivot=20) if match["t1"] else int(match["t2"]) * 10
        return _years(first, first + 9)
    parts = {name[0]: text for name, text in match.groupdict().items() if text and (len(name) == 2 or name == "year")}
    return _period(_full_year(parts.get("y") or parts["z"]), _month(parts.get("m", "0")), int(parts.get("d", 0)))


def _month_or_range(year: int, tail: str) -> Period | None:
    """`1994-02` is a month and `1975-76` two years."""
    if int(tail) <= 12:
        return _period(year, int(tail))
    last = year // 100 * 100 + int(tail)
    return span([_period(year), _period(last if last > year else year)])


def _century(name: str) -> Period | None:
    """Leave out the round years, which people count in either century."""
    number = century_number(name)
    return _years(number * 100 - 99, number * 100 - 1)


def _years(first: int, last: int) -> Period | None:
    return Period(f"{first}-01-01", f"{last}-12-31", None) if FIRST_YEAR <= first <= LAST_YEAR else None


def _full_year(digits: str, pivot: int = _PIVOT) -> int:
    return int(digits) + (0 if len(digits) > 2 else 2000 if int(digits) < pivot else 1900)


def _month(text: str) -> int:
    return int(text) if text.isdigit() else MONTHS[text.rstrip(".")]


def _period(year: int, month: int = 0, day: int = 0) -> Period | None:
    """A month or day of 0 is one that is not known. An impossible one is dropped, and the date is no longer plain."""
    if not FIRST_YEAR <= year <= LAST_YEAR:
        return None
    if not 1 <= month <= 12:
        return Period(f"{year}-01-01", f"{year}-12-31", str(year), is_plain=month == 0)
    start, days = f"{year}-{month:02}", calendar.monthrange(year, month)[1]
    if not 1 <= day <= days:
        return Period(f"{start}-01", f"{start}-{days}", start, is_plain=day == 0)
    start = f"{start}-{day:02}"
    return Period(start, start, start, is_plain=True)
