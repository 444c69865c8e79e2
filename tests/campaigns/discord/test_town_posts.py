from datetime import timedelta

from campaigns.models import Webhook
from campaigns.play.clock import catch_up, set_clock
from campaigns.play.parties import split
from campaigns.play.towns import make_town_link, revoke_town_link
from tests.campaigns.discord.posting import dates, deliver, hook
from tests.factories import act, add_hex, rule, skip, take_back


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
