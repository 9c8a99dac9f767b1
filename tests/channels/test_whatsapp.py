"""A customer on the scripted WhatsApp."""

import io
import time

import pytest
from PIL import Image
from processes import eventually

from tertulia.server.channels import ChannelError, check_whatsapp

DAY = 86_400


def test_from_a_greeting_to_a_confirmed_order_with_a_takeover_in_between(nursery, on_whatsapp):
    nursery.start()
    luz = on_whatsapp
    assert "asistente automático" in luz.says("hola")
    listed = luz.says("busco macetas")
    assert "automático" not in listed and "*Maceta roja*" in listed and "https://vivero.example/maceta-roja" in listed

    assert "wa.me" not in luz.says("quiero hablar con una persona")
    assert "Luz Ibáñez" in nursery.read("/admin/chats", view="waiting")
    nursery.submit("/admin/chat/reply", text="Hola, soy Marta. ¿Qué necesitas?")
    assert luz.hears() == "*Equipo*\nHola, soy Marta. ¿Qué necesitas?"
    luz.send("¿la pala sirve para arcilla?")
    eventually(lambda: "sirve para arcilla" in nursery.chat())
    assert "WhatsApp deja escribirle hasta el" in nursery.chat()
    nursery.submit("/admin/chat/reply", text="Sí, sirve.")
    assert luz.hears().endswith("Sí, sirve.")
    nursery.submit("/admin/chat/release")

    assert "asistente automático" in luz.says("precio de la pala ancha")
    assert luz.last["interactive"]["header"]["image"]["link"] == "https://vivero.example/pala.jpg"
    assert "Total: *$7.000*" in luz.says("dame una pala ancha y 2 macetas rojas")
    assert "teléfono" not in luz.presses(luz.buttons["Confirmar el pedido"])
    nursery.close_request("order")
    assert (
        luz.hears() == "El equipo confirmó tu pedido: 1 × Pala ancha: $4.000; 2 × Maceta roja: $3.000. Total: $7.000."
    )
    assert [(it.name, it.contact, it.status) for it in nursery.requests()] == [
        ("Luz Ibáñez", "+5491155550123", "done")
    ] * 2
    assert len(nursery.sessions()) == 1


def test_only_meta_gets_in_and_a_repeated_delivery_is_one_turn(nursery, whatsapp, on_whatsapp):
    server = nursery.start()
    handshake = {"hub.mode": "subscribe", "hub.challenge": "1158201444"}
    assert (
        server.get("/channels/whatsapp", params={**handshake, "hub.verify_token": whatsapp.VERIFY}).text == "1158201444"
    )
    assert server.get("/channels/whatsapp", params={**handshake, "hub.verify_token": "ñ"}).status_code == 403
    assert whatsapp.deliver(server, whatsapp.payload("forjado"), "another secret").status_code == 401
    assert server.post("/channels/whatsapp", whatsapp.payload("sin firma")).status_code == 401
    assert whatsapp.deliver(server, b"{").status_code == 422
    of_another_number = whatsapp.payload("para otro")
    of_another_number["entry"][0]["changes"][0]["value"]["metadata"]["phone_number_id"] = "9"
    for ignored in (
        [],
        {"entry": [{"changes": [3]}]},
        of_another_number,
        whatsapp.payload(("reaction", {"emoji": "👍"})),
    ):
        assert whatsapp.deliver(server, ignored).status_code == 200
    assert nursery.sessions() == []

    payload = {**whatsapp.payload("hola \ud83d"), "padding": "x" * 2_900_000}
    payload["entry"][0]["changes"][0]["value"]["messages"].insert(0, {"type": "text"})
    payload["entry"][0]["changes"][0]["value"]["contacts"][0]["profile"]["name"] = None
    assert [whatsapp.deliver(server, payload).status_code for _ in range(2)] == [200, 200]
    on_whatsapp.hears()
    whatsapp.deliver(server, payload)
    assert "todo el país" in on_whatsapp.says("¿hacen envíos?")
    assert nursery.turns() == ["hola ?", "¿hacen envíos?"]


def test_one_person_is_one_conversation_however_they_are_named(nursery, on_whatsapp):
    nursery.start()
    on_whatsapp.says("hola", user_id=None)
    on_whatsapp.says("hola")
    on_whatsapp.says("hola", user_id=None)
    assert "teléfono" not in on_whatsapp.says("quiero hablar con una persona", phone=None)
    assert on_whatsapp.last["recipient"] == "AR.13491208655302741918"
    assert len(nursery.sessions()) == 1
    on_whatsapp.says("hola", phone="5491155550999", user_id="AR.2")
    assert len(nursery.sessions()) == 2


def test_what_is_no_text_gets_a_courteous_line_and_a_photo_is_looked_at(nursery, whatsapp, on_whatsapp):
    nursery.start()
    voice = on_whatsapp.says(("audio", {"id": "a", "voice": True}))
    assert "asistente automático" in voice and "no puedo escucharlo" in voice
    assert on_whatsapp.says(("sticker", {"id": "s"})).startswith("¡Gracias! Los stickers")
    assert "No pude abrir esa foto" in on_whatsapp.says(("image", {"id": "gone"}))

    Image.new("RGB", (40, 30), "yellow").save(photo := io.BytesIO(), "JPEG")
    whatsapp.files["leaf"] = photo.getvalue()
    assert "foto" in on_whatsapp.says(("image", {"id": "leaf", "caption": "tiene las hojas amarillas"}))
    with nursery.store() as store:
        (turn,) = store.inbox.every_turn()
        shown = store.conversations.messages(turn.session)[-1]
    assert "photo=unseen" in turn.reply.commands[0]
    assert Image.open(io.BytesIO(nursery.get("/admin/chat/photo", message=shown.id).content)).size == (40, 30)
    assert "Nota de voz" in nursery.chat()


