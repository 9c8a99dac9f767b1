"""From a grid to a collection of records, step by step."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from tertulia.content.reading import Notice, Reading, Table
from tertulia.content.tables.columns.joined import split_joined
from tertulia.content.tables.columns.plausibility import void_far_dates, void_implausible
from tertulia.content.tables.columns.roles import assign_roles, check_settings
from tertulia.content.tables.columns.series import Series
from tertulia.content.tables.columns.values import read_values
from tertulia.content.tables.grid import Grid
from tertulia.content.tables.linked import linked
from tertulia.content.tables.privacy.columns import find_leaks, mark_private
from tertulia.content.tables.privacy.visibility import drop_hidden_rows
from tertulia.content.tables.rows.availability import read_stock
from tertulia.content.tables.rows.discounts import apply_discounts
from tertulia.content.tables.rows.hierarchy import read_contexts, tell_namesakes
from tertulia.content.tables.rows.identity import find_twins
from tertulia.content.tables.rows.links import ShopPages
from tertulia.content.tables.rows.pricing import Currencies, Prices
from tertulia.content.tables.rows.records import RecordMaker
from tertulia.content.tables.rows.titles import Titles
from tertulia.content.tables.rows.variants import unfold_variants
from tertulia.core.errors import ContentError
from tertulia.core.records import NO_KNOWN_VALUE, Collection, Column
from tertulia.core.settings import TableSettings


def build_table(grid: Grid, name: str, settings: TableSettings, known: Sequence[str] | None) -> Reading:
    """Return a reading that holds the grid as the collection `name`. `known` is None at the first sync."""
    holds, settings = linked(grid, name, settings)
    pages = ShopPages(grid)
    notices = unfold_variants(grid) + split_joined(grid, settings)
    check_settings(grid, name, settings)
    notices += drop_hidden_rows(grid, settings)
    table, preset = assign_roles(grid, settings)
    notices += mark_private(table, grid, known, is_for_sale=preset != "archive")
    for series in table:
        notices += read_values(series, grid)
    currencies = Currencies(table, settings.currency or grid.currency)
    notices += void_implausible(table, grid, preset, currencies)
    notices += [] if holds else void_far_dates(table, grid)
    notices += apply_discounts(table, grid)
    collection = Collection(name, settings.preset or preset, [series.column for series in table], holds=holds)
    prices = Prices(table, currencies, grid.is_before_tax)
    made = _make_records(table, grid, collection, prices, pages.places(table), notices)
    notices += find_leaks(table, grid)
    if grid.ignored:
        notices.append(Notice("info", f"Ignored columns: {', '.join(grid.ignored)}."))
    for series in table:
        if series.column.meaning == "money" and not series.column.private:
            series.column.unit = series.column.unit or currencies.of(series)
    summarize(made)
    return Reading("", tables=[made], notices=notices, read_again_at=prices.changes_at)


def _make_records(
    table: list[Series],
    grid: Grid,
    collection: Collection,
    prices: Prices,
    places: dict[int, dict[str, str]],
    notices: list[Notice],
) -> Table:
    size = len(grid.lines)
    titles, summaries = Titles(table, collection.preset).by_row(size)
    if titles and not any(titles):
        raise ContentError(
            'no public column names its rows. In tertulia.toml, set meaning = "title" and private = false for one '
            f"of these: {', '.join(grid.columns)}."
        )
    contexts = read_contexts(table, titles) if collection.preset == "archive" else tell_namesakes(table, titles)
    stock = read_stock(table if collection.preset != "archive" else [], grid)
    twins = {row: first for row, first in find_twins(table).items() if titles[row]}
    rows = [row for row, title in enumerate(titles) if title and row not in twins]
    own: dict[str, list[Any]] = {"title": titles, "collection": [collection.name] * size, "summary": summaries}
    own |= {"context": contexts, "availability": stock.states}
    if stock.on_order:
        own["is_on_order"] = [row in stock.on_order for row in range(size)]
    if places:
        own["place"] = [places.get(row, {}) for row in range(size)]
    maker = RecordMaker(table, grid, collection.preset, prices, own)
    maker.absorb(twins)
    records, rows = maker.records(rows)
    if maker.packs:
        collection.columns.append(Column(maker.pack_column, "category", "presentación", "size", reason="its prices"))
    notices += stock.notices + _losses(grid, titles, twins)
    uncounted = [place for place, row in enumerate(rows) if row in stock.uncounted] if stock.uncounted else []
    return Table(collection, records, stock.is_counted, uncounted)


def _losses(grid: Grid, titles: list[str], twins: dict[int, int]) -> list[Notice]:
    notices = []
    if nameless := [row for row, title in enumerate(titles) if not title]:
        notices.append(Notice("warning", f"Skipped {grid.where(nameless)}: no name or title. Fill it in."))
    if twins:
        count = f"{len(twins)} rows that repeat" if len(twins) > 1 else "1 row that repeats"
        notices.append(Notice("info", f"Collapsed {count} an earlier one in every public column: {grid.where(twins)}."))
    return notices


def summarize(table: Table) -> None:
    """Note in a table's collection what its records hold."""
    collection, records = table.collection, table.records
    groups = list(filter(None, records.column("group")))
    collection.size = len(records) - len(groups) + len(set(groups))
    used = Counter([price.currency or "" for price in records.column("price") if price])
    collection.currencies = [code for code, _ in used.most_common()]
    for column in (column for column in collection.columns if not column.private):
        values = records.known(column.name)
        kinds = set(map(type, values))
        if not values:
            column.meaning, column.concept, column.unit, column.reason = "text", None, None, NO_KNOWN_VALUE
        elif column.meaning in ("category", "tags"):
            if kinds != {str}:
                values = [str(item) for value in values for item in (value if isinstance(value, list) else [value])]
            column.values = {str(value): count for value, count in Counter(values).most_common()}
        elif column.meaning in ("money", "quantity", "year", "stock"):
            numbers: list[Any] = values if kinds <= {int, float} else [it for it in values if type(it) in (int, float)]
            column.low, column.high = min(numbers, default=None), max(numbers, default=None)
