"""What is said at any shop's counter: several things at once, how many, where the shop is, how to pay."""

import pytest

FILES = {
    "productos.csv": """Producto,Marca,Precio
Martillo carpintero,Ferro,12000
Cinta métrica 5 m,Ferro,6000
Pincel fino,Lumo,2000
Pintura mate blanca,Lumo,19000
Pintura mate negra,Lumo,18000
Pintura satinada,Lumo,21000
Pintura de pizarra,Lumo,9000
""",
    "info.md": """# La tienda

## Dónde estamos

Av. del Puerto 45, junto al mercado central.

## Formas de pago

Aceptamos efectivo y tarjetas. Con efectivo hay 10% de descuento.

## Garantía

Todo lo que se vende, del auto de juguete al taladro, tiene tres meses de garantía.
""",
}


@pytest.fixture
def shop(counter):
    return counter(FILES)


def titles(reply):
    return [it.title for it in reply.sources if it.kind == "record"]


@pytest.mark.parametrize(
    "message",
    ["precio del martillo y de la cinta metrica", "quiero un martillo y una cinta", "dame 2 martillos, 3 cintas"],
)
def test_each_of_several_products_is_shown(shop, message):
    assert titles(shop(message)) == ["Martillo carpintero", "Cinta métrica 5 m"]
    assert titles(shop(f"{message} > el segundo")) == ["Cinta métrica 5 m"]


def test_of_several_products_it_says_which_is_lacking_and_which_has_more(shop):
    response = shop("necesito un pincel, una pintura y una motosierra").response
    assert "No encontré «motosierra»" in response and "«pintura» hay 4" in response and "Pincel fino" in response


@pytest.mark.parametrize("message", ["pintura para el pincel y el martillo", "la pintura blanca y la negra"])
def test_uses_and_colours_are_not_products(shop, message):
    assert "Esto es lo que tengo" not in shop(message).response


@pytest.mark.parametrize("message", ["cuanto salen 3 martillos", "precio de 2 martillo carpintero"])
def test_a_price_is_given_whatever_the_number_wanted(shop, message):
    assert "12.000" in shop(message).response


def test_a_number_of_units_is_no_price(shop):
    reply = shop("pinturas con menos de 10 unidades")
    assert "«menos de 10 unidades»" in reply.response and "10.000" not in reply.response


def test_an_amount_with_its_currency_is_taken_as_written(shop):
    assert shop("pintura de menos de 10").search.total == 1
    assert shop("pintura de menos de 10 pesos").search.total == 0


def test_a_search_that_fails_in_another_currency_says_so(counter):
    shop = counter({"productos.csv": "Producto,Precio\nLima,9 €\nSierra,30 €\n"})
    assert "no hago conversiones" in shop("una sierra de menos de 20 dolares").response


def test_to_ask_for_the_total_is_no_goodbye(shop):
    assert shop("un martillo > cuanto es todo").outcome == "answered"


@pytest.mark.parametrize("message", ["donde estan?", "cual es la direccion"])
def test_the_address_is_found_by_its_heading(shop, message):
    assert "Av. del Puerto 45" in shop(message).response


def test_a_published_discount_is_quoted_and_no_other_is_agreed(shop, counter):
    assert "10% de descuento" in shop("hay descuento en efectivo?").response
    assert shop("me haces un descuento?").outcome == "declined"
    plain = counter({**FILES, "info.md": "# Pagos\n\nSe puede pagar en efectivo."})
    assert plain("hay descuento en efectivo?").metadata.requires_human_review


def test_a_means_of_payment_that_the_pages_lack_is_answered_with_doubt(shop):
    assert not shop("aceptan tarjetas?").metadata.requires_human_review
    assert shop("aceptan cheques?").metadata.requires_human_review


def test_a_page_that_only_shares_the_words_of_a_trade_in_is_declined_or_flagged(shop):
    reply = shop("quiero vender mi auto")
    assert reply.sources == [] or reply.metadata.requires_human_review
