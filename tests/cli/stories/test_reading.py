import re
from pathlib import Path

import pytest

from tertulia.cli.stories import read_stories
from tertulia.cli.stories.schema import Step
from tertulia.core.errors import InputError

TURN = "- name: Señas\n  turns:\n    - say: hola\n    - say: ¿qué tal?\n"


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "mine.yaml").write_bytes(text.encode(encoding))
        return read_stories(tmp_path / "mine.yaml")

    return read


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_windows_files_read_like_clean_ones(read, encoding):
    assert read(TURN.replace("\n", "\r\n"), encoding) == read(TURN)


@pytest.mark.parametrize("said", ["no", "1975", "9:30", "15.000", "2024-13-45", "007"])
def test_what_is_said_stays_as_written(read, said):
    assert read(f"{TURN}    - say: {said}")[0].turns[2].say == said


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("outcom: answered", ["unknown key outcom", "Did you mean outcome?", "cites_any"]),
        ("outcome: answerd", ["outcome = 'answerd'", "'declined'"]),
        ("follow_up: happy", ["follow_up", "'satisfied'"]),
        ("total: muchos", ["total", "whole number"]),
        ("total: -1", ["total", "0"]),
        ("has:", ["has has no value"]),
        ("has: []", ["has is empty"]),
        ("has: {precio: 3}", ["has", "quotes"]),
        ("order: precio", ["order", "field, direction"]),
        ("filters: Precio", ["filters", "list"]),
        ("filters: [{campo: Precio}]", ["unknown key campo", "field, op, value"]),
        ("every_record: {field: a, op: under, value: 1}", ["every_record.op", "'lte'"]),
        ("every_record: {field: a, op: between, value: 1}", ["every_record", "two values"]),
        ("every_record: {field: a}", ["every_record.value is missing"]),
    ],
)
def test_a_mistake_in_a_turn_is_placed_and_explained(read, line, parts):
    with pytest.raises(InputError) as error:
        read(f"{TURN}      {line}")
    for part in ['mine.yaml, line 5, story "Señas", turn 2: ', *parts]:
        assert part in str(error.value)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "list of stories"),
        ("name: a", "list of stories"),
        ("- hola", "story 1: it should hold keys"),
        ("- turns: [{say: a}]", "story 1: name is missing"),
        ("- name: a\n  turns: []", "turns is empty"),
        ("- name: a\n  turnos: [{say: a}]", "Did you mean turns"),
        (TURN + "    - hola", "turn 3: .*say, outcome"),
        (TURN + "    - say: ' '", "turn 3: .*empty"),
        (TURN + "    - say: " + "a" * 2_001, "turn 3: .*2,000"),
        (TURN + "      say: adiós", "line 5: say is written twice"),
        (TURN + "    - say: dime: hola", "line 5: not valid YAML"),
        (TURN + "\t- say: hola", "line 5: not valid YAML"),
        (TURN + "    - say: \x07", "not valid YAML"),
        ("&a [*a]", "nested too deeply"),
        ("\x00\x01\x02" * 50, "binary"),
    ],
    ids=lambda value: ascii(value[-20:]),
)
def test_a_malformed_file_is_one_line(read, text, said):
    with pytest.raises(InputError, match=rf"mine\.yaml.*{said}") as error:
        read(text)
    assert "\n" not in str(error.value)


def test_the_manual_has_every_key():
    manual = (Path(__file__).parents[3] / "docs" / "stories.md").read_text("utf-8")
    assert set(Step.model_fields) <= set(re.findall(r"`(\w+)`", manual))
