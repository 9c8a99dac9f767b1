import pytest
from fpdf import FPDF

GOODS = [["Corte", "$ 9.000", "$ 3.100"], ["Barba", "$ 4.000", "$ 1.700"], ["Tinte", "$ 31.500", "$ 12.300"]]
TABLE = [["Servicio", "Precio", "Costo"], *GOODS]


def pdf_of(*parts):
    """Each part is a table's rows, a heading in capitals or a paragraph."""
    pdf = FPDF()
    pdf.add_page()
    for part in parts:
        pdf.set_font("Helvetica", size=15 if isinstance(part, str) and part.isupper() else 11)
        if isinstance(part, str):
            pdf.multi_cell(0, 7, part, new_x="LMARGIN")
        else:
            with pdf.table(part):
                pass
        pdf.ln(5)
    return pdf.output()


def test_priced_rows_are_records_and_the_rest_is_prose(read_any):
    reading = read_any("a.pdf", pdf_of("Precios en pesos chilenos.", TABLE))
    prices = [(it.title, it.price.amount, it.price.currency) for it in reading.tables[0].records]
    assert prices == [("Corte", 9000, "CLP"), ("Barba", 4000, "CLP"), ("Tinte", 31500, "CLP")]
    assert [block.text for block in reading.documents[0].blocks] == ["Precios en pesos chilenos."]


@pytest.mark.parametrize(("columns", "cost"), [({}, None), ({"Costo": {"private": False}}, 3100)])
def test_a_private_column_stays_out_until_it_is_released(read_any, columns, cost):
    assert read_any("a.pdf", pdf_of(TABLE), columns=columns).tables[0].records[0].fields.get("Costo") == cost


def test_lines_with_dot_leaders_take_their_heading_as_a_section(read_any):
    pdf = pdf_of("ENTRADAS", "Sopa ........ $ 50\nEnsalada ........ $ 60", "POSTRES", "Flan ........ $ 40")
    records = read_any("a.pdf", pdf).tables[0].records
    assert [(it.title, it.fields["Sección"]) for it in records][1:] == [("Ensalada", "ENTRADAS"), ("Flan", "POSTRES")]


def test_the_line_under_each_dish_describes_it(read_any):
    dishes = [("Sopa", "Con fideos caseros."), ("Ensalada", "De hojas verdes."), ("Flan", "Lleva huevo.")]
    pdf = pdf_of(*(f"{name} ........ $ 50\n{about}" for name, about in dishes))
    assert [(it.title, it.summary) for it in read_any("a.pdf", pdf).tables[0].records] == dishes


def test_small_print_in_a_cell_is_not_part_of_the_name(read_any):
    pdf = FPDF()
    pdf.add_page()
    for row, name in enumerate(["Sopa", "Ensalada", "Flan"]):
        pdf.set_font("Helvetica", size=12)
        pdf.text(20, 60 + 14 * row, name)
        pdf.text(150, 60 + 14 * row, "$ 50")
        pdf.set_font_size(9)
        pdf.text(20, 65 + 14 * row, "de la casa")
    first = read_any("a.pdf", pdf.output()).tables[0].records[0]
    assert (first.title, first.summary) == ("Sopa", "de la casa")


def test_the_code_of_a_product_is_no_access_code(read_any):
    pdf = pdf_of([["Código", "Producto", "Unidad", "Precio"], *([f"T-10{n}", "Clavo", "caja", "5"] for n in range(3))])
    assert len(read_any("a.pdf", pdf).tables[0].records) == 3


@pytest.mark.parametrize(
    "parts",
    [
        ["Un buen corte se piensa antes de empezar, con el pelo seco y mucha luz. " * 12, TABLE],
        [[["Zona", "Precio"], ["Centro", "$ 10"], ["Norte", "$ 20"], ["Sur", "$ 30"]]],
        ["Riego ........ 3\nAbono ........ 9\nPoda ........ 14"],
    ],
)
def test_an_article_delivery_zones_and_an_index_stay_prose(read_any, parts):
    reading = read_any("a.pdf", pdf_of(*parts))
    assert (reading.tables, len(reading.documents)) == ([], 1)
