"""A shop and a car lot that bring one table and nothing else: no pages, no guide, no linked tables."""

import pytest

HARDWARE = """Nombre,Precio,Marca,Enlace
Pintura mate blanca,20,Lumo,https://a.example/1
Pintura satinada blanca,25,Lumo,https://a.example/2
Pintura mate negro,22,Lumo,https://a.example/3
Taladro percutor,60,Black & White Tools,https://a.example/4
Taladro atornillador,80,Black & White Tools,https://a.example/5
Taladro de columna,190,Ferro,https://a.example/6
Manguera de riego 15 m,18,Ferro,https://a.example/7
Cable mang 3x1,4,Ferro,https://a.example/8
Candado de latón 3 llaves,7,Ferro,https://a.example/9
Candado de acero,9,Ferro,https://a.example/10
Bombilla led,3,Lumo,https://a.example/11
Foco de exterior,14,Lumo,https://a.example/12
"""
LOT = """Marca,Modelo,Versión,Año,Precio,Kilometraje,Concesionario,Valoración
Seat,Arona,Style,2019,14000,60000,Motor Norte,3.5
Seat,Arona,FR,2020,16000,40000,Motor Norte,3.5
Seat,Arona,Reference,2019,12000,90000,Motor Norte,3.5
Kia,Sportage,SUV Drive,2020,21000,30000,Autos Levante,4.8
Ford,Focus,Trend,2017,9000,95000,Garaje Sur,4.1
Ford,Kuga,Titanium,2018,17000,70000,Garaje Sur,4.1
"""


@pytest.fixture
def hardware(counter):
    return counter({"productos.csv": HARDWARE})


@pytest.fixture
def lot(counter):
    return counter({"coches.csv": LOT})


def titles(reply):
    return sorted(it.title for it in reply.sources if it.kind == "record")


def test_a_colour_replaces_the_last_and_is_no_brand(hardware):
    reply = hardware("pintura blanca > y en negro?")
    assert titles(reply) == ["Pintura mate negro"]
    assert "Tools" not in reply.response
    assert len(titles(hardware("pintura blanca > o en negro"))) == 3


def test_synonyms_go_by_the_word_that_was_typed(hardware):
    assert "«bombillo»" in hardware("tienen bombillo?").response


def test_a_slip_is_mended_before_it_is_matched_to_an_abbreviation(hardware):
    assert titles(hardware("nesesito una mangera")) == ["Manguera de riego 15 m"]


def test_how_many_to_buy_is_no_condition(hardware):
    assert len(titles(hardware("quiero comprar 3 candados"))) == 2
    assert titles(hardware("quiero 3 llaves")) == ["Candado de latón 3 llaves"]


def test_a_question_takes_up_the_wider_search_on_offer(hardware):
    assert "18" in hardware("manguera de 25 metros > cuanto cuesta?").response


def test_asked_to_recommend_it_compares_what_was_under_discussion(hardware):
    compared, asked = hardware.all("taladros > compara el primero y el tercero > cual me recomiendas?")[1:]
    assert titles(asked) == titles(compared)


def test_how_to_buy_gives_the_link(hardware):
    assert "https://a.example/6" in hardware("taladro de columna > como lo compro?").response


@pytest.mark.parametrize("message", ["hacen envios?", "donde estan?", "candados > donde esta mi pedido"])
def test_terms_that_no_page_gives_lead_to_a_person(hardware, message):
    reply = hardware(message)
    assert (reply.outcome, "equipo" in reply.response) == ("declined", True)


def test_dealers_are_ranked_by_the_rating_in_their_listings(lot):
    response = lot("cual es el mejor concesionario").response
    assert response.index("Autos Levante") < response.index("Garaje Sur") < response.index("Motor Norte")
    assert "★" in response


def test_dealers_with_no_rating_are_not_called_the_best(counter):
    unrated = counter({"coches.csv": "\n".join(line.rpartition(",")[0] for line in LOT.splitlines())})
    assert "No tengo sus calificaciones" in unrated("cual es el mejor concesionario").response


def test_a_body_that_only_titles_give_is_said_to_be_a_partial_count(lot):
    assert "puede haber más" in lot("busco un suv").response


@pytest.mark.parametrize("message", ["cuanto vale un arona de media", "cuanto vale mi seat arona con 80000 km"])
def test_what_a_model_is_worth(lot, message):
    assert "mediana" in lot(message).response


@pytest.mark.parametrize("wish", ["quiero verlo", "puedo probarlo?", "me gustaria ir a verlo"])
def test_a_visit_tells_staff_which_car(lot, wish):
    ((kind, title, contact),) = lot.requests(lot(f"un kuga > {wish} > 600 123 456"))
    assert (kind, "Kuga" in title, contact) == ("visit", True, "600 123 456")


def test_by_year_is_newest_first(lot):
    assert "2020" in lot("seat > ordenalos por año").sources[1].title


@pytest.mark.parametrize("wish", ["ke no sea mui caro", "no quiero uno caro"])
def test_not_dear_is_cheapest_first(hardware, wish):
    assert hardware(f"taladros > {wish}").sources[1].title == "Taladro percutor"


