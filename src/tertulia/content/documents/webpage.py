"""A whole HTML page: its main content, and what its head says of it."""

import re
from datetime import datetime

from tertulia.content.decoding import decode, repair
from tertulia.content.documents import templating
from tertulia.content.documents.blocks import collapse, web_address
from tertulia.content.documents.dates import parse_date
from tertulia.content.documents.document import one_document
from tertulia.content.documents.front_matter import split_front_matter
from tertulia.content.documents.html import Element, element_prose, parse_html
from tertulia.content.documents.main_content import main_content
from tertulia.content.documents.publication import why_withheld
from tertulia.content.reading import Notice, Origin, Reading
from tertulia.core.records import Value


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
    published = root.xpath("//abbr[contains(concat(' ', @class, ' '), ' published ')]/@title")
    main, margins = main_content(root)
    prose = element_prose(main)
    own_heading = next((block.text for block in prose.blocks if block.level == 1), "")
    # A theme may put a post's title in its banner, and then the first heading of the content is only a section's.
    if _first(meta, "og:type") == "article" and page_heading == _first(meta, "og:title") != "":
        own_heading = page_heading
    if title := own_heading or _first(meta, "og:title") or collapse(root.findtext("head/title") or "") or page_heading:
        values["title"] = repair(title)
    dates = published if len(published) == 1 else main.xpath(".//time[not(ancestor::p or ancestor::li)]/@datetime")
    if "date" not in values and dates:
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


def _words(element: Element) -> str:
    return " ".join(block.text for block in element_prose(element).blocks)
