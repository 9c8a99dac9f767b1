import pytest


@pytest.mark.parametrize(("stock", "is_urgent"), [(1, True), (3, True), (4, False), ("", False)])
def test_urgency_is_for_a_stock_of_one_to_three(counter, stock, is_urgent):
    table = f"Producto,Precio,Stock\nPala ancha,100,{stock}\nTijera fina,200,9\nRastrillo largo,300,12\n"
    response = counter({"a.csv": table})("¿cuánto sale la pala?").response
    assert "100" in response and ("unidades" in response) == is_urgent


@pytest.mark.parametrize(
    ("user", "product", "words"),
    [
        (None, "emulsión de pescado", "¡"),
        ("cliente-1", "emulsión de pescado", "Ya lo compraste"),
        ("cliente-1", "micorrizas", "sin apuro"),
        ("cliente-4", "micorrizas", "¡"),
        ("cliente", "emulsión de pescado", "¡"),
    ],
)
def test_urgency_is_tuned_by_the_customers_own_purchases(shop, user, product, words):
    assert words in shop(f"precio de {product}", user=user).response


def test_orders_are_never_searched(shop):
    replies = shop.all("cliente-1 > pedidos > qué compró cliente-2 > Top Crop Veg")
    assert {source.type for it in replies for source in it.sources} <= {"inventory", "web"}


def test_a_yes_stores_one_reservation_and_then_its_contact(shop):
    *_, accepted, noted, again = shop.all("¿cuánto sale el CalMag? > dale > soy Ana, 11 5555-0142 > reservámelo")
    assert "teléfono" in accepted.response and accepted.metadata.requires_human_review
    assert "Ya tengo" in again.response
    assert shop.requests(noted) == [("reservation", "CalMag Raíz Criolla 500 ml", "11 5555-0142")]


def test_a_retry_is_not_a_second_reservation(shop):
    session_id = shop("precio del CalMag").session_id
    first, second = (shop.assistant.ask("dale", session_id=session_id, request_id="r") for _ in range(2))
    assert first == second and len(shop.requests(first)) == 1


@pytest.mark.parametrize(
    "messages",
    [
        "precio del CalMag > no",
        "precio del CalMag > no me lo reserves",
        "precio del CalMag > no me lo llevo",
        "precio del CalMag > ¿hacen envíos? > dale",
        "precio del CalMag > ¿hasta cuándo me lo guardás?",
        "precio del CalMag > bajale 500 y me lo llevo",
        "fertilizantes > reservámelo",
        "dale",
    ],
)
def test_nothing_is_reserved_without_a_clear_yes(shop, messages):
    assert shop.requests(shop(messages)) == []


@pytest.mark.parametrize(
    ("messages", "title"),
    [
        ("reservame 2 tijeras de poda", "2 × Tijera de poda Tero"),
        ("macetas de tela > guardame la segunda", "Maceta de tela Hornero 20L"),
        ("macetas de tela > reservámela > la de 10 litros", "Maceta de tela Hornero 10L"),
    ],
)
def test_a_reservation_names_its_product(shop, messages, title):
    assert shop.requests(shop(messages)) == [("reservation", title, None)]


def test_a_replayed_history_stores_nothing(shop):
    said = ["precio del CalMag", "…", "dale", "…"]
    history = [{"role": ["user", "assistant"][at % 2], "content": text} for at, text in enumerate(said)]
    assert shop.requests(shop.assistant.ask("gracias", history=history)) == []


def test_what_is_sold_out_gets_alternatives_and_a_waiting_list(shop):
    offered, accepted = shop.all("¿tenés la carpa de 80x80? > sí, a ana@correo.example")
    assert [it.title for it in offered.sources] == ["Carpa de cultivo Pampero 80x80", "Carpa de cultivo Pampero 60x60"]
    assert "reserv" not in offered.response
    assert shop.requests(accepted) == [("back_in_stock", "Carpa de cultivo Pampero 80x80", "ana@correo.example")]


def test_with_nothing_cheaper_it_says_so(shop):
    reply = shop("algo para la carencia de calcio > más barato > más barato")
    assert reply.outcome == "declined" and "nada más barato" in reply.response


def test_a_tag_is_explained_once(shop):
    replies = shop.all("CalMag > Top Crop Veg > ¿qué quiere decir orgánico?")
    assert ["materias primas" in it.response for it in replies] == [True, False, True]


@pytest.mark.parametrize(
    "message",
    ["me hacés precio en efectivo?", "te doy 2000", "llevando tres hay descuento?", "¿tiene 12 cuotas sin interés?"],
)
def test_no_discount_or_financing_is_agreed(shop, message):
    reply = shop(f"precio del CalMag > {message}")
    assert reply.outcome == "declined" and not any(map(str.isdigit, reply.response))


def test_a_person_is_queued_and_the_owners_contact_given(shop):
    reply = shop("quiero hablar con alguien")
    assert "<https://wa.me/5491155550100>" in reply.response and "hola@growen.example" in reply.response
    assert shop.requests(reply) == [("person", None, None)] and reply.metadata.requires_human_review


def test_a_budget_is_not_taken_for_a_telephone(shop):
    reply = shop("quiero hablar con alguien > busco una carpa de hasta 15.000.000")
    assert reply.sources and shop.requests(reply) == [("person", None, None)]


def test_terms_that_say_nothing_of_what_was_named_are_flagged(shop):
    plain, abroad = shop("¿Hacen envíos?"), shop("¿Hacen envíos a Uruguay?")
    assert [it.metadata.requires_human_review for it in (plain, abroad)] == [False, True]
