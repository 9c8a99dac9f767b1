"""What each column stands for in this table, given its neighbours, its values and the owner's settings."""

import difflib
from dataclasses import replace

from tertulia.content.tables.grid import Cell, Grid, as_flag, keyword, text_of
from tertulia.content.tables.headers import CHOSEN, EXACT, LOOSE, Header, read_header
from tertulia.content.tables.kinds import fits, is_amount, is_year
from tertulia.content.tables.series import Series, having
from tertulia.content.tables.vocabulary import CONCEPTS, WORDS
from tertulia.errors import SettingsError
from tertulia.records import Column, Preset
from tertulia.settings import ColumnSettings, TableSettings
from tertulia.spanish.folding import fold

PRICES = ("price", "list_price", "net_price", "financed_price")
"""The concepts that can give a record its price when it is not on sale, best first."""

_VEHICLE_PARTS = {"fuel", "transmission", "body", "doors", "engine", "drive", "plate", "vin"}
_BY_MEANING = {"title": "title", "id": "reference", "url": "url", "image": "image", "stock": "stock"}
_STATUS_WORDS = WORDS["available"] | WORDS["scarce"] | WORDS["gone"] | WORDS["live"]
_MAY_REPEAT = {"fee", "area", "description", "image", "parking", "updated"}
_AS_NOTHING = ColumnSettings()


def check_settings(grid: Grid, collection: str, settings: TableSettings) -> None:
    """Raise `SettingsError` for a setting that names a column or a concept that does not exist."""
    for name, chosen in settings.columns.items():
        where = f'tables."{collection}".columns."{name}"'
        if name not in grid.columns and name not in grid.ignored:
            raise SettingsError(f"{where}: the table has no such column.{_choices(name, list(grid.columns))}")
        if chosen.concept is not None and chosen.concept not in CONCEPTS:
            raise SettingsError(
                f'{where}: unknown concept "{chosen.concept}".{_choices(chosen.concept, sorted(CONCEPTS))}'
            )


def _choices(wrong: str, choices: list[str]) -> str:
    hint = "".join(f' Did you mean "{close}"?' for close in difflib.get_close_matches(wrong, choices, n=1))
    return f"{hint} The choices are {', '.join(choices)}."


def assign_roles(grid: Grid, settings: TableSettings) -> tuple[list[Series], Preset]:
    """Return the columns, each with its concept, and the table's preset. Plumbing goes to `grid.ignored`."""
    table = [_series(grid, name, settings.columns.get(name, _AS_NOTHING)) for name in grid.columns]
    trade = _trade(table, settings.preset)
    for series in table:
        _adopt(series, _header(grid, series.name, trade))
    ignored = [series for series in table if _is_ignored(series)]
    grid.ignored += [series.name for series in ignored]
    table = [series for series in table if series not in ignored]
    for series in table:
        if series.rank != CHOSEN:
            _reconsider(series, table, trade)
    if trade != "archive":
        _settle_prices(table)
    _prefer_exact(table)
    return table, "cars" if trade == "cars" else "archive" if trade == "archive" else "shop"


def _series(grid: Grid, name: str, chosen: ColumnSettings) -> Series:
    header = _header(grid, name, "")
    series = Series(Column(name, "text", header.label), header, header.rank, grid.columns[name], chosen)
    _adopt(series, header)
    return series


def _header(grid: Grid, name: str, trade: str) -> Header:
    header = read_header(name, trade, grid.hints.get(name, ""))
    if name in grid.unnamed:
        return Header(None, header.label)
    if grid.hints.get(name) == "brand":
        return Header("brand", "marca", EXACT)
    is_option = name in grid.derived or (name in grid.options and header.concept in (None, "title", "description"))
    if is_option and not (header.concept and CONCEPTS[header.concept].kind in ("category", "quantity", "year")):
        return Header("variant" if name not in grid.derived else None, header.label, EXACT)
    return replace(header, pack=None) if is_option else header


