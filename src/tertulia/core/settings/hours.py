"""`[hours]`: when staff are there to answer."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Annotated, Self
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, BeforeValidator, model_validator

from tertulia.core.validation import Strict

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_CLOCK = r"([01]?\d|2[0-4])(?::([0-5]\d))?"
_SPAN = re.compile(rf"\s*{_CLOCK}\s*[-–]\s*{_CLOCK}\s*", re.ASCII)
_DAYS_AHEAD = 370


def _zone(value: str) -> str:
    if value not in available_timezones():
        raise ValueError('should be a time zone, as "America/Mexico_City" and "Europe/Madrid" are')
    return value


def _span(value: str) -> str:
    """Return "9-13:30" as "09:00-13:30"."""
    figures = [int(it or 0) for it in found.groups()] if (found := _SPAN.fullmatch(value)) else []
    span = "{:02}:{:02}-{:02}:{:02}".format(*figures) if figures else ""
    if not span or span[:5] >= "24:00" or span[6:] > "24:00" or span[:5] == span[6:]:
        raise ValueError('should be an opening and a closing time, as "09:00-13:30" is')
    return span


def _day(value: object) -> str:
    """TOML has dates, and stored settings have only text."""
    try:
        return date.fromisoformat(str(value)).isoformat()
    except ValueError:
        raise ValueError("should be a date, as 2027-12-25 is") from None


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


_Spans = Annotated[list[Annotated[str, AfterValidator(_span)]], BeforeValidator(_listed)]


class HoursSettings(Strict):
    """The spans of each day, as "09:00-13:00". One that ends before it starts goes past midnight."""

    time_zone: Annotated[str, AfterValidator(_zone)] | None = None
    monday: _Spans = []
    tuesday: _Spans = []
    wednesday: _Spans = []
    thursday: _Spans = []
    friday: _Spans = []
    saturday: _Spans = []
    sunday: _Spans = []
    closed: list[Annotated[str, BeforeValidator(_day)]] = []

    @model_validator(mode="after")
    def _has_a_zone(self) -> Self:
        if self.are_set and not self.time_zone:
            raise ValueError('opening hours need a time_zone, such as "America/Mexico_City".')
        return self

    @property
    def week(self) -> list[list[str]]:
        """The spans of each day, from Monday."""
        return [getattr(self, day) for day in DAYS]

    @property
    def are_set(self) -> bool:
        return any(self.week)

    def local(self, moment: datetime) -> datetime:
        """Return a moment in the shop's zone, or else the server's."""
        return moment.astimezone(ZoneInfo(self.time_zone) if self.time_zone else None)

    def is_open(self, moment: datetime) -> bool:
        """With no hours set, it always is."""
        return not self.are_set or self.next_opening(moment) == self.local(moment)

    def next_opening(self, moment: datetime) -> datetime | None:
        """Return the first open moment from this one on, in the shop's zone. None if no hours are set."""
        now = self.local(moment)
        return next((max(opens, now) for opens, closes in self._openings(now) if closes > now), None)

    def _openings(self, now: datetime) -> Iterator[tuple[datetime, datetime]]:
        for ahead in range(-1, _DAYS_AHEAD):
            day = now.date() + timedelta(days=ahead)
            if day.isoformat() in self.closed:
                continue
            midnight = datetime.combine(day, time(), now.tzinfo)
            for span in sorted(self.week[day.weekday()]):
                opens, closes = (midnight + timedelta(hours=int(it[:2]), minutes=int(it[3:])) for it in span.split("-"))
                yield opens, closes if closes > opens else closes + timedelta(days=1)
