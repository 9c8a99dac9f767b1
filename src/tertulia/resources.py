"""What every turn draws on: the store kept in step with the files, and the models once they are ready."""

import atexit
import logging
import math
import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from tertulia.character import Character, Characters
from tertulia.content.sync import SyncReport, check_exists, problems, sync
from tertulia.encoders import EMBEDDER, Models, Vectors, fetch_models, load_models, models_enabled
from tertulia.errors import ModelError, SettingsError, TertuliaError
from tertulia.llm import LlmError, Meter, RemoteEmbedder, Remotes
from tertulia.progress import Progress, silent
from tertulia.search.library import Library, Memory, pack_vector
from tertulia.settings import Settings, load_settings, settings_file
from tertulia.spanish.synonyms import Synonyms
from tertulia.store import open_store

_CHEAP_SECONDS = 0.01
"""A look at the files that costs less than this is taken before every turn that has the assistant to itself."""
_SHARE_SPENT_CHECKING = 0.05
_PATIENCE_SECONDS = 2.0
"""How long turns wait for a sync, before they go on with the content as it was."""
_VECTORS_AT_ONCE, _VECTORS_A_REQUEST = 8, 32
_RETRY_SECONDS = 60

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
        self._embedder: tuple[str | None, RemoteEmbedder | None] = None, None
        """The model whose vectors are stored, and its client if it is remote."""
        self._fresh_until = self._paid_until = self._patient_until = 0.0
        self._embed_again_at = math.inf
        self.complaint: str | None = None
        """Why the last look at the files changed nothing, if it failed."""
        self.checked_at = time.time()
        self._starting, self._warming, self._in_model = threading.Lock(), threading.Lock(), threading.Lock()
        self._syncer: threading.Thread | None = None
        self._is_warmer_queued = False
        self._closing = threading.Event()
        self.store = open_store(path, database)
        self.remotes = Remotes(os.environ, self.store)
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
        endpoints = self.remotes.endpoints(settings.llm)
        report = sync(self.path, self.store, settings, force=force, quick=quick, progress=self._report)
        self.remotes.use(endpoints)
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

    def refresh(self, *, is_busy: bool = False) -> None:
        """Take up changes in the files. A long sync goes on in the background, and a failure changes nothing.

        While the assistant `is_busy` with other turns, looking at the files gets only a small share of the time.
        """
        with self._starting:
            if not (self._syncer and self._syncer.is_alive()):
                if time.monotonic() < (self._paid_until if is_busy else self._fresh_until):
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
            if report.read or self._has_embedding_to_do():
                began = time.thread_time()
                self.warm_up_in_background()
        except TertuliaError as error:
            complaint = f"{error} The content stays as it was."
        finally:
            spent = time.thread_time() - began
            self._paid_until = time.monotonic() + spent / _SHARE_SPENT_CHECKING
            self._fresh_until = self._paid_until if spent > _CHEAP_SECONDS else 0
        if complaint and complaint != self.complaint and not self._closing.is_set():
            logger.warning("%s", complaint)
        self.complaint, self.checked_at = complaint, time.time()

    def _has_embedding_to_do(self) -> bool:
        """Whether the settings now name another embedder, or one that failed is due another try."""
        return self._embedder[1] is not self.remotes.embedder or time.monotonic() > self._embed_again_at

    def warm_up(self, most_passages: int | None = None, *, in_background: bool = False) -> None:
        """Load the models and embed the passages that lack a vector. Without models, word search goes on alone."""
        with self._warming:
            self._is_warmer_queued = False
            if self._wants_models and not self.models:
                self._load_models()
            self._embed_again_at = math.inf
            if remote := self.remotes.embedder:
                self._embed_remotely(remote, most_passages, in_background)
            elif self.models:
                self._use_embedder(EMBEDDER, None)
                self._embed(
                    partial(self._locally, self.models, in_background), _VECTORS_AT_ONCE, most_passages, in_background
                )
            else:
                self._embedder = None, None

    def warm_up_in_background(self) -> None:
        """Do what `warm_up` does, while turns are answered with whatever is ready."""
        if (self._wants_models or self.remotes.embedder or self._embedder[1]) and not self._is_warmer_queued:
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

    def _use_embedder(self, name: str, remote: RemoteEmbedder | None) -> None:
        if self._embedder[0] != name:
            self._embedder = None, None
            if self.store.use_embedder(name):
                logger.info("The embedder is now %s, so every passage is embedded again.", name)
        self._embedder = name, remote

    def _embed_remotely(self, remote: RemoteEmbedder, most: int | None, in_background: bool) -> None:
        self._use_embedder(remote.name, remote)
        try:
            self._embed(remote.embed_each, _VECTORS_A_REQUEST, most, in_background)
        except LlmError as error:
            self._check_open()
            self._embed_again_at = time.monotonic() + _RETRY_SECONDS
            remote.health.log(error, "Passages with no vector are found by their words until it answers.")

    def _locally(self, models: Models, in_background: bool, texts: Sequence[str]) -> list[Vectors]:
        with self._using_model():
            # Background work takes one core, and leaves the rest to turns.
            return [*map(models.embed, texts)] if in_background else models.embed_each(texts)

    def _embed(
        self, embed: Callable[[Sequence[str]], list[Vectors]], at_once: int, most: int | None, in_background: bool
    ) -> None:
        progress = silent if in_background else self._progress
        with self.store.index() as index:
            keys = index.unembedded()[:most]
        for done in range(0, len(keys), at_once):
            progress("Embedding passages", done, len(keys))
            with self.store.index() as index:
                texts = index.texts_to_embed(keys[done : done + at_once])
            self.store.add_vectors(dict(zip(texts, map(pack_vector, embed([*texts.values()])), strict=True)))
        if keys:
            progress("Embedding passages", len(keys), len(keys))

    @contextmanager
    def _using_model(self) -> Iterator[None]:
        """Hold up `close`: a download can be abandoned, but a thread inside onnxruntime aborts a Python that exits."""
        with self._in_model:
            self._check_open()
            yield

    @contextmanager
    def library(self, *, staff: bool = False, meter: Meter | None = None) -> Iterator[Library]:
        """Open the content as it is now. `meter` counts what embedding its questions costs."""
        embedder, remote = self._embedder
        with self.store.index(staff=staff) as index:
            memory = self._memory
            if memory is None or (memory.generation, memory.embedder) != (index.contents.generation, embedder):
                memory = self._memory = Memory(index, embedder)
            embed = partial(remote.embed_question, meter=meter or Meter()) if remote else None
            yield Library(index, memory, self.models, self._synonyms, embed)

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
        self.remotes.close()
