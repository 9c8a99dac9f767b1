import re
import tempfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
STORIES = """
- name: Macetas económicas
  turns:
    - say: macetas
      total: 2
    - say: de menos de 2000
      total: {total}
"""


@pytest.mark.parametrize("example", ["blog", "archivo", "growshop", "autos"])
def test_the_examples_pass_their_stories(tertulia, monkeypatch, models, example):
    monkeypatch.setenv("TERTULIA_MODELS", "on")
    run = tertulia("test", ROOT / "examples" / example)
    assert run.status == 0, run.out + run.err


def test_the_manuals_story_passes(tertulia, tmp_path):
    story = re.search(r"```yaml\n(.*?)```", (ROOT / "docs" / "stories.md").read_text("utf-8"), re.DOTALL)[1]
    (tmp_path / "manual.yaml").write_text(story, encoding="utf-8")
    run = tertulia("test", ROOT / "examples" / "archivo", tmp_path / "manual.yaml")
    assert run.status == 0, run.out + run.err


def test_a_failure_gives_the_story_the_turn_both_values_and_the_search(tertulia, nursery):
    (nursery / "stories.yaml").write_text(STORIES.format(total=7), encoding="utf-8")
    run = tertulia("test", nursery)
    assert run.status == 1
    for part in ("FAIL Macetas económicas", 'Turn 2: "de menos de 2000"', "total: expected 7, got 1", "Precio lt 2000"):
        assert part in run.out
    assert "Turn 1" not in run.out and "Turns passed: 1 of 2." in run.out


def test_stories_of_a_single_file_are_beside_it(tertulia, nursery):
    (nursery / "stories.yaml").write_text(STORIES.format(total=1), encoding="utf-8")
    assert tertulia("test", nursery / "precios.csv").status == 0


def test_each_story_has_its_own_session_and_role(tertulia, nursery):
    (nursery / "stories.yaml").write_text(
        "- {name: a, role: admin, user: ana, turns: [{say: pala, every_record: {field: proveedor, value: Hornero}}]}\n"
        "- {name: b, turns: [{say: pala, follow_up: null, nowhere: [Hornero, Proveedor]}]}"
    )
    assert tertulia("test", nursery).status == 0


def test_playing_leaves_nothing_behind(tertulia, nursery, tmp_path, monkeypatch):
    (nursery / "stories.yaml").write_text(STORIES.format(total=1), encoding="utf-8")
    monkeypatch.setenv("TERTULIA_DB", str(tmp_path / "real.db"))
    monkeypatch.setenv("TERTULIA_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    before = set(tmp_path.rglob("*"))
    assert tertulia("test", nursery).status == 0
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize(("path", "said"), [(".", "stories.yaml does not exist"), ("absent", "absent does not exist")])
def test_what_is_missing_is_one_line(tertulia, nursery, path, said):
    run = tertulia("test", nursery / path)
    (line,) = run.err.splitlines()
    assert run.status == 1 and said in line