def test_a_yes_to_an_earlier_question_does_not_answer_the_latest(nursery, on_whatsapp):
    nursery.start()
    on_whatsapp.says("precio de la pala ancha")
    earlier = on_whatsapp.buttons["Sí"]
    on_whatsapp.says("precio de la tijera curva")
    latest = on_whatsapp.buttons["Sí"]
    assert "ya quedó atrás" in on_whatsapp.presses(earlier)
    assert nursery.requests() == []
    assert "Tijera curva" in on_whatsapp.presses(latest)


def test_a_send_is_tried_again_and_one_that_fails_shows_in_the_panel(nursery, whatsapp, on_whatsapp):
    server = nursery.start()
    whatsapp.script = [whatsapp.error(130429, 429), whatsapp.error(131056), (502, b"Bad gateway")]
    on_whatsapp.says("hola")
    assert (len(whatsapp.tries), len(whatsapp.sent)) == (4, 1)

    whatsapp.script = [whatsapp.error(131026, message=f"Undeliverable with {whatsapp.TOKEN}")]
    on_whatsapp.send("¿hacen envíos?")
    eventually(lambda: "No se entregó. El servicio lo rechazó." in nursery.chat())
    assert "WhatsApp: 131026" in nursery.chat()
    assert "Luz Ibáñez" in nursery.read("/admin/chats", view="undelivered")
    assert whatsapp.TOKEN not in nursery.chat() + server.line_with("was not delivered")
    nursery.submit("/admin/chat/retry")
    assert "todo el país" in on_whatsapp.hears()
    eventually(lambda: "No hay conversaciones" in nursery.read("/admin/chats", view="undelivered"))


def test_a_photo_that_fails_later_does_not_take_its_words_with_it(nursery, whatsapp, on_whatsapp):
    server = nursery.start()
    words = on_whatsapp.says("precio de la pala ancha")
    sent = on_whatsapp.last
    status = {"id": sent["id"], "status": "failed", "biz_opaque_callback_data": sent["biz_opaque_callback_data"]}
    failure = whatsapp.change(statuses=[{**status, "errors": [{"code": 131053, "title": "Media upload error"}]}])
    whatsapp.deliver(server, failure)
    assert (on_whatsapp.hears(), "header" in on_whatsapp.last["interactive"]) == (words, False)
    whatsapp.deliver(server, failure)
    assert "todo el país" in on_whatsapp.says("¿hacen envíos?")
    assert "No se entregó" not in nursery.chat()


@pytest.mark.parametrize("template", ["", "novedades"])
def test_after_a_day_only_a_template_goes_and_the_rest_waits(nursery, whatsapp, on_whatsapp, template):
    nursery.start(f'[panel]\nwhatsapp_template = "{template}"')
    on_whatsapp.send("avísame cuando vuelva la regadera azul", age=DAY + 60)
    eventually(lambda: nursery.requests() and "Saldrá cuando vuelva a escribir" in nursery.chat())
    assert nursery.submit("/admin/chat/reply", text="¿Sigues ahí?").status_code == 409
    nursery.submit("/admin/chat/dismiss")
    assert "Sin entregar" not in nursery.read("/admin/chats")

    prices = nursery.folder / "precios.csv"
    prices.write_text(prices.read_text().replace("2500,0", "2500,7"))
    if template:
        assert on_whatsapp.hears().startswith("Ya volvió Regadera azul.")
        assert on_whatsapp.last["template"]["name"] == template
    else:
        eventually(lambda: "WhatsApp no lo deja salir" in nursery.read("/admin/requests"))
        assert whatsapp.tries == []
        on_whatsapp.says("hola")
        assert on_whatsapp.hears().startswith("Ya volvió Regadera azul.")


def test_a_reply_from_the_business_app_silences_the_assistant(nursery, whatsapp, on_whatsapp):
    server = nursery.start()
    on_whatsapp.says("hola")
    echo = {
        "to": "5491155550123",
        "id": "wamid.e",
        "timestamp": int(time.time()),
        "type": "text",
        "text": {"body": "Soy Marta"},
    }
    for _ in range(2):
        whatsapp.deliver(server, whatsapp.change("smb_message_echoes", message_echoes=[echo]))
    on_whatsapp.send("¿hacen envíos?")
    eventually(lambda: len(nursery.turns()) == 2)
    assert nursery.chat().count("Soy Marta") == 1
    nursery.submit("/admin/chat/reply", text="Sí")
    assert on_whatsapp.hears() == "*Equipo*\nSí"


def test_the_keys_are_checked_and_never_repeated(whatsapp):
    assert check_whatsapp(whatsapp.keys) == "+54 9 11 5555-0100"
    for name, key, said in [
        ("TOKEN", "stale-token", "190"),
        ("TOKEN", "añ\no", "Copy it"),
        ("APP_SECRET", "", "not set"),
    ]:
        with pytest.raises(ChannelError, match=said) as error:
            check_whatsapp({**whatsapp.keys, f"TERTULIA_WHATSAPP_{name}": key})
        assert (error.value.problem, "stale-token" in str(error.value)) == ("keys", False)
