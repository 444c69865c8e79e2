"""What the channel shows after each thing that a GM can do."""

import json
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaigns.backup.writing import write_backup
from campaigns.chat import chat_length
from campaigns.discord.embeds import embeds_for
from campaigns.history.players import players_view
from campaigns.models import Hex, Party, Post, Webhook
from campaigns.play import patch, undo
from campaigns.play.campaigns import change_settings, delete_campaign
from campaigns.play.days import advance_all, next_day
from campaigns.play.journeys import set_out
from campaigns.play.notes import add_note
from campaigns.play.own_effects import import_effects
from campaigns.play.parties import form_party, merge, retire, split
from campaigns.play.rulings import UnconfirmedError, withdraw_ruling
from campaigns.play.webhooks import post_today, remove_webhook, send_test, set_webhook
from tests.campaigns.discord.posting import dates, deliver, do, hook
from tests.campaigns.discord.stand_in import SECRET
from tests.campaigns.logs.files import bring
from tests.factories import act, add_hex, first_party, rule, skip, take_back
from tests.promises.evenings import a_world, make_move, moves, settings_of_a_world
from weather.errors import InputError
from weather.overland.effects.own import OwnEffect
from weather.units import Units


def days_on(party, count=1):
    for _ in range(count):
        act(next_day, party)


def test_a_new_day_is_stored_first_and_then_posted_as_the_players_see_it(hooked, discord):
    days_on(hooked)
    assert (Post.objects.count(), discord.requests) == (1, [])
    deliver()
    [request], view = discord.requests, players_view(hooked, Units.IMPERIAL)
    assert request.path.endswith(f"{SECRET}?wait=true")
    assert request.headers["User-Agent"].startswith("DiscordBot (")
    assert request.body == {"embeds": embeds_for(view, 1, Units.IMPERIAL), "allowed_mentions": {"parse": []}}
    [embed] = request.body["embeds"]
    assert view.report.headline.name in embed["title"]
    assert view.report.sentence in embed["description"]
    assert len(embed["fields"][-1]["value"].splitlines()) == len(view.forecast) > 0


def test_a_channel_has_the_units_chosen_for_it(party, discord):
    hook(party, discord, units="metric")
    rule(party, first_day=2, high_f=20, wind_mph=20)
    skip(party, 1)
    skip(party, 20)
    deliver()
    text = json.dumps(discord.channel, ensure_ascii=False)
    assert ("−7 °C" in text, "32 km/h" in text, "°F" in text, "mph" in text) == (True, True, False, False)


@pytest.mark.parametrize(
    ("passing", "title"),
    [
        (lambda party: skip(party, 5), "5 days passed"),
        (lambda party: skip(party, 1000), "1,000 days passed"),
        (
            lambda party: advance_all(campaign=party.campaign, revision=party.campaign.revision, days=3),
            "3 days passed",
        ),
        (lambda party: bring(party, "\n".join(["Rain"] * 400), start=2), "400 days passed"),
    ],
)
def test_many_days_at_once_post_one_summary(hooked, discord, passing, title):
    passing(hooked)
    deliver()
    hooked.refresh_from_db()
    assert [embeds[0]["title"] for embeds in discord.channel] == [title]
    assert discord.dates == dates(hooked.campaign, hooked.day)


def test_a_journeys_summary_says_where_each_day_was(hooked, discord):
    campaign = hooked.campaign
    hexes = [add_hex(campaign, f"010{row}") for row in range(2, 6)]
    act(set_out, hooked, to=hexes[-1])
    skip(hooked, 12)
    deliver()
    [(summary, today)] = discord.channel
    assert len(summary["description"].splitlines()) == 12
    assert "· 0103" in summary["description"]
    assert today["author"]["name"] == f"The party · {hooked.hex}"


def test_a_log_of_the_past_posts_nothing(hooked, discord):
    bring(hooked, "\n".join(["Rain"] * 50), start=-49)
    deliver()
    assert (hooked.days.count(), discord.requests) == (51, [])


