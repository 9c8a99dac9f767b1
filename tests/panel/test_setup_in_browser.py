"""An owner goes from an empty folder to a cited answer on their own site, in Chromium."""

import json
import re
import threading

import pytest
from chromium import AXE, say
from playwright.sync_api import expect
from websites import PRIVATE, links
from websites import page as web_page

from tertulia.cli.stories import play, read_stories, rehearsal
from tertulia.core.progress import silent

SCREENS = {
    "desktop": {"viewport": {"width": 1200, "height": 800}},
    "phone": {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True},
}
PRICES = """Producto;Categoría;Precio;Stock;Costo;Obs
Maceta de barro;Macetas;$ 4.500,00;9;2100;pedir más en mayo
Regadera de 5 litros;Riego;$ 12.900,00;2;7300;
Tijera de podar;Herramientas;$ 18.400,00;20;9900;no reponer
"""
FILES = {
    "lista de precios.csv": PRICES.encode("cp1252"),
    "Cuidado de helechos.txt": b"Los helechos se riegan dos veces por semana, al amanecer.",
    "notas.txt": b"La clave de la alarma es 4471.",
}
PASSWORD = "tres helechos verdes"


@pytest.fixture(params=SCREENS)
def owner(browser, request):
    """A script's error, or anything that a page's policy blocks, fails the test."""
    trouble = []
    place = {"locale": "es-AR", "timezone_id": "America/Argentina/Buenos_Aires", "reduced_motion": "reduce"}
    with browser.new_context(
        **SCREENS[request.param], **place, permissions=["clipboard-read", "clipboard-write"]
    ) as context:
        context.on("weberror", lambda it: trouble.append(it.error))
        context.on("console", lambda it: "Content Security Policy" in it.text and trouble.append(it.text))
        yield context.new_page()
    assert trouble == []


@pytest.fixture
def site(web):
    ferns = "<p>Los helechos se riegan dos veces por semana, al amanecer.</p>"
    home = web_page("Vivero Aromo", "<p>Somos un vivero ficticio de barrio.</p>" + links("/helechos", "/pala"))
    product = {"@type": "Product", "name": "Pala ancha", "offers": {"price": 4000, "priceCurrency": "ARS"}}
    spade = web_page(
        "Pala ancha", "<p>De acero.</p>", f'<script type="application/ld+json">{json.dumps(product)}</script>'
    )
    return web.site({"/": home, "/pala": spade, "/helechos": web_page("Cuidado de helechos", ferns)})


def check(page):
    """The screen fits its width, and has no accessibility violation."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], page.url
    if AXE.exists():
        page.evaluate(AXE.read_text(encoding="utf-8"))
        # Preloading copies style sheets into the page, which its policy refuses.
        found = page.evaluate("async () => (await axe.run({resultTypes: ['violations'], preload: false})).violations")
        assert [(it["id"], node["html"], node["failureSummary"]) for it in found for node in it["nodes"]] == []


def press(page, name, heading=None):
    page.get_by_role("button", name=name, exact=True).or_(page.get_by_role("link", name=name, exact=True)).click()
    if heading:
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)
        page.wait_for_load_state()


def begin(owner, shop):
    owner.goto(shop.address + shop.link())
    expect(owner.get_by_role("heading", level=1)).to_have_text("¿Con qué va a responder?")


def describe_the_business(owner):
    press(owner, "Continuar", "Cuéntale de tu negocio")
    owner.get_by_label("Nombre").fill("Vivero Aromo")
    owner.get_by_label("Color").fill("#3f6212")
    owner.get_by_label("De vos").check()
    owner.get_by_label("WhatsApp").fill("el de siempre")
    shift = owner.get_by_role("group", name="Horario 1")
    for day in ("lunes", "martes", "miércoles"):
        shift.get_by_label(day).check()
    shift.get_by_label("Abre").fill("09:00")
    shift.get_by_label("Cierra").fill("18:30")
    owner.get_by_label("Envíos").fill("Hacemos envíos a todo Rosario en 24 horas.")
    press(owner, "Guardar y continuar")
    expect(owner.get_by_role("alert")).to_contain_text("código de tu país")
    check(owner)
    owner.get_by_label("WhatsApp").fill("+54 9 341 555 0100")
    press(owner, "Guardar y continuar", "Pruébalo")


def publish(owner, site):
    """Return the chat on the owner's site, once the tag that they copied is there."""
    press(owner, "Continuar", "Ponlo en tu sitio")
    owner.get_by_label(re.compile("Dirección de .*sitio")).fill(f"{site.url}/helechos")
    press(owner, "Permitir")
    expect(owner.get_by_label("Dirección de otro sitio tuyo")).to_be_empty()
    press(owner, "Copiar la etiqueta")
    expect(owner.get_by_role("button", name="Copiado")).to_be_visible()
    owner.get_by_text("Tiendanube").click()
    check(owner)
    viewport = '<meta name="viewport" content="width=device-width">'
    site.pages["/portada"] = web_page("Vivero Aromo", owner.evaluate("navigator.clipboard.readText()"), viewport)
    visitor = owner.context.new_page()
    visitor.goto(f"{site.url}/portada")
    visitor.locator("tertulia-widget").get_by_role("button").first.click()
    return visitor


def assert_cited(turn, words):
    expect(turn).to_contain_text(words)
    turn.locator(".marker").first.click()
    expect(turn.locator("mark").last).to_contain_text(words)


