import pytest

from tertulia.core.errors import ContentError

CLEAN = "Nombre,Marca,Precio\nMaceta ñandú,Sur,1200\nPala,Norte,350\n"


@pytest.mark.parametrize(
    "messy",
    [
        CLEAN.replace(",", ";").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", ",\r\n\r\n").encode("utf-8-sig"),
        "sep=|\n" + CLEAN.replace(",", "|"),
        "Lista de marzo,,\n,,\n" + CLEAN,
        "Fecha:,2024-03-01\nVendedor:,Ana\n" + CLEAN,
        "Datos,,Valores\n" + CLEAN,
        CLEAN.replace("Precio\n", "Precio\n,,($)\n"),
        CLEAN.replace("Pala", "Nombre,Marca,Precio\nPala"),
        CLEAN + "Total,,1550\n",
        CLEAN.replace("Maceta", '"Maceta'),
        CLEAN.replace("Sur", '"Sur" '),
        f"```csv\n{CLEAN}```\n",
    ],
)
def test_a_messy_file_reads_like_a_clean_one(records, messy):
    assert records(messy) == records(CLEAN)


def test_lines_around_the_table_are_a_document(read):
    reading = read(f"Vivero Sur\nPrecios en pesos chilenos.\nMargen: 40%\n\n{CLEAN}\n* No se aceptan cheques\n")
    (document,) = reading.documents
    texts = [block.text for block in document.blocks]
    assert texts == ["Vivero Sur", "Precios en pesos chilenos.", "No se aceptan cheques"]
    assert (document.record.title, reading.tables[0].records[0].price.currency) == ("Vivero Sur", "CLP")


def test_section_rows_become_a_category(records):
    found = records("Vino,Precio\nTINTOS,\nMalbec,10\nBLANCOS,\nTorrontés,8")
    assert [(r.title, r.fields["Sección"]) for r in found] == [("Malbec", "TINTOS"), ("Torrontés", "BLANCOS")]


def test_a_second_table_on_the_page_keeps_its_own_columns(records):
    last = records(CLEAN + "\nNombre,Costo,Precio\nRastrillo,77,90\n")[-1]
    assert (last.fields, last.private) == ({"Nombre": "Rastrillo", "Precio": 90}, {"Costo": 77})


def test_a_stray_quote_does_not_swallow_the_next_row(records):
    found = records('Nombre,Precio,Costo\n"Pedal,90,40\nLlave 1/2",30,10\n"Dos\nlíneas",50,20')
    assert [record.title for record in found] == ["Pedal", 'Llave 1/2"', "Dos líneas"]


def test_each_lost_row_is_reported_with_its_line(read, said):
    reading = read(CLEAN + "Pala, ancha,Sur,10\n,Sur,5\nPala,Norte,350\n")
    assert reading.tables[0].collection.size == 2
    assert "line 4: more cells" in said(reading)
    assert "line 5: no name" in said(reading)
    assert "public column: line 6" in said(reading)


def test_no_row_of_a_long_file_is_lost(records):
    assert len(records("Nombre,Precio\n" + "".join(f"Cosa {n},{n + 100}\n" for n in range(9000)))) == 9000


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        ("", "t.csv", "empty"),
        ("Nombre,Precio\n", "t.csv", "no table"),
        ("Pala,350\nMaceta,1200\n", "t.csv", "no table"),
        ("<html><body>502</body></html>", "t.csv", "web page"),
        (bytes(range(32)) * 9, "t.csv", "binary"),
        (b"PK\x03\x04broken", "t.xlsx", "damaged"),
        (b"\xd0\xcf\x11\xe0broken", "t.xls", "damaged"),
        ('[\n{"nombre": "Pala"},\n{"nombre": "Maceta"},\n{"nom', "t.json", "not valid JSON"),
        ("[" * 5000, "t.json", "nested too deep"),
        ([{f"k{n}": n} for n in range(1001)], "t.json", "over the limit"),
    ],
    ids=range(10),
)
def test_an_unreadable_file_says_why(read, content, name, cause):
    with pytest.raises(ContentError, match=cause):
        read(content, name)
