import pytest

from tertulia.core.records import Money

CAR = {
    "stockNumber": "A1",
    "make": "Mazda",
    "model": "Mazda 3",
    "modelYear": 2021,
    "odometer": {"value": 1000, "unit": "mi"},
    "pricing": {"listPrice": 339000, "salePrice": 329000, "currency": "MXN", "dealerCost": 290000},
    "seller": {"id": 4, "name": "Norte", "email": "norte@example.com"},
    "photos": [{"url": "https://example.com/1.jpg", "order": 1}],
    "attributes": [{"name": "Color", "value": "Rojo"}],
}


def test_a_nested_feed(read):
    reading = read({"terms": "Los precios incluyen IVA.", "apiKey": "a b", "page": 1, "data": {"vehicles": [CAR]}})
    (table,) = reading.tables
    (car,) = table.records
    assert (table.collection.name, table.collection.preset) == ("t.json", "cars")
    assert (car.id, car.title, car.price) == ("A1", "Mazda 3 2021", Money(329000, "MXN"))
    assert (car.image, car.fields["attributes.Color"]) == ("https://example.com/1.jpg", "Rojo")
    assert car.private == {"pricing.dealerCost": 290000, "seller.email": "norte@example.com"}
    units = {column.concept: column.unit for column in table.collection.columns}
    assert (car.fields["odometer.value"], units["mileage"]) == (1000, "mi")
    assert [block.text for block in reading.documents[0].blocks] == ["Condiciones: Los precios incluyen IVA."]


def test_groups_hold_products_that_hold_variants(read):
    sizes = [{"maceta": "12 cm", "precio": 15, "stock": 4}, {"maceta": "20 cm", "precio": 35, "stock": 0}]
    plants = [{"id": 7, "nombre": "Potus", "variantes": sizes}, {"id": 8, "nombre": "Ficus", "precio": 60}]
    (table,) = read({"moneda": "PEN", "categorias": [{"nombre": "Interior", "productos": plants}]}).tables
    assert [(r.id, r.group, r.price, r.availability) for r in table.records] == [
        ("7|12 cm", "7", Money(15, "PEN"), "in"),
        ("7|20 cm", "7", Money(35, "PEN"), "out"),
        ("8", None, Money(60, "PEN"), "unknown"),
    ]
    assert (table.collection.size, table.records[2].fields["categorias.nombre"]) == (2, "Interior")


def test_children_are_records_under_their_parents(records):
    series = [{"titulo": "Actas", "hijos": [{"titulo": "Libro 1"}]}, {"titulo": "Prensa"}]
    assert [(r.title, r.context) for r in records(series)] == [("Actas", None), ("Libro 1", "Actas"), ("Prensa", None)]


@pytest.mark.parametrize(
    "text",
    [
        '// exported\n{"items": [{"nombre": "A, }", "precio": 5}, {"nombre": "B", "precio": 6},]}',
        '{"nombre": "A, }", "precio": 5},\n\n{"nombre": "B", "precio": 6}\n',
        '{\n"nombre": "A, }", "precio": 5}\n{\n"nombre": "B", "precio": 6}',
        '[["nombre", "precio"], ["A, }", 5], ["B", 6]]',
        '[{"producto": {"nombre": {"es": "A, }"}, "precio": 5}}, {"producto": {"nombre": "B", "precio": 6}}]',
    ],
)
def test_json_as_people_save_it(records, text):
    assert [record.fields for record in records(text, "t.json")] == [
        {"nombre": "A, }", "precio": 5},
        {"nombre": "B", "precio": 6},
    ]


def test_a_broken_line_is_skipped_and_reported(read, said):
    reading = read('{"nombre": "A"}\n{"nomb\n{"nombre": "B"}\n', "t.jsonl")
    assert reading.tables[0].collection.size == 2
    assert "Skipped line 2" in said(reading)
