import pytest

from tertulia.core.records import Money, Record
from tertulia.spanish.portions import MONEY, PAIRS, PIECES, SHARE
from tertulia.tools.packs import line_of, units_for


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
        (product("Tomate", "kg"), (PIECES, 3), None),
        (product("Tornillo 4 x 40"), (PIECES, 8), 8),
        (product("Cable 2.5 mm x metro"), ("mm", 10_000), 10),
        (product("Cable 2.5 mm"), ("mm", 10_000), None),
        (product("Cable 2.5 mm rollo 25 m"), ("mm", 50_000), 2),
        (product("Leche 1 L pack x 6"), ("ml", 12_000), 2),
        (product("Aceitunas 250 g"), (SHARE, 0.5), 2),
        (product("Queso 1 kg"), (SHARE, 0.25), None),
        (product("Sandía"), (SHARE, 0.5), None),
        (product("Alfajor"), (PAIRS, 1), 2),
        (product("Rodilleras"), (PAIRS, 1), None),
        (product("Cable", "m"), ("mm", 2500), 2.5),
        (product("Botas de lluvia"), (PAIRS, 1), 1),
        (product("Calcetines (3 pares)"), (PAIRS, 6), 2),
        (product("Limón", "kg"), (MONEY, 4.995), 0.5),
        (Record("id", "Asado", price=Money(9, "EUR"), fields={"Precio por kg": 9}), ("g", 1500), 1.5),
        (Record("id", "Café", price=Money(9, "EUR"), fields={"Precio": 9, "Precio por kg": 36}), ("g", 1500), None),
    ],
)
def test_an_amount_is_counted_as_the_product_is_sold(record, amount, units):
    assert units_for(record, amount) == units


def test_a_line_of_loose_goods_has_its_unit_and_whole_cents():
    line = line_of(product("Queso", "kg"), 0.25)
    assert (line.counted, line.amount) == ("0,25 kg × Queso", Money(2.5, "EUR"))
