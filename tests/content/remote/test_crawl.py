import gzip
import json
import re

import pytest
from fpdf import FPDF
from websites import PRIVATE, links, page, redirect

from tertulia import Assistant

SHIPPING = page("Envíos", "<p>Enviamos a todo el país en tres días hábiles.</p>")
RETURNS = page("Cambios", "<p>Los cambios se aceptan durante treinta días.</p>")


def home(*paths):
    return page("Vivero", "<p>Vendemos plantas de interior y de exterior.</p>" + links(*paths))


def sitemap(site, *paths, kind="url"):
    entries = "".join(f"<{kind}><loc>{site.url}{path}</loc></{kind}>" for path in paths)
    root = "urlset" if kind == "url" else "sitemapindex"
    return f'<?xml version="1.0"?><{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</{root}>'


def test_an_address_is_all_that_it_takes(web):
    site = web.site({"/": home("/envíos/"), "/env%C3%ADos/": SHIPPING})
    with Assistant(site.url) as assistant:
        reply = assistant.ask("¿En cuántos días hacen los envíos?")
    assert "tres días" in reply.response
    assert reply.sources[0].url.startswith(f"{site.url}/env%C3%ADos/#")


def test_sitemaps_that_nest_and_are_packed_give_the_pages_that_nothing_links_to(web, follow):
    site = web.site({"/": home(), "/envios": SHIPPING, "/cambios": RETURNS})
    site.pages |= {
        "/robots.txt": f"Sitemap: {site.url}/mapas.xml",
        "/mapas.xml": sitemap(site, "/a.xml.gz", "/b.xml", "/mapas.xml", kind="sitemap"),
        "/a.xml.gz": gzip.compress(sitemap(site, "/envios").encode()),
        "/b.xml": sitemap(site, "/cambios"),
    }
    assert follow(site.url).documents.keys() == {"Vivero", "Envíos", "Cambios"}
    assert follow(f"{site.url}/sitemap.xml").documents.keys() == {"Vivero", "Envíos", "Cambios"}


def test_a_sitemap_that_is_cut_short_loses_no_page(web, follow):
    site = web.site({"/": home(), "/envios": SHIPPING})
    site.pages["/sitemap.xml"] = sitemap(site, "/envios")
    followed = follow(site.url)
    site.pages["/sitemap.xml"] = site.pages["/sitemap.xml"][:-30]
    assert "Envíos" in followed.refresh().documents


def test_what_robots_forbid_or_would_do_something_is_not_asked_for(web, follow):
    paths = [
        "/envios",
        "/cambios",
        "/carrito/",
        "/?add-to-cart=3",
        "/wp-login.php",
        "/foto.jpg",
        "/envios?utm_source=a",
    ]
    site = web.site({"/": home(*paths), "/envios": SHIPPING, "/robots.txt": "User-agent: *\nDisallow: /cambios"})
    follow(site.url)
    assert [path for path in site.asked if path in paths] == ["/envios"]


def test_links_and_redirects_stay_on_the_site(web, follow):
    other, intranet = web.site({"*": SHIPPING}, "otro.example"), web.site({"*": RETURNS}, PRIVATE, PRIVATE)
    sheet = f'<link rel="stylesheet" href="{intranet.url}/a.css">'
    site = web.site({"/a": redirect(other.url), "/b": redirect(intranet.url), "/robots.txt": f"Sitemap: {other.url}/m"})
    site.pages["/"] = home(other.url, intranet.url, "/a", "/b").replace("</head>", f"{sheet}</head>")
    assert follow(site.url).documents.keys() == {"Vivero"}
    assert other.asked == intranet.asked == []


def test_a_path_limits_the_crawl_to_what_is_under_it_or_listed_there(web, follow):
    listing = page("Blog", '<ul><li><a href="/2024/envios">Envíos</a></li></ul>' + links("/", "/blog/cambios"))
    site = web.site({"/": home(), "/blog/": listing, "/blog": redirect("/blog/"), "/blog/cambios": RETURNS})
    site.pages["/2024/envios"] = SHIPPING + links("/otra")
    assert follow(f"{site.url}/blog").documents.keys() == {"Blog", "Cambios", "Envíos"}
    assert "/otra" not in site.asked


