"""Conditions that a message implies, and that no span of it names."""

import pytest

TOYS = {
    "juegos.csv": """Producto,Categoría,Edad mínima,Jugadores mín,Jugadores máx,Precio
Juego La Granja,Juegos,3,2,4,1500
Juego Torres,Juegos,6,2,4,1800
Juego Conquista,Juegos,12,3,5,4200
Juego Pistas,Juegos,10,4,10,2100
"""
}
KITCHEN = {
    "productos.csv": """Producto,Categoría,Descripción,Precio,Stock
Batidora Alba,Batidoras,Motor de 350 W.,4000,8
Batidora Roca,Batidoras,Motor de 1200 W.,3500,8
Batidora Nube,Batidoras,Motor de 600 W.,9000,8
Sartén Luna,Sartenes,Mango de madera.,2000,8
Sartén Sol,Sartenes,Mango de acero.,2500,8
"""
}
COMICS = {"comics.csv": "Producto,Precio\n" + "".join(f"Capitana Bruma {n},{900 + n}\n" for n in range(1, 10))}
FLATS = {
    "pisos.csv": """Título,Tipo,Acepta mascotas,Precio
Piso en calle Olmo,Piso,No,700
Piso en calle Sauce,Piso,Sí,800
Piso en calle Nogal,Piso,No,750
Piso en calle Tilo,Piso,No,900
"""
}


def titles(reply):
    return sorted(it.title for it in reply.sources if it.kind == "record")


@pytest.mark.parametrize(
    "message",
    ["busco un juego para mi ahijada de 7", "juegos para 7 años", "mi nieto cumple siete, qué juegos tienen?"],
)
def test_a_childs_age_is_held_to_the_least_age(say, message):
    assert titles(say(TOYS, message)) == ["Juego La Granja", "Juego Torres"]


@pytest.mark.parametrize("message", ["tengo 7 años de casada, busco juegos", "busco juegos para mi hijo de 30"])
def test_other_years_are_no_condition(say, message):
    assert say(TOYS, message).search.total == 4


@pytest.mark.parametrize("message", ["juegos para 8 jugadores", "somos 8, un juego donde entremos todos"])
def test_a_party_is_held_to_the_most_players(say, message):
    assert titles(say(TOYS, message)) == ["Juego Pistas"]


def test_an_extreme_with_no_column_is_read_from_the_descriptions(say):
    reply = say(KITCHEN, "batidoras > cuál es la más potente?")
    assert titles(reply) == ["Batidora Roca"] and "1200 W" in reply.response


def test_an_extreme_that_none_of_the_list_tells_is_declined(say):
    assert say(KITCHEN, "sartenes > cuál es la más potente?").outcome == "declined"


def test_a_number_past_the_list_is_the_one_in_a_title(say):
    assert titles(say(COMICS, "capitana bruma > y el 8?")) == ["Capitana Bruma 8"]


def test_how_many_are_left_of_one_product_asks_for_its_stock(say):
    reply = say(KITCHEN, "sartén luna > cuántas les quedan?")
    assert titles(reply) == ["Sartén Luna"] and "En total" not in reply.response and "8" not in reply.response


def test_a_story_puts_first_the_value_that_it_implies(say):
    assert titles(say(FLATS, "busco piso > ah, y nos mudamos con dos gatos")) == ["Piso en calle Sauce"]


def test_another_name_does_not_swallow_a_quality_that_the_records_tell(say):
    paints = "Producto,Precio,Descripción\nLátex Brisa,40,No es lavable.\nLátex Roca,55,Lavable.\nCal,12,Mate.\n"
    assert titles(say({"p.csv": paints}, "quiero una pintura lavable")) == ["Látex Roca"]


def test_a_date_for_a_reservation_starts_no_search(say):
    reply = say(KITCHEN, "resérvame la sartén luna > mi teléfono es 611 22 33 44 > paso el viernes")
    assert "viernes" in reply.response and "presupuesto" not in reply.response


def test_an_intolerance_of_an_unusual_substance_is_met_only_by_a_record_that_says_so(say):
    menu = "Plato,Precio,Descripción\nArepa,5,Maíz y queso\nCachapa,6,Maíz tierno\nGolfeado,3,Con papelón\n"
    reply = say({"carta.csv": menu}, "no tolero el sésamo, qué me das")
    assert not titles(reply) and "no dice" in reply.response


def test_a_bare_capacity_counts_guests(say):
    cabins = "Nombre,Capacidad,Precio\nCabaña Molle,2,50\nCabaña Tala,4,70\nCabaña Ombú,9,120\n"
    assert titles(say({"c.csv": cabins}, "somos 8, una cabaña donde entremos todos")) == ["Cabaña Ombú"]
