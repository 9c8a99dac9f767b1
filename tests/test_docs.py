"""The manual against the product."""

import re
from pathlib import Path
from typing import get_args

import pytest
from pydantic import BaseModel

from tertulia.assistant import Options
from tertulia.cli import app
from tertulia.presets.guide import Guide
from tertulia.presets.personas import Persona, Personas, Signal
from tertulia.settings import Settings
from tertulia.tools.builtin import BUILT_IN
from tertulia.validation import load_model

ROOT = Path(__file__).parents[1]
PAGES = {file: file.read_text(encoding="utf-8") for file in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]}
MANUAL = "\n".join(PAGES.values())


def keys(kind):
    """Yield the keys of a model and of the models in it."""
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        for name, field in kind.model_fields.items():
            yield name
            yield from keys(field.annotation)
    for inner in get_args(kind):
        yield from keys(inner)


def block(page, language, holding=""):
    blocks = re.findall(rf"```{language}\n(.*?)```", PAGES[ROOT / "docs" / page], re.DOTALL)
    return next(it for it in blocks if holding in it)


def test_every_setting_option_tool_and_variable_is_documented():
    source = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "src").rglob("*.py"))
    names = {*keys(Settings), *keys(Persona), *keys(Guide), *get_args(Signal), *Options.__annotations__, *BUILT_IN}
    names |= set(re.findall(r"TERTULIA_[A-Z_]*[A-Z]", source))
    assert {name for name in names if not re.search(rf"[`\[.\n ]{name}(?:[`\].:]| =|=)", MANUAL)} == set()


def test_every_command_is_in_the_reference():
    listed = re.findall(r"^\| `(\w+)", PAGES[ROOT / "docs" / "reference.md"], re.MULTILINE)
    assert {command.callback.__name__ for command in app.registered_commands} <= set(listed)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", PAGES[page], flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = (page.parent / name).resolve() if name else page
        headings = re.findall(r"^#+ (.+)", PAGES.get(target, ""), re.MULTILINE)
        assert target.exists(), name
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings], anchor


@pytest.mark.parametrize(
    ("page", "holding", "model"), [("shops.md", "causes", Guide), ("personas.md", "start", Personas)]
)
def test_the_sample_files_load(tmp_path, page, holding, model):
    (tmp_path / "a.yaml").write_text(block(page, "yaml", holding), encoding="utf-8")
    assert isinstance(load_model(tmp_path / "a.yaml", model), model)


def test_the_python_sample_runs(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(block("python.md", "python"), {})
    assert "Automática" in capsys.readouterr().out


def test_the_sample_tool_answers(site):
    files = {"a.csv": "Producto,Precio\nPala,100\nTijera,50\n", "mia.py": block("tools.md", "python")}
    assistant = site({**files, "tertulia.toml": '[assistant]\ntools = ["mia.py"]\n'})
    assert assistant.ask("presupuesto de 3 palas").response == "Son 300 pesos en total [1] [2]."
