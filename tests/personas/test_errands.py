"""What a visitor is told of a request is what staff get."""

import pytest

VEG, CALMAG, PHONE = "Top Crop Veg 1L", "CalMag Raíz Criolla 500 ml", "1133332222"
GUANO, POT = "Guano Ceibal 500 g", "Maceta de tela Hornero"


def pending(shop, reply):
    return [
        (it.title, it.contact) for it in shop.store.requests() if (it.session, it.status) == (reply.session_id, "open")
    ]


def news(shop, reply):
    ids = [it.id for it in shop.store.requests() if it.session == reply.session_id]
    return [it.news for it in shop.store.dispatch.notifications(ids)]


@pytest.mark.parametrize(
    ("messages", "title"),
    [
        ("quiero 4 calmag > dale", f"4 × {CALMAG}"),
        ("necesito tres macetas de tela > la primera > sí", "3 × Maceta de tela Hornero 10L"),
        ("reservame 2 macetas de tela > la de 20 litros", "2 × Maceta de tela Hornero 20L"),
        ("top crop veg > dale, dos", f"2 × {VEG}"),
        ("top crop veg > quiero 3", f"3 × {VEG}"),
        ("top crop veg > 3 > sí", f"3 × {VEG}"),
        ("top crop veg > guardame media docena", f"6 × {VEG}"),
        ("top crop veg > reservame 120", f"120 × {VEG}"),
        ("top crop veg > reservame 2 > reservame 5", f"5 × {VEG}"),
        ("top crop veg > reservame 2 > mejor 3", f"3 × {VEG}"),
        ("top crop veg > reservame 2 > uno más", f"3 × {VEG}"),
        ("top crop veg > reservame 2 > reservámelo", f"2 × {VEG}"),
        (f"top crop veg > reservame 2 > {PHONE} > perdón, que sea uno solo", VEG),
        ("quiero 3 macetas > top crop veg > dale", VEG),
        ("quiero 20 litros de sustrato para huerta > reservámelo", "Sustrato para huerta Tierra Porteña 20L"),
    ],
)
def test_the_quantity_that_is_confirmed_is_the_one_stored(shop, messages, title):
    reply = shop(messages)
    assert [it[0] for it in pending(shop, reply)] == [title] and title in reply.response.replace("*", "")


@pytest.mark.parametrize("message", ["3", "reservame 0", "reservame 2 bicicletas", "no quiero 2", "¿tenés 2?"])
def test_a_figure_is_not_a_yes(shop, message):
    assert shop.requests(shop(f"top crop veg > {message}")) == []


@pytest.mark.parametrize(("stocks", "caveat"), [((1, 3), "pocas unidades"), ((4, 900), "confirmar")])
def test_trying_quantities_tells_nothing_of_the_stock(counter, stocks, caveat):
    tables = (f"Producto,Precio,Stock\nPala ancha,100,{it}\nTijera fina,200,9\nRastrillo,300,12\n" for it in stocks)
    shops = [counter({"a.csv": table}) for table in tables]
    scarce, plenty = ([it.response for it in shop.all("pala > reservame 2 > mejor 4 > mejor 50")] for shop in shops)
    assert scarce == plenty and all(caveat in it for it in scarce[1:])


@pytest.mark.parametrize(
    "message",
    [
        "cancela la reserva",
        "cancelar reserva",
        "cancelalo porfa",
        "quiero anular mi reserva",
        "ya no lo quiero",
        "me arrepentí",
        "olvidate de la reserva",
        "mejor no me lo reserves",
        "ya no quiero el top crop",
        "¿puedo cancelar la reserva? > sí",
        "macetas > cancelá la reserva",
    ],
)
def test_a_reservation_is_cancelled(shop, message):
    reply = shop(f"top crop veg > dale > {PHONE} > {message}")
    if reply.outcome == "clarifying":
        reply = shop.assistant.ask("sí", session_id=reply.session_id)
    assert "cancelé" in reply.response and pending(shop, reply) == []
    assert news(shop, reply) == ["created", "contact", "cancelled"]


@pytest.mark.parametrize(
    "message",
    [
        "no",
        "no canceles la reserva",
        "no la canceles",
        "¿puedo cancelar con tarjeta?",
        "¿cómo cancelo la reserva?",
        "¿puedo cancelar la reserva? > no",
        "cancelá el envío",
        "calmag > no lo quiero",
    ],
)
def test_a_reservation_is_not_cancelled_in_doubt(shop, message):
    assert pending(shop, shop(f"top crop veg > dale > {message}")) == [(VEG, None)]


@pytest.mark.parametrize(
    ("messages", "left"),
    [
        ("cancelá la reserva", [VEG, GUANO]),
        ("cancelá la reserva > el guano", [VEG]),
        ("cancelá la reserva > la primera", [GUANO]),
        ("cancelá la reserva del top crop", [GUANO]),
        ("cancelá todo", []),
        ("cancelá todo > reservame el calmag", [CALMAG]),
    ],
)
def test_of_several_requests_only_the_one_meant_is_cancelled(shop, messages, left):
    assert [it[0] for it in pending(shop, shop(f"top crop veg > dale > guano > sí > {messages}"))] == left


@pytest.mark.parametrize(
    "messages", ["guano > sí > ya no me avisen", "quiero hablar con alguien > ya no hace falta que me llamen"]
)
def test_other_requests_are_cancelled_too(shop, messages):
    assert news(shop, shop(messages)) == ["created", "cancelled"]


