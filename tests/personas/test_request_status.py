"""The chat tells a request's status as the store has it, and a question changes nothing."""

import pytest

TOOLS = "Producto,Precio,Stock\nPala ancha,100,9\nTijera fina,200,0\nRastrillo largo,300,12\n"
PHONE = "1155550101"


@pytest.fixture
def reserved(counter):
    """A shop with one reservation, a function that goes on with its conversation, and one that gives the request."""
    shop = counter({"a.csv": TOOLS})
    session = shop(f"pala > reservámela > {PHONE}").session_id

    def say(message):
        return shop.assistant.ask(message, session_id=session).response

    def request():
        (only,) = shop.store.requests()
        return only

    return shop, say, request


@pytest.mark.parametrize(
    ("statuses", "told"),
    [
        ([], "Dejé pedida"),
        (["cancelled"], "está cancelado"),
        (["done"], "ya atendió"),
        (["cancelled", "open"], "Dejé pedida"),
    ],
)
def test_the_status_is_what_staff_last_set(reserved, statuses, told):
    shop, say, request = reserved
    for status in statuses:
        shop.store.dispatch.set_status(request().id, status)
        say("hola")
    assert told in say("¿quedó reservado?")


def test_a_request_that_the_visitor_cancelled_and_staff_reopened_is_open(reserved):
    shop, say, request = reserved
    say("cancelá la reserva")
    shop.store.dispatch.set_status(request().id, "open")
    assert "Dejé pedida" in say("¿cómo va mi reserva?")


def test_a_product_that_was_removed_is_said_to_be(reserved):
    shop, _, request = reserved
    (shop.folder / "a.csv").write_text(TOOLS.replace("Pala ancha,100,9\n", ""), encoding="utf-8")
    with type(shop.assistant)(shop.folder) as restarted:
        assert "ya no figura" in restarted.ask("¿cómo va mi reserva?", session_id=request().session).response


@pytest.mark.parametrize(
    "message",
    [
        "¿está cancelada mi reserva?",
        "esta cancelada mi reserva",
        "¿cancelo la reserva?",
        "cobro el 15-03-2027",
        "mi número de pedido es 45120987",
        "es el pedido 45120987",
    ],
)
def test_a_question_a_date_or_an_order_number_changes_nothing(reserved, message):
    _, say, request = reserved
    before = request()
    say(message)
    assert request() == before and before.contact == PHONE


@pytest.mark.parametrize("status", ["done", "cancelled"])
def test_a_later_contact_reopens_nothing(reserved, status):
    shop, say, request = reserved
    shop.store.dispatch.set_status(request().id, status)
    assert "va a contactar" not in say("mejor escribime a ana@correo.example")
    assert (request().status, request().contact) == (status, "ana@correo.example")


def test_a_name_is_kept_with_its_contact(counter):
    shop = counter({"a.csv": TOOLS})
    shop(f"pala > reservámela > soy Ana Ruiz, mi número es {PHONE}")
    assert [(it.name, it.contact) for it in shop.store.requests()] == [("Ana Ruiz", PHONE)]
