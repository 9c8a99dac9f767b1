"""What each column stands for in this table, given its neighbours, its values and the owner's settings."""

import difflib
from dataclasses import replace

from tertulia.content.tables.columns.header_words import plain_label, tokens
from tertulia.content.tables.columns.headers import CHOSEN, EXACT, LOOSE, Header, read_header
from tertulia.content.tables.columns.kinds import fits, is_amount, is_year
from tertulia.content.tables.columns.price_roles import may_be_price, settle_prices
from tertulia.content.tables.columns.series import Series, having
from tertulia.content.tables.columns.vocabulary import CONCEPTS, UNITS, WORDS
from tertulia.content.tables.grid import Cell, Grid, as_flag, keyword, text_of
from tertulia.core.errors import SettingsError
from tertulia.core.records import Column, Preset
from tertulia.core.settings import ColumnSettings, TableSettings
from tertulia.spanish.folding import fold

_VEHICLE_PARTS = {"fuel", "transmission", "body", "doors", "engine", "drive", "plate", "vin"}
_ARCHIVAL = {"level", "fonds", "doc_type", "access", "extent", "subjects", "start_date", "hierarchy"}
_BY_MEANING = {"title": "title", "id": "reference", "url": "url", "image": "image", "stock": "stock"}
_STATUS_WORDS = WORDS["available"] | WORDS["scarce"] | WORDS["gone"] | WORDS["live"] | WORDS["on_order"]
_MAY_REPEAT = {"fee", "area", "image", "parking", "updated"}
_OF_A_WORK = {"author", "date", "doc_type", "material"}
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
        if series.name in grid.hidden and series.chosen == _AS_NOTHING and series.kind in ("money", "title"):
            series.column.concept = None  # The price and the name are those in sight.
    ignored = [series for series in table if _is_ignored(series)]
    grid.ignored += [series.name for series in ignored]
    table = [series for series in table if series not in ignored]
    for series in table:
        if series.rank != CHOSEN:
            _reconsider(series, table, trade)
    if trade != "archive":
        settle_prices(table)
    _prefer_exact(table)
    _prefer_the_work(table)
    table = _merge_units(table, grid)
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
    if column.concept == "plumbing" and chosen != _AS_NOTHING:
        column.concept = None
    if concept:
        column.concept, series.rank, column.reason = concept, CHOSEN, "the settings"


def _is_ignored(series: Series) -> bool:
    is_plumbing = series.column.concept == "plumbing" and series.chosen == _AS_NOTHING
    return is_plumbing or series.chosen.meaning == "ignore"


def _trade(table: list[Series], preset: Preset | None) -> str:
    """Return the trade whose habits the headers follow: a preset, or `property` or `wine`, which are shops."""
    concepts = {series.column.concept for series in table}
    if preset == "cars" or (preset is None and _lists_vehicles(concepts)):
        return "cars"
    if preset in ("archive", "blog") or (preset is None and not _sells(table, concepts)):
        return "archive"
    if concepts & {"bedrooms", "bathrooms", "rooms"} or {"area", "operation"} <= concepts:
        return "property"
    labels = {series.column.label for series in table}
    return "wine" if "grape" in concepts or labels & {"vino", "añada", "cosecha", "crianza", "maridaje"} else "shop"


def _lists_vehicles(concepts: set[str | None]) -> bool:
    """A shop of spare parts also has makes, years and engines, but it keeps stock."""
    parts, is_named = len(concepts & _VEHICLE_PARTS), bool(concepts & {"brand", "model"})
    if "mileage" in concepts:
        return is_named or parts > 0 or "year" in concepts
    return (is_named and parts >= 3) or (
        "year" in concepts and parts > (not is_named) and not concepts & {"stock", "sku"}
    )


def _sells(table: list[Series], concepts: set[str | None]) -> bool:
    prices = [series for series in table if may_be_price(series) and series.share(is_amount) > 0]
    if len(concepts & _ARCHIVAL) >= 2:
        return any(series.rank <= EXACT for series in prices)
    is_stocked = bool(concepts & {"sku", "cost", "barcode"}) or any(s.rank == EXACT for s in having(table, "stock"))
    is_offered = bool(concepts & {"bedrooms", "in_stock"}) or any(s.rank == EXACT for s in having(table, "price"))
    return bool(prices) or ((is_stocked or is_offered) and not concepts & {"date", *_ARCHIVAL})


def _reconsider(series: Series, table: list[Series], trade: str) -> None:
    """Let the values and the other columns choose between the things that one header may mean."""
    concept = series.column.concept
    if concept == "status":
        series.become(_kind_of_state(series, table))
    elif other := _other_concept(series, table, trade):
        series.become(other, CONCEPTS[other].es[0] if other not in ("warehouse", "model", "species") else None)
    elif concept == "dealer" and trade != "cars" and "concesionari" not in fold(series.name):
        series.column.label = series.column.label.replace("concesionario", "vendedor")
    elif concept and not CONCEPTS[concept].private and not fits(series):
        is_financing = concept in ("financed_price", "installment")
        series.become(
            "financing" if is_financing else None, "financiación" if is_financing else plain_label(series.name)
        )


