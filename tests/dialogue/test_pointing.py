"""Records that are singled out by a description, a size or a likeness, and figures that a record must reach."""

import pytest

HEALTH = {
    "productos.csv": """Producto,Peso (kg),Soporta hasta (kg),Plegable,Precio
Andador Roble,3,100,No,40000
Andador Sauce,5,140,Sí,55000
Tensiómetro Alba,1,,No,30000
Tensiómetro parlante Eco,1,,No,45000
"""
}
LINEN = {
    "productos.csv": """Producto,Tamaño,Precio
Sábanas de algodón Luna Individual,Individual,500
Sábanas de algodón Luna Queen,Queen,700
Sábanas de satén Perla Real Individual,Individual,900
Sábanas de satén Perla Real Queen,Queen,1200
Reloj despertador Gallo,,300
Espejo de pared Lago,,800
Alcohol en gel 250 ml,,90
Alcohol en gel 1 L,,250
Guantes de box Toro 14 oz,,600
Guantes de box Toro 10 oz,,550
"""
}


@pytest.mark.parametrize(
    ("files", "messages", "title"),
    [
        (HEALTH, "tienen andadores? > el que se pliega cuanto sale?", "Andador Sauce"),
        (LINEN, "tienen alcohol en gel? > el grande cuanto sale?", "Alcohol en gel 1 L"),
        (HEALTH, "busco un andador que se pliegue", "Andador Sauce"),
        (HEALTH, "busco un andador > para 130 kilos", "Andador Sauce"),
        (LINEN, "guantes de 14 onzas", "Guantes de box Toro 14 oz"),
        (
            LINEN,
            "sabanas individuales > las mas caras > el primero > y esas en queen?",
            "Sábanas de satén Perla Real Queen",
        ),
    ],
)
def test_one_record_is_singled_out(say, files, messages, title):
    assert [it.title for it in say(files, messages).sources if it.kind == "record"] == [title]


@pytest.mark.parametrize("message", ["tienen relojes de pared?", "tienen cortinas?", "tienen algo para iguanas?"])
def test_a_thing_that_is_lacking_is_not_passed_off_as_near(say, message):
    reply = say(LINEN, message)
    assert reply.outcome == "declined" and not reply.sources


def test_a_column_whose_header_also_means_a_price_keeps_its_own_label(say):
    files = {"p.csv": "Nombre,Público,PVP\nDisfraz de pirata,Niños,20\nDisfraz de hada,Niños,22\nCapa,Adultos,15\n"}
    assert "precio: Niños" not in say(files, "disfraz de pirata > detalles").response


def test_the_header_of_the_titles_names_any_record(site):
    nursery = site({"tarifa.csv": "Planta,Precio\nRomero,3\nOlivo,12\nTomillo,2\nLavanda,4\n"})
    session = nursery.ask("cuánto cuesta la lavanda").session_id
    for earlier in (None, session):
        reply = nursery.ask("¿cuál es la planta más barata?", session_id=earlier)
        assert [it.title for it in reply.sources if it.kind == "record"] == ["Tomillo"]


def test_a_price_by_measure_is_a_limit(say):
    files = {"suelos.csv": "Producto,Precio\nBaldosa Arena,12\nBaldosa Roca,19\nBaldosa Nieve,26\n"}
    reply = say(files, "baldosas > que no pase de 15 el metro")
    assert [it.title for it in reply.sources if it.kind == "record"] == ["Baldosa Arena"]


def test_the_price_of_a_service_is_looked_for_in_the_pages(say):
    terms = "# Servicios\n\nEl montaje es gratis con la compra.\n\nEl grabado cuesta $450 por pieza."
    assert "450" in say({**LINEN, "servicios.md": terms}, "el grabado cuanto sale").response
