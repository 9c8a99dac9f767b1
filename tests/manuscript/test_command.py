import json

import pytest
import typer
from typer.testing import CliRunner

from tertulia.cli.analyze import analyze
from tertulia.errors import InputError


def run(*arguments):
    app = typer.Typer()
    app.command()(analyze)
    return CliRunner().invoke(
        app, [str(argument) for argument in arguments], catch_exceptions=False, env={"COLUMNS": "200"}
    )


def test_summary(novel):
    output = run(novel).stdout
    assert "Capítulos: 9 · Personajes: 7" in output
    assert "Aviso · capítulo 5 · Enemigos que se tratan bien  INT_ENEMY_FRIENDLY" in output
    assert "—Me alegro de verte —dijo, abrazándola con cariño." in output
    assert "Sugerencia: Comprueba si hay una reconciliación" in output


def test_the_summary_shows_brackets_as_text(read):
    analysis = read("Elena y Bruno eran amigos.", "—Te odio [/bold] [red], Elena —dijo Bruno.")
    assert "[/bold] [red]" in run(analysis.path).stdout


def test_json_is_all_that_goes_to_standard_output(novel, example):
    report = novel.with_name("informe.html")
    assert json.loads(run(novel, "--json", "--html", report).stdout) == json.loads(json.dumps(example.to_dict()))
    assert report.read_text(encoding="utf-8").lstrip().startswith("<!doctype html>")


def test_another_cast_file(novel):
    (cast := novel.with_name("otro.yaml")).write_text("characters: [Wenceslao]", encoding="utf-8")
    found = json.loads(run(novel, "--cast", cast, "--json").stdout)
    assert "Wenceslao" in found["notices"][0]


@pytest.mark.parametrize("name", ["novela.md", "../novela/novela.md", "novela.cast.yaml", "enlace.html"])
def test_the_report_never_replaces_an_input(novel, name):
    novel.with_name("enlace.html").hardlink_to(novel)
    before = {path: path.read_bytes() for path in novel.parent.iterdir()}
    with pytest.raises(InputError, match="would overwrite"):
        run(novel, "--html", novel.parent / name)
    assert {path: path.read_bytes() for path in novel.parent.iterdir()} == before


def test_a_report_that_cannot_be_written(novel):
    with pytest.raises(InputError, match="cannot be written"):
        run(novel, "--html", novel.parent / "no-existe" / "informe.html")
