"""One column while it is being understood."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count, islice
from typing import TypeVar

from tertulia.content.tables.columns.dates import Period
from tertulia.content.tables.columns.headers import Header
from tertulia.content.tables.columns.vocabulary import CONCEPTS
from tertulia.content.tables.grid import Cell, is_unknown
from tertulia.core.records import Column, Meaning, Value
from tertulia.core.settings import ColumnSettings

T = TypeVar("T")

_SAMPLE = 400


@dataclass(slots=True, eq=False)
class Series:
    """A column's cells and what they were read as. Each distinct cell is read once."""

    column: Column
    header: Header
    rank: int
    cells: list[Cell]
    chosen: ColumnSettings
    counts: dict[Cell, int] = field(init=False)
    """How often each cell occurs, leaving out those that say nothing."""
    values: dict[Cell, Value] = field(default_factory=dict)
    """The typed value of each cell that has one."""
    periods: dict[Cell, Period] = field(default_factory=dict)
    currencies: dict[Cell, str] = field(default_factory=dict)
    """For each cell that names one, its currency code or `$`."""
    voided: set[int] = field(default_factory=set)
    """Rows whose value is well written but cannot be true."""
    discounted: "Series | None" = None
    """For sale prices that were worked out from discounts, the prices that those were taken off."""

    def __post_init__(self) -> None:
        self.refill(self.cells)

    def refill(self, cells: list[Cell]) -> None:
        self.cells = cells
        self.counts = dict(Counter(cells))
        for cell in list(filter(is_unknown, self.counts)):
            del self.counts[cell]

    @property
    def name(self) -> str:
        return self.column.name

    @property
    def kind(self) -> Meaning | None:
        """The meaning that its concept expects."""
        return CONCEPTS[self.column.concept].kind if self.column.concept else None

    def become(self, concept: str | None, label: str | None = None, rank: int | None = None) -> None:
        """Take another concept than the header's own, on the evidence of the rest of the table."""
        self.column.concept, self.column.label = concept, label or self.column.label
        self.column.reason = "its header and its values" if concept else "its values"
        self.rank = self.rank if rank is None else rank

    def at(self, row: int) -> Value | None:
        return None if row in self.voided else self.values.get(self.cells[row])

    def text_at(self, row: int) -> str:
        return _as_text(self.at(row))

    def by_row(self) -> list[Value | None]:
        values = list(map(self.values.get, self.cells))
        for row in self.voided:
            values[row] = None
        return values

    def label_at(self, row: int) -> str:
        """Return the value with its unit: `15 kg`."""
        text = self.text_at(row)
        return f"{text} {self.column.unit}" if text and self.column.meaning == "quantity" and self.column.unit else text

    def sample(self) -> list[tuple[Cell, int]]:
        """Return distinct cells from all over the column, each with its weight."""
        if len(self.counts) <= _SAMPLE:
            return list(self.counts.items())
        spread = dict(islice(self.counts.items(), 0, None, len(self.counts) // _SAMPLE))
        return [(cell, 1) for cell in spread]

    def share(self, test: Callable[[Cell], object]) -> float:
        """Return the fraction of the known cells that pass `test`, from a sample; 0 if there are none."""
        sample = self.sample()
        return sum(times for cell, times in sample if test(cell)) / (sum(times for _, times in sample) or 1)


def _as_text(value: Value | None) -> str:
    return "" if value is None else ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def first_texts(columns: Iterable[Series], size: int) -> list[str]:
    """Return for each row the text of the first of these columns that has any."""
    texts = [""] * size
    for series in columns:
        pairs = zip(texts, series.by_row(), strict=True)
        texts = [text or (value if isinstance(value, str) else _as_text(value)) for text, value in pairs]
        if all(texts):
            break
    return texts


class Alike:
    """Rows grouped by a key, so that what depends only on it is worked out once for each group."""

    def __init__(self, keys: Iterable[Hashable]) -> None:
        firsts: dict[Hashable, int] = {}
        self._firsts = list(map(firsts.setdefault, keys, count()))
        self._distinct = list(firsts.values())

    @classmethod
    def of(cls, columns: Sequence[Series], size: int, *more: Sequence[Hashable]) -> "Alike":
        """Group the rows that these columns, and any `more`, cannot tell apart."""
        voided = [list(map(series.voided.__contains__, range(size))) for series in columns if series.voided]
        keys: list[Sequence[Hashable]] = [*(series.cells for series in columns), *voided, *more]
        return cls(zip(*keys, strict=True) if len(keys) > 1 else keys[0] if keys else [None] * size)

    def results(self, compute: Callable[[int], T]) -> list[T]:
        """Return what `compute` gives for one row of each group."""
        return list(map(compute, self._distinct))

    def spread(self, results: Iterable[T]) -> list[T]:
        """Return for each row the result of its group."""
        return list(map(dict(zip(self._distinct, results, strict=True)).__getitem__, self._firsts))

    def map(self, compute: Callable[[int], T]) -> list[T]:
        return self.spread(self.results(compute))


def having(table: Iterable[Series], *concepts: str, private: bool = False) -> list[Series]:
    """Return the public columns of these concepts, in that order and then the surest first. `private` adds the rest."""
    found = [series for series in table if series.column.concept in concepts and (private or not series.column.private)]
    return sorted(found, key=lambda series: (concepts.index(series.column.concept or ""), series.rank))
