import pytest
from fpdf import FPDF
from fpdf.pattern import LinearGradient

from tertulia.core.errors import ContentError

PARAGRAPH = "Las plantas de interior se riegan una vez por semana. Algo menos en invierno, según María. " * 3


def pdf_of(*pages, running=False):
    """Each page is a list of paragraphs."""
    pdf = FPDF()
    pdf.set_font("Helvetica", size=11)
    for number, paragraphs in enumerate(pages, 1):
        pdf.add_page()
        if running:
            pdf.text(10, 10, "Manual del vivero")
            pdf.text(100, 287, f"Vivero Sur - Página {number} de {len(pages)}")
        pdf.set_y(25)
        for paragraph in paragraphs:
            pdf.multi_cell(0, 5, paragraph, new_x="LMARGIN")
            pdf.ln(3)
    return pdf


def texts(read, pdf):
    return [(block.page, block.text) for block in read("a.pdf", bytes(pdf.output())).documents[0].blocks]


def test_paragraphs_are_rebuilt_with_their_page_and_no_running_lines(read):
    pdf = pdf_of([PARAGRAPH, PARAGRAPH], [PARAGRAPH], ["Fin."], running=True)
    assert texts(read, pdf) == [(1, PARAGRAPH.strip()), (1, PARAGRAPH.strip()), (2, PARAGRAPH.strip()), (3, "Fin.")]


def test_a_word_broken_at_the_end_of_a_line_is_whole(read):
    assert texts(read, pdf_of(["Un curso de jardi-\nnería básica."])) == [(1, "Un curso de jardinería básica.")]


def test_a_sentence_stays_on_the_page_where_it_began(read):
    pdf = pdf_of(["El abono se aplica"], ["en primavera. Luego se riega."])
    assert texts(read, pdf) == [(1, "El abono se aplica en primavera."), (2, "Luego se riega.")]


def test_monospaced_lines_are_code(read):
    pdf = pdf_of([PARAGRAPH])
    pdf.set_font("Courier")
    pdf.multi_cell(0, 5, "if a:\n    b()", align="L")
    assert texts(read, pdf)[1] == (1, "if a:\n    b()")


def test_no_text_is_an_error_that_names_the_cause(read):
    with pytest.raises(ContentError, match=r"no text.*OCR"):
        texts(read, pdf_of([]))


def test_pages_with_no_text_are_reported(read):
    (notice,) = read("a.pdf", bytes(pdf_of([PARAGRAPH], []).output())).notices
    assert "from page 2" in notice.message


def test_a_password_is_an_error_that_names_the_cause(read):
    pdf = pdf_of([PARAGRAPH])
    pdf.set_encryption("dueña", "lectora")
    with pytest.raises(ContentError, match="encrypted"):
        texts(read, pdf)


def test_a_header_that_changes_with_the_chapter_is_known_by_its_page_number(read):
    pdf = pdf_of([PARAGRAPH], [PARAGRAPH])
    for page, chapter in enumerate(["Riego", "Abono"], 1):
        pdf.page = page
        pdf.text(10, 10, f"{chapter} {page + 6}")
    assert texts(read, pdf) == [(1, PARAGRAPH.strip()), (2, PARAGRAPH.strip())]


def test_lines_with_dot_leaders_are_rows(read):
    pdf = pdf_of(["Regadera .......... 12\nmaceta . . . . . . . . 3"])
    assert texts(read, pdf) == [(1, "Regadera … 12"), (1, "maceta … 3")]


def written(*pieces, behind=lambda pdf: None):
    """Each piece is a text, its font's style and its shade of grey."""
    pdf = pdf_of([])
    behind(pdf)
    for text, style, shade in pieces:
        pdf.set_font(style=style)
        pdf.set_text_color(shade)
        pdf.write(5, text)
    return pdf


@pytest.mark.parametrize(("style", "shade"), [("S", 0), ("", 255)])
@pytest.mark.parametrize("unseen", ["30", "treinta y cinco (35),"])
def test_struck_out_and_white_text_is_not_read(read, style, shade, unseen):
    pdf = written(("La cuota es de ", "", 0), (unseen, style, shade), (" 45 euros.", "U", 0))
    assert texts(read, pdf) == [(1, "La cuota es de 45 euros.")]


def dark_box(pdf):
    pdf.rect(5, 20, 150, 20, "F")


def gradient(pdf):
    with pdf.use_pattern(LinearGradient(0, 0, 200, 0, ["#000040", "#004000"])):
        dark_box(pdf)


@pytest.mark.parametrize("behind", [dark_box, gradient])
def test_white_text_on_a_dark_ground_is_read(read, behind):
    assert texts(read, written(("Abrimos los lunes.", "", 255), behind=behind)) == [(1, "Abrimos los lunes.")]


def test_the_invisible_text_of_a_scan_is_read(read):
    pdf = written(("Abrimos los lunes.", "", 255), behind=lambda pdf: setattr(pdf, "text_mode", "INVISIBLE"))
    assert texts(read, pdf) == [(1, "Abrimos los lunes.")]


def test_a_line_that_runs_past_the_text_strikes_nothing_out(read):
    pdf = written(("Abrimos los lunes.", "", 0), behind=lambda pdf: pdf.line(5, 27.5, 200, 27.5))
    assert texts(read, pdf) == [(1, "Abrimos los lunes.")]
