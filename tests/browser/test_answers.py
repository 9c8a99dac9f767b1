"""How a reply is shown: Markdown, cards, markers and sources, with nothing in it ever acting."""

import io
import re
from datetime import UTC, datetime
from urllib.parse import unquote

import pytest
from PIL import Image
from playwright.sync_api import expect

from tertulia.answer.markdown import fenced, inert, item
from tertulia.answer.values import money

HOSTILE = (
    "<img src=x onerror=alert(1)> <script>alert(1)</script> ![foto](https://example.invalid/p.png?d=1) "
    "[pulsa](javascript:alert(1)) <javascript:alert(1)>"
)


def quote(passage, text, **values):
    start = passage.index(text)
    return {"passage": passage, "start": start, "end": start + len(text), "text": text, **values}


@pytest.fixture
def reader(visitor):
    return visitor().open_widget()


@pytest.fixture
def shop(serve, host):
    picture = io.BytesIO()
    Image.new("RGB", (8, 8), "teal").save(picture, "PNG")
    host.files["/maceta.png"] = ({"Content-Type": "image/png"}, picture.getvalue())
    files = {
        "productos.csv": "Nombre,Precio,Stock,Imagen,Descripción\n"
        f"Maceta azul,1200,9,{host.address}/maceta.png,Una maceta de barro esmaltado.\n"
        "Maceta roja,1500,9,https://example.invalid/roja.png,Una maceta de plástico reciclado.\n"
        f"Maceta verde,1800,9,javascript:alert(1),Una maceta {HOSTILE}\n",
        "riego.md": "# Riego\n\n🌱🌵 Cada planta es distinta. Los cactus se riegan cada 20 días. Nada más.\n",
    }
    return serve("shop", files, f'image_hosts = ["127.0.0.1:{host.server_port}"]')


@pytest.mark.firefox
def test_markdown_becomes_elements(reader):
    cases = {
        "a **b** *c* _d_ ***e***": "<p>a <strong>b</strong> <em>c</em> <em>d</em> <strong><em>e</em></strong></p>",
        "**a *b* c**": "<p><strong>a <em>b</em> c</strong></p>",
        "2 * 3 * 4, FER_12_A y **sin cerrar": "<p>2 * 3 * 4, FER_12_A y **sin cerrar</p>",
        "a  \nb\n\nc": "<p>a<br>b</p><p>c</p>",
        "a:\n- b\n  - c\n- d": "<p>a:</p><ul><li>b<ul><li>c</li></ul></li><li>d</li></ul>",
        "6. a\n7. b": '<ol start="6"><li>a</li><li>b</li></ol>',
        "`filas[1]` y ``a`b``": "<p><code>filas[1]</code> y <code>a`b</code></p>",
        "```js\nfilas[1]\n\n**a**\n```\nb": "<pre><code>filas[1]\n\n**a**</code></pre><p>b</p>",
        "```\nfilas[1]": "<pre><code>filas[1]</code></pre>",
        "a [1].": "<p>a<span>\u2060<button></button>.</span></p>",
        "no existe [7]": "<p>no existe [7]</p>",
        "<https://a.example/_b_>": '<p><a href="https://a.example/_b_">https://a.example/_b_</a></p>',
        "| | a |\n| --- | --- |\n| b | c \\| d |": "<div><table><thead><tr><td></td><th>a</th></tr></thead>"
        "<tbody><tr><th>b</th><td>c | d</td></tr></tbody></table></div>",
    }
    render = """async ([module, texts]) => {
      const { render } = await import(module);
      const marker = (index) => index === 1 && document.createElement("button");
      return texts.map((text) => render(text, marker).map((block) => block.outerHTML).join(""));
    }"""
    shown = reader.page.evaluate(render, [f"{reader.server}/static/markdown.js", list(cases)])
    assert [re.sub(r' (?!href|start)[\w-]+="[^"]*"', "", html) for html in shown] == list(cases.values())


def test_what_the_server_escapes_is_shown_as_it_was_written(reader, reply):
    texts = ["**a** _b_ `c` ~~d~~ \\ &amp;", "nota [1] y [1, 2]", "1. uno", "- dos", "# tres", "<https://a.example>"]
    code = "```\nfilas[1]\n```"
    turn = reader.hear(reply("\n\n".join([*map(item, texts), inert(HOSTILE), fenced(code, "md")]), {}))
    assert turn.locator(".text > *").all_text_contents() == [*texts, HOSTILE, code]
    expect(turn.locator(".text p *")).to_have_count(0)


