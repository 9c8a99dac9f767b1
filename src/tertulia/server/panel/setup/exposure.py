"""What visitors see of each file, table and column, why not, and the settings that each switch writes."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from pathspec import GitIgnoreSpec
from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

from tertulia.content.discovery import EXCLUDED, NOT_INCLUDED
from tertulia.content.documents.publication import why_held
from tertulia.content.reporting import file_tables, held_files
from tertulia.content.safeguards import belongs
from tertulia.core.records import Collection, Column, Record
from tertulia.core.settings import Settings, TableSettings
from tertulia.core.settings.editing import Changes
from tertulia.core.text import to_bytes
from tertulia.store import Index
from tertulia.store.rows import FileState, Selection

_HELD_COLUMN = re.compile(r'Column "(.+)" of a table in it is private: (.+?)\. To show')
_LOST_COLUMN = re.compile(
    r'tables\."([^"]++)"\.columns\.(?>.{1,300}? the table has no such column\.)(?>.{0,300}? The choices are )'
    r"(.+?)\.( The|$)"
)
_SEEMS_CUT = re.compile(r"it has \S+ records where it had|it ends in the middle")
_ABOUT_A_SWITCH = re.compile(r'(In ".+": )?(Column ".+" (of a table in it )?is private|Left out, as )')
_SAMPLE, _EXAMPLES = 30, 3


@dataclass(slots=True)
class Shown:
    """A file, a folder, a sheet or a column. `notes` are the engine's messages, in English."""

    name: str
    is_public: bool
    switch: str | None
    """The kind of thing that its switch turns, if it has one."""
    notes: list[str] = field(default_factory=list)
    reason: str | None = None
    """A key of the set-up's wording."""
    examples: list[str] = field(default_factory=list)
    error: str | None = None
    documents: int = 0
    records: int = 0

    @property
    def can_be_accepted(self) -> bool:
        return bool(self.error and (_SEEMS_CUT.match(self.error) or _LOST_COLUMN.search(self.error)))


def files_of(index: Index, settings: Settings) -> list[Shown]:
    """Return what is content or could be, with what needs a look first."""
    tables = file_tables(index.collections().values())
    files = [it for name, state in index.files().items() for it in _file(name, state, tables, settings)]
    for name, why in index.contents.skipped.items():
        if why_held(why) or why in (EXCLUDED, NOT_INCLUDED):
            files.append(Shown(name, False, "file", [why]))
    return sorted(files, key=lambda it: (not it.error, it.name.count("/"), it.name.casefold()))


def _file(name: str, state: FileState, tables: list[Collection], settings: Settings) -> Iterator[Shown]:
    records = sum(it.size for it in tables if belongs(it.name, name))
    notes = [text for _, text in state.notices if not _ABOUT_A_SWITCH.match(text)]
    is_public = bool(state.documents or records)
    sheets = [Shown(table, False, "table", [why]) for table, why in state.withheld.items()]
    if is_public or not sheets:
        switch = "file" if is_public or any(map(why_held, notes)) else None
        yield Shown(name, is_public, switch, notes, error=state.error, documents=state.documents, records=records)
    yield from sheets
    for table in tables:
        if table.name.startswith(f"{name}#") and table.name in settings.tables and settings.tables[table.name].holds:
            yield Shown(table.name, True, "table", records=table.size)


def columns_of(index: Index, settings: Settings) -> dict[str, list[Shown]]:
    """Return the columns by table. `index` must be staff's, to have examples of the private ones."""
    found: dict[str, list[Shown]] = {}
    for collection in index.collections().values():
        sample = index.select(Selection(collection.name), _SAMPLE)
        for table in collection.parts or [collection]:
            own = [it for it in sample if it.table in ("", table.name)]
            if table.holds != "orders":
                found[table.name] = [_column(it, own) for it in table.columns if not it.is_empty]
    for name, state in index.files().items():
        if name not in found and name not in state.withheld and (columns := _within_a_document(name, state, settings)):
            found[name] = columns
    return dict(sorted(found.items()))


def _within_a_document(name: str, state: FileState, settings: Settings) -> list[Shown]:
    """Such a table is no collection, so only the columns that are in doubt, or were, are known."""
    doubts = filter(None, (_HELD_COLUMN.match(text) for _, text in state.notices))
    chosen = settings.tables.get(name, TableSettings()).columns
    decided = [Shown(column, not it.private, "column") for column, it in chosen.items() if it.private is not None]
    return sorted([*decided, *(Shown(it[1], False, "column", [it[2]]) for it in doubts)], key=lambda it: it.name)


def _column(column: Column, sample: list[Record]) -> Shown:
    values = [(it.own_fields | it.private).get(column.name) for it in sample]
    texts = [", ".join(map(str, it)) if isinstance(it, list) else _written(it) for it in values if it is not None]
    shown = Shown(column.name, not column.private, "column", examples=list(dict.fromkeys(texts))[:_EXAMPLES])
    if column.doubt:
        shown.notes = [column.reason]
    elif column.private:
        shown.reason = "chosen" if column.reason == "the settings" else "stock" if column.meaning == "stock" else "name"
    return shown


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "✓" if value else "✗"
    return f"{value:.12g}".replace(".", ",") if isinstance(value, float) else str(value)


def switching_file(name: str, is_public: bool, index: Index, settings: Settings) -> Changes:
    """A file that was hidden and is also in doubt takes two turns to show, and the second has its reason beside it."""
    include, exclude, pattern = settings.content.include, settings.content.exclude, _pattern(name)
    others = [it for it in exclude if it not in (pattern, f"!{pattern}")]
    why = index.contents.skipped.get(name)
    if not is_public:
        return {("content", "exclude"): [*others, pattern]}
    if why == EXCLUDED:
        is_still_out = GitIgnoreSpec.from_lines(others).match_file(name)
        return {("content", "exclude"): [*others, f"!{pattern}"] if is_still_out else others}
    if why == NOT_INCLUDED:
        return {("content", "include"): [*include, pattern]}
    # A file is released by its own name, in whatever folder, so its namesakes must be kept back.
    own = PurePosixPath(name).name
    held = [it for it, _, _ in held_files(index.contents.skipped, index.files())]
    namesakes = [_pattern(it) for it in held if it != name and PurePosixPath(it).name == own]
    released = {("content", "include"): [*(include or ["*"]), f"**/{own}"]}
    return released | ({("content", "exclude"): [*exclude, *namesakes]} if namesakes else {})


def _pattern(name: str) -> str:
    return "/" + GitIgnoreSpecPattern.escape(name)


def lost_columns(state: FileState | None, settings: Settings) -> Changes:
    """Return the changes that forget the settings of columns which a file's new version does not have."""
    if not (state and (found := _LOST_COLUMN.search(state.error or "")) and found[1] in settings.tables):
        return {}
    columns = settings.tables[found[1]].columns
    lost = [name for name, it in columns.items() if f", {name}, " not in f", {found[2]}, " and it.meaning != "ignore"]
    return {("tables", found[1], "columns", name): None for name in lost}


def key_of(table: str, shown: Shown) -> str:
    """Return what a form calls a switch. Names may hold line ends and spaces, which forms do not keep."""
    return hashlib.sha256(to_bytes(f"{table}\n{shown.name}")).hexdigest()[:16]
