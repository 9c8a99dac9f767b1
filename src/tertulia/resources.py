"""What every turn draws on: the store kept in step with the files, and the models once they are ready."""

import logging
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from tertulia.content.sync import SyncReport, check_exists, problems, sync
from tertulia.encoders import Models, load_models, models_enabled
from tertulia.errors import ModelError, TertuliaError
from tertulia.progress import Progress, silent
from tertulia.search.library import Library, Memory, pack_vector
from tertulia.settings import load_settings
from tertulia.spanish.synonyms import Synonyms
from tertulia.store import open_store

_FRESH_SECONDS = 1.0
_SHARE_SPENT_CHECKING = 0.05
_VECTORS_AT_ONCE = 16

logger = logging.getLogger(__name__)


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
        self._memory: Memory | None = None
        self._fresh_until = 0.0
        self._syncing, self._warming = threading.Lock(), threading.Lock()
        self._warmer: threading.Thread | None = None
        self._closing = threading.Event()
        self.store = open_store(path, database)

    def open(self, *, force: bool = False) -> SyncReport:
        """Sync for the first time, and log what is wrong with the content as a whole."""
        report = self.sync(force=force)
        with self.store.index() as index:
            failures = [it for name, state in index.files().items() if state.error for it in problems(name, state)]
            for problem in [*(it for it in failures if it not in report.problems), *index.contents.warnings]:
                logger.warning("%s", problem)
            if not index.contents.documents and not index.collections():
                logger.warning("%s holds no content that can be read. `tertulia inspect` says why.", self.path)
        return report

    def sync(self, *, force: bool = False) -> SyncReport:
        """Read the settings and the files that changed, and log what is wrong with those."""
        settings = load_settings(self.path)
        began = time.monotonic()
        report = sync(self.path, self.store, settings, force=force, progress=self._progress)
        if settings != self.settings:
            self.settings, self._synonyms = settings, Synonyms(settings.synonyms)
        spent = 0 if report.read else time.monotonic() - began
        self._fresh_until = time.monotonic() + max(_FRESH_SECONDS, spent / _SHARE_SPENT_CHECKING)
        for problem in report.problems:
            logger.warning("%s", problem)
        return report

    def refresh(self) -> None:
        """Sync, unless that was done a moment ago or is under way. A failure leaves the old index serving."""
        if time.monotonic() < self._fresh_until or not self._syncing.acquire(blocking=False):
            return
        try:
            if self.sync().read and self.models:
                self.warm_up_in_background()
        except TertuliaError as error:
            self._fresh_until = time.monotonic() + 10 * _FRESH_SECONDS
            logger.warning("%s The content stays as it was.", error)
        finally:
            self._syncing.release()

    def warm_up(self, most_passages: int | None = None, progress: Progress | None = None) -> None:
        """Load the models and embed the passages that lack a vector. Without models, word search goes on alone."""
        with self._warming:
            if self._wants_models and not self.models:
                try:
                    self.models = load_models(self._progress)
                except ModelError as error:
                    self._wants_models = False
                    logger.warning("%s Searching by words alone.", error)
            if self.models:
                self._embed(self.models, most_passages, progress or self._progress)

    def warm_up_in_background(self) -> None:
        """Do what `warm_up` does, while turns are answered with whatever is ready."""
        if self._wants_models and not (self._warmer and self._warmer.is_alive()):
            self._warmer = threading.Thread(target=self._warm_up_quietly, name="tertulia-models", daemon=True)
            self._warmer.start()

    def _warm_up_quietly(self) -> None:
        try:
            self.warm_up(progress=silent)
        except TertuliaError as error:
            if not self._closing.is_set():
                logger.warning("%s", error)

    def _embed(self, models: Models, most: int | None, progress: Progress) -> None:
        with self.store.index() as index:
            keys = index.unembedded()[:most]
        remaining, done = iter(keys), 0
        while (batch := list(islice(remaining, _VECTORS_AT_ONCE))) and not self._closing.is_set():
            progress("Embedding passages", done, len(keys))
            with self.store.index() as index:
                texts = index.texts_to_embed(batch)
            self.store.add_vectors({digest: pack_vector(models.embed(text)) for digest, text in texts.items()})
            done += len(batch)
        if keys:
            progress("Embedding passages", len(keys), len(keys))

    @contextmanager
    def library(self, *, staff: bool = False) -> Iterator[Library]:
        """Open the content as it is now."""
        with self.store.index(staff=staff) as index:
            memory = self._memory
            if memory is None or memory.generation != index.contents.generation:
                memory = self._memory = Memory(index)
            yield Library(index, memory, self.models, self._synonyms)

    def close(self) -> None:
        self._closing.set()
        # A download can be abandoned, but a thread that is inside the model when Python exits takes it down.
        if self._warmer and self.models:
            self._warmer.join()
        self.store.close()
