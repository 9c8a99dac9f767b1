"""The metrics, worked out once for the charts, the export and Prometheus."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import accumulate

from tertulia.core.reply import IntentType, Outcome
from tertulia.store.panel import Inbox
from tertulia.store.panel.rows import LATENCY_BOUNDS_MS, DayRatings, DayTally


@dataclass(slots=True)
class Figures:
    """The sums over some days. A mean or a share of nothing is None."""

    tallies: list[DayTally] = field(default_factory=list)
    ratings: list[DayRatings] = field(default_factory=list)

    @classmethod
    def since(cls, inbox: Inbox, day: str = "") -> "Figures":
        return cls(inbox.tallies(day), inbox.ratings(day))

    def by_day(self) -> "defaultdict[str, Figures]":
        days = defaultdict[str, Figures](Figures)
        for tally in self.tallies:
            days[tally.day].tallies.append(tally)
        for ratings in self.ratings:
            days[ratings.day].ratings.append(ratings)
        return days

    @property
    def turns(self) -> int:
        return sum(it.turns for it in self.tallies)

    @property
    def words(self) -> int:
        return sum(it.words for it in self.tallies)

    @property
    def with_sources(self) -> int:
        return sum(it.with_sources for it in self.tallies)

    @property
    def milliseconds(self) -> int:
        return sum(it.milliseconds for it in self.tallies)

    @property
    def usd(self) -> float:
        return round(sum(it.usd for it in self.tallies), 8)

    @property
    def tokens(self) -> int:
        return sum(it.tokens for it in self.tallies)

    @property
    def up(self) -> int:
        return sum(it.up for it in self.ratings)

    @property
    def down(self) -> int:
        return sum(it.down for it in self.ratings)

    def count(self, *, intent: IntentType | None = None, outcome: Outcome | None = None) -> int:
        return sum(it.turns for it in self.tallies if intent in (None, it.intent) and outcome in (None, it.outcome))

    def share(self, *, intent: IntentType | None = None, outcome: Outcome | None = None) -> float | None:
        return _ratio(self.count(intent=intent, outcome=outcome), self.turns)

    @property
    def mean_words(self) -> float | None:
        return _ratio(self.words, self.turns)

    @property
    def mean_milliseconds(self) -> float | None:
        return _ratio(self.milliseconds, self.turns)

    @property
    def cited_rate(self) -> float | None:
        return _ratio(self.with_sources, self.turns)

    @property
    def declined_rate(self) -> float | None:
        return self.share(outcome="declined")

    @property
    def satisfaction(self) -> float | None:
        return _ratio(self.up, self.up + self.down)

    @property
    def turns_within_bounds(self) -> list[int]:
        """How many turns met each of `LATENCY_BOUNDS_MS`, and then how many there were."""
        counts = Counter[int]()
        for tally in self.tallies:
            counts[tally.latency] += tally.turns
        return [*accumulate(counts[place] for place in range(len(LATENCY_BOUNDS_MS) + 1))]

    @property
    def p95_bound(self) -> int | None:
        """The lowest of `LATENCY_BOUNDS_MS` that 95% of the turns met."""
        *counts, turns = self.turns_within_bounds
        met = (bound for bound, count in zip(LATENCY_BOUNDS_MS, counts, strict=True) if count >= 0.95 * turns > 0)
        return next(met, None)


def _ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None
