import pytest

from tertulia.spanish.folding import fold
from tertulia.spanish.spelling import expand_chat, repairs

KNOWN = ["guante", "fertilizante", "chevrolet", "maceta", "volkswagen", "flash", "casa", "hervidor"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("q es eso", "que es eso"),
        ("pa la casa", "para la casa"),
        ("dime xfa", "dime por favor"),
        ("algo x 30 euros", "algo por 30 euros"),
        ("un auto x 20000", "un auto por 20000"),
        ("x $500", "por $500"),
        ("no mui caro", "no muy caro"),
        ("holaaaa", "hola"),
        ("x menos d 25000", "por menos de 25000"),
    ],
)
def test_chat_spelling_is_written_out(typed, meant):
    assert fold(expand_chat(typed)) == meant


@pytest.mark.parametrize(
    "text",
    [
        "Audi Q 5",
        "hasta 20 k",
        "20 x 30 cm",
        "siglo xviii",
        "archivo.q",
        "vitamina d 1000",
        "tenis blancos",
        "model x 2019 blanco",
        "cerveza x 6",
    ],
)
def test_what_only_looks_like_chat_spelling_stays(text):
    assert expand_chat(text) == text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("fertilisante", "fertilizante"),
        ("chebrolet", "chevrolet"),
        ("mactea", "maceta"),
        ("wolsvagen", "volkswagen"),
        ("ervidor", "hervidor"),
    ],
)
def test_slips_are_mended(typed, meant):
    assert repairs(typed, KNOWN)[:1] == [meant]


@pytest.mark.parametrize("word", ["guano", "flask", "caza", "cosa", "maleta", "servidor", "m4ceta"])
def test_real_words_and_codes_are_left_alone(word):
    assert repairs(word, KNOWN) == []
