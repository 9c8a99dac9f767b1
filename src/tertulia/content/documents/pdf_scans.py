"""The lines of a scanned page, as Tesseract reads them."""

import io
import re
from dataclasses import replace
from statistics import mean, median

from lxml import etree
from lxml.etree import _Element as Element
from PIL.Image import Image

from tertulia.content.documents.pdf_lines import Line, Page, Word
from tertulia.content.documents.tesseract import run_tesseract

_AMOUNT = re.compile(r"[$€] ?\d[\d.,]*+|\d[\d.,]*+ ?(?:[€%]|EUR)|\d++[.,]\d\d[\d.,]*+")
_LAST_FIGURES = re.compile(r"[^\W\d] \d++ \d++$")
_RANGE = re.compile(r"\d[\d.,:]*+ (?:a|-) \d[\d.,:]*+")
_LONGEST_ROW = 12
_LEAST_CONFIDENCE = 70
"""Out of 100. Below it are photographs, handwriting and blur, which give words that nobody wrote."""
_NOISE_CONFIDENCE = 30
_HEADING_SCALE = 1.3
"""Sizes are estimated line by line, so any under this many times the usual is the usual."""


def read_scan(image: Image, scale: float, number: int) -> Page:
    """Return a page from its picture, which has `scale` pixels to a point. It has no lines if it is not legible."""
    lines = _recognise(image, scale)
    if lines and (angle := median(_property(line, "textangle")[0] for line in lines)):
        image = image.rotate(-angle, expand=True)
        lines = _recognise(image, scale)
    confidences = [_property(word, "x_wconf")[0] for line in lines for word in _words(line)]
    if not lines or mean(confidences) < _LEAST_CONFIDENCE:
        return Page([], [], image.width / scale)
    slope = median(_property(line, "baseline")[0] for line in lines)
    found = [_line(line, number, scale, image.height, slope) for line in lines]
    usual = median(line.size for line in found for _ in line.words)
    sized = [line if line.size >= _HEADING_SCALE * usual else replace(line, size=usual) for line in found]
    return Page(sized, [], image.width / scale)


def has_unnamed_amounts(lines: list[Line]) -> bool:
    """Whether rows of several amounts were read without their table's header, so that one may be a cost."""
    rows = (_RANGE.sub("", line.text) for line in lines if not any(line.headers))
    short = (row for row in rows if len(row.split()) <= _LONGEST_ROW)
    return sum(len(_AMOUNT.findall(row)) > 1 or bool(_LAST_FIGURES.search(row)) for row in short) > 1


def _recognise(image: Image, scale: float) -> list[Element]:
    picture = io.BytesIO()
    image.save(picture, "PPM")
    options = ("-l", "spa", "--psm", "1", "--dpi", str(round(72 * scale)), "-c", "tessedit_create_hocr=1")
    root = etree.HTML(run_tesseract("stdin", "stdout", *options, picture=picture.getvalue()))
    return [line for line in root.xpath("//span[span[@class='ocrx_word']]") if _words(line)]


def _property(element: Element, name: str) -> list[float]:
    found = re.search(rf"\b{name} ([^;]+)", element.get("title", ""))
    return [float(number) for number in found[1].split()] if found else [0, 0]


def _words(line: Element) -> list[Element]:
    """Leave out the specks, and the rules of a table, which are read as bars."""
    words = [word for word in line if (word.text or "").strip(" |_[]")]
    is_noise = bool(words) and all(_property(word, "x_wconf")[0] < _NOISE_CONFIDENCE for word in words)
    return [] if is_noise else words


def _line(line: Element, page: int, scale: float, height: int, slope: float) -> Line:
    """A sheet lies askew on a scanner. Without undoing `slope`, a price would be level with the next row's name."""
    left, _, _, bottom = _property(line, "bbox")
    down = bottom + _property(line, "baseline")[1]
    baseline, shift = height - (down - slope * left), slope * down
    words = []
    for word in _words(line):
        start, _, end, _ = _property(word, "bbox")
        words.append(Word((word.text or "").strip(" |"), (start + shift) / scale, (end + shift) / scale))
    return Line(
        text=" ".join(word.text for word in words),
        page=page,
        left=words[0].left,
        right=words[-1].right,
        baseline=baseline / scale,
        height=baseline / height,
        size=max(round(_property(line, "x_size")[0] / scale), 1),
        is_bold=False,
        is_monospaced=False,
        words=tuple(words),
    )
