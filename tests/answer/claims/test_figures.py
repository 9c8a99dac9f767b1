import pytest

from tertulia.answer.claims import Ground, check


def holds(claim, evidence):
    return check(claim, [Ground("Maceta roja", evidence)], [0], None).supported


@pytest.mark.parametrize(
    "price",
    ["$2.500", "2,500 pesos", "$ 2 500", "$2500.00", "2,5 mil", "2.5k", "dos mil quinientos", "dos lucas y media"],
)
def test_a_price_is_the_same_however_it_is_written(price):
    assert holds(f"Cuesta {price}.", "precio: $2.500\nstock: 15")
    assert not holds(f"Cuesta {price}.", "precio: $2.600\nstock: 15")


@pytest.mark.parametrize(
    "price",
    [
        *["$250", "2,5 pesos", "$2.500 millones", "$2.500,50", "mil pesos", "una luca", "medio millón", "２６００"],
        *["2.500 €", "US$2.500", "$15", "15", "menos de $2.500", "$2.500 al mes", "unos $2.000"],
    ],
)
def test_another_amount_currency_or_bound_is_caught(price):
    assert not holds(f"Cuesta {price}.", "precio: $2.500\nstock: 15")


@pytest.mark.parametrize(
    ("evidence", "frame", "same", "other"),
    [
        ("peso: 1,5 kg", "Pesa {}.", "kilo y medio", "15 kg"),
        ("garantía: 12 meses", "Tiene {} de garantía.", "un año", "12 años"),
        ("medidas: 20 x 30 cm", "Mide {}.", "20x30 cm", "20 x 20 cm"),
        ("kilometraje: 91.100 km", "Tiene {} km.", "unos 91 mil", "91 mil"),
        ("baños: 3\ndormitorios: 2", "Tiene {}.", "tres baños", "un baño"),
        ("fecha: 1952-08-04", "Es del {}.", "cuatro de agosto de 1952", "8 de abril de 1952"),
        ("Se fundó en 1973.", "Se fundó en {}.", "mil novecientos setenta y tres", "marzo de 1973"),
        ("Se fundó en 1973.", "Se fundó en {}.", "los años setenta", "el siglo XIX"),
        ("Subió un 12,5 %.", "Subió un {} por ciento.", "doce coma cinco", "125"),
        ("Vendió 1.200.000 discos.", "Vendió {} discos.", "un millón doscientos mil", "12 millones de"),
        ("Resiste -5 °C.", "Resiste {}.", "cinco grados bajo cero", "5 °C"),
        ("Abrimos de 9:30 a 18:00.", "{} a las 6 de la tarde.", "Cerramos", "Abrimos"),
        ("Abrimos de lunes a viernes.", "Abrimos los {}.", "miércoles", "sábados"),
        ("Requiere Python 3.10.", "Requiere Python {}.", "3.10", "3.1"),
        ("Fue el tercer puerto.", "Fue el {} puerto.", "3.er", "segundo"),
        ("Llama al 341 555-0142.", "Llama al {}.", "3415550142", "341 555-0124"),
        ("signatura: AR-TX-014", "Su signatura es {}.", "AR-TX-014", "AR-TX-041"),
        ("url: https://a.example/x", "Está en {}.", "https://a.example/x", "https://a.example/x?d=1"),
        ("Se vende en la Unión Europea.", "Se vende en {}.", "la UE", "Oaxaca"),
    ],
)
def test_measures_dates_codes_and_names_must_agree(evidence, frame, same, other):
    assert holds(frame.format(same), evidence)
    assert not holds(frame.format(other), evidence)


@pytest.mark.parametrize(
    ("evidence", "frame", "right", "wrong"),
    [
        ("Se fundó en 1952. Cerró en 1987.", "Cerró en {}.", "1987", "1952"),
        ("La entrada cuesta 4 € para adultos y 2 € para niños.", "Los niños pagan {}.", "2 €", "4 €"),
        ("El plan básico cuesta $60; el completo cuesta $140.", "El plan completo cuesta {}.", "$140", "$60"),
        ("La latencia bajó de 420 ms a 85 ms.", "La latencia bajó {}.", "de 420 ms a 85 ms", "de 85 ms a 420 ms"),
        ("precio anterior: $4.200\nprecio: $3.500", "Cuesta {}.", "$3.500", "$4.200"),
        ("Ana Rendón fundó el taller. Luis Luque llevó los libros.", "{} fundó el taller.", "Rendón", "Luis Luque"),
        ("Ana Rendón fundó el taller. Luis Luque llevó los libros.", "Lo fundó Ana {}.", "Rendón", "Luque"),
    ],
)
def test_a_figure_or_name_of_the_same_ground_must_be_in_its_place(evidence, frame, right, wrong):
    assert holds(frame.format(right), evidence)
    assert not holds(frame.format(wrong), evidence)
