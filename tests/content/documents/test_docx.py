import io

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls


def saved(document):
    buffer = io.BytesIO()
    document.save(buffer)
    return buffer.getvalue()


def test_tracked_changes_are_accepted_and_hidden_text_is_dropped(blocks):
    document = docx.Document()
    document.styles.add_style("Nota", WD_STYLE_TYPE.CHARACTER).font.hidden = True
    paragraph = document.add_paragraph("Cuesta ")
    for change in (
        "<w:del {}><w:r><w:delText>2.500</w:delText></w:r></w:del>",
        "<w:ins {}><w:r><w:t>2.900</w:t></w:r></w:ins>",
    ):
        paragraph._p.append(parse_xml(change.format(nsdecls("w"))))
    paragraph.add_run(" oculto").font.hidden = True
    paragraph.add_run(" oculto por su estilo", "Nota")
    assert blocks("a.docx", saved(document)) == [("paragraph", "Cuesta 2.900")]


def test_a_row_has_its_headers_and_the_cell_merged_from_above(blocks):
    document = docx.Document()
    table = document.add_table(3, 2)
    for row, texts in zip(table.rows, [("Zona", "Día"), ("Sur", "lunes"), ("", "martes")], strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    table.cell(1, 0).merge(table.cell(2, 0))
    assert blocks("a.docx", saved(document)) == [("row", "Zona: Sur; Día: lunes"), ("row", "Zona: Sur; Día: martes")]


def test_bold_lines_are_headings_and_lines_of_code_are_one_block(blocks):
    document = docx.Document()
    document.styles.add_style("Source Code", WD_STYLE_TYPE.PARAGRAPH)
    document.add_paragraph("Nuevas tecnologÃ\xadas.")
    document.add_paragraph().add_run("Ejemplo").bold = True
    for line in ("if a:", "    b()"):
        document.add_paragraph(line, "Source Code")
    expected = [("paragraph", "Nuevas tecnologías."), ("heading", "Ejemplo"), ("code", "if a:\n    b()")]
    assert blocks("a.docx", saved(document)) == expected


def test_a_row_that_starts_late_keeps_its_cells_under_their_headers(blocks):
    document = docx.Document()
    table = document.add_table(2, 3)
    for cell, text in zip(table._cells, ["Zona", "Día", "Hora", "", "lunes", "9:30"], strict=True):
        cell.text = text
    row = table.rows[1]._tr
    row.remove(row.tc_lst[0])
    row.insert(0, parse_xml(f'<w:trPr {nsdecls("w")}><w:gridBefore w:val="1"/></w:trPr>'))
    assert blocks("a.docx", saved(document)) == [("row", "Día: lunes; Hora: 9:30")]
