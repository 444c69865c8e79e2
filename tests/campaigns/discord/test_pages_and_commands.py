import json
import sqlite3
import time
from contextlib import closing
from datetime import date, timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from campaigns.models import Webhook
from campaigns.play.parties import split
from tests.campaigns.discord.posting import dates, deliver
from tests.campaigns.discord.stand_in import HANG, SECRET
from tests.campaigns.views.browsing import Browser
from tests.campaigns.views.test_secrets import all_that_players_get
from tests.factories import act, skip


@pytest.fixture
def gm(campaign):
    return Browser(campaign.owner)


def link_page(gm, party):
    return gm.open(party.get_absolute_url()).follow("Players’ link")


def test_a_gm_pastes_a_webhook_tests_it_and_never_sees_it_again(gm, party, discord):
    token = party.token
    page = link_page(gm, party).press("Save the webhook", address=discord.address, units="metric")
    assert "1 waiting" in page.press("Send a test").text
    deliver()
    page = link_page(gm, party).press("Save the webhook", when="button")
    assert "Last delivered" in page.text
    assert Webhook.objects.values_list("address", "units", "automatic").get() == (
        discord.address,
        "metric",
        False,
    )
    assert SECRET not in str([page.html, gm.open(f"/c/{party.campaign.slug}/clock/").html])
    party.refresh_from_db()
    assert party.token == token
    assert not any(SECRET in text for text in all_that_players_get(party).values())


def test_a_refused_address_is_explained_at_its_field_and_not_shown(gm, party):
    page = link_page(gm, party).press("Save the webhook", address=f"https://example.org/{SECRET}")
    assert (page.status, Webhook.objects.count()) == (422, 0)
    assert "only to Discord’s own" in page.error_at("address")
    assert SECRET not in str(page.html)


def test_the_table_has_the_button_only_when_it_is_needed(gm, party, discord):
    assert "Post to Discord" not in gm.open(party.get_absolute_url()).text
    link_page(gm, party).press("Save the webhook", address=discord.address, when="button")
    gm.open(party.get_absolute_url()).press("Next day").press("Post to Discord")
    deliver()
    assert discord.dates == dates(party.campaign, 2)


def test_settings_and_the_table_say_that_delivery_has_failed(gm, hooked, discord):
    discord.faults = [500]
    skip(hooked, 1)
    deliver()
    table = gm.open(hooked.get_absolute_url())
    assert "Discord is failing" in table.text
    assert "an error (500). Hexcast keeps trying" in table.follow("Settings").follow("Clock").text


def run(*arguments):
    out, err = StringIO(), StringIO()
    call_command(*arguments, stdout=out, stderr=err)
    assert SECRET not in out.getvalue() + err.getvalue()
    return err.getvalue()


def test_the_command_sets_and_removes_a_named_partys_webhook(transactional_db, campaign, party, discord):
    act(split, party, name="Scouts")
    run("webhook", campaign.slug, "--party", "scouts", "--url", discord.address, "--units", "metric")
    assert run("advance", campaign.slug) == ""
    assert discord.channel[0][0]["author"]["name"] == "Scouts · 0101"
    assert "°C" in discord.channel[0][0]["description"]
    run("webhook", campaign.slug, "--party", "scouts", "--remove")
    run("advance", campaign.slug)
    assert len(discord.requests) == 1
    with pytest.raises(CommandError, match="HEXCAST_WEBHOOK_ORIGINS"):
        run("webhook", campaign.slug, "--url", "https://example.org/hook")


def test_advance_leaves_what_it_cannot_deliver_for_the_next(transactional_db, hooked, discord, monkeypatch):
    monkeypatch.setattr("campaigns.management.commands.advance.TIME_TO_DELIVER", timedelta(seconds=1.5))
    discord.faults = [HANG]
    assert "did not answer in time. Still queued: 1" in run("advance", hooked.campaign.slug)
    monkeypatch.undo()
    run("advance", hooked.campaign.slug)
    assert discord.dates == dates(hooked.campaign, 2, 3)


def test_two_servers_play_the_clocks_days_and_post_them_once(install, discord):
    install.variables["HEXCAST_WEBHOOK_ORIGINS"] = discord.origin
    slug = json.loads(install.output("demo", "--days", "3", "--hexes", "9", "--format", "json"))["campaign"]
    mistyped = install.run("webhook", slug, "--remove", discord.address)
    assert (mistyped.returncode, SECRET in mistyped.stderr) == (2, False)
    install.output("webhook", slug, "--url", discord.address)
    with closing(sqlite3.connect(install.data_dir / "hexcast.sqlite3")) as database, database:
        database.execute(
            "INSERT INTO campaigns_worldclock"
            " (campaign_id, day, game_days, real_days, hour, time_zone, due_on, paused_because)"
            " SELECT campaign_id, last_day, 5, 30, 0, 'UTC', ?, '' FROM campaigns_webhook",
            [str(date.today() - timedelta(2))],
        )
    with install.serving() as one, install.serving() as other:
        assert discord.asked.wait(60)
        time.sleep(1.5)
        assert [embeds[0]["title"] for embeds in discord.channel] == ["5 days passed"]
        assert "ERROR" not in one.log + other.log
