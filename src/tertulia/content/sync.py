"""Bring the store in line with the files, reading only those that changed."""

import hashlib
import os
import time
from collections import UserDict
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path

from tertulia.content.addresses import clues, infer_site
from tertulia.content.discovery import find_files
from tertulia.content.entries import DocumentEntries, TableEntries
from tertulia.content.files import SUFFIXES, read_file
from tertulia.content.reading import Reading
from tertulia.errors import ContentError
from tertulia.progress import Progress, silent
from tertulia.records import DOCUMENTS, Collection, Record
from tertulia.settings import Settings
from tertulia.store import Draft, Store
from tertulia.store.rows import Contents, FileState

_ANALYSIS = 1
"""Raise this when readers or keys change, and every file is read again."""
_SETTLED_SECONDS = 2
"""File times are this coarse on some disks, so a younger file may change again without its time changing."""


@dataclass(slots=True)
class SyncReport:
    """What one sync did."""

    read: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """What the owner should mend in the files that were read."""


def sync(
    root: Path,
    store: Store,
    settings: Settings,
    *,
    force: bool = False,
    progress: Progress = silent,
    now: datetime | None = None,
) -> SyncReport:
    """Read what changed under `root` and switch to it all at once. A file that cannot be read stops nothing.

    A table that became unreadable, or lost over half its rows, keeps its old rows unless `force` is set.
    """
    check_exists(root)
    with store.draft() as draft:
        with store.index() as index:
            run = _Sync(draft, store.id_key, settings, force, now or datetime.now(UTC))
            run.start_from(index.contents, index.files(), index.collections())
        listing = find_files(root, settings.content, SUFFIXES)
        changed = [name for name, path in listing.files.items() if run.has_changed(name, path)]
        for done, name in enumerate(changed):
            progress("Reading files", done, len(changed))
            run.read(name, listing.files[name])
        if changed:
            progress("Reading files", len(changed), len(changed))
        run.remove_all_but(set(listing.files))
        run.publish(root, listing.skipped)
        return run.report


class _KnownColumns(UserDict[str, list[str]]):
    """A table is renamed `file#Sheet` when its file gains a second one. What the file showed before still holds."""

    def __missing__(self, collection: str) -> list[str]:
        file = collection.rpartition("#")[0] or collection
        if not (columns := [it for name, held in self.data.items() if _belongs(name, file) for it in held]):
            raise KeyError(collection)
        return columns

    def __contains__(self, collection: object) -> bool:
        return any(_belongs(name, str(collection).rpartition("#")[0] or str(collection)) for name in self.data)


