import pytest

from tertulia.spanish.portions import MONEY, PAIRS, PIECES, SHARE, portions


@pytest.mark.parametrize(
    ("said", "amount"),
    [
        ("un cuarto", (SHARE, 0.25)),
        ("tres cuartos", (SHARE, 0.75)),
        ("dos y medio", (SHARE, 2.5)),
        ("1,5", (SHARE, 1.5)),
        ("Medio Kilo", ("g", 500)),
        ("½ kg", ("g", 500)),
        ("1 1/2 kg", ("g", 1500)),
        ("kilo y medio", ("g", 1500)),
        ("un cuarto de kilo", ("g", 250)),
        ("1 kilo y cuarto", ("g", 1250)),
        ("un kilo 200", ("g", 1200)),
        ("un metro veinte", ("mm", 1200)),
        ("un par de kilos", ("g", 2000)),
        ("doscientos cincuenta gramos", ("g", 250)),
        ("250grs", ("g", 250)),
        ("medio galón", ("ml", 1892.5)),
        ("3 metros cuadrados", ("m2", 3)),
        ("docena y media", (PIECES, 18)),
        ("un par", (PAIRS, 1)),
        ("$2.000", (MONEY, 2000)),
        ("dos lucas", (MONEY, 2000)),
    ],
)
def test_an_amount_is_read_whole(said, amount):
    text = f"dámelo así: {said} de eso"
    assert [(text[it.start : it.end], it.amount) for it in portions(text)] == [(said, amount)]


def test_a_half_with_its_own_unit_is_another_amount():
    assert [it.amount for it in portions("pan 1 kilo y medio kilo de queso")] == [("g", 1000), ("g", 500)]


@pytest.mark.parametrize("text", ["3 jabones", "2 medias", "el 14/2/2027", "un parche", "4 del 10"])
def test_a_plain_count_is_none(text):
    assert list(portions(text)) == []
