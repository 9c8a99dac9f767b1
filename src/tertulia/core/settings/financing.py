"""`[financing]`: the owner's terms, from which alone a monthly payment is estimated."""

from pydantic import Field, field_validator

from tertulia.core.validation import Strict

_LONGEST_TERM, _HIGHEST_RATE = 480, 1_000


class FinancingSettings(Strict):
    rates: dict[str, float]
    """For each number of monthly payments on offer, the nominal yearly interest, in percent."""
    min_down_percent: float = Field(default=0, ge=0, lt=100)
    min_price: float = Field(default=0, ge=0)
    note: str | None = None
    """The owner's small print, said with every estimate."""

    @field_validator("rates")
    @classmethod
    def _are_terms(cls, rates: dict[str, float]) -> dict[str, float]:
        are_months = all(it.isdecimal() and 1 < int(it) <= _LONGEST_TERM for it in rates)
        if not rates or not are_months or not all(0 <= it <= _HIGHEST_RATE for it in rates.values()):
            raise ValueError("should give the yearly interest for each number of months, as {12 = 0, 36 = 9.5} does")
        return rates

    @property
    def terms(self) -> dict[int, float]:
        """The rates by months, the shortest first."""
        return dict(sorted((int(months), rate) for months, rate in self.rates.items()))