def test_undo_withdraws_a_post_and_redo_makes_it_again(hooked, discord):
    days_on(hooked, 2)
    deliver()
    both = discord.channel
    take_back(hooked)
    deliver()
    assert discord.channel == both[:1]
    take_back(hooked, reverse=undo.redo)
    deliver()
    assert (discord.channel, discord.methods) == (both, ["POST", "POST", "DELETE", "POST"])


def test_a_day_undone_before_delivery_is_never_sent(hooked, discord):
    days_on(hooked)
    for _ in range(3):
        take_back(hooked)
        take_back(hooked, reverse=undo.redo)
    deliver()
    assert (discord.methods, Post.objects.count()) == (["POST"], 1)


@pytest.mark.parametrize("day", [3, 6, 7])
def test_a_ruling_edits_its_post_and_withdrawing_it_edits_it_back(hooked, discord, day):
    """Day 3 is inside a summary, 6 has an earlier post of its own, and 7 is today."""
    skip(hooked, 4)
    days_on(hooked, 2)
    deliver()
    before = discord.channel
    ruling = rule(hooked, first_day=day, wind_mph=90)
    deliver()
    assert ["Hurricane" in str(embeds) for embeds in discord.channel] == [day == one for one in (3, 6, 7)]
    withdraw_ruling(ruling=ruling, revision=hooked.campaign.revision, confirmed=True)
    deliver()
    assert discord.channel == before
    assert set(discord.methods[3:]) == {"PATCH"}
    assert all(seen.body["allowed_mentions"] == {"parse": []} for seen in discord.requests)


def test_a_preview_and_secrets_send_nothing(hooked, discord):
    campaign = hooked.campaign
    days_on(hooked)
    deliver()
    with pytest.raises(UnconfirmedError):
        rule(hooked, wind_mph=90, confirmed=False)
    rule(hooked, first_day=3, wind_mph=70, note="SECRET")
    act(add_note, hooked, day=2, text="SECRET", secret=True)
    effects = [OwnEffect("SECRET", secret=True)]
    import_effects(campaign=campaign, revision=campaign.revision, effects=effects, replace=False)
    unseen = add_hex(campaign, "0909", name="SECRET")
    skip(form_party(campaign=campaign, revision=campaign.revision, name="SECRET", hex=unseen, day=1), 5)
    deliver()
    assert discord.methods == ["POST"]


def test_by_a_button_nothing_is_posted_until_it_is_pressed(party, discord):
    hook(party, discord, automatic=False)
    days_on(party, 3)
    assert not Post.objects.exists()
    do(post_today, party)
    with pytest.raises(InputError, match="has its post already"):
        do(post_today, party)
    take_back(party)
    deliver()
    assert [embeds[0]["title"] for embeds in discord.channel] == ["2 days passed"]
    days_on(party, 2)
    do(set_webhook, party, automatic=True)
    days_on(party)
    deliver()
    assert discord.dates == dates(party.campaign, 3, 6)
    assert len(discord.channel[-1]) == 1


def test_a_test_is_posted_once_and_not_kept(hooked, discord):
    do(send_test, hooked)
    deliver()
    assert (discord.channel[0][0]["title"], Post.objects.count()) == ("A test from Hexcast", 0)


def test_a_party_that_waits_to_merge_posts_its_wait_and_says_that_it_has_ended(hooked, discord):
    others = act(split, hooked, name="Scouts")
    skip(others, 3)
    act(merge, hooked, into=others, wait=True)
    skip(others, 1)
    deliver()
    assert discord.dates == dates(hooked.campaign, 4)
    assert "has joined another" in discord.channel[0][-1]["description"]


def test_undoing_a_retirement_puts_the_post_back_as_it_was(hooked, discord):
    act(split, hooked, name="Scouts")
    days_on(hooked)
    deliver()
    before = discord.channel
    act(retire, hooked)
    deliver()
    assert discord.channel != before
    take_back(hooked)
    deliver()
    assert discord.channel == before


