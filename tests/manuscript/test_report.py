import pytest
from playwright.sync_api import expect

from tertulia.manuscript import analyze, edits
from tertulia.manuscript.report import render_report


@pytest.fixture
def show(browser, tmp_path):
    """Open an analysis's report, failing the test if the page logs an error or asks for anything else."""
    page, trouble, path = browser.new_page(), [], tmp_path / "informe.html"
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda request: request.url.startswith(path.as_uri()) or trouble.append(request.url))

    def show(analysis):
        path.write_text(render_report(analysis), encoding="utf-8")
        page.goto(path.as_uri())
        return page

    yield show
    page.close()
    assert trouble == []


def test_an_alert_opens_its_passage_by_keyboard(show, example):
    page = show(example)
    link = page.locator("article", has_text="INT_ENEMY_FRIENDLY").get_by_role("link").first
    link.press("Enter")
    expect(page.locator("dialog mark")).to_have_text("—Me alegro de verte —dijo, abrazándola con cariño.")
    expect(page.locator("dialog")).to_contain_text("Pedro se acercó a María")
    expect(page.locator("dialog h2")).to_have_text("Capítulo 5")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_be_hidden()
    expect(link).to_be_focused()


def test_the_network_leads_to_timelines_and_these_to_passages(show, example):
    page = show(example)
    expect(page.locator(".node")).to_have_count(len(example.characters))
    expect(page.locator(".timeline")).to_have_count(len(example.patterns))
    page.locator('.edge[data-people="pedro lucia"]').press("Enter")
    expect(page.locator(".pair:target h3")).to_have_text("Pedro y Lucía")
    page.locator(".pair:target a:has(.ring)").click()
    expect(page.locator("dialog mark")).to_contain_text("Me das asco")


def test_it_fits_a_phone(show, example):
    page = show(example)
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_manuscript_and_the_notes_stay_text(show, read):
    markup = "</template><img src=x onerror=alert(1)> {{ 7*7 }} 😀"
    line = f"—Te odio, Elena, {markup} —dijo Bruno."
    cast = [{"name": "<b>Bruno</b>", "aliases": ["Bruno"]}]
    analysis = read("😀 Elena y Bruno eran amigos.", line, characters=cast)
    edits.mark_intentional(analysis, analysis.alerts[0].id, markup)
    page = show(analyze(analysis.path))
    expect(page.locator(".card.settled")).to_contain_text("<b>Bruno</b> trata a Elena")
    expect(page.locator(".card.settled > p").last).to_have_text(markup)
    page.locator("a.open").first.click()
    expect(page.locator("dialog mark")).to_have_text(line)
    expect(page.locator("img")).to_have_count(0)


def test_it_quotes_passages_and_not_the_whole_manuscript(read):
    filler = "Pasaron los meses sin que nadie volviera por la casa. " * 20
    analysis = read("—Hola —dijo Elena.", "—Hola —dijo Bruno.", filler, "El final es secreto.")
    assert "secreto" not in render_report(analysis)
