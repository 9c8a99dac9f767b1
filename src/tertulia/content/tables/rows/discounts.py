"""A discount that is given as a percentage or an amount makes a sale price."""

from collections.abc import Callable
from statistics import median
from typing import TypeAlias

from tertulia.content.reading import Notice
from tertulia.content.tables.columns.header_words import tokens
from tertulia.content.tables.columns.headers import EXACT, Header
from tertulia.content.tables.columns.series import Series, having
from tertulia.content.tables.grid import Cell, Grid, distinct, text_of
from tertulia.core.records import Column
from tertulia.core.settings import ColumnSettings

Reduction: TypeAlias = Callable[[float, float], float]
"""From a price and a discount to what is left to pay."""

_SALE_COLUMN = "Precio de oferta"
_OF_PERCENTAGES = {"porcentaje", "porcentual", "percent", "percentage", "pct"}
_DEAR = 1_000
"""Among prices over this, a discount of at most 100 is no amount of money."""


def apply_discounts(table: list[Series], grid: Grid) -> list[Notice]:
    """Add a column of sale prices, unless the table already gives the prices both before and after its discounts."""
    price = next(iter(having(table, "price")), None)
    discounts = [series for series in having(table, "discount", "discount_amount") if any(series.values.values())]
    has_both = any(series.values for series in having(table, "sale_price", "list_price"))
    if price is None or not discounts or has_both or "final" in tokens(price.name):
        return []
    notices = []
    cells: list[Cell] = [""] * len(grid.lines)
    for discount in discounts:
        if reduce := _reduction(discount, price):
            cells = [cell or _sale(price, discount, row, reduce) for row, cell in enumerate(cells)]
            message = f'Column "{discount.name}" is taken off "{price.name}".'
            notices.append(Notice("info", f'{message} If the price has it already, set meaning = "ignore" for it.'))
        else:
            message = f'Column "{discount.name}" may hold percentages or amounts, so it is not taken off the price.'
            notices.append(Notice("warning", f'{message} Set unit = "%" or concept = "discount_amount" for it.'))
    if any(cells):
        table.append(_sale_column(distinct([*grid.columns, _SALE_COLUMN])[-1], cells, price))
    return notices


def _sale(price: Series, discount: Series, row: int, reduce: Reduction) -> Cell:
    amount, off = price.at(row), discount.at(row)
    if not (isinstance(amount, int | float) and isinstance(off, int | float)):
        return ""
    # A cell's own sign outweighs its column's: `10%` may stand among amounts, and `$500` among percentages.
    if "%" in text_of(discount.cells[row]):
        reduce = _by_percentage
    elif discount.cells[row] in discount.currencies:
        reduce = _by_amount
    left = round(reduce(amount, abs(off)), 2)
    return "" if not 0 < left < amount else int(left) if left == int(left) else left


def _by_percentage(price: float, percentage: float) -> float:
    return price * (1 - percentage / 100)


def _by_fraction(price: float, fraction: float) -> float:
    return price * (1 - fraction)


def _by_amount(price: float, amount: float) -> float:
    return price - amount


def _reduction(discount: Series, price: Series) -> Reduction | None:
    """Return how a column's bare numbers reduce a price, or None if that cannot be told."""
    if discount.column.concept == "discount_amount":
        return _by_amount
    if discount.column.unit == "%" or _OF_PERCENTAGES & {*tokens(discount.name)}:
        discount.column.unit = "%"
        return _by_percentage
    largest = max(abs(value) for value in discount.values.values() if isinstance(value, int | float))
    if discount.currencies or discount.header.unit or largest > 100:
        return _by_amount
    if largest < 1:
        return _by_fraction
    if median([value for value in price.values.values() if isinstance(value, int | float)] or [0]) > _DEAR:
        discount.column.unit = "%"
        return _by_percentage
    return None


def _sale_column(name: str, cells: list[Cell], price: Series) -> Series:
    header = Header("sale_price", _SALE_COLUMN.lower(), EXACT)
    column = Column(name, "money", header.label, header.concept, price.column.unit, reason="the price and its discount")
    sales = Series(column, header, EXACT, cells, ColumnSettings(), discounted=price)
    sales.values = {cell: cell for cell in sales.counts if isinstance(cell, int | float)}
    return sales
