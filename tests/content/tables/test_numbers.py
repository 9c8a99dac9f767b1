import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tertulia.content.tables.columns.numbers import find_figure, to_number

quick = settings(derandomize=True, max_examples=150, deadline=None, database=None)


@pytest.mark.parametrize(
    ("cell", "number", "currency", "unit"),
    [
        ("55.900", 55900, None, None),
        ("1.234,56 €", 1234.56, "EUR", None),
        ("US$ 822,271.00", 822271, "USD", None),
        ("U$S 12.500", 12500, "USD", None),
        ("S/. 45.90", 45.9, "PEN", None),
        ("UF 3.200", 3200, "CLF", None),
        ("$ 7'500.000", 7500000, "$", None),
        ("$1.940.-", 1940, "$", None),
        ("$ 1,2 millones", 1200000, "$", None),
        ("1 234,5", 1234.5, None, None),
        ("45 mil km", 45000, None, "km"),
        ("0,750 l", 0.75, None, "l"),
        ("80 m²", 80, None, "m2"),
        ("-3", -3, None, None),
        ("1.2345E+03", 1234.5, None, None),
        ("desde 950 €/mes", 950, "EUR", None),
    ],
)
def test_a_number_is_read_with_its_currency_or_unit(cell, number, currency, unit):
    figure = find_figure(cell)
    assert (to_number(figure, None), figure.currency, figure.unit) == (number, currency, unit)


@pytest.mark.parametrize("cell", ["a tratar", "20 x 30", "2x1", "AB123", "12/03/2020", "1.2.3", "9" * 30])
def test_what_is_not_one_number_is_none(cell):
    assert find_figure(cell) is None


@quick
@given(st.integers(0, 10**11), st.sampled_from([",.", ".,", " ,"]), st.sampled_from(["{}", "$ {}", "{} €"]))
def test_any_amount_survives_any_convention(cents, marks, form):
    written = f"{cents / 100:,.2f}".translate(str.maketrans(",.", marks))
    assert to_number(find_figure(form.format(written)), None) == cents / 100


@quick
@given(st.text("0123456789.,' e-+$k²٣", max_size=12))
def test_no_text_raises(text):
    if figure := find_figure(text):
        to_number(figure, ",")


def test_each_column_votes_on_its_own_decimal_mark(records):
    first, _ = records("Nombre;Precio;Peso (kg)\nA;55.900;1.250\nB;1.200,50;0.5")
    assert (first.fields["Precio"], first.fields["Peso (kg)"]) == (55900, 1.25)


def test_a_real_ambiguity_names_the_column_and_the_settings_end_it(read, said):
    table = "Nombre;Precio;Carga\nA;10;1.250\nB;20;2.500\nC;30;9.100"
    assert 'Column "Carga" is ambiguous' in said(read(table))
    settled = read(table, columns={"Carga": {"decimal": "."}})
    assert (settled.tables[0].records[0].fields["Carga"], said(settled)) == (1.25, "")