def test_a_page_is_read_once_whatever_its_addresses(web, follow):
    canonical = SHIPPING.replace("</head>", '<link rel="canonical" href="/envios"></head>')
    english = page("Shipping", "<p>We ship in three days.</p>", '<link rel="alternate" hreflang="es" href="/envios">')
    paths = ["/ayuda/envios", "/envios/", "/envios?ref=1", "/viejo", "/index.html", "/en/shipping"]
    site = web.site(
        {"/": home(*paths), "/viejo": redirect("/envios"), "/en/shipping": english.replace('"es">', '"en">', 1)}
    )
    site.pages |= dict.fromkeys(["/envios", "/envios/", "/ayuda/envios"], canonical)
    followed = follow(site.url)
    with followed.store.index() as index:
        assert list(index.files()) == [f"{site.name}/envios.html", f"{site.name}/index.html"]


def test_pages_that_all_call_the_home_page_canonical_keep_their_own_address(web, follow):
    site = web.site(
        {"/": home("/envios"), "/envios": SHIPPING.replace("</head>", '<link rel="canonical" href="/"></head>')}
    )
    assert follow(site.url).documents["Envíos"].url == f"{site.url}/envios"


def test_lists_and_teasers_are_followed_and_not_quoted(web, follow):
    cards = "".join(
        f'<article><h2><a href="/{it}">{it}</a></h2><p>Un adelanto de la nota…</p></article>' for it in "ab"
    )
    site = web.site({"/": home("/tag/ayuda"), "/tag/ayuda": page("Ayuda", cards), "/a": SHIPPING, "/b": RETURNS})
    followed = follow(site.url)
    assert followed.documents.keys() == {"Vivero", "Envíos", "Cambios"}
    assert "adelanto" not in followed.text


HEADLESS = '<div class="nota"><a href="/{0}">Nota {0}</a><div>Un adelanto de lo que cuenta esta nota{1}</div></div>'
WHOLE = '<article><h1><a href="/{0}">Nota {0}</a></h1><h1>Primero</h1><p>Un adelanto de la nota.</p></article>'


@pytest.mark.parametrize(
    ("path", "cards"),
    [
        ("/page/2/", HEADLESS.format("a", ".") + HEADLESS.format("b", ".")),
        ("/page/2/", HEADLESS.format("a", "...")),
        ("/novedades", HEADLESS.format("a", "… Leer más") + HEADLESS.format("b", " […]")),
        ("/page/2/", WHOLE.format("a") + WHOLE.format("b")),
    ],
)
def test_teasers_need_no_heading_and_may_be_whole_posts(web, follow, path, cards):
    followed = follow(web.site({"/": home(path), path: page("Notas", cards), "/a": SHIPPING, "/b": RETURNS}).url)
    assert "Envíos" in followed.documents and "adelanto" not in followed.text


def test_a_page_that_says_more_of_the_pages_it_links_to_keeps_its_words(web, follow):
    guide = page("Ayuda", HEADLESS.format("a", ".") + HEADLESS.format("b", "."))
    site = web.site({"/": home("/ayuda"), "/ayuda": guide, "/a": SHIPPING, "/b": RETURNS})
    assert follow(site.url).text.count("adelanto") == 2


def test_an_unmarked_sidebar_is_read_once_and_a_list_needs_no_boxes(web, follow):
    def framed(body):
        side = '<div class="lado"><p>Marta lleva el vivero desde 1998.</p><a href="/notas/">Notas</a></div>'
        return f'<html><body><div class="centro">{body}</div>{side}</body></html>'

    teasers = "".join(f'<h2><a href="/notas/{it}">Nota {it}</a></h2><p>{"Un adelanto. " * 50}</p>' for it in "ab")
    pages = {f"/notas/{it}": framed(f"<h1>Nota {it}</h1><p>Sobre el riego.</p>") for it in "ab"}
    site = web.site({"/": framed("<h1>Vivero</h1>"), "/notas/": framed(f"<h1>Notas</h1>{teasers}"), **pages})
    followed = follow(site.url)
    assert followed.documents.keys() == {"Vivero", "Nota a", "Nota b"}
    assert followed.text.count("Marta") == 1