def _adopt(series: Series, header: Header) -> None:
    column, chosen = series.column, series.chosen
    series.header, series.rank = header, header.rank
    column.concept, column.label = header.concept, header.label
    column.reason = "its header" if header.rank < LOOSE else "a word in its header" if header.concept else "its values"
    concept = chosen.concept or _BY_MEANING.get(chosen.meaning or "")
    if chosen.concept is None and chosen.meaning == series.kind:
        concept = column.concept
    if concept:
        column.concept, series.rank, column.reason = concept, CHOSEN, "the settings"


def _is_ignored(series: Series) -> bool:
    is_plumbing = series.column.concept == "plumbing" and series.chosen == _AS_NOTHING
    return is_plumbing or series.chosen.meaning == "ignore"


def _trade(table: list[Series], preset: Preset | None) -> str:
    concepts = {series.column.concept for series in table}
    labels = {series.column.label for series in table}
    is_priced = any(series.share(is_amount) >= 0.3 for series in table if _may_be_price(series))
    parts = len(concepts & _VEHICLE_PARTS)
    is_named = bool(concepts & {"brand", "model"})
    is_vehicle = ("mileage" in concepts and (is_named or parts or "year" in concepts)) or (
        is_named and (parts >= 3 or (parts >= 1 and "year" in concepts and not concepts & {"stock", "sku"}))
    )
    if preset == "cars" or (preset is None and is_vehicle):
        return "cars"
    is_stocked = bool(concepts & {"sku", "cost", "barcode"}) or any(s.rank == EXACT for s in having(table, "stock"))
    if preset in ("archive", "blog") or (preset is None and not is_priced and not (is_stocked and "price" in concepts)):
        return "shop" if preset is None and is_stocked and not concepts & {"date", "start_date", "level"} else "archive"
    if concepts & {"bedrooms", "bathrooms", "rooms"} or {"area", "operation"} <= concepts:
        return "property"
    return "wine" if "grape" in concepts or labels & {"vino", "añada", "cosecha", "crianza", "maridaje"} else "shop"


def _may_be_price(series: Series) -> bool:
    if (
        series.column.concept in (*PRICES, "sale_price", "wholesale_price", "pack_price")
        or series.chosen.meaning == "money"
    ):
        return True
    return series.column.concept is None and series.header.pack is not None and series.header.pack[0].isdigit()


def _become(series: Series, concept: str | None, label: str | None = None) -> None:
    series.column.concept = concept
    series.column.label = label or series.column.label
    series.column.reason = "its header and its values" if concept else "its values"


def _reconsider(series: Series, table: list[Series], trade: str) -> None:
    """Let the values choose between the things that one header may mean."""
    concept = series.column.concept
    is_mostly = lambda test: series.share(test) >= 0.8  # noqa: E731
    if concept == "model" and trade == "cars" and is_mostly(is_year):
        _become(series, "year", "año")
    elif (
        concept == "title"
        and trade != "archive"
        and len(having(table, "title", "description")) > 1
        and is_mostly(_is_code)
    ):
        _become(series, "reference", "código")
    elif concept == "reference" and trade == "cars" and not having(table, "model") and series.share(_is_code) < 0.2:
        _become(series, "model")
    elif concept == "status":
        _become(series, _kind_of_state(series, table))
    elif concept == "in_stock" and series.share(lambda cell: is_amount(cell) and as_flag(cell) is None) >= 0.3:
        _become(series, "stock", "stock")
    elif concept == "contact" and series.column.label in ("dueño", "propietario") and is_mostly(_is_small_count):
        _become(series, "owners")
    elif concept == "location" and trade in ("shop", "wine") and _is_shelf(series, table):
        _become(series, "warehouse")
    elif concept == "notes" and trade == "archive" and series.column.label == "notas" and having(table, "level"):
        _become(series, "public_note")
    elif concept and not CONCEPTS[concept].private and not fits(series):
        _become(series, "financing" if concept in ("financed_price", "installment") else None, _own_label(series))


def _own_label(series: Series) -> str:
    return "financiación" if series.column.concept == "financed_price" else series.column.label


