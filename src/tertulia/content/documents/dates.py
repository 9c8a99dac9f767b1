"""The dates of documents, as site generators, feeds and people write them."""

import calendar
import re
from dataclasses import dataclass
from datetime import date, datetime, tzinfo

from dateutil import parser

_MONTHS = (
    "enero ene", "febrero", "marzo", "abril abr", "mayo", "junio", "julio", "agosto ago",
    "septiembre setiembre set", "octubre", "noviembre", "diciembre dic",
)  # fmt: skip
_HOURS_FROM_UTC = {
    "UT": 0, "EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7,
    "CET": 1, "CEST": 2,
}  # fmt: skip
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?)(?:[T\s,]++(.+))?)?)?")
_DAY_FIRST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.]\d{4}")
_WEEKDAY = re.compile(r"^(?:[^\W\d]{3}\.?,|(?:lunes|martes|mi[eé]rcoles|jueves|viernes|s[aá]bado|domingo),?)\s", re.I)
_YEAR = re.compile(r"(?<!\d)[12]\d{3}")
_LONGEST = 60


class _Bilingual(parser.parserinfo):
    JUMP = [*parser.parserinfo.JUMP, "de", "del", "las"]
    MONTHS = [
        (*english, *spanish.split())  # type: ignore[misc]
        for english, spanish in zip(parser.parserinfo.MONTHS, _MONTHS, strict=True)
    ]


_PARSER = parser.parser(_Bilingual())


@dataclass(frozen=True, slots=True)
class When:
    """A date as precise as it was written."""

    iso: str
    """`1975`, `1975-03` or `1975-03-02`."""
    start: datetime
    """Its first instant, timezone-aware."""
    is_ambiguous: bool = False
    """Whether it was written like 01/02/2024, which is read day first."""

    @property
    def period(self) -> tuple[str, str]:
        """The first and last day that it covers."""
        first = self.start.date()
        month = 12 if len(self.iso) == 4 else first.month
        last = first if len(self.iso) > 7 else date(first.year, month, calendar.monthrange(first.year, month)[1])
        return first.isoformat(), last.isoformat()


def parse_date(text: str, zone: tzinfo | None) -> When | None:
    """Return the date in `text`, or None if it is not one. `zone` is for a date that states none."""
    text = text.strip()
    if len(text) > _LONGEST or not _YEAR.search(text):
        return None
    try:
        found = _YEAR_FIRST.fullmatch(text)
        moment, length = _year_first(found) if found else _in_words(_WEEKDAY.sub("", text))
        moment.utcoffset()  # Raises for an offset of more than a day, which the parser lets through.
    except (ValueError, ArithmeticError):
        return None
    numbers = _DAY_FIRST.match(text)
    is_ambiguous = numbers is not None and moment.day <= 12 and moment.day != moment.month
    return When(moment.date().isoformat()[:length], moment.replace(tzinfo=moment.tzinfo or zone), is_ambiguous)


def _year_first(found: re.Match[str]) -> tuple[datetime, int]:
    """Built by hand, since a lenient parser would swap an impossible month with the day."""
    day = datetime(int(found[1]), int(found[2] or 1), int(found[3] or 1))
    if found[4]:
        day = _parse(f"{day.date()} {found[4]}", day, day_first=False)
    return day, 10 if found[3] else 7 if found[2] else 4


def _in_words(text: str) -> tuple[datetime, int]:
    """What the text leaves out shows as a difference between two readings with different defaults."""
    day_first = not text[:4].isdigit()
    one, other = (_parse(text, default, day_first) for default in (datetime(2000, 1, 1), datetime(2004, 3, 2)))
    if one.year != other.year:
        raise ValueError("no year")
    return one, 4 if one.month != other.month else 7 if one.day != other.day else 10


def _parse(text: str, default: datetime, day_first: bool) -> datetime:
    return _PARSER.parse(text, default=default, dayfirst=day_first, tzinfos=_offset)


def _offset(name: str | None, seconds: int | None) -> int | None:
    return 3600 * _HOURS_FROM_UTC[name] if seconds is None and name in _HOURS_FROM_UTC else seconds
