import shutil
from pathlib import Path

import pytest
import yaml

from tertulia.manuscript import analyze

EXAMPLE = Path(__file__).parents[2] / "examples" / "novela"


@pytest.fixture
def read(tmp_path):
    """Analyse some paragraphs. Keyword arguments are the sections of a cast file."""

    def read(*paragraphs, **cast):
        path = tmp_path / "obra.txt"
        path.write_text("\n\n".join(paragraphs), encoding="utf-8")
        if cast:
            (tmp_path / "obra.cast.yaml").write_text(yaml.safe_dump(cast), encoding="utf-8")
        return analyze(path)

    return read


@pytest.fixture(scope="session")
def example():
    return analyze(EXAMPLE / "novela.md")


@pytest.fixture
def novel(tmp_path):
    """A copy of the example and its cast file, free to be edited."""
    shutil.copytree(EXAMPLE, tmp_path / "novela")
    return tmp_path / "novela" / "novela.md"
