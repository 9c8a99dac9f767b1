"""Sources that are one file: a sheet, a table, a feed or a repository's records."""

from io import BytesIO

import openpyxl
import pytest
from websites import page, redirect

from tertulia.content.remote.sheets import sheet_download

PRICES = "Producto,Precio,Costo\nMaceta,1500,700\nPala,4000,2100\n"
SHEETS = "https://docs.google.com/spreadsheets"


@pytest.mark.parametrize(
    ("copied", "download"),
    [
        ("/d/e/2PACX/pubhtml", "/d/e/2PACX/pub?output=xlsx"),
        ("/d/e/2PACX/pubhtml?gid=7&single=true", "/d/e/2PACX/pub?gid=7&single=true&output=csv"),
        ("/d/e/2PACX/pub?output=csv", "/d/e/2PACX/pub?output=csv"),
        ("/u/1/d/1AbC/edit?usp=sharing", "/d/1AbC/export?format=xlsx"),
        ("/d/1AbC/edit#gid=7", "/d/1AbC/export?format=xlsx&gid=7"),
    ],
)
def test_any_link_to_a_sheet_gives_its_file(copied, download):
    assert sheet_download(SHEETS + copied) == SHEETS + download


def test_a_published_sheet_keeps_its_costs_and_its_address_from_visitors(web, follow):
    book = openpyxl.Workbook()
    for row in (["Precios de la semana en el vivero."], [], ["Producto", "Precio", "Costo"], ["Maceta", 1500, 700]):
        book.active.append(row)
    book.save(saved := BytesIO())
    files = web.site({"*": (200, saved.getvalue(), {"Content-Type": "binary/x"})}, "doc-0s.googleusercontent.com")
    google = web.site({"/spreadsheets/d/e/2PACX/pub": redirect(f"{files.url}/pub/x1")}, "docs.google.com")
    followed = follow(f"{google.url}/spreadsheets/d/e/2PACX/pubhtml")
    assert followed.rows["Maceta"].fields == {"Producto": "Maceta", "Precio": 1500}
    assert "2PACX" not in repr([followed.rows, followed.documents])


@pytest.mark.parametrize("answer", [(401, "", {}), page("Acceder"), redirect("https://accounts.google.example/login")])
def test_a_sheet_that_is_not_published_says_how_to_publish_it(web, refusal, answer):
    error = refusal(web.site({"*": answer}, "docs.google.com").url + "/spreadsheets/d/1AbC/edit")
    assert error.cause == "unpublished" and "Publish to web" in str(error)


@pytest.mark.parametrize(("path", "kind"), [("/lista.csv", "application/octet-stream"), ("/bajar?id=3", "text/csv")])
def test_a_table_is_told_by_its_name_or_its_type(web, follow, path, kind):
    site = web.site({path: (200, PRICES.encode("cp1252"), {"Content-Type": kind})})
    assert follow(site.url + path).prices == {"Maceta": 1500, "Pala": 4000}


def test_a_table_that_turns_into_a_page_keeps_its_last_version(web, follow):
    site = web.site({"/lista.csv": PRICES})
    followed = follow(f"{site.url}/lista.csv")
    site.pages["/lista.csv"] = page("Inicia sesión")
    assert followed.refresh().prices == {"Maceta": 1500, "Pala": 4000}
    assert followed.status.cause == "login"


def test_a_table_has_settings_under_its_name_before_it_is_first_read(web, follow):
    site = web.site({})
    settings = f'[tables."{site.name}/lista.csv".columns]\nCosto = {{private = false}}'
    followed = follow(f"{site.url}/lista.csv", settings=settings)
    site.pages["/lista.csv"] = PRICES
    assert followed.refresh().rows["Pala"].fields["Costo"] == 2100


def feed(*days):
    items = "".join(
        f"<item><title>Nota {day}</title><link>https://blog.example/{day}</link><pubDate>2024-03-0{day}</pubDate>"
        "<description>Sobre el riego.</description></item>"
        for day in days
    )
    return f'<?xml version="1.0"?><rss version="2.0"><channel><title>Blog</title>{items}</channel></rss>'


def test_a_feed_keeps_what_drops_off_its_end_and_loses_what_is_deleted(web, follow):
    site = web.site({"/feed/": feed(4, 3, 2, 1)})
    followed = follow(f"{site.url}/feed/")
    site.pages["/feed/"] = feed(5, 4, 2)
    assert followed.refresh().documents.keys() == {"Nota 5", "Nota 4", "Nota 2", "Nota 1"}


def test_a_site_that_needs_javascript_is_read_from_its_feed(web, follow):
    head = '<link rel="alternate" type="application/rss+xml" href="/rss"><script src="a.js"></script>'
    site = web.site({"/rss": feed(1), "/": f"<html><head>{head}</head><body><div id=app></div></body></html>"})
    assert follow(site.url).documents.keys() == {"Nota 1"}