def test_by_upload(serve, site, owner):
    shop = serve(is_empty=True)
    begin(owner, shop)
    check(owner)
    files = {**FILES, "logo.png": b"\x89PNG"}
    owner.get_by_label("Elige archivos").set_input_files(
        [{"name": name, "mimeType": "application/octet-stream", "buffer": data} for name, data in files.items()]
    )
    expect(owner.get_by_role("alert")).to_contain_text("«logo.png» no se subió")
    expect(owner.get_by_text("3 registros")).to_be_visible()
    dropped = (
        "() => { const it = new DataTransfer(); it.items.add(new File(['Ropa cómoda.'], 'taller.txt')); return it }"
    )
    owner.dispatch_event("main", "drop", {"dataTransfer": owner.evaluate_handle(dropped)})
    expect(owner.get_by_text("taller.txt")).to_be_visible()
    check(owner)

    press(owner, "Continuar", "Lo que verán los visitantes")
    samples, category = owner.get_by_role("list", name="Ejemplos"), owner.get_by_role("switch", name="Categoría")
    expect(samples).to_contain_text(re.compile(r"Maceta de barro\s+\$4\.500.*Macetas", re.S))
    expect(owner.get_by_role("switch", name="Costo")).not_to_be_checked()
    expect(owner.get_by_role("listitem").filter(has_text="notas.txt")).to_contain_text("Contiene una contraseña")
    check(owner)
    category.click()
    expect(category).not_to_be_checked()
    expect(category).to_be_focused()
    expect(samples).not_to_contain_text("Macetas")

    describe_the_business(owner)
    expect(owner.locator("tertulia-widget")).to_be_attached()
    press(owner, "¿Cuál es el horario de atención?")
    expect(owner.locator(".turn")).to_contain_text("de lunes a miércoles de 9:00 a 18:30")
    expect(owner.locator(".turn .actions")).to_be_visible()
    expect(say(owner, "¿cuánto sale la tijera?")).to_contain_text("18.400")
    check(owner)
    press(owner, "Guardar la conversación")
    expect(owner.get_by_text("Conversación guardada.")).to_be_visible()
    (story,) = read_stories(shop.folder / "stories.yaml")
    with rehearsal(shop.folder, silent) as assistant:
        assert (story.turns[1].cites_any, play(story, assistant)) == (["Tijera de podar"], [])

    assert shop.get("/api/site", headers={"Origin": site.url}).status_code == 403
    visitor = publish(owner, site)
    assert_cited(say(visitor, "¿hacen envíos?"), "a todo Rosario")
    expect(say(visitor, "busco una regadera")).to_contain_text("12.900")
    check(visitor)

    press(owner, "Crear mi contraseña", "Crea tu contraseña")
    owner.get_by_label("Tu correo").fill("Ana@vivero.example")
    owner.get_by_label("Contraseña nueva").fill(PASSWORD)
    check(owner)
    press(owner, "Guardar la contraseña", "Tu contraseña")
    press(owner, "Salir", "Entrar")
    owner.get_by_label("Correo o usuario").fill("ana@vivero.example")
    owner.get_by_label("Contraseña").fill(PASSWORD)
    check(owner)
    press(owner, "Entrar", "Bandeja")
    check(owner)


def test_by_address(serve, web, site, owner):
    inside, shop = web.site({"/": web_page("Interna")}, "interna.example", PRIVATE), serve(is_empty=True)
    begin(owner, shop)
    address = owner.get_by_role("textbox", name="Dirección")
    address.fill(inside.url)
    press(owner, "Leer la dirección")
    expect(owner.get_by_role("alert")).to_contain_text("red privada")
    assert (address.input_value(), inside.asked) == (inside.url, [])
    check(owner)

    is_ready, ferns = threading.Event(), site.pages["/helechos"]
    site.pages["/helechos"] = lambda path: is_ready.wait(20) and ferns
    address.fill(site.url)
    press(owner, "Leer la dirección")
    expect(owner.get_by_text("Leyendo el contenido")).to_be_visible()
    is_ready.set()
    expect(owner.get_by_text("1 registro · 2 documentos")).to_be_visible()
    expect(owner.get_by_text("Leyendo el contenido")).to_have_count(0)
    check(owner)

    press(owner, "Continuar", "Lo que verán los visitantes")
    expect(owner.get_by_role("list", name="Ejemplos")).to_contain_text(re.compile(r"Pala ancha\s+\$4\.000"))
    check(owner)
    describe_the_business(owner)
    turn = say(publish(owner, site), "¿cuándo se riegan los helechos?")
    assert_cited(turn, "dos veces por semana")
    expect(turn.locator(f"a[href^='{site.url}/helechos']").first).to_be_attached()
    check(turn.page)


def test_inviting_someone_and_a_failed_connection(shop, owner):
    owner.goto(shop.address + shop.link())
    owner.goto(f"{shop.address}/admin/setup/publish")
    for connection in ("whatsapp", "telegram", "llm"):
        owner.locator(f"#{connection} > summary").click()
    form = owner.locator("#llm")
    form.get_by_role("combobox").select_option(label="Otro, compatible con OpenAI")
    typed = {"Modelo": "uno", "Dirección del proveedor": "sin dirección", "Clave": "sk-secreta"}
    for label, text in typed.items():
        form.get_by_label(label).fill(text)
    form.get_by_role("button", name="Probar y guardar").click()
    expect(form.get_by_role("alert")).to_contain_text("La dirección debe ser")
    assert {label: form.get_by_label(label).input_value() for label in typed} == typed
    check(owner)

    press(owner, "Equipo", "Equipo")
    owner.get_by_label("Su correo").fill("luz@vivero.example")
    press(owner, "Crear la invitación")
    link = owner.locator("#link").inner_text()
    owner.get_by_label("Quitar luz").click()
    check(owner)
    owner.context.clear_cookies()
    owner.goto(link)
    owner.get_by_label("Contraseña nueva").fill(PASSWORD)
    check(owner)
    press(owner, "Guardar y entrar", "Bandeja")
    expect(owner.get_by_role("link", name="Configurar")).to_have_count(0)
