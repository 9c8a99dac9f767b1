"""The glyphs of a PDF page that are not meant to be read: white on white, or struck out. In doubt, a glyph is read."""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import closing

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from tertulia.content.documents.pdf_lines import Box

_WHITE = 250
_THICKEST_STROKE = 3
_STROKE_HEIGHT = (0.18, 0.45)
"""Where a line strikes a glyph out, in ems above its baseline."""
_LARGEST_PAGE = 3_000
"""In points a side. A page is drawn at one pixel a point."""


def unseen_glyphs(page: pdfium.PdfPage, layer: pdfium.PdfTextPage, size_of: Callable[[int], float]) -> set[int]:
    """Return the indexes of the page's glyphs that are white on white or struck out."""
    texts, shapes, strokes = [], [], []
    colour, handle = _Colour(), page.raw
    for index in range(raw.FPDFPage_CountObjects(handle)):
        item = raw.FPDFPage_GetObject(handle, index)
        kind = raw.FPDFPageObj_GetType(item)
        is_white = colour.is_white(raw.FPDFPageObj_GetFillColor, item)
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            if is_white and raw.FPDFTextObj_GetTextRenderMode(item) == raw.FPDF_TEXTRENDERMODE_FILL:
                texts.append(_bounds(item))
            continue
        box, is_path = _bounds(item), kind == raw.FPDF_PAGEOBJ_PATH
        if is_path and box[3] - box[1] <= _THICKEST_STROKE < box[2] - box[0]:
            strokes.append(box)
        elif not (is_path and is_white):
            shapes.append(box)
    return {*_white(page, layer, texts, shapes), *_struck(layer, strokes, size_of)}


def rules_of(page: pdfium.PdfPage) -> list[Box]:
    """Return the straight lines of a page, with the four sides of each outlined box."""
    rules: list[Box] = []
    fill, is_outlined = ctypes.c_int(), ctypes.c_int()
    for index in range(raw.FPDFPage_CountObjects(page.raw)):
        item = raw.FPDFPage_GetObject(page.raw, index)
        if raw.FPDFPageObj_GetType(item) != raw.FPDF_PAGEOBJ_PATH:
            continue
        left, bottom, right, top = box = _bounds(item)
        if min(right - left, top - bottom) <= _THICKEST_STROKE:
            rules.append(box)
        elif raw.FPDFPath_GetDrawMode(item, fill, is_outlined) and is_outlined.value:
            rules += [(x, bottom, x, top) for x in (left, right)] + [(left, y, right, y) for y in (bottom, top)]
    return rules


def _white(page: pdfium.PdfPage, layer: pdfium.PdfTextPage, texts: list[Box], shapes: list[Box]) -> Iterator[int]:
    """Yield the glyphs in those of the boxes `texts` that are blank on the drawn page and overlap none of `shapes`."""
    bare = [box for box in texts if not any(_overlap(box, shape) for shape in shapes)]
    if not bare or page.get_rotation() or max(page.get_size()) > _LARGEST_PAGE:
        return
    left, _, _, top = page.get_bbox()
    # A gradient reports its colour as white, so only the drawn page tells what is behind the text.
    with closing(page.render(grayscale=True)) as bitmap:
        pixels = bitmap.to_numpy()

        def is_blank(box: Box) -> bool:
            area = pixels[max(int(top - box[3]), 0) : int(top - box[1]) + 1, max(int(box[0] - left), 0) :]
            area = area[:, : int(box[2] - box[0]) + 1]
            return bool(area.size and area.min() >= _WHITE)

        blank = list(filter(is_blank, bare))
    colour = _Colour()
    for glyph in range(layer.count_chars() if blank else 0):
        if colour.is_white(raw.FPDFText_GetFillColor, layer.raw, glyph):
            own = layer.get_charbox(glyph)
            if any(_overlap(own, box) for box in blank):
                yield glyph


def _struck(layer: pdfium.PdfTextPage, strokes: list[Box], size_of: Callable[[int], float]) -> Iterator[int]:
    """Yield the glyphs that one of `strokes` crosses from its start to its end. A longer line is part of a drawing."""
    x, y = ctypes.c_double(), ctypes.c_double()
    for left, bottom, right, top in strokes:
        level = (bottom + top) / 2
        first = raw.FPDFText_GetCharIndexAtPos(layer.raw, left + 2, level, 6, 0.1)
        last = raw.FPDFText_GetCharIndexAtPos(layer.raw, right - 2, level, 6, 0.1) if first >= 0 else -1
        if last < 0:
            continue
        crossed, covered = [], 0.0
        lowest, highest = (size_of(first) * ems for ems in _STROKE_HEIGHT)
        for glyph in range(max(first - 1, 0), min(last + 2, layer.count_chars())):
            start, _, end, _ = layer.get_charbox(glyph)
            raw.FPDFText_GetCharOrigin(layer.raw, glyph, x, y)
            if left <= (start + end) / 2 <= right and lowest <= level - y.value <= highest:
                crossed.append(glyph)
                covered += end - start
        if 2 * covered >= right - left:
            yield from crossed


class _Colour:
    def __init__(self) -> None:
        self._parts = [ctypes.c_uint() for _ in "rgba"]

    def is_white(self, ask: Callable[..., int], *subject: object) -> bool:
        red, green, blue, alpha = self._parts
        return bool(ask(*subject, red, green, blue, alpha)) and min(red.value, green.value, blue.value) >= _WHITE


def _bounds(item: object) -> Box:
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    raw.FPDFPageObj_GetBounds(item, left, bottom, right, top)
    return left.value, bottom.value, right.value, top.value


def _overlap(one: Box, other: Box) -> bool:
    return one[0] <= other[2] and other[0] <= one[2] and one[1] <= other[3] and other[1] <= one[3]
