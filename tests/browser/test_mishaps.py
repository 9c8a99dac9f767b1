"""A connection that fails, a finger that bounces, a page that is left: nothing is lost, and nothing happens twice."""

import httpx
import pytest
from playwright.sync_api import expect

PRICE = "¿cuánto cuesta el Top Crop Veg?"


@pytest.fixture
def customer(visitor):
    return visitor().open_widget()


def deliver(request):
    """Have the server take a request whose answer the page will never get."""
    httpx.post(request.url, json=request.post_data_json).raise_for_status()


def lose_the_next_reply(customer):
    customer.intercept(lambda route: (deliver(route.request), route.abort()))


def questions(customer):
    return customer.turns.get_by_role("heading")


@pytest.mark.firefox
def test_every_message_sent_while_the_server_is_down_can_be_retried_in_any_order(customer):
    come_back = customer.go_offline()
    for message in (PRICE, "hola"):
        expect(customer.send(message).get_by_role("alert")).to_be_visible()
    expect(customer.button("Reintentar")).to_have_count(2)
    come_back()
    customer.page.reload()
    expect(questions(customer)).to_have_text([PRICE, "hola"])

    for answered in (1, 2):
        customer.button("Reintentar").last.click()
        expect(customer.page.locator(".actions")).to_have_count(answered)
    expect(questions(customer)).to_have_text(["hola", PRICE])
    assert [it["message"] for it in customer.stored()] == ["hola", PRICE]


def test_a_reply_that_was_lost_is_fetched(customer):
    lose_the_next_reply(customer)
    expect(customer.say(PRICE)).to_contain_text("$2.500")
    assert len(customer.sent) == len(customer.stored()) == 1


@pytest.mark.parametrize("then", ["types it again", "retries", "reloads", "asks another"])
def test_a_reply_that_was_lost_with_the_connection_is_one_turn(customer, then):
    customer.say("hola")
    come_back = customer.go_offline("sessions/*")
    lose_the_next_reply(customer)
    lost = customer.send(PRICE)
    expect(lost.get_by_role("alert")).to_be_visible()
    if then == "types it again":
        customer.send("¿Cuanto cuesta el top crop veg?")
    elif then == "retries":
        customer.button("Reintentar").click()
    else:
        come_back()
        customer.page.reload() if then == "reloads" else customer.say("gracias")
    expect(lost).to_contain_text("$2.500")
    said = ["hola", PRICE, "gracias"] if then == "asks another" else ["hola", PRICE]
    expect(questions(customer)).to_have_text(said)
    assert [it["message"] for it in customer.stored()] == said


def test_a_turn_that_is_stored_after_stop_is_shown(customer):
    customer.say(PRICE)
    customer.say("reservame uno")
    customer.slow_stream()
    with customer.page.expect_request("**/chat/stream") as asked:
        turn = customer.send("cancelá la reserva")
    with customer.page.expect_response("**/api/sessions/*"):
        customer.button("Detener").click()
    expect(turn).to_contain_text("detenida")
    httpx.post(f"{customer.server}/api/chat", json=asked.value.post_data_json).raise_for_status()
    expect(customer.answered(turn)).not_to_contain_text("detenida")


def test_a_filter_that_failed_to_go_is_retried_by_its_name(visitor):
    reader = visitor("archivo").open_widget()
    chips = reader.page.get_by_role("group", name="Filtros").get_by_role("button")
    reader.say("dictadura 1973")
    reader.say("solo los informes")
    reader.intercept(lambda route: route.abort())
    chips.last.click()
    expect(reader.button("Reintentar")).to_be_visible()
    reader.press(chips.first)
    reader.button("Reintentar").click()
    expect(chips).to_have_count(0)


def test_a_double_click_is_one_action(visitor):
    reader = visitor("archivo").visit_host()
    reader.launcher.dblclick()
    reader.field.fill("dictadura 1973")
    reader.button("Enviar").dblclick()
    reader.answered(reader.turns)
    reader.say("solo los informes")

    chips = reader.page.get_by_role("group", name="Filtros").get_by_role("button")
    reader.press(chips.first)
    # The answer came between the two clicks, and the next chip took the place of the first.
    chips.first.evaluate("chip => chip.dispatchEvent(new MouseEvent('click', {detail: 2, bubbles: true}))")
    reader.say("gracias")
    assert [len(it["reply"]["search"]["labels"]) for it in reader.stored()[:-1]] == [1, 2, 1]


def test_a_double_click_on_send_does_not_stop_a_slow_answer(customer, reply):
    stream = customer.slow_stream()
    customer.field.fill(PRICE)
    customer.button("Enviar").dblclick(delay=50)
    stream.send("done", reply=reply("Listo."))
    expect(customer.answered(customer.turns)).to_contain_text("Listo.")
    expect(customer.field).to_be_focused()


@pytest.mark.firefox
def test_a_draft_follows_the_visitor_until_it_is_sent(customer):
    draft = "quería saber\nsi tienen\nmacetas"
    customer.field.fill(draft)
    customer.visit_host("/otra")
    expect(customer.field).to_have_value(draft)
    customer.page.wait_for_function("it => it.scrollHeight === it.clientHeight", arg=customer.field.element_handle())
    customer.press(customer.button("Enviar"))
    customer.visit_host()
    expect(customer.turns).to_have_count(1)
    expect(customer.field).to_have_value("")


@pytest.mark.firefox
@pytest.mark.parametrize("phone", [False, True])
def test_escape_closes_one_thing_at_a_time(visitor, phone):
    customer = visitor(phone=phone).open_widget()
    turn = customer.say(PRICE)
    for opener, opened in [
        (customer.button("Borrar la conversación").click, customer.button("Borrar")),
        (customer.button("Me sirvió").click, turn.get_by_role("textbox")),
        (turn.locator(".marker").first.hover, turn.get_by_role("tooltip")),
    ]:
        opener()
        expect(opened).to_be_visible()
        customer.page.keyboard.press("Escape")
        expect(opened).to_be_hidden()
        expect(customer.field).to_be_visible()
    customer.page.keyboard.press("Escape")
    expect(customer.field).to_be_hidden()