class _Sync:
    def __init__(self, draft: Draft, id_key: bytes, settings: Settings, force: bool, now: datetime) -> None:
        self._draft = draft
        self._id_key = id_key
        self._settings = settings
        self._force = force
        self._now = now
        self._documents = DocumentEntries()
        self._restated = False
        self.report = SyncReport()

    def start_from(self, contents: Contents, files: dict[str, FileState], tables: dict[str, Collection]) -> None:
        self._old = contents
        self._files = files
        self._tables = tables
        self._first_columns = dict(contents.first_columns)
        self._known = _KnownColumns(contents.first_columns)

    def has_changed(self, name: str, path: Path) -> bool:
        old = self._files.get(name)
        if old is None or old.recipe != self._recipe(name) or (self._force and old.error):
            return True
        if old.read_again_at and datetime.fromisoformat(old.read_again_at) <= self._now:
            return True
        stamp = _stamp(path)
        if stamp and stamp == old.stamp:
            return False
        if _digest(path) != old.digest:
            return True
        if stamp:
            self._restate(name, replace(old, stamp=stamp))
        return False

    def read(self, name: str, path: Path) -> None:
        self.report.read.append(name)
        state = FileState(_stamp(path), _digest(path), self._recipe(name))
        old_tables = [table for table in self._tables.values() if _belongs(table.name, name)]
        try:
            reading = read_file(path, name, self._settings, self._known, self._now)
            if not self._force:
                _check_losses(old_tables, reading)
        except ContentError as error:
            # Old rows were made under the old settings, which may have shown what the new ones hide.
            if old_tables and not self._force and self._files[name].recipe == state.recipe:
                kept = f"{error} The previous version stays in use; `tertulia index --force` accepts this one."
                self._restate(name, replace(self._files[name], stamp=state.stamp, digest=state.digest, error=kept))
            else:
                self._files[name] = replace(state, error=str(error))
                self._draft.add_file(name, self._files[name], [])
        else:
            self._write(name, state, reading)
        self.report.problems += problems(name, self._files[name])

    def _write(self, name: str, state: FileState, reading: Reading) -> None:
        for document in reading.documents:
            self._identify(document.record, name)
        entries = [self._documents.entry(document) for document in reading.documents]
        self._files[name] = replace(
            state,
            format=reading.format,
            documents=len(entries),
            passages=sum(len(entry.passages) for entry in entries),
            notices=[[notice.level, notice.message] for notice in reading.notices],
            read_again_at=reading.read_again_at.isoformat() if reading.read_again_at else None,
            clues=[clues(document) for document in reading.documents],
        )
        self._draft.add_file(name, self._files[name], [table.collection for table in reading.tables])
        self._draft.add_entries(entries)
        for table in reading.tables:
            collection = table.collection
            self._first_columns.setdefault(collection.name, [it.name for it in collection.columns if not it.private])
            for record in table.records:
                record.collection = collection.name
                self._identify(record, collection.name)
            table_entries = TableEntries(table)
            self._draft.add_entries(table_entries)
            self._draft.add_words(collection.name, table_entries.words())

    def remove_all_but(self, names: set[str]) -> None:
        self.report.removed = sorted(self._files.keys() - names)
        for name in self.report.removed:
            self._draft.remove_file(name)
            del self._files[name]

    def publish(self, root: Path, skipped: dict[str, str]) -> None:
        files = [self._files[name] for name in sorted(self._files)]
        site, notices = infer_site(root, [clue for file in files for clue in file.clues], self._settings.site)
        contents = Contents(
            generation=self._old.generation + bool(self.report.read or self.report.removed),
            documents=sum(file.documents for file in files),
            passages=sum(file.passages for file in files),
            site=site,
            settings=self._settings.model_dump(exclude_defaults=True),
            warnings=[notice.message for notice in notices if notice.level == "warning"],
            skipped=skipped,
            first_columns=self._first_columns,
        )
        if contents != self._old or self._restated:
            self._draft.add_words(DOCUMENTS, self._documents.words())
            self._draft.publish(contents)

    def _restate(self, name: str, state: FileState) -> None:
        self._files[name] = state
        self._draft.restate_file(name, state)
        self._restated = True

    def _identify(self, record: Record, scope: str) -> None:
        """Replace the record's natural keys, which may give away a path or a code, with opaque ones."""
        record.id = self._hash(scope, record.id)
        record.group = record.group and self._hash(scope, record.group)

    def _hash(self, scope: str, key: str) -> str:
        text = f"{scope}\n{key}".encode(errors="replace")
        return hashlib.blake2b(text, key=self._id_key, digest_size=10).hexdigest()

    def _recipe(self, name: str) -> str:
        tables = [(key, table) for key, table in self._settings.tables.items() if _belongs(key, name)]
        return f"{_ANALYSIS} {hashlib.sha256(repr(tables).encode()).hexdigest()[:16]}"


def check_exists(root: Path) -> None:
    if not os.path.exists(root):  # noqa: PTH110 (Path.exists raises for a name that is too long)
        raise ContentError(f"{root} does not exist. Give a file or a folder of content.")


def problems(name: str, state: FileState) -> list[str]:
    """Return a line for each thing that the owner should mend in a file."""
    messages = [state.error] if state.error else [text for level, text in state.notices if level == "warning"]
    return [f"{name}: {message}" for message in messages]


def _belongs(collection: str, file: str) -> bool:
    return collection == file or collection.startswith(f"{file}#")


def _check_losses(old_tables: list[Collection], reading: Reading) -> None:
    before = sum(table.size for table in old_tables)
    after = sum(table.collection.size for table in reading.tables)
    if after < before / 2:
        raise ContentError(f"it has {after:,} records where it had {before:,}, as if the export was cut short.")


def _stamp(path: Path) -> str:
    try:
        status = path.stat()
    except OSError:
        return ""
    is_settled = time.time() - status.st_mtime > _SETTLED_SECONDS
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}" if is_settled else ""


def _digest(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""
