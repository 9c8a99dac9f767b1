import pytest

from tertulia.spanish.folding import fold
from tertulia.spanish.quantities import amounts, write_figures


def read(text):
    return amounts(write_figures(fold(text)))


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("25 lucas", [25_000]),
        ("300 mil", [300_000]),
        ("medio millón", [500_000]),
        ("millón y medio", [1_500_000]),
        ("un millón y medio", [1_500_000]),
        ("2 millones 300 mil", [2_300_000]),
        ("1,5 palos", [1_500_000]),
        ("20k", [20_000]),
        ("quince mil", [15_000]),
        ("treinta y cinco mil", [35_000]),
        ("ciento veinte mil", [120_000]),
        ("dos mil quinientos", [2_500]),
        ("mil quinientos", [1_500]),
        ("entre veinte y treinta", [20, 30]),
        ("$55.900", [55_900]),
        ("1.234,56 €", [1_234.56]),
        ("822,271.00", [822_271]),
        ("15 000", [15_000]),
        ("1'500.000", [1_500_000]),
        ("dos kilos y medio", [2.5]),
        ("rav4", []),
    ],
)
def test_amounts(text, values):
    assert [amount.value for amount in read(text)] == values


@pytest.mark.parametrize(
    ("text", "currency"), [("9 euros", "EUR"), ("u$s 9", "USD"), ("9 lucas", "any"), ("9 mil km", None), ("2016", None)]
)
def test_money_is_told_from_other_figures(text, currency):
    assert read(text)[0].currency == currency