@pytest.mark.firefox
def test_markup_in_a_message_a_reply_or_a_source_stays_text(visitor, reply):
    reader = visitor().open_widget()
    expect(reader.say(HOSTILE).get_by_role("heading")).to_have_text(HOSTILE)
    addresses = ["javascript:alert(1)", " JaVa\tScript:alert(1)", "data:text/html,hola", "http://["]
    source = {"title": HOSTILE, "context": HOSTILE, "type": "inventory", "fields": {HOSTILE: [HOSTILE]}}
    sources = [{**source, "url": it, "image": it, "quotes": [quote(HOSTILE, "<script>")]} for it in addresses]
    search = {"labels": [HOSTILE]}
    turn = reader.hear(reply(f"{HOSTILE} [1][2][3][4]", *sources, suggestions=[HOSTILE], search=search))
    turn.locator(".marker").last.click()
    expect(turn.locator(".text")).to_contain_text(HOSTILE)
    expect(reader.page.locator("tertulia-chat").locator("img, script, a")).to_have_count(0)


@pytest.mark.parametrize("door", ["open_page", "open_widget"])
def test_cards_load_photos_only_from_listed_hosts_and_with_no_referrer(visitor, shop, door):
    customer = getattr(visitor(shop), door)()
    with customer.page.expect_request("**/maceta.png") as asked:
        cards = customer.say("macetas").locator(".card")
    assert "referer" not in asked.value.all_headers()
    expect(cards).to_have_count(3)
    expect(cards.locator("img")).to_have_count(1)
    expect(cards.filter(has_text="Maceta azul").locator("img")).to_have_js_property("naturalWidth", 8)
    expect(cards.filter(has_text="Maceta verde").locator(".price")).to_have_text("$1.800")


def test_a_card_says_each_thing_once_in_every_currency(reader, reply):
    prices = [(2500, None), (289_000, "MXN"), (1234.5, "EUR"), (99.99, "USD"), (1500.5, "PEN"), (7, "BRL")]
    lines = [f"{at}. **Cosa** (Roja): {money(*it)} · nueva [{at}]" for at, it in enumerate(prices, 1)]
    sources = [{"title": "Cosa", "context": "Roja", "price": {"amount": a, "currency": c}} for a, c in prices]
    turn = reader.hear(reply("\n".join(lines), *sources))
    expect(turn.locator(".card .price")).to_have_text([money(*it) for it in prices])
    expect(turn.locator(".card p")).to_have_text(["Roja · nueva"] * len(prices))
    expect(turn.locator(".source").first).to_be_hidden()


def test_a_card_keeps_its_place_in_the_list_and_a_price_worded_otherwise(reader, reply):
    source = {"title": "Cosa", "price": {"amount": 900, "currency": None}}
    card = reader.hear(reply("6. **Cosa**: desde $900 [1]", source)).locator(".card")
    expect(card).to_have_text(re.compile(r"^6\.Cosa 1"))
    expect(card.locator("p, .price")).to_have_text(["desde $900"])


def test_a_quote_after_an_emoji_is_marked_exactly(visitor, shop):
    turn = visitor(shop).open_page().say("¿cada cuánto se riegan los cactus?")
    turn.locator(".marker").first.click()
    expect(turn.locator("blockquote")).to_contain_text("🌱🌵 Cada planta")
    assert re.fullmatch(
        r"(🌱🌵 Cada planta es distinta\. )?Los cactus se riegan cada 20 días\.( Nada más\.)?",
        turn.locator("mark").text_content(),
    )


def test_pointing_at_a_marker_lights_its_source_and_shows_its_words(reader, reply):
    passage = "Abre a las 9. Cierra a las 18."
    hours = {"title": "Horario", "quotes": [quote(passage, "Abre a las 9."), quote(passage, "Cierra a las 18.")]}
    turn = reader.hear(reply("Hay guía [1]. Abre [2] y cierra [2].", {}, hours))
    marker = turn.locator(".marker").last
    for point in (marker.hover, marker.focus):
        point()
        expect(turn.locator(".source.lit strong")).to_have_text(["Horario"])
        expect(marker).to_have_accessible_description(re.compile("Horario.*Cierra a las 18"))
        expect(turn.get_by_role("tooltip")).not_to_contain_text("Abre")
        reader.field.click()
        expect(turn.locator(".lit, .tip")).to_have_count(0)


@pytest.mark.firefox
def test_two_quotations_have_a_link_each_and_no_tip_hides_a_marker(visitor):
    turn = visitor().open_widget().say("hacen envios")
    expect(turn.locator(".marker")).to_have_count(2)
    for marker in turn.locator(".marker").all():
        marker.hover()
        tip = turn.get_by_role("tooltip").bounding_box()
        for box in (it.bounding_box() for it in turn.locator(".marker").all()):
            assert box["y"] > tip["y"] + tip["height"] or box["y"] + box["height"] < tip["y"]
    marker.click()
    links = turn.locator(".source").get_by_role("link").all()
    fragments = [unquote(it.get_attribute("href").partition(":~:text=")[2].partition(",")[0]) for it in links]
    marks = turn.locator("mark").all_text_contents()
    assert len(set(fragments)) == 2 and all(any(mark.startswith(it) for mark in marks) for it in fragments)


