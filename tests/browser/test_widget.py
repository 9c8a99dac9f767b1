"""The widget on a page of another origin."""

import re

import pytest
from playwright.sync_api import expect

PRICE = "¿cuánto cuesta el Top Crop Veg?"
SKU = "FER_1234_VEG"
MOST_BYTES = 30_000


@pytest.fixture
def themed(serve):
    files = {"a.md": "# Horario\n\nAbrimos a las 9.\n", "tertulia.toml": '[assistant]\nname = "Sol"\nvoice = "usted"\n'}
    return serve("themed", files, 'accent = "#ffd60a"\nposition = "left"\nwelcome = "Buenas."\nsuggestions = []')


def set_token(visitor, token):
    change = "(tag, token) => token ? (tag.dataset.token = token) : delete tag.dataset.token"
    visitor.page.locator("script[src$='widget.js']").evaluate(change, token)


def test_it_loads_the_chat_on_first_use_and_stays_small(visitor):
    customer, files = visitor(), {}
    customer.page.on("response", lambda it: re.search(r"\.(js|css)$", it.url) and files.setdefault(it.url, it))
    expect(customer.visit_host().launcher).to_be_visible()
    assert not any("chat." in url for url in files)

    customer.launcher.click()
    customer.say(PRICE)
    assert {it.headers["content-encoding"] for it in files.values()} == {"gzip"}
    assert sum(int(it.headers["content-length"]) for it in files.values()) < MOST_BYTES


def test_an_anonymous_visitor_opens_a_source(visitor):
    customer = visitor().open_widget()
    customer.page.context.route("https://growen.example/**", lambda route: route.fulfill(body="Ficha"))
    turn = customer.say(PRICE)
    turn.locator(".source summary").first.click()
    with customer.page.context.expect_page() as opened:
        turn.get_by_role("link", name="Abrir el original").click()
    expect(opened.value).to_have_url("https://growen.example/productos/top-crop-veg-1l")
    assert opened.value.evaluate("[opener, document.referrer]") == [None, ""]


def test_it_passes_the_current_page_without_its_query(visitor, host):
    reader = visitor("blog").open_widget("/blog/docker-compose?clave=secreta")
    expect(reader.say("¿de qué trata este artículo?").locator(".source").first).to_contain_text("Docker Compose")
    assert reader.sent[0]["current_page"] == f"{host.address}/blog/docker-compose"


@pytest.mark.firefox
def test_it_takes_its_name_voice_colour_and_side_from_the_settings(visitor, themed):
    customer = visitor(themed).open_widget()
    expect(customer.page.get_by_role("heading", name="Sol")).to_be_visible()
    expect(customer.page.locator(".welcome p")).to_have_text("Buenas.")
    expect(customer.field).to_have_attribute("placeholder", "Escriba su pregunta…")
    expect(customer.launcher).to_have_css("background-color", "rgb(255, 214, 10)")
    expect(customer.launcher).to_have_css("color", "lch(0 0 0)")
    expect(customer.launcher).to_have_css("left", "20px")


@pytest.mark.firefox
def test_only_its_variables_reach_it_from_the_hosts_styles(visitor):
    styles = """<style>
      :root { --tertulia-accent: rgb(120 0 80); font-size: 62.5% }
      * { color: red !important; text-transform: uppercase !important; letter-spacing: 9px }
      button, dialog, textarea { display: none }
    </style>"""
    question = visitor().open_widget(head=styles).say("hola").get_by_role("heading")
    expect(question).to_have_css("background-color", "rgb(120, 0, 80)")
    expect(question).to_have_css("text-transform", "none")
    expect(question).to_have_css("letter-spacing", "normal")
    expect(question).to_have_css("font-size", "15px")


@pytest.mark.parametrize(
    ("system", "tag", "paper"),
    [
        ("light", "", "rgb(255, 255, 255)"),
        ("dark", "", "rgb(23, 25, 28)"),
        ("dark", 'data-theme="light"', "rgb(255, 255, 255)"),
    ],
)
def test_it_is_light_or_dark_as_the_system_unless_the_tag_says(visitor, system, tag, paper):
    customer = visitor(color_scheme=system).open_widget(tag=tag)
    expect(customer.page.locator("tertulia-chat .frame")).to_have_css("background-color", paper)


@pytest.mark.firefox
def test_it_works_under_a_strict_content_security_policy(visitor):
    customer = visitor()
    policy = f"default-src {customer.server}; img-src 'self'; require-trusted-types-for 'script'"
    customer.open_widget(headers={"Content-Security-Policy": policy})
    expect(customer.say("fertilizante orgánico").locator(".card").first).to_have_css("display", "flex")


def test_it_works_where_storage_is_forbidden(visitor):
    customer = visitor()
    customer.page.add_init_script("Object.defineProperty(window, 'sessionStorage', {get() { throw new Error() }})")
    customer.open_widget().say("hola")
    customer.say(PRICE)
    assert customer.sent[0]["session_id"] == customer.sent[1]["session_id"]


