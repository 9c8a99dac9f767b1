"""From a list of products to one order for staff."""

from urllib.parse import unquote

import pytest

from tertulia import Assistant

PRODUCTS = """Producto,Precio,Stock
Jabón de lavanda,1500,20
Jabón de coco,1400.10,15
Jabón de avena y miel,1650,2
Jabonera de bambú,2100,8
Esponja vegetal,900,30
Peine de madera,2500,12
Cepillo de uñas,1200,40
Acondicionador sólido,3400,0
Bolsa de tela,,10
"""
SHIRTS = """ID,Tipo,Nombre,Publicado,Precio normal,Superior,Nombre del atributo 1,Valor(es) del atributo 1
7,variable,Remera lisa,1,,,Talle,"M, L"
8,variation,Remera lisa - M,1,50,id:7,Talle,M
9,variation,Remera lisa - L,1,55,id:7,Talle,L
12,simple,Gorra bordada,1,20,,,
"""
SHIPPING = "# Envíos\n\nHacemos envíos a todo el país en 48 horas.\n"
LIST, PHONE = "2 esponjas y un peine", "1155550101"
SPONGE, COMB, BRUSH = "Esponja vegetal", "Peine de madera", "Cepillo de uñas"
LAVENDER, COCONUT = "Jabón de lavanda", "Jabón de coco"


@pytest.fixture(scope="module")
def soaps(lasting_counter):
    return lasting_counter({"productos.csv": PRODUCTS, "envios.md": SHIPPING})


def requests(shop, reply):
    return [it for it in shop.store.requests() if it.session == reply.session_id]


def ordered(shop, reply):
    """Return the lines of the conversation's one request, which must be an open order."""
    (order,) = requests(shop, reply)
    assert (order.kind, order.status) == ("order", "open")
    return {it.title: it.quantity for it in order.details.lines}


def test_a_list_gives_lines_and_a_cited_total_and_stores_nothing(soaps):
    asked, reply = soaps.all("3 jabones, 2 esponjas y un peine > de coco")
    assert asked.outcome == "clarifying" and LAVENDER in asked.response and "Jabonera" not in asked.response
    *products, total = reply.sources
    assert [it.title for it in products] == [SPONGE, COMB, COCONUT]
    assert (total.kind, total.fields["Total"]) == ("computed", 8500.3)
    assert f"**$8.500,30** [{total.index}]" in reply.response and requests(soaps, reply) == []


@pytest.mark.parametrize(
    ("messages", "lines"),
    [
        (LIST, {SPONGE: 2, COMB: 1}),
        ("2 esponjas 3 peines 1 cepillo", {SPONGE: 2, COMB: 3, BRUSH: 1}),
        ("2 jabones de coco y 1 de lavanda", {COCONUT: 2, LAVENDER: 1}),
        ("2 jabones de avena y miel y un peine", {"Jabón de avena y miel": 2, COMB: 1}),
        ("3 jabones y un peine > 2 de lavanda y 1 de coco", {COMB: 1, LAVENDER: 2, COCONUT: 1}),
        ("3 jabones y un peine > el primero", {COMB: 1, LAVENDER: 3}),
        ("3 jabones y un peine > no", {COMB: 1}),
        ("2 esponjas y 3 acondicionadores", {SPONGE: 2}),
        (f"{LIST} > ya no quiero el peine", {SPONGE: 2}),
        (f"{LIST} > saca el peine", {SPONGE: 2}),
        (f"{LIST} > quita una esponja", {SPONGE: 1, COMB: 1}),
        (f"{LIST} > agregame 2 esponjas", {SPONGE: 4, COMB: 1}),
        (f"{LIST} > mejor que sean 5 esponjas", {SPONGE: 5, COMB: 1}),
        (f"{LIST} > cambia las esponjas por cepillos", {COMB: 1, BRUSH: 2}),
        (f"{LIST} > cambia el peine por un acondicionador", {SPONGE: 2, COMB: 1}),
        (f"{LIST} > ¿cuánto es todo?", {SPONGE: 2, COMB: 1}),
        (f"{LIST} > y 2 cepillos", {SPONGE: 2, COMB: 1, BRUSH: 2}),
        (f"{LIST} > ¿tenés cepillos? > dale", {SPONGE: 2, COMB: 1, BRUSH: 1}),
        (f"{LIST} > ¿hacen envíos?", {SPONGE: 2, COMB: 1}),
        (f"{LIST} > gracias", {SPONGE: 2, COMB: 1}),
        (f"{LIST} > {PHONE}", {SPONGE: 2, COMB: 1}),
        ("2 jabones de coco y 1 de lavanda > ya no quiero el jabón > el de coco", {LAVENDER: 1}),
    ],
)
def test_what_is_confirmed_is_one_order(soaps, messages, lines):
    before = soaps(messages)
    assert requests(soaps, before) == []
    assert ordered(soaps, soaps.assistant.ask("sí", session_id=before.session_id)) == lines


