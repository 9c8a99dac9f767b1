"""A PDF's text layer, as lines with their place and type. `pdf_layout` makes blocks of them."""

import ctypes
import math
import re
import threading
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import pairwise, repeat

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from tertulia.content.decoding import repair
from tertulia.content.documents.blocks import collapse
from tertulia.content.documents.document import one_document
from tertulia.content.documents.pdf_layout import page_blocks
from tertulia.content.documents.pdf_lines import Line, Page, Word
from tertulia.content.documents.pdf_scans import has_unnamed_amounts, read_scan
from tertulia.content.documents.pdf_tables import with_rows
from tertulia.content.documents.pdf_unseen import rules_of, unseen_glyphs
from tertulia.content.documents.publication import say_held
from tertulia.content.documents.tesseract import why_no_ocr
from tertulia.content.reading import Notice, Origin, Reading
from tertulia.core.errors import ContentError

_PDFIUM = threading.Lock()  # The library is not thread-safe, even across documents.
_LINE = re.compile(r"[^\r\n\x02]++\x02?")  # PDFium writes a hyphen at the end of a line as \x02, with no line break.
_WORD = re.compile(r"\S++")
_DENSE = 0.55
"""The mean width of a character, in ems, under which a line has no room for a gap."""
_WIDEST_SPACE = 0.5
_SCAN_DPI, _LONGEST_SCAN_SIDE = 300, 4_000
_SCANNED_SHARE = 0.25
_LONGEST_STAMP = 40
_MOST_SCANS = 100
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\x02": "-"})
_LIGATURE = re.compile("[ﬀ-ﬄ\x02]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\ufffe\uffff]")
# TeX sets an accent and its letter as two glyphs.
_LOOSE_ACCENT = re.compile("´([aeiouıAEIOU])|˜([nN])|¨([uU])")
_AUTOMATIC_TITLE = re.compile(r"^microsoft |^untitled|^sin t[ií]tulo|^documento?\s?\d*$|\.\w{2,4}$", re.IGNORECASE)
_BOLD = re.compile(rb"bold|black|cmbx|medi\b", re.IGNORECASE)
_MONOSPACED = re.compile(rb"mono(?!type)|courier|consol|menlo|cmtt", re.IGNORECASE)


def read(data: bytes, origin: Origin) -> Reading:
    """Return the document in a PDF, each block with its page, counted from 1."""
    pages, scans, title = _extract(data)
    reading = Reading("pdf")
    obstacle = why_no_ocr() if scans else None
    if scans and not obstacle:
        try:
            reading.notices += _read_scans(data, pages, scans)
        except ContentError as error:
            obstacle = str(error)
    lines = with_rows(pages)
    if not origin.is_released and any(has_unnamed_amounts(lines[index]) for index in scans):
        cause = "it is a scan of a table whose header could not be read, and a column may be of costs"
        return Reading("pdf", notices=[Notice("warning", say_held(origin.name, cause))])
    blocks, margins = page_blocks(lines)
    cause = obstacle or "Nothing on them is legible: scan them again at 300 dpi, or run OCR."
    if not any(character.isalpha() for block in blocks for character in block.text):
        raise ContentError(f"its pages have no text{', as they are scans' * bool(scans)}. {cause}")
    if blank := [number for number, page in enumerate(pages, 1) if not page.lines]:
        message = f"{len(blank)} of its {len(pages)} pages have no text, from page {blank[0]}. {cause}"
        reading.notices.append(Notice("warning" if 2 * len(blank) >= len(pages) else "info", message))
    is_titled = title and not _AUTOMATIC_TITLE.search(title)
    return one_document(reading, origin, blocks, {"title": title} if is_titled else {}, margins=margins)


def _read_scans(data: bytes, pages: list[Page], scans: list[int]) -> list[Notice]:
    """Put in `pages` what is legible of those at these indexes."""
    legible = []
    for index in scans[:_MOST_SCANS]:
        with _PDFIUM, closing(pdfium.PdfDocument(data)) as pdf, closing(pdf[index]) as page:
            scale = min(_SCAN_DPI / 72, _LONGEST_SCAN_SIDE / max(page.get_size()))
            image = page.render(scale=scale, grayscale=True).to_pil().copy()
        if (scan := read_scan(image, scale, index + 1)).lines:
            pages[index] = scan
            legible.append(index + 1)
    notices = []
    if legible:
        message = f"Read by OCR: {len(legible)} of its pages, from page {legible[0]}. Check names and figures."
        notices.append(Notice("warning", message))
    if len(scans) > _MOST_SCANS:
        notices.append(Notice("warning", f"Only its first {_MOST_SCANS} scanned pages were read. Split the file."))
    return notices