def test_a_webhook_waits_for_its_undone_party_and_is_in_no_patch_or_backup(campaign, party, discord):
    scouts = act(split, party, name="Scouts")
    hook(scouts, discord)
    do(post_today, scouts)
    deliver()
    take_back(party)
    deliver()
    assert discord.channel == []
    assert SECRET not in str([patch.unpack(action.patch) for action in campaign.actions.all()])
    assert SECRET.encode() not in write_backup(campaign)
    take_back(party, reverse=undo.redo)
    days_on(campaign.parties.get(name="Scouts"))
    deliver()
    assert discord.dates == dates(campaign, 2)
    take_back(party, 2)
    deliver()
    days_on(party)
    assert not Webhook.objects.exists()


def test_removing_the_webhook_or_the_campaign_drops_what_was_waiting(hooked, discord):
    campaign = hooked.campaign
    days_on(hooked)
    do(remove_webhook, hooked)
    campaign.refresh_from_db()
    assert (campaign.has_webhooks, Post.objects.count()) == (False, 0)
    hook(hooked, discord)
    days_on(hooked)
    delete_campaign(campaign=campaign, revision=campaign.revision, typed_name=campaign.name)
    assert (Webhook.objects.count(), Post.objects.count()) == (0, 0)


@pytest.mark.parametrize("days", [1, 14, 300])
def test_the_longest_words_fit_discords_limits_and_mention_nobody(hooked, discord, days):
    campaign, nasty = hooked.campaign, "@everyone <@1> **🐉**_" * 20
    change_settings(campaign=campaign, revision=campaign.revision, game="plain")
    effects = [OwnEffect(f"{number} {nasty}"[:60]) for number in range(100)]
    import_effects(campaign=campaign, revision=campaign.revision, effects=effects, replace=False)
    Party.objects.update(name=nasty[:80])
    Hex.objects.update(name="*" * 80)
    rule(hooked, first_day=2, days=days, wind_mph=90)
    skip(hooked, days)
    campaign.weather_days.update(event=nasty * 20)
    act(add_note, hooked, day=1, text="Any write looks again.", secret=False)
    deliver()
    [embeds] = discord.channel
    fields = embeds[-1]["fields"]
    parts = [
        *((embed["title"], 256) for embed in embeds),
        *((embed["description"], 4096) for embed in embeds),
        *((field["name"], 256) for field in fields),
        *((field["value"], 1024) for field in fields),
        (embeds[-1]["author"]["name"], 256),
    ]
    assert all(0 < chat_length(text) <= limit for text, limit in parts)
    assert sum(chat_length(text) for text, _ in parts) <= 6000
    assert "everyone" in embeds[-1]["description"]
    assert not any("@everyone" in text or "<@1>" in text for text, _ in parts)


steps = st.one_of(moves, st.sampled_from(["undo", "undo", "redo", "deliver"]))


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(settings_of_a_world, st.lists(steps, min_size=5, max_size=14))
def test_after_any_evening_the_channel_tells_each_day_once_in_order(db, discord, options, evening):
    discord.messages.clear()
    with a_world(options) as campaign:
        hook(first_party(campaign), discord)
        for step in evening:
            if step == "deliver":
                deliver()
            elif isinstance(step, str):
                with suppress(InputError):
                    getattr(undo, step)(campaign=campaign, revision=campaign.revision)
            else:
                make_move(campaign, *step)
        deliver()
        party, posts = first_party(campaign), list(Post.objects.order_by("pk"))
        assert [day for post in posts for day in range(post.first_day, post.day + 1)] == [
            *range(2, party.day + 1)
        ]
        assert discord.dates == dates(campaign, *(post.day for post in posts))
        for post, embeds in zip(posts, discord.channel, strict=True):
            weather = party.days.get(day=post.day).weather
            assert f"{Units.IMPERIAL.temperature(weather.high_f)} / " in embeds[-1]["description"]
        if posts:
            assert discord.channel[-1][-1:] == embeds_for(
                players_view(party, Units.IMPERIAL), 1, Units.IMPERIAL
            )
