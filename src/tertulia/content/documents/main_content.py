"""Which part of a page is its content.

trafilatura says where the text is. Its own output is not used: it keeps only an article, and half of what a business
says is in menus, price cards and banners. So the page's elements are kept, less those that surround the content.
"""

import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from functools import cache, partial

from lxml import etree

from tertulia.content.documents.html import Element, element_prose
from tertulia.content.documents.unseen import is_unseen
from tertulia.content.reading import Block

PRICE = re.compile(r"(?:[$€£]|S/|Bs|Gs)\.? ?\d|\d ?(?:€|euros|pesos|soles|USD)")

_BOXES = ("div", "section", "article", "aside", "td", "form")
_FURNITURE_ROLES = frozenset({"navigation", "banner", "contentinfo", "complementary", "search", "dialog", "menu"})
_COMMENTS = re.compile(r"(?:post-)?(?:comments?|comentarios?)(?:-(?:area|list|section|body|respond))?|commentlist")
_FURNITURE = re.compile(
    r"(?:(?:site|main|page|top|post|entry)-)?(?:sidebar|menu|nav|navbar|navigation|footer|breadcrumbs?|pagination|meta)"
    r"|(?:cookies?|share|sharing|related|newsletter)(?:-[\w-]++)?|sharedaddy|skip-link|toc|ads?|pie|lateral"
    r"|aside(?:-content)?"
)
_USING_COOKIES = re.compile(r"\b(?:us[aeo]|utiliza|acept[ae]|accept)\w*+(?: \w++){0,3} cookies\b")
_OF_CONSENT = re.compile(r"\b(?:web|sit(?:io|e)|navega|experienc|privac|acept(?:ar|as|o)\b|accept|propias|anali)")
_PAGE_HEADER = frozenset({"header", "site-header", "masthead", "cabecera"})
_MARGIN = re.compile(r"(?:(?:site|main|page)-)?(?:footer|header|top-?bar)|masthead|cabecera|pie(?:-?de)?(?:-?pagina)?")
_BETWEEN_WORDS = re.compile("_|(?<=[a-z])(?=[A-Z])")
_MOST = 0.6
_LONGEST_NOTICE, _LONGEST_PAGE = 600, 200_000
"""In characters. A longer page is nearly all content, and would take trafilatura seconds."""


def main_content(root: Element) -> tuple[Element, list[Block]]:
    """Return the element that holds the content, emptied of what surrounds it, and the site's header and footer."""
    body = root.find("body")
    if body is None or is_unseen(body):
        return root.makeelement("body"), []
    empty([element for element in body.iterdescendants() if is_unseen(element) or _is_comments(element)])
    margins = [block for element in _margins(body) for block in element_prose(element).blocks]
    empty([element for element in body.iterdescendants() if _is_marked_as_furniture(element)])
    marked = [element for element in body.xpath(".//main | .//*[@role='main']") if _size(element)]
    main: Element = marked[0] if len(marked) == 1 else body
    suspects = [element for element in main.iterdescendants() if _seems_furniture(element)]
    if suspects or any(map(_size, main.iterdescendants(*_BOXES))):
        main = _narrowed(main, suspects)
    return main, margins


def empty(elements: Iterable[Element]) -> None:
    for element in elements:
        element.clear(keep_tail=True)


def text_of(element: Element) -> str:
    return " ".join(" ".join(map(str, element.itertext())).split())


def _narrowed(page: Element, suspects: list[Element]) -> Element:
    clues = _clues(page)
    held, size = _held(clues), _size(page)
    empty([it for it in suspects if not _holds_the_content(it, held[it], held[page], size)])
    articles: list[Element] = page.xpath(".//article[not(ancestor::article)]")
    if len(articles) == 1 and _size(articles[0]) > _MOST * _size(page):
        return articles[0]
    if left := {element: amount for element, amount in clues.items() if page in element.iterancestors()}:
        _empty_beside(page, _held(left | dict.fromkeys(page.findall(".//h1")[:1], 1)))
    return page


def _holds_the_content(suspect: Element, held: int, all_held: int, page_size: int) -> bool:
    """Then a name such as `sidebar` is not believed. Size decides where the title is, or where nothing is a clue."""
    goes_by_size = not all_held or suspect.find(".//h1") is not None
    return held > _MOST * all_held or (goes_by_size and _size(suspect) > _MOST * page_size)


def _empty_beside(page: Element, held: Counter[Element]) -> None:
    """What stands beside the text goes only if it says nothing: a line that is left out may be the opening hours."""
    for holder in [it for it in page.iterdescendants(*_BOXES) if held[it] > _MOST * held[page]]:
        beside = (*holder.itersiblings(*_BOXES, preceding=True), *holder.itersiblings(*_BOXES))
        empty([it for it in beside if not held[it] and _is_a_menu(it)])


