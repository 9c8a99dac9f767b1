"""A PDF or a Word file that is mostly a list of prices is a catalogue, which can be filtered and sorted."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from tertulia.content.documents.blocks import ASIDE
from tertulia.content.reading import Block, Document, Reading
from tertulia.content.tables.building import build_table
from tertulia.content.tables.columns.numbers import find_figure
from tertulia.content.tables.columns.roles import assign_roles
from tertulia.content.tables.columns.series import having
from tertulia.content.tables.formats.layout import SECTION, is_total
from tertulia.content.tables.grid import Cell, Grid, clean, distinct, from_items
from tertulia.content.tables.prose import stated_currency, stated_date
from tertulia.content.tables.rows.taxes import are_prices_before_tax
from tertulia.core.settings import TableSettings
from tertulia.spanish.folding import fold

_FEWEST_ROWS = 3
_LEAST_SHARE = 0.3
"""Of the document's text. An article that quotes a few prices stays an article."""
_SECTION_WORDS = 4
_DETAIL = "Detalle"
_UNHEADED = {2: ("Nombre", "Precio"), 3: ("Nombre", "Descripción", "Precio")}


@dataclass(slots=True)
class _Row:
    places: list[int]
    """Which of the document's blocks it stands for."""
    cells: dict[str, Cell]


def take_price_lists(
    reading: Reading, name: str, settings: TableSettings, known: Mapping[str, Sequence[str]]
) -> Reading:
    """Move the priced rows of a file's document into tables. Its private columns must have been emptied already."""
    if not reading.documents:
        return reading
    document = reading.documents[0]
    lists = [rows for rows in _rows_by_header(document) if _lists_goods(rows, settings)]
    taken = {at for rows in lists for row in rows for at in row.places}
    prose = [block for at, block in enumerate(document.blocks) if at not in taken]
    is_little = _size(prose) > (1 - _LEAST_SHARE) * _size(document.blocks) or sum(map(len, lists)) < _FEWEST_ROWS
    if not lists or (is_little and settings.holds != "catalogue"):
        return reading
    around = [Block("paragraph", document.record.title), *prose]
    for number, rows in enumerate(lists, 1):
        grid, collection = _grid(rows), name if number == 1 else f"{name}#Table {number}"
        grid.currency = stated_currency(around)
        grid.is_before_tax = are_prices_before_tax(block.text for block in around)
        built = build_table(grid, collection, _settings_for(grid, settings), known.get(collection))
        built.tables[0].issued = stated_date(around)
        records = built.tables[0].records
        records.attributes["place"] = [document.record.place] * len(records)
        reading.tables += built.tables
        reading.notices += built.notices
    document.blocks = prose
    if all(block.kind == "heading" for block in prose) and not document.letterhead:
        reading.documents = []
    return reading


def _size(blocks: Sequence[Block]) -> int:
    return sum(len(block.text) for block in blocks)


def _rows_by_header(document: Document) -> Iterator[list[_Row]]:
    """Rows under the same names are one table, whatever headings and pages part them."""
    tables: defaultdict[tuple[str, ...], list[_Row]] = defaultdict(list)
    blocks = document.blocks
    rows = {at: found for at, block in enumerate(blocks) if (found := _named_cells(block))}
    below = {at + 1 for at in rows if at + 1 < len(blocks) and at + 1 not in rows and not _is_heading(blocks[at + 1])}
    # A menu has a line about each dish under it. Where few rows have one, it heads the rows that follow.
    descriptions = below if len(below) > 1 and 2 * len(below) >= len(rows) else set()
    sections = {
        at: text.rstrip(":")
        for at, block in enumerate(blocks)
        if at not in rows and at not in descriptions and (text := _words(block))
        if _is_heading(block) or (at + 1 in rows and len(text.split()) <= _SECTION_WORDS and text[-1].isalpha())
    }
    # The heading of the first section may have been taken for the title.
    section = document.record.title if sections else ""
    for at in range(len(blocks)):
        section = sections.get(at, section)
        if at in rows:
            names, cells = rows[at]
            row = _Row([at], _by_name(names, cells))
            if at + 1 in descriptions and _DETAIL not in row.cells:
                row.places.append(at + 1)
                row.cells[_DETAIL] = _words(blocks[at + 1])
            if section:
                row.cells.setdefault(SECTION, section)
            tables[names].append(row)
    yield from tables.values()


def _by_name(names: tuple[str, ...], cells: list[str]) -> dict[str, Cell]:
    title, _, detail = cells[0].partition(ASIDE) if _DETAIL not in names else (cells[0], "", "")
    named = zip((*names, _DETAIL), [title, *cells[1 : len(names)], detail], strict=False)
    return {name: cell for name, cell in named if name and cell}


def _words(block: Block) -> str:
    return " ".join(filter(None, block.cells)) or block.text


def _is_heading(block: Block) -> bool:
    text = _words(block)
    return block.kind == "heading" or (text.isupper() and len(text.split()) <= _SECTION_WORDS)


def _named_cells(block: Block) -> tuple[tuple[str, ...], list[str]] | None:
    """A row with no header is a name and its price only if the price has a currency: an index has numbers too."""
    cells = [clean(cell) for cell in block.cells or block.text.split(" … ")] if block.kind == "row" else []
    is_a_note = block.text.endswith(".") and not any(map(str.isdigit, block.text))
    if not any(cells[1:]) or is_a_note or is_total([*cells]):
        return None
    if any(block.headers):
        first, *rest = map(clean, block.headers)
        return tuple(distinct([first or "Nombre", *rest])), cells
    prices = [at for at, figure in enumerate(map(find_figure, cells)) if figure and figure.currency]
    is_priced = cells[0] and len(cells) in _UNHEADED and prices == [len(cells) - 1]
    return (_UNHEADED[len(cells)], cells) if is_priced else None


def _grid(rows: list[_Row]) -> Grid:
    grid = from_items([row.cells for row in rows], range(1, len(rows) + 1), "row")
    grid.derived |= grid.columns.keys() & {SECTION}
    return grid


def _lists_goods(rows: list[_Row], settings: TableSettings) -> bool:
    """A table of delivery zones or of instalments has prices too, but no column that names goods."""
    grid = _grid(rows)
    table, _ = assign_roles(grid, _settings_for(grid, settings))
    is_named = bool(having(table, "title", "description", "model")) or settings.holds == "catalogue"
    return is_named and any(series.counts for series in having(table, "price", "pack_price"))


def _settings_for(grid: Grid, settings: TableSettings) -> TableSettings:
    """One entry serves all the tables of a document, so it may name columns that this one lacks."""
    chosen = {fold(name): column for name, column in settings.columns.items()}
    columns = {name: chosen[fold(name)] for name in grid.columns if fold(name) in chosen}
    return settings.model_copy(update={"columns": columns})
