"""Metrics, exports, deletion and the log."""

import csv
import io
import json
import logging
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta

import httpx
import openpyxl
import pytest
from PIL import Image
from prometheus_client.parser import text_string_to_metric_families

from tertulia.core.reply import Reply
from tertulia.core.settings.server import ServerSettings
from tertulia.server import chores
from tertulia.server.logs import JsonLines
from tertulia.store.rows import Session


def scraped(shop):
    families = text_string_to_metric_families(shop.get("/metrics", headers=shop.staff).text)
    return {
        " ".join([it.name.removeprefix("tertulia_"), *it.labels.values()]): it.value
        for family in families
        for it in family.samples
    }


def exported(shop, name):
    return shop.get(f"/admin/export/{name}.csv", headers=shop.staff).content.decode("utf-8-sig")


def test_the_metrics_equal_a_known_set_of_turns(llm, serve):
    llm.script = "La huerta se riega al amanecer [1]."
    shop = serve()
    messages = ["hola", "¿cuándo se riega la huerta?", "busco una pala", "¿tienen estacionamiento?", "gracias"]
    replies = [shop.say(message) for message in messages]
    for reply, rating in zip(replies, ["up", "down", "up", "up"], strict=False):
        shop.rate(reply, rating)
    words = sum(len(it["response"].split()) for it in replies)
    times, cost = ([it["metadata"][name] for it in replies] for name in ("duration_ms", "cost_usd"))
    expected = {
        "invocations_total": 5,
        "avg_response_length": words / 5,
        "intent_distribution_total question": 3,
        "intent_distribution_total chitchat": 1,
        "intent_distribution_total feedback": 1,
        "intent_distribution_total off-topic": 0,
        "sources_cited_rate": 0.4,
        "user_satisfaction": 0.75,
        "declined_rate": 0.2,
        "cost_usd_total": sum(cost),
        "tokens_total": 1_100 * len(llm.calls),
        "turn_seconds_sum": sum(times) / 1_000,
        "turn_seconds_bucket 0.025": sum(it <= 25 for it in times),
        "turn_seconds_count": 5,
    }
    found = scraped(shop)
    assert {name: found[name] for name in expected} == pytest.approx(expected) and sum(cost) > 0
    shown = shop.read("/admin/metrics", "//section//strong")
    assert shown[:5] == ["5", "40 %", "20 %", "75 %", f"{words / 5:.1f}".replace(".", ",")]
    assert shop.read("/admin/metrics", "//*[@id='intents']//li")[0] == "Pregunta 60 %3"
    assert [it.partition(": ")[2] for it in shop.read("/admin/metrics", "//*[@id='turns']//rect")][-2:] == ["0", "5"]
    assert sum(int(day["turns"]) for day in csv.DictReader(io.StringIO(exported(shop, "metrics")))) == 5


