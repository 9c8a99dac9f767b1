"""Dates as people read them."""

import datetime

from tertulia.spanish.words import MONTHS, WEEKDAYS


def spell_date(date: str) -> str:
    """Return `2024-03-05` as "5 de marzo de 2024", `2024-03` as "marzo de 2024" and `2024` as it is."""
    year, month, day = [*date[:10].split("-"), "", ""][:3]
    return " de ".join(filter(None, [day.lstrip("0"), month and MONTHS[int(month) - 1], year]))


def spell_day(day: datetime.date) -> str:
    """Return a day that is near as "sábado 9 de enero"."""
    return f"{WEEKDAYS[day.weekday()]} {day.day} de {MONTHS[day.month - 1]}"
