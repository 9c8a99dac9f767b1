import pytest

TEXT = "Las plantas de interior se riegan una vez por semana, y algo menos en invierno."


@pytest.mark.parametrize(
    "body",
    [
        f"<header><h1>Sitio</h1></header><div>Oferta</div><main><p>{TEXT}</p><footer>Pie</footer></main>",
        f"<article><p>{TEXT}</p><div class='share-buttons'>Comparte</div></article><aside>{TEXT * 3}</aside>",
        f"<main><p>{TEXT}</p><section id='comments'><article>{TEXT * 3}</article></section></main>",
        f"<div id='menu'>Inicio</div><form><div id='content'><p>{TEXT}</p></div></form><div>Aviso legal</div>",
        f"<div class='sidebar'><p>{TEXT}</p></div><div class='cookie-banner'>Aceptar</div>",
    ],
)
def test_only_the_main_content_is_read(blocks, body):
    assert blocks("a.html", f"<title>Riego</title><body>{body}") == [("paragraph", TEXT)]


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


def test_the_date_of_an_event_does_not_schedule_the_page(read):
    assert read("a.html", f"<time datetime='2030-01-01'>Pronto</time><p>{TEXT}").documents[0].record.date is None