def test_no_cell_of_an_export_is_a_formula(shop):
    attempts = ['=HYPERLINK("a","b")', "+1+1", "-2+3", "@SUM(A1)", "hola;=1+1", '";"=1', "＝1+1"]
    for text in attempts:
        headers = shop.signed("visitor", text)
        shop.rate(shop.say(text, after={"session_id": text}, headers=headers), "down", f"\t {text}\n{text}", headers)
    shop.say("quiero hablar con alguien", "+54 11 5555 0100")
    shop.submit("/admin/answers", questions="=1+1", text="=2+2")
    for name in ("turns", "requests", "questions", "answers"):
        for delimiter in ",;":
            rows = list(csv.reader(io.StringIO(exported(shop, name), newline=""), delimiter=delimiter))
            assert len(rows) > 1
            assert [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@＝"))] == []
    turns = csv.DictReader(io.StringIO(exported(shop, "turns"), newline=""))
    assert [it["message"].replace("'", "") for it in turns][: len(attempts)] == attempts


def test_deleting_a_user_leaves_no_trace_of_them_and_all_of_the_others(shop):
    photo = io.BytesIO()
    Image.new("RGB", (8, 8)).save(photo, "PNG")
    for user in ("zenobia", "luz"):
        headers = shop.signed("visitor", user)
        reply = shop.say(f"¿tienen {user}?", "busco una pala", f"reservalo, {user}@correo.example", headers=headers)
        shop.rate(reply, "down", f"Soy {user}", headers)
        shop.post("/api/photos", files={"file": photo.getvalue()}, headers=headers).raise_for_status()
    others = shop.store.custody.holdings("luz")
    assert all(others) and "3 mensajes" in shop.submit("/admin/data", who="zenobia").text
    assert [shop.submit("/admin/data/erase", who="zenobia").status_code for _ in range(2)] == [303, 404]
    with closing(sqlite3.connect(f"{shop.folder}.db")) as database:
        assert "zenobia" not in "".join(database.iterdump())
    assert shop.store.custody.holdings("luz") == others and scraped(shop)["invocations_total"] == 6


def test_the_server_deletes_turns_past_the_retention_period(serve, monkeypatch):
    monkeypatch.setattr(chores, "_SWEEP_SECONDS", 0.1)
    shop = serve("[panel]\nretention_days = 30")
    reply = Reply.model_validate(shop.say("hola"))
    for days in (29, 31):
        reply.turn_id, reply.metadata.responded_at = str(days), datetime.now(UTC) - timedelta(days)
        shop.store.add_turn(Session(str(days), "visitor", None, 1), None, "hola", reply)
    shop.eventually(lambda: not shop.store.session("31"))
    assert shop.store.turns("29", 1)


@pytest.mark.parametrize("log_messages", [False, True])
def test_text_is_logged_only_if_the_owner_asks(serve, caplog, log_messages):
    caplog.set_level(logging.INFO, "tertulia")
    shop = serve(f"[server]\nlog_turns = true\nlog_messages = {str(log_messages).lower()}")
    reply = shop.say(secret := "¿tienen zanfonas?")
    try:
        raise ValueError(secret)
    except ValueError as error:
        logging.getLogger("tertulia.tool").exception("The tool %s failed: %s", "mia", error)
    formatter = JsonLines(lambda: ServerSettings(log_messages=log_messages))
    *_, turn, failure = [json.loads(formatter.format(it)) for it in caplog.records if it.name.startswith("tertulia")]
    assert (turn["event"], turn["turn_id"], turn["outcome"]) == ("turn", reply["turn_id"], "declined")
    assert failure["error"] == "ValueError" and "mia" in failure["message"]
    assert ["zanfonas" in json.dumps(it) for it in (turn, failure)] == [log_messages] * 2


def test_serve_prints_a_link_until_one_is_used_and_logs_json(tmp_path):
    (tmp_path / "a.csv").write_text("Producto,Precio\nPala,100\nTijera,50\n")
    command = [sys.executable, "-c", "from tertulia.cli import main; main()", "serve", tmp_path, "--port", "0"]

    def run():
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
            try:
                link = next(found[1] for line in server.stdout if (found := re.match(r"Panel: +(\S+)", line)))
                status = httpx.get(link, trust_env=False, timeout=20).status_code
            finally:
                server.terminate()
            return "code=" in link, status, [json.loads(it)["event"] for it in server.communicate()[1].splitlines()]

    assert [run(), run()] == [(True, 303, ["signed_in"]), (False, 401, [])]


def test_staff_download_excel_files_in_spanish_with_typed_cells(shop):
    shop.rate(shop.say("=1+1; ¿ñandú?"), "down", "http://a.example")
    shop.say("busco una pala", "reservalo")
    shop.submit("/admin/answers", questions="¿Hay baño?", text="Sí.")
    sheets = {}
    for link in shop.page("/admin/data").xpath("//a[starts-with(@href, '/admin/export')]/@href"):
        sheet = openpyxl.load_workbook(io.BytesIO(shop.get(link, headers=shop.staff).content)).active
        header, *rows = sheet.rows
        assert all(it.value[0].isupper() for it in header) and not any(
            it.data_type == "f" for row in rows for it in row
        )
        sheets[sheet.title] = [{name.value: it.value for name, it in zip(header, row, strict=True)} for row in rows]
    turn, request = sheets["Conversaciones"][0], sheets["Solicitudes"][0]
    assert (turn["Mensaje"], turn["Valoración"], turn["Rol"]) == ("=1+1; ¿ñandú?", "No le sirvió", "Visitante")
    assert turn["Fecha"].year > 2000 and 0 < turn["Confianza"] <= 1
    assert (request["Tipo"], request["Estado"], sheets["Métricas"][0]["Mensajes"]) == ("Reserva", "Pendiente", 3)
