"""Each kind of site, played from its first message, on the page and in the widget."""

import re

import pytest
from playwright.sync_api import expect

everywhere = pytest.mark.parametrize("door", ["open_page", "open_widget"])


@everywhere
def test_a_blog_answers_with_its_source_and_declines_without_one(visitor, door):
    reader = getattr(visitor("blog"), door)()
    expect(reader.page.get_by_text("Asistente automático", exact=True)).to_be_visible()
    expect(reader.say("buenas tardes").locator(".sources")).to_be_hidden()

    turn = reader.say("¿Qué es un JWT?")
    turn.locator(".marker").first.click()
    source = turn.locator(".source").first
    expect(source.locator("summary")).to_contain_text(re.compile(r"JWT.*Página.*(hace|pasado)"))
    expect(source.locator("mark").first).to_be_in_viewport()
    expect(source.get_by_role("link")).to_have_attribute("href", re.compile(r"^https://blog\.example/.*jwt"))

    expect(reader.say("¿Cómo despliego con Terraform?").locator(".marker, .source")).to_have_count(0)


@everywhere
def test_an_archive_search_is_refined_and_widened_again(visitor, door):
    reader = getattr(visitor("archivo"), door)()
    chips = reader.page.get_by_role("group", name="Filtros").get_by_role("button")
    first = reader.say("dictadura 1973")
    expect(first.locator(".card")).to_have_count(5)
    expect(chips).to_have_text(["1973"])

    refined = reader.say("solo los informes")
    expect(refined.locator(".card", has_text="Informe sobre detenciones")).to_contain_text("🔄 Ya visto")
    expect(chips).to_have_count(2)

    widened = reader.press(chips.filter(has_text="1973"))
    expect(chips).to_have_text([re.compile("Informe")])
    expect(widened.locator(".card", has_text="Informe anual de atenciones de 1975")).to_contain_text(
        "✨ Resultado nuevo"
    )
    expect(reader.say("perfecto, gracias").locator(".card")).to_have_count(0)


@everywhere
def test_a_shop_greets_diagnoses_and_sells(visitor, door):
    customer = getattr(visitor("growshop"), door)()
    expect(customer.field).to_have_attribute("placeholder", "Escribí tu pregunta…")
    expect(customer.say("hola").locator(".persona")).to_have_text("Atención")
    expect(customer.say("tengo hojas amarillas").locator(".persona")).to_have_text("Diagnóstico")
    options = customer.page.get_by_role("group", name="Sugerencias").get_by_role("button")
    expect(options).to_have_text(["Abajo", "Arriba", "No sé"])
    expect(customer.press(options.first).locator(".persona")).to_be_hidden()

    sale = customer.say("¿cuánto cuesta el Top Crop Veg?")
    expect(sale.locator(".persona")).to_have_text("Ventas")
    expect(sale.locator(".source", has_text="Top Crop Veg 1L").locator(".price")).to_have_text("$2.500")
    expect(sale).not_to_contain_text("FER_1234_VEG")


@pytest.mark.firefox
@everywhere
def test_cars_are_listed_compared_and_priced(visitor, door):
    buyer = getattr(visitor("autos"), door)()
    cards = buyer.say("busco un Honda Civic").locator(".card")
    titles, prices = (cards.locator(it).all_inner_texts()[:2] for it in ("strong", ".price"))

    table = buyer.say("compara los dos primeros").get_by_role("table")
    expect(table.get_by_role("columnheader")).to_contain_text(titles)
    expect(table.get_by_role("row", name="Precio").get_by_role("cell")).to_have_text(prices)

    market = buyer.say("precio medio de un Civic")
    market.locator(".marker").first.click()
    expect(market.locator(".source").first).to_contain_text(re.compile("Mercado.*Mediana"))
    results = buyer.press(market.locator(".source").first.get_by_role("link"))
    expect(results.locator(".card").first).to_contain_text("Honda Civic")


def test_the_link_of_a_computed_source_opens_its_search_for_anyone(visitor):
    turn = visitor("autos").open_widget().say("precio medio de un Civic")
    address = turn.locator(".source a").first.get_attribute("href")

    friend = visitor("autos")
    friend.open_page(address.removeprefix(f"{friend.server}/"))
    expect(friend.answered(friend.turns).locator(".card").first).to_contain_text("Honda Civic")
    friend.page.reload()
    friend.answered(friend.turns)
    assert len(friend.sent) == 1


def test_suggestions_open_the_conversation_and_carry_it_on(visitor):
    customer = visitor().open_page()
    expect(customer.page).to_have_title(re.compile("Growen"))
    expect(customer.page.locator(".welcome")).to_contain_text("Growen")
    first = customer.press(customer.page.get_by_role("group", name="Sugerencias").get_by_role("button").first)
    expect(customer.page.locator(".welcome")).to_be_hidden()
    expect(customer.field).to_be_focused()

    more = customer.press(customer.button("Ver más"))
    seen, new = (set(turn.locator(".card a").all_inner_texts()) for turn in (first, more))
    assert seen and new and not seen & new
