"""HTML to blocks: the text that a person sees. Markdown, feeds and whole pages all end up here."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise, zip_longest
from pathlib import Path
from typing import TypeAlias

from lxml import etree

from tertulia.content.documents.blocks import collapse, lone_text, pair_block, row_block
from tertulia.content.documents.panels import open_panels
from tertulia.content.documents.unseen import LABEL, is_unseen
from tertulia.content.limits import MAX_NESTING, check_nesting
from tertulia.content.reading import Block
from tertulia.core.records import PartKind
from tertulia.core.text import to_bytes

Element: TypeAlias = etree._Element

HEADINGS = {f"h{level}": level for level in range(1, 7)}
BREAKING = frozenset({
    "p", "div", "section", "article", "main", "header", "footer", "aside", "blockquote", "figure", "figcaption", "hr",
    "ul", "ol", "li", "dl", "dt", "dd", "details", "summary", "address", "center", "form", "fieldset", "legend",
    "table", "caption", "tr", "td", "th", "body",
})  # fmt: skip
_SIGNS_OF_HIDING = ("style", "STYLE", "hidden", "d-none", "<button", "aria-", "toggle")
_LANGUAGE = re.compile(r"(?:\blanguage-|\blang-|\bhighlight-(?:source-)?|\bbrush: ?)([\w+#-]+)")
_ENDING_TAG = re.compile(r"</(?:body|html)\s*+>", re.IGNORECASE)
_LINK_SHARE = 0.8
_MAX_SPAN = 50


@dataclass(slots=True)
class Prose:
    """The blocks of some HTML, and the addresses it links to."""

    blocks: list[Block] = field(default_factory=list)
    links: list[str] = field(default_factory=list)


def html_blocks(fragment: str) -> list[Block]:
    """Return the blocks of a piece of HTML; raise `ContentError` if it is nested too deep."""
    return html_prose(fragment).blocks


def html_prose(fragment: str) -> Prose:
    """Return the blocks and links of a piece of HTML."""
    return element_prose(parse_html(f"<body>{fragment}"))


def html_text(fragment: str) -> str:
    """Return the words of a piece of HTML as one line, for a title or a summary."""
    return collapse(" ".join(block.text for block in html_blocks(fragment)))


def parse_html(text: str, page: Path | None = None) -> Element:
    """Return the `html` element, with `hidden` set on what its styles hide. `page` is its file, for linked sheets."""
    root = parse_tree(text)
    if any(sign in text for sign in _SIGNS_OF_HIDING):
        from tertulia.content.documents.styles import apply_styles

        apply_styles(root, page)
        open_panels(root)
    return root


def parse_tree(text: str) -> Element:
    """Return the `html` element as written. As in a browser, what follows a closing `body` or `html` tag is read."""
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root: Element | None = etree.fromstring(to_bytes(_ENDING_TAG.sub("", text)) or b" ", parser)
    if root is None:
        return etree.Element("html")
    if root.xpath("boolean(" + "/*" * (MAX_NESTING + 1) + ")"):
        check_nesting(MAX_NESTING + 1)
    # With no `body` tag, libxml2 leaves HTML5's elements in the head, where a browser would have begun the body.
    if stray := root.xpath("head/*[self::header or self::main or self::article or self::section or self::footer]"):
        body = root.find("body")
        (etree.SubElement(root, "body") if body is None else body)[:0] = stray
    return root


def element_prose(element: Element) -> Prose:
    """Return the blocks and links inside an element."""
    walker = _Walker()
    walker.enter(element, "paragraph")
    walker.flush("paragraph")
    return walker.prose


def table_rows(table: Element) -> list[list[str]]:
    """Return a table's cells as a spreadsheet has them: one that spans columns is in the first of them only."""
    walker = _Walker()
    spanning: dict[int, tuple[Block, int]] = {}
    hidden = _hidden_columns(table)
    rows = (walker.cells(row, spanning, hidden) for row in _seen_rows(table))
    return [["" if cell is before else cell.text for before, cell in pairwise([None, *row]) if cell] for row in rows]


