"""The best way into a source, found from what its address answers."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from typing import Any
from urllib.parse import parse_qs, urljoin, urlsplit

from tertulia.content.remote.addresses import absolute, page_key, suffix_of
from tertulia.content.remote.crawl import Crawl
from tertulia.content.remote.downloads import entry_links, is_a_repository, name_and_link, with_older_entries
from tertulia.content.remote.entrance import enter, readable_format
from tertulia.content.remote.fetching import Answer, is_passing
from tertulia.content.remote.links import Frontier, Link
from tertulia.content.remote.pages import Page
from tertulia.content.remote.products import Product
from tertulia.content.remote.sheets import sheet_download
from tertulia.content.remote.shops import shopify_products, woocommerce_products
from tertulia.content.remote.sitemaps import listed_pages
from tertulia.content.remote.visit import Visit
from tertulia.content.remote.wordpress import read_wordpress
from tertulia.core.datafiles import load_data
from tertulia.core.errors import SourceError

_OF_WORDPRESS = re.compile(r"/(?:index\.php/)?wp-json(?:/.*|$)|/(?:index\.php)?\?rest_route=.*")
_OF_A_SITEMAP = re.compile(r"/[^/]*sitemap[^/]*\.xml(?:\.gz)?$")
_PAGE_SUFFIXES = (".html", ".htm", ".php", ".asp", ".aspx")
_REPOSITORIES = load_data("content/remote", "crawl")["repositories"]


def read_source(visit: Visit, crawl: Crawl) -> None:
    """Find all that the source has; raise `SourceError` if it has nothing, or cannot be read to the end."""
    given = visit.source.url
    url = _OF_A_SITEMAP.sub("/", _OF_WORDPRESS.sub("/", given))
    make, ask = partial(_make_first, visit, crawl, url), partial(enter, visit.fetcher)
    first = Page(**visit.read(url, make, crawl.is_current, ask))
    match first.signs.get("way"):
        case "oai":
            _harvest(visit, first.url.partition("?")[0], *parse_qs(urlsplit(given).query).get("set", [])[:1])
        case "shopify":
            _add_products(visit, shopify_products(visit, first.url.rpartition("/products.json")[0], ""))
        case "file":
            visit.keep_file(first.file)
        case _ if first.problem == "login":
            raise first.refusal()
        case _:
            _read_site(visit, crawl, first, _part(url, first), given if _OF_A_SITEMAP.search(given) else None)
    if visit.is_empty:
        raise next(iter(crawl.failed.values()), first.refusal())


def _make_first(visit: Visit, crawl: Crawl, url: str, answer: Answer) -> dict[str, Any]:
    suffix, page = readable_format(answer, url), Page(answer.url)
    if suffix == ".html" and suffix_of(url) != ".xls":
        return crawl.make_page(answer, is_first=True)
    if is_a_repository(answer.body) and suffix_of(answer.url) != ".xml":
        page.signs["way"] = "oai"
    elif urlsplit(answer.url).path.endswith("/products.json") and b'"handle"' in answer.body:
        page.signs["way"] = "shopify"
    else:
        page.signs["way"], page.file = "file", _add_download(visit, url, answer, suffix)
    return asdict(page)


def _add_download(visit: Visit, url: str, answer: Answer, suffix: str) -> str:
    """It is named for the address that was given, since the one that it came from may change at each request."""
    name, link = name_and_link(absolute(sheet_download(url) or url) or url, suffix)
    body = with_older_entries(answer.body, visit.old_body(name)) if suffix == ".xml" else answer.body
    visit.add_file(name, body, link)
    return name


def _part(given: str, first: Page) -> str:
    """Return the address of the part of the site that is read: all of it, or what is under the path that was given."""
    if "/" not in page_key(given).partition("?")[0]:
        return urljoin(first.url, "/")
    path = first.url.partition("?")[0]
    return urljoin(path, ".") if suffix_of(path) in _PAGE_SUFFIXES else path.rstrip("/") + "/"


def _read_site(visit: Visit, crawl: Crawl, first: Page, within: str, sitemap: str | None) -> None:
    """What a platform lists is taken from it, and a crawl finds the rest."""
    visit.keep_file(first.file)
    if endpoint := _repository(visit, first, within):
        _harvest(visit, endpoint)
        return
    frontier = Frontier(within)
    frontier.claim(first.url)
    _read_platforms(visit, first, within, frontier)
    crawl.takes_products = not visit.products
    crawl.take(Link(first.url), first, frontier)
    listed = [url for url in listed_pages(visit, within, sitemap) if frontier.is_within(url)]
    has_own_feed = frontier.is_within(first.signs.get("feed", ""))
    for url in listed or (it for it in _announced(visit, first) if has_own_feed or frontier.is_within(it)):
        frontier.add(url)
    crawl.run(frontier)
    if visit.is_empty and (feed := first.signs.get("feed")):
        with suppress(SourceError):
            _add_download(visit, feed, visit.fetcher.get(feed).check(), ".xml")


def _read_platforms(visit: Visit, first: Page, within: str, frontier: Frontier) -> None:
    """An API lists the whole site, so it is not used for a part of one."""
    api = first.signs.get("api", urljoin(within, "/wp-json/"))
    if not frontier.is_within(_OF_WORDPRESS.sub("/", api)):
        return
    covered = _add_products(visit, woocommerce_products(visit, api))
    if not covered and "api" not in first.signs:
        covered = _add_products(visit, shopify_products(visit, within.rstrip("/"), first.signs.get("currency", "")))
    for url in covered:
        frontier.cover(url)
    read_wordpress(visit, api, frontier)


def _add_products(visit: Visit, products: Iterable[Product]) -> list[str]:
    """Return the addresses of their pages."""
    pages = []
    for product in products:
        visit.add_rows({"products": {product.key: product.rows()}})
        pages.append(product.url)
    return pages


def _harvest(visit: Visit, endpoint: str, subset: str | None = None) -> None:
    from tertulia.content.remote.oai import harvest

    harvest(visit, endpoint, subset)


def _repository(visit: Visit, first: Page, within: str) -> str | None:
    """Return where the site answers OAI-PMH, if a known program for repositories made it."""
    generator = first.signs.get("generator", "")
    paths = [path for name, own in _REPOSITORIES.items() if re.search(rf"\b{name}\b", generator) for path in own]
    for endpoint in (f"{within}{path}" for path in paths):
        try:
            if is_a_repository(visit.fetcher.get(f"{endpoint}?verb=Identify").check().body):
                return endpoint
        except SourceError as error:
            if is_passing(error) and visit.name_of("records") in visit.old:
                raise
    return None


def _announced(visit: Visit, first: Page) -> list[str]:
    """Return the pages of the site's feed."""
    try:
        return visit.read(first.signs["feed"], entry_links) if "feed" in first.signs else []
    except SourceError:
        return visit.carry_over(first.signs["feed"]) or []
