"""Run the embedder and the reranker."""

import mmap
import os
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tertulia.core.caching import kept
from tertulia.core.errors import ModelError
from tertulia.core.progress import Progress, silent
from tertulia.models.encoders.download import EMBEDDER, RERANKER, TOKENISER_FILE, fetch, model_folder, models_enabled
from tertulia.models.encoders.pairs import END, START, Pair, Text, Verdict, heads
from tertulia.models.encoders.tokeniser import Tokeniser

Vectors: TypeAlias = NDArray[np.float32]

READER_FILE = Path(__file__).parent / "data" / "reader.npz"

_EMBEDDED_TOKENS = 128
_QUESTION_TOKENS = 64
_PAIR_TOKENS = 256
_MOST_THREADS = 4

_loading = threading.Lock()


class _WordTable:
    """A vector for each of 250,000 tokens, left on disk."""

    def __init__(self, file: Path) -> None:
        layout = np.load(file, mmap_mode="r")
        with file.open("rb") as stream:
            self._map = mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ)
        self._table = np.frombuffer(self._map, np.int8, offset=layout.offset).reshape(layout.shape)

    def rows(self, tokens: list[int]) -> NDArray[np.int8]:
        rows = self._table[tokens]
        # The system maps a row's neighbours along with it, which would soon make the whole table resident.
        if hasattr(mmap, "MADV_DONTNEED"):
            self._map.madvise(mmap.MADV_DONTNEED)
        return rows


def _session(graph: str | bytes) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # Texts are run side by side instead: threads that share one short text wait for each other at every step,
    # which is several times slower as soon as anything else wants a core.
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False
    options.log_severity_level = 3
    # The fused addition and normalisation is not vectorised, and costs a tenth of the whole run.
    return onnxruntime.InferenceSession(
        graph, options, ["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
    )


class _Encoder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._scales = np.load(folder / "scales.npy")
        self._positions = np.load(folder / "positions.npy")
        self._words = _WordTable(folder / "words.npy")

    @cached_property
    def _session(self) -> Any:
        """Opened on first use: most processes need a model only as the base of tuned layers."""
        return _session(str(self.folder / "graph.onnx"))

    def inputs(self, tokens: list[int]) -> Vectors:
        summed: Vectors = self._words.rows(tokens) * self._scales[tokens, None] + self._positions[: len(tokens)]
        return summed

    def run(self, tokens: list[int]) -> Vectors:
        # One text a call: dynamic quantisation would make a score depend on the rest of its batch.
        output: Vectors = self._session.run(None, {"input": self.inputs(tokens)[None]})[0]
        return output.ravel()


class Tuned:
    """Fine-tuned layers, over the word table of the model that they came from."""

    def __init__(self, base: _Encoder, file: Path) -> None:
        def build() -> bytes:
            from tertulia.models.encoders.convert import tuned_graph

            return tuned_graph(base.folder, file)

        graph = kept(base.folder / "tuned", [file, Path(__file__).with_name("convert.py")], build)
        with np.load(file) as arrays:
            self.arrays: dict[str, Vectors] = {it: arrays[it] for it in arrays if not it.startswith("encoder.layer.")}
        """What the file holds beside the layers, such as a classifier's weights."""
        self._base = base
        self._session = _session(graph)

    def states(self, tokens: list[int], added: Vectors | float = 0.0) -> Vectors:
        """Return the last layer's vector for each of at most 512 tokens. `added` is summed into their input vectors."""
        states: Vectors = self._session.run(None, {"input": (self._base.inputs(tokens) + added)[None]})[0][0]
        return states


class Models:
    """Both models and the tokeniser they share. Safe to use from several threads."""

    def __init__(self, embedder: Path, reranker: Path) -> None:
        self._tokeniser = Tokeniser(reranker / TOKENISER_FILE)
        self._embedder = _Encoder(embedder)
        self._reranker = _Encoder(reranker)
        self._threads = ThreadPoolExecutor(min(_cores(), _MOST_THREADS), "tertulia-model")
        self._tuned: dict[Path, Tuned] = {}
        self._tuning = threading.Lock()
        # A damaged model fails here, and the first turn waits for no loading.
        self._reader = self.tuned(RERANKER, READER_FILE)

    def embed(self, text: str) -> Vectors:
        """Return a unit vector for the first 128 tokens of `text`, by which it is near texts that say the same."""
        vector = self._embedder.run([START, *self.tokens(text)[: _EMBEDDED_TOKENS - 2], END])
        return vector / np.float32(np.linalg.norm(vector))

    def embed_each(self, texts: Sequence[str]) -> list[Vectors]:
        """Return what `embed` does for each text, using several cores."""
        return list(self._threads.map(self.embed, texts))

    def rerank(self, question: str, texts: Sequence[str]) -> list[float]:
        """Return a logit for each text: above zero, it is more likely than not to answer `question`."""
        opening = [START, *self.tokens(question)[:_QUESTION_TOKENS], END, END]
        pairs = [[*[*opening, *self.tokens(text)][: _PAIR_TOKENS - 1], END] for text in texts]
        # The longest start first, so that the threads end together.
        longest_first = sorted(range(len(pairs)), key=lambda place: -len(pairs[place]))
        runs = {place: self._threads.submit(self._reranker.run, pairs[place]) for place in longest_first}
        return [float(runs[place].result()[0]) for place in range(len(pairs))]

    def read(self, question: str, texts: Sequence[Text]) -> list[Verdict]:
        """Return the reader's verdict on each text, for a question or a claim."""
        pairs = [Pair(question, text, self.tokens) for text in texts]
        longest_first = sorted(pairs, key=lambda pair: -len(pair.tokens))
        runs = {pair: self._threads.submit(self._reader.states, pair.tokens) for pair in longest_first}
        return [pair.verdict(*heads(runs[pair].result(), self._reader.arrays)) for pair in pairs]

    def tuned(self, model: str, file: Path) -> Tuned:
        """Return the layers of `EMBEDDER` or `RERANKER` that `convert.save_tuned` wrote, loading them on first use."""
        with self._tuning:
            if file not in self._tuned:
                self._tuned[file] = Tuned({EMBEDDER: self._embedder, RERANKER: self._reranker}[model], file)
            return self._tuned[file]

    def tokens(self, text: str) -> list[int]:
        return self._tokeniser.tokens(text)


def fetch_models(progress: Progress = silent) -> tuple[Path, Path]:
    """Return the folders of the embedder and the reranker, downloading them on first use."""
    if not find_spec("onnxruntime"):
        raise ModelError("The models need onnxruntime, installed only on Python 3.11 to 3.14 (uv: --python 3.14).")
    return fetch(EMBEDDER, progress), fetch(RERANKER, progress)


def load_models(progress: Progress = silent) -> Models:
    """Load both models, once a process, downloading them on first use; raise `ModelError` if that fails."""
    embedder, reranker = fetch_models(progress)
    try:
        with _loading:
            return _models_in(embedder, reranker)
    # onnxruntime's errors share no base class.
    except Exception as error:
        raise ModelError(f"The models in {embedder.parent} are damaged: delete that folder to fetch them.") from error


@cache
def _models_in(embedder: Path, reranker: Path) -> Models:
    return Models(embedder, reranker)


def installed_models() -> Models | None:
    """Return the models if they are turned on and already on this machine. Nothing is downloaded."""
    is_there = models_enabled() and all(model_folder(it).is_dir() for it in (EMBEDDER, RERANKER))
    return _loaded_once() if is_there else None


@cache
def _loaded_once() -> Models | None:
    try:
        return load_models()
    except ModelError:
        return None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
