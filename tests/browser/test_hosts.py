"""Host pages that move, scale, mirror or replace their body."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.firefox

PRICE = "¿cuánto cuesta el Top Crop Veg?"
TALL = "<style>main { height: 3000px }</style>"
# As Turbo does it: a copy of a page takes the place of the body, and its scripts run.
SWAP = """(body) => {
  document.body.replaceWith(body);
  for (const old of [...body.querySelectorAll("script")]) {
    const script = document.createElement("script");
    for (const { name, value } of old.attributes) script.setAttribute(name, value);
    old.replaceWith(script);
  }
}"""


def places(customer):
    parts = customer.launcher, customer.page.get_by_role("dialog"), customer.button("Enviar")
    return [round(side) for part in parts for side in part.bounding_box().values()]


def test_it_stays_in_place_whatever_is_done_to_the_page(visitor):
    customer = visitor().open_widget(head=f"{TALL}<style>body {{ transform: translateZ(0) }}</style>")
    customer.page.mouse.move(0, 0)
    expect(customer.launcher).to_be_in_viewport(ratio=1)
    customer.page.evaluate("document.querySelector('style + style').remove()")
    customer.page.locator("tertulia-widget .frame").first.evaluate(
        "frame => Promise.all(frame.getAnimations({subtree: true}).map((it) => it.finished))"
    )
    usual = places(customer)
    for element in ("body", "html"):
        for name, value in [
            *(("style", it) for it in ("translate: 0 40px", "filter: grayscale(1)", "zoom: 1.5", "zoom: 0.6")),
            *(("style", it) for it in ("will-change: transform", "contain: paint", "perspective: 9px")),
            ("dir", "rtl"),
        ]:
            page = customer.page.locator(element)
            page.evaluate("(it, [name, value]) => { it.setAttribute(name, value); scrollTo(0, 700) }", [name, value])
            assert places(customer) == pytest.approx(usual, abs=16 * (name == "dir") + 1), (element, value)
            page.evaluate("(it, name) => it.removeAttribute(name)", name)


def test_on_an_ordinary_page_its_z_index_holds(visitor):
    styles = """<style>
      :root { --tertulia-z-index: 1 }
      h1 { position: fixed; inset: 0; z-index: 2; margin: 0 }
    </style>"""
    customer = visitor().visit_host(head=styles)
    expect(customer.launcher).to_be_visible()
    box = customer.launcher.bounding_box()
    assert customer.page.evaluate("({x, y}) => document.elementFromPoint(x + 28, y + 28).tagName", box) == "H1"


@pytest.mark.parametrize("tag", ["", "data-inline"])
def test_it_outlives_a_swapped_body_and_is_never_there_twice(visitor, tag):
    customer = visitor().visit_host(tag=tag)
    if not tag:
        customer.launcher.click()
    expect(customer.field).to_be_visible()
    customer.say(PRICE)
    for count in (2, 3):
        customer.page.evaluate(f"({SWAP})(document.body.cloneNode(true))")
        customer.say("hola")
        expect(customer.page.locator("tertulia-widget")).to_have_count(1)
        expect(customer.turns).to_have_count(count)


def test_a_new_body_with_no_tag_keeps_the_widget_and_not_the_token(visitor, token):
    desk = visitor().open_widget(tag=f'data-token="{token("admin", "ana")}"')
    desk.say(PRICE)
    desk.page.evaluate(f"({SWAP})(document.body.cloneNode(true))")
    expect(desk.turns).to_contain_text("FER_1234_VEG")
    desk.page.evaluate("document.body.innerHTML = '<h1>Hasta pronto</h1>'")
    expect(desk.page.locator(".welcome")).to_be_visible()
    expect(desk.say(PRICE)).not_to_contain_text("FER_1234_VEG")
