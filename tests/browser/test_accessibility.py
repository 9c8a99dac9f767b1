"""axe-core, on each state of the page and the widget."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / ".ci/tools/node_modules/axe-core/axe.min.js"

pytestmark = pytest.mark.skipif(not AXE.exists(), reason="run `npm install --prefix .ci/tools axe-core` first")


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("async () => (await axe.run({resultTypes: ['violations']})).violations")
    return [(it["id"], node["html"], node["failureSummary"]) for it in found for node in it["nodes"]]


@pytest.mark.parametrize(
    ("door", "scheme", "phone"),
    [("open_page", "light", False), ("open_widget", "dark", False), ("open_widget", "light", True)],
)
def test_no_state_has_a_violation(visitor, door, scheme, phone):
    buyer = getattr(visitor("autos", color_scheme=scheme, phone=phone, reduced_motion="reduce"), door)()
    assert violations(buyer.page) == []

    buyer.say("busco un Honda hasta 400 mil").locator(".marker").first.click()
    assert violations(buyer.page) == []

    turn = buyer.say("compara los dos primeros")
    turn.get_by_role("button", name="No me sirvió").click()
    expect(turn.get_by_role("textbox")).to_be_visible()
    buyer.button("Borrar la conversación").click()
    turn.locator(".marker").first.focus()
    assert violations(buyer.page) == []

    buyer.intercept(lambda route: route.abort())
    expect(buyer.send("hola").get_by_role("alert")).to_be_visible()
    assert violations(buyer.page) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_any_accent_leaves_text_readable(visitor, reply, scheme):
    reader = visitor(color_scheme=scheme, viewport={"width": 800, "height": 1000}).open_page()
    quotes = [{"passage": "Antes. Abre a las 9.", "start": 7, "end": 20, "text": "Abre a las 9."}]
    source = {"url": "https://a.example/", "quotes": quotes, "price": {"amount": 9, "currency": None}}
    said = reply(
        "Abre [1].\n\n```\nabrir()\n```", source, persona="A", persona_label="Ventas", search={"labels": ["hoy"]}
    )
    reader.hear(said).locator(".marker").click()
    for accent in ("#ffd60a", "#ff0000", "#0000ff", "#777777", "#000000", "#ffffff"):
        reader.page.evaluate("accent => document.body.style.setProperty('--tertulia-accent', accent)", accent)
        assert violations(reader.page) == [], accent
