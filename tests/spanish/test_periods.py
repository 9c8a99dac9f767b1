import pytest

from tertulia.spanish.dates import spell_date
from tertulia.spanish.periods import periods


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("siglo 18", [(17000101, 17991231)]),
        ("s. xix", [(18000101, 18991231)]),
        ("los 80", [(19800101, 19891231)]),
        ("la decada de 1960", [(19600101, 19691231)]),
        ("fines de los 70", [(19770101, 19791231)]),
        ("primera mitad del siglo xx", [(19000101, 19491231)]),
        ("marzo del 73", [(19730301, 19730331)]),
        ("11 de setiembre de 1973", [(19730911, 19730911)]),
        ("5/10/1988", [(19881005, 19881005)]),
        ("el año pasado", [(20240101, 20241231)]),
        ("los 80 mil", []),
        ("5/13/1988", []),
        ("julio", []),
    ],
)
def test_periods(text, days):
    assert [(it.first, it.last) for it in periods(text, near=1975, this_year=2025)] == days


def test_a_date_is_spelt_as_far_as_it_is_known():
    assert [*map(spell_date, ["2024-03-05T10:00", "2024-03", "2024"])] == [
        "5 de marzo de 2024",
        "marzo de 2024",
        "2024",
    ]
