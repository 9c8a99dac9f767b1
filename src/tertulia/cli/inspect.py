"""`tertulia inspect`."""

from collections.abc import Iterator
from contextlib import closing
from typing import TYPE_CHECKING

from tertulia.cli.options import ContentPath, Database

if TYPE_CHECKING:
    from tertulia.records import Collection
    from tertulia.store import Index
    from tertulia.store.rows import FileState


def inspect(path: ContentPath, db: Database = None) -> None:
    """Show how each file and column was read, and what was skipped."""
    from tertulia.cli.terminal import ProgressLine, printable
    from tertulia.content.sync import sync
    from tertulia.resources import Resources

    with closing(Resources(path, db)) as resources:
        sync(path, resources.store, resources.settings, progress=ProgressLine())
        with resources.store.index() as index:
            print(printable("\n".join(_report(index))))


def _report(index: "Index") -> Iterator[str]:
    contents, files = index.contents, index.files()
    yield f"Files ({len(files):,})"
    for name, state in files.items():
        yield from _file(name, state)
    for collection in index.collections().values():
        yield from _table(collection)
    if contents.skipped:
        yield f"\nSkipped ({len(contents.skipped):,})"
        yield from (f"  {name}: {reason}" for name, reason in contents.skipped.items())
    if contents.documents:
        yield f"\nDocuments: {contents.documents:,}, in {contents.passages:,} passages"
        yield f"  base_url: {contents.site.base_url or 'unknown'}"
        yield f"  url_pattern: {contents.site.url_pattern or 'unknown'}"
        yield from (f"  warning: {warning}" for warning in contents.warnings)


def _file(name: str, state: "FileState") -> Iterator[str]:
    held = f", {state.documents:,} document{'s' * (state.documents > 1)}" if state.documents else ""
    yield f"  {name}: {state.format or 'not read'}{held}"
    if state.error:
        yield f"    error: {state.error}"
    yield from (f"    {level}: {message}" for level, message in state.notices)


def _table(collection: "Collection") -> Iterator[str]:
    yield f"\nTable {collection.name}: {collection.size:,} records, preset {collection.preset}"
    width = max((len(column.name) for column in collection.columns), default=0)
    for column in collection.columns:
        meaning = " ".join(filter(None, [column.meaning, column.unit, column.concept and f"({column.concept})"]))
        yield f"  {column.name:{width}}  {'private' if column.private else 'public':7}  {meaning:26}  {column.reason}"
