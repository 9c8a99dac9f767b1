"""What a request tells staff: an order's lines, a visit's day, and what the customer was looking at."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from typing import Literal, TypeAlias

from tertulia.core.records import Money, Record

PartOfDay: TypeAlias = Literal["morning", "afternoon", "evening"]

_MOST_IN_A_TITLE = 4
_CENT = Decimal("0.01")


@dataclass(frozen=True, slots=True)
class Line:
    """Some units of one record, at the price that the customer was last told."""

    record: str
    title: str
    quantity: int | float = 1
    """A fraction only of what is sold loose."""
    price: Money | None = None
    is_before_tax: bool = False
    unit: str = ""
    """What its price is for, if it is sold loose: `kg`."""

    @property
    def amount(self) -> Money | None:
        if not self.price:
            return None
        exact = Decimal(str(self.price.amount)) * Decimal(str(self.quantity))
        return _money(exact if self.is_whole else exact.quantize(_CENT, ROUND_HALF_UP), self.price.currency)

    @property
    def is_whole(self) -> bool:
        return self.quantity == int(self.quantity)

    @property
    def count(self) -> str:
        return f"{self.quantity:g} {self.unit}".replace(".", ",").strip()

    @property
    def counted(self) -> str:
        return f"{self.count} × {self.title}" if self.quantity != 1 or self.unit else self.title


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
    said: str | None = field(default=None, compare=False)
    """The words that called for a person."""


def full_title(record: Record) -> str:
    return f"{record.title} ({record.context})" if record.context else record.title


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
