"""From a file to its tables, prose and notices."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import PurePosixPath

from lxml import etree

from tertulia.content.decoding import decode
from tertulia.content.reading import Block, Document, Notice, Reading
from tertulia.content.stamps import Snapshot
from tertulia.content.tables import FEED_SUFFIXES, WORKBOOK_SUFFIXES
from tertulia.content.tables.building import build_table
from tertulia.content.tables.formats.delimited import is_cut_short, split_rows
from tertulia.content.tables.formats.disguises import html_sheets, page_sheets, text_sheets
from tertulia.content.tables.formats.feeds import read_feed
from tertulia.content.tables.formats.json_text import parse_json
from tertulia.content.tables.formats.markup import read_markup
from tertulia.content.tables.formats.pages import read_page
from tertulia.content.tables.formats.workbook import is_workbook, read_sheets
from tertulia.content.tables.grid import Sheet, text_of
from tertulia.content.tables.prose import stated_currency, stated_date
from tertulia.content.tables.questions import take_questions
from tertulia.content.tables.rows.taxes import are_prices_before_tax
from tertulia.content.tables.sheets import choose_tables, withhold
from tertulia.core.errors import ContentError, TertuliaError
from tertulia.core.records import Record
from tertulia.core.settings import TableSettings

_FENCE = re.compile(r"^```\w*+ *+$", re.MULTILINE)
_MARKUP = ("<!doctype", "<html", "<?xml", "<table", "<meta", "<head", "<body", "<style", "<div")
_LONGEST_HEADING = 100


def read_tables(
    file: Snapshot,
    name: str,
    settings: Mapping[str, TableSettings],
    known: Mapping[str, Sequence[str]],
    guarded: Mapping[str, str] | None = None,
) -> Reading:
    """Return the tables of a file, as the collection `name`, or as `name#part` where it holds several.

    `settings` and `known` go by collection; `known` has the columns of its first sync, and any other is private.
    So are those in `guarded`, which is as `Grid.guarded`.
    Raise `ContentError` if the file cannot be read, and `SettingsError` if a setting does not fit its table.
    """
    data, suffix = file.data(), file.path.suffix.lower()
    with _as_content_errors():
        reading = Reading(suffix.removeprefix("."))
        sheets = read_sheets(data) if is_workbook(data) else _read_text(decode(data), suffix, reading)
        return _assemble(reading, sheets, name, settings, known, guarded)


def read_xml_tables(
    root: etree._Element,
    name: str,
    settings: Mapping[str, TableSettings],
    known: Mapping[str, Sequence[str]],
    guarded: Mapping[str, str] | None = None,
) -> Reading | None:
    """As `read_tables`, for XML that is a catalogue. Return None for any other."""
    with _as_content_errors():
        found = read_markup(root)
        return _assemble(Reading(found[0]), found[1], name, settings, known, guarded) if found else None


def read_disguised_tables(
    file: Snapshot,
    name: str,
    settings: Mapping[str, TableSettings],
    known: Mapping[str, Sequence[str]],
    guarded: Mapping[str, str] | None = None,
) -> Reading | None:
    """As `read_tables`, for a text file or a web page that is a spreadsheet. Return None for any other."""
    data, suffix = file.data(), file.path.suffix.lower()
    with _as_content_errors():
        sheets = text_sheets(data) if suffix == ".txt" else page_sheets(data, file.path)
        return _assemble(Reading(suffix.removeprefix(".")), sheets, name, settings, known, guarded) if sheets else None


@contextmanager
def _as_content_errors() -> Iterator[None]:
    """One file that defeats the reader must not stop the rest of the content from loading."""
    try:
        yield
    except (TertuliaError, Warning):
        raise
    except RecursionError as error:
        raise ContentError("it is nested too deep to be a table. Export it again, as a list of items.") from error
    except Exception as error:
        cause = f"it could not be understood ({type(error).__name__})"
        raise ContentError(f"{cause}. Save it as a plain CSV, and please report this.") from error


def _read_text(text: str, suffix: str, reading: Reading) -> list[Sheet]:
    if text.lstrip().startswith("```"):
        text = _FENCE.sub("", text)
    if not text or text.isspace():
        raise ContentError("it is empty. Export it again.")
    if text.lstrip()[:20].lower().startswith(_MARKUP):
        if suffix not in FEED_SUFFIXES and (sheets := html_sheets(text)):
            return sheets
        raise ContentError("it holds a web page, not what its extension says. Open it and save it as CSV or XLSX.")
    if suffix not in FEED_SUFFIXES:
        return _read_delimited(text, reading)
    feed, lines, notices = parse_json(text)
    return [*read_feed(feed, lines), Sheet(notices=notices)]


def _read_delimited(text: str, reading: Reading) -> list[Sheet]:
    """Note in `reading` how the text ends, and leave out a row that was cut."""
    rows = split_rows(text)
    if is_cut_short(text, rows):
        reading.is_cut = True
        message = f"Skipped line {rows.pop()[0]}: the file ends in the middle of it."
        reading.notices.append(Notice("warning", f"{message} Export it again, or end the line if it is whole."))
    elif not text.endswith("\n") and rows and rows[-1][1]:
        reading.open_cell = text_of(rows[-1][1][-1])
    return read_page(rows)


def _assemble(
    reading: Reading,
    sheets: list[Sheet],
    name: str,
    settings: Mapping[str, TableSettings],
    known: Mapping[str, Sequence[str]],
    guarded: Mapping[str, str] | None,
) -> Reading:
    answers, as_documents = take_questions(sheets, name, settings)
    reading.withheld = withhold(sheets, name, settings)
    reading.set_aside = as_documents | reading.withheld
    tables = choose_tables(sheets, name, settings, is_whole=not reading.set_aside)
    has_prose = f".{reading.format}" in WORKBOOK_SUFFIXES and any(sheet.prose for sheet in sheets)
    if not (tables or has_prose or reading.set_aside):
        raise ContentError(
            "it holds no table: no row of column names with rows under it, nor a list of items. "
            "Add the header or export it again."
        )
    shared = [block for sheet in sheets if sheet.grid is None for block in sheet.prose]
    currency = stated_currency(shared)
    for collection, sheet in tables.items():
        assert sheet.grid is not None
        sheet.grid.currency = sheet.grid.currency or stated_currency(sheet.prose) or currency
        sheet.grid.is_before_tax = are_prices_before_tax(block.text for block in [*sheet.prose, *shared])
        sheet.grid.guarded = guarded or {}
        built = build_table(sheet.grid, collection, settings.get(collection, TableSettings()), known.get(collection))
        built.tables[0].issued = stated_date(sheet.prose)
        reading.tables += built.tables
        sheet.notices += built.notices
        if built.tables[0].collection.holds == "orders":
            sheet.prose = []
        reading.read_again_at = min(filter(None, (reading.read_again_at, built.read_again_at)), default=None)
    is_one_of_several = sum(bool(sheet.name and (sheet.grid or sheet.prose or sheet.notices)) for sheet in sheets) > 1
    for sheet in sheets:
        where = f'In "{sheet.name}": ' if sheet.name and is_one_of_several else ""
        reading.notices += [replace(notice, message=where + notice.message) for notice in sheet.notices]
    with_prose = [sheet for sheet in sheets if sheet.prose]
    reading.documents = [_document(sheet, name, sheet.name if len(with_prose) > 1 else "") for sheet in with_prose]
    reading.documents += answers
    return reading


def _document(sheet: Sheet, name: str, key: str) -> Document:
    first = sheet.prose[0]
    stem = " ".join(PurePosixPath(name).stem.replace("_", " ").replace("-", " ").split())
    if len(first.text) <= _LONGEST_HEADING and not first.text.endswith(".") and ": " not in first.text:
        return Document(Record(key, first.text), sheet.prose if len(sheet.prose) == 1 else _headed(sheet.prose))
    return Document(Record(key, sheet.name if sheet.name and sheet.grid is None else stem), sheet.prose)


def _headed(blocks: list[Block]) -> list[Block]:
    return [Block("heading", blocks[0].text, level=1), *blocks[1:]]
