"""Bring the store in line with the files, reading only those that changed."""

import hashlib
import os
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

from tertulia.content.business import business_documents
from tertulia.content.catalogues import Catalogues
from tertulia.content.collector import collecting_seldom
from tertulia.content.discovery import Listing, find_files
from tertulia.content.documents.publication import why_held
from tertulia.content.documents.tesseract import why_no_ocr
from tertulia.content.entries import DocumentEntries
from tertulia.content.identifiers import identify
from tertulia.content.letterheads import LETTERHEADS, letterhead_documents, letterhead_of
from tertulia.content.passages import cut
from tertulia.content.reading import Document, Reading
from tertulia.content.remote.copies import Copies
from tertulia.content.renames import guarded_columns, with_inherited_orders
from tertulia.content.reporting import describe_conflict
from tertulia.content.safeguards import KnownColumns, accept, belongs, check_files, check_last_price, check_sheets
from tertulia.content.sites.addresses import clues, infer_site
from tertulia.content.sites.rules import Inheritance
from tertulia.content.stamps import Snapshot, stamp
from tertulia.content.suffixes import SUFFIXES
from tertulia.core.errors import ContentError, SettingsError
from tertulia.core.progress import Progress, counted, silent
from tertulia.core.records import DOCUMENTS
from tertulia.core.settings import FILE_NAME, Settings, TableSettings, stored_settings
from tertulia.spanish.folding import fold
from tertulia.store import Draft, Store
from tertulia.store.rows import Contents, Entry, FileState

_ANALYSIS = 15
"""Raise this when readers or keys change, and every file is read again."""


@dataclass(slots=True)
class SyncReport:
    """What one sync did."""

    read: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """What the owner should mend in the files that were read."""
    is_restated: bool = False
    """Whether the documents that no file holds were written again."""

    @property
    def has_new_text(self) -> bool:
        return bool(self.read) or self.is_restated


def sync(
    root: Path,
    store: Store,
    settings: Settings,
    *,
    character: dict[str, Any] | None = None,
    force: bool = False,
    quick: bool = False,
    progress: Progress = silent,
    now: datetime | None = None,
) -> SyncReport:
    """Read what changed under `root` and switch to it all at once. A file that cannot be read stops nothing.

    A table that became unreadable, or lost over half its rows, is refused unless `force` is set. With `quick`, the
    site's address is inferred again only if the files or the settings changed. `character` is stored for replicas.
    """
    check_exists(root)
    with collecting_seldom(), store.draft() as draft:
        now = now or datetime.now(UTC)
        listing = find_files(root, settings.content, SUFFIXES, settings.tables, now)
        copies = Copies(store.sources, settings, listing)
        run = _Sync(store, draft, settings, listing.inherited, copies, force, progress, now)
        run.check_settings(root, listing)
        touched = [name for name, path in listing.files.items() if run.may_have_changed(name, path)]
        for name in counted(touched, len(touched), "Reading files", progress):
            run.follow(name, copies.snapshot(name, listing.files[name]))
        run.remove_all_but(listing.files)
        run.report_held(listing)
        run.write_tables(listing.files)
        run.write_letterheads()
        if not quick or run.has_news(listing, character or {}):
            run.publish(root, listing, character or {})
        return run.report