def _other_concept(series: Series, table: list[Series], trade: str) -> str | None:
    label, share = series.column.label, series.share
    match series.column.concept:
        case "model" if trade == "cars" and share(is_year) >= 0.8 and not having(table, "year"):
            return "year"
        case "title" if trade != "archive" and len(having(table, "title", "description")) > 1 and share(_is_code) > 0.8:
            return "reference"
        case "reference" if trade == "cars" and label == "referencia" and share(_is_code) < 0.5:
            return "version" if any(s.share(is_year) < 0.8 for s in having(table, "model")) else "model"
        case "sale_price" if series.header.unit is None and share(lambda cell: "%" in text_of(cell)) > 0.5:
            return "discount"
        case "in_stock" if share(lambda cell: is_amount(cell) and as_flag(cell) is None) > 0:
            return "stock"
        case "contact" if label == "titular" and not having(table, "title") and share(_is_headline) > 0.5:
            return "title"
        case "owners" if share(lambda cell: keyword(cell).split(" ")[0] in WORDS["ordinals"] or is_amount(cell)) < 0.5:
            return "contact" if series.counts else None
        case "pets" if trade != "property" and share(lambda cell: as_flag(cell) is None) > 0.5:
            return "species"
        case "location" if trade in ("shop", "wine") and _is_shelf(series, table):
            return "warehouse"
        case "notes" if trade == "archive" and fold(series.name) == "notas" and having(table, "level"):
            return "public_note"
    return None


def _is_headline(cell: Cell) -> bool:
    """A person's name has its words in capitals."""
    return sum(word.islower() for word in text_of(cell).split()) >= 2


def _is_code(cell: Cell) -> bool:
    text = text_of(cell)
    return " " not in text and any(map(str.isdigit, text))


def _kind_of_state(series: Series, table: list[Series]) -> str:
    """`Estado` may say whether it is sold, how worn it is, or in which state of the country."""
    if series.share(lambda cell: keyword(cell) in _STATUS_WORDS) > 0 or not {"estado", "state"} & {
        *tokens(series.name)
    }:
        return "status"
    if series.share(lambda cell: keyword(cell) in WORDS["states"]) > 0.3:
        return "region"
    wear = series.share(lambda cell: {keyword(cell), *keyword(cell).split()} & WORDS["conditions"])
    return "region" if wear == 0 and having(table, "city") else "condition"


def _is_shelf(series: Series, table: list[Series]) -> bool:
    """In a shop, `Ubicación` is where the goods are kept; at a nursery it may be where the plant thrives."""
    if series.share(lambda cell: set(keyword(cell).replace("/", " ").split()) & WORDS["exposures"]) >= 0.6:
        return False
    is_kept = series.share(lambda cell: _is_code(cell) or set(keyword(cell).split()) & WORDS["shelves"]) >= 0.3
    return is_kept or bool(having(table, "stock", "sku", "cost", "isbn", private=True))


def _prefer_exact(table: list[Series]) -> None:
    """A header that merely holds a concept's word does not compete with one that is that concept."""
    taken = {series.column.concept for series in table if series.rank < LOOSE and series.counts}
    for series in (series for series in table if series.rank == LOOSE):
        concept = series.column.concept
        if concept in ("price", "list_price"):
            series.column.concept = "other_price"
        elif concept and concept in taken - _MAY_REPEAT and series.kind != "money" and not CONCEPTS[concept].private:
            series.column.concept = None


def _prefer_the_work(table: list[Series]) -> None:
    """Beside VRA's `Work Agent`, Dublin Core's `Creator` is whoever photographed the work, and `Date` is when."""
    of_the_work = [series for series in table if tokens(series.name)[:1] == ["work"] and series.counts]
    taken = {series.column.concept for series in of_the_work} & _OF_A_WORK
    for series in table:
        if series.column.concept in taken and series not in of_the_work and series.rank != CHOSEN:
            series.column.concept, series.column.label = None, f"{series.column.label} de la imagen"


def _merge_units(table: list[Series], grid: Grid) -> list[Series]:
    """Write `odometer.unit` into the cells of `odometer.value`, and return the columns that remain."""
    for units in [series for series in table if {"unit", "unidad"} & {*tokens(series.name)} and series.counts]:
        stem = set(tokens(units.name)) - {"unit", "unidad", "de"}
        measured = [s for s in table if s.kind == "quantity" and stem and stem <= {*tokens(s.name)} and s is not units]
        if measured and units.chosen == _AS_NOTHING and all(keyword(cell) in UNITS for cell in units.counts):
            pairs = zip(measured[0].cells, units.cells, strict=True)
            measured[0].refill([cell if cell == "" else f"{_unambiguous(cell)} {unit}".strip() for cell, unit in pairs])
            grid.ignored.append(units.name)
            table = [series for series in table if series is not units]
    return table


def _unambiguous(cell: Cell) -> str:
    return f"{cell:.6f}" if isinstance(cell, float) else text_of(cell)
