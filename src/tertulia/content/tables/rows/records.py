"""Understood rows to records. What follows from a few cells is worked out once for each combination of them."""

import re
from typing import Any

from tertulia.content.record_columns import RecordColumns, named_values, pick
from tertulia.content.tables.columns.dates import Period, read_period, span
from tertulia.content.tables.columns.headers import LOOSE
from tertulia.content.tables.columns.series import Alike, Series, having
from tertulia.content.tables.grid import Cell, Grid, text_of
from tertulia.content.tables.rows.availability import BEST_FIRST
from tertulia.content.tables.rows.identity import Keys
from tertulia.content.tables.rows.pricing import Prices
from tertulia.core.records import Preset, Value

PACK_COLUMN = "Presentación"

_DATE_IN_TITLE = re.compile(r"(?<![\w°º.-])(?:1[5-9]|20)\d\d(?: ?- ?(?:1[5-9]|20)\d\d)?(?![\w/]|\.\d)")


class RecordMaker:
    """Makes the record of each row, or its several records where it has a price for each pack size."""

    def __init__(self, table: list[Series], grid: Grid, preset: Preset, prices: Prices, own: dict[str, list[Any]]):
        """`own` has the attributes that are known already, by row: the title, the context, the availability…"""
        self._table, self._grid, self._prices, self._own = table, grid, prices, own
        self._size = len(grid.lines)
        self._public = {it.name: it.by_row() for it in table if not it.column.private and it.values}
        self._private = {it.name: it.by_row() for it in table if it.column.private}
        self._options = [s for name in grid.options for s in table if s.name == name and not s.column.private]
        self._dates = _dating(table, preset)
        self._months, self._days = having(table, "month"), having(table, "day")
        self._is_archive = preset == "archive"
        self.packs = having(table, "pack_price")
        self.pack_column = PACK_COLUMN if PACK_COLUMN not in grid.columns else f"{PACK_COLUMN} (precio)"

    def absorb(self, twins: dict[int, int]) -> None:
        """Give a row the best availability of those it stands for, and all their private values."""
        merged: dict[int, list[int]] = {}
        for row, first in twins.items():
            merged.setdefault(first, [first]).append(row)
        states = self._own["availability"]
        for first, rows in merged.items():
            states[first] = min(pick(states, rows), key=BEST_FIRST.index)
            for series in (series for series in self._table if series.column.private):
                values = [series.values[it] for it in dict.fromkeys(pick(series.cells, rows)) if it in series.values]
                self._private[series.name][first] = values if len(values) > 1 else next(iter(values), None)

    def records(self, rows: list[int]) -> tuple[RecordColumns, list[int]]:
        """Return the records of these rows, and the row of each."""
        self._own |= self._prices.by_row(self._size) | self._links_and_tags() | self._periods()
        self._public |= {header: self._as_shown(cells) for header, cells in self._grid.option_cells.items()}
        keys = Keys(self._table, rows, self._grid.products)
        self._identify(keys, rows)
        if units := self._prices.units():
            parts = zip(self._own["context"], units, strict=True)
            self._own["context"] = [" / ".join(filter(None, it)) or None for it in parts]
        offers = [(row, offer) for row in rows for offer in self._offers(row)] if self.packs else []
        rows = [row for row, _ in offers] or rows
        own, public, private = (self._at(rows, it) for it in (self._own, self._public, self._private))
        if self.packs:
            public[self.pack_column] = [offer[0] if offer else None for _, offer in offers]
        for place, (_, offer) in enumerate(offers):
            if offer:
                label, own["price"][place] = offer
                own["group"][place] = own["group"][place] or own["id"][place]
                own["id"][place] = keys.claim(f"{own['id'][place]}|{label}")
                own["context"][place] = " / ".join(filter(None, (own["context"][place], label)))
        return RecordColumns(len(rows), {**own, "fields": named_values(public), "private": named_values(private)}), rows

    def _offers(self, row: int) -> list[Any]:
        """Return the label and price of each pack, or None alone for a row that is sold in no pack."""
        return self._prices.packs_at(self.packs, row) or [None]

    def _at(self, rows: list[int], columns: dict[str, list[Any]]) -> dict[str, list[Any]]:
        is_every_row = len(rows) == self._size and not self.packs
        return columns if is_every_row else {name: pick(column, rows) for name, column in columns.items()}

    def _as_shown(self, by_line: dict[int, Cell]) -> list[Value | None]:
        """Only a value that its option shows anyway, so that making the option private hides this too."""
        options = [self._public[it.name] for it in reversed(self._options) if it.name in self._public]
        return [
            next((it[row] for it in options if it[row] is not None and str(it[row]) == text_of(by_line[line])), None)
            for row, line in enumerate(self._grid.lines)
        ]

    def _links_and_tags(self) -> dict[str, list[Any]]:
        urls, images = _links(self._table, "url"), _links(self._table, "image")
        tags = [series for series in having(self._table, "tags", "subjects") if series.column.meaning == "tags"]
        found: dict[str, list[Any]] = {}
        if urls:
            found["url"] = Alike.of(urls, self._size).map(lambda row: _first_link(urls, row))
        if images:
            found["image"] = Alike.of(images, self._size).map(lambda row: _first_link(images, row))
        if tags:
            found["tags"] = Alike.of(tags, self._size).map(lambda row: _tags(tags, row))
        return found

    def _periods(self) -> dict[str, list[Any]]:
        dated = [series for columns in self._dates for series in columns]
        if not dated and not self._is_archive:
            return {}
        titles = self._own["title"]
        alike = Alike.of([*dated, *self._months, *self._days], self._size) if dated else Alike(titles)
        periods = alike.results(self._period if dated else lambda row: _period_in(titles[row]))
        return {
            "date": alike.spread([it and it.start for it in periods]),
            "period": alike.spread([it and (it.first, it.last) for it in periods]),
        }

    def _identify(self, keys: Keys, rows: list[int]) -> None:
        titles, contexts, products = self._own["title"], self._own["context"], self._grid.products
        ids = self._own["id"] = keys.of_rows(titles, contexts if self._is_archive else [None] * self._size)
        if not products and not self.packs and len(set(ids)) == len(ids):
            return
        groups: list[str | None] = [None] * self._size
        self._own["group"] = groups
        named: dict[int, str] = {}
        for row in rows:
            if products and (product := products[row]) is not None:
                if product not in named:
                    named[product] = keys.claim(keys.of_product(row, titles[row]))
                labels = (it.label_at(row) for it in self._options if not isinstance(it.cells[row], tuple))
                groups[row], contexts[row] = named[product], " / ".join(filter(None, labels)) or None
                ids[row] = f"{groups[row]}|{contexts[row] or ''}"
            ids[row] = keys.claim(ids[row])

    def _period(self, row: int) -> Period | None:
        for columns in self._dates:
            if period := span(series.periods.get(series.cells[row]) for series in columns):
                return self._with_month(period, row) if self._months and columns[0].kind == "year" else period
        return None

    def _with_month(self, year: Period, row: int) -> Period:
        """Some archives keep the day, the month and the year in three columns."""
        month, day = self._months[0].text_at(row), self._days[0].text_at(row) if self._days else ""
        written = ("/" if month.isdigit() else " ").join(filter(None, (day, month, year.start)))
        return (read_period(written) if month and year.first[:4] == year.last[:4] else None) or year


def _period_in(title: str) -> Period | None:
    """An archive with no column for dates writes them in its titles: "Volante por la autonomía, 1957"."""
    found = _DATE_IN_TITLE.findall(title)
    return read_period(found[-1]) if found else None


def _tags(columns: list[Series], row: int) -> list[str]:
    return list(dict.fromkeys(str(tag) for series in columns for tag in _as_list(series.at(row))))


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
