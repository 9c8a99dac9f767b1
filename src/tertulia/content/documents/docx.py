"""A Word document as it prints: with its tracked changes accepted, and without hidden text or comments."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import groupby

from tertulia.content.decoding import repair
from tertulia.content.documents.blocks import (
    collapse,
    ends_sentence,
    lone_text,
    pair_block,
    row_block,
    typed_table,
    without_bullet,
)
from tertulia.content.documents.document import one_document
from tertulia.content.documents.html import Element
from tertulia.content.limits import check_zip
from tertulia.content.reading import Block, Origin, Reading
from tertulia.content.safe_xml import parse_xml
from tertulia.core.errors import ContentError

# Tags are matched in any namespace, since "strict" documents use other ones than the usual.
_UNSEEN = frozenset({"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "txbxContent"})
_SPACING = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_HEADING_STYLE = re.compile(r"(?:heading|t[ií]tulo) ?([1-9])")
_CODE_STYLE = re.compile(r"\bcode\b|c[oó]digo|preformatted")
_LONGEST_HEADING = 80
_MAX_SPAN = 50


def read(data: bytes, origin: Origin) -> Reading:
    """Return the document in a DOCX file. Its properties are not read: they are often those of a template."""
    check_zip(data)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        main = _part(archive, r"word/document\d*\.xml")
        if main is None:
            raise ContentError("it is not a Word document. Open it and save it as DOCX.")
        word = _Word(_part(archive, r"word/styles\d*\.xml"))
        blocks = list(word.blocks(main))
        notes = _part(archive, r"word/footnotes\.xml")
        margins = [parse_xml(archive.read(name)) for name in _margin_parts(archive, main)]
    cited = set(word.footnotes)
    for note in () if notes is None else notes:
        if _attribute(note, "id") in cited:
            blocks += word.blocks(note)
    letterhead = [block for margin in margins for block in word.blocks(margin)]
    return one_document(Reading("docx"), origin, _with_code_joined(blocks), margins=dict.fromkeys(letterhead))


def _margin_parts(archive: zipfile.ZipFile, main: Element) -> list[str]:
    """Return the headers and footers that print. A file keeps a first page's after it is turned off."""
    kinds = ("default", "first") if main.find(".//{*}titlePg") is not None else ("default",)
    references = main.iter("{*}headerReference", "{*}footerReference")
    used = {_attribute(it, "id") for it in references if _attribute(it, "type") in kinds}
    links = _part(archive, r"word/_rels/document\d*\.xml\.rels")
    targets = (link.get("Target", "") for link in (() if links is None else links) if link.get("Id") in used)
    return [name for target in targets if (name := f"word/{target.rpartition('/')[2]}") in archive.namelist()]


def _part(archive: zipfile.ZipFile, pattern: str) -> Element | None:
    name = next((name for name in archive.namelist() if re.fullmatch(pattern, name)), None)
    return parse_xml(archive.read(name)) if name else None


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _attribute(element: Element, name: str) -> str | None:
    return next((str(value) for key, value in element.items() if key.endswith(f"}}{name}")), None)


def _value(element: Element, path: str) -> str | None:
    """Return the value of the property at `path`: None if it is absent, and "1" if it is there with no value."""
    found = element.find("{*}" + path.replace("/", "/{*}"))
    return None if found is None else _attribute(found, "val") or "1"


def _is_on(value: str | None) -> bool:
    return value not in (None, "0", "false", "off")


def _find(parent: Element, *names: str) -> Iterator[Element]:
    """Yield the outermost elements of these names, through whatever wraps them."""
    for child in parent:
        if _name(child) in names:
            yield child
        elif _name(child) not in _UNSEEN:
            yield from _find(child, *names)


