"""Fetch each model once, and keep only its converted form."""

import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tertulia.core.caching import cache_folder
from tertulia.core.errors import ModelError, SettingsError
from tertulia.core.progress import Progress

EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
RERANKER = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
TOKENISER_FILE = "sentencepiece.bpe.model"

_LAYOUT = "int8-1"
"""Names the converted form, so that a change to it never meets an older copy."""

logger = logging.getLogger(__name__)


def models_enabled() -> bool:
    """Whether `TERTULIA_MODELS` allows the models, and so the network."""
    choice = os.environ.get("TERTULIA_MODELS", "").strip().lower() or "on"
    if choice not in ("on", "off"):
        raise SettingsError(f"TERTULIA_MODELS={choice} should be on or off.")
    return choice == "on"


def model_folder(model: str) -> Path:
    """Return where the converted `model` is kept. The folder exists only once it is whole."""
    return cache_folder() / "models" / _LAYOUT / model.replace("/", "--")


def fetch(model: str, progress: Progress) -> Path:
    """Return the folder of the converted `model`, downloading it on first use; raise `ModelError` if that fails."""
    folder = model_folder(model)
    if folder.is_dir():
        return folder
    from filelock import FileLock

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.is_dir():
                _install(model, folder, progress)
    # The hub client raises the errors of whichever HTTP library it is built on.
    except Exception as error:
        cause = next(iter(str(error).splitlines()), type(error).__name__).rstrip(".")
        raise ModelError(f"Could not download {model} ({cause}).") from error
    return folder


def _install(model: str, folder: Path, progress: Progress) -> None:
    scratch = Path(f"{folder}.partial")
    # A process that was killed leaves this behind.
    shutil.rmtree(scratch, ignore_errors=True)
    try:
        _download(model, scratch / "checkpoint", progress)
        from tertulia.models.encoders.convert import convert

        (converted := scratch / "converted").mkdir()
        convert(scratch / "checkpoint", converted)
        shutil.copy(scratch / "checkpoint" / TOKENISER_FILE, converted)
        converted.rename(folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _download(model: str, checkpoint: Path, progress: Progress) -> None:
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url

    tasks = {"config.json": None, TOKENISER_FILE: None, "model.safetensors": f"Downloading {model.partition('/')[2]}"}
    with _quiet_hub():
        # A download retries for half a minute before it admits that there is no network; this asks once.
        get_hf_file_metadata(hf_hub_url(model, "config.json"), timeout=constants.HF_HUB_ETAG_TIMEOUT)
        logger.info("Downloading %s: about 470 MB, once. It takes 120 MB in %s.", model, model_folder(model).parent)
        for file, task in tasks.items():
            hf_hub_download(model, file, local_dir=checkpoint, tqdm_class=_bar(task, progress))


@contextmanager
def _quiet_hub() -> Iterator[None]:
    """The hub client logs every retry, where one warning of ours says it all."""
    hub = logging.getLogger("huggingface_hub")
    level = hub.level
    hub.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        hub.setLevel(level)


def _bar(task: str | None, progress: Progress) -> Any:
    """Return a progress bar class for the hub client, which draws nothing and reports `task` to `progress`."""
    from huggingface_hub.utils.tqdm import tqdm

    class Bar(tqdm):
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **{**options, "disable": True})  # type: ignore[no-untyped-call]
            self.received = options.get("initial", 0)

        def update(self, n: float | None = 1) -> None:
            self.received += n or 0
            if task and self.total:
                progress(task, int(self.received), int(self.total))

    return Bar
