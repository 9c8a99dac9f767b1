import pytest

from tertulia.core.records import Money

PRESTASHOP = """
    Product ID;Name *;Price tax included;On sale (0/1);Discount amount;Discount percent;Discount to (yyyy-mm-dd)
    1;Lámpara;80.00;1;;25;
    2;Flexo;35.00;0;;;
    3;Plafón;50.00;1;10;;2099-01-01
    4;Farol;44.00;1;;50;2001-01-01
"""


def amounts(records):
    return [record.price.amount for record in records]


def test_prestashop_discounts_apply_on_their_days(records):
    found = records(PRESTASHOP)
    assert [(it.price.amount, it.undiscounted) for it in found] == [(60, 80), (35, None), (40, 50), (44, None)]
    assert [it.fields.get("Precio de oferta") for it in found] == [60, None, 40, None]


@pytest.mark.parametrize(
    ("header", "rows", "paid"),
    [
        ("Precio;% Dto", ["80 €;25", "50 €;"], [60, 50]),
        ("Precio;Descuento", ["80;25%", "5000;$500"], [60, 4500]),
        ("Precio;Descuento", ["8000;25", "5000;0"], [6000, 5000]),
        ("Precio;Descuento", ["8000;500", "5000;50"], [7500, 4950]),
        ("Precio;Descuento", ["80;0,25", "50;"], [60, 50]),
        ("Precio;Promo", ["80;25%", "50;"], [60, 50]),
        ("Precio final;Descuento", ["60;25%", "50;"], [60, 50]),
        ("Precio;Precio de lista;Descuento", ["60;80;25%", "50;50;"], [60, 50]),
        ("Precio;Precio rebajado", ["200;20", "200;5"], [20, 5]),
        ("Precio;Oferta", ["200;10", "200;150", "100;80"], [10, 150, 80]),
        ("Precio;Oferta", ["2000;10", "3000;15"], [2000, 3000]),
    ],
)
def test_what_a_buyer_pays(records, header, rows, paid):
    assert (
        amounts(records("\n".join([f"Nombre;{header}", *(f"N{at};{row}" for at, row in enumerate(rows)), ""]))) == paid
    )


def test_a_discount_that_reads_both_ways_is_reported_and_not_applied(read, said):
    reading = read("Nombre,Precio,Descuento\nPala,80,10\nPico,50,5\n")
    assert amounts(reading.tables[0].records) == [80, 50]
    assert "may hold percentages or amounts" in said(reading)


@pytest.mark.parametrize(
    ("text", "is_before_tax"),
    [
        ("Name,Price tax excluded\nGrifo,100", True),
        ("Nombre,Precio s/IVA\nGrifo,100", True),
        ("Nombre,Precio (IVA no incluido)\nGrifo,100", True),
        ("Nombre,Precio neto\nGrifo,100", True),
        ("Nombre,Precio\nGrifo,$100 + IVA", True),
        ("Nombre,Precio\nGrifo,100\n\nLos precios no incluyen IGV.", True),
        ("A los importes hay que sumarles el 21% de IVA\n\nNombre,Precio\nGrifo,100", True),
        ("Nombre,Precio con IVA\nGrifo,100\n\nLos precios mayoristas son más IVA.", False),
        ("Name,Price tax excluded,Price tax included\nGrifo,82.64,100", False),
        ("Nombre,Precio\nGrifo,100\n\nEl flete se cobra aparte, a convenir, y es más IVA.", False),
    ],
)
def test_a_price_before_tax_is_marked(records, text, is_before_tax):
    (record,) = records(text)
    assert (record.price.amount, record.is_before_tax) == (100, is_before_tax)


@pytest.mark.parametrize(
    ("text", "paid"),
    [
        ("Producto,Precio (€/l)\nSúper,1.549\nPlus,1.689", [1.549, 1.689]),
        ("Producto;Precio por litro\nSúper;1,549\nPlus;1,689", [1.549, 1.689]),
        ("Producto,Precio\nGasolina 95,1.549 €\nGasóleo A,1.459 €", [1.549, 1.459]),
        ("Producto,Precio\nSúper,1.549\nAutogás,0.989", [1.549, 0.989]),
        ("Producto,Precio\nSúper,1.549\nPlus,1.65", [1.549, 1.65]),
        ("Producto,Precio por litro\nNafta súper,$1.549\nGasoil,$1.689", [1549, 1689]),
        ("Producto,Precio\nSofá,1.549 €\nCama,1.200 €", [1549, 1200]),
    ],
)
def test_three_decimals_are_told_from_thousands(records, text, paid):
    assert amounts(records(text)) == paid


