"""Tests keep their data in a temporary folder, and run without the models unless they ask for them."""

import itertools

import pytest
from hypothesis import settings

from tertulia import Assistant
from tertulia.encoders import load_models

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _isolated(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TERTULIA_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        patch.setenv("TERTULIA_MODELS", "off")
        patch.delenv("TERTULIA_DB", raising=False)
        yield


@pytest.fixture(scope="session")
def models():
    """The real models, downloaded on first use."""
    return load_models()


@pytest.fixture
def site(tmp_path):
    """Return a function that writes files, given by name, and opens an assistant on them."""
    opened, numbers = [], itertools.count()

    def open_site(files, *, with_models=False):
        folder = tmp_path / f"site{next(numbers)}"
        folder.mkdir()
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TERTULIA_MODELS", "on" if with_models else "off")
            opened.append(Assistant(folder))
        return opened[-1]

    yield open_site
    for assistant in opened:
        assistant.close()
