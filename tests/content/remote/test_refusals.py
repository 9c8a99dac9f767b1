"""A source that cannot be read gets one line, with the cause and the way out."""

import pytest
from databases import free_port
from websites import PUBLIC, links, page, redirect

from tertulia.content.remote import fetching
from tertulia.content.remote.entrance import check_address
from tertulia.content.remote.homes import content_path
from tertulia.core.errors import SourceError

LOGIN = page("Acceso", '<form><label>Clave</label><input type="password"></form>')
APP = '<html><body><noscript>Activa JavaScript.</noscript><div id="root"></div><script src="a.js"></script>'
WELCOME = page("Vivero", "<p>Vendemos plantas.</p>")


@pytest.mark.parametrize(
    ("pages", "cause", "way_out"),
    [
        ({}, "missing", "Check its spelling"),
        ({"*": (401, "", {})}, "login", "Give a public address"),
        ({"/": redirect("/password"), "/password": LOGIN}, "login", "Give a public address"),
        ({"*": APP}, "scripts", "feed or sheet"),
        ({"*": (429, "", {"Retry-After": "3600"})}, "busy", "Try again later"),
        ({"*": (500, "", {})}, "failing", "opens in a browser"),
        ({"/": WELCOME, "/robots.txt": (503, "", {})}, "failing", "opens in a browser"),
        ({"/": WELCOME, "/robots.txt": "User-agent: *\nDisallow: /"}, "robots", "User-agent: Tertulia"),
        ({"/": page("Obra", "<p>Pronto.</p>", '<meta name="robots" content="noindex">')}, "robots", "search engines"),
        ({"/": redirect("/")}, "limit", "where it ends"),
        ({"/": redirect("https://otro.example/inicio")}, "elsewhere", "give https://otro.example/inicio"),
        ({"/": (200, b"\x89PNG\r\n", {"Content-Type": "image/png"})}, "format", "Give a site"),
        ({"/": (200, "<html>", {"Content-Length": "900"})}, "unreachable", "opens in a browser"),
    ],
)
def test_the_command_and_the_panel_give_the_cause(web, refusal, pages, cause, way_out):
    site = web.site(pages)
    error = refusal(site.url)
    assert (error.cause, str(error).startswith(site.url), way_out in str(error)) == (cause, True, True)
    with pytest.raises(SourceError) as raised:
        check_address(site.url)
    assert raised.value.cause == cause


def test_a_name_that_does_not_exist_and_a_closed_port_are_told_apart(refusal):
    assert "no site was found at tiendo.example" in str(refusal("https://tiendo.example"))
    assert "accepts no connection" in str(refusal(f"http://{PUBLIC}:{free_port()}"))


def test_https_to_a_site_without_it_says_so(web, refusal):
    assert "does not speak https" in str(refusal(web.site({}).url.replace("http:", "https:")))


@pytest.mark.parametrize(
    "given", ["https://", "ftp://tienda.example", "https://ana:clave@tienda.example", "http://a b"]
)
def test_what_is_no_address_is_refused_without_being_repeated(given):
    with pytest.raises(SourceError, match="PATH should") as raised:
        content_path(given)
    assert "clave" not in str(raised.value)


def test_a_page_over_the_limit_is_left_and_the_rest_is_read(web, follow, monkeypatch):
    monkeypatch.setattr(fetching, "MAX_PAGE_BYTES", 1_000)
    followed = follow(web.site({"/": WELCOME + links("/larga"), "/larga": page("Larga", "<p>Mucho.</p>" * 500)}).url)
    assert followed.documents.keys() == {"Vivero"}
    assert "over the limit" in followed.status.warnings[0]


def test_a_short_wait_is_waited_and_a_long_one_is_kept_for_the_next_pass(web, follow):
    answers = iter([(429, "", {"Retry-After": "0"}), WELCOME, (429, "", {"Retry-After": "600"})])
    site = web.site({"/": lambda path: next(answers)})
    followed = follow(site.url)
    assert followed.documents.keys() == {"Vivero"}
    assert followed.refresh().status.cause == "busy"
    asked = len(site.asked)
    assert followed.refresh().documents.keys() == {"Vivero"}
    assert len(site.asked) == asked


def test_beside_files_a_broken_source_is_a_warning(web, site, caplog):
    url = web.site({}).url
    assistant = site(
        {"a.md": "# Riego\n\nLa huerta se riega al amanecer.", "tertulia.toml": f'[[sources]]\nurl = "{url}"'}
    )
    assert "amanecer" in assistant.ask("¿Cuándo se riega la huerta?").response
    assert [it.message for it in caplog.records if url in it.message] == [
        f"{url}: there is nothing at that address (404). Check its spelling."
    ]