@pytest.mark.parametrize(
    "messages",
    [
        "¿tenés jabones y esponjas? > sí",
        "somos 5 y buscamos peines y esponjas > sí",
        "tengo 2 peines y 3 esponjas, ¿venden jaboneras? > no > sí",
        f"{LIST} > no",
        f"{LIST} > ah ok",
        f"{LIST} > lo voy a pensar",
        f"{LIST} > ¿cuánto es?",
        f"{LIST} > cancelá el pedido > sí",
    ],
)
def test_nothing_is_ordered_without_a_yes_to_a_basket(soaps, messages):
    assert requests(soaps, soaps(messages)) == []


def test_a_complaint_that_counts_products_is_no_basket(soaps):
    reply = soaps("2 esponjas y 3 peines que compré me llegaron rotos, pésimo servicio")
    assert "Lamento" in reply.response and "Total" not in reply.response


def test_a_second_product_joins_the_reservation_of_the_first(soaps):
    reply = soaps("reservame el peine > esponja > dale")
    assert ordered(soaps, reply) == {COMB: 1, SPONGE: 1} and "$3.400" in reply.response


@pytest.mark.parametrize("closing", ["eso es todo", "confirmo el pedido", "reservámelo", "Confirmar el pedido"])
def test_saying_that_it_is_complete_sends_it(soaps, closing):
    assert ordered(soaps, soaps(f"{LIST} > {closing}")) == {SPONGE: 2, COMB: 1}


def test_a_quote_leaves_the_basket_as_it_was(soaps):
    *_, quoted, _, again = soaps.all(f"{LIST} > ¿y sin el peine cuánto sería? > no > ¿cuánto es todo?")
    assert "**$1.800**" in quoted.response and "**$4.300**" in again.response


def test_an_order_is_edited_after_it_is_sent(soaps):
    assert ordered(soaps, soaps(f"{LIST} > sí > {PHONE} > saca el peine")) == {SPONGE: 2}


def test_a_question_never_changes_an_order(soaps):
    asked = soaps(f"{LIST} > sí > {PHONE} > ¿puedo cancelar el peine?")
    assert ordered(soaps, asked) == {SPONGE: 2, COMB: 1}


def test_a_later_order_leaves_the_one_that_staff_closed(soaps):
    reply = soaps(f"reservame el peine > reservame 2 esponjas > soy Ana, {PHONE}")
    soaps.store.dispatch.set_status(requests(soaps, reply)[0].id, "done")
    for message in ("reservame el peine", "reservame 3 cepillos"):
        soaps.assistant.ask(message, session_id=reply.session_id)
    stored = [(it.status, it.title, it.name) for it in requests(soaps, reply)]
    assert stored == [("done", f"{COMB}, 2 × {SPONGE}", "Ana"), ("open", f"{COMB}, 3 × {BRUSH}", "Ana")]


def test_a_line_with_no_price_is_left_out_of_the_total_and_said_to_be(soaps):
    assert "sin lo que no tiene precio: **$1.800**" in soaps("2 esponjas y 2 bolsas").response


def test_the_name_is_asked_for_with_the_contact(soaps):
    *_, asked, reply = soaps.all(f"{LIST} > sí > {PHONE} > Marisol Ibarra")
    assert "nombre" in asked.response
    assert [(it.name, it.contact) for it in requests(soaps, reply)] == [("Marisol Ibarra", PHONE)]


def test_a_call_for_a_person_carries_the_basket_and_what_was_in_view(soaps):
    (call,) = requests(soaps, soaps(f"{LIST} > ¿tenés jaboneras? > quiero hablar con alguien"))
    assert [it.counted for it in call.details.lines] == [f"2 × {SPONGE}", COMB]
    assert call.details.looking_at == ("Jabonera de bambú",)


@pytest.mark.parametrize(
    ("row", "news", "total"),
    [
        (f"{COMB},2700,12", "Cambió el precio", "$4.500"),
        (f"{COMB},2500,0", "se agotó", "$1.800"),
        ("", "ya no figura", "$1.800"),
    ],
)
def test_prices_and_stock_are_checked_again_on_confirming(counter, row, news, total):
    shop = counter({"productos.csv": PRODUCTS})
    session = shop(LIST).session_id
    (shop.folder / "productos.csv").write_text(PRODUCTS.replace(f"{COMB},2500,12", row), encoding="utf-8")
    with Assistant(shop.folder) as later:
        warned = later.ask("sí", session_id=session)
        assert news in warned.response and total in warned.response and shop.store.requests() == []
        assert total in later.ask("sí", session_id=session).response and len(shop.store.requests()) == 1


