import pytest

from tertulia.spanish.folding import fold
from tertulia.spanish.quantities import amounts, numerals, write_figures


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
        ("tres mil cincuenta", [3_050]),
        ("1 250 000", [1_250_000]),
        ("12 500 €", [12_500]),
        ("un millón quinientos", [1_500_000]),
        ("dos lucas quinientos", [2_500]),
        ("un millón doscientos treinta y cuatro mil", [1_234_000]),
        ("un millón dos", [1_200_000]),
        ("usd20", [20]),
        ("un 208 150 mil km", [208, 150_000]),
        ("25 lucas 500 ml", [25_000, 500]),
        ("dos docenas", [2]),
        ("el 3/4", []),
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


@pytest.mark.parametrize("text", ["tres mil cincuenta", "1 250 000", "medio palo", "dos coma cinco", "2 millones 300"])
def test_a_message_and_a_claim_read_a_number_alike(text):
    assert [it.value for it in numerals(text)] == [it.value for it in read(text)]