def test_a_value_that_two_columns_share_is_said_once(counter):
    shop = counter({"productos.csv": "Nombre,Precio,Marca,Fabricante\nSierra,9,Ferro,Ferro\nLima,4,Lumo,Lumo SA\n"})
    assert shop("una sierra").response.count("Ferro") == 1


def test_a_measure_that_only_the_title_gives_is_not_denied(hardware):
    reply = hardware("manguera de riego > cuanto mide?")
    assert "15 m" in reply.response
    assert titles(reply) == ["Manguera de riego 15 m"]
    assert hardware("manguera de riego > cuanto pesa?").outcome == "declined"


def test_the_word_for_all_that_a_shop_sells_lists_it(counter):
    rows = "".join(f"Modelo {size},{size * 100},Calzado\n" for size in range(30, 46))
    shoes = counter({"productos.csv": f"Nombre,Precio,Categoría\n{rows}"})
    assert shoes("tienen calzado?").search.total == 16
    assert shoes("calzado de menos de 3300").search.total == 3


@pytest.mark.parametrize("question", ["que potencia tienen?", "potencia?", "y la potencia"])
def test_a_measure_that_some_titles_give_is_shown_for_the_list(counter, question):
    shop = counter({"productos.csv": "Nombre,Precio\nTaladro 750 W,60\nTaladro a batería,80\nLima,4\n"})
    reply = shop(f"taladros > {question}")
    assert "el nombre da una medida:\n\n- **Taladro" in reply.response
    assert titles(reply) == ["Taladro 750 W", "Taladro a batería"]


def test_a_unit_of_another_trade_may_be_a_brand(counter):
    shop = counter({"productos.csv": "Nombre,Precio,Marca\nImpresora 20 W,60,HP\nMonitor 30 W,80,Lumo\n"})
    assert titles(shop("que hp tienen")) == ["Impresora 20 W"]


@pytest.mark.parametrize("thing", ["cinta de embalar", "comedero de canario"])
def test_what_is_not_sold_is_named_as_it_was_asked_for(hardware, thing):
    assert f"«{thing}»" in hardware(f"tienen {thing}?").response


def test_a_colour_that_only_titles_give_is_said_to_be_so(counter):
    cars = ["Seat Arona Black Edition", "Seat Ibiza", "Seat León", "Kia Rio"]
    rows = "".join(f"{car},2019,9000,50000,Diésel,Manual\n" for car in cars)
    lot = counter({"coches.csv": f"Título,Año,Precio,Kilometraje,Combustible,Cambio\n{rows}"})
    reply = lot("seat > que no sea negro")
    assert reply.search.total == 2
    assert "no indica el color" in reply.response and "black" not in reply.response


@pytest.mark.parametrize("wish", ["y hay algo parecido en ford?", "tienen uno similar pero ford"])
def test_something_alike_keeps_the_other_conditions(lot, wish):
    reply = lot(f"un seat de menos de 13000 > cuantos km tiene > {wish}")
    assert titles(reply) == ["Ford Focus Trend 2017"]
    assert "No pude" not in reply.response


@pytest.mark.parametrize("message", ["cual gasta menos", "el primero cuanto consume?"])
def test_consumption_that_no_column_gives_does_not_figure(lot, message):
    assert "no figura el consumo" in lot(f"seat > {message}").response


@pytest.mark.parametrize(
    "message",
    [
        "un seat con mensualidades de 300",
        "un seat, puedo dar 200 euros al mes",
        "tengo 3 mil de entrada, busco un seat",
    ],
)
def test_an_instalment_or_a_deposit_is_no_price(lot, message):
    assert lot(message).search.total == 3


def test_a_limit_on_instalments_is_said_not_to_figure(lot):
    assert "no figura el monto de las cuotas" in lot("un seat con mensualidades de hasta 300").response


def test_an_instalment_bounds_its_own_column(counter):
    header, *rows = LOT.splitlines()
    lot = counter(
        {"coches.csv": "\n".join([f"{header},Cuota", *(f"{it},{200 + 50 * n}" for n, it in enumerate(rows))])}
    )
    assert lot("un seat con cuota de hasta 250").search.total == 2


def test_the_car_that_a_visitor_offers_is_not_looked_for(lot):
    reply = lot("tengo un ford focus de 2017, me lo toman como parte de pago?")
    assert (reply.outcome, reply.sources) == ("declined", [])


def test_a_letter_of_a_model_is_kept_before_another_condition(counter):
    cars = ["Mercedes Clase A 180", "Mercedes Clase C 220", "Mercedes Clase E 300", "Kia Rio"]
    rows = "".join(f"{car},2019,9000,50000,{fuel},Manual\n" for car in cars for fuel in ("Diésel", "Gasolina"))
    lot = counter({"coches.csv": f"Título,Año,Precio,Kilometraje,Combustible,Cambio\n{rows}"})
    assert titles(lot("mercedes clase a diesel")) == ["Mercedes Clase A 180"]