def test_a_variant_is_asked_for_and_the_cart_link_has_it(counter):
    shop = counter({"a.csv": SHIRTS, "tertulia.toml": '[site]\nshop_url = "https://tienda.example"\n'})
    reply = shop("2 remeras y una gorra > L > sí")
    assert ordered(shop, reply) == {"Gorra bordada": 1, "Remera lisa (L)": 2}
    assert "<https://tienda.example/checkout-link/?products=12:1,9:2>" in reply.response


def test_a_swap_keeps_the_size_and_an_amount_takes_the_largest_pack(counter):
    rows = [f"Esmalte {colour} {size} L,10,9\n" for colour in ("negro", "blanco") for size in (1, 4)]
    shop = counter({"a.csv": "Producto,Precio,Stock\nYeso 500 g,2,9\nYeso 1 kg,3,9\n" + "".join(rows)})
    reply = shop("2 esmaltes negros de 4 litros y 3 kilos de yeso > cambia el esmalte por el blanco > sí")
    assert ordered(shop, reply) == {"Yeso 1 kg": 3, "Esmalte blanco 4 L": 2}


def test_with_no_cart_the_order_can_go_by_whatsapp(counter):
    table = PRODUCTS.replace(COMB, "Peine & Co #1 <b>")
    shop = counter({"a.csv": table, "tertulia.toml": '[assistant]\nwhatsapp = "+54 9 11 5555 0100"\n'})
    text = shop(f"{LIST} > sí").response.partition("<https://wa.me/5491155550100?text=")[2].partition(">")[0]
    assert unquote(text) == f"Mi pedido: 2 x {SPONGE} y 1 x Peine & Co #1 <b>"


def test_with_no_session_the_order_waits_for_a_contact_and_is_stored_once(counter):
    shop, history = counter({"a.csv": PRODUCTS}), []
    for message, count in [(LIST, 0), ("sí", 0), (PHONE, 1), ("gracias", 1)]:
        shop.assistant.ask(message, history=history)
        history += [{"role": "user", "content": message}, {"role": "assistant", "content": "…"}]
        assert len(shop.store.requests()) == count
    assert [(it.contact, len(it.details.lines)) for it in shop.store.requests()] == [(PHONE, 2)]


def test_a_long_list_loses_no_line_in_silence(counter):
    names = [
        first + second
        for first in ("Tor", "Cla", "Bis", "Gra", "Rem", "Tar")
        for second in ("vex", "dur", "fix", "mak", "pon", "zel")
    ]
    shop = counter({"a.csv": "Producto,Precio,Stock\n" + "".join(f"{it} de acero,10,9\n" for it in names)})
    full, too_long = (shop(", ".join(f"2 {it}" for it in names[:count])).response for count in (30, 36))
    assert "**$600**" in full and "hasta 30 productos" not in full
    assert "**$600**" in too_long and "hasta 30 productos" in too_long


@pytest.mark.parametrize("message", ["no saques el peine", "no me quiten las esponjas", "el peine no lo borres"])
@pytest.mark.parametrize(
    "story", ["{LIST} > {message} > confirmo > {PHONE}", "{LIST} > confirmo > {PHONE} > {message}"]
)
def test_what_is_not_to_be_taken_out_stays(soaps, story, message):
    assert ordered(soaps, soaps(story.format(LIST=LIST, PHONE=PHONE, message=message))) == {SPONGE: 2, COMB: 1}


def test_that_is_all_does_not_order_what_was_only_quoted(soaps):
    reply = soaps(f"{LIST} > ¿cuánto es sin el peine? > eso es todo > sí > {PHONE}")
    assert ordered(soaps, reply) == {SPONGE: 2, COMB: 1}


@pytest.mark.parametrize("message", ["2 esponjas, digo 3, y un peine", "dame un peine y 2 esponjas, no, perdón, 3"])
def test_a_count_that_is_taken_back_is_of_the_same_product(soaps, message):
    assert ordered(soaps, soaps(f"{message} > confirmo > {PHONE}")) == {SPONGE: 3, COMB: 1}


def test_what_is_taken_out_is_said_though_a_question_is_open(soaps):
    assert "Saqué Peine" in soaps(f"{LIST} > mejor 3 > saca el peine").response


def test_calling_off_a_visit_touches_no_order_or_basket(soaps):
    assert ordered(soaps, soaps(f"{LIST} > confirmo > {PHONE} > cancela la cita")) == {SPONGE: 2, COMB: 1}
    reply = soaps(f"cepillo > quiero ir a verlo el lunes a las 5 > {PHONE} > {LIST} > cancela la visita > eso es todo")
    assert {it.kind: it.status for it in requests(soaps, reply)} == {"visit": "cancelled", "order": "open"}
