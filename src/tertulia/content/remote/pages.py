"""A fetched page: where it leads, what it says in schema.org's terms, and the file that is kept of it."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, TypeAlias

from lxml import etree

from tertulia.content.decoding import decode
from tertulia.content.documents.html import Element, parse_tree
from tertulia.content.documents.main_content import empty, main_content, text_of
from tertulia.content.documents.panels import open_panels
from tertulia.content.documents.styles import apply_styles
from tertulia.content.remote.addresses import page_key, short_digest
from tertulia.content.remote.fetching import Answer
from tertulia.content.remote.heads import Head
from tertulia.content.remote.links import WORDS, is_an_archive, shape_of
from tertulia.content.remote.products import Row, plain
from tertulia.content.remote.schema import Marked
from tertulia.content.remote.signposts import state, take_signposts
from tertulia.content.remote.teasers import boxes, count_words, find_cards, find_entries, has_facts
from tertulia.core.errors import ContentError, SourceError
from tertulia.core.text import xml_text
from tertulia.spanish.words import MONTHS

Problem: TypeAlias = Literal["login", "scripts", "noindex"]
_Kind: TypeAlias = Literal["prose", "listing", "data", "login", "blank"]

_FEW_WORDS, _SOME_WORDS, _WORDS_A_PRODUCT = 10, 60, 20
_MANY_CARDS = 6
_MOST_SHEETS, _MOST_LINKS = 20, 5_000
_DATE_WORDS = re.compile(rf"\b(?:{'|'.join(MONTHS)})\b|[\W\d_]+")
_OF_A_SHOP = re.compile(rb"woocommerce|cdn\.shopify|/cdn/shop/|js-item-product")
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
    """Of what it says, if it has a copy or repeats a page that has."""
    links: list[str] = field(default_factory=list)
    listed: list[str] = field(default_factory=list)
    """The links that its cards and lists are made of."""
    original: str | None = None
    """The page that it is a copy or a translation of."""
    problem: Problem | None = None
    tables: dict[str, dict[str, list[Row]]] = field(default_factory=dict)
    sheets: dict[str, str] = field(default_factory=dict)
    """The digests that its style sheets had."""
    template: list[str] = field(default_factory=list)
    """The digests of the first page's boxes. Another page has those that it was kept without."""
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
    answer: Answer, sheet: Callable[[str], str] = lambda url: "", template: Collection[str] | None = None
) -> tuple[Page, bytes | None]:
    """Return a page and its copy, which has no scripts and marks what is hidden. `sheet` gives a style sheet's text.

    The site's first page is read with no `template`. It is kept even if it only lists others, for what surrounds the
    list, and the other pages are kept without the boxes that they share with it.
    """
    try:
        root = parse_tree(decode(answer.body))
    except ContentError as error:
        raise SourceError("format", str(error)) from error
    head, is_first = Head(root, answer), template is None
    targets = head.targets()
    page = Page(answer.url, signs=head.signs(), original=head.in_spanish() or (None if is_first else head.original()))
    page.links = list(dict.fromkeys(targets.values()))[:_MOST_LINKS] if head.may_follow else []
    if page.original:
        return page, None
    aliases = {page_key(page.url), page_key(head.canonical)}
    others = {link: target for link, target in targets.items() if page_key(target) not in aliases}
    marked, has_scripts = Marked(root, page.url, aliases), root.find(".//script") is not None
    unscripted = " ".join(map(text_of, root.iter("noscript")))
    _strip(root, head, marked, sheet, page)
    is_a_shop = marked.lists_goods or _OF_A_SHOP.search(answer.body) is not None
    cards = find_cards(
        root, others, is_a_shop=is_a_shop, is_an_index=_is_an_index(page), is_an_archive=is_an_archive(page.url)
    )
    empty(element for card in cards for element in card.elements)
    shared = {box: digest for box, digest in boxes(root) if template is None or digest in template}
    page.template = sorted(set(shared.values()))
    empty(() if is_first else shared)
    take_signposts(root, others)
    copy = etree.tostring(root, method="html", encoding="utf-8", doctype="<!DOCTYPE html>")

    open_panels(root)
    main, _ = main_content(root)
    entries = find_entries(main, others)
    page.listed = sorted({*(card.target for card in cards), *entries.values()}) if head.may_follow else []
    page.outline = short_digest(
        _DATE_WORDS.sub("", text_of(main).lower()) + str(sorted(set(map(shape_of, page.links))))
    )
    empty(entries)
    page.digest = short_digest(f"{root.findtext('head/title')} {text_of(main)}", length=32)
    empty(list(main.iter("h1")))
    has_paragraphs = any(map(count_words, main.iter("p")))
    kind = _kind(main, marked, _words_of_a_list(page.url, len(cards), len(entries), has_paragraphs), unscripted)
    if kind == "login":
        page.problem = "login"
    elif not head.may_index:
        page.problem = "noindex"
    elif kind == "blank" and has_scripts and main.find(".//img") is None and main.find(".//form") is None:
        page.problem = "scripts"
    page.tables = {} if page.problem else marked.tables
    is_kept = kind == "prose" or (is_first and (kind == "listing" or (kind == "blank" and bool(page.links))))
    return (page, copy) if is_kept and not page.problem else (replace(page, digest=""), None)