def _is_scan(pdf: pdfium.PdfDocument, index: int, text: Page) -> bool:
    """Whether a page is pictures, with no more text than the stamp that a scanning app adds."""
    if sum(len(line.text) for line in text.lines) > _LONGEST_STAMP:
        return False
    with closing(pdf[index]) as page:
        boxes = [picture.get_bounds() for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
        covered = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
        return bool(covered > _SCANNED_SHARE * math.prod(page.get_size()))


def _extract(data: bytes) -> tuple[list[Page], list[int], str]:
    """Return the pages, the indexes of those that are scans, and the title."""
    try:
        with _PDFIUM, closing(pdfium.PdfDocument(data)) as pdf:
            pages = [_page(pdf, index) for index in range(len(pdf))]
            scans = [index for index, page in enumerate(pages) if _is_scan(pdf, index, page)]
            return pages, scans, collapse(_clean(pdf.get_metadata_value("Title")))
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise ContentError("it is encrypted. Save a copy with no password.") from error
        raise ContentError("it is damaged, or is not a PDF. Export it again.") from error


def _page(pdf: pdfium.PdfDocument, index: int) -> Page:
    with closing(pdf[index]) as page, closing(page.get_textpage()) as layer:
        # Asked for one by one, so that an offset in the text is the index of a glyph.
        codes = map(raw.FPDFText_GetUnicode, repeat(layer.raw), range(layer.count_chars()))
        characters = [chr(code) if code <= 0x10FFFF else " " for code in codes]
        for glyph in unseen_glyphs(page, layer, partial(_size, layer)):
            characters[glyph] = characters[glyph] if characters[glyph].isspace() else " "
        text = "".join(characters)
        _, bottom, _, top = page.get_bbox()
        found = (line for line in _LINE.finditer(text) if _UNPRINTABLE.sub("", line[0].replace("\x02", "-")).strip())
        lines = [_line(layer, line, index + 1, bottom, top) for line in found]
        return Page(lines, rules_of(page), page.get_width())


def _line(layer: pdfium.PdfTextPage, found: re.Match[str], page: int, bottom: float, top: float) -> Line:
    glyphs = [found.start() + offset for offset, character in enumerate(found[0]) if not character.isspace()]
    samples = (glyphs[0], glyphs[len(glyphs) // 2], glyphs[-1])
    fonts = [_font(layer, glyph) for glyph in samples]
    x, y = ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetCharOrigin(layer.raw, glyphs[0], x, y)
    right = layer.get_charbox(glyphs[-1])[2]
    size = sorted(_size(layer, glyph) for glyph in samples)[1]
    is_dense = right - x.value < _DENSE * size * len(found[0]) and "  " not in found[0]
    is_unbroken = is_dense and not _has_gap(layer, found, size)
    return Line(
        text=_clean(found[0]).rstrip(),
        page=page,
        left=x.value,
        right=right,
        baseline=y.value,
        height=(y.value - bottom) / ((top - bottom) or 1),
        size=size,
        is_bold=all(map(_BOLD.search, fonts)),
        is_monospaced=all(map(_MONOSPACED.search, fonts)),
        words=() if is_unbroken else tuple(_words(layer, found)),
    )


def _has_gap(layer: pdfium.PdfTextPage, line: re.Match[str], size: float) -> bool:
    """Tell from the boxes of a line's runs of text, which are far fewer than its words."""
    runs = [layer.get_rect(at) for at in range(layer.count_rects(line.start(), len(line[0])))]
    return any(run[0] - before[2] > _WIDEST_SPACE * size for before, run in pairwise(runs))


def _words(layer: pdfium.PdfTextPage, line: re.Match[str]) -> Iterator[Word]:
    box = raw.FS_RECTF()
    for word in _WORD.finditer(line.string, line.start(), line.end()):
        raw.FPDFText_GetLooseCharBox(layer.raw, word.start(), box)
        left = box.left
        raw.FPDFText_GetLooseCharBox(layer.raw, word.end() - 1, box)
        yield Word(word[0] if word[0].isascii() and word[0].isprintable() else _clean(word[0]), left, box.right)


def _font(layer: pdfium.PdfTextPage, glyph: int) -> bytes:
    name = ctypes.create_string_buffer(256)
    raw.FPDFText_GetFontInfo(layer.raw, glyph, name, len(name), None)
    return name.value


def _size(layer: pdfium.PdfTextPage, glyph: int) -> float:
    """Many producers set a one-point font and scale it."""
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(layer.raw, glyph, matrix)
    size: float = abs(raw.FPDFText_GetFontSize(layer.raw, glyph)) * math.hypot(matrix.c, matrix.d)
    return max(round(2 * size) / 2, 1)


def _clean(text: str) -> str:
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # PDFium gives an emoji as two halves.
    return repair(_LOOSE_ACCENT.sub(_accented, _UNPRINTABLE.sub("", _LIGATURE.sub(_unjoined, text))))


def _unjoined(found: re.Match[str]) -> str:
    return found[0].translate(_LIGATURES)


def _accented(found: re.Match[str]) -> str:
    return found[0][1].replace("ı", "i") + {"´": "\u0301", "˜": "\u0303", "¨": "\u0308"}[found[0][0]]
