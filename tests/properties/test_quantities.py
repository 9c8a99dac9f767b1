"""Quantities as visitors, models and tables write them."""

import math
from itertools import pairwise

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tertulia.answer.claims.reading import read_terms
from tertulia.content.tables.columns.numbers import find_figure, to_number
from tertulia.spanish.folding import fold
from tertulia.spanish.measures import dimensions, measures, spans_of_sizes
from tertulia.spanish.quantities import amounts, write_figures

PIECES = [
    *"0123456789.,' -/$€%x×+e²٣½😀\u0301",
    *["000", "1.500", "2,5", "1/2", "/0", "u$s", "9" * 20, " mil", " millones", " lucas", "k", " kg", "ml", " cm"],
    *[" y ", " a ", " de ", "medio ", " y medio", "dos", "veinte", "ciento ", "un ", "hasta ", "a las ", ":30", "s-"],
]
texts = st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text(max_size=20)
units = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join)
conventions = st.sampled_from([",.", ".,"])


def written(cents, marks):
    return f"{cents / 100:,.2f}".translate(str.maketrans(",.", marks))


def read_message(text):
    return amounts(write_figures(fold(text)))


@settings(max_examples=300)
@given(texts)
def test_amounts_come_in_order_and_hold_their_digits(typed):
    text = write_figures(fold(typed))
    found = amounts(text)
    for amount in found:
        assert 0 <= amount.start < amount.end <= amount.unit_end <= len(text)
        assert amount.digits in text[amount.start : amount.end]
        assert text[amount.end : amount.unit_end].endswith(amount.unit)
        assert math.isfinite(amount.value)
    assert all(first.end <= second.start for first, second in pairwise(found))


@given(st.integers(0, 10**11 - 1), conventions, st.sampled_from(["", "😀 hasta ", "ñandú: "]))
def test_a_price_is_found_where_it_is_with_its_value(cents, marks, before):
    price = f"${written(cents, marks)}"
    [amount] = amounts(f"{before}{price} o menos")
    assert (amount.start, amount.end, amount.value) == (len(before), len(before + price), cents / 100)


@settings(max_examples=300)
@given(texts)
def test_a_size_reads_the_same_out_of_its_context(typed):
    text = fold(typed)
    for measure in measures(text):
        assert [it.key for it in measures(text[measure.start : measure.end])] == [measure.key]
    for start, end, key in dimensions(text):
        assert dimensions(text[start:end]) == [(0, end - start, key)]
    assert len(spans_of_sizes(text)) <= len(measures(text))


@settings(max_examples=300)
@given(texts | st.integers() | st.floats(allow_nan=False, allow_infinity=False), st.sampled_from([".", ",", None]))
def test_a_cell_is_a_finite_number_or_none(cell, decimal):
    value = (figure := find_figure(cell)) and to_number(figure, decimal)
    assert value is None or abs(value) < 1e15


@given(st.integers(100, 10**11 - 1), conventions)
def test_a_table_a_visitor_and_the_claim_check_read_one_price_alike(cents, marks):
    price = f"{written(cents, marks)} €"
    [said], [claimed] = read_message(price), read_terms(price)
    assert to_number(find_figure(price), None) == said.value == claimed.value.value == cents / 100


@settings(max_examples=300)
@given(texts)
def test_the_terms_of_a_claim_are_stretches_of_it_in_order(text):
    terms = read_terms(text)
    assert all(0 <= term.start < term.end <= len(text) for term in terms)
    assert all(first.start <= second.start for first, second in pairwise(terms))


@pytest.mark.parametrize("read", [read_message, spans_of_sizes, dimensions, find_figure, read_terms])
@settings(max_examples=25)
@given(unit=units)
@example(unit="1, ")
@example(unit="abre a las 9 ")
def test_work_is_linear(meter, read, unit):
    meter.assert_linear(read, unit, 1_000)