def _seen_rows(table: Element) -> list[Element]:
    groups = ("thead", "tbody", "tfoot")
    return [row for row in table.iter("tr") if not any(map(is_unseen, (row, *row.iterancestors(*groups))))]


def _hidden_columns(table: Element) -> set[int]:
    """Return the columns that a `col` hides, as in a spreadsheet that was saved as a page."""
    columns = [col for col in table.iter("col") for _ in range(_span(col, "span"))]
    return {at for at, col in enumerate(columns) if any(map(is_unseen, (col, *col.iterancestors("colgroup"))))}


class _Walker:
    """Gathers inline text until an element that breaks the line makes a block of it."""

    def __init__(self) -> None:
        self.prose = Prose()
        self._pieces: list[str] = []
        self._linked: list[str] = []
        self._open_links = 0
        self._after_break = False

    def enter(self, element: Element, kind: PartKind) -> None:
        self._write(element.text)
        for child in element:
            if not is_unseen(child):
                self._visit(child, kind)
            self._write(child.tail)

    def flush(self, kind: PartKind) -> None:
        if not self._pieces:
            return
        if text := collapse("".join(self._pieces)):
            is_link = bool(self._linked) and _letters("".join(self._linked)) >= _LINK_SHARE * _letters(text)
            self.prose.blocks.append(Block(kind, text, is_link=is_link))
        self._pieces, self._linked = [], []

    def _write(self, text: str | None) -> None:
        if text:
            self._pieces.append(text)
            self._after_break = self._after_break and text.isspace()
            if self._open_links:
                self._linked.append(text)

    def _visit(self, element: Element, kind: PartKind) -> None:
        tag = str(element.tag)
        if tag == "br":
            self._break_line(element, kind)
        elif tag == "a":
            self._link(element, kind)
        elif tag in BREAKING or tag in HEADINGS or tag == "pre":
            self.flush(kind)
            self._block(element, tag, "item" if tag == "li" else kind)
        else:
            self.enter(element, kind)
            self._write(" " * (tag == "label"))

    def _block(self, element: Element, tag: str, kind: PartKind) -> None:
        if tag == "pre":
            if code := _code(element).strip("\n").rstrip():
                self.prose.blocks.append(Block("code", code, language=_language(element)))
        elif tag in HEADINGS:
            if text := self._line(element).text:
                self.prose.blocks.append(Block("heading", text, level=HEADINGS[tag]))
        elif tag == "table" and _holds_data(element):
            self._table(element)
        else:
            start = len(self.prose.blocks)
            self.enter(element, kind)
            self.flush(kind)
            if label := collapse(element.get(LABEL, "")):
                self.prose.blocks[start:] = [
                    replace(it, labels=(label, *it.labels)) for it in self.prose.blocks[start:]
                ]

    def _break_line(self, element: Element, kind: PartKind) -> None:
        """Two line breaks in a row end a paragraph, and so does one after a caption in bold."""
        if self._after_break or (kind == "paragraph" and _is_caption(element.getprevious())):
            self.flush(kind)
        self._write(" ")
        self._after_break = True

    def _link(self, element: Element, kind: PartKind) -> None:
        address = element.get("href", "").strip()
        if address.startswith("#") and not _letters("".join(map(str, element.itertext()))):
            return
        if address:
            self.prose.links.append(address)
        self._open_links += bool(address)
        self.enter(element, kind)
        self._open_links -= bool(address)

    def _line(self, element: Element) -> Block:
        inner = element_prose(element)
        self.prose.links += inner.links
        text = collapse(" ".join(block.text for block in inner.blocks))
        return Block("paragraph", text, is_link=all(block.is_link for block in inner.blocks))

    def _table(self, table: Element) -> None:
        captions = [self._line(caption) for caption in table.findall("caption") if not is_unseen(caption)]
        self.prose.blocks += [caption for caption in captions if caption.text]
        headers: list[str] = []
        spanning: dict[int, tuple[Block, int]] = {}
        rows, hidden = _seen_rows(table), _hidden_columns(table)
        in_head = True
        for row in rows:
            cells = self.cells(row, spanning, hidden)
            texts = [cell.text for cell in cells]
            if in_head and not headers and row not in rows[-2:] and (title := lone_text(texts)):
                self.prose.blocks.append(Block("paragraph", title))
                continue
            in_head = in_head and row is not rows[-1] and _is_header(row, is_first=not headers)
            if in_head:
                pairs = zip_longest(headers, texts, fillvalue="")
                headers = [lower if upper == lower else f"{upper} {lower}".strip() for upper, lower in pairs]
            elif any(texts):
                labelled = not headers and len(texts) == 2 and all(texts) and row.find("th") is not None
                is_link = all(cell.is_link for cell in cells)
                block = pair_block(texts[0], texts[1]) if labelled else row_block(headers, texts)
                self.prose.blocks.append(replace(block, is_link=is_link))

    def cells(self, row: Element, spanning: dict[int, tuple[Block, int]], hidden: set[int]) -> list[Block]:
        """Return one cell a column. `spanning` holds the cells that reach down from above, and their rows to go."""
        cells: list[Block] = []
        above = {column: cell for column, (cell, _) in spanning.items()}
        below = {column: (cell, left - 1) for column, (cell, left) in spanning.items() if left > 1}
        for element in row.iterchildren("td", "th"):
            while len(cells) in above:
                cells.append(above[len(cells)])
            cell = Block("paragraph", "") if is_unseen(element) else self._line(element)
            for _ in range(_span(element, "colspan")):
                if (height := _span(element, "rowspan")) > 1:
                    below[len(cells)] = (cell, height - 1)
                cells.append(cell)
        while len(cells) in above:
            cells.append(above[len(cells)])
        spanning.clear()
        spanning.update(below)
        return [cell for column, cell in enumerate(cells) if column not in hidden]


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _is_caption(element: Element | None) -> bool:
    if element is None or element.tag not in ("b", "strong") or (element.tail or "").strip():
        return False
    opens_parent = element.getprevious() is None and not (next(element.iterancestors()).text or "").strip()
    return opens_parent and ":" not in (element.text or "")


