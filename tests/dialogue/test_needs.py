"""Things that are asked for by another name, or only described."""

import pytest

from tertulia.search import lore

SHOP = {
    "productos.csv": """Producto,Categoría,Descripción,Precio
Acuario 40 L,Peces,Con tapa.,52000
Burlete adhesivo,Ferretería,Rollo de cinco metros.,4000
Champú anticaída,Cuidado,Uso diario.,9000
Champú anticaspa,Cuidado,Uso diario.,8000
Champú para rizos,Cuidado,Uso diario.,8500
Termómetro digital,Salud,Punta flexible.,6000
Auriculares Brisa,Audio,Con micrófono. Batería de 50 horas.,30000
Parlante Trueno,Audio,Portátil.,25000
Té verde,Infusiones,Hojas enteras.,3000
Edulcorante líquido,Infusiones,Endulza sin calorías.,2500
"""
}
VANS = {
    "autos.csv": """Marca,Modelo,Año,Plazas,Transmisión,Precio
Fiat,Panda,2019,4,Manual,8000
Kia,Rio,2020,5,Automática,12000
Dacia,Jogger,2022,7,Manual,17000
Ford,Galaxy,2018,7,Automática,19000
"""
}


def titles(reply):
    return sorted(it.title for it in reply.sources if it.kind == "record")


@pytest.mark.parametrize(
    ("message", "title"),
    [
        ("tienen peceras?", "Acuario 40 L"),
        ("busco algo para el frio que entra por la rendija de la puerta", "Burlete adhesivo"),
        ("necesito algo para ver si el nene tiene fiebre", "Termómetro digital"),
        ("busco un champu para que no se me caiga el pelo", "Champú anticaída"),
        ("tienen te verde?", "Té verde"),
    ],
)
def test_a_thing_is_found_by_another_name_or_by_what_it_is_for(say, message, title):
    assert titles(say(SHOP, message)) == [title]


def test_another_name_that_is_only_in_a_description_is_not_the_thing(say):
    reply = say(SHOP, "tienen laptops?")
    assert reply.outcome == "declined" and not reply.sources


def test_a_party_limits_the_seats_only_when_it_asks_for_room(say):
    assert titles(say(VANS, "somos 6, busco uno donde quepamos todos")) == ["Dacia Jogger 2022", "Ford Galaxy 2018"]
    assert [it["field"] for it in say(VANS, "somos 6, busco un automatico").search.model_dump()["filters"]] == [
        "Transmisión"
    ]


def test_a_denied_word_evokes_more_than_the_word_does():
    def strength(text):
        evoked = lore.evoked(text, dict.fromkeys(text.split(), 1.0))
        return max((it.strength for it in evoked if "inalámbrico" in it.concept.written), default=0)

    assert strength("sin cables") > strength("con cables")


FABRICS = {
    "telas.csv": """Producto,Color,Precio
Tela de raso rojo,Rojo,8
Tela de raso negro,Negro,9
Tela de raso gris,Gris,12
"""
}


@pytest.mark.parametrize(
    ("message", "colours"),
    [
        ("menos el gris", ["negro", "rojo"]),
        ("de menos de 10 euros el metro", ["negro", "rojo"]),
        ("el primero > lo hay en negro?", ["negro"]),
    ],
)
def test_a_follow_up_narrows_however_it_is_put(say, message, colours):
    assert titles(say(FABRICS, f"busco raso > {message}")) == [f"Tela de raso {it}" for it in colours]


def test_a_question_on_a_record_is_answered_from_its_description_or_declined(site):
    assistant = site(SHOP, with_models=True)
    session = assistant.ask("busco auriculares").session_id
    assert "50 horas" in assistant.ask("cuanto les dura la pila?", session_id=session).response
    assert assistant.ask("se pueden mojar?", session_id=session).outcome == "declined"
