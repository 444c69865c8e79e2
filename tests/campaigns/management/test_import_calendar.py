import json

import pytest
from django.core.management import CommandError, call_command

from campaigns.history.world import calendar_of
from campaigns.models import Campaign
from campaigns.play.calendar import step_history
from campaigns.play.undo import undo
from tests.campaigns.importers.calendars.files import calendarium_data, donjon, simple_calendar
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


def test_a_calendar_is_chosen_from_several_and_can_be_undone(saved, campaign, capsys):
    call_command(
        "import_calendar", saved(calendarium_data()), "--campaign", campaign.slug, "--calendar", "other"
    )
    assert "Calendars  1 (Other), 2 (Small)" in capsys.readouterr().out
    campaign.refresh_from_db()
    assert calendar_of(campaign).label(1) == "1 Ash 8 Noon"
    step_history(campaign=campaign, revision=campaign.revision, step=undo)
    assert calendar_of(campaign) == EARTH


def test_a_list_of_months_replaces_the_campaigns(tmp_path, campaign, party):
    skip(party, 4)
    (path := tmp_path / "months.txt").write_text("April 20\nRime 20\n")
    call_command("import_calendar", str(path), "--campaign", campaign.slug)
    assert calendar_of(Campaign.objects.get()).label(21) == "1 Rime 1200"
