"""A fetched page: where it leads, what it says in schema.org's terms, and the file that is kept of it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, TypeAlias

from lxml import etree

from tertulia.content.decoding import decode
from tertulia.content.documents.html import HEADINGS, Element, parse_tree
from tertulia.content.documents.panels import open_panels
from tertulia.content.documents.styles import apply_styles
from tertulia.content.documents.webpage import main_content
from tertulia.content.remote.addresses import absolute, page_key, short_digest, site_of
from tertulia.content.remote.fetching import Answer
from tertulia.content.remote.links import WORDS, is_an_archive, shape_of
from tertulia.content.remote.products import Row, plain
from tertulia.content.remote.schema import Marked
from tertulia.content.remote.teasers import count_words, find_cards, find_entries
from tertulia.core.errors import ContentError, SourceError
from tertulia.core.text import xml_text
from tertulia.spanish.words import MONTHS

Problem: TypeAlias = Literal["login", "scripts", "noindex"]

_FEW_WORDS, _SOME_WORDS = 10, 60
_MOST_SHEETS, _MOST_LINKS = 20, 5_000
_DATE_WORDS = re.compile(rf"\b(?:{'|'.join(MONTHS)})\b|[\W\d_]+")
_CURRENCY = re.compile(r"""Shopify\.currency\s*=\s*\{\s*"active"\s*:\s*"([A-Z]{3})""")
_OF_A_SHOP = re.compile(r"woocommerce|cdn\.shopify|/cdn/shop/|js-item-product")
_ADVICE = {
    "login": "it asks for a password. Give a public address, or put an export of it in a folder.",
    "scripts": "its pages are empty until JavaScript writes them. Give the site's feed or sheet, or an export of it.",
    "noindex": "its pages ask not to be indexed (noindex). Allow search engines in the site's settings.",
}


@dataclass(slots=True)
class Page:
    """What a crawl needs of an answer, which is remembered for when the page has not changed."""

    url: str
    file: str = ""
    """The name of its copy, if it has anything of its own to read."""
    digest: str = ""
    links: list[str] = field(default_factory=list)
    listed: list[str] = field(default_factory=list)
    """The links that its cards and lists are made of."""
    original: str | None = None
    """The page that it is a copy or a translation of."""
    problem: Problem | None = None
    tables: dict[str, dict[str, list[Row]]] = field(default_factory=dict)
    sheets: dict[str, str] = field(default_factory=dict)
    """The digests that its style sheets had."""
    outline: str = ""
    """A digest that leaves out figures and months, which is all that tells a calendar's pages apart."""
    signs: dict[str, str] = field(default_factory=dict)
    """Its `api`, `feed`, `generator` and `currency`, where it names them."""

    def refusal(self) -> SourceError:
        """Return why a site that starts at this page gave nothing."""
        if self.problem is None:
            return SourceError("empty", "it has no text to read, and leads to no page that has. Give another address.")
        return SourceError("robots" if self.problem == "noindex" else self.problem, _ADVICE[self.problem])


def read_page(
    answer: Answer, sheet: Callable[[str], str] = lambda url: "", *, is_first: bool = False
) -> tuple[Page, bytes | None]:
    """Return a page and its copy, which has no scripts and marks what is hidden. `sheet` gives a style sheet's text.

    The first page is kept even if it only lists others, for the hours and address in its footer.
    """
    try:
        text = decode(answer.body)
        root = parse_tree(text)
    except ContentError as error:
        raise SourceError("format", str(error)) from error
    url, page = answer.url, Page(answer.url)
    base = next((absolute(it.get("href", ""), url) for it in root.iterfind("head/base")), None) or url
    related = _related(root, base, answer)
    orders = _orders(root, answer)
    targets = _targets(root, base, url)
    aliases = {page_key(url), page_key(related.get("canonical", url))}
    page.links = [] if orders & {"nofollow", "none"} else list(dict.fromkeys(targets.values()))[:_MOST_LINKS]
    page.signs = _signs(root, related, text)
    page.original = _original(root, related, base, url)
    if page.original and not (is_first and "canonical" in related and page.original == related["canonical"]):
        return page, None
    page.original = None
    marked = Marked(root, url, aliases)
    has_scripts = root.find(".//script") is not None
    is_waiting = any(WORDS["waiting"].search(" ".join(map(str, it.itertext()))) for it in root.iter("noscript"))
    _strip(root, marked, base, sheet, page)
    others = {link: target for link, target in targets.items() if page_key(target) not in aliases}
    cards = find_cards(root, others, is_a_shop=marked.lists_goods or _OF_A_SHOP.search(text) is not None)
    for card in cards:
        card.clear(keep_tail=True)
    copy = etree.tostring(root, method="html", encoding="utf-8", doctype="<!DOCTYPE html>")

    open_panels(root)
    main, _ = main_content(root)
    entries = find_entries(main, others)
    page.listed = list(dict.fromkeys([*cards.values(), *entries.values()])) if page.links else []
    said = " ".join(map(str, main.itertext())).lower()
    page.outline = short_digest(_DATE_WORDS.sub("", said) + str(sorted(set(map(shape_of, page.links)))))
    for element in [*entries, *main.iter("h1")]:
        element.clear(keep_tail=True)
    words = count_words(main)
    is_listing = bool(cards or entries) and words < (_SOME_WORDS if is_an_archive(url) else _FEW_WORDS)
    is_blank = not words or (words < _FEW_WORDS and (is_waiting or WORDS["waiting"].search(said) is not None))
    if orders & {"noindex", "none"}:
        page.problem = "noindex"
    if words < _SOME_WORDS and main.find(".//input[@type='password']") is not None and not (marked.tables or cards):
        page.problem = "login"
    if is_blank and has_scripts and not (is_listing or marked.tables or page.problem):
        page.problem = "scripts"
    page.tables = {} if page.problem else marked.tables
    has_own = not (is_listing or is_blank or marked.is_about_one or _is_all_goods(marked, main))
    return page, copy if not page.problem and (has_own or (is_first and is_listing)) else None


