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


def test_dimensions_ignore_spacing_and_keep_their_order():
    assert [key for _, _, key in dimensions("21x12, 21 cm × 12 cm, 12 x 21")] == ["x_21_12", "x_21_12", "x_12_21"]
