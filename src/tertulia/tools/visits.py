"""The day and time of a visit, as a remark."""

from datetime import date

from tertulia.core.orders import When
from tertulia.spanish.dates import spell_day
from tertulia.tools.evidence import Remark


def said_when(when: When) -> Remark:
    """Return "el sábado 9 de enero a las 11:00", or as much of it as is known."""
    hour = Remark("at_time", {"time": when.time}) if when.time else Remark(f"in_the_{when.part}") if when.part else None
    if not when.day:
        return hour or Remark("no_day_yet")
    day = Remark("on_day", {"day": spell_day(date.fromisoformat(when.day))})
    return Remark("day_and_time", {"day": day, "time": hour}) if hour else day
