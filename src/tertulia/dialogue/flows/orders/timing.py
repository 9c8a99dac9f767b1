"""Check the day and time of a visit or an order against the clock and the owner's hours."""

from dataclasses import replace
from datetime import UTC, date, datetime, time

from tertulia.core.orders import When
from tertulia.core.settings.hours import HoursSettings
from tertulia.dialogue.flows.orders.filing import settings_of
from tertulia.dialogue.move import Turn
from tertulia.tools.evidence import Remark, Statement
from tertulia.tools.visits import said_when


def now_at_the_shop(turn: Turn) -> datetime:
    return settings_of(turn).hours.local(datetime.now(UTC))


def settled(turn: Turn, before: When, given: When | None) -> tuple[When, list[Statement]]:
    """Return the day and time so far, less what cannot be, and why that cannot."""
    if given is None:
        return before, []
    if given == When():
        return When(), [Statement(Remark("no_such_day"))]
    has_a_time = bool(given.time or given.part)
    when = replace(given if has_a_time else before, day=given.day or before.day)
    if not when.day:
        return when, []
    hours, now, day = settings_of(turn).hours, now_at_the_shop(turn), date.fromisoformat(when.day)
    moment = datetime.combine(day, time.fromisoformat(when.time), now.tzinfo) if when.time else None
    if day < now.date() or (moment and moment < now):
        return When(), [Statement(Remark("that_has_passed"))]
    if hours.are_set and not _spans(hours, day):
        return replace(when, day=None), [Statement(Remark("closed_that_day", {"when": said_when(When(when.day))}))]
    if moment and not hours.is_open(moment):
        return When(when.day), [Statement(Remark("closed_at_that_time", {"spans": _spans(hours, day)}))]
    return when, []


def _spans(hours: HoursSettings, day: date) -> tuple[Remark, ...]:
    spans = [] if day.isoformat() in hours.closed else hours.week[day.weekday()]
    return tuple(Remark("open_span", {"opens": it[:5], "closes": it[6:]}) for it in spans)
