"""The command, against a hub of our own that serves a tiny model or fails."""

import json
import os
import signal
import socket
import subprocess
import sys

import pytest

POST = "---\ntitle: Riego\nurl: https://huerta.example/riego\n---\n\nLa huerta se riega al amanecer con agua de lluvia."
QUESTION = "¿Cuándo se riega la huerta?"


@pytest.fixture
def start(tmp_path, hub):
    (tmp_path / "riego.md").write_text(POST, encoding="utf-8")

    def start_command(command, *arguments, port=hub.server_port, models="on"):
        own = {"TERTULIA_MODELS": models, "HF_ENDPOINT": f"http://127.0.0.1:{port}"}
        line = [sys.executable, "-c", "from tertulia.cli import main; main()", command, tmp_path / "riego.md"]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen([*line, *arguments], env=os.environ | own, encoding="utf-8", **pipes)

    return start_command


def ask(start, **options):
    with start("ask", QUESTION, "--json", **options) as process:
        output, errors = process.communicate()
    assert process.returncode == 0, errors
    return json.loads(output), errors


def test_models_are_announced_and_downloaded_once(start, hub, tmp_path):
    reply, errors = ask(start)
    assert (reply["metadata"]["model"], errors.count("470 MB, once")) == ("quotes+reranker", 2)
    assert list(tmp_path.rglob("*.safetensors")) == []
    hub.requests.clear()
    assert (ask(start)[1], hub.requests) == ("", [])


def test_with_models_off_nothing_is_requested(start, hub):
    reply, errors = ask(start, models="off")
    assert ("amanecer" in reply["response"], errors, hub.requests) == (True, "", [])


def check_degraded(reply, errors):
    assert "amanecer" in reply["response"]
    assert errors.count("Warning") == 1
    assert errors.splitlines()[-1].startswith("Warning: Could not download sentence-transformers/")


def test_with_no_network_there_is_one_warning_and_word_search(start):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        reply, errors = ask(start, port=closed.getsockname()[1])
    check_degraded(reply, errors)
    assert len(errors.splitlines()) == 1


def test_a_hub_that_is_down_is_asked_once(start, hub):
    hub.status = 503
    check_degraded(*ask(start))
    assert sum(path.endswith("config.json") for path in hub.requests) == 1


def test_a_damaged_download_is_not_kept(start, hub, tmp_path):
    hub.files["model.safetensors"] = hub.files["model.safetensors"][:-100]
    check_degraded(*ask(start))
    assert [path for path in tmp_path.glob("cache/models/*/*") if path.is_dir()] == []


@pytest.mark.skipif(os.name != "posix", reason="signals")
def test_ctrl_c_during_a_download_is_quiet_and_the_next_run_works(start, hub):
    hub.goes_on.clear()
    with start("ask", QUESTION) as process:
        assert hub.stalled.wait(120)
        process.send_signal(signal.SIGINT)
        errors = process.communicate()[1]
    assert (process.returncode, "Traceback" in errors, "Warning" in errors) == (130, False, False)
    hub.goes_on.set()
    assert ask(start)[0]["metadata"]["model"] == "quotes+reranker"


def test_chat_answers_and_ends_while_a_download_hangs(start, hub):
    hub.goes_on.clear()
    with start("chat") as process:
        assert hub.stalled.wait(120)
        output, errors = process.communicate(f"{QUESTION}\n")
    assert (process.returncode, "amanecer" in output, "Traceback" in errors) == (0, True, False)
