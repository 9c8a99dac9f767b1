import zipfile
from datetime import date

import openpyxl
import pytest

from tertulia.content.stamps import Snapshot
from tertulia.content.tables.files import read_tables
from tertulia.content.tables.formats.workbook import read_sheets
from tertulia.core.settings import TableSettings

GOODS = [["Producto", "Precio"], ["Pala", 350.0], ["Maceta", 1.234]]


def test_typed_cells_need_no_guess(read_book):
    reading = read_book({"Hoja1": [[], [None, "Título", "Fecha", "Peso"], [None, "Acta", date(1975, 3, 2), 1.234]]})
    assert reading.tables[0].records[0].fields == {"Título": "Acta", "Fecha": "1975-03-02", "Peso": 1.234}
    assert reading.notices == []


def test_a_formula_gives_its_saved_value(read_book, tmp_path):
    read_book({"Hoja1": [["Producto", "Precio"], ["Pala", "=100*2"], ["Maceta", 90]]})
    with zipfile.ZipFile(tmp_path / "t.xlsx") as book, zipfile.ZipFile(tmp_path / "saved.xlsx", "w") as saved:
        for part in book.namelist():
            saved.writestr(part, book.read(part).replace(b"<v></v>", b"<v/>").replace(b"<v/>", b"<v>200</v>"))
    assert read_tables(Snapshot(tmp_path / "saved.xlsx"), "t", {}, {}).tables[0].records[0].price.amount == 200


def test_other_sheets_are_prose_or_stay_out(read_book, said):
    sheets = {
        "Léeme": [["Abrimos de lunes a viernes."]],
        "Lista": GOODS,
        "Envíos": [["Zona", "Costo", "Plazo"], ["Centro", 4500, "24 h"]],
        "Costos": GOODS,
        "Vieja": GOODS,
    }
    reading = read_book(sheets, lambda book: setattr(book["Vieja"], "sheet_state", "hidden"))
    assert [table.collection.name for table in reading.tables] == ["t.xlsx"]
    prose = {document.record.id: document.blocks[0].text for document in reading.documents}
    assert prose == {"Léeme": "Abrimos de lunes a viernes.", "Envíos": "Zona: Centro; Costo: 4500; Plazo: 24 h"}
    assert '"Costos": Its name says that it is private' in said(reading)
    assert '"Vieja": It is hidden' in said(reading)


def test_several_catalogues_are_several_collections(read_book):
    reading = read_book({"Jardín": GOODS, "Hogar": GOODS}, settings={"t.xlsx#Hogar": TableSettings(currency="CLP")})
    found = {table.collection.name: table.records[0].price.currency for table in reading.tables}
    assert found == {"t.xlsx#Jardín": None, "t.xlsx#Hogar": "CLP"}


def test_merged_headers_and_cells(read_book):
    rows = [
        ["Rubro", "Producto", "Precio", None, "Uso interno"],
        [None, None, "1 kg", "5 kg", "Quién"],
        ["Harinas", "Integral", "$1.940", "$8.900", "Pepe"],
        [None, "Centeno", "$2.300", "-", "Juan"],
    ]
    reading = read_book({"Lista": rows}, lambda book: [book["Lista"].merge_cells(area) for area in ("A1:A2", "A3:A4")])
    found = [(r.fields["Rubro"], r.context, r.price.amount, r.private) for r in reading.tables[0].records]
    assert found == [
        ("Harinas", "1 kg", 1940, {"Quién": "Pepe"}),
        ("Harinas", "5 kg", 8900, {"Quién": "Pepe"}),
        ("Harinas", "1 kg", 2300, {"Quién": "Juan"}),
    ]


def test_a_far_cell_that_is_only_formatted_is_no_part_of_the_table(tmp_path):
    book = openpyxl.Workbook()
    for row in GOODS:
        book.active.append(row)
    book.active["XFD1048576"].number_format = "0.00"
    book.save(tmp_path / "t.xlsx")
    [sheet] = read_sheets((tmp_path / "t.xlsx").read_bytes())
    assert "Maceta" in repr(sheet)


def test_a_far_value_in_a_hidden_sheet_does_not_refuse_the_workbook(read_book):
    def hide(book):
        book["Cálculos"].sheet_state = "hidden"
        book["Cálculos"]["XFD1048576"] = 1

    reading = read_book({"Cálculos": GOODS, "Lista": GOODS}, hide)
    assert [record.title for record in reading.tables[0].records] == ["Pala", "Maceta"]


def test_a_warning_of_the_reader_is_not_a_damaged_workbook(read_book, monkeypatch):
    def warn(*_):
        raise DeprecationWarning("a default will change")

    monkeypatch.setattr("tertulia.content.tables.formats.workbook._sheet", warn)
    with pytest.raises(DeprecationWarning):
        read_book({"Lista": GOODS})
