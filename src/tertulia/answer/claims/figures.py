"""Figures and dates, compared by what they are worth and not by how they are written."""

import math
from dataclasses import dataclass

from tertulia.core.datafiles import load_data

MONEY = frozenset(load_data("answer/claims", "figures")["money"].split())

_SAME_MONEY = {("$", "peso"), ("peso", "$"), ("$", "USD")}
"""As claimed, and as in the evidence. A bare "$" is no ground for saying "dólares"."""
_SIDES = {"above": 1, "from": 1, "after": 1, "before": -1, "below": -1, "up_to": -1}
_LOOSEST_ROUNDING = 0.05


def _are_contrary(bound: str, other: str) -> bool:
    return _SIDES.get(bound, 0) * _SIDES.get(other, 0) < 0


@dataclass(frozen=True, slots=True)
class Figure:
    """A number, and what it counts."""

    value: float
    """In the base unit: "medio litro" is 500."""
    unit: str = ""
    """A base unit, a currency, `clock`, `decade`, `century`, or empty."""
    written: float | None = None
    """The number before its unit was applied: "medio litro" is 0.5."""
    bound: str = ""
    """`above`, `from`, `below`, `up_to`, `after`, `before`, `about`, or empty."""
    digits: str = ""

    @property
    def kind(self) -> str:
        """Figures of one kind can be mistaken for each other."""
        if self.unit in MONEY:
            return "money"
        is_year = not self.unit and 1000 <= self.value <= 2100 and (self.digits.isdigit() or not self.digits)
        return "year" if is_year else self.unit

    def follows_from(self, known: "Figure | Date") -> bool:
        if isinstance(known, Date):
            return known.year is not None and self.follows_from(
                Figure(known.year, written=known.year, bound=known.bound)
            )
        if _are_contrary(self.bound, known.bound):
            return False
        is_strict = self.bound in ("above", "below") or (self.bound in ("before", "after") and self.kind == "year")
        if is_strict and not known.bound and self.value == known.value:
            return False
        if self.unit == known.unit or (self.unit, known.unit) in _SAME_MONEY:
            return (math.isclose(self.value, known.value) and not self._is_other_version(known)) or self._rounds(known)
        if self.unit == "decade" and known.kind == "year":
            return 0 <= known.value - self.value < 10
        if self.unit == "century" and known.kind in ("year", "decade"):
            return (known.value - (known.kind == "year")) // 100 + 1 == self.value
        if {self.unit, known.unit} == {"clock", "time"}:
            clock, hours = (self, known) if self.unit == "clock" else (known, self)
            return clock.value * 3600 == hours.value
        is_plain = not known.unit and self.unit in ("clock", "decade")
        return (is_plain or not self.unit) and bool({self.value, self.written} & {known.written})

    def _is_other_version(self, known: "Figure") -> bool:
        """Python 3.10 is not Python 3.1."""
        decimals = {digits.partition(".")[2] for digits in (self.digits, known.digits)}
        return not self.unit and {len(part) for part in decimals} == {1, 2} and self.value != int(self.value)

    def _rounds(self, known: "Figure") -> bool:
        """Whether this is "unos 91 mil" for 91.100. A price or a year is never rounded."""
        if not self.bound or self.kind in ("money", "year") or (self.written or 0) < 100 or self.value % 10:
            return False
        whole = str(int(self.value))
        step = 10 ** (len(whole) - len(whole.rstrip("0")))
        gap, side = known.value - self.value, _SIDES.get(self.bound, 0)
        is_near = abs(gap) <= min(step if side else step / 2, _LOOSEST_ROUNDING * known.value)
        return bool(is_near and gap * side >= 0)


@dataclass(frozen=True, slots=True)
class Date:
    """A month, perhaps with its day and its year."""

    month: int
    day: int | None = None
    year: int | None = None
    bound: str = ""
    kind = "year"

    def follows_from(self, known: "Figure | Date") -> bool:
        """A date may say less than the evidence, never more."""
        return (
            isinstance(known, Date)
            and not _are_contrary(self.bound, known.bound)
            and self.month == known.month
            and self.day in (None, known.day)
            and self.year in (None, known.year)
        )
