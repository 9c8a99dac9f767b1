import json
import textwrap

import openpyxl
import pytest

from tertulia.content.stamps import Snapshot
from tertulia.content.tables.files import read_tables
from tertulia.core.settings import TableSettings


@pytest.fixture
def read(tmp_path):
    """Write a file and read it. Text is CSV unless named otherwise; any other value is written as JSON."""

    def read(content, name=None, known=None, **settings):
        name = name or ("t.csv" if isinstance(content, str | bytes) else "t.json")
        if not isinstance(content, str | bytes):
            content = json.dumps(content)
        if isinstance(content, str):
            content = textwrap.dedent(content).lstrip("\n").encode()
        (tmp_path / name).write_bytes(content)
        chosen = {name: TableSettings.model_validate(settings)}
        return read_tables(Snapshot(tmp_path / name), name, chosen, {} if known is None else {name: known})

    return read


@pytest.fixture
def records(read):
    return lambda *args, **kwargs: list(read(*args, **kwargs).tables[0].records)


@pytest.fixture
def columns(read):
    return lambda *args, **kwargs: {c.name: c for c in read(*args, **kwargs).tables[0].collection.columns}


@pytest.fixture
def said():
    return lambda reading: "\n".join(notice.message for notice in reading.notices)


@pytest.fixture
def read_book(tmp_path):
    """Write a workbook with these rows on each sheet, let `edit` change it, and read it."""

    def read_book(sheets, edit=lambda book: None, settings=None):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        edit(book)
        book.save(tmp_path / "t.xlsx")
        return read_tables(Snapshot(tmp_path / "t.xlsx"), "t.xlsx", settings or {}, {})

    return read_book
