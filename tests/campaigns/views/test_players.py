import pytest
from django.test import Client

from campaigns.history.world import calendar_of
from campaigns.play.campaigns import change_settings
from campaigns.play.days import next_day
from campaigns.play.parties import retire, set_link
from tests.campaigns.views.browsing import Browser
from tests.factories import act, rule
from weather.overland.forecast import Quality

POLL = {"HX-Request": "true"}


@pytest.fixture
def player():
    return Browser()


def poll_of(page):
    return page.html.find(id="today")["hx-get"]


def test_a_poll_with_no_news_is_one_query(gm, player, party, django_assert_num_queries):
    for reader in (player, gm):
        poll = poll_of(reader.open(party.player_path))
        with django_assert_num_queries(1):
            assert reader.client.get(poll, headers=POLL).status_code == 204


def test_a_poll_brings_the_new_day_once(player, party):
    poll = poll_of(player.open(party.player_path))
    act(next_day, party)
    news = player.open(poll)
    assert news.text == player.open(party.player_path).words("#today")
    assert news.words("h1") == calendar_of(party.campaign).label(2)
    assert player.open(poll_of(news)).status == 204


def test_news_is_made_once_for_all_of_a_partys_phones(player, party, django_assert_num_queries):
    poll = poll_of(player.open(party.player_path))
    act(next_day, party)
    first = player.client.get(poll, headers=POLL)
    with django_assert_num_queries(1):
        assert Browser().client.get(poll, headers=POLL).text == first.text


def test_a_page_whose_link_was_revoked_is_told_to_reload(player, party):
    poll = poll_of(player.open(party.player_path))
    act(set_link, party, shared=False)
    assert player.client.get(poll, headers=POLL)["HX-Refresh"] == "true"


def test_the_link_that_the_gm_is_shown_opens_the_page(gm, player, party):
    replaced = gm.open(party.get_absolute_url()).follow("Players’ link").press("Replace")
    assert player.open(replaced.html.find(id="share-link")["value"]).words(".today")


def test_players_see_their_checks_and_public_notes(player, party, scene):
    page = player.open(party.player_path)
    assert "Roll against HT for disease: Ada, Bram." in page.text
    assert "A heron." in page.text


def test_a_retired_party_is_told_and_gets_no_forecast(player, party, scene):
    act(retire, party)
    page = player.open(party.player_path)
    assert "Ask your GM for the new link" in page.text
    assert not page.words(".forecast")


@pytest.mark.parametrize("quality", list(Quality))
def test_the_forecast_has_five_days_unless_it_is_off(player, campaign, party, quality):
    change_settings(campaign=campaign, revision=campaign.revision, forecast=quality.value)
    rows = player.open(party.player_path).html.select(".forecast tbody tr")
    assert len(rows) == (0 if quality is Quality.NONE else 5)


def test_a_foreseen_ruling_shows_in_the_forecast(player, party):
    rule(party, first_day=2, wind_mph=70, foreseen=True)
    assert (
        player.open(party.player_path).words(".forecast tbody tr:first-child td:first-of-type small") == "70"
    )


def test_forecast_json_gives_the_facts_of_the_page_to_any_site(client, player, party):
    rule(party, sky="clear", high_f=20, wind_mph=20)
    page, answer = player.open(party.player_path), client.get(f"{party.player_path}forecast.json")
    facts = answer.json()
    assert answer["Access-Control-Allow-Origin"] == "*"
    assert (facts["date"], facts["sentence"]) == (page.words("h1"), page.words(".read-aloud"))
    figures = ["high_f", "high_c", "wind_mph", "wind_kmh", "feels_high_f", "feels_high_c"]
    assert [facts["today"][figure] for figure in figures] == [20, -7, 20, 32, -10, -23]
    chances = [f"{day['wet_chance']:.0%}" for day in facts["forecast"]]
    assert chances == page.words(".forecast td:nth-of-type(1) span").split()
    effects = [effect["value"] for some in facts["effects"].values() for effect in some]
    assert " ".join(effects) == page.words(".effects strong")


def test_forecast_json_words_its_text_in_the_units_asked_for(client, party):
    assert "°C" in client.get(f"{party.player_path}forecast.json?units=metric").json()["text"]
    assert "°F" in client.get(f"{party.player_path}forecast.json?units=cubits").json()["text"]


def test_a_link_starts_a_new_reader_in_the_gms_units_and_leaves_a_readers_own_choice(gm, party):
    page = gm.open(party.get_absolute_url()).follow("Players’ link").press("°C")
    link = page.html.select_one("#share-link")["value"]
    newcomer, chooser = Client(), Client()
    chooser.post("/units/", {"units": "imperial"})
    assert "°C</span>" in newcomer.get(link).text
    assert "°C</span>" in newcomer.get(party.player_path).text
    assert "°F</span>" in chooser.get(link).text