def test_the_tags_that_a_post_links_to_are_its_own(web, follow):
    tags = '<a href="/tags/rosales/">#Rosales</a> <a rel="tag" href="/t/1">Poda</a>'
    tags += '<p><a href="/riego">El riego »</a></p><aside><a href="/tags/x">Otra</a></aside>'
    site = web.site({"/": home("/poda"), "/poda": page("La poda", f"<p>Los rosales se podan en julio.</p>{tags}")})
    followed = follow(site.url)
    assert followed.documents["La poda"].tags == ["Rosales", "Poda"] and "El riego" not in followed.text


@pytest.mark.parametrize("path", ["/pagos", "/categoria/pagos", "/pagos-2025"])
def test_a_short_page_with_a_link_or_two_is_no_list(web, follow, path):
    text = '<p>Solo efectivo.</p><p><a href="/">Volver</a></p><p><a href="/envios">Envíos</a></p>'
    assert "Solo efectivo" in follow(web.site({"/": home(path), path: page("Pagos", text)}).url).text


def test_a_month_with_one_post_is_a_list(web, follow):
    month = page("Agosto", '<div>Todas las notas</div><div><a href="/envios">Envíos</a></div>')
    site = web.site({"/": home("/2026/08/"), "/2026/08/": month, "/envios": SHIPPING})
    assert follow(site.url).documents.keys() == {"Vivero", "Envíos"}


def test_cards_that_give_the_only_price_are_kept(web, follow):
    cards = "".join(f'<div class="plan"><h3><a href="/{it}">Poda {it}</a></h3><p>$ 4.500</p></div>' for it in "ab")
    assert "$ 4.500" in follow(web.site({"/": page("Servicios", cards)}).url).text


def test_the_privacy_rules_of_files_hold(web, follow):
    pdf = FPDF()
    pdf.add_page()
    pdf.set_font("helvetica")
    pdf.cell(text="El manual de poda recomienda cortar en invierno.")
    paths = ["/interno/plan", "/oculta", "/cabecera", "/lista.csv", "/poda.pdf", "/promo"]
    sheet = '<link rel="stylesheet" href="a.css">'
    site = web.site({
        "/": home(*paths),
        "/interno/plan": page("Plan", "<p>Abriremos otra sucursal.</p>"),
        "/oculta": page("Oculta", "<p>Nadie la ve.</p>", '<meta name="robots" content="noindex">'),
        "/cabecera": (200, page("Cabecera", "<p>Nadie la ve.</p>"), {"X-Robots-Tag": "noindex"}),
        "/lista.csv": "Producto,Precio,Costo\nMaceta,1500,700\nPala,4000,2100\n",
        "/poda.pdf": bytes(pdf.output()),
        "/promo": page("Promo", '<p>Hay ofertas.</p><p class="x">Cupón SECRETO.</p>', sheet),
        "/a.css": ".x { display: none }",
    })  # fmt: skip
    followed = follow(site.url)
    assert {record.url for record in followed.documents.values()} == {
        site.url + it for it in ("/", "/poda.pdf", "/promo")
    }
    assert followed.rows["Maceta"].fields == {"Producto": "Maceta", "Precio": 1500}
    assert "SECRETO" not in followed.text
    site.pages["/a.css"] = ".x { color: red }"
    assert "SECRETO" in followed.refresh().text


