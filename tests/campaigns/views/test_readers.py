"""What holds on every page: the reader's units, and text that stays text."""

import re

import pytest

from campaigns.models import Campaign, Character, Hex, Note, Party, Region, Ruling, WeatherDay
from tests.campaigns.views.browsing import Browser, everything_stored
from tests.factories import rule

MARKUP = "\"'></textarea><blink>"


def pages_of(scene, party):
    players = [f"{party.player_path}{page}" for page in ("", "news/", "journal/", "map/")]
    return ["/", f"{scene.pages['table']}&since=1", *scene.pages.values(), *players]


@pytest.fixture
def metric(campaign):
    return Browser(campaign.owner, units="°C")


def test_both_units_read_the_same_day_with_the_same_effects(gm, metric, party):
    rule(party, sky="clear", high_f=20, wind_mph=20)
    for path in (party.get_absolute_url(), party.player_path):
        theirs, ours = gm.open(path), metric.open(path)
        for figure in ("Clear 20°", "20 mph", "Feels like −10 °F"):
            assert figure in theirs.words(".today")
        for figure in ("Clear −7°", "32 km/h", "Feels like −23 °C"):
            assert figure in ours.words(".today")
        assert ours.words(".effects strong") == theirs.words(".effects strong") != ""


def test_a_metric_reader_meets_no_other_unit(metric, party, scene):
    # The settings quote the book's rules, which are in its own units.
    for path in set(pages_of(scene, party)) - {scene.pages["settings"]}:
        page = metric.open(path)
        assert not re.findall(r".{0,30}(?:°F|\b(?:mph|miles|ft)\b|″)", page.words("main, #today")), path


def test_a_metric_reader_types_in_metric(metric, scene):
    metric.open(scene.pages["ruling"]).press("Set it", first_day="+1", high_f="-7", wind_mph="32")
    assert Ruling.objects.values_list("high_f", "wind_mph").last() == (19, 20)
    metric.open(scene.pages["hex"]).press("Save hex", elevation_ft="1000")
    assert Hex.objects.get(label="0103").elevation_ft == 3281


def test_saving_a_form_in_metric_nudges_no_figure(metric, scene):
    Hex.objects.update(elevation_ft=1234)
    before = everything_stored()
    for page in ("hex", "party", "character", "region"):
        assert metric.open(scene.pages[page]).press("Save").status == 200
    after = everything_stored()
    for model in ("Hex", "Party", "Character", "Region"):
        assert after[model] == before[model]


def test_what_users_write_stays_text(gm, party, scene):
    for model in (Campaign, Party, Character, Hex, Region):
        model.objects.update(name=MARKUP)
    Hex.objects.filter(pk=scene.ford.pk).update(label='"><blink>')
    Note.objects.update(text=MARKUP)
    Ruling.objects.update(note=MARKUP, where=MARKUP)
    Region.objects.update(supernatural_table=MARKUP)
    WeatherDay.objects.update(event=MARKUP)
    for path in set(pages_of(scene, party)) - {"/new/"}:
        page = gm.open(path)
        assert MARKUP in page.text, path
        assert not page.html.find("blink"), path


def test_a_mistake_is_quoted_as_text(gm, scene):
    refused = gm.open(scene.pages["table"]).press("Travel", to=MARKUP)
    assert MARKUP in refused.error_at("to")
    assert not refused.html.find("blink")
