"""One column while it is being understood."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import islice

from tertulia.content.tables.columns.dates import Period
from tertulia.content.tables.columns.headers import Header
from tertulia.content.tables.columns.vocabulary import CONCEPTS
from tertulia.content.tables.grid import Cell, is_unknown
from tertulia.core.records import Column, Meaning, Value
from tertulia.core.settings import ColumnSettings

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
        self.counts = {cell: count for cell, count in Counter(cells).items() if not is_unknown(cell)}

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
        value = self.at(row)
        return "" if value is None else ", ".join(map(str, value)) if isinstance(value, list) else str(value)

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
        return sum(count for cell, count in sample if test(cell)) / (sum(count for _, count in sample) or 1)


def having(table: Iterable[Series], *concepts: str, private: bool = False) -> list[Series]:
    """Return the public columns of these concepts, in that order and then the surest first. `private` adds the rest."""
    found = [series for series in table if series.column.concept in concepts and (private or not series.column.private)]
    return sorted(found, key=lambda series: (concepts.index(series.column.concept or ""), series.rank))
