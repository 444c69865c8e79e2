from datetime import timedelta

import pytest

from campaigns.models import Webhook
from campaigns.play.clock import catch_up, set_clock
from campaigns.play.painting import erase, paint, step_history
from campaigns.play.parties import split
from campaigns.play.towns import make_town_link, revoke_town_link
from campaigns.play.undo import undo
from tests.campaigns.discord.posting import dates, deliver, hook
from tests.campaigns.views.browsing import Browser
from tests.factories import act, add_hex, rule, skip, take_back
from weather.errors import InputError


def hooked_town(campaign, discord):
    hex = add_hex(campaign, "0505", "ET", name="Kirkby")
    hook(town := make_town_link(hex=hex, revision=campaign.revision), discord)
    return town


def test_a_town_posts_when_the_last_party_moves_on_and_follows_rulings_and_undo(campaign, party, discord):
    town, scouts = hooked_town(campaign, discord), act(split, party, name="Scouts")
    skip(party, 5)
    deliver()
    assert discord.requests == []
    skip(scouts, 1)
    skip(scouts, 9)
    rule(party, hex=town.hex, first_day=2, wind_mph=90)
    deliver()
    assert discord.dates == dates(campaign, 2, 6)
    assert discord.channel[0][0]["author"]["name"] == "0505 Kirkby"
    assert "Hurricane" in discord.channel[0][0]["title"]
    take_back(party, 2)
    deliver()
    assert discord.dates == dates(campaign, 2)
    assert "Hurricane" not in str(discord.channel)


def test_a_town_posts_the_clocks_days_until_it_is_revoked(campaign, discord, time):
    town = hooked_town(campaign, discord)
    set_clock(campaign=campaign, revision=campaign.revision, now=time.now, day=1)
    make_town_link(hex=town.hex, revision=campaign.revision)
    catch_up(campaign=campaign, revision=campaign.revision, now=time.now + timedelta(1))
    deliver()
    assert discord.dates == dates(campaign, 2)
    revoke_town_link(town=town, revision=campaign.revision)
    assert not Webhook.objects.exists()


def test_a_hex_with_a_town_link_is_not_erased(campaign, discord):
    town, field = hooked_town(campaign, discord), add_hex(campaign, "0506")
    with pytest.raises(InputError, match="0505 Kirkby has a town link"):
        erase(campaign=campaign, revision=campaign.revision, hexes=[field, town.hex])
    assert campaign.hexes.count() == 3


def test_a_post_from_the_sea_follows_an_undo_of_its_coasts_climate(campaign, party, discord):
    sea = add_hex(campaign, "0102", terrain="sea")
    hook(make_town_link(hex=sea, revision=campaign.revision), discord)
    skip(party, 1)
    deliver()
    before = discord.channel
    paint(campaign=campaign, revision=campaign.revision, hexes=[party.hex], field="climate", value="EF")
    deliver()
    assert discord.channel != before
    step_history(campaign=campaign, revision=campaign.revision, step=undo)
    deliver()
    assert discord.channel == before


@pytest.mark.parametrize(
    ("page", "button", "typed"),
    [("clock/", "Start the clock", {}), ("parties/new/", "Form the party", {"name": "Ghosts"})],
)
def test_a_date_that_would_delete_the_towns_posts_is_asked_about(
    campaign, party, discord, page, button, typed
):
    hooked_town(campaign, discord)
    for _ in range(3):
        skip(party, 1)
    form = Browser(campaign.owner).open(campaign.get_absolute_url() + page)
    asked = form.press(button, day="2 April 1200", **typed)
    assert "deletes 2 of its posts" in asked.error_at("day")
    # A tick holds only for the date that was asked about.
    asked = asked.press(button, day="1 April 1200", agreed="2")
    assert "deletes 3 of its posts" in asked.error_at("day")
    assert not asked.html.select_one("[name=agreed]").has_attr("checked")
    deliver()
    assert discord.dates == dates(campaign, 2, 3, 4)
    asked.press(button, agreed=asked.html.select_one("[name=agreed]")["value"])
    deliver()
    assert discord.dates == []


def test_a_clock_set_beyond_every_party_is_asked_about_before_the_town_hears_of_it(campaign, party, discord):
    hooked_town(campaign, discord)
    form = Browser(campaign.owner).open(f"{campaign.get_absolute_url()}clock/")
    asked = form.press("Start the clock", day="12 April 1200")
    assert "That jumps 11 days, past every party." in asked.error_at("day")
    deliver()
    assert discord.requests == []
    assert "The clock is set." in asked.press("Start the clock", agreed="12").text
    deliver()
    assert (discord.dates, "days passed" in str(discord.channel)) == (dates(campaign, 12), False)
    assert "deletes 1 of the town’s posts" in Browser(campaign.owner).open(form.path).text


def test_bringing_every_party_up_asks_before_a_long_jump(campaign, party):
    form = Browser(campaign.owner).open(f"{campaign.get_absolute_url()}clock/")
    assert "over 100 years" in form.press("Bring every party up", **{"all-day": "1 April 1400"}).text
    asked = form.press("Bring every party up", **{"all-day": "1 April 1201"})
    assert "That jumps 365 days" in asked.error_at("all-day")
    assert campaign.parties.get().day == 1
    asked.press("Bring every party up", **{"all-agreed": "366"})
    assert campaign.parties.get().day == 366
