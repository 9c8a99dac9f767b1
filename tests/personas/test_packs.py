import pytest

from tertulia.core.records import Money, Record
from tertulia.tools.packs import PIECES, line_of, units_for


def product(title, unit=""):
    return Record("id", title, price=Money(9.99, "EUR"), fields={"Unidad": unit})


@pytest.mark.parametrize(
    ("record", "amount", "units"),
    [
        (product("Tomate", "kg"), ("g", 2000), 2),
        (product("Queso x kg"), ("g", 250), 0.25),
        (product("Cable por metro"), ("mm", 7500), 7.5),
        (product("Arroz 500 g"), ("g", 2000), 4),
        (product("Arroz 1 kg"), ("g", 500), None),
        (product("Tomate", "kg"), ("ml", 1000), None),
        (product("Remera M"), ("mm", 2000), None),
        (product("Medialuna"), (PIECES, 24), 24),
        (product("Huevos x 6"), (PIECES, 12), 2),
        (product("Empanadas", "docena"), (PIECES, 24), 2),
        (product("Huevos 30 unidades"), (PIECES, 12), None),
    ],
)
def test_an_amount_is_counted_as_the_product_is_sold(record, amount, units):
    assert units_for(record, amount) == units


def test_a_line_of_loose_goods_has_its_unit_and_whole_cents():
    line = line_of(product("Queso", "kg"), 0.25)
    assert (line.counted, line.amount) == ("0,25 kg × Queso", Money(2.5, "EUR"))