@lru_cache(maxsize=64)
def sheet_digest(text: str) -> str:
    return short_digest(text)


def _is_all_goods(marked: Marked, main: Element) -> bool:
    """Whether the page is a list of the products that it has just given as rows."""
    goods = sum(len(marked.tables.get(kind, ())) for kind in ("products", "vehicles"))
    return goods > 1 and count_words(main) < _FEW_WORDS * 2 * goods and len(list(main.iter(*HEADINGS))) <= goods + 1


def _related(root: Element, base: str, answer: Answer) -> dict[str, str]:
    """Return the addresses on the same site that the head or the headers give, by relation or by type."""
    stated = [(rel, link) for link, rel in re.findall(r'<([^>]+)>;\s*rel="([^"]+)"', answer.headers.get("link", ""))]
    for link in root.iter("link"):
        rel = link.get("rel", "").lower()
        stated.append((link.get("type", "").lower() if rel == "alternate" else rel, link.get("href", "")))
    related: dict[str, str] = {}
    for rel, address in stated:
        if (target := absolute(address, base)) and site_of(target) == site_of(answer.url):
            related.setdefault(rel, target)
    return related


def _orders(root: Element, answer: Answer) -> set[str]:
    stated = [it.get("content", "") for it in root.iter("meta") if it.get("name", "").lower() in ("robots", "tertulia")]
    return set(re.split(r"[\s,;]+", " ".join([*stated, answer.headers.get("x-robots-tag", "")]).lower()))


def _targets(root: Element, base: str, url: str) -> dict[Element, str]:
    targets, site = {}, site_of(url)
    for element in root.iter("a", "area", "frame", "iframe", "link", "meta"):
        rel = element.get("rel", "").lower()
        address = element.get("href") or element.get("src") or ""
        if element.get("http-equiv", "").lower() == "refresh":
            address = element.get("content", "").partition("=")[2].strip("'\" ")
        is_a_way = rel == "next" if element.tag == "link" else "nofollow" not in rel
        if address and is_a_way and (target := absolute(address, base)) and site_of(target) == site:
            targets[element] = target
    return targets


def _signs(root: Element, related: dict[str, str], text: str) -> dict[str, str]:
    generators = (it.get("content", "") for it in root.iter("meta") if it.get("name", "").lower() == "generator")
    currency = _CURRENCY.search(text)
    signs = {
        "api": related.get("https://api.w.org/"),
        "feed": related.get("application/rss+xml") or related.get("application/atom+xml"),
        "generator": " ".join(generators).lower(),
        "currency": currency and currency[1],
    }
    return {name: sign for name, sign in signs.items() if sign}


def _original(root: Element, related: dict[str, str], base: str, url: str) -> str | None:
    """A canonical address is believed only if it ends as this one does: some sites give every page their home's."""
    if not root.get("lang", "es").lower().startswith("es"):
        spanish = (it.get("href", "") for it in root.iter("link") if it.get("hreflang", "").lower().startswith("es"))
        for target in filter(None, (absolute(address, base) for address in spanish)):
            if site_of(target) == site_of(url) and page_key(target) != page_key(url):
                return target
    canonical = related.get("canonical", url)
    own, stated = (page_key(it).partition("?")[0].split("/") for it in (url, canonical))
    is_another = page_key(canonical) != page_key(url)
    return canonical if is_another and own[-1] == stated[-1] and len(stated) > 1 and "." not in own[-1] else None


def _strip(root: Element, marked: Marked, base: str, sheet: Callable[[str], str], page: Page) -> None:
    """Mark what the site's style sheets hide, then take out all that is not read and may differ at each request."""
    for link in [it for it in root.iter("link") if it.get("rel", "").lower().strip() == "stylesheet"][:_MOST_SHEETS]:
        if (address := absolute(link.get("href", ""), base)) and site_of(address) == site_of(page.url):
            text = sheet(address)
            link.tag, link.text, page.sheets[address] = "style", xml_text(text), sheet_digest(text)
    apply_styles(root, None)
    dates = (plain(thing.get("datePublished")) for thing in marked.things.all)
    if (date := next(filter(None, dates), None)) and (head := root.find("head")) is not None:
        etree.SubElement(head, "meta", name="datepublished", content=xml_text(date))
    for element in root.xpath("//input[@type='hidden'] | //meta[contains(@name, 'csrf') or contains(@name, 'token')]"):
        element.tag = "script"
    etree.strip_elements(root, "script", "style", "link", "svg", "noscript", "template", with_tail=False)
