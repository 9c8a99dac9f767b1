"""A visitor and the owner, each in Chromium."""

import re

import pytest
from chromium import AXE, say
from playwright.sync_api import expect


@pytest.fixture
def visit(browser, shop):
    """Return a function that opens a path in a new profile. An error or a request elsewhere fails the test."""
    contexts, trouble = [], []

    def visit(path, **options):
        contexts.append(context := browser.new_context(**options))
        context.route(re.compile(f"^(?!{re.escape(shop.address)}/)"), lambda it: (trouble.append(it), it.abort()))
        context.on("weberror", lambda it: trouble.append(it.error))
        context.on("console", lambda it: "Content Security Policy" in it.text and trouble.append(it.text))
        page = context.new_page()
        page.goto(shop.address + path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert trouble == []


def test_from_an_unanswered_question_to_a_cited_answer(shop, visit):
    expect(say(visit("/"), "¿Tienen estacionamiento?").locator(".marker")).to_have_count(0)

    owner = visit(shop.link())
    owner.get_by_role("link", name="Preguntas").click()
    expect(owner.locator("summary")).to_contain_text("¿Tienen estacionamiento?")
    owner.locator("[name=text]").fill("Sí, hay cuatro cocheras gratuitas en la esquina.")
    owner.get_by_role("button", name="Publicar respuesta").click()
    expect(owner.get_by_role("status")).to_contain_text("Respuesta publicada")
    expect(owner.get_by_text("No hay preguntas sin respuesta")).to_be_visible()

    turn = say(visit("/"), "hola, ¿dónde puedo estacionar?")
    expect(turn).to_contain_text("cuatro cocheras gratuitas")
    turn.locator(".marker").click()
    expect(turn.locator("mark").last).to_have_text("Sí, hay cuatro cocheras gratuitas en la esquina.")


def test_from_a_yes_to_the_handled_reservation(shop, visit):
    buyer = visit("/")
    for message in ("busco una pala", "dale, reservalo", "ana@correo.example"):
        say(buyer, message)

    owner = visit("/admin")
    owner.get_by_text("Otras formas de entrar").click()
    owner.get_by_label("Clave de acceso").fill(shop.token("colaborador", "luz"))
    owner.get_by_role("button", name="Usar la clave").click()
    owner.get_by_role("link", name="Solicitudes 1").click()
    expect(owner.get_by_role("listitem")).to_contain_text(re.compile("Pala ancha.*ana@correo.example", re.S))
    owner.get_by_role("link", name="Pala ancha").click()
    expect(owner.get_by_text("dale, reservalo")).to_be_visible()
    owner.go_back()
    owner.get_by_role("button", name="Confirmar").click()
    expect(owner.get_by_text("No hay solicitudes pendientes")).to_be_visible()
    owner.get_by_role("link", name="Cerradas").click()
    expect(owner.get_by_role("listitem")).to_contain_text("Atendida")
    owner.get_by_role("link", name="Bandeja").click()
    expect(owner.get_by_text("No hay nada por revisar")).to_be_visible()
    owner.get_by_role("button", name="Salir").click()
    expect(owner.get_by_label("Contraseña")).to_be_visible()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_double_click_closes_one_request(shop, visit, motion):
    for _ in range(3):
        shop.say("quiero hablar con alguien")
    owner = visit(shop.link(), reduced_motion=motion)
    owner.get_by_role("link", name="Solicitudes").click()
    button = owner.get_by_role("button", name="Marcar como atendida").first
    box = button.bounding_box()
    button.click()
    expect(owner.get_by_role("listitem")).to_have_count(2)
    assert button.bounding_box() == box
    # The second click comes as the new page appears, however slow this machine is.
    owner.evaluate("document.getAnimations().forEach(it => { it.pause(); it.currentTime = 300; })")
    owner.evaluate("addEventListener('submit', event => { event.preventDefault(); window.isSent = true; })")
    owner.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert owner.evaluate("window.isSent") is None
    assert shop.store.dispatch.counts() == {"done": 1, "open": 2}


@pytest.mark.skipif(not AXE.exists(), reason="run `npm install --prefix .ci/tools axe-core` first")
@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 360)])
def test_every_view_is_accessible_and_fits(shop, visit, scheme, width):
    shop.rate(reply := shop.say("¿tienen " + "x" * 150 + "?", "busco una pala", "reservalo"), "down", "No")
    shop.submit("/admin/answers", questions="¿Tienen estacionamiento?", text="Hay dos cocheras.")
    page = visit("/admin", color_scheme=scheme, viewport={"width": width, "height": 800})
    views = ["chats", "questions", "answers", "requests", "content", "metrics", "data", "setup/review"]
    for path in [
        "/admin",
        shop.link(),
        *(f"/admin/{it}" for it in views),
        *(f"/admin/{it}?session={reply['session_id']}" for it in ("conversation", "chat")),
    ]:
        page.goto(shop.address + path)
        page.evaluate(AXE.read_text(encoding="utf-8"))
        found = page.evaluate("async () => (await axe.run({resultTypes: ['violations']})).violations")
        assert [(it["id"], node["failureSummary"]) for it in found for node in it["nodes"]] == [], path
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path
