from contextlib import closing

import pypdfium2 as pdfium
import pytest
from fpdf import FPDF
from PIL import Image

from tertulia.content.documents.tesseract import why_no_ocr
from tertulia.core.errors import ContentError

TEXT = "La biblioteca abre los sábados por la mañana y presta hasta cuatro libros durante quince días. " * 3
needs_tesseract = pytest.mark.skipif(why_no_ocr() is not None, reason="Tesseract with Spanish is not installed")


def pdf_of(picture, first_page=""):
    pdf = FPDF(unit="pt", format=(picture.width / 3, picture.height / 3))
    pdf.set_font("Helvetica", size=11)
    if first_page:
        pdf.add_page()
        pdf.multi_cell(0, 14, first_page)
    pdf.add_page()
    pdf.image(picture, 0, 0, pdf.w, pdf.h)
    return bytes(pdf.output())


def scan(angle=0, text=TEXT):
    blank = Image.new("L", (1200, 600), 255)
    with closing(pdfium.PdfDocument(pdf_of(blank, first_page=text))) as pdf:
        return pdf[0].render(scale=3).to_pil().convert("L").rotate(angle, Image.BICUBIC, expand=True, fillcolor=255)


@needs_tesseract
@pytest.mark.parametrize("angle", [0, 1.5, 90, 180])
def test_a_scan_is_read_however_it_lies(read, angle):
    reading = read("a.pdf", pdf_of(scan(angle)))
    assert " ".join(block.text for block in reading.documents[0].blocks) == TEXT.strip()
    assert "OCR" in reading.notices[0].message


@needs_tesseract
def test_a_picture_with_no_words_is_reported(read):
    with pytest.raises(ContentError, match="legible"):
        read("a.pdf", pdf_of(Image.radial_gradient("L")))


@needs_tesseract
def test_amounts_with_no_header_are_held_back_until_released(read):
    pdf = pdf_of(scan(text="Harina integral 19,00 11,30\nAvena fina 24,00 14,70\nMiel de monte 68,00 41,50"))
    reading = read("a.pdf", pdf)
    assert (reading.documents, "held back" in reading.notices[0].message) == ([], True)
    assert read("a.pdf", pdf, is_released=True).documents


def test_without_tesseract_the_cause_is_named_and_the_other_pages_are_read(read, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(ContentError, match="Tesseract is not installed"):
        read("a.pdf", pdf_of(scan()))
    reading = read("a.pdf", pdf_of(scan(), first_page=TEXT))
    assert reading.documents[0].blocks[0].text == TEXT.strip()
    assert "Tesseract is not installed" in reading.notices[0].message
