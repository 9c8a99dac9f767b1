import pytest

DRINKS = {"bebidas": [{"nombre": "Agua", "precio": 2}]}


def offers(reading):
    records = (record for table in reading.tables for record in table.records)
    return [(it.title, it.price.amount, it.fields.get("Sección")) for it in records if it.price]


@pytest.mark.parametrize(
    "desserts",
    [
        {"precio": 4, "copas": ["Flan"], "porciones": ["Tarta"], "alérgenos": ["Huevo"]},
        {"precio": 4, "items": [{"nombre": "Flan"}, {"nombre": "Tarta"}]},
        {"Flan": "4 €", "Tarta": "4 €"},
    ],
)
def test_names_take_their_price_and_the_key_of_their_list(read, desserts):
    expected = [("Agua", 2, "bebidas"), ("Flan", 4, "postres"), ("Tarta", 4, "postres")]
    assert offers(read(DRINKS | {"postres": desserts})) == expected


@pytest.mark.parametrize(
    "other",
    [
        {"milanesa": {"precio": 9, "salsas": ["Criolla"]}},
        {"cuatro_quesos": {"precio": 9, "ingredientes": ["Azul"]}},
        {"calorías": {"Flan": 300, "Tarta": 450}},
    ],
)
def test_what_describes_a_dish_is_not_for_sale(read, other):
    assert offers(read(DRINKS | other)) == [("Agua", 2, None)]


def test_a_section_in_a_list_shares_its_price_and_a_set_meal_does_not(records):
    group = [{"nombre": "Empanadas", "precio": 3, "items": ["Carne", "Humita"]}]
    assert [(it.title, it.price.amount) for it in records({"secciones": group})] == [("Carne", 3), ("Humita", 3)]
    assert [it.title for it in records({"combos": group})] == ["Empanadas"]


def test_dishes_may_be_keyed_by_name(read):
    menu = {"pizzas": {name: {"precio": 9} for name in ("Huertana", "Serrana", "Nogal")}}
    assert [title for title, *_ in offers(read(menu))] == ["Huertana", "Serrana", "Nogal"]
