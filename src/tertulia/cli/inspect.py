"""`tertulia inspect`."""

import shutil
import textwrap
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from typing import TYPE_CHECKING

from tertulia.cli.options import ContentPath, Database

if TYPE_CHECKING:
    from tertulia.core.records import Collection, Column, Record
    from tertulia.store import Index
    from tertulia.store.rows import FileState

_USUAL_WIDTH, _WIDEST_NAME, _LONGEST_EXAMPLE, _SAMPLE = 120, 32, 60, 50


def inspect(path: ContentPath, db: Database = None) -> None:
    """Show how each file and column was read, and what was skipped."""
    from tertulia.assistant.resources import Resources
    from tertulia.cli.terminal import ProgressLine, printable
    from tertulia.content.sync import sync

    with closing(Resources(path, db, ProgressLine())) as resources:
        resources.fetch()
        sync(path, resources.store, resources.settings, progress=ProgressLine())
        with resources.store.index() as index:
            print(printable("\n".join(_report(index))))


def _report(index: "Index") -> Iterator[str]:
    from tertulia.core.records import DOCUMENTS
    from tertulia.store.rows import Selection

    contents, files = index.contents, index.files()
    yield f"Files ({len(files):,})"
    for name, state in files.items():
        yield from _file(name, state)
    if contents.skipped:
        yield f"\nSkipped ({len(contents.skipped):,})"
        yield from (f"  {name}: {reason}" for name, reason in contents.skipped.items())
    for collection in index.collections().values():
        if collection.parts:
            yield from _merged(collection, index)
        else:
            yield from _table(collection, index.select(Selection(collection.name), _SAMPLE))
    if contents.documents:
        yield f"\nDocuments: {contents.documents:,}, in {_counted(contents.passages, 'passage')}"
        for name, value in (("base_url", contents.site.base_url), ("url_pattern", contents.site.url_pattern)):
            origin = "the settings" if name in contents.settings.get("site", {}) else "inferred"
            if value or contents.warnings:
                yield f"  {name}: {value} ({origin})" if value else f"  {name}: unknown"
        for record in index.select(Selection(DOCUMENTS, order=(("first_day", True),)), 1):
            yield f"  newest: {record.title} -> {record.url or 'no address'}"
        yield from (_wrapped(f"warning: {warning}", 2) for warning in contents.warnings)
    if held := list(held_back(index)):
        yield from ("", *held)


def held_back(index: "Index") -> Iterator[str]:
    """Yield what is kept from visitors for being in doubt, and the settings that release it."""
    from tertulia.content.reporting import file_tables, held_columns, releasing_columns, releasing_table

    lines: list[str] = []
    settings: list[str] = []
    for name, state in index.files().items():
        lines += [f"  {table}: the whole table, as {reason}" for table, reason in state.withheld.items()]
        settings += map(releasing_table, state.withheld)
        if state.hidden_rows:
            lines.append(f"  {name}: {_counted(state.hidden_rows, 'row')} that the file hides or has not published")
    for table in filter(held_columns, file_tables(index.collections().values())):
        lines += [f'  {table.name}: column "{it.name}", as {it.reason}' for it in held_columns(table)]
        settings.append(releasing_columns(table))
    if lines:
        yield from ("Held back from visitors:", *lines)
    if settings:
        yield "To show a table or a column, copy its lines to tertulia.toml:"
        yield from (textwrap.indent(setting, "  ") for setting in settings)


def merger(collection: "Collection") -> Iterator[str]:
    """Yield which tables a collection is made of, and where their prices differ."""
    from tertulia.content.reporting import describe_conflict

    names = ", ".join(part.name for part in collection.parts)
    yield f"Searched as one, with {_counted(collection.size, 'record')}: {names}"
    yield from (_wrapped(f"warning: {describe_conflict(conflict)}", 2) for conflict in collection.conflicts)


def _merged(collection: "Collection", index: "Index") -> Iterator[str]:
    from tertulia.content.merging import take_part
    from tertulia.store.rows import Selection

    records = index.select(Selection(collection.name), collection.size)
    for part in collection.parts:
        yield from _table(part, list(take_part(part, records).records)[:_SAMPLE])
    yield from ("", *merger(collection))


def _file(name: str, state: "FileState") -> Iterator[str]:
    held = [_counted(state.documents, "document"), _counted(state.passages, "passage")] if state.documents else []
    yield f"  {name}: {', '.join([state.format or 'not read', *held])}"
    if state.error:
        yield _wrapped(f"error: {state.error}", 4)
    yield from (_wrapped(f"{level}: {message}", 4) for level, message in state.notices)


def _table(collection: "Collection", sample: list["Record"]) -> Iterator[str]:
    use = (
        f"holds {collection.holds}, and is never searched by itself"
        if collection.holds
        else f"preset {collection.preset}"
    )
    yield f"\nTable {collection.name}: {_counted(collection.size, 'record')}, {use}"
    if sample:
        yield _wrapped(f"First record: {' · '.join(filter(None, [sample[0].title, sample[0].context]))}", 2)
    names = [" ".join(column.name.split()) for column in collection.columns]
    meanings = [_meaning(column) for column in collection.columns]
    left, middle = min(max(map(len, ["Column", *names])), _WIDEST_NAME), max(map(len, ["Read as", *meanings]))
    yield f"  {'Column':{left}}  Shown    {'Read as':{middle}}  Because of"
    for name, meaning, column in zip(names, meanings, collection.columns, strict=True):
        if len(name) > left:
            yield f"  {name}"
        shown = "PRIVATE" if column.private else "public "
        yield f"  {name if len(name) <= left else '':{left}}  {shown}  {meaning:{middle}}  {column.reason}"
        if values := _values(column, sample):
            yield _wrapped(f'"{column.label}": {values}', left + 13)


def _meaning(column: "Column") -> str:
    concept = f"({column.concept})" if column.concept not in (None, column.meaning) else None
    return " ".join(filter(None, [column.meaning, column.unit, concept]))


def _values(column: "Column", sample: list["Record"]) -> str:
    """Return what a public column was found to hold, by which an owner can tell a misreading."""
    if column.low is not None and column.high is not None:
        return f"{column.low:.12g} to {column.high:.12g}"
    if column.values:
        return f"{_counted(len(column.values), 'value')}: {_shortened(', '.join(islice(column.values, 6)))}"
    value = next((record.fields[column.name] for record in sample if column.name in record.fields), "")
    return _shortened(", ".join(map(str, value)) if isinstance(value, list) else str(value))


def _shortened(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_EXAMPLE else f"{line[: _LONGEST_EXAMPLE - 1]}…"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _wrapped(text: str, indent: int) -> str:
    width = max(shutil.get_terminal_size((_USUAL_WIDTH, 0)).columns, indent + _LONGEST_EXAMPLE)
    lines = textwrap.wrap(text, width - indent, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False)
    return textwrap.indent("\n".join(lines), " " * indent)
