import random
from dataclasses import replace

import pytest

HEADER = "Nombre,Marca,Precio,Costo,SKU,Stock,Proveedor,Notas internas,Depósito"
PUBLIC = ["Pala,Sur,350", "Pala,Sur,350", "Pala,Norte,400", "Maceta,,", "Tijera,Sur,1.200"]
SECRETS = ["", "0", "7", "1,5", "-2", "n/a", "Pala", "Total", "US$ 9", "borrador", "a@example.com", "2020-01-01"]


@pytest.mark.parametrize("seed", range(25))
def test_private_cells_change_nothing_public(read, seed):
    def public_view(choose):
        rows = [",".join([row, *(f'"{choose()}"' for _ in range(6))]) for row in PUBLIC]
        reading = read("\n".join([HEADER, *rows]))
        (table,) = reading.tables
        shown = [replace(record, private={}, availability="unknown") for record in table.records]
        return table.collection, shown, reading.documents

    dice = random.Random(seed)
    assert public_view(lambda: dice.choice(SECRETS)) == public_view(lambda: "12")


def test_collapsed_rows_keep_all_their_private_values(records):
    (record,) = records("Nombre,Precio,SKU,Stock\nPala,350,A1,0\nPala,350,A2,9")
    assert (record.private["SKU"], record.availability) == (["A1", "A2"], "in")


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("Observaciones", ["rayada", "", ""]),
        ("Precio lista 2", ["90", "900", "9000"]),
        ("Extra", ["$5", "$3", "$4"]),
        ("PX", ["60", "620", "5900"]),
        ("Neto", ["60", "620", "5900"]),
        ("Dato", ["ana@example.com", "+56 9 1234 5678", ""]),
        ("Dato", ["3104567890", "3104567891", "3104567892"]),
        ("", ["a", "b", "c"]),
    ],
)
def test_a_doubtful_column_is_private_with_a_warning(read, said, name, cells):
    rows = [f"{row},{cell}" for row, cell in zip(["Pala,100", "Tijera,1000", "Carro,10000"], cells, strict=True)]
    reading = read("\n".join([f"Nombre,Precio,{name}", *rows]))
    assert list(reading.tables[0].records[0].fields) == ["Nombre", "Precio"]
    assert "is private" in said(reading)


def test_a_new_column_is_private_until_listed(read, records, said):
    table, known = "Nombre,Precio,Color\nPala,350,Rojo", ["nombre", "Precio"]
    assert records(table, known=known)[0].private == {"Color": "Rojo"}
    assert 'Column "Color" is private: it is new' in said(read(table, known=known))
    assert records(table, known=known, columns={"Color": {"private": False}})[0].fields["Color"] == "Rojo"


def test_public_text_that_repeats_a_private_value_is_reported(read, said):
    reading = read("Nombre,Precio,SKU\nPala 51234,350,1234\nTijera 7788,90,7788")
    assert 'Column "Nombre" repeats the private "SKU" on line 3.' in said(reading)


@pytest.mark.parametrize(
    "name",
    ["Donante", "Nombre del donante", "acquisition", "Immediate source of acquisition or transfer", "Forma de ingreso"],
)
def test_who_gave_a_document_to_an_archive_is_private_until_listed(read, records, said, name):
    table = f"Signatura,Título,Fondo,{name}\nA-1,Carta,Concejo,Familia Paz\nA-2,Plano,Concejo,Eva Sol"
    assert records(table)[0].private == {name: "Familia Paz"}
    assert f'Column "{name}" is private' in said(read(table))
    assert records(table, columns={name: {"private": False}})[0].fields[name] == "Familia Paz"
