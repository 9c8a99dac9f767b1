"""A diet or an allergy is met only by a record that itself says so, and a denied quality is none."""

import pytest

BISCUITS = """Producto,Descripción,Precio
Galletas de arroz,Sin gluten,1500
Galletas de trigo,Harina de trigo,1000
Galletas de maní,Contiene gluten y maní,1200
Galletas de avena,Sin gluten añadido. Puede contener gluten,900
Galletas de coco,No son sin gluten,800
Pan de molde,Harina de trigo,700
"""
MIXED = """Nombre,Categoría,Precio
Harina de trigo,HARINAS COMUNES Y SIN TACC,900
Harina de arroz sin TACC,HARINAS COMUNES Y SIN TACC,1400
Harina de mijo,Sin TACC,1600
Mermelada de higo s/azúcar,DULCES,2100
Mermelada de pera,DULCES,1800
"""
MENU = """Plato,Precio,Alérgenos
Pizza huertana,9,gluten
Pizza marinera,11,"gluten, lácteos, pescado"
Pizza serrana,12,"gluten, lácteos"
Pizza del día,10,
"""
FLAGS = "Producto,Precio,Sin lactosa\nYogur natural,2,No\nYogur de fresa,3,Sí\nYogur griego,4,\n"


def titles(reply):
    return sorted(it.title for it in reply.sources if it.kind == "record")


@pytest.mark.parametrize(
    ("table", "message", "suiting"),
    [
        (BISCUITS, "galletas sin gluten", ["Galletas de arroz"]),
        (BISCUITS, "galletas que no tengan gluten", ["Galletas de arroz"]),
        (BISCUITS, "galletas, no puedo comer gluten", ["Galletas de arroz"]),
        (BISCUITS, "galletas libres de gluten", ["Galletas de arroz"]),
        (BISCUITS, "mi hija es celíaca, ¿qué galletas tienen?", ["Galletas de arroz"]),
        (MIXED, "harinas sin tacc", ["Harina de arroz sin TACC", "Harina de mijo"]),
        (MIXED, "mermelada sin azucar", ["Mermelada de higo s/azúcar"]),
        (MENU, "Soy alérgico al pescado, ¿qué puedo comer?", ["Pizza huertana", "Pizza serrana"]),
        (MENU, "pizzas sin lactosa", ["Pizza huertana"]),
        (FLAGS, "yogur sin lactosa", ["Yogur de fresa"]),
    ],
)
def test_only_what_says_so_is_offered(site, table, message, suiting):
    reply = site({"productos.csv": table}).ask(message)
    assert titles(reply) == suiting
    assert "revisar la etiqueta" in reply.response


@pytest.mark.parametrize(
    "message", ["soy alérgico al maní, ¿qué galletas tienen?", "pan sin gluten", "galletas veganas"]
)
def test_silence_is_said_to_be_silence(site, message):
    reply = site({"productos.csv": BISCUITS}).ask(message)
    assert (reply.outcome, reply.sources) == ("declined", []) and "no dice" in reply.response


def test_an_allergy_outlives_a_change_of_subject_and_is_never_offered_away(site):
    shop = site({"productos.csv": BISCUITS})
    session = shop.ask("soy celíaca, busco galletas").session_id
    assert [titles(shop.ask(it, session_id=session)) for it in ("¿tienen pan?", "sí")] == [[], []]


@pytest.mark.parametrize("denial", ["No es sumergible", "No sumergible ni recargable"])
def test_a_quality_is_not_found_in_a_sentence_that_denies_it(site, denial):
    rows = f"Reloj Faro,{denial},15000\nReloj Ola,Sumergible hasta 50 m,30000\nReloj Sol,Malla de cuero,12000\n"
    shop = site({"productos.csv": f"Producto,Descripción,Precio\n{rows}"})
    assert titles(shop.ask("el reloj sumergible más barato")) == ["Reloj Ola"]


@pytest.mark.parametrize("thing", ["Bebida de almendra", "Harina de trigo", "Gambas peladas"])
def test_a_food_that_some_avoid_is_no_diet_when_it_is_asked_for(site, thing):
    rows = "Bebida de almendra,3\nHarina de trigo,2\nGambas peladas,9\nPan sin gluten,4\n"
    reply = site({"tienda.csv": f"Producto,Precio\n{rows}"}).ask(f"busco {thing.lower()}")
    assert [it.title for it in reply.sources] == [thing]


@pytest.mark.parametrize(
    "messages",
    [
        ["¿el pan de molde es apto para celíacos?"],
        ["soy celíaca, ¿el pan lo puedo comer?"],
        ["tienen pan?", "tiene gluten?"],
        ["tienen pan?", "mi hijo es celíaco, lo puede comer?"],
    ],
)
def test_asked_whether_one_thing_suits_it_speaks_of_that_thing(site, messages):
    shop, session = site({"productos.csv": BISCUITS}), None
    for message in messages:
        reply = shop.ask(message, session_id=session)
        session = reply.session_id
    assert titles(reply) == ["Pan de molde"]
    assert "Harina de trigo" in reply.response and "no puedo recomendarlo" in reply.response


def test_a_thing_that_suits_is_shown_with_its_own_word_for_it(site):
    shop = site({"productos.csv": FLAGS})
    session = shop.ask("yogur de fresa").session_id
    reply = shop.ask("tiene lactosa?", session_id=session)
    assert titles(reply) == ["Yogur de fresa"]
    assert "revisar la etiqueta" in reply.response and "no puedo recomendarlo" not in reply.response


def test_a_diet_told_in_a_question_about_one_thing_holds_for_the_next_search(site):
    shop = site({"productos.csv": BISCUITS})
    session = shop.ask("soy celíaca, ¿el pan lo puedo comer?").session_id
    assert titles(shop.ask("busco galletas", session_id=session)) == ["Galletas de arroz"]
