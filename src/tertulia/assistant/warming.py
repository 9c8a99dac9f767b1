"""The models, and the vectors of the passages. Turns go on by word search until both are ready."""

import logging
import math
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from tertulia.core.errors import ModelError, TertuliaError
from tertulia.core.progress import Progress, silent
from tertulia.models.encoders import Models, Vectors, fetch_models, load_models, models_enabled
from tertulia.models.llm import LlmError, RemoteEmbedder, Remotes
from tertulia.models.retriever import RETRIEVER, encode
from tertulia.store import Store
from tertulia.understanding.tagging import tag

_VECTORS_AT_ONCE, _VECTORS_A_REQUEST = 256, 32
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 5, 3_600
_REMOTE_RETRY_SECONDS = 60

logger = logging.getLogger(__name__)


class _Closed(TertuliaError):
    """Ends background work that is no longer wanted."""


class Warmer:
    """A process that `embeds` stores the vectors. Only one that `answers` turns loads the models."""

    def __init__(self, store: Store, remotes: Remotes, progress: Progress, *, embeds: bool, answers: bool) -> None:
        self.models: Models | None = None
        self.is_closing = False
        self._store, self._remotes, self._progress = store, remotes, progress
        self._embeds, self._answers = embeds, answers
        self._wants_models = models_enabled()
        self._remote: RemoteEmbedder | None = None
        """The remote embedder that the last warm-up used."""
        self._failed_loads = 0
        self._load_again_at, self._warm_again_at = 0.0, math.inf
        self._warming, self._in_model = threading.Lock(), threading.Lock()
        self._is_queued = False

    def report(self, task: str, done: int, total: int) -> None:
        """Pass on the progress of long work, or end it if the assistant has been closed."""
        self._check_open()
        self._progress(task, done, total)

    def _check_open(self) -> None:
        if self.is_closing:
            raise _Closed("The assistant has been closed.")

    @property
    def is_due(self) -> bool:
        """Whether the settings now name another embedder, or something that failed should be tried again."""
        return self._remote is not self._remotes.embedder or time.monotonic() > self._warm_again_at

    def warm_up(self, most_passages: int | None = None, *, in_background: bool = False) -> None:
        """Load the models and embed the passages that lack a vector."""
        with self._warming:
            self._is_queued, self._warm_again_at = False, math.inf
            remote = self._remote = self._remotes.embedder
            if self._wants_models and self._answers and not self.models:
                self._load_models()
            if remote and self._embeds:
                self._embed_remotely(remote, most_passages, in_background)
            elif self._wants_models and self._embeds:
                self._embed(RETRIEVER, self._locally, _VECTORS_AT_ONCE, most_passages, in_background)

    def warm_up_in_background(self) -> None:
        """Do what `warm_up` does, while turns are answered with whatever is ready."""
        if (self._wants_models or self._remotes.embedder or self._remote) and not self._is_queued:
            self._is_queued = True
            threading.Thread(target=self._warm_up_quietly, name="tertulia-models", daemon=True).start()

    def _warm_up_quietly(self) -> None:
        try:
            self.warm_up(in_background=True)
        except TertuliaError as error:
            self._warm_again_in(_FIRST_RETRY_SECONDS)
            if not self.is_closing:
                logger.warning("%s", error)

    def _warm_again_in(self, seconds: float) -> None:
        self._warm_again_at = min(self._warm_again_at, time.monotonic() + seconds)

    def _load_models(self) -> None:
        if time.monotonic() >= self._load_again_at:
            try:
                fetch_models(self.report)
                with self._using_model():
                    models = load_models()
                    # The first message would otherwise wait for the tagger's layers to load.
                    tag("hola", "start", None, models)
                    self.models = models
                return
            except ModelError as error:
                self._check_open()
                if not self._failed_loads:
                    logger.warning("%s Searching by words alone; TERTULIA_MODELS=off makes that the choice.", error)
                wait = min(_FIRST_RETRY_SECONDS * 4**self._failed_loads, _LONGEST_RETRY_SECONDS)
                self._load_again_at, self._failed_loads = time.monotonic() + wait, self._failed_loads + 1
        self._warm_again_at = self._load_again_at

    def _embed_remotely(self, remote: RemoteEmbedder, most: int | None, in_background: bool) -> None:
        try:
            self._embed(remote.name, remote.embed_each, _VECTORS_A_REQUEST, most, in_background)
        except LlmError as error:
            self._check_open()
            self._warm_again_in(_REMOTE_RETRY_SECONDS)
            remote.health.log(error, "Passages with no vector are found by their words until it answers.")

    def _locally(self, texts: Sequence[str]) -> list[Vectors]:
        self._check_open()
        return [encode(it) for it in texts]

    def _embed(
        self, name: str, embed: Callable[[Sequence[str]], list[Vectors]], at_once: int, most: int | None, quietly: bool
    ) -> None:
        if self._store.use_embedder(name):
            logger.info("The embedder is now %s, so every passage is embedded again.", name)
        progress = silent if quietly else self._progress
        with self._store.index() as index:
            keys = index.unembedded()[:most]
        for done in range(0, len(keys), at_once):
            progress("Embedding passages", done, len(keys))
            with self._store.index() as index:
                texts = index.texts_to_embed(keys[done : done + at_once])
            if texts:
                self._store.add_vectors(dict(zip(texts, embed([*texts.values()]), strict=True)))
        if keys:
            progress("Embedding passages", len(keys), len(keys))

    @contextmanager
    def _using_model(self) -> Iterator[None]:
        """Hold up `close`: a download can be abandoned, but a thread inside onnxruntime aborts a Python that exits."""
        with self._in_model:
            self._check_open()
            yield

    def close(self) -> None:
        """Stop, and wait for the text that is in a model."""
        self.is_closing = True
        with self._in_model:
            pass
