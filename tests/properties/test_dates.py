"""Dates and periods in messages, cells, front matter and claims."""

from datetime import UTC, date
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tertulia.answer.claims.dates import dates
from tertulia.content.documents.dates import parse_date
from tertulia.content.tables.columns.dates import read_period
from tertulia.spanish.dates import spell_date
from tertulia.spanish.periods import periods

PIECES = [
    *"0139/-.,: ?'st٣😀",
    *["00", "12", "31", "73", "80", "1975", "2024", "9999", "0000", " de ", " del ", " a ", "marzo", "setiembre"],
    *["siglo ", "s. ", "xx", "iv", "los ", "años ", "decada del ", "fines del ", "mediados de ", "este año", "ca. "],
    *["31/02/2024", "2024-02-30", "10:30", "+99:00", "primero de "],
]
texts = st.lists(st.sampled_from(PIECES), max_size=10).map("".join)
units = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join)
days = st.dates(date(1500, 1, 1), date(2099, 12, 31))


def in_message(text):
    return list(periods(text, near=1980, this_year=2026, month_year=2026))


def in_claim(text):
    return list(dates(text))


def in_front_matter(text):
    return parse_date(text, UTC)


@settings(max_examples=400)
@given(texts)
def test_a_period_runs_forwards_and_reads_the_same_out_of_its_context(text):
    found = in_message(text)
    for period in found:
        [alone] = in_message(text[period.start : period.end])
        assert (alone.start, alone.end) == (0, period.end - period.start)
        assert alone.first == period.first <= period.last == alone.last
    assert all(first.end <= second.start for first, second in pairwise(found))


@settings(max_examples=400)
@given(texts | st.text(max_size=20), st.sampled_from(["dmy", "mdy"]))
def test_what_a_file_says_is_real_days_in_order_or_nothing(text, order):
    cell, when = read_period(text, order, serials=True), in_front_matter(text)
    for first, last in filter(None, (cell and cell[:2], when and when.period)):
        assert date.fromisoformat(first) <= date.fromisoformat(last)


@settings(max_examples=200)
@given(texts)
def test_the_dates_of_a_claim_are_stretches_of_it(text):
    assert all(0 <= start < end <= len(text) for start, end, _ in in_claim(text))


@given(days, st.booleans(), st.sampled_from(["", "😀 fue el "]))
def test_every_reader_reads_a_day_alike(day, in_words, before):
    written = spell_date(day.isoformat()) if in_words else f"{day.day}/{day.month}/{day.year}"
    text, span = f"{before}{written}, creo", (len(before), len(before + written))
    [period], [(start, end, claimed)] = in_message(text), in_claim(text)
    assert (period.start, period.end) == (start, end) == span
    assert period.first == period.last == int(day.strftime("%Y%m%d"))
    assert date(claimed.year, claimed.month, claimed.day) == day
    assert read_period(written).start == in_front_matter(written).iso == day.isoformat()


@pytest.mark.parametrize("read", [in_message, in_claim, in_front_matter, read_period])
@settings(max_examples=25)
@given(units)
def test_work_is_linear(meter, read, unit):
    meter.assert_linear(read, unit, 2_000)