@lru_cache(maxsize=64)
def sheet_digest(text: str) -> str:
    return short_digest(text)


def _is_an_index(page: Page) -> bool:
    """Whether it is the page of a tag or a month, or stands above the pages that it links to."""
    own = page_key(page.url).partition("?")[0]
    return is_an_archive(page.url) or any(page_key(link).startswith(f"{own}/") for link in page.links)


def _words_of_a_list(url: str, cards: int, entries: int, has_paragraphs: bool) -> int:
    """Return under how many words of its own a page is only a list. A link or two, such as "Volver", make none."""
    if cards >= _MANY_CARDS or (cards and "?" in url) or (is_an_archive(url) and (cards or entries >= _MANY_CARDS)):
        return _SOME_WORDS
    is_a_short_archive = is_an_archive(url) and entries > 0 and not has_paragraphs
    return _FEW_WORDS if cards or entries >= _MANY_CARDS or is_a_short_archive else 1 if entries else 0


def _kind(main: Element, marked: Marked, words_of_a_list: int, said: str) -> _Kind:
    """Judge a page by what is left in `main` once its title and its lists are gone. `said` is its `noscript` text."""
    words = count_words(main)
    goods = sum(len(marked.tables.get(kind, ())) for kind in ("products", "vehicles"))
    if marked.is_about_one or (goods and words < _WORDS_A_PRODUCT * goods):
        return "data"
    if words < _SOME_WORDS and main.find(".//input[@type='password']") is not None and words_of_a_list < _FEW_WORDS:
        return "login"
    if words < words_of_a_list and not has_facts(text_of(main)):
        return "listing"
    is_waiting = words < _FEW_WORDS and WORDS["waiting"].search(f"{said} {text_of(main)}") is not None
    return "prose" if words and not is_waiting else "data" if marked.tables else "blank"


def _strip(root: Element, head: Head, marked: Marked, sheet: Callable[[str], str], page: Page) -> None:
    """Mark what the site's style sheets hide, then take out all that is not read and may differ at each request."""
    for link in [it for it in root.iter("link") if it.get("rel", "").lower().strip() == "stylesheet"][:_MOST_SHEETS]:
        if address := head.on_site(link.get("href", "")):
            text = sheet(address)
            link.tag, link.text, page.sheets[address] = "style", xml_text(text), sheet_digest(text)
    apply_styles(root, None)
    dates = (plain(thing.get("datePublished")) for thing in marked.things.all)
    state(root, "datepublished", next(filter(None, dates), ""))
    for element in root.xpath("//input[@type='hidden'] | //meta[contains(@name, 'csrf') or contains(@name, 'token')]"):
        element.tag = "script"
    etree.strip_elements(root, "script", "style", "link", "svg", "noscript", "template", with_tail=False)
