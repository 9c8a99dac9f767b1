"""A shop's tools, and what each role gets from them."""

import json

import pytest

from tertulia.store import open_store
from tertulia.store.rows import Selection

PRIVATE = {"SKU": "FER_1234_VEG", "Ubicación en depósito": "Pasillo A, estante 3", "Costo": 1673, "Stock": 15}


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("shop") / "shop.db"


@pytest.fixture(scope="module")
def visitor(connect, database):
    with connect("growshop", "--db", database, mode="legacy") as connected:
        yield connected


@pytest.fixture(scope="module")
def staff(connect, database):
    with connect("growshop", "--db", database, "--role", "admin") as connected:
        yield connected


def test_the_tools_are_those_of_all_the_personas(visitor):
    assert set(visitor.tools()) == {"ask", "find_products_by_name", "get_product_info", "diagnose"}


def test_all_tools_but_ask_say_that_they_only_read(visitor):
    assert [name for name, it in visitor.tools().items() if not it.annotations.read_only_hint] == ["ask"]


def test_products_are_found_by_tag(visitor):
    total, *found = visitor.call("find_products_by_name", tags=["#nitrógeno"])["sources"]
    assert total["kind"] == "computed"
    assert found and all("Nitrogeno" in it["fields"]["tags"] for it in found)


def test_a_diagnosis_asks_until_it_can_conclude(visitor):
    assert visitor.call("diagnose", symptoms="va mal")["sources"] == []
    assert visitor.call("diagnose", symptoms="hojas amarillas")["response"].endswith("por las de arriba?")
    sure = visitor.call("diagnose", symptoms="tiene telarañas y puntitos blancos")
    guide, remedy = sure["sources"]
    assert "arañuela roja" in sure["response"] and guide["quotes"] and remedy["price"]


def test_only_staff_get_private_fields(visitor, staff):
    (product,) = staff.call("find_products_by_name", query=PRIVATE["SKU"])["sources"]
    assert PRIVATE.items() <= product["fields"].items()
    assert PRIVATE["SKU"] in staff.call("get_product_info", ids=[product["id"]])["response"]
    assert visitor.call("find_products_by_name", query=PRIVATE["SKU"])["sources"] == []
    for found in (
        visitor.call("get_product_info", ids=[product["id"]]),
        visitor.call("find_products_by_name", query=product["title"]),
        visitor.call("ask", message=f"¿cuál es el SKU de {product['title']}?"),
    ):
        assert not any(set(PRIVATE) & set(it["fields"]) for it in found["sources"])
        assert not any(it in json.dumps(found) for it in ("FER_1234", "Pasillo", "1.673"))


def test_a_visitor_cannot_go_on_with_a_staff_session(visitor, staff):
    session = staff.call("ask", message="top crop veg")["session_id"]
    assert "another user or role" in visitor.error("ask", message="¿y el costo?", session_id=session)


def test_nobody_gets_an_order(visitor, staff, database):
    store = open_store(database.parent, database)
    with store.index(staff=True) as index:
        table = next(it.name for it in index.collections().values() if it.holds == "orders")
        (order,) = index.select(Selection(table), 1)
    store.close()
    for client in (visitor, staff):
        unknown = client.error("get_product_info", ids=["made-up"])
        assert client.error("get_product_info", ids=[order.id]) == unknown.replace("made-up", order.id)
        assert "is unknown" in client.error("find_products_by_name", collection=table)
        assert client.call("find_products_by_name", query="cliente-1")["sources"] == []
        assert "order" not in [it["type"] for it in client.call("ask", message="pedidos de cliente-1")["sources"]]
