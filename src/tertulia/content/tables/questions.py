"""A table of questions and their answers is prose: each row becomes a document."""

from collections.abc import Mapping

from tertulia.content.documents.blocks import web_address
from tertulia.content.reading import Block, Document, Notice
from tertulia.content.tables.columns.headers import LOOSE, read_header
from tertulia.content.tables.columns.roles import check_settings
from tertulia.content.tables.grid import Grid, Sheet, is_unknown, text_of
from tertulia.content.tables.privacy.confidential import why_confidential
from tertulia.content.tables.privacy.signs import signs_of
from tertulia.content.tables.privacy.visibility import drop_hidden_rows
from tertulia.content.tables.prose import strip_markup
from tertulia.content.tables.sheets import is_private_sheet
from tertulia.core.records import Record
from tertulia.core.settings import ColumnSettings, TableSettings


def take_questions(
    sheets: list[Sheet], name: str, settings: Mapping[str, TableSettings]
) -> tuple[list[Document], dict[str, str]]:
    """Take the tables of frequent questions out of their sheets. Return their documents, and why by collection name."""
    tables = [(sheet, sheet.grid) for sheet in sheets if sheet.grid and sheet.grid.lines]
    documents: dict[str, Document] = {}
    reasons = {}
    for sheet, grid in tables:
        collection = name if len(tables) == 1 else f"{name}#{sheet.name}"
        chosen = settings.get(collection, TableSettings())
        columns = _columns(grid, chosen)
        if chosen.holds or not {"question", "answer"} <= columns.keys() or "price" in columns:
            continue
        if is_private_sheet(sheet) or why_confidential(grid, name, sheet.name):
            continue
        check_settings(grid, collection, chosen)
        sheet.notices += drop_hidden_rows(grid, chosen)
        sheet.notices += _read(grid, columns, documents)
        sheet.grid, reasons[collection] = None, "it is now a list of questions and answers"
    return list(documents.values()), reasons


def _columns(grid: Grid, settings: TableSettings) -> dict[str, str]:
    """Return the first public column of each sign and concept."""
    found: dict[str, str] = {}
    for name in grid.columns:
        chosen, header = settings.columns.get(name, ColumnSettings()), read_header(name)
        is_private = name in grid.hidden if chosen.private is None else chosen.private
        if not is_private and chosen.meaning != "ignore":
            for kind in (*signs_of(name), *([header.concept] if header.concept and header.rank < LOOSE else [])):
                found.setdefault(kind, name)
    return found


def _read(grid: Grid, columns: dict[str, str], documents: dict[str, Document]) -> list[Notice]:
    """Add a document for each question. One that is asked again gains the further answer."""
    kinds = [kind for kind in ("question", "answer", "url") if kind in columns]
    unanswered = []
    for row in range(len(grid.lines)):
        cells = {kind: grid.columns[columns[kind]][row] for kind in kinds}
        texts = {kind: text_of(cell) for kind, cell in cells.items() if not is_unknown(cell)}
        question, answer = (strip_markup(texts.get(kind, "")) for kind in ("question", "answer"))
        if not (question and answer):
            unanswered.append(row)
            continue
        record = Record(f"?{question}", question, url=web_address(texts.get("url")))
        blocks = documents.setdefault(question, Document(record, [])).blocks
        if (block := Block("paragraph", answer)) not in blocks:
            blocks.append(block)
    notices = [Notice("info", "It lists questions and answers, so each row was read as a document.")]
    if others := [name for name in grid.columns if name not in map(columns.get, kinds)]:
        notices.append(Notice("info", f"Ignored columns: {', '.join(others)}."))
    if unanswered:
        notices.append(Notice("warning", f"Skipped {grid.where(unanswered)}: no question or no answer. Fill it in."))
    return notices
