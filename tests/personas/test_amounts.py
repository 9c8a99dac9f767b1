"""An amount is ordered as it was said, or asked about. It never becomes another."""

import pytest

GROCER = """Producto,Precio,Stock
Queso x kg,9000,9
Jamón cocido 1 kg,12000,9
Tomate,$1200/kg,9
Salame x 100 g,1900,9
Aceite 500 ml,1800,9
Huevos x 6,1500,9
Alfajor,800,9
Guantes de goma,900,9
Codo de PVC 1/2,300,9
Termo,35000,9
"""
SHIRTS = "Producto,Color,Talle,Precio,Stock\nGorro,Gris,Único,9,9\n" + "".join(
    f"Remera,{colour},{size},15,9\n" for colour in ("Negro", "Blanco") for size in "SML"
)
CHEESE, HAM, TOMATO, EGGS = "Queso x kg", "Jamón cocido 1 kg", "Tomate (por kg)", "Huevos x 6"


@pytest.fixture(scope="module")
def grocer(lasting_counter):
    return lasting_counter({"precios.csv": GROCER})


@pytest.fixture(scope="module")
def clothes(lasting_counter):
    return lasting_counter({"ropa.csv": SHIRTS})


def ordered(shop, messages):
    reply = shop(messages)
    orders = [it for it in shop.store.requests() if it.session == reply.session_id]
    return {line.title: line.quantity for it in orders for line in it.details.lines}


@pytest.mark.parametrize(
    ("words", "line"),
    [
        ("200 de queso", {CHEESE: 0.2}),
        ("100 kilos de queso", {CHEESE: 100}),
        ("1/4 de queso", {CHEESE: 0.25}),
        ("tres cuartos de queso", {CHEESE: 0.75}),
        ("kilo y medio de tomate", {TOMATO: 1.5}),
        ("queso 1/2 kilo", {CHEESE: 0.5}),
        ("600 pesos de tomate", {TOMATO: 0.5}),
        ("300 grs de salame", {"Salame x 100 g": 3}),
        ("100 de salame", {"Salame x 100 g": 1}),
        ("2 litros de aceite", {"Aceite 500 ml": 4}),
        ("12 huevos", {EGGS: 2}),
        ("2 cajas de huevos", {EGGS: 2}),
        ("1/2 docena de alfajores", {"Alfajor": 6}),
        ("200 de alfajores", {"Alfajor": 200}),
        ("mil alfajores", {"Alfajor": 1000}),
        ("un par de alfajores", {"Alfajor": 2}),
        ("un par de guantes", {"Guantes de goma": 1}),
        ("4 codos de 1/2", {"Codo de PVC 1/2": 4}),
    ],
)
def test_amounts_are_read_as_at_a_counter(grocer, words, line):
    assert ordered(grocer, f"dame {words} y un termo > confirmo") == {**line, "Termo": 1}


@pytest.mark.parametrize(
    ("words", "answer", "line"),
    [
        ("un cuarto de jamón", "sí", {HAM: 1}),
        ("kilo y medio de jamón", "sí", {HAM: 2}),
        ("300 gramos de jamón", "no", {}),
        ("8 huevos", "1", {EGGS: 1}),
        ("queso", "un cuarto", {CHEESE: 0.25}),
        ("2 bolsas de queso", "medio kilo", {CHEESE: 0.5}),
        ("2 mil de queso", "1", {CHEESE: 1}),
        ("3 tomates", "medio kilo", {TOMATO: 0.5}),
    ],
)
def test_an_amount_that_is_not_sold_is_asked_about(grocer, words, answer, line):
    asked = grocer(f"2 termos y un alfajor > agregame {words}")
    assert asked.outcome == "clarifying" and "se vende" in asked.response
    assert ordered(grocer, f"dame {words} y un termo > {answer} > confirmo") == {**line, "Termo": 1}


@pytest.mark.parametrize(
    ("messages", "lines"),
    [
        ("agregame un cuarto de jamón", {}),
        ("quiero 2 kilos de jamón > sí", {HAM: 2}),
        ("quiero 12 huevos > sí", {EGGS: 2}),
        ("¿tenés queso? > dame un cuarto > sí", {CHEESE: 0.25}),
        ("2 kilos de queso y 2 termos > sacale medio kilo de queso > sí", {CHEESE: 1.5, "Termo": 2}),
        ("2 kilos de queso y 2 termos > agregale medio kilo más de queso > sí", {CHEESE: 2.5, "Termo": 2}),
        ("2 kilos de queso y 2 termos > medio kilo menos de queso > sí", {CHEESE: 1.5, "Termo": 2}),
        ("5 alfajores y 2 termos > echale otros 5 alfajores > sí", {"Alfajor": 10, "Termo": 2}),
        ("5 alfajores y 2 termos > los termos quitalos y pon 200 g de queso > sí", {"Alfajor": 5, CHEESE: 0.2}),
        ("5 alfajores y 2 termos > bajale a 2 los alfajores > sí", {"Alfajor": 2, "Termo": 2}),
        ("5 alfajores y 2 termos > ponle 3 alfajores más y quita los termos > sí", {"Alfajor": 8}),
        ("medio kilo de queso y 2 termos > en vez de queso tomate > sí", {TOMATO: 0.5, "Termo": 2}),
    ],
)
def test_an_amount_outlives_a_search_or_a_change(grocer, messages, lines):
    assert ordered(grocer, messages) == lines


@pytest.mark.parametrize(
    ("messages", "lines"),
    [
        ("3 remeras blancas, una S y dos M", {"Remera (Blanco / S)": 1, "Remera (Blanco / M)": 2}),
        ("2 remeras negras M y un gorro > no, eran talle L", {"Remera (Negro / L)": 2, "Gorro": 1}),
        (
            "2 remeras negras M y un gorro > agregame otra en blanco",
            {"Remera (Negro / M)": 2, "Gorro": 1, "Remera (Blanco / M)": 1},
        ),
        ("2 remeras negras M y un gorro > solo las remeras", {"Remera (Negro / M)": 2}),
        (
            "2 remeras negras M y un gorro > cambia una de las remeras a blanca",
            {"Remera (Negro / M)": 1, "Remera (Blanco / M)": 1, "Gorro": 1},
        ),
    ],
)
def test_units_are_shared_out_among_variants(clothes, messages, lines):
    assert ordered(clothes, f"{messages} > sí") == lines
