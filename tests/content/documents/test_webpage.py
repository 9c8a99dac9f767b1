import pytest

TEXT = "Las plantas de interior se riegan una vez por semana, y algo menos en invierno."


@pytest.mark.parametrize(
    "body",
    [
        f"<header><h1>Sitio</h1></header><div>Oferta</div><main><p>{TEXT}</p><footer>Pie</footer></main>",
        f"<article><p>{TEXT}</p><div class='share-buttons'>Comparte</div></article><aside>{TEXT * 3}</aside>",
        f"<main><p>{TEXT}</p><section id='comments'><article>{TEXT * 3}</article></section></main>",
        f"<div id='menu'>Inicio</div><form><div id='content'><p>{TEXT}</p></div></form><div><a href=l>Ley</a></div>",
        f"<div class='sidebar'><p>{TEXT}</p></div><div class='cookie-banner'>Aceptar</div>",
    ],
)
def test_only_the_main_content_is_read(blocks, body):
    assert blocks("a.html", f"<title>Riego</title><body>{body}") == [("paragraph", TEXT)]


@pytest.mark.parametrize(
    ("section", "fact"),
    [
        ("<section id='menu'><div class='menu-item'>Croquetas 9 €</div></section>", "Croquetas 9 €"),
        ("<section class='hero banner'><h2>Verano</h2><p>Hay terraza.</p></section>", "Hay terraza."),
        ("<div class='slider'><div>Pan</div><div>Tartas</div><div>Cookies de avena</div></div>", "Cookies de avena"),
        ("<div class='bar'>Cerramos en enero</div>", "Cerramos en enero"),
        ("<div><a href='tel:5550100'>555-0100</a></div>", "555-0100"),
        ("<div class='widget'><table><tr><td>Canarias<td>Tres días</table></div>", "Tres días"),
        ("<div class='options'><pre>riego --suave</pre></div>", "riego --suave"),
    ],
)
def test_what_a_business_says_beside_its_longest_text_is_read_and_what_surrounds_it_is_not(blocks, section, fact):
    body = f"""<div><a href="/a">SOBRA uno</a> <a href="/b">SOBRA dos</a></div>
    <div class="a1"><div class="entry-content"><h1>Riego</h1>{f"<p>{TEXT}</p>" * 4}</div>{section}
    <div><h3>SOBRA</h3><a href="/c">SOBRA tres</a></div></div><div id="x9"><h4>SOBRA</h4>Esta web usa cookies.</div>"""
    text = " ".join(block[1] for block in blocks("a.html", body))
    assert fact in text and TEXT in text and "SOBRA" not in text


def test_a_short_page_in_a_box_that_is_named_as_furniture_is_read(blocks):
    assert blocks("a.html", "<div class='sidebar'>Solo efectivo.</div>") == [("paragraph", "Solo efectivo.")]


def test_the_head_fills_the_record(read):
    head = """<title>Riego | Sitio</title><link rel="canonical" href="https://a.es/riego">
    <meta name="description" content="Cómo regar"><meta property="og:image" content="/a.png">
    <script type="application/ld+json">{"datePublished": "2024-03-05T10:00:00Z"}</script>"""
    record = read("a.html", f"{head}<h1>Riego</h1><p>{TEXT}").documents[0].record
    assert (record.title, record.url, record.date) == ("Riego", "https://a.es/riego", "2024-03-05")
    assert (record.summary, record.image) == ("Cómo regar", None)


@pytest.mark.parametrize(
    "start",
    [
        '<meta name="ROBOTS" content="follow,NOINDEX">',
        '<meta http-equiv="refresh" content="0; url=/b">',
        "---\ndraft: true\n---\n",
    ],
)
def test_a_page_that_is_not_for_visitors_stays_out(read, start):
    reading = read("a.html", f"{start}<p>{TEXT}")
    assert (reading.documents, [notice.level for notice in reading.notices]) == ([], ["info"])


@pytest.mark.parametrize(
    ("head", "box", "is_read"),
    [
        ("<noscript><style>.a{visibility:visible}</style></noscript>", "", True),
        ("", """data-settings='{"_animation":"fadeInUp"}'""", True),
        ("<noscript><style>.b{visibility:visible}</style></noscript>", "", False),
        ("<style>.a{display:none}</style>", "data-animation=zoom", False),
    ],
)
def test_text_that_waits_for_its_entrance_is_not_hidden(blocks, head, box, is_read):
    page = f"<style>.a{{visibility:hidden}}</style>{head}<body><p>{TEXT}</p><div class=a {box}>Hay terraza.</div>"
    assert (("paragraph", "Hay terraza.") in blocks("a.html", page)) == is_read


def test_a_title_in_the_banner_wins_over_a_section_s(read):
    head = '<meta property="og:type" content="article"><meta property="og:title" content="El riego">'
    page = f"{head}<header><h1>El riego</h1></header><main><h1>En invierno</h1><p>{TEXT}</main>"
    assert read("a.html", page).documents[0].record.title == "El riego"


def test_a_post_s_footer_gives_its_date(read):
    page = f"<article><footer><abbr class='published' title='2024-03-05T10:00:00Z'>Ayer</abbr></footer><p>{TEXT}"
    assert read("a.html", page).documents[0].record.date == "2024-03-05"


def test_the_date_of_an_event_does_not_schedule_the_page(read):
    assert read("a.html", f"<time datetime='2030-01-01'>Pronto</time><p>{TEXT}").documents[0].record.date is None