def test_inline_it_sits_where_its_tag_is_and_takes_no_focus(visitor):
    customer = visitor().visit_host(tag="data-inline")
    expect(customer.page.locator("main").get_by_role("textbox")).to_be_visible()
    expect(customer.field).not_to_be_focused()
    expect(customer.launcher.or_(customer.button("Cerrar"))).to_have_count(0)
    expect(customer.say(PRICE)).to_contain_text("$2.500")


def test_the_host_can_open_and_close_it(visitor):
    customer = visitor().visit_host()
    widget = customer.page.locator("tertulia-widget")
    widget.evaluate("widget => widget.open()")
    expect(customer.field).to_be_focused()
    widget.evaluate("widget => widget.close()")
    expect(customer.field).to_be_hidden()


def test_it_fills_a_phone(visitor):
    buyer = visitor("autos", phone=True).open_widget()
    assert buyer.page.get_by_role("dialog").bounding_box() == {"x": 0, "y": 0, "width": 360, "height": 740}
    buyer.say("busco un Honda")
    buyer.say("compara los tres primeros")
    assert buyer.page.locator(".scroller").evaluate("view => view.scrollWidth - view.clientWidth") == 0
    expect(buyer.field).to_be_in_viewport(ratio=1)
    buyer.button("Cerrar").tap()
    expect(buyer.field).to_be_hidden()


@pytest.mark.firefox
def test_it_is_used_by_keyboard_alone_and_keeps_its_keys_from_the_host(visitor):
    customer = visitor().visit_host()
    keyboard = customer.page.keyboard
    expect(customer.launcher).to_be_visible()
    keyboard.press("Tab")
    keyboard.press("Enter")
    expect(customer.field).to_be_focused()
    expect(customer.launcher).to_have_attribute("aria-expanded", "true")
    customer.page.evaluate("window.heard = []; addEventListener('keydown', (event) => heard.push(event.key))")
    keyboard.type("a que hora abren\n")
    turn = customer.answered(customer.turns)

    turn.locator(".marker").first.focus()
    keyboard.press("Escape")
    expect(turn.get_by_role("tooltip")).to_have_count(0)
    keyboard.press("Enter")
    expect(turn.locator(".source summary").first).to_be_focused()
    keyboard.press("Tab")
    expect(turn.get_by_role("link", name="el original").first).to_be_focused()
    keyboard.press("Escape")
    expect(customer.field).to_be_hidden()
    expect(customer.launcher).to_be_focused()
    assert customer.page.evaluate("heard") == []


@pytest.mark.firefox
def test_it_stays_open_from_page_to_page_without_taking_the_focus(visitor):
    customer = visitor().open_widget()
    customer.say(PRICE)
    customer.visit_host("/otra")
    expect(customer.turns).to_contain_text("$2.500")
    expect(customer.field).to_be_visible()
    assert customer.page.evaluate("document.activeElement === document.body")


def test_two_browsers_never_see_each_other(visitor):
    one, other = visitor().open_widget(), visitor()
    one.say(PRICE)
    other.open_widget().say("hola")
    expect(other.turns).to_have_count(1)
    assert one.sent[0]["session_id"] != other.sent[0]["session_id"]


@pytest.mark.parametrize(("role", "reloads"), [(None, True), (None, False), ("cliente", True)])
def test_after_staff_sign_out_the_next_customer_sees_nothing(visitor, token, role, reloads):
    desk = visitor().open_widget(tag=f'data-token="{token("admin", "ana")}"')
    expect(desk.say(PRICE)).to_contain_text(SKU)
    desk.field.fill("un borrador")

    next_token = token(role, "beto") if role else ""
    if reloads:
        desk.visit_host(tag=f'data-token="{next_token}"')
    else:
        set_token(desk, next_token)
    expect(desk.page.locator(".welcome")).to_be_visible()
    expect(desk.turns).to_have_count(0)
    expect(desk.field).to_have_value("")
    expect(desk.say(PRICE)).to_contain_text("$2.500")
    expect(desk.page.locator("tertulia-chat .frame")).not_to_contain_text(SKU)
    assert desk.sent[0]["session_id"] not in desk.page.evaluate("JSON.stringify(sessionStorage)")


def test_an_answer_for_staff_that_is_still_coming_when_they_sign_out_is_dropped(visitor, token):
    desk = visitor().open_widget(tag=f'data-token="{token("admin", "ana")}"')
    desk.slow_stream().send("text", text=SKU)
    expect(desk.send(PRICE)).to_contain_text(SKU)
    with desk.page.expect_event("requestfailed"):
        set_token(desk, None)
    expect(desk.turns).to_have_count(0)
    assert "Top Crop" not in desk.page.evaluate("JSON.stringify(sessionStorage)")


@pytest.mark.firefox
def test_a_renewed_token_keeps_the_conversation_and_an_expired_one_ends_it(visitor, token):
    desk = visitor().open_widget(tag=f'data-token="{token("admin", "ana")}"')
    desk.say(PRICE)
    desk.visit_host(tag=f'data-token="{token("admin", "ana", 7200)}"')
    expect(desk.turns).to_contain_text(SKU)

    set_token(desk, token("admin", "ana", -60))
    desk.send("¿y el CalMag?")
    expect(desk.page.locator(".notice")).to_contain_text("iniciar sesión")
    expect(desk.page.locator("tertulia-chat .frame")).not_to_contain_text(SKU)