class _Sync:
    def __init__(
        self,
        store: Store,
        draft: Draft,
        settings: Settings,
        inherited: Mapping[str, Inheritance],
        copies: Copies,
        force: bool,
        progress: Progress,
        now: datetime,
    ) -> None:
        with store.index() as index:
            self._old, self._files = index.contents, index.files()
            self._catalogues = Catalogues(store, index.collections().values())
        self._store = store
        self._letterheads = letterhead_documents(self._files.items()) + _stated_before(self._old)
        self._why_no_ocr = cache(why_no_ocr)
        self._accepted = dict(self._old.accepted)
        self._draft = draft
        self._settings = settings
        self._inherited = inherited
        self._copies = copies
        self._force = force
        self._progress = progress
        self._now = now
        self._documents = DocumentEntries()
        self._restated = False
        self._present: Collection[str] = ()
        self.report = SyncReport()

    def check_settings(self, root: Path, listing: Listing) -> None:
        # A single file shares its settings with the files beside it.
        beside = [it.name + "/" * it.is_dir() for it in root.parent.iterdir()] if _shares(root, self._settings) else []
        absent = [*listing.skipped, *self._accepted, *beside, *self._copies.awaited()]
        check_files(self._settings, listing.files, absent)
        self._present = {*listing.files, *beside}

    def may_have_changed(self, name: str, path: Path) -> bool:
        if copy := self._copies.by_name.get(name):
            return self._is_outdated(name) or copy.digest != self._files[name].digest
        return self._is_outdated(name) or not (current := stamp(path)) or current != self._files[name].stamp

    def _is_outdated(self, name: str) -> bool:
        """Whether a file must be read even if its bytes are the same."""
        old = self._files.get(name)
        if old is None or old.recipe != self._recipe(name) or (self._force and old.error):
            return True
        return old.read_again_at is not None and datetime.fromisoformat(old.read_again_at) <= self._now

    def follow(self, name: str, file: Snapshot) -> None:
        if self._is_outdated(name) or file.digest != self._files[name].digest:
            self._read(name, file)
        elif file.stamp:
            self._restate(name, replace(self._files[name], stamp=file.stamp))

    def _read(self, name: str, file: Snapshot) -> None:
        # Most syncs find nothing to read, and the readers are slow to import.
        from tertulia.content.files import read_file

        self.report.read.append(name)
        state = FileState(file.stamp, file.digest, self._recipe(name), read_at=self._now.isoformat())
        before = self._accepted.get(name)
        known = KnownColumns(before.first_columns if before and not self._copies.is_composed(name) else {})
        try:
            guarded = guarded_columns(name, self._settings, self._present)
            inherited = self._inherited.get(name, Inheritance())
            origin = inherited.origin(name, self._now)
            reading = read_file(file, origin, with_inherited_orders(name, self._settings), known, guarded)
            inherited.apply(reading, origin)
            accepted = accept(reading, state.digest, before, self._force)
            check_sheets(name, reading, self._settings)
            identify(reading, name, self._store.id_key)
            if before and reading.open_cell and state.digest != before.digest and not self._force:
                with self._store.index() as index:
                    check_last_price(reading, index)
        except ContentError as error:
            self._refuse(name, state, str(error))
        except SettingsError as error:
            # Settings that fitted the last export are not at fault, and must not hold up the other files.
            if not before or name not in self._files or self._files[name].recipe != state.recipe:
                raise
            self._refuse(name, state, f"it no longer fits the settings. {error}", may_be_forced=False)
        else:
            if accepted:
                self._accepted[name] = accepted
            self._take(name, state, reading, counts_stock=bool(before and before.counts_stock))
        self.report.problems += problems(name, self._files[name])

    def _refuse(self, name: str, state: FileState, error: str, may_be_forced: bool = True) -> None:
        old = self._files.get(name)
        is_guarded = name in self._accepted and not self._force
        way_out = " `tertulia index --force` accepts it as it is." * (is_guarded and may_be_forced)
        # Rows made under other settings may show what the present ones hide, so those are never kept.
        if is_guarded and old and old.format and old.recipe == state.recipe:
            error += f" The previous version stays in use.{way_out}"
            self._restate(name, replace(old, stamp=state.stamp, digest=state.digest, error=error, read_again_at=None))
        else:
            self._files[name] = replace(state, error=error + way_out)
            self._draft.add_file(name, self._files[name])
            self._catalogues.replace(name)

    def _take(self, name: str, state: FileState, reading: Reading, counts_stock: bool) -> None:
        for table in reading.tables if counts_stock else ():
            states = table.records.attributes["availability"] = list(table.records.column("availability"))
            for place in table.uncounted:
                states[place] = "out"
        entries = [self._documents.entry(document) for document in reading.documents]
        self._files[name] = replace(
            state,
            format=reading.format,
            documents=len(entries),
            passages=sum(len(entry.passages) for entry in entries),
            notices=[[notice.level, notice.message] for notice in reading.notices],
            withheld=reading.withheld,
            hidden_rows=sum(notice.hidden_rows for notice in reading.notices),
            read_again_at=reading.read_again_at.isoformat() if reading.read_again_at else None,
            clues=[clues(document) for document in reading.documents],
            letterhead=letterhead_of(reading),
        )
        self._catalogues.replace(name, reading.tables)
        self._write(name, self._files[name], entries)

    def write_tables(self, paths: Mapping[str, Path]) -> None:
        """Write the tables that were read, and as one collection those of one kind."""
        sound = [name for name in self._accepted if name in paths and not self._files[name].error]
        outdated, tables = self._catalogues.changes(
            sound, lambda name: self._read(name, self._copies.snapshot(name, paths[name]))
        )
        for name in outdated:
            self._draft.remove_table(name)
        for table in tables:
            from tertulia.content.table_entries import TableEntries

            self._draft.write_table(table.collection, TableEntries(table, _ANALYSIS, self._progress))
            self.report.problems += map(describe_conflict, table.collection.conflicts)

    def write_letterheads(self) -> None:
        old = self._letterheads
        self._letterheads = letterhead_documents(self._files.items()) + business_documents(self._settings)
        if self._letterheads != old:
            self.report.is_restated = True
            reading = Reading("", self._letterheads)
            identify(reading, LETTERHEADS, self._store.id_key)
            self._write(LETTERHEADS, FileState("", "", ""), list(map(self._documents.entry, reading.documents)))

    def _write(self, name: str, state: FileState, entries: list[Entry]) -> None:
        self._draft.add_file(name, state)
        self._draft.add_entries(entries)

    def remove_all_but(self, names: Iterable[str]) -> None:
        self.report.removed = sorted(self._files.keys() - names)
        for name in self.report.removed:
            self._draft.remove_file(name)
            self._catalogues.replace(name)
            del self._files[name]
            if any(belongs(key, name) and it != TableSettings() for key, it in self._settings.tables.items()):
                advice = f"If it was renamed, rename its [tables] entry in {FILE_NAME} too."
                self.report.problems.append(f"{name}: it is no longer read, but it has settings. {advice}")

    def report_held(self, listing: Listing) -> None:
        new = {name: text for name, text in listing.skipped.items() if name not in self._old.skipped}
        self.report.problems += [f"{name}: {text}" for name, text in new.items() if why_held(text)]

    def has_news(self, listing: Listing, character: dict[str, Any]) -> bool:
        old = self._old
        is_alike = (listing.skipped, self._stored_settings(), character) == (old.skipped, old.settings, old.character)
        return bool(self.report.read or self.report.removed or self._restated or not is_alike)

    def publish(self, root: Path, listing: Listing, character: dict[str, Any]) -> None:
        files = [self._files[name] for name in sorted(self._files)]
        site, notices = infer_site(root, [clue for file in files for clue in file.clues], self._settings.site)
        contents = Contents(
            generation=self._old.generation + bool(self.report.has_new_text or self.report.removed),
            documents=sum(file.documents for file in files) + len(self._letterheads),
            passages=sum(file.passages for file in files) + sum(1 + len(cut(it.blocks)) for it in self._letterheads),
            site=site,
            settings=self._stored_settings(),
            character=character,
            warnings=[*listing.warnings, *(notice.message for notice in notices if notice.level == "warning")],
            skipped=listing.skipped,
            accepted=self._accepted,
        )
        if contents != self._old or self._restated:
            self._draft.add_words(DOCUMENTS, self._documents.words())
            self._draft.publish(contents)

    def _stored_settings(self) -> dict[str, object]:
        return self._settings.model_dump(exclude_defaults=True)

    def _restate(self, name: str, state: FileState) -> None:
        self._files[name] = state
        self._draft.restate_file(name, state)
        self._restated = True

    def _recipe(self, name: str) -> str:
        tables: dict[str, object] = {
            key: table.model_dump(exclude_defaults=True)
            for key, table in with_inherited_orders(name, self._settings).tables.items()
            if belongs(key, name)
        }
        # Only a column that the file showed at first can be public with no setting of its own.
        if accepted := self._accepted.get(name):
            shown = {fold(column) for columns in accepted.first_columns.values() for column in columns}
            if guarded := sorted(shown.intersection(guarded_columns(name, self._settings, self._present))):
                tables[""] = guarded
        if name.lower().endswith(".pdf") and self._why_no_ocr():
            tables["#"] = "no OCR"  # So that scans are read once Tesseract is installed.
        if name in self._inherited:
            tables["/"] = self._inherited[name]
        return f"{_ANALYSIS} {hashlib.sha256(repr(tables).encode()).hexdigest()[:16] if tables else ''}"


def _stated_before(contents: Contents) -> list[Document]:
    stated = {name: it for name, it in contents.settings.items() if name in ("assistant", "business", "hours")}
    return business_documents(stored_settings(stated)) if "business" in stated else []


def check_exists(root: Path) -> None:
    if not os.path.exists(root):  # noqa: PTH110 (Path.exists raises for a name that is too long)
        raise ContentError(f"{root} does not exist. Give a file, a folder, or an address that starts with https://.")


def problems(name: str, state: FileState) -> list[str]:
    """Return a line for each thing that the owner should mend in a file."""
    messages = [state.error] if state.error else [text for level, text in state.notices if level == "warning"]
    return [f"{name}: {message}" for message in messages]


def _shares(root: Path, settings: Settings) -> bool:
    return bool(settings.tables) and not root.is_dir()
