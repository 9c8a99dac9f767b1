"""The exports as Excel files in Spanish. Cells have types, so no locale misreads them and no text is a formula."""

import io
from datetime import date, datetime
from itertools import islice

import xlsxwriter

from tertulia.server.panel.exports import Rows
from tertulia.server.panel.formats import WORDING

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

_ROWS_A_SHEET = 1_048_575
_LONGEST_CELL = 32_767
_USUAL_WIDTH, _TEXT_WIDTH = 18, 50
_TEXTS = ("message", "response", "question", "questions", "answer", "title", "sources", "comment", "text")
_VOCABULARIES = {
    "role": "roles",
    "outcome": "outcomes",
    "intent": "intents",
    "rating": "ratings",
    "review": "reasons",
    "handled": "answers",
    "author": "authors",
    "time": "parts_of_day",
    "kind": "kinds",
    "status": "statuses",
}


def as_workbook(title: str, rows: Rows) -> bytes:
    """The first row names the columns, as in the CSV."""
    columns, file = [str(it) for it in next(rows)], io.BytesIO()
    with xlsxwriter.Workbook(file, {"constant_memory": True}) as book:
        styles = {"head": {"bold": True}, "day": {"num_format": "dd/mm/yyyy"}, "at": {"num_format": "dd/mm/yyyy hh:mm"}}
        formats = {name: book.add_format(style) for name, style in styles.items()}
        number = _ROWS_A_SHEET
        while number == _ROWS_A_SHEET:
            sheet, number = book.add_worksheet(None if book.worksheets() else title), 0
            sheet.freeze_panes(1, 0)
            for at, column in enumerate(columns):
                sheet.set_column(at, at, _TEXT_WIDTH if column in _TEXTS else _USUAL_WIDTH)
                sheet.write_string(0, at, header_of(column), formats["head"])
            for number, row in enumerate(islice(rows, _ROWS_A_SHEET), 1):
                for at, cell in enumerate(map(_typed, columns, row)):
                    if isinstance(cell, date):
                        sheet.write_datetime(number, at, cell, formats["at" if isinstance(cell, datetime) else "day"])
                    elif isinstance(cell, int | float):
                        sheet.write_number(number, at, cell)
                    elif cell:
                        sheet.write_string(number, at, str(cell)[:_LONGEST_CELL])
    return file.getvalue()


def header_of(column: str) -> str:
    return str(WORDING["columns"].get(column) or WORDING["intents"].get(column, column))


def _typed(column: str, cell: object) -> object:
    if cell is None or cell == "":
        return None
    if column in ("at", "last_at"):
        return datetime.fromisoformat(str(cell)).astimezone().replace(tzinfo=None)
    if column == "day":
        return date.fromisoformat(str(cell))
    if vocabulary := _VOCABULARIES.get(column):
        keys = str(cell).split() if column == "review" else [str(cell)]
        return ", ".join(WORDING[vocabulary].get(key, key) for key in keys)
    return cell
