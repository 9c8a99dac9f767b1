"""What a request tells staff: an order's lines, a visit's day, and what the customer was looking at."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, TypeAlias

from tertulia.core.records import Money, Record

PartOfDay: TypeAlias = Literal["morning", "afternoon", "evening"]

_MOST_IN_A_TITLE = 4


@dataclass(frozen=True, slots=True)
class Line:
    """Some units of one record, at the price that the customer was last told."""

    record: str
    title: str
    quantity: int = 1
    price: Money | None = None
    is_before_tax: bool = False

    @property
    def amount(self) -> Money | None:
        return self.price and _money(Decimal(str(self.price.amount)) * self.quantity, self.price.currency)

    @property
    def counted(self) -> str:
        return f"{self.quantity} × {self.title}" if self.quantity > 1 else self.title


@dataclass(frozen=True, slots=True)
class When:
    """As much of a day and a time as the customer has given, in the shop's zone."""

    day: str | None = None
    """As `2027-03-02`."""
    time: str | None = None
    """As `16:30`."""
    part: PartOfDay | None = None
    """What stands for the time when there is none."""


@dataclass(frozen=True, slots=True)
class Details:
    lines: tuple[Line, ...] = ()
    """What is ordered or reserved. In any other request, a basket that was not confirmed."""
    when: When | None = None
    looking_at: tuple[str, ...] = ()
    """The titles of the records or the page in view."""
    sought: str | None = None
    """What the last search was for."""


def full_title(record: Record) -> str:
    return f"{record.title} ({record.context})" if record.context else record.title


def line_of(record: Record, quantity: int) -> Line:
    return Line(record.id, full_title(record), quantity, record.price, record.is_before_tax)


def title_of(lines: Sequence[Line]) -> str:
    rest = len(lines) - _MOST_IN_A_TITLE
    return ", ".join(it.counted for it in lines[:_MOST_IN_A_TITLE]) + (f" (+{rest})" if rest > 0 else "")


def totals(lines: Iterable[Line]) -> list[Money]:
    """Return a sum for each currency. Lines with no price are in none."""
    sums: dict[str | None, Decimal] = {}
    for amount in filter(None, (it.amount for it in lines)):
        sums[amount.currency] = sums.get(amount.currency, Decimal(0)) + Decimal(str(amount.amount))
    return [_money(total, currency) for currency, total in sums.items()]


def _money(amount: Decimal, currency: str | None) -> Money:
    return Money(int(amount) if amount == int(amount) else float(amount), currency)
