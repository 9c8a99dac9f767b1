"""An EPUB's text in reading order, with a heading for each entry of its table of contents."""

import io
import posixpath
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from urllib.parse import unquote

from lxml import etree

from tertulia.content.decoding import decode
from tertulia.content.documents.html import Element, element_prose, parse_html
from tertulia.content.limits import check_zip
from tertulia.content.reading import Block
from tertulia.content.safe_xml import parse_xml
from tertulia.core.errors import ContentError
from tertulia.manuscript.text.headings import LONGEST_HEADING, SENTENCE_ENDS, read_heading
from tertulia.manuscript.text.lexicon import words
from tertulia.spanish.words import words as words_of

_MOST_MARKUP_BYTES_A_CHARACTER = 10
_PLACE = "\ue000"
"""Marks in a page where an entry of the table of contents points."""
_LESSER = 5
"""The level of a heading that the table of contents leaves out."""
_TITLE_PAGE = 1500
_FEWEST_CHAPTERS = 5


@dataclass(frozen=True, slots=True)
class _Entry:
    page: str
    anchor: str
    title: str
    depth: int


def epub_blocks(data: bytes, check_length: Callable[[int], None]) -> Iterator[Block]:
    """`check_length` is given the fewest characters that the book can have, before any page is read."""
    check_zip(data)
    with zipfile.ZipFile(io.BytesIO(data)) as book:
        if {"META-INF/rights.xml", "META-INF/sinf.xml"} & set(book.namelist()):
            raise ContentError("it is protected with DRM. Use a copy without it.")
        try:
            roots = parse_xml(book.read("META-INF/container.xml")).iter("{*}rootfile")
            path = next((root.get("full-path", "") for root in roots), "")
            package = parse_xml(book.read(path))
            pages = [book.getinfo(name) for name in dict.fromkeys(_spine(package, path))]
        except KeyError as error:
            raise ContentError("it is not a complete EPUB. Export it again.") from error
        check_length(sum(page.file_size for page in pages) // _MOST_MARKUP_BYTES_A_CHARACTER)
        contents = _contents(book, package, path)
        title, has_begun = words_of(package.findtext(".//{*}title") or ""), False
        for page in pages:
            blocks = _page_blocks(book.read(page), [it for it in contents if it.page == page.filename])
            if contents:
                blocks = list(_with_titles(blocks, contents))
            is_listed = any(entry.page == page.filename for entry in contents)
            if has_begun or len(pages) == 1 or not _is_title_page(blocks, title, bool(contents) and not is_listed):
                has_begun |= sum(len(block.text) for block in blocks) > _TITLE_PAGE or _has_dialogue(blocks)
                yield from blocks


def _resolve(base: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(base), unquote(address)))


def _spine(package: Element, path: str) -> Iterator[str]:
    items = {item.get("id"): item for item in package.iter("{*}item")}
    for reference in (ref.get("idref") for ref in package.iter("{*}itemref") if ref.get("linear") != "no"):
        item = items[reference]
        if "html" in item.get("media-type", "html") and "nav" not in item.get("properties", "").split():
            yield _resolve(path, item.get("href", ""))


def _contents(book: zipfile.ZipFile, package: Element, path: str) -> list[_Entry]:
    """Read EPUB 3's navigation page, or else EPUB 2's NCX. A table of one entry names no chapters."""
    items = {_resolve(path, item.get("href", "")): item for item in package.iter("{*}item")}
    items = {name: item for name, item in items.items() if name in book.namelist()}
    links: list[tuple[str, str, int]] = []
    if name := next((name for name, it in items.items() if "nav" in it.get("properties", "").split()), ""):
        lists = list(parse_html(decode(book.read(name))).iter("nav"))
        for nav in [it for it in lists if "toc" in it.get("epub:type", "")][:1] or lists[:1]:
            links = [(a.get("href", ""), _label(a), len(list(a.iterancestors("li")))) for a in nav.iter("a")]
    elif name := next((name for name, it in items.items() if "dtbncx" in it.get("media-type", "")), ""):
        for target in parse_xml(book.read(name)).iterfind(".//{*}navPoint/{*}content"):
            points = list(target.iterancestors("{*}navPoint"))
            links.append((target.get("src", ""), _label(points[0].find("{*}navLabel")), len(points)))
    entries = [
        _Entry(_resolve(name, address.partition("#")[0]), unquote(address.partition("#")[2]), title, max(depth, 1))
        for address, title, depth in links
        if title
    ]
    return entries if len(entries) > 1 else []


def _label(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(map(str, element.itertext())).split())


def _page_blocks(page: bytes, entries: list[_Entry]) -> list[Block]:
    blocks: list[Block] = []
    for body in parse_html(decode(page)).iter("body"):
        for rule in body.iter("hr"):
            rule.tag, rule.text = "p", "* * *"
        for element in list(body.iter()):
            if not words("paratext.epub_types").isdisjoint(element.get("epub:type", "").split()):
                element.clear(keep_tail=True)
        targets = {it.get("id") or it.get("name"): it for it in body.iterdescendants()}
        for entry in entries:
            _mark_place(body, targets.get(entry.anchor), entry)
        blocks += (block for block in element_prose(body).blocks if not block.is_link or block.kind == "heading")
    return blocks


def _mark_place(body: Element, target: Element | None, entry: _Entry) -> None:
    marker = etree.Element("p")
    marker.text = f"{_PLACE}{entry.depth} {entry.title}"
    if target is not None:
        next(target.iterancestors("p", "h1", "h2", "h3", "h4", "h5", "h6"), target).addprevious(marker)
    else:
        marker.tail, body.text = body.text, None
        body.insert(sum((child.text or "").startswith(_PLACE) for child in body), marker)


def _with_titles(blocks: list[Block], contents: list[_Entry]) -> Iterator[Block]:
    """Make a heading of each marked place, and drop the lines after it that only repeat it."""
    depths = [entry.depth for entry in contents]
    title: list[str] = []
    for block in blocks:
        if block.text.startswith(_PLACE):
            depth, _, text = block.text[1:].partition(" ")
            title = words_of(text)
            # Entries that hold many others are parts, and those others are the chapters.
            is_part = depth == "1" and depths.count(1) < _FEWEST_CHAPTERS <= depths.count(2)
            yield Block("heading", text, level=_LESSER if is_part else min(int(depth), _LESSER - 1))
        elif not (title and _repeats(block, title)):
            title = []
            yield replace(block, level=_LESSER) if block.kind == "heading" else block


def _repeats(block: Block, title: list[str]) -> bool:
    if len(block.text) > LONGEST_HEADING or block.text[0] in "—–―-«":
        return False
    own = words_of(block.text)
    is_part_of_it = set(own) <= set(title) and not block.text.endswith(SENTENCE_ENDS)
    return own == title or is_part_of_it or read_heading(block.text, None) is not None


def _has_dialogue(blocks: list[Block]) -> bool:
    return any(block.text[0] in "—–―-«" and block.text.endswith(SENTENCE_ENDS) for block in blocks if block.text)


def _is_title_page(blocks: list[Block], title: list[str], is_unlisted: bool) -> bool:
    """Whether a page before the story is short, has no dialogue, and bears the book's title or is in no index."""
    is_titled = bool(blocks) and words_of(blocks[0].text) == title
    is_short = sum(len(block.text) for block in blocks) <= _TITLE_PAGE
    return (is_titled or is_unlisted) and is_short and not _has_dialogue(blocks)
