"""When an order will be collected is kept with it, and is no visit."""

from datetime import date, timedelta

import pytest

PRODUCTS = "Producto,Precio,Stock\nEsponja,500,20\nPeine,700,20\n"
LIST, PHONE = "2 esponjas y un peine", "1155550101"


@pytest.fixture(scope="module")
def store(lasting_counter):
    return lasting_counter({"p.csv": PRODUCTS})


def stored(store, reply):
    requests = [it for it in store.store.requests() if it.session == reply.session_id]
    whens = [it.details.when for it in requests]
    days = [(date.fromisoformat(it.day).weekday(), it.time) if it else None for it in whens]
    return [(it.kind, day) for it, day in zip(requests, days, strict=True)]


@pytest.mark.parametrize(
    "messages",
    [
        f"{LIST} > sí > soy Ana, {PHONE} > paso a buscarlo el martes a las 5",
        f"{LIST} > sí > lo retiro el martes a las 5 > {PHONE}",
        f"{LIST} > sí > {PHONE} > retiro el martes después del trabajo, tipo 5",
        f"{LIST} > dale, paso el martes tipo 5",
        f"{LIST} > lo recojo el martes a las 5 > sí",
        f"{LIST}, paso a buscarlos el martes a las 5 > sí",
        f"{LIST} > sí > {PHONE} > lo retiro el lunes a las 5 > mejor paso el martes",
        f"{LIST} > sí > {PHONE} > ¿me lo pueden traer el martes a las 5? > agregame otro peine",
    ],
)
def test_the_time_is_the_orders(store, messages):
    assert stored(store, store(messages)) == [("order", (1, "17:00"))]


def test_with_no_order_nothing_is_filed_and_the_time_waits_for_one(store):
    reply = store("paso a buscarlo el martes a las 5")
    assert stored(store, reply) == [] and "ningún pedido" in reply.response
    assert stored(store, store.assistant.ask("reservame el peine", session_id=reply.session_id)) == [
        ("reservation", (1, "17:00"))
    ]


def test_a_visit_is_filed_only_when_one_is_asked_for(store):
    assert stored(store, store("el martes paso a las 5")) == []
    reply = store(f"reservame el peine > {PHONE} > quiero ir a verlo el martes a las 5")
    assert sorted(stored(store, reply)) == [("reservation", None), ("visit", (1, "17:00"))]


def test_a_time_that_has_passed_is_asked_for_again(store):
    past = date.today() - timedelta(days=3)
    reply = store(f"{LIST} > sí > {PHONE} > lo retiro el {past:%d/%m/%Y}")
    assert "ya pasó" in reply.response and stored(store, reply) == [("order", None)]


@pytest.mark.parametrize(
    "message",
    [
        "quiero reservar el peine, mi teléfono es 11 5555-1234",
        "soy Ana, 11 5555-1234, quiero reservar el peine",
        "guardame el peine porfa, mi fono es 11 5555-1234",
    ],
)
def test_a_contact_does_not_weaken_the_request_beside_it(store, message):
    assert store.requests(store(message)) == [("reservation", "Peine", "11 5555-1234")]


@pytest.mark.parametrize("message", ["el partido es el martes a las 5", "¿abren el martes?", "el martes te confirmo"])
def test_a_time_of_something_else_is_not_the_orders(store, message):
    assert stored(store, store(f"{LIST} > sí > {PHONE} > {message}")) == [("order", None)]


@pytest.mark.parametrize("answers", [f"Unai > {PHONE}", f"Unai, {PHONE}"])
def test_the_name_may_come_before_the_contact(store, answers):
    reply = store(f"{LIST} > sí > {answers}")
    assert [(it.name, it.contact) for it in store.store.requests() if it.session == reply.session_id] == [
        ("Unai", PHONE)
    ]