class _Word:
    """Reads paragraphs and tables in the light of the document's styles."""

    def __init__(self, styles: Element | None) -> None:
        self._styles = {_attribute(style, "styleId"): style for style in (() if styles is None else styles)}
        self._styles.pop(None, None)
        self.footnotes: list[str | None] = []

    def blocks(self, parent: Element) -> Iterator[Block]:
        for is_tabbed, group in groupby(_find(parent, "p", "tbl"), key=_is_tabbed):
            elements = list(group)
            if is_tabbed and (rows := typed_table([self._typed(element) for element in elements])):
                yield from rows
                continue
            for element in elements:
                yield from self._table(element) if _name(element) == "tbl" else self._paragraph(element)

    def _typed(self, paragraph: Element) -> str:
        styles = self._lineage(_value(paragraph, "pPr/pStyle"))
        return repair("".join(map(_run_text, self._seen_runs(paragraph, styles))))

    def _seen_runs(self, paragraph: Element, styles: list[Element]) -> list[Element]:
        return [run for run in _find(paragraph, "r") if not self._has(run, styles, "vanish", "strike", "dstrike")]

    def _lineage(self, style_id: str | None) -> list[Element]:
        lineage: list[Element] = []
        while (style := self._styles.get(style_id)) is not None and style not in lineage:
            lineage.append(style)
            style_id = _value(style, "basedOn")
        return lineage

    def _paragraph(self, paragraph: Element) -> Iterator[Block]:
        styles = self._lineage(_value(paragraph, "pPr/pStyle"))
        names = [(_value(style, "name") or "").lower() for style in styles]
        runs = self._seen_runs(paragraph, styles)
        self.footnotes += [_attribute(note, "id") for run in runs for note in _find(run, "footnoteReference")]
        raw = repair("".join(map(_run_text, runs)))
        if any(map(_CODE_STYLE.search, names)):
            yield Block("code", raw)
        elif (text := collapse(raw)) and not any(name.startswith("toc ") for name in names):
            is_bold = all(self._has(run, styles, "b") for run in runs if _run_text(run).strip())
            is_link = all(_name(next(run.iterancestors())) == "hyperlink" for run in runs if _run_text(run).strip())
            yield _block(text, [paragraph, *styles], names, is_bold, is_link)
        for run in runs:
            for box in _find(run, "txbxContent"):
                yield from self.blocks(box)

    def _has(self, run: Element, styles: list[Element], *properties: str) -> bool:
        sources = [run, *self._lineage(_value(run, "rPr/rStyle")), *styles]
        return any(_is_on(_inherited(sources, f"rPr/{name}")) for name in properties)

    def _table(self, table: Element) -> Iterator[Block]:
        rows = [row for row in _find(table, "tr") if _value(row, "trPr/del") is None]
        contents = [[(cell, list(self.blocks(cell))) for cell in _find(row, "tc")] for row in rows]
        if len(rows) < 2 or all(len(cells) < 2 for cells in contents):
            yield from (block for cells in contents for _, blocks in cells for block in blocks)
            return
        grid: list[list[str]] = []
        for row, cells in zip(rows, contents, strict=True):
            grid.append(_columns(cells, grid[-1] if grid else [], skipped=_count(row, "trPr/gridBefore", 0)))
        while len(grid) > 2 and (title := lone_text(grid[0])):
            yield Block("paragraph", title)
            del grid[0], rows[0], contents[0]
        # Two columns with no marked header are more often labels and their values.
        is_marked = _is_on(_value(rows[0], "trPr/tblHeader")) or all(b.level for _, bs in contents[0] for b in bs)
        headers = grid.pop(0) if is_marked or (len(grid[0]) > 2 or _only_words(grid)) else []
        for texts in grid:
            is_pair = not headers and len(texts) == 2 and all(texts)
            if any(texts):
                yield pair_block(texts[0], texts[1]) if is_pair else row_block(headers, texts)


def _is_tabbed(element: Element) -> bool:
    return element.find("{*}r/{*}tab") is not None


def _only_words(grid: list[list[str]]) -> bool:
    """Tell whether the first row reads like column names: short, with no figures and no colons."""
    return all(len(cell.split()) <= 3 and not re.search(r"[\d:@]", cell) for cell in grid[0])


def _columns(cells: list[tuple[Element, list[Block]]], above: list[str], skipped: int) -> list[str]:
    texts = [""] * skipped
    for cell, blocks in cells:
        text = collapse(" ".join(block.text for block in blocks))
        if _value(cell, "tcPr/vMerge") not in (None, "restart") and len(texts) < len(above):
            text = above[len(texts)]
        texts += [text] * _count(cell, "tcPr/gridSpan", 1)
    return texts


def _count(element: Element, path: str, default: int) -> int:
    value = _value(element, path) or ""
    return min(int(value), _MAX_SPAN) if value.isdecimal() else default


def _inherited(sources: list[Element], path: str) -> str | None:
    return next(filter(None, (_value(source, path) for source in sources)), None)


def _run_text(run: Element) -> str:
    return "".join((child.text or "") if _name(child) == "t" else _SPACING.get(_name(child), "") for child in run)


def _block(text: str, sources: list[Element], names: list[str], is_bold: bool, is_link: bool) -> Block:
    if "title" in names:
        return Block("heading", text, level=1)
    if found := next(filter(None, map(_HEADING_STYLE.fullmatch, names)), None):
        return Block("heading", text, level=int(found[1]))
    if (outline := _inherited(sources, "pPr/outlineLvl")) in tuple("012345678"):
        return Block("heading", text, level=int(outline or 0) + 1)
    if _is_on(_inherited(sources, "pPr/numPr/numId")):
        return Block("item", text, is_link=is_link)
    states_a_fact = (ends_sentence(text) and not text.endswith("?")) or ": " in text
    if is_bold and len(text) <= _LONGEST_HEADING and not states_a_fact:
        return Block("heading", text, level=3)
    item = without_bullet(text)
    return Block("paragraph" if item is None else "item", item or text, is_link=is_link)


def _with_code_joined(blocks: list[Block]) -> list[Block]:
    """Word keeps each line of code as a paragraph."""
    joined: list[Block] = []
    for is_code, group in groupby(blocks, key=lambda block: block.kind == "code"):
        if not is_code:
            joined += group
        elif code := "\n".join(block.text for block in group).strip("\n").rstrip():
            joined.append(Block("code", code))
    return joined
