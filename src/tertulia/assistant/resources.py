"""What every turn draws on: the store, kept in step with the files, and the settings, character and models."""

import atexit
import logging
import math
import os
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from tertulia.assistant.characters import Characters
from tertulia.assistant.warming import Warmer
from tertulia.content.remote.following import Follower
from tertulia.content.sync import SyncReport, check_exists, problems, sync
from tertulia.core.errors import SettingsError, TertuliaError
from tertulia.core.progress import Progress, silent
from tertulia.core.settings import ADDRESS_FILE, Settings, load_settings, settings_file, stored_settings
from tertulia.dialogue.character import Character
from tertulia.models.encoders import Models
from tertulia.models.llm import Meter, Remotes
from tertulia.models.retriever import RETRIEVER
from tertulia.search.library import Library, Memory
from tertulia.spanish.synonyms import Synonyms
from tertulia.store import Location, open_store
from tertulia.store.rows import Contents

_CHEAP_SECONDS = 0.01
"""A look at the files that costs less than this is taken before every turn that has the assistant to itself."""
_SHARE_SPENT_CHECKING = 0.05
_PATIENCE_SECONDS = 2.0
"""How long turns wait for a sync, before they go on with the content as it was."""

logger = logging.getLogger(__name__)


class Resources:
    """Opens the content at `path`. Nothing is read before `open`, and no model is loaded before a warm-up.

    With no `path` it is a replica: it never syncs, and takes content, settings and character from the database.
    """

    def __init__(
        self,
        path: Path | None,
        database: Location | None,
        progress: Progress = silent,
        *,
        answers: bool = True,
        environment: Mapping[str, str] = os.environ,
    ) -> None:
        if path:
            check_exists(path)
        self.path = path
        self.settings = load_settings(path) if path else Settings()
        self.complaint: str | None = None
        """Why the last look at the files changed nothing, if it failed."""
        self.checked_at = time.time()
        self.looked_from = 0.0
        """When the last look that has ended began, by `time.monotonic`."""
        self._synonyms = Synonyms(self.settings.synonyms)
        self._characters = Characters(settings_file(path).parent if path else None)
        self._memory: Memory | None = None
        self._adopted: Contents | None = None
        self._fresh_until = self._paid_until = self._patient_until = 0.0
        self._starting = threading.Lock()
        self._syncer: threading.Thread | None = None
        self.store = open_store(path, database)
        self.given = {name: value for name, value in environment.items() if value}
        self.environment = self.store.custody.keys() | self.given
        """The process's variables, over the keys that were saved in the panel."""
        self.remotes = Remotes(self.environment, self.store)
        try:
            self.warmer = Warmer(self.store, self.remotes, progress, embeds=path is not None, answers=answers)
        except SettingsError:
            self.store.close()
            raise
        self._sources = Follower(self.store, self.warmer.report)
        atexit.register(self.close)

    @property
    def models(self) -> Models | None:
        return self.warmer.models

    def open(self, *, force: bool = False, whole: bool = True, anew: bool = False) -> SyncReport:
        """Sync for the first time, and log what is wrong with the content. A replica says only that there is none."""
        self.fetch(force=force, whole=whole, anew=anew)
        report = self.sync(force=force)
        with self.library() as library:
            index = library.index
            if self.path:
                failures = [it for name, state in index.files().items() if state.error for it in problems(name, state)]
                for problem in [*(it for it in failures if it not in report.problems), *index.contents.warnings]:
                    logger.warning("%s", problem)
            if not index.contents.documents and not library.collections and not library.linked:
                hint = "`tertulia inspect` says why" if self.path else "`tertulia index PATH --db …` fills it"
                logger.warning("%s holds no content that can be read. %s.", self.path or "The database", hint)
        return report

    def fetch(self, *, force: bool = False, whole: bool = True, anew: bool = False) -> None:
        """Read the sources that are due, or all `anew`: `whole`, or else only until they have something to answer from.

        Raise `SourceError` if PATH is an address that has never given anything.
        """
        if not self.path:
            return
        sources = self.settings.sources
        is_an_address = bool(sources) and (self.path / ADDRESS_FILE).exists()
        patience = math.inf if whole or is_an_address else _PATIENCE_SECONDS
        failures = self._sources.catch_up(sources, whole=whole, anew=anew, force=force, patience=patience)
        if failures and is_an_address and not any(self.store.sources.copies(source.url) for source in sources):
            raise failures[0]
        for failure in failures:
            logger.warning("%s", failure)

    def sync(self, *, force: bool = False) -> SyncReport:
        """Read the settings and the files that changed, and log what is wrong with those."""
        return self._sync(self.path, load_settings(self.path), force=force) if self.path else SyncReport()

    def _sync(self, path: Path, settings: Settings, *, force: bool = False, quick: bool = False) -> SyncReport:
        self.remotes.endpoints(settings.llm)
        self._characters.follow_files(settings.assistant)
        character, progress = self._characters.stored, self.warmer.report
        report = sync(path, self.store, settings, character=character, force=force, quick=quick, progress=progress)
        self._use(settings)
        for problem in report.problems:
            logger.warning("%s", problem)
        return report

    def _use(self, settings: Settings) -> None:
        self.remotes.use(self.remotes.endpoints(settings.llm))
        if settings != self.settings:
            self.settings, self._synonyms = settings, Synonyms(settings.synonyms)

    def follow_keys(self) -> None:
        """Take up the keys that were saved in the panel, by this process or another."""
        if (environment := self.store.custody.keys() | self.given) != self.environment:
            self.environment = self.remotes.environment = environment
            self._use(self.settings)

    def refresh(self, *, is_busy: bool = False, at_once: bool = False) -> None:
        """Take up changes in the files. A long sync goes on in the background, and a failure changes nothing.

        While the assistant `is_busy` with other turns, looking at the files gets only a small share of the time.
        """
        if self.warmer.is_due:
            self.warmer.warm_up_in_background()
        if not self.path:
            self.checked_at = time.time()
            return
        with self._starting:
            if not (self._syncer and self._syncer.is_alive()):
                if not at_once and time.monotonic() < (self._paid_until if is_busy else self._fresh_until):
                    return
                self._patient_until = time.monotonic() + _PATIENCE_SECONDS
                self._syncer = threading.Thread(None, self._follow_files, "tertulia-sync", [self.path], daemon=True)
                self._syncer.start()
            syncer = self._syncer
        syncer.join(max(0, self._patient_until - time.monotonic()))

    def _follow_files(self, path: Path) -> None:
        looked_from, began, complaint = time.monotonic(), time.thread_time(), None
        try:
            try:
                report = self._sync(path, load_settings(path), quick=True)
            except SettingsError as error:
                # A slip in the settings must not keep deleted content in use.
                complaint = f"{error} The previous settings stay in use."
                report = self._sync(path, self.settings, quick=True)
            self._sources.look(self.settings.sources)
            # The look before may have failed after its switch, with new passages still to embed.
            if report.has_new_text or (self.complaint and not complaint):
                began = time.thread_time()
                self.warmer.warm_up_in_background()
        except TertuliaError as error:
            complaint = f"{error} The content stays as it was."
        finally:
            spent = time.thread_time() - began
            self._paid_until = time.monotonic() + spent / _SHARE_SPENT_CHECKING
            self._fresh_until = self._paid_until if spent > _CHEAP_SECONDS else 0
        if complaint and complaint != self.complaint and not self.warmer.is_closing:
            logger.warning("%s", complaint)
        self.complaint, self.checked_at, self.looked_from = complaint, time.time(), looked_from

    def _adopt(self, contents: Contents) -> None:
        """Take up the settings and the character that were stored with the content."""
        with self._starting:
            if contents is self._adopted:
                return
            try:
                self._use(stored_settings(contents.settings))
                self._characters.follow_store(contents.character)
            except SettingsError as error:
                if not self._adopted:
                    raise
                logger.warning("%s The previous settings stay in use.", error)
            self._adopted = contents

    @contextmanager
    def library(self, *, staff: bool = False, meter: Meter | None = None) -> Iterator[Library]:
        """Open the content as it is now. `meter` counts what embedding its questions costs."""
        with self.store.index(staff=staff) as index:
            if not self.path:
                self._adopt(index.contents)
            memory, remote = self._memory, self.remotes.embedder
            if memory is None or memory.generation != index.contents.generation:
                memory = self._memory = Memory(index)
            embed = partial(remote.embed_question, meter=meter or Meter()) if remote else None
            has_vectors = index.embedder == (remote.name if remote else RETRIEVER)
            yield Library(index, memory, self.models, self._synonyms, has_vectors, embed)

    def character(self, library: Library) -> Character:
        """Return who answers from the library: the owner's files, over the preset of the largest table."""
        catalogue = library.catalogue
        return self._characters.current(catalogue.preset if catalogue else "blog")

    def close(self) -> None:
        """Stop background work. What a sync had written is discarded by the next one."""
        atexit.unregister(self.close)
        self.warmer.close()
        self._sources.close()
        if self._syncer:
            self._syncer.join(_PATIENCE_SECONDS)
        self.store.close()
        self.remotes.close()