def test_the_settings_exclude_and_release_pages_by_name(web, follow):
    site = web.site({"/": home("/interno/envios", "/cambios"), "/interno/envios": SHIPPING, "/cambios": RETURNS})
    followed = follow(site.url, settings='[content]\ninclude = ["*", "interno/"]\nexclude = ["cambios.html"]')
    assert followed.documents.keys() == {"Vivero", "Envíos"}


def test_frequent_questions_become_answers(web, follow):
    answer = {"@type": "Answer", "text": "<p>Sí, en <b>tres</b> cuotas.</p>"}
    data = {"@type": "FAQPage", "mainEntity": [{"@type": "Question", "name": "¿Hay cuotas?", "acceptedAnswer": answer}]}
    script = f'<script type="application/ld+json">{json.dumps(data)}</script>'
    site = web.site({"/": home("/ayuda"), "/ayuda": page("Ayuda", "", script)})
    followed = follow(site.url)
    assert followed.documents["¿Hay cuotas?"].url == f"{site.url}/ayuda"
    assert "Sí, en tres cuotas." in followed.text


@pytest.mark.parametrize("address", ["/agenda?mes={}", "/eventos/2031/{}", "/ver?n={}"])
def test_an_endless_calendar_is_left_with_one_line(web, follow, address):
    def month(path):
        number = int(re.findall(r"-?\d+", path)[-1])
        around = links(address.format(number + 1), address.format(number - 1))
        return page(f"Agenda {number}", f"<p>No hay talleres en este mes.</p>{around}")

    site = web.site({"/": home(address.format(50), "/envios"), "/envios": SHIPPING})
    site.pages["*"] = lambda path: month(path) if path.startswith(address[:4]) else (404, "", {})
    followed = follow(site.url)
    (warning,) = followed.status.warnings
    assert "no end" in warning and "robots.txt" in warning
    assert "Envíos" in followed.documents and len(site.asked) < 50


def test_a_long_list_of_pages_is_no_calendar(web, follow):
    def listing(path):
        number = int(path.rpartition("=")[2])
        card = f'<article><h2><a href="/nota-{number}">Nota {number}</a></h2></article>'
        return page("Notas", card + links(f"/notas?page={number + 1}") * (number < 30))

    site = web.site({"/": home("/notas?page=1"), "/notas": listing})
    site.pages |= {f"/nota-{number}": page(f"Nota {number}", "<p>Una nota sobre el riego.</p>") for number in range(31)}
    followed = follow(site.url)
    assert len(followed.documents) == 31 and not followed.status.warnings


def test_filters_that_combine_without_end_are_left(web, follow):
    def listing(path):
        chosen = [pair for pair in path.partition("?")[2].split("&") if pair]
        choices = {f"{key}={value}" for key in ("Marca", "Color", "Talle") for value in "abc"} | {"page=2"}
        filters = links(*("/ropa?" + "&".join(sorted({*chosen, choice})) for choice in sorted(choices)))
        return page("Ropa", f'<article><h2><a href="/envios">Envíos</a></h2></article>{filters}')

    site = web.site({"/": home("/ropa"), "/ropa": listing, "/envios": SHIPPING})
    assert follow(site.url).documents.keys() == {"Vivero", "Envíos"} and len(site.asked) < 50


def test_a_footer_inside_main_gives_the_hours(web, follow):
    footer = '<p>Vendemos plantas.</p><footer id="footer"><p>Lunes a viernes de 9 a 18 h</p></footer>'
    assert "Datos de contacto" in follow(web.site({"/": page("Vivero", footer)}).url).documents


def test_the_limit_of_pages_is_said_and_what_was_read_stays_current(web, follow):
    site = web.site({"/": home("/envios", "/cambios"), "/envios": SHIPPING, "/cambios": RETURNS})
    followed = follow(site.url, max_pages=2)
    assert followed.documents.keys() == {"Vivero", "Envíos"}
    assert "max_pages" in followed.status.warnings[0]
    site.pages |= {"/": home("/cambios", "/envios"), "/envios": SHIPPING.replace("tres", "dos")}
    assert "dos días" in followed.refresh().text
