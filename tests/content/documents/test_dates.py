from datetime import UTC

import pytest

from tertulia.content.documents.dates import parse_date


@pytest.mark.parametrize(
    "text",
    [
        "2024-03-05", "2024/3/5", "2024-03-05T23:30:00.000-05:00", "2024-03-05 10:00:00 +0100", "05/03/2024",
        "Tue, 05 Mar 2024 10:00:00 EST", "martes, 5 de marzo de 2024", "mar, 05 mar 2024", "March 5th, 2024",
    ],
)  # fmt: skip
def test_a_day_however_it_is_written(text):
    assert parse_date(text, UTC).iso == "2024-03-05"


@pytest.mark.parametrize("text", ["2023-12-35", "2023-13-05", "0000-00-00 00:00:00", "ayer", "", "5 de marzo"])
def test_what_is_not_a_date(text):
    assert parse_date(text, UTC) is None


def test_a_date_is_as_precise_as_it_was_written():
    assert parse_date("1975", UTC).period == ("1975-01-01", "1975-12-31")
    assert parse_date("febrero de 2024", UTC).period == ("2024-02-01", "2024-02-29")


def test_day_and_month_that_could_be_swapped_are_flagged():
    assert [parse_date(text, UTC).is_ambiguous for text in ("01/02/2024", "13/02/2024")] == [True, False]
