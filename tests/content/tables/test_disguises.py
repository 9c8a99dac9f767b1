from datetime import UTC, datetime

import pytest

from tertulia.content.files import read_file
from tertulia.content.reading import Origin
from tertulia.content.stamps import Snapshot
from tertulia.core.errors import ContentError
from tertulia.core.settings import Settings

ROWS = [["Producto", "Precio", "Costo"], ["Tetera azul", "5000", "3111"], ["Jarra", "2000", "1333"]]
TABLE = "<table>" + "".join("<tr>" + "".join(f"<td>{it}</td>" for it in row) + "</tr>" for row in ROWS) + "</table>"


def joined(separator):
    return "\n".join(separator.join(row) for row in ROWS)


@pytest.fixture
def read(tmp_path):
    def read(name, text, encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding=encoding)
        return read_file(Snapshot(tmp_path / name), Origin(name, datetime.now(UTC)), Settings(), {})

    return read


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("t.txt", joined("\t"), "utf-16"),
        ("t.txt", "Lista de marzo\n\n" + joined(";"), "cp1252"),
        ("t.txt", joined(","), "utf-8"),
        ("t.txt", f"```csv\n{joined(',')}\n```", "utf-8"),
        ("t.txt", joined("    "), "utf-8"),
        ("t.txt", joined(" | ").replace("\n", "\n--- | --- | ---\n", 1), "utf-8"),
        ("t.xls", f'<meta charset="utf-8">{TABLE}', "utf-8"),
        ("t.htm", f"<html><head><style>td {{ color: red }}</style></head><body>{TABLE}</body></html>", "utf-8"),
    ],
)
def test_a_spreadsheet_under_another_suffix_keeps_its_costs_private(read, name, text, encoding):
    reading = read(name, text, encoding)
    records = reading.tables[0].records
    assert [(it.title, it.price.amount, it.private) for it in records] == [
        ("Tetera azul", 5000, {"Costo": 3111}),
        ("Jarra", 2000, {"Costo": 1333}),
    ]
    assert "3111" not in repr(reading.documents)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.txt", "Hola, vecinos.\nAbrimos el lunes, a las nueve.\nCerramos tarde, a las diez."),
        ("t.txt", "\tEl precio sube.\n\tEl costo, también.\n\tNadie compra."),
        ("t.txt", "Lunes\t9 a 18\nMartes\t9 a 18\nSábado\t9 a 13"),
        ("t.txt", "Nombre, precio y marca\nson lo que pedimos.\nNada más, de verdad.\nEscríbenos.\nGracias."),
        ("t.txt", "Dirección:\tMitre 123\nTeléfono:\t555 0100\nCiudad:\tSalta"),
        ("t.txt", "Envíos\n\nZona\tPrecio\nCentro\t900\n\nSalen los lunes.\nLlegan en dos días.\nSe pagan antes."),
        ("t.html", TABLE.replace("Costo", "Peso")),
    ],
)
def test_prose_stays_prose(read, name, text):
    reading = read(name, text)
    assert (reading.tables, len(reading.documents)) == ([], 1)


def test_an_empty_cell_among_spaces_does_not_turn_a_cost_into_a_price(read):
    with pytest.raises(ContentError, match="aligned with spaces"):
        read("t.txt", joined("    ") + "\nTaza            777")


def test_a_text_file_of_people_and_their_contacts_is_left_out(read):
    reading = read("t.txt", "Ana Gil\ta@x.example\nLuis Paz\tl@x.example\nEva Sol\te@x.example")
    assert (reading.tables, reading.documents, list(reading.set_aside)) == ([], [], ["t.txt"])
