"""The manual against the product."""

import re
from pathlib import Path
from typing import get_args

import pytest
import typer.main
from pydantic import BaseModel

import tertulia
from tertulia.assistant.assistant import Options
from tertulia.cli import app
from tertulia.core.presets.guide import Guide
from tertulia.core.presets.personas import Persona, Personas, Signal
from tertulia.core.settings import Settings
from tertulia.core.validation import parse_model, read_text
from tertulia.tools.builtin import BUILT_IN

ROOT = Path(__file__).parents[1]
PAGES = {file: file.read_text(encoding="utf-8") for file in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]}
REFERENCE = PAGES[ROOT / "docs" / "reference.md"]
SETTINGS_PAGES = {"llm": "llm.md", "server": "server.md", "panel": "panel.md"}
COMMANDS = typer.main.get_command(app).commands


def keys(kind):
    """Yield the keys of a model and of the models in it."""
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        for name, field in kind.model_fields.items():
            yield name
            yield from keys(field.annotation)
    for inner in get_args(kind):
        yield from keys(inner)


def missing(names, page):
    """Return the names that no code of the page has as a word."""
    code = re.findall(r"```.*?```|`[^`\n]+`", PAGES[ROOT / "docs" / page], re.DOTALL)
    return set(names) - set(re.findall(r"\w+", " ".join(code)))


def block(page, language, holding=""):
    blocks = re.findall(rf"```{language}\n(.*?)```", PAGES[ROOT / "docs" / page], re.DOTALL)
    return next(it for it in blocks if holding in it)


@pytest.mark.parametrize("section", Settings.model_fields)
def test_every_setting_is_on_the_page_of_its_section(section):
    assert re.search(rf"`\[+{section}", REFERENCE)
    assert (
        missing(keys(Settings.model_fields[section].annotation), SETTINGS_PAGES.get(section, "reference.md")) == set()
    )


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("personas.md", [*keys(Persona), *get_args(Signal)]),
        ("personas.md", [*keys(Guide)]),
        ("tools.md", BUILT_IN),
        ("python.md", [*tertulia.__all__, *Options.__annotations__]),
    ],
)
def test_every_key_tool_name_and_option_is_on_its_page(page, names):
    assert missing(names, page) == set()


def test_the_reference_has_the_variables_that_the_source_has():
    source = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "src").rglob("*.py"))
    variable = re.compile(r"TERTULIA_[A-Z_]*[A-Z]\b")
    assert set(variable.findall(REFERENCE)) == set(variable.findall(source))


def test_the_reference_has_the_commands_and_flags_that_exist():
    listed = {}
    for name, usage in re.findall(
        r"^\| `(\w+)(.*?)`", REFERENCE.split("\n## Commands")[1].split("\n## ")[0], re.MULTILINE
    ):
        listed.setdefault(name, set()).update(re.findall(r"--[\w-]+", usage))
    assert listed == {name: flags(command) for name, command in COMMANDS.items()}


def flags(command):
    return {flag for parameter in command.params for flag in parameter.opts if flag.startswith("--")}


def test_every_command_line_in_the_manual_has_a_real_command_and_flags():
    lines = re.findall(r"(?:^|`|uv run )tertulia ([a-z]+)([^`#\n]*)", "\n".join(PAGES.values()), re.MULTILINE)
    assert len(lines) > 20
    for name, rest in lines:
        assert set(re.findall(r"--[\w-]+", rest)) <= flags(COMMANDS[name]), name + rest


def test_the_readme_leads_to_every_page():
    linked = set(re.findall(r"\(docs/([\w-]+\.md)", PAGES[ROOT / "README.md"]))
    assert {page.name for page in PAGES} - linked == {"README.md"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", PAGES[page], flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = (page.parent / name).resolve() if name else page
        headings = re.findall(r"^#+ (.+)", PAGES.get(target, ""), re.MULTILINE)
        assert target.exists(), name
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings], anchor


@pytest.mark.parametrize(
    ("page", "holding", "model"), [("personas.md", "causes", Guide), ("personas.md", "start", Personas)]
)
def test_the_sample_files_load(tmp_path, page, holding, model):
    (tmp_path / "a.yaml").write_text(block(page, "yaml", holding), encoding="utf-8")
    assert isinstance(parse_model(read_text(tmp_path / "a.yaml"), "a.yaml", model), model)


def test_the_python_sample_runs(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(block("python.md", "python"), {})
    assert "Automática" in capsys.readouterr().out


def test_the_sample_tool_answers(site):
    files = {"a.csv": "Producto,Precio\nPala,100\nTijera,50\n", "mia.py": block("tools.md", "python")}
    assistant = site({**files, "tertulia.toml": '[assistant]\ntools = ["mia.py"]\n'})
    assert assistant.ask("presupuesto de 3 palas").response == "Son 300 pesos en total [1] [2]."
