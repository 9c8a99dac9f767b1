"""A coming day and a time as people say them: "el sábado tipo 11", "el 14/6 a las 4 y media"."""

import re
from datetime import date, timedelta

from rapidfuzz.distance import DamerauLevenshtein

from tertulia.core.orders import PartOfDay, When
from tertulia.spanish.folding import fold
from tertulia.spanish.quantities import CARDINALS
from tertulia.spanish.spelling import expand_chat
from tertulia.spanish.words import MONTHS, WEEKDAYS

_WEEKDAYS = [fold(it) for it in WEEKDAYS]
_NUMBERS = {**{word: value for word, value in CARDINALS.items() if value < 32}, "una": 1, "primero": 1}
_MISTYPED = [*_WEEKDAYS, *(it for it in MONTHS if len(it) > 6), "mañana", "mediodia"]
_PARTS: dict[str, PartOfDay] = {
    **dict.fromkeys(("mañana", "temprano", "primera hora"), "morning"),
    **dict.fromkeys(("tarde", "tardecita", "siesta"), "afternoon"),
    **dict.fromkeys(("noche", "nochecita", "ultima hora"), "evening"),
}
_PART = re.compile(r"(?:\b(?:la|de|esta) (?=mañana)|\b(?!mañana))(?<!mas )(" + "|".join(_PARTS) + r")\b")
_DATE = re.compile(
    rf"\b(\d\d?)(?:[/-](\d\d?)(?:[/-](?:20)?(\d\d))?|(?: de)? ({'|'.join(MONTHS)})(?: del? 20(\d\d))?)\b"
    r"|\bel (\d\d?)\.(\d\d?)\b"
)
_CLOCK = re.compile(
    r"(?P<lead>\b(?:las?|tipo) )?\b(?P<hour>\d\d?)(?:[:.h](?P<minute>\d\d)| y (?P<past>media|cuarto|\d\d)"
    r"| menos (?P<to>cuarto|\d\d?))?(?: ?(?P<suffix>[ap]\.? ?m|hs?|hrs?|horas)\b|(?!\w))"
)
_DAY_NUMBER = re.compile(rf"\b(?:el|dia|{'|'.join(_WEEKDAYS)}) (\d\d?)\b")
_TO_THE_HOUR = re.compile(r"\b(?:un )?(cuarto|5|10|15|20|25) para las? (\d\d?)\b")
_A_WHILE = re.compile(
    r"\b(?:en|dentro de|por) (?:unas? |unos )?(?:\d+|media) ?(?:horas?|hs?|min\w*)\b|\b\d+ horas? (?:mas|antes|despues)"
)
_DAYS_FROM_NOW = re.compile(r"\b(?:en|dentro de) (\d\d?) (dia|semana)s?\b")
_MINUTES = {"media": 30, "cuarto": 15}
_FIRST_MORNING_HOUR, _DAYS_AHEAD, _JUST_PAST = 8, 62, timedelta(days=60)


def appointment_in(text: str, today: date, *, takes_a_bare_hour: bool = False) -> When | None:
    """Return None if the text has no day or time, and an empty `When` if it has one that does not exist."""
    said = re.sub(r"[^\W\d]+", lambda it: _spelt(it[0]), fold(expand_chat(text)))
    said = _TO_THE_HOUR.sub(r"las \2 menos \1", _A_WHILE.sub(" ", said))
    part = _PARTS[found[1]] if (found := _PART.search(said)) else None
    is_today = bool(found and said[: found.start(1)].endswith("esta "))
    said = _PART.sub(" ", said)
    try:
        day, said = _date(said, today)
        time, said = _time(said, part, takes_a_bare_hour=takes_a_bare_hour)
        day = _day(said, day, today) or (today if is_today else None)
    except ValueError:
        return When()
    return When(day.isoformat() if day else None, time, None if time else part) if day or time or part else None


def _spelt(word: str) -> str:
    if word in _NUMBERS:
        return str(_NUMBERS[word])
    slips = (it for it in _MISTYPED if len(word) > 4 and word[0] == it[0] and DamerauLevenshtein.distance(word, it) < 2)
    return next(slips, word)


def _date(said: str, today: date) -> tuple[date | None, str]:
    """Return the day that is given with its month, and the rest of the text. One just past is not next year's."""
    if found := _DAYS_FROM_NOW.search(said):
        return today + timedelta(days=int(found[1]) * (7 if found[2] == "semana" else 1)), said.replace(found[0], " ")
    if not (found := _DATE.search(said)):
        return None, said
    number, month = int(found[1] or found[6]), int(found[2] or found[7] or MONTHS.index(found[4]) + 1)
    if year := found[3] or found[5]:
        day = date(2000 + int(year), month, number)
    elif (day := date(today.year, month, number)) < today - _JUST_PAST:
        day = day.replace(year=today.year + 1)
    return day, f"{said[: found.start()]} {said[found.end() :]}"


def _time(said: str, part: PartOfDay | None, *, takes_a_bare_hour: bool) -> tuple[str | None, str]:
    clocks = list(_CLOCK.finditer(said))
    marked = [it for it in clocks if it["lead"] or it["minute"] or it["suffix"] or it["past"]]
    bare = [it for it in clocks if part or takes_a_bare_hour if not said[: it.start()].endswith(("el ", "dia "))]
    if not (found := next(iter(marked or bare), None)):
        return "12:00" if "mediodia" in said or "medio dia" in said else None, said
    hour, suffix = int(found["hour"]), found["suffix"] or ""
    minutes = _minutes(found["minute"] or found["past"]) - _minutes(found["to"])
    if hour > 23 or minutes > 59:
        raise ValueError(found[0])
    is_morning = suffix.startswith("a") or part == "morning" or found["hour"].startswith("0")
    is_later = suffix.startswith("p") or part in ("afternoon", "evening")
    if hour < 12 and (is_later or (hour < _FIRST_MORNING_HOUR and not is_morning)):
        hour += 12
    time = "{:02}:{:02}".format(*divmod((hour * 60 + minutes) % (24 * 60), 60))
    return time, f"{said[: found.start()]} {said[found.end() :]}"


def _minutes(said: str | None) -> int:
    return _MINUTES.get(said) or int(said) if said else 0


def _day(said: str, day: date | None, today: date) -> date | None:
    """Raise `ValueError` where the day of the week is not that of the date."""
    words = re.findall(r"\w+", said)
    weekday = next((_WEEKDAYS.index(it) for it in words if it in _WEEKDAYS), None)
    coming = [today + timedelta(days=ahead) for ahead in range(_DAYS_AHEAD)]
    if not day and (found := _DAY_NUMBER.search(said)):
        if not (day := next((it for it in coming if it.day == int(found[1])), None)):
            raise ValueError(found[0])
    elif not day and ("mañana" in words or "hoy" in words):
        day = coming[0 if "hoy" in words else 2 if "pasado" in words else 1]
    if weekday is None:
        return day
    if day and day.weekday() != weekday:
        raise ValueError(said)
    is_of_next_week = "semana" in words and not {"viene", "proxima", "otra", "entrante"}.isdisjoint(words)
    first = 7 - today.weekday() if is_of_next_week else 1
    return day or next(it for it in coming[first:] if it.weekday() == weekday)
