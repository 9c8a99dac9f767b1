"""Unknown is not zero: numbers that stand in for a missing one, such as a car at 4 euros."""

import math
from collections.abc import Iterator
from datetime import date
from itertools import filterfalse
from typing import Literal, cast

from tertulia.content.reading import Notice
from tertulia.content.tables.columns.dates import LAST_YEAR
from tertulia.content.tables.columns.series import Series, having
from tertulia.content.tables.columns.vocabulary import CONCEPTS
from tertulia.content.tables.grid import Grid
from tertulia.content.tables.rows.pricing import PAID, Currencies
from tertulia.core.records import Preset

_FAR = 50
"""How many times under the cheap tenth, or over the dear tenth, a price stops being believable."""
_TOKEN_PRICE = 10
_NEW_FOR_YEARS = 3
_FAR_YEARS = 20
_FILLER_MILEAGE = 999_999


def void_implausible(table: list[Series], grid: Grid, preset: Preset, currencies: Currencies) -> list[Notice]:
    """Make unknown the public numbers that cannot be true, and say where they are."""
    notices = []
    for series in table:
        if series.column.private or series.column.meaning not in ("money", "quantity") or not series.values:
            continue
        if not any(series.values.values()) and series.column.concept != "mileage":
            series.values.clear()
            notices.append(Notice("info", f'Column "{series.name}" holds only zeros, so it is unknown throughout.'))
        elif rows := sorted(set(_doubtful_rows(series, table, preset, currencies))):
            series.voided.update(rows)
            level: Literal["info", "warning"] = "warning" if series.column.meaning == "money" else "info"
            if series.column.concept != "sale_price":
                message = f'Column "{series.name}" is unknown on {grid.where(rows)}: {series.cells[rows[0]]} is not'
                notices.append(Notice(level, f"{message} a believable value. Correct the cell or leave it empty."))
    return notices


def void_far_dates(table: list[Series], grid: Grid) -> list[Notice]:
    """Make unknown the few dates that lie in the future and decades after all the others, such as 2099 for 1999."""
    notices = []
    for series in having(table, "date", "year", "start_date", "end_date"):
        years = {cell: int(period.last[:4]) for cell, period in series.periods.items()}
        latest = max((year for year in years.values() if year <= date.today().year + 1), default=None)
        last_believable = max(latest + _FAR_YEARS, date.today().year + 1) if latest else LAST_YEAR
        far = {cell for cell, year in years.items() if year > last_believable}
        rows = [row for row, cell in enumerate(series.cells) if cell in far] if far else []
        if rows and len(rows) * 2 < sum(series.counts.values()):
            series.voided.update(rows)
            series.periods = {cell: period for cell, period in series.periods.items() if cell not in far}
            message = f'Column "{series.name}" is unknown on {grid.where(rows)}: {series.cells[rows[0]]} is far'
            notices.append(Notice("warning", f"{message} in the future. Correct the cell or leave it empty."))
    return notices


def _doubtful_rows(series: Series, table: list[Series], preset: Preset, currencies: Currencies) -> Iterator[int]:
    concept = series.column.concept
    if concept not in (*PAID, "mileage") and not (concept and CONCEPTS[concept].positive):
        return
    numbers = cast("list[float | None]", series.by_row())
    if concept in PAID:
        codes = currencies.alike([series], len(numbers)).map(lambda row: currencies.at(series, row))
        for code in set(codes):
            amounts = [amount if own == code else None for amount, own in zip(numbers, codes, strict=True)]
            yield from _rows_with(_doubtful_prices(_known(amounts), preset), amounts)
    elif concept == "mileage":
        yield from _doubtful_mileage(numbers, having(table, "year"))
    else:
        known = _known(numbers)
        most = 2.5 * _percentile(known, 0.9) if preset == "cars" else math.inf
        yield from _rows_with({it for it in known if it <= 0 or (it > most and _is_filler(it))}, numbers)


def _known(numbers: list[float | None]) -> list[float]:
    return [number for number in numbers if number is not None]


def _rows_with(wanted: set[float], numbers: list[float | None]) -> list[int]:
    return [row for row, number in enumerate(numbers) if number in wanted] if wanted else []


def _doubtful_prices(amounts: list[float], preset: Preset) -> set[float]:
    """A shop sells screws beside machines, so there a low price must also look like a token one."""
    distinct = set(amounts)
    fillers = set(filter(_is_filler, distinct))
    unreal = fillers | {amount for amount in distinct if amount <= 0} | {0.01, 1}
    real = sorted(filterfalse(unreal.__contains__, amounts)) or [0]
    low, high = _percentile(real, 0.5 if preset == "cars" else 0.1), _percentile(real, 0.9)

    def is_doubtful(amount: float) -> bool:
        is_token = preset == "cars" or (amount < _TOKEN_PRICE and amount in (0.01, int(amount)))
        too_low = amount < low / (_FAR if is_token else _FAR * 10)
        too_high = high > 0 and amount > high * (5 if amount in fillers and amount > 99_000 else _FAR)
        return amount <= 0 or too_low or (too_high and (preset == "cars" or amount in fillers))

    return set(filter(is_doubtful, distinct))


def _doubtful_mileage(distances: list[float | None], years: list[Series]) -> Iterator[int]:
    """A new car has run 0 km; an old one has not."""
    odd = {row: it for row, it in enumerate(distances) if it is not None and not 1 < it < _FILLER_MILEAGE}
    dated = enumerate(years[0].by_row() if years and odd else ())
    known = {row: year for row, year in dated if isinstance(year, int) and distances[row] is not None}
    newest = max(known.values(), default=0)
    for row, distance in odd.items():
        is_old = known.get(row, newest) <= newest - _NEW_FOR_YEARS
        if distance < 0 or (distance <= 1 and is_old) or _is_filler(distance):
            yield row


def _is_filler(number: float) -> bool:
    digits = str(int(number))
    return len(digits) >= 3 and (set(digits) in ({"9"}, {"1"}) or (len(digits) > 5 and "1234567890".startswith(digits)))


def _percentile(numbers: list[float], share: float) -> float:
    return sorted(numbers)[int(len(numbers) * share)]
