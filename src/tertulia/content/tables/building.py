"""From a grid to a collection of records, step by step."""

from collections import Counter
from collections.abc import Sequence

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
from tertulia.content.tables.rows.availability import BEST_FIRST, read_stock
from tertulia.content.tables.rows.discounts import apply_discounts
from tertulia.content.tables.rows.hierarchy import read_contexts, tell_namesakes
from tertulia.content.tables.rows.identity import Keys, find_twins
from tertulia.content.tables.rows.links import ShopPages
from tertulia.content.tables.rows.pricing import Currencies, Prices
from tertulia.content.tables.rows.records import RecordMaker
from tertulia.content.tables.rows.titles import Titles
from tertulia.content.tables.rows.variants import unfold_variants
from tertulia.core.errors import ContentError
from tertulia.core.records import NO_KNOWN_VALUE, Availability, Collection, Column, Record, Value
from tertulia.core.settings import TableSettings
from tertulia.core.site import SHOP_PAGE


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
    made = _make_records(table, grid, collection, prices, pages.paths(table), notices)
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
    paths: dict[int, str],
    notices: list[Notice],
) -> Table:
    namer = Titles(table, collection.preset)
    titles = [namer.title(row) for row in range(len(grid.lines))]
    if titles and not any(titles):
        raise ContentError(
            'no public column names its rows. In tertulia.toml, set meaning = "title" and private = false for one '
            f"of these: {', '.join(grid.columns)}."
        )
    contexts = read_contexts(table, titles) if collection.preset == "archive" else tell_namesakes(table, titles)
    stock = read_stock(table if collection.preset != "archive" else [], grid)
    twins = {row: first for row, first in find_twins(table).items() if titles[row]}
    rows = [row for row, title in enumerate(titles) if title and row not in twins]
    maker = RecordMaker(table, grid, collection.preset, prices, Keys(table, rows, grid.products))
    made = {}
    for row in rows:
        record = Record("", titles[row], collection.name, summary=namer.summary(row), context=contexts[row])
        record.is_on_order = row in stock.on_order
        record.place = {SHOP_PAGE: paths[row]} if row in paths else {}
        made[row] = maker.records(row, record, stock.states[row])
    _absorb(made, twins, [series for series in table if series.column.private], stock.states)
    if maker.packs:
        collection.columns.append(Column(maker.pack_column, "category", "presentación", "size", reason="its prices"))
    notices += stock.notices + _losses(grid, titles, twins)
    uncounted = [record for row in stock.uncounted for record in made.get(row, ())]
    return Table(collection, [record for records in made.values() for record in records], stock.is_counted, uncounted)


def _absorb(
    made: dict[int, list[Record]], twins: dict[int, int], private: list[Series], states: list[Availability]
) -> None:
    """Give a record the best availability of the rows it stands for, and all their private values."""
    merged: dict[int, list[int]] = {}
    for row, first in twins.items():
        merged.setdefault(first, [first]).append(row)
    for first, rows in merged.items():
        secrets: dict[str, Value] = {}
        for series in private:
            values = [
                series.values[cell]
                for cell in dict.fromkeys(series.cells[row] for row in rows)
                if cell in series.values
            ]
            if values:
                secrets[series.name] = values if len(values) > 1 else values[0]
        for record in made[first]:
            record.private = dict(secrets)
            record.availability = min((states[row] for row in rows), key=BEST_FIRST.index)
            record.is_on_order &= record.availability == "unknown"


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
    collection.size = len({record.group or record.id for record in records})
    used = Counter(record.price.currency or "" for record in records if record.price)
    collection.currencies = [code for code, _ in used.most_common()]
    for column in (column for column in collection.columns if not column.private):
        values = [record.fields[column.name] for record in records if column.name in record.fields]
        if not values:
            column.meaning, column.concept, column.unit, column.reason = "text", None, None, NO_KNOWN_VALUE
        elif column.meaning in ("category", "tags"):
            items = (item for value in values for item in (value if isinstance(value, list) else [value]))
            column.values = dict(Counter(map(str, items)).most_common())
        elif column.meaning in ("money", "quantity", "year", "stock"):
            numbers = [value for value in values if isinstance(value, int | float)]
            column.low, column.high = min(numbers, default=None), max(numbers, default=None)
