"""Step 3: the assistant's name, voice and colour, and what visitors ask of any business."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from fastapi import APIRouter, Response
from pydantic import ValidationError

from tertulia.core.settings import BusinessSettings, Settings
from tertulia.core.settings.hours import DAYS, HoursSettings
from tertulia.server.panel.access import Admin, Form, Visit
from tertulia.server.panel.pages import go_to
from tertulia.server.panel.setup.folder import Folder
from tertulia.server.panel.setup.steps import Problem, saving, step_page
from tertulia.spanish.contacts import has_country_code

_FIELDS = {
    **dict.fromkeys(("name", "voice", "contact", "whatsapp"), "assistant"),
    "accent": "server",
    **dict.fromkeys(BusinessSettings.model_fields, "business"),
}
"""The section of the settings that has each."""
_LONGEST_LINE, _LONGEST_TEXT = 120, 2_000
_FEWEST_SHIFTS = 3

router = APIRouter(prefix="/admin/setup/business")


class _Shift(NamedTuple):
    """One span of hours, and the days that have it."""

    opens: str
    closes: str
    days: list[str]


@router.get("")
def business(visit: Admin) -> Response:
    settings = Folder(visit.service).settings
    sections = settings.model_dump()
    values = {name: (sections[section] or {}).get(name) or "" for name, section in _FIELDS.items()}
    values |= {"voice": values["voice"] or visit.service.site.voice, "time_zone": settings.hours.time_zone or ""}
    return _page(visit, values, _shifts_of(settings.hours))


@router.post("")
def save(visit: Admin) -> Response:
    form = visit.form
    values = {name: form[name].replace("\r", "") for name in [*_FIELDS, "time_zone"]}
    shifts = _typed_shifts(form)
    changes: dict[tuple[str, ...], object] = {(section, it): values[it] or None for it, section in _FIELDS.items()}
    week = _week(shifts)
    changes |= {("hours", day): spans or None for day, spans in week.items()}
    if any(week.values()):
        changes["hours", "time_zone"] = values["time_zone"]
    # Even an empty section publishes the contact and the hours.
    changes["business",] = {}
    try:
        if problems := [*_problems(values), *_problems_of_hours(shifts, values["time_zone"])]:
            return _page(visit, values, shifts, *problems)
        with saving(visit):
            Folder(visit.service).change(lambda _: changes)
    except Problem as problem:
        return _page(visit, values, shifts, problem)
    return go_to("/admin/setup/trial", done="saved")


def _problems(values: dict[str, str]) -> Iterator[Problem]:
    for name, section in _FIELDS.items():
        longest = _LONGEST_TEXT if section == "business" else _LONGEST_LINE
        if len(values[name]) > longest:
            yield Problem("too_long", name, most=longest)
        elif values[name] and not _is_valid({section: {name: values[name]}}):
            yield Problem("bad_whatsapp" if name == "whatsapp" else "bad_value", name)
        elif name == "whatsapp" and values[name] and not has_country_code(values[name]):
            yield Problem("bad_whatsapp", name)


def _problems_of_hours(shifts: list[_Shift], time_zone: str) -> Iterator[Problem]:
    if not all(it.opens and it.closes and it.days for it in shifts):
        yield Problem("half_a_shift", "hours")
    elif not _is_valid({"hours": {"time_zone": "UTC", **_week(shifts)}}):
        yield Problem("bad_hours", "hours")
    if shifts and not _is_valid({"hours": {"time_zone": time_zone}}):
        yield Problem("no_zone", "time_zone")


def _is_valid(sections: dict[str, object]) -> bool:
    try:
        Settings.model_validate(sections)
    except ValidationError:
        return False
    return True


def _typed_shifts(form: Form) -> list[_Shift]:
    times = zip_longest(form.every("opens"), form.every("closes"), fillvalue="")
    shifts = [_Shift(opens, closes, form.every(f"days{at}")) for at, (opens, closes) in enumerate(times)]
    return [it for it in shifts if any(it)]


def _week(shifts: list[_Shift]) -> dict[str, list[str]]:
    """A clock field has no 24:00."""
    spans = [(f"{it.opens}-{it.closes}".replace("-00:00", "-24:00"), it.days) for it in shifts]
    return {day: sorted({span for span, days in spans if day in days}) for day in DAYS}


def _shifts_of(hours: HoursSettings) -> list[_Shift]:
    days_of: dict[str, list[str]] = {}
    for day, spans in zip(DAYS, hours.week, strict=True):
        for span in spans:
            days_of.setdefault(span, []).append(day)
    return [_Shift(span[:5], span[6:].replace("24:", "00:"), days) for span, days in days_of.items()]


def _page(visit: Visit, values: dict[str, str], shifts: list[_Shift], *problems: Problem) -> Response:
    blanks = [_Shift("", "", [])] * max(_FEWEST_SHIFTS - len(shifts), 1)
    return step_page(visit, "business", *problems, values=values, shifts=[*shifts, *blanks], days=DAYS)
