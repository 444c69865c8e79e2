import json

import pytest

from campaigns.importers.calendars import read_calendar


@pytest.fixture
def samples(shared):
    return shared / "samples"


def test_every_sample_imports_to_its_counts(samples):
    listed = json.loads((samples / "expected.json").read_text(encoding="utf-8"))
    calendars = [entry for entry in listed if entry["file"].startswith("calendars/")]
    assert calendars
    for expected in calendars:
        summary = read_calendar((samples / expected["file"]).read_bytes()).summary()
        found = {key: len(summary[key]) for key in ("months", "weekdays", "moons")}
        found |= {key: summary[key] for key in ("days_in_common_year", "has_leap")}
        found |= {
            "file": expected["file"],
            "current": [summary["current"][key] for key in ("year", "month", "day")],
        }
        assert {key: found[key] for key in expected} == expected


def test_the_days_since_the_first_day_are_those_that_fantasy_calendar_counted(samples):
    paths = list((samples / "calendars/fantasy-calendar").glob("*.json"))
    assert paths
    for path in paths:
        calendar = read_calendar(path.read_bytes()).calendar
        first_day = calendar.parse(f"1 {calendar.months[0].name} {0 if calendar.has_year_zero else 1}")
        assert 1 - first_day == json.loads(path.read_bytes())["dynamic_data"]["epoch"]


def test_the_gregorian_sample_has_the_real_weekday_and_new_moon(samples):
    calendar = read_calendar(
        (samples / "calendars/fantasy-calendar/gregorian-export.json").read_bytes()
    ).calendar
    assert (calendar.date(1).weekday, calendar.moons(1)[0].name) == ("Tuesday", "new")


@pytest.mark.parametrize(
    ("name", "today", "season", "months", "days"),
    [
        ("09-eras-restart", "1 Thaw 20 New Age", "spring", 4, 360),
        ("10-wet-and-dry-seasons", "10 Thaw 1", "Wet Season", 4, 360),
        ("11-calendarium-data", "10 Bloom 1", "spring", 4, 360),
        ("11b-calendarium-export", "10 Bloom 1", "spring", 4, 360),
        ("12-seasons-and-stars", "1 Thaw 1021", "winter", 5, 361),
        ("12c-calendaria-settings-export", "4 Thaw 0", "spring", 4, 360),
    ],
)
def test_the_small_examples_give_their_dates(shared, name, today, season, months, days):
    calendar = read_calendar((shared / f"faults/files/{name}.json").read_bytes()).calendar
    assert (calendar.label(1), calendar.season_name(1)) == (today, season)
    assert (len(calendar.months), calendar.common_year_days) == (months, days)
