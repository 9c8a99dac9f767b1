import pytest

from tertulia.answer import cards
from tertulia.answer.wording import Style
from tertulia.content.stamps import Snapshot
from tertulia.content.tables.files import read_tables
from tertulia.core.search import PRICE, STOCK


@pytest.mark.parametrize(
    ("text", "fields", "line"),
    [
        ("Name,Price tax excluded\nGrifo,100", [PRICE], "$100 más impuestos"),
        ("Nombre,Precio,Descuento\nDuna,80 €,25%", [PRICE], "60 € (antes 80 €)"),
        ("Producto,Precio (€/l)\nSúper,1.549", [PRICE], "1,549 €"),
        ("Nombre,Precio,Stock\nMesa,120,por encargo", [PRICE, STOCK], "$120 · por encargo"),
        (
            "Nombre,Km,Combustible,Transmisión,Precio\nUno,9000,Gasolina,0,500\nKa,100,Diésel,Manual,600",
            ["Km", "Combustible", "Transmisión"],
            "9.000 km · Gasolina · transmisión: 0",
        ),
        (
            "Nombre,Precio,Alto (cm),Ancho (cm)\nMesa,9,75,120",
            ["Alto (cm)", "Ancho (cm)"],
            "alto: 75 cm · ancho: 120 cm",
        ),
    ],
)
def test_a_card_says_what_each_value_is(tmp_path, text, fields, line):
    (tmp_path / "t.csv").write_text(text, encoding="utf-8")
    (table,) = read_tables(Snapshot(tmp_path / "t.csv"), "t.csv", {}, {}).tables
    assert cards.details(table.records[0], table.collection, fields, [], Style()) == line
