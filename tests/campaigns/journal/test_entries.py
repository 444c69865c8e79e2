from dataclasses import fields

import pytest

from campaigns.journal import reading
from campaigns.journal.entries import Entry
from campaigns.journal.journal import year_ahead
from campaigns.journal.reading import read_entries
from campaigns.journal.selection import KINDS, Selection
from campaigns.models import DiseaseCheck
from campaigns.play import today
from scripts.small_campaign import EVENT
from tests.campaigns.journal.files import json_days
from tests.factories import act, add_hex, first_party, make_campaign, skip
from weather.units import Units


def days_of(campaign, for_gm=True, **filters):
    return [entry.day for entry in read_entries(Selection(campaign, for_gm, **filters))]


def test_there_is_an_entry_for_each_party_and_day_in_order(played):
    rows = [(row["day"], row["party"]) for row in json_days(played)]
    assert len(rows) == 44
    assert rows[3:7] == [(4, "Red Company"), (5, "Red Company"), (5, "Grey Band"), (6, "Red Company")]


@pytest.mark.parametrize("stretch", [1, 3, 40])
def test_reading_in_stretches_loses_and_repeats_nothing(played, monkeypatch, stretch):
    whole = json_days(played)
    monkeypatch.setattr(reading, "STRETCH_DAYS", stretch)
    assert json_days(played) == whole


def test_an_entry_tells_all_that_happened(played):
    days = {row["day"]: row for row in json_days(played, party=first_party(played))}
    assert days[1]["route"] == "0101 → 0102 Łęczyca"
    assert (days[2]["ruling"], days[9]["ruling"]) == ("rainy", "")
    assert (days[2]["note"][:16], days[2]["secret_note"][:6]) == ("Reached the ford", "SECRET")
    assert days[3]["battles"].startswith("The ford: ")
    assert [line.split()[0] for line in days[8]["disease_checks"].splitlines()] == ["Ἀθηνᾶ", "Борис"]
    assert days[17]["event"] == EVENT


def test_a_check_that_nobody_rolled_is_still_told(played):
    DiseaseCheck.objects.all().delete()
    assert "no roll" in json_days(played, first=8, last=8)[0]["disease_checks"]


def test_a_day_of_fast_travel_has_the_weather_that_counted(campaign, party):
    desert = add_hex(campaign, "0102", "BWh")
    act(today.cross, party, route=[desert])
    act(today.count_as_the_day, party, hex=desert)
    (row,) = json_days(campaign)
    assert (row["hex"], row["route"], row["high_f"]) == (
        "0102",
        "0101 → 0102",
        desert.played_days.get().high_f,
    )


def test_the_players_entries_have_no_field_for_a_secret(played):
    assert {type(entry) for entry in read_entries(Selection(played, for_gm=False))} == {Entry}
    assert not {"rolls", "ruling", "all_notes"} & {field.name for field in fields(Entry)}


def test_filters_narrow_the_days(played):
    red, grey = played.parties.all()
    assert days_of(played, party=grey) == days_of(played, hex=grey.hex) == [5, 6, 7, 8]
    assert days_of(played, party=red, first=7, last=12, kind="rainy") == [7, 8, 9, 10]
    assert days_of(played, kind="supernatural") == [17]


def test_each_kind_of_weather_picks_the_days_that_it_names(db):
    campaign = make_campaign(climate="Dfb")
    skip(first_party(campaign), 400)
    rows = json_days(campaign)
    wet = ("drizzly", "rainy", "flurry", "snowy")
    for kind, holds in {
        "wet": lambda row: row["sky"] in wet,
        "fair": lambda row: row["sky"] not in (*wet, "foggy"),
        "stormy": lambda row: row["beaufort"] >= 7,
        "frost": lambda row: row["low_f"] <= 32,
        "mud": lambda row: row["ground"] == "mud",
        "snow-cover": lambda row: row["ground"] == "snow",
    }.items():
        assert days_of(campaign, kind=kind) == [row["day"] for row in rows if holds(row)], KINDS[kind].label


def test_the_year_ahead_moves_no_date_and_play_later_matches_it(campaign, party):
    revision = campaign.revision
    foreseen = list(year_ahead(campaign, party.hex, None, Units.IMPERIAL).entries)
    campaign.refresh_from_db()
    assert (campaign.revision, campaign.weather_days.count(), len(foreseen)) == (revision, 1, 366)
    skip(party, 366)
    lived = read_entries(Selection(campaign, for_gm=True, first=2))
    assert [(one.day, one.weather, one.rolls) for one in lived] == [
        (one.day, one.weather, one.rolls) for one in foreseen
    ]
