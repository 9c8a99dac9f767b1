"""A customer on the `telegram-test-api` emulator, and on a scripted Telegram for all that the emulator lacks."""

import io
import logging
import subprocess
from pathlib import Path

import httpx
import pytest
from databases import free_port
from PIL import Image
from processes import eventually
from services import ScriptedTelegram

from tertulia.server.channels import ChannelError, check_telegram
from tertulia.server.channels.transport import Pace

EMULATOR = Path(__file__).parents[2] / ".ci/tools/node_modules/telegram-test-api"
TOKEN = "1:emulated"


@pytest.fixture
def on_emulator(monkeypatch, phone):
    if not EMULATOR.exists():
        pytest.skip("telegram-test-api is not installed. .ci/run installs it.")
    port = free_port()
    options = f"{{port: {port}, host: '127.0.0.1', storeTimeout: 900}}"
    script = f"new (require(process.argv[1]))({options}).start().then(console.log)"
    monkeypatch.setenv("TERTULIA_TELEGRAM_TOKEN", TOKEN)
    monkeypatch.setenv("TERTULIA_TELEGRAM_API_URL", url := f"http://127.0.0.1:{port}")
    chat = {"chat": {"id": 42, "type": "private"}}
    sender = {"botToken": TOKEN, "from": {"id": 42, "first_name": "Luz", "username": "luz42"}}
    with (
        subprocess.Popen(["node", "-e", script, EMULATOR], stdout=subprocess.PIPE) as node,
        httpx.Client(base_url=url, trust_env=False, timeout=60) as client,
    ):

        def sent():
            history = client.post("/getUpdatesHistory", json={"token": TOKEN}).json()["result"]
            return [it["message"] for it in history if "chat_id" in it.get("message", {})]

        def presses(data):
            client.post("/sendCallback", json={**sender, "message": chat, "data": data})
            return customer.hears()

        try:
            assert node.stdout.readline()
            customer = phone(
                lambda it: client.post("/sendMessage", json={**sender, **chat, "text": it}), sent, ScriptedTelegram
            )
            customer.presses = presses
            yield customer
        finally:
            node.kill()


def test_from_a_greeting_to_a_confirmed_order_with_a_takeover_in_between(nursery, on_emulator):
    nursery.start(**{"channels.telegram.Telegram.pace_in_a_chat": Pace(0.01, 1)})
    luz = on_emulator
    assert "asistente automático" in luz.says("/start")
    assert "Maceta roja" in luz.says("busco macetas")
    assert "https://vivero.example/maceta-roja" in [it.get("url") for it in luz.last["entities"]]
    assert "Maceta roja" in luz.presses(luz.buttons["¿Cuál es el más barato?"])

    assert "teléfono" not in luz.says("quiero hablar con una persona")
    nursery.submit("/admin/chat/reply", text="Hola, soy Marta <b>& cía</b>")
    assert luz.hears() == "Equipo\nHola, soy Marta <b>& cía</b>"
    luz.send("¿la tijera corta ramas?")
    eventually(lambda: "corta ramas" in nursery.chat())
    nursery.submit("/admin/chat/reply", text="Sí, las corta.")
    assert luz.hears().endswith("Sí, las corta.")
    nursery.submit("/admin/chat/release")

    assert "asistente automático" in luz.says("dame 2 tijeras\n1 maceta verde")
    luz.presses(luz.buttons["Confirmar el pedido"])
    nursery.close_request("order")
    assert luz.hears().startswith("El equipo confirmó tu pedido: 2 × Tijera curva")
    assert {(it.name, it.contact) for it in nursery.requests()} == {("Luz", "Telegram @luz42")}


def test_photos_go_both_ways_and_a_429_is_waited_out(nursery, telegram, on_telegram):
    nursery.start()
    telegram.script = [telegram.error(429, "Too Many Requests: retry after 2", parameters={"retry_after": 2})]
    assert "Pala ancha" in on_telegram.says("precio de la pala ancha")
    assert on_telegram.last["photo"] == "https://vivero.example/pala.jpg"
    assert telegram.tries[1] - telegram.tries[0] >= 2

    Image.new("RGB", (40, 30), "yellow").save(photo := io.BytesIO(), "JPEG")
    telegram.files["large"] = photo.getvalue()
    assert "No puedo ver fotos" in on_telegram.says({"photo": [{"file_id": "small"}, {"file_id": "large"}]})
    assert "no puedo escucharlo" in on_telegram.says({"voice": {"file_id": "v"}})
    eventually(lambda: telegram.updates == [])


def test_a_call_for_a_person_alerts_the_staffs_chat(nursery, telegram, on_telegram):
    nursery.start('[panel]\ntelegram_chat = -77\npublic_url = "https://chat.vivero.example"')
    telegram.push(telegram.update(-78, "group", text="buenas"), telegram.update(-78, "group", text="/id@vivero_bot"))
    on_telegram.says("el pedido llegó roto, es una vergüenza")
    (alert,) = eventually(lambda: [it["text"] for it in telegram.sent if it["chat_id"] == -77])
    (session,) = nursery.sessions()
    assert "Escribió: el pedido llegó roto" in alert
    assert "Telegram @luz42" in alert and f"https://chat.vivero.example/admin/chat?session={session}" in alert
    assert [it["text"] for it in telegram.sent if it["chat_id"] == -78] == ["El número de este chat es -78"]


def test_a_webhook_takes_only_what_has_its_secret(nursery, telegram, on_telegram, monkeypatch):
    monkeypatch.setenv("TERTULIA_TELEGRAM_WEBHOOK_URL", "https://chat.vivero.example/channels/telegram")
    server = nursery.start()
    secret = {"X-Telegram-Bot-Api-Secret-Token": eventually(lambda: telegram.webhook)["secret_token"]}
    for forged in ({}, dict.fromkeys(secret, "guess")):
        assert server.post("/channels/telegram", telegram.update(text="forjado"), headers=forged).status_code == 401
    update = telegram.update(text="hola")
    for body in (update, update, {"update_id": "x"}):
        assert server.post("/channels/telegram", body, headers=secret).status_code == 200
    on_telegram.hears()
    assert nursery.turns() == ["hola"]


def test_keys_that_are_saved_start_a_channel_and_bad_ones_show(nursery, telegram, on_telegram, monkeypatch):
    monkeypatch.delenv("TERTULIA_TELEGRAM_TOKEN")
    server = nursery.start()
    with nursery.store() as store:
        store.custody.save_keys({"TERTULIA_TELEGRAM_TOKEN": "1:revoked"})
        eventually(lambda: "Telegram no recibe mensajes. Las claves" in nursery.read("/admin/chats"))
        store.custody.save_keys({"TERTULIA_TELEGRAM_TOKEN": telegram.TOKEN})
    on_telegram.says("hola")
    assert "401 Unauthorized" in server.output and "revoked" not in server.output


def test_no_log_and_no_error_has_the_token(telegram, caplog):
    caplog.set_level(logging.DEBUG)
    assert check_telegram(telegram.keys) == "@vivero_bot"
    with ScriptedTelegram() as gone:
        pass
    with pytest.raises(ChannelError, match="cannot be reached") as error:
        check_telegram(gone.keys)
    assert "getMe" in caplog.text and telegram.TOKEN not in caplog.text + str(error.value)
