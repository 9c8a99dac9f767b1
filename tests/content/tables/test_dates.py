from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tertulia.content.tables.columns.dates import read_period

quick = settings(derandomize=True, max_examples=150, deadline=None, database=None)


@pytest.mark.parametrize(
    ("cell", "first", "last", "is_plain"),
    [
        (1975, "1975-01-01", "1975-12-31", True),
        ("1994-02", "1994-02-01", "1994-02-28", True),
        ("2016-00-00", "2016-01-01", "2016-12-31", True),
        ("12 de marzo de 1975", "1975-03-12", "1975-03-12", True),
        ("March 12, 1975", "1975-03-12", "1975-03-12", True),
        ("2020-05-01T10:00:00Z", "2020-05-01", "2020-05-01", True),
        ("mar-75", "1975-03-01", "1975-03-31", True),
        ("ca. 1975", "1975-01-01", "1975-12-31", False),
        ("c.1902", "1902-01-01", "1902-12-31", False),
        ("1960 - ?", "1960-01-01", "1960-12-31", False),
        ("1985-1974", "1974-01-01", "1985-12-31", False),
        ("1975-76", "1975-01-01", "1976-12-31", False),
        ("1974 - 1985 (Agregación)", "1974-01-01", "1985-12-31", False),
        ("1975-03-01/1975-04-02", "1975-03-01", "1975-04-02", False),
        ("marzo-abril 1918", "1918-03-01", "1918-04-30", False),
        ("década de 1980", "1980-01-01", "1989-12-31", False),
        ("[197-]", "1970-01-01", "1979-12-31", False),
        ("siglos XVIII-XIX", "1701-01-01", "1899-12-31", False),
        ("31/02/1975", "1975-02-01", "1975-02-28", False),
    ],
)
def test_a_date_covers_its_days(cell, first, last, is_plain):
    period = read_period(cell)
    assert (period.first, period.last, period.is_plain) == (first, last, is_plain)


@pytest.mark.parametrize("cell", ["s.f", "0000", "139", "varios", "123456"])
def test_what_names_no_date_is_none(cell):
    assert read_period(cell) is None


@quick
@given(st.dates(date(1500, 1, 1), date(2099, 1, 1)), st.sampled_from(["%Y-%m-%d", "%d/%m/%Y", "%d.%m.%Y", "%Y%m%d"]))
def test_any_day_survives_any_form(day, form):
    assert read_period(day.strftime(form)).start == day.isoformat()


@quick
@given(st.lists(st.sampled_from([*"0123-/. ?", "19", "1975", "mar", "siglo ", "xx", "años ", " de "]), max_size=8))
def test_any_period_is_real_days_in_order(pieces):
    if period := read_period("".join(pieces), serials=True):
        assert date.fromisoformat(period.first) <= date.fromisoformat(period.last)


def test_one_unmistakable_date_gives_the_order_of_its_column(read, said):
    reading = read("Título,Fecha\nA,3/4/2020\nB,3/25/2020")
    assert (reading.tables[0].records[0].date, said(reading)) == ("2020-03-04", "")
    assert 'Column "Fecha" is ambiguous' in said(read("Título,Fecha\nA,3/4/2020\nB,5/6/2020"))