def _is_code(cell: Cell) -> bool:
    text = text_of(cell)
    return " " not in text and any(map(str.isdigit, text))


def _is_small_count(cell: Cell) -> bool:
    return keyword(cell) in ("1", "2", "3", "4", "5", "unico", "primero", "segundo", "tercero")


def _kind_of_state(series: Series, table: list[Series]) -> str:
    """`Estado` may say whether it is sold, how worn it is, or in which state of the country."""
    if series.share(lambda cell: keyword(cell) in _STATUS_WORDS) > 0.1 or fold(series.name) not in ("estado", "state"):
        return "status"
    is_wear = series.share(
        lambda cell: keyword(cell).split(" ")[0] in WORDS["conditions"] or keyword(cell) in WORDS["conditions"]
    )
    return "region" if is_wear < 0.2 and having(table, "city", "district") else "condition"


def _is_shelf(series: Series, table: list[Series]) -> bool:
    """In a shop, `Ubicación` is where the goods are kept; at a nursery it may be where the plant thrives."""
    if series.share(lambda cell: set(keyword(cell).replace("/", " ").split()) & WORDS["exposures"]) >= 0.6:
        return False
    is_kept = series.share(lambda cell: _is_code(cell) or set(keyword(cell).split()) & WORDS["shelves"]) >= 0.3
    return is_kept or bool(having(table, "stock", "sku", "cost", "isbn", private=True))


def _settle_prices(table: list[Series]) -> None:
    """Tell the prices of pack sizes from a price by the kilo, and find the price when no header plainly is it."""
    free = [series for series in table if series.rank != CHOSEN]
    plain = [series for series in having(table, *PRICES) if series.rank < LOOSE and not series.header.pack]
    packs = [series for series in free if _is_pack_price(series, has_price=bool(plain))]
    measured = [series for series in packs if _is_by_measure(series)]
    if plain:
        packs = [series for series in packs if series not in measured]
    if len(packs) + bool(plain) > 1:
        for series in packs:
            _become(series, "pack_price", f"precio {(series.header.pack or '').lower()}")
    for series in measured if plain else packs[: len(packs) == 1]:
        _become(series, "unit_price" if plain else "price", read_header(series.name).label)
        series.rank = EXACT
    if not [series for series in having(table, "price", "pack_price") if series.rank < LOOSE or series in packs]:
        candidates = having(table, "price") or [series for series in table if series.chosen.meaning == "money"]
        candidates = [s for s in candidates if s.column.concept in ("price", None)] or having(
            table, *PRICES, "sale_price"
        )
        for series in candidates[:1] or [s for s in having(table, "wholesale_price") if s.rank != CHOSEN][:1]:
            if series.rank != CHOSEN:
                _become(series, "price")
                series.rank = EXACT


def _is_pack_price(series: Series, has_price: bool) -> bool:
    if series.header.pack is None or series.share(is_amount) < 0.5:
        return False
    if series.column.concept == "price":
        return series.rank == LOOSE or not has_price or _is_by_measure(series) or "unit" not in fold(series.name)
    is_bare = series.column.concept is None and len(series.name.split()) <= 4
    return is_bare and (not has_price or series.share(lambda cell: "$" in text_of(cell) or "€" in text_of(cell)) > 0.5)


def _is_by_measure(series: Series) -> bool:
    return keyword(series.header.pack or "") in (
        "kg",
        "kilo",
        "l",
        "lt",
        "litro",
        "m",
        "metro",
        "m2",
        "100 g",
        "100 ml",
    )


def _prefer_exact(table: list[Series]) -> None:
    """A header that merely holds a concept's word does not compete with one that is that concept."""
    taken = {series.column.concept for series in table if series.rank < LOOSE and series.counts}
    for series in table:
        concept = series.column.concept
        if series.rank == LOOSE and concept in taken - _MAY_REPEAT and concept and not CONCEPTS[concept].private:
            if series.kind == "money" and concept != "price":
                continue
            series.column.concept = "other_price" if concept == "price" else None
