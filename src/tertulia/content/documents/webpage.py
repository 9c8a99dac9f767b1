"""A whole HTML page: its main content, and what its head says of it."""

import re
from collections.abc import Iterator
from datetime import datetime

from tertulia.content.decoding import decode, repair
from tertulia.content.documents import templating
from tertulia.content.documents.blocks import collapse, web_address
from tertulia.content.documents.dates import parse_date
from tertulia.content.documents.document import one_document
from tertulia.content.documents.front_matter import split_front_matter
from tertulia.content.documents.html import Element, element_prose, parse_html
from tertulia.content.documents.publication import why_withheld
from tertulia.content.documents.unseen import is_unseen
from tertulia.content.reading import Block, Notice, Origin, Reading
from tertulia.core.records import Value

_FURNITURE_ROLES = frozenset({"navigation", "banner", "contentinfo", "complementary", "search", "dialog", "menu"})
_COMMENTS = re.compile(r"(?:post-)?(?:comments?|comentarios?)(?:-(?:area|list|section|body|respond))?|commentlist")
_FURNITURE = re.compile(
    r"(?:(?:site|main|page|top|post|entry)-)?(?:sidebar|menu|nav|navbar|navigation|footer|breadcrumbs?|pagination|meta)"
    r"|(?:cookies?|share|sharing|related|newsletter)(?:-[\w-]++)?|sharedaddy|skip-link|toc|ads?|pie|lateral"
)
_PAGE_HEADER = frozenset({"header", "site-header", "masthead", "cabecera"})
_MARGIN = re.compile(r"(?:(?:site|main|page)-)?(?:footer|header|top-?bar)|masthead|cabecera|pie(?:-?de)?(?:-?pagina)?")
_CONTENT_NAMES = frozenset({"content", "contenido", "main", "main-content", "entry-content", "post-content", "post"})
_MOST = 0.6


def read(data: bytes, origin: Origin) -> Reading:
    """Return the document in an HTML page, which may have front matter as Jekyll's do."""
    header = split_front_matter(decode(data))
    body = templating.without_templating(templating.without_comments(header.body)) if header.values else header.body
    root = parse_html(body, origin.path)
    reading = Reading("html", notices=header.notices)
    meta = _meta(root)
    if reason := _why_left_out(root, meta):
        reading.notices.append(Notice("info", f"left out: {reason}."))
        return reading
    values = _head_values(root, meta)
    heading = root.find(".//h1")
    page_heading = _words(heading) if heading is not None else ""
    main, margins = main_content(root)
    prose = element_prose(main)
    own_heading = next((block.text for block in prose.blocks if block.level == 1), "")
    if title := own_heading or _first(meta, "og:title") or collapse(root.findtext("head/title") or "") or page_heading:
        values["title"] = repair(title)
    if "date" not in values and (dates := main.xpath(".//time[not(ancestor::p or ancestor::li)]/@datetime")):
        values |= _past_date(str(dates[0]), origin.now)
    if not prose.blocks and not header.values:
        reading.notices.append(Notice("warning", "it has no text. If scripts write it, use the pages' sources."))
        return reading
    return one_document(reading, origin, prose.blocks, values | header.values, prose.links, margins)


def _past_date(text: str, now: datetime) -> dict[str, Value]:
    """A `time` element may give an event's date instead of the page's, so it never schedules the page."""
    when = parse_date(text, now.tzinfo)
    return {"date": when.iso} if when and when.start <= now else {}


def _meta(root: Element) -> dict[str, list[str]]:
    meta: dict[str, list[str]] = {}
    for element in root.iter("meta"):
        key = element.get("name") or element.get("property") or element.get("itemprop") or element.get("http-equiv")
        if key and (content := collapse(element.get("content", ""))):
            meta.setdefault(key.lower(), []).append(content)
    return meta


def _first(meta: dict[str, list[str]], *keys: str) -> str:
    return next((meta[key][0] for key in keys if key in meta), "")


