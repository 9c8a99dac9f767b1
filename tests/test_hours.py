from datetime import UTC, datetime

import pytest

from tertulia.core.errors import SettingsError
from tertulia.core.settings import Settings, load_settings, stored_settings

HOURS = """[hours]
time_zone = "Europe/Madrid"
monday = ["16-20", "9:00 - 13:30"]
saturday = "22:00-02:00"
closed = [2027-03-29]
"""


def load(folder, text):
    (folder / "tertulia.toml").write_text(text)
    return load_settings(folder)


@pytest.mark.parametrize(
    ("utc", "is_open", "opening"),
    [
        ("2027-01-04T07:59", False, "2027-01-04T09:00:00+01:00"),
        ("2027-01-04T08:00", True, "2027-01-04T09:00:00+01:00"),
        ("2027-01-04T12:30", False, "2027-01-04T16:00:00+01:00"),
        ("2027-01-04T19:00", False, "2027-01-09T22:00:00+01:00"),
        ("2027-01-10T00:30", True, "2027-01-10T01:30:00+01:00"),
        ("2027-03-29T08:00", False, "2027-04-03T22:00:00+02:00"),
    ],
)
def test_the_next_opening_follows_the_zone_the_night_and_holidays(tmp_path, utc, is_open, opening):
    settings = load(tmp_path, HOURS)
    assert stored_settings(settings.model_dump(exclude_defaults=True)) == settings
    moment = datetime.fromisoformat(utc).replace(tzinfo=UTC)
    assert (settings.hours.is_open(moment), settings.hours.next_opening(moment).isoformat()) == (is_open, opening)


def test_with_no_hours_it_is_always_open():
    assert Settings().hours.is_open(datetime.now(UTC))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('monday = "9-18"', "need a time_zone"),
        ('time_zone = "Lima"', "should be a time zone"),
        ('time_zone = "UTC"\nmonday = "9 a 25"', "hours.monday.*09:00-13:30"),
        ('time_zone = "UTC"\nmonday = "9-24:30"', "hours.monday.*09:00-13:30"),
        ('closed = ["25/12"]', "should be a date"),
    ],
)
def test_a_mistake_in_the_hours_names_the_way_out(tmp_path, text, said):
    with pytest.raises(SettingsError, match=said):
        load(tmp_path, f"[hours]\n{text}")
