import pytest

from tertulia import Assistant

FAQ = """\
Pregunta,Respuesta,Notas internas,Publicado
¿Hacen envíos?,"Sí, a todo el país por correo.",Sale caro,sí
¿Aceptan tarjeta?,<p>Aceptamos Visa y Mastercard.</p>,,sí
¿Tienen local?,"No, vendemos solo por internet.",,sí
¿Hay rebajas?,Empiezan en marzo.,,no
¿Dan factura?,,,sí
"""


def test_each_answered_and_published_row_is_a_document(read, said):
    reading = read(FAQ)
    assert reading.tables == []
    assert {it.record.title: [block.text for block in it.blocks] for it in reading.documents} == {
        "¿Hacen envíos?": ["Sí, a todo el país por correo."],
        "¿Aceptan tarjeta?": ["Aceptamos Visa y Mastercard."],
        "¿Tienen local?": ["No, vendemos solo por internet."],
    }
    assert "Sale caro" not in repr(reading)
    assert "line 6: no question or no answer" in said(reading)


def test_a_sheet_of_questions_leaves_the_catalogue_its_name(read_book):
    reading = read_book({"Lista": [["Producto", "Precio"], ["Pala", 350]], "FAQ": [["Question", "Answer"], ["A", "B"]]})
    assert [table.collection.name for table in reading.tables] == ["t.xlsx"]
    assert [it.record.title for it in reading.documents] == ["A"]


def test_what_customers_wrote_in_is_no_list_of_frequent_questions(read):
    reading = read("Nombre,Email,Consulta,Respuesta\nAna Gil,a@x.example,¿Y mi pedido?,Llega hoy a Mitre 123")
    assert (reading.tables, reading.documents) == ([], [])


def test_the_settings_can_keep_it_a_table(read):
    assert read(FAQ, holds="catalogue").documents == []


@pytest.mark.parametrize("catalogue", ["", "Producto,Precio\nPala ancha,350\nMaceta roja,900"])
def test_its_questions_are_answered(tmp_path, catalogue):
    (site := tmp_path / "site").mkdir()
    (site / "faq.csv").write_text(FAQ, encoding="utf-8")
    if catalogue:
        (site / "productos.csv").write_text(catalogue, encoding="utf-8")
    with Assistant(site, db=str(tmp_path / "index.db")) as assistant:
        assert "todo el país" in assistant.ask("¿Hacen envíos?").response
        assert "Visa" in assistant.ask("aceptan tarjeta").response
        assert "solo por internet" in assistant.ask("¿Tienen local?").response


def test_a_short_row_is_not_taken_for_the_header(read):
    reading = read("Pregunta,Respuesta\n¿Garantía?,Sin garantía\n¿Envío?,Por correo")
    assert [it.record.title for it in reading.documents] == ["¿Garantía?", "¿Envío?"]
