"""Unknown is not zero: numbers that stand in for a missing one, such as a car at 4 euros."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from typing import Literal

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
    numbers = [
        (row, value)
        for row, cell in enumerate(series.cells)
        if isinstance(value := series.values.get(cell), int | float)
    ]
    if concept in PAID:
        by_currency = defaultdict(list)
        for row, amount in numbers:
            by_currency[currencies.at(series, row)].append((row, amount))
        for amounts in by_currency.values():
            yield from _doubtful_prices(amounts, preset)
    elif concept == "mileage":
        yield from _doubtful_mileage(numbers, having(table, "year"))
    elif concept and CONCEPTS[concept].positive:
        usual = _percentile([number for _, number in numbers], 0.9)
        yield from (
            row
            for row, number in numbers
            if number <= 0 or (number > 2.5 * usual and _is_filler(number) and preset == "cars")
        )


def _doubtful_prices(amounts: list[tuple[int, float]], preset: Preset) -> Iterator[int]:
    """A shop sells screws beside machines, so there a low price must also look like a token one."""
    real = [amount for _, amount in amounts if amount > 0 and amount not in (0.01, 1) and not _is_filler(amount)] or [0]
    low, high = _percentile(real, 0.5 if preset == "cars" else 0.1), _percentile(real, 0.9)
    for row, amount in amounts:
        is_token = preset == "cars" or (amount < _TOKEN_PRICE and amount in (0.01, int(amount)))
        too_low = amount < low / (_FAR if is_token else _FAR * 10)
        too_high = high > 0 and amount > high * (5 if _is_filler(amount) and amount > 99_000 else _FAR)
        if amount <= 0 or too_low or (too_high and (preset == "cars" or _is_filler(amount))):
            yield row


def _doubtful_mileage(numbers: list[tuple[int, float]], years: list[Series]) -> Iterator[int]:
    """A new car has run 0 km; an old one has not."""
    known = {row: year for row, _ in numbers if years and isinstance(year := years[0].at(row), int)}
    newest = max(known.values(), default=0)
    for row, distance in numbers:
        is_old = known.get(row, newest) <= newest - _NEW_FOR_YEARS
        if distance < 0 or (distance <= 1 and is_old) or (distance >= 999_999 and _is_filler(distance)):
            yield row


def _is_filler(number: float) -> bool:
    digits = str(int(number))
    return len(digits) >= 3 and (set(digits) in ({"9"}, {"1"}) or (len(digits) > 5 and "1234567890".startswith(digits)))


def _percentile(numbers: list[float], share: float) -> float:
    return sorted(numbers)[int(len(numbers) * share)]
