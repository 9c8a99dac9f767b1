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


NAMES = ["Servicio", "Incluye", "Precio por sesión"]
SERVICES = [
    ["Corte", "Lavado y peinado", "$ 9.000"],
    ["Color completo con matizador y baño de crema", "Diagnóstico, tinte sin amoníaco y secado a mano", "$ 31.500"],
    ["Barba", "", "$ 4.000"],
    ["Peinado", "Prueba previa", "Consultar"],
]


def said(row, names=NAMES):
    return "; ".join(f"{name}: {cell}" for name, cell in zip(names, row, strict=True) if cell)


@pytest.mark.parametrize("borders", ["ALL", "NONE", "HORIZONTAL_LINES", "SINGLE_TOP_LINE"])
@pytest.mark.parametrize("v_align", ["TOP", "MIDDLE"])
@pytest.mark.parametrize("text_align", ["LEFT", "CENTER", ("LEFT", "LEFT", "RIGHT")])
def test_a_table_is_read_as_rows_under_its_headers(read, borders, v_align, text_align):
    pdf = pdf_of([PARAGRAPH])
    options = {"borders_layout": borders, "v_align": v_align, "text_align": text_align}
    with pdf.table([NAMES, *SERVICES], line_height=5, padding=(1, 3), **options):
        pass
    pdf.ln(4)
    pdf.multi_cell(0, 5, "Pida turno.")
    assert [text for _, text in texts(read, pdf)] == [PARAGRAPH.strip(), *map(said, SERVICES), "Pida turno."]


@pytest.mark.parametrize("repeat_headings", [0, 1])
def test_a_table_keeps_its_headers_on_the_following_pages(read, repeat_headings):
    pdf, rows = pdf_of([]), [[f"Corte {n}", "Lavado", f"$ {n}00"] for n in range(1, 80)]
    with pdf.table([NAMES, *rows], borders_layout="NONE", repeat_headings=repeat_headings):
        pass
    assert [text for _, text in texts(read, pdf)] == list(map(said, rows))


def test_a_table_that_is_stored_column_by_column_is_read_by_rows(read):
    pdf = pdf_of([])
    columns = {20: ["Plato", "Sopa", "Flan"], 80: ["Huevo", "", "X"], 120: ["Apio", "X", ""]}
    for left, cells in columns.items():
        for at, cell in enumerate(cells):
            pdf.text(left + 14 * (cell == "X"), 60 + 7 * at, cell)
    assert texts(read, pdf) == [(1, "Plato: Sopa; Apio: X"), (1, "Plato: Flan; Huevo: X")]


@pytest.mark.parametrize("is_by_rows", [False, True])
def test_two_columns_of_prose_are_no_table(read, is_by_rows):
    left = ["La garantía del cuadro de todas", "nuestras bicicletas dura siete años", "desde el día de la compra."]
    right = ["El alquiler de fin de semana exige", "dejar una fianza que se devuelve", "a los dos días de la entrega."]
    pdf = pdf_of([])
    lines = [(x, 60 + 5 * at, text) for x, column in ((15, left), (110, right)) for at, text in enumerate(column)]
    for line in sorted(lines, key=lambda line: line[1]) if is_by_rows else lines:
        pdf.text(*line)
    assert texts(read, pdf) == [(1, " ".join(left)), (1, " ".join(right))]


def test_the_wide_spaces_of_justified_text_are_no_gutters(read):
    text = "Cerramos hoy extraordinariamente durante la semana correspondiente a las celebraciones patronales."
    pdf = pdf_of([])
    pdf.multi_cell(62, 5, text, align="J")
    assert texts(read, pdf) == [(1, text)]


def test_a_header_of_two_tiers_names_every_column(read):
    pdf = pdf_of([])
    with pdf.table(line_height=5, v_align="TOP", num_heading_rows=2) as table:
        table.row([{"text": "Planta", "rowspan": 2}, {"text": "Maceta", "colspan": 2}])
        for row in (["Chica", "Grande"], ["Romero", "3 EUR", "8 EUR"], ["Olivo", "12 EUR", "49 EUR"]):
            table.row(row)
    assert texts(read, pdf)[0] == (1, "Planta: Romero; Maceta Chica: 3 EUR; Maceta Grande: 8 EUR")
