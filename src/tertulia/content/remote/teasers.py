"""The cards by which a page announces others. What they say is read from those pages, whole and current."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import TypeAlias

from tertulia.content.documents.html import HEADINGS, Element

Targets: TypeAlias = Mapping[Element, str]
"""The links to other pages of the site, and where each leads."""

_LONGEST_CARD, _LONGEST_ASIDE = 80, 5
"""In words. An aside is what stands beside a link in a list, such as its date."""
_PRICE = re.compile(r"(?:[$€£]|S/|Bs|Gs)\.? ?\d|\d ?(?:€|euros|pesos|soles|USD)")
_OF_POSTS = re.compile(r"(?:^| )(?:hentry|post|post-outer|wp-block-post)(?: |$)")


def find_cards(body: Element, targets: Targets, *, is_a_shop: bool) -> dict[Element, str]:
    """Return each card with its page. One with a price stays, unless the shop's data gives prices anyway."""
    headings = {heading: _target_of(heading, targets) for heading in body.iter(*HEADINGS)}
    cards = {_around(heading, headings): target for heading, target in headings.items() if target}
    if is_a_shop:
        cards |= _product_cards(body, targets)
    kinds = Counter(kind for kind, _ in {(_kind(card), target) for card, target in cards.items()})
    return {
        card: target
        for card, target in cards.items()
        if card.tag not in HEADINGS
        and (_is_a_post(card) or (kinds[_kind(card)] > 1 and count_words(card) <= _LONGEST_CARD))
        and (is_a_shop or _is_a_post(card) or not _PRICE.search(_text(card)))
    }


def find_entries(main: Element, targets: Targets) -> dict[Element, str]:
    """Return the lines that are little more than a link to another page, each with that page."""
    entries = {}
    for link in (link for link in main.iter("a") if link in targets):
        line = next(link.iterancestors("li", "tr", "p", *HEADINGS), link)
        linked = sum(count_words(it) for it in line.iter("a"))
        if count_words(line) - linked <= _LONGEST_ASIDE and not _PRICE.search(_text(line)):
            entries[line] = targets[link]
    return entries


def count_words(element: Element) -> int:
    return len(re.findall(r"[^\W\d_]+", _text(element)))


def _text(element: Element) -> str:
    return " ".join(map(str, element.itertext()))


def _target_of(heading: Element, targets: Targets) -> str | None:
    links = (it for it in (*heading.iterancestors("a"), *heading.iter("a")) if it in targets)
    return next((targets[link] for link in links if count_words(link) >= count_words(heading)), None)


def _around(heading: Element, headings: Mapping[Element, str | None]) -> Element:
    """Return the largest element that this heading opens and no other page's is in."""
    card = heading
    for parent in heading.iterancestors():
        inside = list(parent.iter(*HEADINGS))
        rivals = any(headings[it] not in (None, headings[heading]) or it.tag == "h1" for it in inside[1:])
        if parent.tag in ("body", "main") or inside[0] is not heading or rivals:
            break
        card = parent
        if _is_a_post(card):
            break
    return card


def _product_cards(body: Element, targets: Targets) -> dict[Element, str]:
    cards = {}
    for element in body.iterfind(".//*[@class]"):
        if "product" in element.get("class", "") and element.find(".//h1") is None:
            pages = {targets[link] for link in element.iter("a") if link in targets}
            if pages and len(pages) <= 2 and _PRICE.search(_text(element)):
                cards[element] = min(pages)
    return cards


def _is_a_post(card: Element) -> bool:
    return card.tag == "article" or _OF_POSTS.search(card.get("class", "")) is not None


def _kind(card: Element) -> tuple[object, ...]:
    return card.tag, *card.get("class", "").split()[:1]
