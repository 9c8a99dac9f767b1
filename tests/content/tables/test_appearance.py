import io
import zipfile

import openpyxl
import pytest
import xlwt

from tertulia.core.records import Money

ROWS = [
    ["Producto", "Precio", "Color", "Algodón"],
    ["Remera", 12000, "Rojo", 0.15],
    ["Campera", 900.125, "Azul", 0.6],
    ["Buzo discontinuado", 500, "Gris", 0.2],
]
FORMATS = {(1, 1): '"$" #,##0', (2, 1): '"US$" #,##0.00', (1, 3): "0%", (2, 3): "0.00%"}
HIDDEN_ROW, HIDDEN_COLUMN = 3, 2


def xlsx():
    book = openpyxl.Workbook()
    for row, cells in enumerate(ROWS):
        for column, value in enumerate(cells):
            book.active.cell(row + 2, column + 2, value).number_format = FORMATS.get((row, column), "General")
    book.active.row_dimensions[HIDDEN_ROW + 2].hidden = True
    book.active.column_dimensions["BCDE"[HIDDEN_COLUMN]].hidden = True
    book.save(file := io.BytesIO())
    return file.getvalue()


def xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("Lista")
    for row, cells in enumerate(ROWS):
        for column, value in enumerate(cells):
            sheet.write(row, column, value, xlwt.easyxf(num_format_str=FORMATS.get((row, column), "General")))
    sheet.row(HIDDEN_ROW).hidden = sheet.col(HIDDEN_COLUMN).hidden = True
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods():
    def cell(row, column, value):
        shown = FORMATS.get((row, column), "")
        kind = (
            "string" if isinstance(value, str) else "percentage" if "%" in shown else "currency" if shown else "float"
        )
        number = "" if kind == "string" else f' office:value="{value}"'
        text = shown.split('"')[1] + f" {value}" if kind == "currency" else value
        return f'<table:table-cell office:value-type="{kind}"{number}><text:p>{text}</text:p></table:table-cell>'

    hide = ' table:visibility="collapse"'
    lines = ["".join(cell(row, *it) for it in enumerate(cells)) for row, cells in enumerate(ROWS)]
    rows = "".join(f"<table:table-row{hide * (at == HIDDEN_ROW)}>{it}</table:table-row>" for at, it in enumerate(lines))
    spaces = " ".join(
        f'xmlns:{it}="urn:oasis:names:tc:opendocument:xmlns:{it}:1.0"' for it in ("office", "table", "text")
    )
    columns = f'<table:table-column table:number-columns-repeated="{HIDDEN_COLUMN}"/><table:table-column{hide}/>'
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="Lista">'
            f"{columns}{rows}</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_a_workbook_is_read_as_it_looks(read, said, write):
    reading = read(write(), f"t.{write.__name__}")
    (table,) = reading.tables
    assert [(it.title, it.price, it.fields["Algodón"], it.private) for it in table.records] == [
        ("Remera", Money(12000, None), 15, {"Color": "Rojo"}),
        ("Campera", Money(900.125, "USD"), 60, {"Color": "Azul"}),
    ]
    assert table.collection.columns[-1].unit == "%"
    assert "hidden or filtered out" in said(reading) and 'Column "Color" is private: the file hides it' in said(reading)


def test_the_settings_show_a_hidden_column(records):
    assert records(xlsx(), "t.xlsx", columns={"Color": {"private": False}})[0].fields["Color"] == "Rojo"


@pytest.mark.parametrize(
    ("code", "currency"),
    [("#,##0.00\\ [$€-C0A]", "EUR"), ("[$S/-280A] #,##0", "PEN"), ("[$USD] 0;[Red]-0", "USD"), ("[$$-2C0A] 0", None)],
)
def test_currency_formats(read_book, code, currency):
    rows = [["Producto", "Precio"], ["Pala", 1350]]
    reading = read_book({"L": rows}, lambda book: setattr(book["L"]["B2"], "number_format", code))
    assert reading.tables[0].records[0].price == Money(1350, currency)


def test_what_is_hidden_is_neither_the_price_nor_prose_but_still_counts_stock(read_book):
    def hide(book):
        book["L"].column_dimensions.group("B", "C", hidden=True)
        book["L"].row_dimensions[1].hidden = True

    rows = [
        ["Subir todo en marzo"],
        ["Lista de invierno", "pedir a Brumal"],
        [],
        ["Producto", "Precio", "Stock", "PVP 2027"],
    ]
    reading = read_book({"L": [*rows, ["Pala", 100, 0, 350], ["Pico", 200, 9, 500]]}, hide)
    assert [(it.price.amount, it.availability) for it in reading.tables[0].records] == [(350, "out"), (500, "in")]
    assert [block.text for block in reading.documents[0].blocks] == ["Lista de invierno"]
