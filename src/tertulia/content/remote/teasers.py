"""What a page repeats of others: the cards that announce them, and the site's template. Each is read once, there."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple, TypeAlias

from tertulia.content.documents.contact_lines import contact_lines
from tertulia.content.documents.html import HEADINGS, Element
from tertulia.content.documents.main_content import PRICE, text_of
from tertulia.content.documents.unseen import is_unseen
from tertulia.content.reading import Block
from tertulia.content.remote.addresses import short_digest

Targets: TypeAlias = Mapping[Element, str]
"""The links to other pages of the site, and where each leads."""

_LONGEST_CARD, _LONGEST_ASIDE, _SHORTEST_BOX = 80, 5, 3
"""In words. An aside is what stands beside a link in a list, such as its date."""
_FEW_CARDS = 6
_LONGEST_ENDING = 40
_BOXES = ("div", "aside", "section", "ul", "header", "footer", "td", "center")
_CARD_BOXES = ("div", "li", "article", "section")
_CUT_SHORT = re.compile(r"(?:\.\.\.|…)\W*(?:\w+\W*){0,3}$")
"""An ellipsis, and perhaps a "Leer más" after it."""
_OF_POSTS = re.compile(r"(?:^| )(?:hentry|post|post-outer|wp-block-post)(?: |$)")


class Card(NamedTuple):
    elements: list[Element]
    target: str

    @property
    def text(self) -> str:
        return " ".join(map(text_of, self.elements))

    @property
    def kind(self) -> str:
        return _kind(self.elements[0])


def find_cards(
    root: Element, targets: Targets, *, is_a_shop: bool, is_an_index: bool, is_an_archive: bool
) -> list[Card]:
    """Return the cards that can be done without. An index's may be long, or only a heading and what follows it.

    One that gives hours or a telephone stays, and so does one with a price, unless it is a shop's, whose pages have it.
    """
    headings = {heading: _target_of(heading, targets) for heading in root.iter(*HEADINGS)}
    cards = [Card(_around(heading, headings), target) for heading, target in headings.items() if target]
    cards += _product_cards(root, targets)
    headless = list(_headless_cards(root, targets))
    kinds = Counter(kind for kind, _ in {(card.kind, card.target) for card in [*cards, *headless]})

    def is_a_teaser(card: Card) -> bool:
        is_short, peers = len(_words(card.text)) <= _LONGEST_CARD, kinds[card.kind]
        is_listed = is_an_index or (is_short and peers > 1 and card.elements[0].tag not in HEADINGS)
        return not is_needed(card) and (is_listed or _is_a_post(card.elements[0]))

    def is_an_excerpt(card: Card) -> bool:
        """Any paragraph may open with a link, so it takes two signs."""
        signs = [is_an_archive, kinds[card.kind] > 1, _CUT_SHORT.search(card.text[-_LONGEST_ENDING:]) is not None]
        return sum(signs) > 1 and not is_needed(card)

    def is_needed(card: Card) -> bool:
        if len(_words(card.text)) > _LONGEST_CARD:
            return False
        has_a_price = not (is_a_shop or _is_a_product(card.elements[0])) and PRICE.search(card.text)
        has_contacts = kinds[card.kind] <= _FEW_CARDS and contact_lines([Block("paragraph", card.text)])
        return bool(has_a_price or has_contacts)

    return [*filter(is_a_teaser, cards), *filter(is_an_excerpt, headless)]


def find_entries(main: Element, targets: Targets) -> dict[Element, str]:
    """Return the lines that are little more than a link to another page, each with that page."""
    entries = {}
    for link in (link for link in main.iter("a") if link in targets and link.get("href")):
        line = next(link.iterancestors("li", "tr", "p", *HEADINGS), link)
        linked = sum(count_words(it) for it in line.iter("a"))
        if count_words(line) - linked <= _LONGEST_ASIDE and not PRICE.search(text_of(line)):
            entries[line] = targets[link]
    return entries


def boxes(parent: Element, way: str = "") -> Iterator[tuple[Element, str]]:
    """Yield the boxes that may be of a template, outermost first, each with a digest of its place and its text."""
    for element in (it for it in parent if not is_unseen(it)):
        own = way if element.tag == "body" else f"{way}/{_kind(element)}"
        if element.tag in _BOXES and element.find(".//h1") is None and count_words(element) >= _SHORTEST_BOX:
            yield element, short_digest(f"{own} {text_of(element)}", length=12)
        if element.tag not in ("article", "p"):
            yield from boxes(element, own)


def has_facts(text: str) -> bool:
    """Whether a text gives a price, hours or a way to reach the owner."""
    return bool(PRICE.search(text) or contact_lines([Block("paragraph", text)]))


def count_words(element: Element) -> int:
    return len(_words(text_of(element)))


def _kind(element: Element) -> str:
    return ".".join([str(element.tag), *element.get("class", "").split()[:1]])


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text)


def _target_of(heading: Element, targets: Targets) -> str | None:
    links = (it for it in (*heading.iterancestors("a"), *heading.iter("a")) if it in targets)
    return next((targets[link] for link in links if count_words(link) >= count_words(heading)), None)


def _around(heading: Element, headings: Mapping[Element, str | None]) -> list[Element]:
    """Return the largest element that this heading opens and no other page's is in, or else the heading's section."""
    post = next(heading.iterancestors("article"), None)
    if post is not None and next(post.iter(*HEADINGS)) is heading and _has_a_twin(post):
        return [post]
    card = heading
    for parent in heading.iterancestors():
        first, *rest = parent.iter(*HEADINGS)
        has_rivals = any(headings[it] not in (None, headings[heading]) or it.tag == "h1" for it in rest)
        if parent.tag in ("body", "main") or first is not heading or has_rivals or _is_a_post(card):
            break
        card = parent
    if card is not heading:
        return [card]
    return [heading, *takewhile(lambda it: next(it.iter(*HEADINGS), None) is None, heading.itersiblings())]


def _has_a_twin(post: Element) -> bool:
    """A list of whole posts has their own headings and links too, which would pass for other cards."""
    siblings = (*post.itersiblings("article"), *post.itersiblings("article", preceding=True))
    return any(_kind(it) == _kind(post) for it in siblings)


def _headless_cards(root: Element, targets: Targets) -> Iterator[Card]:
    """Yield the boxes that have a link to another page where a heading would be, and some text after it."""
    for link in (it for it in root.iter("a") if it in targets and count_words(it)):
        if (link.tail or "").strip() or next(link.iterancestors(*HEADINGS), None) is not None:
            continue
        box = _box_opened_by(link)
        if box is None or box.tag not in _CARD_BOXES or next(box.iter(*HEADINGS), None) is not None:
            continue
        linked = sum(map(count_words, box.iter("a")))
        if count_words(box) - linked > max(linked, _LONGEST_ASIDE):
            yield Card([box], targets[link])


def _box_opened_by(link: Element) -> Element | None:
    """Return the smallest element that begins with the link's words, and has more than an aside after them."""
    for box in link.iterancestors():
        if next(filter(count_words, box.iter("a"))) is not link:
            return None
        if count_words(box) > count_words(link) + _LONGEST_ASIDE:
            return box if text_of(box).startswith(text_of(link)) else None
    return None


def _product_cards(root: Element, targets: Targets) -> Iterator[Card]:
    for element in root.iterfind(".//*[@class]"):
        if _is_a_product(element) and element.find(".//h1") is None:
            pages = {targets[link] for link in element.iter("a") if link in targets}
            if 0 < len(pages) <= 2 and PRICE.search(text_of(element)):
                yield Card([element], min(pages))


def _is_a_product(card: Element) -> bool:
    return "product" in card.get("class", "")


def _is_a_post(card: Element) -> bool:
    return card.tag == "article" or _OF_POSTS.search(card.get("class", "")) is not None
