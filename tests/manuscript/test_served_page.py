import docx
import pytest
from playwright.sync_api import expect

from tertulia.manuscript import analyze


@pytest.fixture
def visit(browser, serve):
    """Open a served manuscript, failing the test if a script fails or the page asks another site for anything."""
    expect.set_options(timeout=20_000)
    page, trouble = browser.new_page(viewport={"width": 1400, "height": 900}), []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: "422" in message.text or trouble.append(message.text))

    def visit(path):
        address = str(serve(path).base_url)
        page.on("request", lambda request: request.url.startswith(address) or trouble.append(request.url))
        page.goto(address)
        return page

    yield visit
    page.close()
    assert trouble == []


def press(place, name):
    place.get_by_role("button", name=name).first.click()


def save(page, name="Guardar"):
    press(page.locator("dialog.form"), name)
    expect(page.locator("dialog.form")).to_have_count(0)


def ask(page, message):
    page.get_by_label("Mensaje").fill(message)
    page.keyboard.press("Enter")


def test_marking_an_alert_following_the_file_and_unmarking(visit, novel):
    page = visit(novel)
    card = page.locator("article", has_text="INT_ENEMY_FRIENDLY")
    press(card, "Marcar como intencionada")
    page.get_by_label("Nota").fill("Quiere su mitad.")
    save(page)
    expect(card.get_by_role("button", name="Editar la nota")).to_be_focused()
    expect(page.locator(".counts")).to_contain_text("5 alertas por revisar")
    novel.write_text(novel.read_text(encoding="utf-8").replace("Me alegro de", "Me alegro mucho de"), encoding="utf-8")
    expect(card).to_contain_text("Me alegro mucho")
    expect(card).to_contain_text("Quiere su mitad.")
    press(card, "Quitar la marca")
    expect(page.locator(".counts")).to_contain_text("6 alertas por revisar")


def test_correcting_a_speaker_and_marking_an_interaction_in_the_text(visit, novel):
    page = visit(novel)
    press(page, "Capítulo 5. El mercado")
    labels = page.locator('.reader p:has-text("date prisa") + .labels')
    press(labels, "Pedro → María")
    page.get_by_role("combobox", name="Habla").select_option("Inés")
    save(page)
    expect(labels).to_contain_text("Inés → María · corregido")
    press(labels, "diálogo")
    save(page)
    expect(labels).to_contain_text("intencionada")
    [marked] = (it for it in analyze(novel).interactions if it.intentional)
    assert (marked.initiator_id, marked.text_excerpt) == ("ines", "—Entonces date prisa.")


def test_correcting_the_cast_and_the_relations(visit, novel):
    page = visit(novel)
    press(page, "Editar: Tomás")
    page.get_by_label("Nombre", exact=True).fill("María")
    press(page, "Guardar")
    expect(page.locator("dialog.form").get_by_role("alert")).to_contain_text("ya es otro personaje")
    page.get_by_label("Nombre", exact=True).fill("Tomás Rey")
    save(page)
    press(page, "Unir: Ramiro")
    page.get_by_role("combobox").select_option("Tomás Rey")
    save(page, "Unir")
    expect(page.locator('[data-character="tomas-rey"]')).to_contain_text("Tomás, Ramiro")
    press(page, "Deshacer")
    press(page, "Quitar: Ramiro")
    save(page, "Quitar")
    press(page, "Declarar una relación")
    for name, choice in (("one", "Inés"), ("other", "Tomás Rey"), ("type", "rivalidad"), ("from", "8")):
        page.locator(f"select[name={name}]").select_option(choice)
    save(page)
    expect(page.locator("#relations tr", has_text="Inés y Tomás Rey")).to_contain_text("desde el 8")
    assert "ramiro" not in [it.id for it in analyze(novel).characters]


def test_accepting_a_suggestion(visit, read):
    analysis = read(*["—Te odio, Elena —dijo Bruno.", "—Y yo te desprecio, Bruno —dijo Elena."] * 3)
    page = visit(analysis.path)
    press(page, "Aceptar")
    expect(page.locator("#relations")).to_contain_text("declarada")
    assert [(it.type, it.source) for it in analyze(analysis.path).relations] == [("enemy", "declared")]


def test_a_citation_opens_its_passage_and_a_reload_keeps_the_conversation(visit, novel):
    page = visit(novel)
    ask(page, "¿cómo evoluciona la relación entre Pedro y María?")
    page.locator(".text li", has_text="Me alegro").locator(".marker").click()
    expect(page.locator(".reader mark")).to_have_text("—Me alegro de verte —dijo, abrazándola con cariño.")
    page.reload()
    ask(page, "y cuando discuten?")
    expect(page.locator(".turn").nth(1)).to_contain_text("Lárgate de mi despacho")
    expect(page.locator(".question")).to_have_text(
        ["¿cómo evoluciona la relación entre Pedro y María?", "y cuando discuten?"]
    )
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_manuscript_stays_text(visit, read):
    line = "—Te odio, Elena, <img src=x onerror=alert(1)> 😀 —dijo Bruno."
    cast = [{"name": '<img src="x">Bruno', "aliases": ["Bruno"]}]
    page = visit(read("😀 Elena y Bruno eran amigos.", line, characters=cast).path)
    ask(page, "alertas")
    expect(page.locator(".turn .text")).to_contain_text("<img src=x onerror=alert(1)>")
    page.locator("a.open").first.click()
    expect(page.locator(".reader mark")).to_have_text(line)
    press(page.locator(".labels"), "Bruno")
    expect(page.locator("dialog.form")).to_contain_text("<img src=x")
    expect(page.locator("img")).to_have_count(0)


def test_merging_preselects_nobody_and_a_removed_name_can_be_restored(visit, novel):
    page = visit(novel)
    press(page, "Unir: Ramiro")
    expect(page.get_by_label("Es la misma persona que")).to_have_value("")
    press(page, "Cancelar")
    press(page.locator("#characters"), "Quitar: Ramiro")
    save(page, "Quitar")
    press(page, "Recuperar nombres quitados")
    page.get_by_label("Ramiro", exact=True).check()
    save(page, "Recuperar")
    expect(page.locator("[data-character=ramiro]")).to_be_visible()


def test_printing_from_the_dark_theme_unfolds_everything_in_ink_and_colour(visit, novel):
    page = visit(novel)
    page.emulate_media(media="print", color_scheme="dark")
    style = "(it) => [getComputedStyle(it).color, getComputedStyle(it).printColorAdjust]"
    assert page.locator("h1").evaluate(style)[0] == "rgb(35, 32, 28)"
    assert page.locator(".legend i").first.evaluate(style)[1] == "exact"
    assert page.locator("details:not([open]) article").first.evaluate("(it) => it.checkVisibility()")


def test_the_page_downloads_the_manuscript_for_word(visit, novel):
    page = visit(novel)
    with page.expect_download() as download:
        page.get_by_role("link", name="Descargar para Word").click()
    assert download.value.suggested_filename == "novela (con comentarios).docx"
    assert len(docx.Document(download.value.path()).comments) == len(analyze(novel).alerts)
