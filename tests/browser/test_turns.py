"""Writing, waiting, stopping, failing and coming back."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

PRICE = "¿cuánto cuesta el Top Crop Veg?"
LONG = "Un párrafo más.\n\n" * 40


@pytest.fixture
def customer(visitor):
    return visitor().open_widget()


def photo(size):
    data, exif = io.BytesIO(), Image.Exif()
    exif[0x010F] = "Cámara secreta"
    Image.new("RGB", size, "green").save(data, "JPEG", exif=exif)
    return {"name": "hoja.jpg", "mimeType": "image/jpeg", "buffer": data.getvalue()}


def attach(customer, file):
    with customer.page.expect_file_chooser() as chooser:
        customer.button("Adjuntar una foto").click()
    chooser.value.set_files(file)


def test_an_answer_grows_as_it_comes_and_is_announced_once(customer, reply):
    stream, final = customer.slow_stream(), reply("Abre **mañana** a las 10 [1].", {"title": "Horario"})
    turn, announcer = customer.send("¿abren?"), customer.page.locator(".unseen[role=status]")
    stream.send("status", text="Leyendo 4 fuentes")
    expect(turn.locator(".status")).to_have_text("Leyendo 4 fuentes")
    expect(customer.button("Enviar")).to_be_hidden()

    stream.chunks.put(b': keep-alive\n\ndata: {"type": "text", "text": "Abre ma\xc3')
    stream.chunks.put(b'\xb1ana a las 9 "}\r\n\r\n')
    stream.send("source", source=final["sources"][0])
    stream.send("citation", index=1, source_id="1")
    expect(turn.get_by_role("button", name="Fuente 1: Horario")).to_be_visible()
    expect(turn.locator(".text")).to_contain_text("Abre mañana a las 9")
    expect(turn.locator(".status")).to_have_count(0)
    expect(announcer).to_have_text("Leyendo 4 fuentes")

    stream.send("done", reply=final)
    expect(customer.answered(turn).locator(".text")).to_contain_text("Abre mañana a las 10")
    expect(announcer).to_have_text(re.compile(r"^Abre mañana a las 10 ?\.$"))
    expect(customer.button("Enviar")).to_be_visible()


def test_cards_stay_cards_while_the_next_one_comes(customer, reply):
    stream = customer.slow_stream()
    turn = customer.send("guías")
    stream.send("source", source=reply("", {})["sources"][0])
    stream.send("text", text="1. **Guía** ")
    stream.send("citation", index=1, source_id="1")
    stream.send("text", text="\n2. **Otra** ")
    stream.end()
    expect(turn.get_by_role("alert")).to_be_visible()
    expect(turn.locator(".card strong")).to_have_text(["Guía"])


def test_it_follows_the_text_only_for_a_visitor_at_the_end(customer):
    stream, down = customer.slow_stream(), customer.button("Ir al final")
    turn = customer.send("cuéntame")
    stream.send("text", text=LONG)
    expect(down).to_be_visible()
    expect(turn.get_by_role("heading")).to_be_in_viewport()

    down.click()
    stream.send("text", text=f"{LONG}Mitad.\n\n")
    expect(turn.get_by_text("Mitad.")).to_be_in_viewport()
    expect(down).to_be_hidden()

    turn.get_by_role("heading").scroll_into_view_if_needed()
    stream.send("text", text=f"{LONG}Fin.")
    expect(turn.get_by_text("Fin.")).to_be_attached()
    expect(turn.get_by_role("heading")).to_be_in_viewport()
    expect(down).to_be_visible()


def test_stop_closes_the_connection_and_keeps_what_came(customer):
    stream = customer.slow_stream()
    turn = customer.send(PRICE)
    stream.send("text", text="Un momento")
    expect(turn).to_contain_text("Un momento")
    customer.send("otra cosa")
    expect(customer.field).to_have_value("otra cosa")

    with customer.page.expect_event("requestfailed"):
        customer.button("Detener").click()
    expect(turn).to_contain_text(re.compile("Un momento.*detenida"))
    expect(customer.field).to_be_focused()
    customer.button("Reintentar").click()
    expect(customer.answered(turn)).to_contain_text("$2.500")
    expect(turn).not_to_contain_text("Un momento")


def test_a_failure_is_told_in_spanish_and_can_be_retried(customer):
    failures = [
        ({"body": "data: {no es JSON\n\n"}, "Algo falló"),
        ({"body": 'data: {"type": "text", "text": "Cuesta"}\n\n'}, "conexión"),
        ({"body": 'data: {"type": "error", "error": {"code": "overloaded", "message": "Busy."}}\n\n'}, "ocupado"),
        ({"status": 429, "headers": {"Retry-After": "7", "Access-Control-Expose-Headers": "*"}}, "de nuevo en 7 s"),
        ({"status": 503, "json": {"error": {"code": "overloaded", "message": "Busy."}}}, "ocupado"),
        ({"status": 502, "body": "<h1>Bad Gateway</h1>"}, "Algo falló"),
    ]
    customer.intercept(lambda route: route.abort())
    turn = customer.send(PRICE)
    expect(turn.get_by_role("alert")).to_contain_text("conexión")
    for answer, said in failures:
        customer.intercept(lambda route, _, answer=answer: route.fulfill(**answer))
        customer.button("Reintentar").click()
        expect(turn.get_by_role("alert")).to_contain_text(said)
    customer.button("Reintentar").click()
    expect(customer.answered(turn)).to_contain_text("$2.500")
    assert customer.sent == [customer.sent[0]] * (len(failures) + 2)


@pytest.mark.firefox
def test_a_reload_keeps_the_conversation_its_filters_and_an_unanswered_question(customer):
    customer.say("fertilizantes hasta 4000 pesos")
    customer.intercept(lambda route: route.abort())
    expect(customer.send("¿cuál es el más barato?").get_by_role("alert")).to_be_visible()
    customer.page.reload()
    expect(customer.turns.first.locator(".card").first).to_be_visible()
    expect(customer.page.get_by_role("group", name="Filtros")).to_contain_text("$4.000")
    customer.button("Reintentar").click()
    expect(customer.answered(customer.turns.nth(1)).locator(".marker").first).to_be_visible()


@pytest.mark.parametrize("path", ["site", "sessions/*"])
def test_a_page_that_cannot_load_offers_to_try_again(visitor, path):
    customer = visitor().open_page()
    customer.say(PRICE)
    customer.intercept(lambda route: route.abort(), path)
    customer.page.reload()
    expect(customer.page.locator(".notice")).to_contain_text("conexión")
    customer.button("Reintentar").click()
    expect(customer.turns).to_contain_text("$2.500")


def test_erasing_asks_first_and_deletes_the_conversation_from_the_server(customer):
    customer.say(PRICE)
    customer.button("Borrar la conversación").click()
    customer.button("Cancelar").click()
    expect(customer.turns).to_have_count(1)

    customer.button("Borrar la conversación").click()
    with customer.page.expect_request(lambda it: it.method == "DELETE") as deletion:
        customer.button("Borrar").click()
    expect(customer.page.locator(".welcome")).to_be_visible()
    expect(customer.turns).to_have_count(0)
    assert customer.page.request.get(deletion.value.url, headers=deletion.value.headers).json() == {"turns": []}
    customer.say("hola")
    assert customer.sent[0]["session_id"] != customer.sent[1]["session_id"]


def test_an_opinion_and_its_comment_are_stored(customer):
    turn = customer.say(PRICE)
    customer.intercept(lambda route: route.abort(), "feedback")
    customer.button("Me sirvió").click()
    expect(turn.get_by_role("status")).to_contain_text("conexión")
    expect(customer.button("Me sirvió")).to_have_attribute("aria-pressed", "false")

    customer.button("No me sirvió").click()
    turn.get_by_role("textbox").fill("Muy caro")
    customer.button("Enviar comentario").click()
    expect(turn.get_by_role("textbox")).to_be_hidden()
    with customer.page.expect_response("**/api/sessions/*") as transcript:
        customer.page.reload()
    assert transcript.value.json()["turns"][0]["feedback"] == {"rating": "down", "comment": "Muy caro"}
    expect(customer.button("No me sirvió")).to_have_attribute("aria-pressed", "true")

    for thumb, rating in [("No me sirvió", "down"), ("Me sirvió", "up")]:
        with customer.page.expect_response("**/api/feedback"):
            customer.button(thumb).click()
        expect(turn.get_by_role("textbox")).to_have_value("Muy caro")
        assert customer.stored()[0]["feedback"] == {"rating": rating, "comment": "Muy caro"}


@pytest.mark.firefox
def test_enter_sends_unless_it_breaks_a_line_or_confirms_an_accent(customer):
    customer.field.press("Enter")
    customer.field.press_sequentially("hola")
    customer.field.press("Shift+Enter")
    customer.field.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    expect(customer.field).to_have_value("hola\n")
    customer.press(customer.button("Enviar"))
    expect(customer.field).to_have_value("")
    assert [it["message"] for it in customer.stored()] == ["hola"]


def test_a_message_that_is_too_long_stays_in_the_field(customer):
    customer.send("a" * 2001)
    expect(customer.page.get_by_role("alert")).to_contain_text("2.000")
    expect(customer.field).to_have_value("a" * 2001)
    assert customer.sent == []


def test_a_photo_is_shrunk_stripped_and_sent_with_the_message(customer):
    customer.page.evaluate(
        """() => {
          const send = fetch;
          window.fetch = (url, options) => {
            window.uploaded ??= options.body?.get?.("file");
            return send(url, options);
          };
        }"""
    )
    attach(customer, photo((3200, 1600)))
    expect(customer.page.get_by_role("img", name="Foto adjunta")).to_be_visible()
    turn = customer.press(customer.button("Enviar"))
    expect(turn.get_by_role("img", name="Foto adjunta")).to_be_visible()
    expect(turn.locator(".persona")).to_have_text("Diagnóstico")
    assert customer.sent[0]["photo_id"]
    uploaded = bytes(customer.page.evaluate("async () => [...new Uint8Array(await uploaded.arrayBuffer())]"))
    with Image.open(io.BytesIO(uploaded)) as image:
        assert (image.size, dict(image.getexif())) == ((1600, 800), {})


def test_a_photo_can_be_taken_back_and_another_file_is_refused(customer):
    attach(customer, {"name": "hoja.jpg", "mimeType": "image/jpeg", "buffer": b"no es una foto"})
    expect(customer.page.get_by_role("alert")).to_contain_text("JPEG")
    attach(customer, photo((40, 40)))
    customer.button("Quitar la foto").click()
    customer.say("hola")
    assert "photo_id" not in customer.sent[0]