@pytest.mark.firefox
@pytest.mark.parametrize("columns", [2, 3, 6])
def test_a_table_is_read_whole_on_a_phone(visitor, reply, columns):
    rows = [["", "**Volkswagen Tiguan Allspace** [1]"], ["---", "---"], ["Kilometraje", "$1.289.000"]]
    table = "\n".join(f"| {name} |" + f" {cell} |" * columns for name, cell in rows)
    turn = visitor(phone=True).open_widget().hear(reply(table, {}))
    assert turn.locator(".table").evaluate("table => table.scrollWidth - table.clientWidth") == 0
    for cell in turn.locator("tbody td").all():
        expect(cell).to_be_in_viewport(ratio=1)
    lines = "cell => { const all = new Range(); all.selectNodeContents(cell); return all.getClientRects().length }"
    assert turn.locator("tbody td").last.evaluate(lines) == 1


def test_sources_with_one_title_keep_their_own_numbers(reader, reply):
    turn = reader.hear(reply("Uno [1], dos [2] y tres [3].", *({"url": f"https://a.example/{n}"} for n in (1, 2, 3))))
    expect(turn.locator(".source .number")).to_have_text(["1", "2", "3"])
    turn.get_by_role("button", name="Fuente 2: Guía").click()
    expect(turn.get_by_role("link")).to_have_attribute("href", "https://a.example/2")


def test_the_panel_shows_three_sources_and_folds(reader, reply):
    turn = reader.hear(reply("Todo [1][2][3][4][5].", *[{}] * 5))
    expect(turn.locator(".source:visible")).to_have_count(3)
    reader.button("Ver 2 más").click()
    expect(turn.locator(".source:visible")).to_have_count(5)
    expect(turn.locator(".source summary").nth(3)).to_be_focused()
    turn.locator(".sources > summary").click()
    expect(turn.locator(".source:visible")).to_have_count(0)


def test_a_tap_on_a_marker_unfolds_the_panel_and_scrolls_to_the_quote(visitor, reply):
    passage = "Relleno. " * 300 + "Abre a las 9." + " Relleno." * 300
    last = {"quotes": [quote(passage, "Abre a las 9.", page=12)]}
    turn = visitor(phone=True).open_page().hear(reply("Abre [5]." + "\n\nMás [1][2][3][4]." * 20, *[{}] * 4, last))
    turn.locator(".sources > summary").tap()
    turn.locator(".marker").first.tap()
    expect(turn.locator("mark")).to_be_in_viewport(ratio=1)
    expect(turn.locator("blockquote")).to_contain_text("pág. 12")


def test_sources_show_their_type_and_a_relative_time_that_keeps_up(visitor, reply):
    reader = visitor(timezone_id="America/Santiago")
    reader.page.clock.install(time=datetime(2026, 3, 10, 12, tzinfo=UTC))
    dates = ["2026-03-09", "2026-03-10", "2025-12", "1973", "2023-01-05"]
    sources = [{"type": "archive", "date": it} for it in dates] + [{"type": "dealership"}]
    sources.append({"type": "inventory", "date": "2018"})
    sources.append({"type": "inventory", "read_at": "2026-03-07T12:00:00Z"})
    turn = reader.open_page().hear(reply("Todo [1][2][3][4][5][6][7][8].", *sources))
    reader.page.clock.fast_forward("02:00:30")
    times = ["ayer", "hoy", "hace 3 meses", "hace 53 años", "hace 3 años"]
    expect(turn.locator(".source small")).to_have_text(
        [
            *(f"Archivo · {it}" for it in times),
            *(f"{it} · consultado hace 2 horas" for it in ("Concesionario", "Catálogo")),
            "Catálogo · consultado hace 3 días",
        ]
    )


@pytest.mark.parametrize("api", ["", "delete Navigator.prototype.clipboard"], ids=["https", "plain http"])
def test_a_copy_has_the_sources_and_no_markdown(reader, reply, api):
    reader.page.evaluate(api or "0")
    turn = reader.hear(
        reply("Hay **dos**:\n\n1. uno [1]\n2. dos [2]", {"url": "https://a.example/"}, {"title": "Nota"})
    )
    reader.button("Copiar con las fuentes").click()
    expect(turn.get_by_role("status")).to_have_text("Copiado")
    reader.field.press("ControlOrMeta+V")
    expect(reader.field).to_have_value(
        "Hay dos:\n\n1. uno [1]\n2. dos [2]\n\nFuentes:\n[1] Guía https://a.example/\n[2] Nota"
    )
