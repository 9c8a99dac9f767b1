"""What calls cost, and the daily cap."""

import logging
import threading
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Protocol

from tertulia.datafiles import load_data
from tertulia.errors import StoreError
from tertulia.llm.failures import LlmError
from tertulia.llm.wire import Usage
from tertulia.settings.llm import LlmSettings, Price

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
    known = load_data("llm", "prices").get(model)
    price = settings.prices.get(model) or (Price.model_validate(known, strict=False) if known else None)
    usd = (usage.read * price.input + usage.written * price.output) / 1e6 if price else None
    return Meter(usage.read + usage.written, usd if usage.cost is None else usage.cost)


class Ledger(Protocol):
    """The part of a store that keeps each day's spending."""

    def spent(self, day: str) -> tuple[float, int]: ...

    def add_spending(self, day: str, usd: float, tokens: int) -> None: ...


class Budget:
    """Holds calls to the caps of each UTC day. Those under way count at their worst, so no crowd overruns it."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._lock = threading.Lock()
        self._under_way: dict[int, Meter] = {}
        self._unpriced_is_logged = False

    def admit(self, worst: Meter, settings: LlmSettings) -> None:
        """Raise `LlmError` if a cap is reached. Otherwise `settle` must follow, with the same `worst`."""
        with self._lock:
            usd, tokens = self._ledger.spent(_today())
            usd += sum(it.usd or 0 for it in self._under_way.values())
            tokens += sum(it.tokens for it in self._under_way.values())
            if usd >= settings.daily_usd:
                raise LlmError(f"today's budget is spent ([llm] daily_usd = {settings.daily_usd:g})")
            if settings.daily_tokens is not None and tokens >= settings.daily_tokens:
                raise LlmError(f"today's budget is spent ([llm] daily_tokens = {settings.daily_tokens})")
            self._under_way[id(worst)] = worst

    def settle(self, worst: Meter, used: Meter, settings: LlmSettings) -> None:
        try:
            if used.tokens:
                self._ledger.add_spending(_today(), used.usd or 0, used.tokens)
        except StoreError as error:
            logger.warning("%s A call of %d tokens is not counted against the budget.", error, used.tokens)
        with self._lock:
            self._under_way.pop(id(worst), None)
        if used.usd is None and settings.daily_tokens is None and not self._unpriced_is_logged:
            self._unpriced_is_logged = True
            logger.warning("A model has no known price, so nothing caps it. Set [llm.prices] or [llm] daily_tokens.")


def _today() -> str:
    return datetime.now(UTC).date().isoformat()
