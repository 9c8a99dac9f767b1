"""What every turn draws on: the store kept in step with the files, and the models once they are ready."""

import atexit
import logging
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tertulia.character import Character, Characters
from tertulia.content.sync import SyncReport, check_exists, problems, sync
from tertulia.encoders import Models, fetch_models, load_models, models_enabled
from tertulia.errors import ModelError, SettingsError, TertuliaError
from tertulia.progress import Progress, silent
from tertulia.search.library import Library, Memory, pack_vector
from tertulia.settings import Settings, load_settings, settings_file
from tertulia.spanish.synonyms import Synonyms
from tertulia.store import open_store

_CHEAP_SECONDS = 0.01
"""A look at the files that costs less than this is taken before every turn."""
_SHARE_SPENT_CHECKING = 0.05
_PATIENCE_SECONDS = 2.0
"""How long turns wait for a sync, before they go on with the content as it was."""
_VECTORS_AT_ONCE = 8

logger = logging.getLogger(__name__)


class _Closed(TertuliaError):
    """Ends background work that is no longer wanted."""


class Resources:
    """Opens the content at `path`. Nothing is read before `open`, and no model is loaded before `warm_up`."""

    def __init__(self, path: Path, database: str | os.PathLike[str] | None, progress: Progress = silent) -> None:
        check_exists(path)
        self.path = path
        self.settings = load_settings(path)
        self.models: Models | None = None
        self._wants_models = models_enabled()
        self._progress = progress
        self._synonyms = Synonyms(self.settings.synonyms)
        self._characters = Characters(settings_file(path).parent)
        self._memory: Memory | None = None
        self._fresh_until = self._patient_until = 0.0
        self._last_complaint: str | None = None
        self._starting, self._warming, self._in_model = threading.Lock(), threading.Lock(), threading.Lock()
        self._syncer: threading.Thread | None = None
        self._is_warmer_queued = False
        self._closing = threading.Event()
        self.store = open_store(path, database)
        atexit.register(self.close)

    def open(self, *, force: bool = False) -> SyncReport:
        """Sync for the first time, and log what is wrong with the content as a whole."""
        report = self.sync(force=force)
        with self.store.index() as index:
            failures = [it for name, state in index.files().items() if state.error for it in problems(name, state)]
            for problem in [*(it for it in failures if it not in report.problems), *index.contents.warnings]:
                logger.warning("%s", problem)
            if not index.contents.documents and not index.collections():
                logger.warning("%s holds no content that can be read. `tertulia inspect` says why.", self.path)
        with self.library() as library:
            self.character(library)
        return report

    def sync(self, *, force: bool = False) -> SyncReport:
        """Read the settings and the files that changed, and log what is wrong with those."""
        return self._sync(load_settings(self.path), force=force)

    def _sync(self, settings: Settings, *, force: bool = False, quick: bool = False) -> SyncReport:
        report = sync(self.path, self.store, settings, force=force, quick=quick, progress=self._report)
        if settings != self.settings:
            self.settings, self._synonyms = settings, Synonyms(settings.synonyms)
        for problem in report.problems:
            logger.warning("%s", problem)
        return report

    def _report(self, task: str, done: int, total: int) -> None:
        self._check_open()
        self._progress(task, done, total)

    def _check_open(self) -> None:
        if self._closing.is_set():
            raise _Closed("The assistant has been closed.")

    def refresh(self) -> None:
        """Take up changes in the files. A long sync goes on in the background, and a failure changes nothing."""
        with self._starting:
            if not (self._syncer and self._syncer.is_alive()):
                if time.monotonic() < self._fresh_until:
                    return
                self._patient_until = time.monotonic() + _PATIENCE_SECONDS
                self._syncer = threading.Thread(target=self._follow_files, name="tertulia-sync", daemon=True)
                self._syncer.start()
            syncer = self._syncer
        syncer.join(max(0, self._patient_until - time.monotonic()))

    def _follow_files(self) -> None:
        began, complaint = time.thread_time(), None
        try:
            try:
                report = self._sync(load_settings(self.path), quick=True)
            except SettingsError as error:
                # A slip in the settings must not keep deleted content in use.
                complaint = f"{error} The previous settings stay in use."
                report = self._sync(self.settings, quick=True)
            if report.read:
                began = time.thread_time()
                self.warm_up_in_background()
        except TertuliaError as error:
            complaint = f"{error} The content stays as it was."
        finally:
            spent = time.thread_time() - began
            self._fresh_until = time.monotonic() + (spent > _CHEAP_SECONDS) * spent / _SHARE_SPENT_CHECKING
        if complaint and complaint != self._last_complaint and not self._closing.is_set():
            logger.warning("%s", complaint)
        self._last_complaint = complaint

    def warm_up(self, most_passages: int | None = None, *, in_background: bool = False) -> None:
        """Load the models and embed the passages that lack a vector. Without models, word search goes on alone."""
        with self._warming:
            self._is_warmer_queued = False
            if self._wants_models and not self.models:
                self._load_models()
            if self.models:
                self._embed(self.models, most_passages, in_background)

    def warm_up_in_background(self) -> None:
        """Do what `warm_up` does, while turns are answered with whatever is ready."""
        if self._wants_models and not self._is_warmer_queued:
            self._is_warmer_queued = True
            threading.Thread(target=self._warm_up_quietly, name="tertulia-models", daemon=True).start()

    def _warm_up_quietly(self) -> None:
        try:
            self.warm_up(in_background=True)
        except TertuliaError as error:
            if not self._closing.is_set():
                logger.warning("%s", error)

    def _load_models(self) -> None:
        try:
            fetch_models(self._report)
            with self._using_model():
                self.models = load_models()
        except ModelError as error:
            self._check_open()
            self._wants_models = False
            logger.warning("%s Searching by words alone; TERTULIA_MODELS=off makes that the choice.", error)

    def _embed(self, models: Models, most: int | None, in_background: bool) -> None:
        progress = silent if in_background else self._progress
        with self.store.index() as index:
            keys = index.unembedded()[:most]
        for done in range(0, len(keys), _VECTORS_AT_ONCE):
            progress("Embedding passages", done, len(keys))
            with self.store.index() as index:
                texts = index.texts_to_embed(keys[done : done + _VECTORS_AT_ONCE])
            with self._using_model():
                # Background work takes one core, and leaves the rest to turns.
                vectors = map(models.embed, texts.values()) if in_background else models.embed_each([*texts.values()])
                packed = dict(zip(texts, map(pack_vector, vectors), strict=True))
            self.store.add_vectors(packed)
        if keys:
            progress("Embedding passages", len(keys), len(keys))

    @contextmanager
    def _using_model(self) -> Iterator[None]:
        """Hold up `close`: a download can be abandoned, but a thread inside onnxruntime aborts a Python that exits."""
        with self._in_model:
            self._check_open()
            yield

    @contextmanager
    def library(self, *, staff: bool = False) -> Iterator[Library]:
        """Open the content as it is now."""
        with self.store.index(staff=staff) as index:
            memory = self._memory
            if memory is None or memory.generation != index.contents.generation:
                memory = self._memory = Memory(index)
            yield Library(index, memory, self.models, self._synonyms)

    def character(self, library: Library) -> Character:
        """Return who answers from the library: the owner's files, over the preset of the largest table."""
        catalogue = library.catalogue
        return self._characters.current(self.settings.assistant, catalogue.preset if catalogue else "blog")

    def close(self) -> None:
        """Stop background work. What a sync had written is discarded by the next one."""
        atexit.unregister(self.close)
        self._closing.set()
        if self._syncer:
            self._syncer.join(_PATIENCE_SECONDS)
        with self._in_model:
            self.store.close()
