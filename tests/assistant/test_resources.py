import logging
import math
import subprocess
import sys
import threading
from contextlib import closing

import numpy as np
import pytest

from tertulia import Assistant
from tertulia.assistant import resources, warming
from tertulia.assistant.resources import Resources
from tertulia.core.errors import SettingsError
from tertulia.models.retriever import encode
from tertulia.store.sqlite import vectors

QUESTION = "¿Cuánto cuesta el taller de cerámica?"
FEES = "# Taller de cerámica\n\nEl taller de cerámica cuesta 2.500 pesos por mes."
HOURS = "# Biblioteca\n\nLa biblioteca del barrio abre los sábados a las 10."


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(resources, "_CHEAP_SECONDS", math.inf)
    monkeypatch.setattr(resources, "_PATIENCE_SECONDS", 120)
    (tmp_path / "taller.md").write_text(FEES, encoding="utf-8")
    (tmp_path / "biblioteca.md").write_text(HOURS, encoding="utf-8")
    return tmp_path


@pytest.fixture
def with_models(models, monkeypatch):
    monkeypatch.setenv("TERTULIA_MODELS", "on")
    monkeypatch.setattr(warming, "load_models", lambda: models)


def raise_the_fee(folder):
    (folder / "taller.md").write_text(FEES.replace("2.500", "2.900"), encoding="utf-8")


def test_an_open_session_never_cites_edited_or_deleted_content(folder):
    with Assistant(folder) as assistant:
        assert "2.500" in assistant.ask(QUESTION, session_id="s").response
        raise_the_fee(folder)
        edited = assistant.ask(QUESTION, session_id="s")
        assert "2.900" in edited.response and "2.500" not in edited.model_dump_json()
        (folder / "taller.md").unlink()
        for message in ("contame más", "sí", "¿y cuánto cuesta?", QUESTION):
            assert "pesos" not in assistant.ask(message, session_id="s").model_dump_json()


@pytest.mark.parametrize("message", ["el segundo", "más barato", "hay otros?", "compara los dos", "cuantos son", "sí"])
def test_an_open_session_never_cites_a_deleted_table(folder, message):
    (folder / "shop.csv").write_text("Producto,Precio\n" + "".join(f"Maceta Sol {n},{100 + n}\n" for n in range(9)))
    with Assistant(folder) as assistant:
        assert assistant.ask("busco macetas", session_id="s").search.total == 9
        (folder / "shop.csv").unlink()
        assert "Maceta Sol" not in assistant.ask(message, session_id="s").model_dump_json()


def test_turns_go_on_during_a_long_sync(folder, monkeypatch):
    armed, stalled, goes_on = threading.Event(), threading.Event(), threading.Event()

    def stall(task, done, total):
        if armed.is_set() and done == total:
            stalled.set()
            goes_on.wait()

    with Assistant(folder, progress=stall) as assistant:
        raise_the_fee(folder)
        armed.set()
        monkeypatch.setattr(resources, "_PATIENCE_SECONDS", 0)
        assistant.ask("hola")
        assert stalled.wait(120)
        assert "2.500" in assistant.ask(QUESTION).response
        (syncer,) = (thread for thread in threading.enumerate() if thread.name == "tertulia-sync")
        goes_on.set()
        syncer.join()
        assert "2.900" in assistant.ask(QUESTION).response


def test_a_busy_assistant_looks_at_the_files_less_often_than_an_idle_one(folder, monkeypatch):
    monkeypatch.setattr(resources, "_SHARE_SPENT_CHECKING", 1e-9)
    with closing(Resources(folder, None)) as opened:
        opened.open()
        opened.refresh()
        (folder / "tertulia.toml").write_text("[replies]\nmax_words = 20")
        opened.refresh(is_busy=True)
        assert opened.settings.replies.max_words == 500
        opened.refresh()
        assert opened.settings.replies.max_words == 20


def test_a_slip_in_the_settings_is_logged_once_and_content_is_still_followed(folder, caplog):
    with Assistant(folder) as assistant:
        caplog.clear()
        (folder / "tertulia.toml").write_text("[replies]\nmax_wrds = 20")
        raise_the_fee(folder)
        assert all("2.900" in assistant.ask(QUESTION).response for _ in range(2))
        (warning,) = (record.getMessage() for record in caplog.records if record.levelno == logging.WARNING)
        assert "Did you mean max_words?" in warning
        (folder / "tertulia.toml").write_text("[replies]\ncite_sources = false")
        assert "[1]" not in assistant.ask(QUESTION).response


def test_a_broken_file_is_reported_at_every_start(folder, caplog):
    (folder / "roto.pdf").write_text("no")
    for _ in range(2):
        Assistant(folder).close()
    assert sum(message.startswith("roto.pdf: ") for message in caplog.messages) == 2


def test_a_wrong_models_switch_is_an_error(folder, monkeypatch):
    monkeypatch.setenv("TERTULIA_MODELS", "maybe")
    with pytest.raises(SettingsError, match="on or off"):
        Assistant(folder)


def test_without_waiting_word_search_answers_until_the_models_load(folder, with_models, monkeypatch):
    arrived = threading.Event()
    monkeypatch.setattr(warming, "fetch_models", lambda progress: arrived.wait())
    with Assistant(folder, wait=False) as assistant:
        early = assistant.ask(QUESTION)
        arrived.set()
        assistant.wait_until_ready()
        late = assistant.ask(QUESTION)
    assert (early.metadata.model, late.metadata.model) == ("quotes", "quotes+reranker")
    assert "2.500" in early.response and "2.500" in late.response


def test_vectors_are_taken_in_as_they_are_made_and_only_changed_text_is_embedded(folder, with_models, monkeypatch):
    def cosines():
        with opened.library() as current:
            found = current.cosines("horario para pedir libros", [], 10)
            return {it.passage.text: found[it.key] for it in current.index.passages(found) if not it.is_overview}

    monkeypatch.setattr(vectors, "_VECTORS_A_BLOCK", 3)
    with closing(Resources(folder, None)) as opened:
        opened.open()
        opened.warmer.warm_up(2)
        assert cosines() == {}
        opened.warmer.warm_up()
        found = cosines()
        nearest = max(found, key=found.get)
        exact = encode(f"Biblioteca. {nearest}") @ encode("horario para pedir libros")
        assert "sábados" in nearest and np.isclose(found[nearest], exact, atol=0.1)
        raise_the_fee(folder)
        opened.sync()
        with opened.store.index() as index:
            assert len(index.unembedded()) == 1
        assert cosines() == {nearest: found[nearest]}


def test_python_exits_cleanly_while_the_models_are_at_work(folder, models, monkeypatch):
    (folder / "largo.md").write_text("\n\n".join(f"## Parte {n}\n\n{HOURS[14:] * 9}" for n in range(300)), "utf-8")
    monkeypatch.setenv("TERTULIA_MODELS", "on")
    script = "import sys, tertulia.assistant.assistant as it; it._EMBEDDED_WHILE_WAITING = 1;"
    script += " it.Assistant(sys.argv[1]).ask('hola')"
    done = subprocess.run([sys.executable, "-c", script, folder], capture_output=True, text=True)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False)
