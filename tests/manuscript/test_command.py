import json
import os
import re
import signal
import socket
import subprocess
import sys

import httpx
import pytest
import typer
from typer.testing import CliRunner

from tertulia.cli.analyze import analyze
from tertulia.core.errors import InputError, SettingsError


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


def test_a_summary_with_no_alerts_says_how_to_check_more(read):
    assert "--serve" in run(read("—Buenos días, Elena —dijo Bruno.", "—Buenos días —dijo Elena.").path).stdout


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


@pytest.mark.parametrize("options", [["--port", "8123"], ["--serve", "--json"]])
def test_options_that_do_not_go_together(novel, options):
    with pytest.raises(InputError, match="--serve"):
        run(novel, *options)


def test_a_busy_port(novel):
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(SettingsError, match="Choose another --port"):
        run(novel, "--serve", "--port", busy.getsockname()[1])


def test_serving_prints_a_private_address_and_leaves_nothing_behind(novel, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    command = [sys.executable, "-c", "from tertulia.cli import main; main()", "analyze", novel, "--serve"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env={**os.environ, "TMPDIR": str(scratch)}
    ) as server:
        try:
            address = re.fullmatch(r"Report: (http://127.0.0.1:\d+/[\w-]{32}/)\n", server.stdout.readline())[1]
            question = {"message": "¿Cuándo empieza el curso?"}
            reply = httpx.post(f"{address}api/chat", json=question, trust_env=False, timeout=60).json()
            assert "septiembre" in reply["response"]
        finally:
            server.send_signal(signal.SIGHUP if signal.getsignal(signal.SIGHUP) == signal.SIG_DFL else signal.SIGTERM)
    assert server.returncode == 0
    assert list(scratch.iterdir()) == []


def test_docx_is_written_but_never_over_the_manuscript(novel):
    run(novel, "--docx", out := novel.with_name("novela.docx"))
    assert "Capítulos: 9 · Personajes: 7" in run(out).stdout
    with pytest.raises(InputError, match="overwrite the manuscript"):
        run(out, "--docx", out)
