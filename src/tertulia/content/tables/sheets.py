"""Which parts of a file are catalogues, which are prose set out in cells, and which are the owner's own."""

from collections.abc import Mapping

from tertulia.content.reading import Block, Notice
from tertulia.content.tables.columns.headers import LOOSE, Header, is_private, is_secret, read_header
from tertulia.content.tables.columns.vocabulary import CONCEPTS, WORDS
from tertulia.content.tables.grid import Grid, Sheet, is_unknown, keyword, text_of
from tertulia.content.tables.linked import linked
from tertulia.content.tables.privacy.columns import is_contact
from tertulia.content.tables.privacy.confidential import has_private_name, why_confidential
from tertulia.content.tables.privacy.embedded import held_columns
from tertulia.content.tables.privacy.signs import NAMES, subject
from tertulia.content.tables.prose import strip_markup
from tertulia.core.settings import FILE_NAME, TableSettings

_LONGEST_ASIDE = 40
"""In rows. A table beside a catalogue that is no longer, and lists no goods or documents, is read as prose."""
_INTERNAL = 'it is marked audience="internal"'


def withhold(sheets: list[Sheet], name: str, settings: Mapping[str, TableSettings]) -> dict[str, str]:
    """Empty the sheets that hold orders, people or accounts, unless the settings say what they hold.

    Return why, by collection name. A file that is left with no table keeps none of its prose either.
    """
    tables = [sheet for sheet in sheets if sheet.grid and sheet.grid.lines]
    reasons = {}
    for sheet in tables:
        collection = name if len(tables) == 1 else f"{name}#{sheet.name}"
        chosen = settings.get(collection, TableSettings())
        if chosen.holds or not sheet.grid:
            continue
        if linked(sheet.grid, name, chosen)[0] if len(tables) == 1 else is_private_sheet(sheet):
            continue
        if reason := _INTERNAL if sheet.is_internal else why_confidential(sheet.grid, name, sheet.name):
            reasons[collection] = reason
            way_out = f'To show it, set holds = "catalogue" under [tables."{collection}"] in {FILE_NAME}.'
            sheet.grid, sheet.prose = None, []
            sheet.notices = [Notice("warning", f"Left out, as {reason}. {way_out}")]
    if not tables and has_private_name(name) and any(sheet.prose for sheet in sheets):
        reasons[name] = "its name says that it is private"
        sheets[0].notices = [Notice("warning", f"Left out, as {reasons[name]}. Rename it to read it.")]
    if reasons and len(reasons) >= len(tables):
        for sheet in sheets:
            sheet.prose = []
    return reasons


def choose_tables(sheets: list[Sheet], name: str, settings: Mapping[str, object], is_whole: bool) -> dict[str, Sheet]:
    """Return the catalogues by collection name. The other sheets are left with only their public prose.

    The settings can add a sheet that would be left out, but never rename a collection. `is_whole` says that no table
    was taken out of the file: only then is a lone table read whatever its sheet's name.
    """
    for sheet in sheets:
        sheet.grid = sheet.grid if sheet.grid and sheet.grid.lines else None
    tables = [sheet for sheet in sheets if sheet.grid]
    public = [sheet for sheet in tables if not is_private_sheet(sheet) and not _is_let_in(sheet, name, settings)]
    public = public or tables[: is_whole and len(tables) == 1]
    catalogues = [sheet for sheet in public if sheet.grid and _is_catalogue(sheet.grid)] or public
    chosen = {name if len(catalogues) == 1 else f"{name}#{sheet.name}": sheet for sheet in catalogues}
    for sheet in (sheet for sheet in sheets if sheet not in catalogues):
        if sheet.grid and f"{name}#{sheet.name}" in settings:
            chosen[f"{name}#{sheet.name}"] = sheet
        elif is_private_sheet(sheet):
            _leave_out(sheet, name)
        elif sheet.grid:
            sheet.prose += _as_prose(sheet.grid, sheet.name)
            sheet.grid = None
    return chosen


def _is_let_in(sheet: Sheet, name: str, settings: Mapping[str, object]) -> bool:
    """Whether a sheet is here only because the settings say what it holds."""
    return bool(sheet.grid and f"{name}#{sheet.name}" in settings and why_confidential(sheet.grid, name, sheet.name))


def is_private_sheet(sheet: Sheet) -> bool:
    """Whether a sheet's own name marks it as the owner's, or as a draft."""
    steps = sheet.name.split(".")
    if any(is_secret(read_header(step)) or subject(step) in NAMES["private"] for step in steps):
        return bool(sheet.grid or sheet.prose)
    return any(keyword(step).rstrip("es") in {word.rstrip("es") for word in WORDS["hidden"]} for step in steps)


def _leave_out(sheet: Sheet, name: str) -> None:
    way_out = f'List it as [tables."{name}#{sheet.name}"] to read it.' if sheet.grid else "Rename it to read it."
    sheet.grid, sheet.prose = None, []
    sheet.notices = [Notice("info", f"Its name says that it is private, so it was left out. {way_out}")]


def _is_catalogue(grid: Grid) -> bool:
    headers = [read_header(name) for name in grid.columns]
    concepts = {header.concept for header in headers}
    is_priced = bool(concepts & {"price", "list_price", "sale_price", "net_price"}) or any(h.pack for h in headers)
    if concepts & {"title", "model", "description"} and (
        is_priced or concepts & {"date", "year", "start_date", "stock"}
    ):
        return True
    return len(grid.lines) > _LONGEST_ASIDE or (len(headers) > 4 and "address" not in concepts)


def _as_prose(grid: Grid, topic: str) -> list[Block]:
    """A small table of branches, delivery zones or terms: a sentence a row, without its private columns."""
    held = {*grid.hidden, *(name for name in held_columns(grid) if not is_private(read_header(name)))}
    shown = [name for name in grid.columns if name not in held and not _is_withheld(read_header(name), name, topic)]
    is_headed = len(shown) > 2 or all(" " not in name or read_header(name).concept for name in shown)
    blocks = [] if is_headed else [Block("row", ": ".join(name for name in shown if name not in grid.unnamed))]
    for row in range(len(grid.lines)):
        cells = {name: strip_markup(text_of(cell)) for name in shown if not is_unknown(cell := grid.columns[name][row])}
        cells = {name: text for name, text in cells.items() if not is_contact(text)}
        if len(shown) == 2 and len(cells) == 2:
            if not is_secret(read_header(next(iter(cells.values()))[:60])):
                blocks.append(Block("row", ": ".join(cells.values())))
        elif cells:
            blocks.append(Block("row", "; ".join(f"{name}: {text}" for name, text in cells.items())))
    return blocks


def _is_withheld(header: Header, name: str, topic: str) -> bool:
    """On a sheet named `Envíos`, `Costo` is what delivery costs the buyer."""
    within = read_header(f"{name} {topic}")
    if within.rank < LOOSE and within.concept and not CONCEPTS[within.concept].private:
        return False
    return is_private(header)
