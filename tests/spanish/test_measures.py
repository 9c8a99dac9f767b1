import pytest

from tertulia.spanish.folding import fold
from tertulia.spanish.measures import dimensions, measures
from tertulia.spanish.quantities import write_figures


def keys(text):
    return [it.key for it in measures(write_figures(fold(text)))]


@pytest.mark.parametrize(
    "spellings",
    [
        "medio litro|500Ml|0,5 L|1/2 litro|500 cc",
        "un kilo|1Kg|1.000 gr",
        "litro y medio|1.5L",
        "un cuarto de kilo|250g",
    ],
)
def test_one_size_has_one_key(spellings):
    (key,) = {tuple(keys(it)) for it in spellings.split("|")}
    assert len(key) == 1


def test_other_sizes_have_other_keys():
    assert len({*keys("500 ml, 500 g, 50 ml, 5 litros")}) == 4
    assert keys("1/0 kg, 3 macetas") == []


def test_dimensions_ignore_spacing_and_order_but_no_side():
    square, wide, tall = (key for _, _, key in dimensions("20 x 20 cm, 20x30, 30 cm × 20 cm"))
    assert square != wide == tall