def _why_left_out(root: Element, meta: dict[str, list[str]]) -> str | None:
    robots = re.split(r"[\s,;]+", " ".join(meta.get("robots", []) + meta.get("googlebot", [])).lower())
    if "noindex" in robots or "none" in robots:
        return "it is marked noindex"
    if _first(meta, "refresh").replace(" ", "").lower().startswith("0;url"):
        return "it only redirects to another page"
    if root.xpath("//form[contains(@class, 'post-password-form')]"):
        return "it has a password"
    return why_withheld((key, value) for key in ("status", "draft") for value in meta.get(key, []))


def _head_values(root: Element, meta: dict[str, list[str]]) -> dict[str, Value]:
    canonical = (link.get("href") for link in root.iter("link") if link.get("rel", "").lower() == "canonical")
    values: dict[str, Value | None] = {
        "url": web_address(next(canonical, None)) or web_address(_first(meta, "og:url")),
        "date": _first(meta, "article:published_time", "datepublished", "date", "dc.date") or _structured_date(root),
        "description": _first(meta, "description", "og:description"),
        "author": _first(meta, "author"),
        "image": web_address(_first(meta, "og:image")),
        "tags": [*meta.get("article:tag", []), *meta.get("article:section", [])] or _first(meta, "tags", "keywords"),
    }
    return {key: value for key, value in values.items() if value}


def _structured_date(root: Element) -> str:
    scripts = (script.text or "" for script in root.iter("script") if script.get("type") == "application/ld+json")
    found = re.search(r'"datePublished"\s*+:\s*+"([^"]++)"', " ".join(scripts))
    return found[1] if found else ""


def _names(element: Element) -> set[str]:
    return set(f"{element.get('id', '')} {element.get('class', '')}".lower().replace("_", "-").split())


def _words(element: Element) -> str:
    return " ".join(block.text for block in element_prose(element).blocks)


def _size(element: Element) -> int:
    return int(element.xpath("string-length(normalize-space())"))


def main_content(root: Element) -> tuple[Element, list[Block]]:
    """Return the element that holds the content, emptied of what surrounds it, and the site's header and footer."""
    body = root.find("body")
    if body is None or is_unseen(body):
        return root.makeelement("body"), []
    _empty([element for element in body.iterdescendants() if is_unseen(element) or _is_comments(element)])
    whole = _size(body)
    margins = [block for element in _margins(body) for block in element_prose(element).blocks]
    _empty([element for element in body.iterdescendants() if _is_furniture(element, whole)])
    marked = [element for element in body.xpath(".//main | .//*[@role='main']") if _size(element)]
    main: Element = marked[0] if len(marked) == 1 else body
    articles = main.xpath(".//article[not(ancestor::article)]")
    named = [] if marked else [element for element in main.iter("div", "td") if _names(element) & _CONTENT_NAMES]
    for candidates in (articles if len(articles) == 1 else [], named):
        if most := [element for element in candidates if _size(element) > _MOST * _size(main)]:
            main = most[0]
            break
    return main, margins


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


def _empty(elements: list[Element]) -> None:
    for element in elements:
        element.clear(keep_tail=True)


def _in_code(element: Element) -> bool:
    return next(element.iterancestors("pre", "code"), None) is not None


def _is_comments(element: Element) -> bool:
    is_a_box = element.tag in ("div", "section", "ol", "ul", "li", "article", "aside")
    return is_a_box and any(map(_COMMENTS.fullmatch, _names(element))) and not _in_code(element)


def _is_furniture(element: Element, whole: int) -> bool:
    """A name such as `sidebar` is not believed of an element that holds the content or most of the text."""
    names = _names(element)
    if element.get("role") in _FURNITURE_ROLES or element.tag == "footer":
        return next(element.iterancestors("blockquote"), None) is None
    if element.tag in ("header", "aside") or names & _PAGE_HEADER:
        is_suspect = next(element.iterancestors("article", "main"), None) is None
    else:
        is_suspect = element.tag in ("div", "ul", "p", "a", "td", "form") and any(map(_FURNITURE.fullmatch, names))
    if not is_suspect or _in_code(element) or next(element.iterdescendants("main"), None) is not None:
        return False
    is_marked_elsewhere = bool(element.xpath("not(.//article) and (//main or //article)"))
    return is_marked_elsewhere or _size(element) <= _MOST * whole
