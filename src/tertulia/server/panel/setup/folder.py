"""The content's folder as the set-up changes it. A change is in use by the time that its page answers, or says not."""

import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from filelock import FileLock

from tertulia.content.discovery import find_files
from tertulia.content.safeguards import belongs
from tertulia.content.stamps import current_digest
from tertulia.content.suffixes import SUFFIXES
from tertulia.core.errors import SettingsError, TertuliaError
from tertulia.core.settings import Settings, load_settings, settings_file
from tertulia.core.settings.editing import Changes, change_settings, replacing
from tertulia.server.panel.access import Refusal
from tertulia.server.service import Service
from tertulia.store import Index, data_folder
from tertulia.store.sources import Copy

_PATIENCE_SECONDS = 8
_LOOK_SECONDS = 0.05


def is_empty(index: Index) -> bool:
    return not index.contents.documents and not index.collections()


class Folder:
    def __init__(self, service: Service) -> None:
        if not service.content_path:
            raise Refusal(409, "no_folder")
        self.path: Path = service.content_path
        self._service, self._resources = service, service.resources

    @property
    def settings(self) -> Settings:
        """Those in the file, which a long sync may not have taken up yet. While it is broken, those in use."""
        try:
            return load_settings(self.path)
        except SettingsError:
            return self._resources.settings

    @staticmethod
    def lock() -> FileLock:
        """Keeps out other requests and other workers, while a file is read and written again."""
        data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        return FileLock(data_folder() / "setup.lock")

    def change(self, decide: Callable[[Settings], Changes]) -> None:
        """Change the settings, given what they are. If that spoils a file, undo it and raise `SettingsError`."""
        file = settings_file(self.path).resolve()
        with self.lock():
            before = file.read_bytes() if file.exists() else b""
            sound = [name for name, error in self._errors().items() if not error]
            change_settings(self.path, decide(load_settings(self.path)))
            complaint = self.catch_up()
            # Settings that fit no table would also stop the next start.
            if self._are_settings_in_use():
                complaint = next(filter(None, map(self._errors().get, sound)), None)
            if complaint:
                with replacing(file) as draft:
                    draft.write_bytes(before)
                self.catch_up()
                raise SettingsError(complaint)

    def accept(self, name: str) -> None:
        """Have a refused version of a table read again, as one that its owner vouches for."""
        store = self._service.store
        with store.draft() as draft:
            with store.index() as index:
                contents, state = index.contents, index.files().get(name)
            if state and state.error and (before := contents.accepted.get(name)):
                accepted = contents.accepted | {name: before._replace(digest=state.digest)}
                draft.restate_file(name, replace(state, recipe=""))
                draft.publish(replace(contents, accepted=accepted))
        self.catch_up()

    def delete(self, name: str) -> None:
        """Its settings and its last version are forgotten, as both would refuse another file of that name."""
        (self.path / name).unlink()
        self.change(lambda settings: {("tables", it): None for it in settings.tables if belongs(it, name)})
        with self._service.store.draft() as draft:
            with self._service.store.index() as index:
                contents = index.contents
            draft.publish(
                replace(contents, accepted={it: kept for it, kept in contents.accepted.items() if it != name})
            )

    def catch_up(self) -> str | None:
        """Wait a little for the index to match the folder. Return why it will not, if that is known."""
        began, complaint = time.monotonic(), None
        while self._is_behind() and not complaint and time.monotonic() < began + _PATIENCE_SECONDS:
            self._resources.refresh(at_once=True)
            if self._resources.looked_from > began:
                complaint = self._resources.complaint
            time.sleep(_LOOK_SECONDS)
        self._resources.follow_keys()
        self._service.look_at_site()
        return complaint

    def is_reading(self) -> bool:
        """Whether more content is on its way: a change in the folder, or the first copy of a source."""
        if self._resources.complaint:
            return False
        store, sources = self._service.store, self.settings.sources
        statuses = store.sources.statuses()
        if any(it.url not in statuses or not statuses[it.url].ended_at for it in sources) or self._is_behind():
            return True
        with store.index() as index:
            states, skipped = index.files(), index.contents.skipped
        folders = tuple(name for name in skipped if name.endswith("/"))
        copies = [it for it in self._copies().values() if it.name not in skipped and not it.name.startswith(folders)]
        return any(it.name not in states or states[it.name].digest != it.digest for it in copies)

    def _copies(self) -> dict[str, Copy]:
        stored = self._service.store.sources
        return {name: copy for source in self.settings.sources for name, copy in stored.copies(source.url).items()}

    def _is_behind(self) -> bool:
        """Whether a change in the folder has yet to be read, by this process or by the parent of its workers."""
        settings = self.settings
        try:
            files = find_files(self.path, settings.content, SUFFIXES, settings.tables).files
        except TertuliaError:
            return False
        with self._service.store.index() as index:
            states = index.files()
        fetched = self._copies().keys() - files.keys()
        read = {name: state.digest for name, state in states.items() if name not in fetched}
        is_read = read == {name: current_digest(path) for name, path in files.items()}
        is_read &= all(state.recipe for state in states.values())
        return not (is_read and self._are_settings_in_use())

    def _errors(self) -> dict[str, str | None]:
        with self._service.store.index() as index:
            return {name: state.error for name, state in index.files().items()}

    def _are_settings_in_use(self) -> bool:
        with self._service.store.index() as index:
            return index.contents.settings == self.settings.model_dump(exclude_defaults=True)