def _span(cell: Element, name: str) -> int:
    value = cell.get(name, "").strip()[:4]
    return min(max(int(value), 1), _MAX_SPAN) if value.isdecimal() else 1


def _is_header(row: Element, is_first: bool) -> bool:
    """A header row is marked as such, or is the first and has every cell in bold."""
    if next(row.iterancestors("thead"), None) is not None or row.find("td") is None:
        return True
    return is_first and not row.xpath("td//text()[normalize-space()][not(ancestor::b or ancestor::strong)]")


def _holds_data(table: Element) -> bool:
    """Tell a table of data from one that lays out a page or numbers the lines of some code."""
    if table.get("role") == "presentation" or table.find(".//tr") is None:
        return False
    return next(table.iterdescendants("table", "pre", *HEADINGS), None) is None and not table.xpath(".//td[p[3]]")


def _code(element: Element) -> str:
    pieces = [element.text or ""]
    for child in element:
        if not is_unseen(child):
            text = _code(child)
            pieces.append(text + "\n" if child.tag in ("br", "div") and not text.endswith("\n") else text)
        pieces.append(child.tail or "")
    return "".join(pieces)


def _language(pre: Element) -> str:
    for element in (*pre.findall("code"), pre, *list(pre.iterancestors())[:2]):
        if named := element.get("data-language") or element.get("data-lang"):
            return named.lower()
        if found := _LANGUAGE.search(element.get("class", "")):
            return found[1].lower()
    return ""
