import pytest


def titles(server, headers=None, **body):
    found = server.post("/api/search", json=body, headers=headers).raise_for_status().json()
    return [record["title"].split()[-1] for record in found["records"]]


def where(field, op, value):
    return {"filters": [{"field": field, "op": op, "value": value}]}


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({}, "ancha azul curva roja verde"),
        ({"query": "macetas hasta 3000"}, "azul roja"),
        ({"query": "helicóptero"}, ""),
        ({"tags": ["#barro"]}, "roja verde"),
        ({"tags": ["plástico", "Acero"]}, "azul curva"),
        ({"tags": ["Oro"]}, ""),
        ({"query": "maceta", "tags": ["exterior"]}, "roja"),
        (where("Categoría", "eq", "herramientas"), "ancha curva"),
        (where("tags", "not_in", ["Barro", "Acero"]), "ancha azul"),
        (where("Precio", "lt", 2500), "roja"),
        (where("price", "lte", 2500), "azul roja"),
        (where("price", "eq", 2500.0), "azul"),
        (where("price", "not_between", [2500, 4000]), "curva roja"),
        (where("availability", "eq", "out"), "azul"),
        ({"query": "maceta", **where("availability", "ne", "out")}, "roja verde"),
        (where("text", "contains", ["pala ancha", "tijera"]), "ancha curva"),
        (where("text", "not_contains", "maceta"), "ancha curva"),
        ({"collection": "documents", "tags": ["Huerta"]}, "riego"),
        ({"collection": "documents", "query": "poda"}, "poda"),
        ({"collection": "documents", **where("date", "eq", 2025)}, "poda"),
        ({"collection": "documents", **where("date", "gt", "2026-02")}, "riego"),
        ({"collection": "documents", **where("date", "gt", "2026-03")}, ""),
    ],
)
def test_records_are_found_by_words_tags_and_fields(nursery, body, expected):
    assert sorted(titles(nursery, **body)) == expected.split()


def test_pages_follow_the_order_with_what_is_sold_out_last(nursery):
    body = {"order": {"field": "price", "direction": "desc"}, "limit": 2}
    assert [titles(nursery, **body, offset=it) for it in (0, 2, 4, 6)] == [
        ["curva", "ancha"],
        ["verde", "roja"],
        ["azul"],
        [],
    ]
    assert nursery.post("/api/search", json=body).json()["total"] == 5


def test_private_columns_are_for_staff(nursery):
    staff = nursery.signed("admin", "ana")
    for headers, is_shown in [(None, False), (staff, True)]:
        assert ("Hornero" in nursery.post("/api/search", json={}, headers=headers).text) is is_shown
    assert titles(nursery, query="hornero") == titles(nursery, **where("text", "contains", "hornero")) == []


@pytest.mark.parametrize(
    ("ask", "hidden"),
    [
        (lambda name: where(name, "gt", 8), "Stock"),
        (lambda name: where(name, "eq", "Zorzal"), "Proveedor"),
        (lambda name: {"order": {"field": name}}, "Stock"),
        (lambda name: {"collection": name}, "pedidos.csv"),
    ],
)
def test_what_is_hidden_is_refused_as_if_it_did_not_exist(nursery, ask, hidden):
    real, invented = (nursery.post("/api/search", json=ask(name)) for name in (hidden, "Nada"))
    assert (real.status_code, real.text.replace(hidden, "Nada")) == (422, invented.text)


@pytest.mark.parametrize(
    "body",
    [
        where("price", "lt", "barato"),
        where("price", "between", 3),
        where("date", "eq", "ayer"),
        where("Categoría", "gt", 3),
        where("availability", "eq", "low"),
        where("text", "contains", "¿?"),
        {"order": {"field": "Categoría"}},
    ],
)
def test_a_filter_that_does_not_fit_its_field_is_refused(nursery, body):
    assert nursery.failure("POST", "/api/search", json=body) == (422, "invalid_input")


@pytest.mark.parametrize(
    ("value", "cause"), [([], "should list 1 to 50 values, not 0"), (None, "should be a text"), ([{}], "a list of")]
)
def test_a_wrong_value_is_told_what_a_filter_takes(nursery, value, cause):
    message = nursery.post("/api/search", json=where("Categoría", "in", value)).json()["error"]["message"]
    assert message.startswith("The filters.0.value should") and cause in message
