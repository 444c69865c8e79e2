import re

import pytest
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.backup.writing import write_backup
from campaigns.history.players import players_view
from campaigns.history.towns import town_view
from campaigns.history.world import World
from campaigns.play.clock import set_clock
from campaigns.play.days import next_day
from campaigns.play.hexes import delete_hex
from campaigns.play.journeys import set_out
from campaigns.play.notes import add_note
from campaigns.play.own_effects import import_effects
from campaigns.play.parties import form_party, retire, split
from campaigns.play.towns import make_town_link
from campaigns.play.undo import redo, undo
from tests.campaigns.views.browsing import everything_stored
from tests.factories import act, add_hex, first_party, rule, skip
from tests.promises.evenings import a_world, settings_of_a_world
from weather.errors import InputError
from weather.overland.effects.own import OwnEffect
from weather.units import Units


@pytest.fixture
def town(campaign):
    return make_town_link(hex=add_hex(campaign, "0102", name="Kirkby"), revision=campaign.revision)


def shown(client, town):
    answers = [client.get(town.player_path + part) for part in ("", "news/", "forecast.json")]
    assert {answer.status_code for answer in answers} == {200}
    return [re.sub(r"\b[A-Za-z0-9]{64}\b|revision=\d+", "", answer.text) for answer in answers]


def date_on(client, path):
    return client.get(f"{path}forecast.json").json()["date"]


def test_it_shows_a_hex_that_nobody_has_played_and_stores_nothing(client, party, town):
    before = everything_stored()
    assert all("0102 Kirkby" in text and party.name not in text for text in shown(client, town))
    ours, theirs = (client.get(f"{one.player_path}forecast.json").json() for one in (town, party))
    assert (ours.keys(), ours["party"], len(ours["forecast"])) == (theirs.keys(), "", len(theirs["forecast"]))
    assert everything_stored() == before


def test_it_can_go_on_a_home_screen(client, town):
    assert "Kirkby" in client.get(f"{town.player_path}manifest.webmanifest").json()["name"]


def test_it_opens_no_map_or_journal(client, town):
    assert {client.get(town.player_path + part).status_code for part in ("map/", "journal/")} == {404}
    assert "journal" not in client.get(town.player_path).text


def test_its_today_is_the_last_partys_or_else_the_clocks(client, campaign, party, town):
    scouts = act(split, party, name="Scouts")
    skip(party, 9)
    skip(scouts, 3)
    assert date_on(client, town.player_path) == date_on(client, scouts.player_path)
    act(retire, scouts)
    assert date_on(client, town.player_path) == date_on(client, party.player_path)
    set_clock(campaign=campaign, revision=campaign.revision, now=timezone.now(), day=4)
    assert date_on(client, town.player_path) == date_on(client, scouts.player_path)
    assert client.get(f"{town.player_path}news/?revision={campaign.revision}").status_code == 204


def test_no_party_note_route_or_secret_changes_it(client, campaign, party, town):
    set_clock(campaign=campaign, revision=campaign.revision, now=timezone.now(), day=3)
    before = shown(client, town)
    act(next_day, party, to=town.hex)
    skip(party, 1)
    act(add_note, party, day=3, text="A heron.", secret=False)
    act(set_out, party, to=campaign.hexes.get(label="0101"))
    rule(party, first_day=5, wind_mph=70, note="SECRET")
    campaign.hexes.update(description="SECRET")
    effects = [OwnEffect("SECRET", secret=True)]
    import_effects(campaign=campaign, revision=campaign.revision, effects=effects, replace=False)
    assert shown(client, town) == before


@pytest.mark.django_db
@settings(max_examples=15)
@given(settings_of_a_world, st.sampled_from([5, 364, 366, 731]), st.sampled_from([0, 1, 70, 370]))
def test_what_it_showed_is_what_a_party_later_plays_there(options, day, stay):
    with a_world(options) as campaign:
        hex = campaign.hexes.get(label="0201")
        before = town_view(World(campaign), hex, day, Units.IMPERIAL)
        party = form_party(
            campaign=campaign, revision=campaign.revision, name="Late", hex=hex, day=day - stay
        )
        if stay:
            skip(party, stay)
        played = players_view(party, Units.IMPERIAL)
        assert (played.report.weather, played.forecast) == (before.report.weather, before.forecast)
        assert town_view(World(campaign), hex, day, Units.IMPERIAL) == before
        if stay >= 70:
            assert (played.report.headline, played.report.sentence) == (
                before.report.headline,
                before.report.sentence,
            )


def test_making_one_warns_of_a_party_whose_future_it_would_show(gm, campaign, party):
    def page():
        return gm.open(f"/c/{campaign.slug}/hexes/{party.hex_id}/").follow("Town link")

    skip(act(split, party, name="Scouts"), 9)
    assert "the future" not in page().text
    set_clock(campaign=campaign, revision=campaign.revision, now=timezone.now(), day=10)
    for one in (page(), page().press("Make a town link")):
        assert "still the future for The party" in one.words(".warning")
        assert "Scouts" not in one.words(".warning")


@pytest.mark.parametrize("button", ["Revoke", "Replace"])
def test_an_old_link_opens_nothing(gm, client, campaign, town, button):
    gm.open(f"/c/{campaign.slug}/hexes/{town.hex.pk}/town-link/").press(button)
    assert {client.get(town.player_path + part).status_code for part in ("", "news/", "forecast.json")} == {
        404
    }


def test_its_hex_cannot_be_deleted_and_it_rests_while_undo_has_the_hex(client, campaign, town):
    with pytest.raises(InputError, match="has a town link"):
        delete_hex(hex=town.hex, revision=campaign.revision)
    undo(campaign=campaign, revision=campaign.revision, stack="map")
    skip(first_party(campaign), 1)
    assert client.get(town.player_path).status_code == 404
    assert client.get(f"{town.player_path}news/", headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    redo(campaign=campaign, revision=campaign.revision, stack="map")
    assert "Kirkby" in client.get(town.player_path).text


def test_a_backup_leaves_it_out(campaign, town):
    assert town.token.encode() not in write_backup(campaign)