@pytest.mark.parametrize(
    "text",
    [
        "Producto,Precio,,Producto,Precio\nMartillo,120,,Pala,185\nPinza,70,,,\n",
        "Producto,Precio,Producto,Precio\nMartillo,120,Pala,185\nPinza,70,,\n",
        "Cód,Producto,Precio,Cód,Producto,Precio\n1,Martillo,120,3,Pala,185\n2,Pinza,70,,,\n",
        "Precio,Producto,,Precio,Producto\n120,Martillo,,185,Pala\n70,Pinza,,,\n",
        "Producto,Precio,,,\nMartillo,120,,Planta,Valor\nPinza,70,,Pala,185\n",
    ],
)
def test_tables_side_by_side_keep_their_own_prices(read, text):
    records = [record for table in read(text).tables for record in table.records]
    assert {it.title: it.price.amount for it in records} == {"Martillo": 120, "Pinza": 70, "Pala": 185}
    assert records[0].fields.keys() <= {"Cód", "Producto", "Precio"}


def test_the_word_over_each_table_is_its_section(records):
    found = records("QUESOS,,,FIAMBRES,\nVariedad,$ x kg,,Variedad,$ x kg\nSardo,14500,,Lomito,21000\n")
    assert [(it.title, it.price.amount, it.fields["Sección"]) for it in found] == [
        ("Sardo", 14500, "QUESOS"),
        ("Lomito", 21000, "FIAMBRES"),
    ]


@pytest.mark.parametrize("name", ["Proveedor", "Suplidor"])
def test_a_gap_between_the_columns_of_one_table_splits_nothing(records, name):
    (record,) = records(f"Producto,Precio,,{name},Precio de lista\nPala,185,,Brumal,200\n")
    assert (record.price, record.private) == (Money(185, None), {name: "Brumal"})


@pytest.mark.parametrize("ending", ["Taladro,950", "Tala", 'Taladro,95000,"9'])
def test_a_row_that_was_cut_is_left_out(read, said, ending):
    reading = read(f"Producto,Precio,Stock\nMartillo,12000,9\nPala,18500,9\n{ending}")
    assert [record.title for record in reading.tables[0].records] == ["Martillo", "Pala"]
    assert "Skipped line 4: the file ends in the middle of it" in said(reading)


@pytest.mark.parametrize(
    ("column", "ending", "is_kept"),
    [("Precio", "98", False), ("Precio", "98\n", True), ("Precio", "900", True), ("Peso", "98", True)],
)
def test_a_file_that_stops_at_the_first_digits_of_a_price_loses_that_row(records, column, ending, is_kept):
    found = records(f"Producto;{column}\nMartillo;12.000\nPala;18.500\nPico;21.000\nTaladro;{ending}")
    assert ("Taladro" in [it.title for it in found]) == is_kept


def stock(records):
    return ["on order" if it.is_on_order else it.availability for it in records]


def test_backorders_can_be_bought(records):
    woo = "Name,Price,In stock?,Stock,Backorders allowed?\nA,9,backorder,0,notify\nB,9,1,-2,1\nC,9,0,0,0\nD,9,1,8,1"
    assert stock(records(woo)) == ["on order", "on order", "out", "in"]
    shopify = "Title,Variant Price,Variant Inventory Qty,Variant Inventory Policy\nA,9,0,continue\nB,9,0,deny"
    assert stock(records(shopify)) == ["on order", "out"]
    assert stock(records("Nombre,Precio,Stock,Se vende sin stock\nA,9,0,Sí\nB,9,0,No")) == ["on order", "out"]
    assert stock(records("Nombre,Precio,Stock\nA,9,a pedido\nB,9,7")) == ["on order", "in"]


def test_a_tracked_stock_of_zeros_is_sold_out(records):
    tracked = "Title,Variant Price,Variant Inventory Tracker,Variant Inventory Qty\nA,9,shopify,0\nB,9,,0"
    assert stock(records(tracked)) == ["out", "unknown"]
    assert stock(records("Nombre,Precio,Stock\nA,9,0\nB,9,-")) == ["out", "unknown"]
    assert stock(records("Nombre,Precio,Stock\nA,9,0", columns={"Stock": {"meaning": "stock"}})) == ["out"]


@pytest.mark.parametrize(
    ("above", "is_before_tax"),
    [
        ("Tarifa 2027 - IVA no incluido", True),
        ("Catálogo general de menaje (sin IVA)", True),
        ("Envío a domicilio a convenir (más IVA)", False),
        ("Envío a todo el país - $ 500 + IVA", False),
    ],
)
def test_a_title_may_say_that_tax_is_to_be_added(records, above, is_before_tax):
    assert records(f"{above}\n\nArtículo;Precio\nCubeta;14\nTermo;96\n")[0].is_before_tax is is_before_tax