def _clues(page: Element) -> Counter[Element]:
    """Return the elements whose own text trafilatura takes for content, with how much of it."""
    if _size(page) > _LONGEST_PAGE:
        return Counter()
    bare = deepcopy(page)
    bare.tag = "div"
    etree.strip_tags(bare, "span")
    html = etree.tostring(bare, method="html", encoding="unicode", with_tail=False)
    taken = Counter(_phrases(_extractor()(f"<html><body>{html}</body></html>")))
    clues = Counter[Element]()
    for element in (it for it in page.iter() if it.tag != "a"):
        for text in (element.text, *(child.tail for child in element)):
            if (phrases := _phrases(text)) and all(taken[it] > 0 for it in phrases):
                taken.subtract(phrases)
                clues[element] += len(phrases)
    return clues


@cache
def _extractor() -> Callable[[str], str | None]:
    with warnings.catch_warnings():
        # Its downloader, which is never used, looks for SOCKS support.
        warnings.filterwarnings("ignore", "SOCKS support")
        from trafilatura import extract
    return partial(extract, fast=True, include_comments=False)


def _phrases(text: str | None) -> list[tuple[str, ...]]:
    """Return each run of three words. A word or two may be in a menu and in the content alike."""
    words = (text or "").split()
    return list(zip(words, words[1:], words[2:], strict=False)) if len(words) > 2 else []


def _held(clues: Mapping[Element, int]) -> Counter[Element]:
    """Return how much of the clues' text each element has inside it."""
    held = Counter[Element]()
    for clue, amount in clues.items():
        held.update(dict.fromkeys((clue, *clue.iterancestors()), amount))
    return held


def _is_a_menu(box: Element) -> bool:
    """Whether it has only links and their headings. Figures or an `@` may be a price, an address or a contact."""
    blocks = element_prose(box).blocks
    only_leads = all(it.is_link or it.kind == "heading" for it in blocks)
    return only_leads and any(it.is_link for it in blocks) and not re.search(r"[\d@]", text_of(box))


def _margins(parent: Element) -> Iterator[Element]:
    """An article's own footer is about its author or its subject, not about the site's owner.

    Some themes put the whole page in `main`, where only an id tells the site's header and footer.
    """
    yield from (it for it in parent.iterfind("main/*[@id]") if _MARGIN.fullmatch(it.get("id", "")))
    for element in parent.iterchildren("header", "footer", "div", "section", "aside", "address", "form", "center"):
        is_named = element.tag in ("header", "footer") or element.get("role") in ("banner", "contentinfo")
        if is_named or any(map(_MARGIN.fullmatch, _names(element))):
            yield from [element] if element.find(".//main") is None else _margins(element)
        else:
            yield from _margins(element)


def _names(element: Element) -> set[str]:
    names = f"{element.get('id', '')} {element.get('class', '')}"
    return set(_BETWEEN_WORDS.sub("-", names).lower().split())


def _size(element: Element) -> int:
    return int(element.xpath("string-length(normalize-space())"))


def _in_code(element: Element) -> bool:
    return next(element.iterancestors("pre", "code"), None) is not None


def _is_comments(element: Element) -> bool:
    is_a_box = element.tag in ("div", "section", "ol", "ul", "li", "article", "aside")
    return is_a_box and any(map(_COMMENTS.fullmatch, _names(element))) and not _in_code(element)


def _is_marked_as_furniture(element: Element) -> bool:
    is_marked = element.get("role") in _FURNITURE_ROLES or element.tag == "footer"
    return is_marked and next(element.iterancestors("blockquote"), None) is None


def _is_a_cookie_notice(box: Element) -> bool:
    """Each plug-in gives it another name, and all put it on top of the page or give it a button."""
    is_apart = next(box.iterancestors()).tag == "body" or box.find("button") is not None
    text = text_of(box).lower() if is_apart and _size(box) < _LONGEST_NOTICE else ""
    return bool(_USING_COOKIES.search(text) and _OF_CONSENT.search(text)) and not PRICE.search(text)


def _seems_furniture(element: Element) -> bool:
    names = _names(element)
    if element.tag in ("header", "aside") or names & _PAGE_HEADER:
        return next(element.iterancestors("article", "main"), None) is None
    if element.tag == "div" and _is_a_cookie_notice(element):
        return True
    is_a_box = element.tag in ("div", "section", "ul", "p", "a", "td", "form")
    if not is_a_box or not any(map(_FURNITURE.fullmatch, names)) or _in_code(element):
        return False
    is_of_dishes = "menu" in names and PRICE.search(text_of(element)) is not None
    return not is_of_dishes