def test_a_reservation_from_another_conversation_is_left_to_staff(shop):
    theirs, mine = shop("top crop veg > dale"), shop("cancelá mi reserva")
    assert pending(shop, theirs) and shop.requests(mine) == [("person", None, None)]


@pytest.mark.parametrize(
    ("message", "contact"),
    [
        ("perdon, es 1133332223", "1133332223"),
        ("1133332223", "1133332223"),
        (f"no es {PHONE}, es 1133332223", "1133332223"),
        ("mejor a ana@correo.example", "ana@correo.example"),
        ("mi dni es 30123456", PHONE),
    ],
)
def test_a_contact_is_corrected_on_every_request(shop, message, contact):
    reply = shop(f"top crop veg > dale > {PHONE} > guano > sí > {message}")
    assert pending(shop, reply) == [(VEG, contact), (GUANO, contact)]


def test_a_contact_given_before_choosing_waits_for_the_choice(shop):
    noted = shop("macetas de tela > dale reservalo > juan 1155667788")
    assert "no reservé" in noted.response and shop.requests(noted) == []
    chosen = shop.assistant.ask("la segunda", session_id=noted.session_id)
    assert pending(shop, chosen) == [("Maceta de tela Hornero 20L", "1155667788")]


def test_the_status_is_that_of_what_is_stored(shop):
    *_, reserved, _, cancelled = shop.all(
        "top crop veg > reservame 2 > ¿qué tengo reservado? > cancelalo > ¿quedó reservado?"
    )
    assert "2 ×" in reserved.response and "está cancelado" in cancelled.response


@pytest.mark.parametrize(
    ("messages", "titles"),
    [
        ("reservame el calmag y dos top crop veg > sí", [f"{CALMAG}, 2 × {VEG}"]),
        ("macetas de tela > guardame la primera y la segunda > sí", [f"{POT} 10L, {POT} 20L"]),
        ("maceta de tela 10 litros > dale, 2 > cambiala por la de 20 litros", ["2 × Maceta de tela Hornero 20L"]),
        ("top crop veg > dale > cambialo por el calmag", [CALMAG]),
        ("top crop veg > sí, a nombre de Juan", [VEG]),
        ("top crop veg > lo quiero comprar", [VEG]),
        ("top crop veg > reservame 2 1155667788", [f"2 × {VEG}"]),
        ("avisame cuando entre el guano", ["Guano Ceibal 500 g"]),
        ("top crop veg > avisame si baja de precio", []),
        ("no quiero hablar con alguien", []),
        ("no quiero que me llamen", []),
        ("¿me pueden llamar?", [None]),
        ("quiero que me contacten", [None]),
        ("humano", [None]),
    ],
)
def test_plain_requests_reach_staff(shop, messages, titles):
    assert [it[0] for it in pending(shop, shop(messages))] == titles


def test_a_test_drive_names_its_car(cars):
    listed, asked = cars.all("corolla > quiero agendar una prueba de manejo del segundo")
    car = listed.sources[2]
    assert cars.requests(asked) == [("visit", f"{car.title} ({car.context})", None)]


class Client:
    """One that sends its history and keeps no session."""

    def __init__(self, shop, **options):
        self.shop, self.options, self.history = shop, options, []

    def say(self, messages):
        for message in messages.split(" > "):
            reply = self.shop.assistant.ask(message, history=self.history[-40:], **self.options)
            self.history += [{"role": "user", "content": message}, {"role": "assistant", "content": "…"}]
        return reply.response


@pytest.fixture
def tools(counter):
    return counter({"a.csv": "Producto,Precio,Stock\nPala ancha,100,9\nTijera fina,200,0\nRastrillo largo,300,12\n"})


def stored(shop):
    return [(it.title, it.contact, it.status) for it in shop.store.requests()]


@pytest.mark.parametrize("messages", ["pala > dale", "reservame la pala", "tijera > sí", "quiero hablar con alguien"])
def test_with_no_session_staff_get_one_request_with_its_contact(tools, messages):
    client = Client(tools)
    assert "Listo" not in client.say(messages) and stored(tools) == []
    client.say(f"{PHONE} > gracias")
    assert [it[1:] for it in stored(tools)] == [(PHONE, "open")]


def test_with_no_session_visitors_who_type_the_same_stay_apart(tools):
    ana, luz, stranger = Client(tools), Client(tools), Client(tools)
    for client in (ana, luz, stranger):
        client.say("pala > dale")
    ana.say(PHONE)
    luz.say("1144445555")
    assert PHONE not in stranger.say("mejor 9 > cancelá la reserva")
    ana.say("mejor 3 > perdón, es 1133332223")
    luz.say("cancelá la reserva")
    assert stored(tools) == [("3 × Pala ancha", "1133332223", "open"), ("Pala ancha", "1144445555", "cancelled")]


def test_with_no_session_a_signed_in_user_need_leave_no_contact(tools):
    ana, luz = Client(tools, user="ana"), Client(tools, user="luz")
    ana.say("pala > dale")
    luz.say("pala > dale")
    ana.say(f"{PHONE} > mejor 3")
    assert stored(tools) == [("3 × Pala ancha", PHONE, "open"), ("Pala ancha", None, "open")]


@pytest.mark.parametrize("both", ["reservame los dos", "reservame ambos, porfa"])
def test_both_products_of_a_list_are_reserved(shop, both):
    reply = shop(f"precio del top crop veg y del calmag > {both} > sí")
    assert pending(shop, reply) == [(f"{VEG}, {CALMAG}", None)]


def test_both_reserves_nothing_from_a_longer_list(shop):
    assert pending(shop, shop("macetas > reservame los dos")) == []
