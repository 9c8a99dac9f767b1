"""Understood rows to records."""

import re
from dataclasses import replace

from tertulia.content.tables.columns.dates import Period, read_period, span
from tertulia.content.tables.columns.headers import LOOSE
from tertulia.content.tables.columns.series import Series, having
from tertulia.content.tables.grid import Cell, Grid, text_of
from tertulia.content.tables.rows.identity import Keys
from tertulia.content.tables.rows.pricing import Prices
from tertulia.core.records import Availability, Preset, Record, Value

PACK_COLUMN = "Presentación"

_DATE_IN_TITLE = re.compile(r"(?<![\w°º.-])(?:1[5-9]|20)\d\d(?: ?- ?(?:1[5-9]|20)\d\d)?(?![\w/]|\.\d)")


class RecordMaker:
    """Makes the record of a row, or its several records where it has a price for each pack size."""

    def __init__(self, table: list[Series], grid: Grid, preset: Preset, prices: Prices, keys: Keys) -> None:
        self._prices, self._keys, self._products = prices, keys, grid.products
        self._grid = grid
        self._public = [(s.name, s.cells, s.values, s.voided) for s in table if not s.column.private and s.values]
        self._private = [(s.name, s.cells, s.values, s.voided) for s in table if s.column.private]
        self._options = [s for name in grid.options for s in table if s.name == name and not s.column.private]
        self._urls, self._images = _links(table, "url"), _links(table, "image")
        self._tags = [series for series in having(table, "tags", "subjects") if series.column.meaning == "tags"]
        self._dates = _dating(table, preset)
        self._months, self._days = having(table, "month"), having(table, "day")
        self._is_archive = preset == "archive"
        self._groups: dict[int, str] = {}
        self.packs = having(table, "pack_price")
        self.pack_column = PACK_COLUMN if PACK_COLUMN not in grid.columns else f"{PACK_COLUMN} (precio)"

    def records(self, row: int, record: Record, availability: Availability) -> list[Record]:
        """Complete `record`, which has its title, summary and context."""
        record.fields, record.private = _values(self._public, row), _values(self._private, row)
        shown = [record.fields[it.name] for it in self._options if it.name in record.fields]
        for header, cells in self._grid.option_cells.items():
            # Only a value that its option shows anyway, so that making the option private hides this too.
            cell = text_of(cells[self._grid.lines[row]])
            if same := [value for value in shown if str(value) == cell]:
                record.fields[header] = same[-1]
        record.url, record.image = _first_link(self._urls, row), _first_link(self._images, row)
        record.price, record.availability = self._prices.at(row), availability
        record.is_before_tax, record.undiscounted = self._prices.is_before_tax(row), self._prices.undiscounted(row)
        record.tags = list(dict.fromkeys(str(tag) for series in self._tags for tag in _as_list(series.at(row))))
        if period := self._period(row) or self._period_in(record.title):
            record.date, record.period = period.start, (period.first, period.last)
        product = self._products[row] if self._products else None
        if product is None:
            record.id = self._keys.claim(
                self._keys.of_row(row, record.title, record.context if self._is_archive else None)
            )
        else:
            self._as_variant(record, row, product)
        return (self._by_pack(record, row) if self.packs else []) or [record]

    def _as_variant(self, record: Record, row: int, product: int) -> None:
        if product not in self._groups:
            self._groups[product] = self._keys.claim(self._keys.of_product(row, record.title))
        labels = (series.label_at(row) for series in self._options if not isinstance(series.cells[row], tuple))
        record.group, record.context = self._groups[product], " / ".join(filter(None, labels)) or None
        record.id = self._keys.claim(f"{record.group}|{record.context or ''}")

    def _by_pack(self, record: Record, row: int) -> list[Record]:
        return [
            replace(
                record,
                id=self._keys.claim(f"{record.id}|{label}"),
                group=record.group or record.id,
                context=" / ".join(filter(None, (record.context, label))),
                price=price,
                fields=record.fields | {self.pack_column: label},
                private=dict(record.private),
            )
            for label, price in self._prices.packs_at(self.packs, row)
        ]

    def _period(self, row: int) -> Period | None:
        for columns in self._dates:
            if period := span(series.periods.get(series.cells[row]) for series in columns):
                return self._with_month(period, row) if self._months and columns[0].kind == "year" else period
        return None

    def _period_in(self, title: str) -> Period | None:
        """An archive with no column for dates writes them in its titles: "Volante por la autonomía, 1957"."""
        found = _DATE_IN_TITLE.findall(title) if self._is_archive and not any(self._dates) else []
        return read_period(found[-1]) if found else None

    def _with_month(self, year: Period, row: int) -> Period:
        """Some archives keep the day, the month and the year in three columns."""
        month, day = self._months[0].text_at(row), self._days[0].text_at(row) if self._days else ""
        written = ("/" if month.isdigit() else " ").join(filter(None, (day, month, year.start)))
        return (read_period(written) if month and year.first[:4] == year.last[:4] else None) or year


def _values(columns: list[tuple[str, list[Cell], dict[Cell, Value], set[int]]], row: int) -> dict[str, Value]:
    return {
        name: value
        for name, cells, values, voided in columns
        if (value := values.get(cells[row])) is not None and row not in voided
    }


def _as_list(value: Value | None) -> list[Value]:
    return [] if value is None else value if isinstance(value, list) else [value]


def _links(table: list[Series], meaning: str) -> list[Series]:
    """A column that repeats one address, such as the site's, leads to no record."""
    found = [series for series in table if series.column.meaning == meaning and not series.column.private]
    own = [
        s for s in found if len(s.counts) > 1 or sum(s.counts.values()) == 1 or (s.rank < LOOSE and s.column.concept)
    ]
    return sorted(
        own, key=lambda series: (series.column.concept is None, "variant" not in series.name.lower(), series.rank)
    )


def _first_link(columns: list[Series], row: int) -> str | None:
    return next((str(link) for series in columns for link in _as_list(series.at(row))), None)


def _dating(table: list[Series], preset: Preset) -> list[list[Series]]:
    """Return the sets of columns that date the thing itself; a row takes the first set in which it has a date."""
    if preset != "archive":
        published = [series for series in having(table, "date") if having(table, "isbn", "author", "publisher")]
        return [[series] for series in having(table, "year")[:1] + published[:1]]
    ends = having(table, "start_date")[:1] + having(table, "end_date")[:1]
    dates = having(table, "date", "year")
    named = [series for series in dates if series.rank < LOOSE] or dates
    if not (ends or named):
        named = [s for s in table if s.periods and s.column.concept is None][:1]
    # A generic `Date` beside a `Work Date` is the day it was catalogued, so it is no fallback.
    named = [s for s in named if s.rank == min(other.rank for other in named if other.kind == s.kind)]
    return [ends, *([series] for series in named)]
