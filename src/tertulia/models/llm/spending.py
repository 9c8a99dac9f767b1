"""What calls cost, and the daily cap."""

import logging
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Protocol

from tertulia.core.datafiles import load_data
from tertulia.core.errors import StoreError
from tertulia.core.settings.llm import LlmSettings, Price
from tertulia.models.llm.failures import LlmError
from tertulia.models.llm.wire import Usage

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class Meter:
    """What some calls used. `usd` is None once any of them has no known price."""

    tokens: int = 0
    usd: float | None = 0.0

    def add(self, other: "Meter") -> None:
        self.tokens += other.tokens
        self.usd = None if self.usd is None or other.usd is None else self.usd + other.usd


def priced(usage: Usage, model: str, settings: LlmSettings) -> Meter:
    """What the server says that it charged comes first, then the owner's prices, then ours."""
    known = load_data("models/llm", "prices").get(model)
    price = settings.prices.get(model) or (Price.model_validate(known, strict=False) if known else None)
    usd = (usage.read * price.input + usage.written * price.output) / 1e6 if price else None
    return Meter(usage.read + usage.written, usd if usage.cost is None else usage.cost)


class Ledger(Protocol):
    """The part of a store that keeps each day's spending."""

    def add_spending(self, day: str, usd: float, tokens: int) -> tuple[float, int]: ...


class Budget:
    """Holds calls to the caps of each UTC day.

    A call is charged at its worst while it is under way, so no crowd overruns a cap, however many servers it is on.
    """

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._days_charged: dict[int, str] = {}
        self._unpriced_is_logged = False

    def admit(self, worst: Meter, settings: LlmSettings) -> None:
        """Raise `LlmError` if a cap is reached. Otherwise `settle` must follow, with the same `worst`."""
        usd, tokens = self._ledger.add_spending(day := _today(), worst.usd or 0, worst.tokens)
        self._days_charged[id(worst)] = day
        if round(usd - (worst.usd or 0), 10) >= settings.daily_usd:
            cap = f"daily_usd = {settings.daily_usd:g}"
        elif settings.daily_tokens is not None and tokens - worst.tokens >= settings.daily_tokens:
            cap = f"daily_tokens = {settings.daily_tokens}"
        else:
            return
        self.settle(worst, Meter(), settings)
        raise LlmError(f"today's budget is spent ([llm] {cap})")

    def settle(self, worst: Meter, used: Meter, settings: LlmSettings) -> None:
        try:
            if day := self._days_charged.pop(id(worst), None):
                self._ledger.add_spending(day, (used.usd or 0) - (worst.usd or 0), used.tokens - worst.tokens)
        except StoreError as error:
            logger.warning("%s A call stays charged at its worst, %d tokens.", error, worst.tokens)
        if used.usd is None and settings.daily_tokens is None and not self._unpriced_is_logged:
            self._unpriced_is_logged = True
            logger.warning("A model has no known price, so nothing caps it. Set [llm.prices] or [llm] daily_tokens.")


def _today() -> str:
    return datetime.now(UTC).date().isoformat()
