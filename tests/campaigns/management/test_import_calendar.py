import json

import pytest
from django.core.management import CommandError, call_command

from campaigns.history.world import calendar_of
from campaigns.models import Campaign
from tests.campaigns.importers.calendars.files import donjon, simple_calendar
from tests.factories import skip
from weather.calendar import EARTH


@pytest.fixture
def saved(tmp_path):
    def save(document):
        path = tmp_path / "calendar.json"
        path.write_text(json.dumps(document))
        return str(path)

    return save


def test_a_check_prints_json_without_a_database(saved, capsys):
    call_command("import_calendar", saved(simple_calendar()), "--check", "--format", "json")
    summary = json.loads(capsys.readouterr().out)
    assert summary["months"][2] == {"name": "Feast", "days": 1}
    assert summary["weekdays"] == ["One", "Two", "Three"]
    assert summary["moons"] == [{"name": "Pale", "cycle": 12, "phase": "new"}]
    assert (summary["days_in_common_year"], summary["has_leap"]) == (41, True)
    assert ["rounding" in warning for warning in summary["warnings"]] == [True]


def test_the_calendar_is_the_result_and_warnings_are_messages(saved, capsys):
    call_command("import_calendar", saved(donjon()), "--check")
    out, err = capsys.readouterr()
    assert "Today      Two, 1 Ash 3" in out
    assert "Warning: The file has no seasons" in err


def test_the_files_current_date_becomes_the_campaigns_today(saved, campaign, party):
    skip(party, 9)
    call_command("import_calendar", saved(simple_calendar()), "--campaign", campaign.slug)
    assert calendar_of(Campaign.objects.get()).label(10) == "4 Cedar 3 AF"


def test_a_broken_file_saves_nothing(saved, campaign):
    with pytest.raises(CommandError, match="no days in any year"):
        call_command(
            "import_calendar", saved(donjon() | {"month_len": [0, 9, 9, 9, 9]}), "--campaign", campaign.slug
        )
    assert calendar_of(Campaign.objects.get()) == EARTH


def test_a_missing_file_is_named():
    with pytest.raises(CommandError, match=r"Cannot read nowhere\.json"):
        call_command("import_calendar", "nowhere.json", "--check")
