"""The sender, against a stand-in that fails in each way that Discord can."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from campaigns.discord.sender import LEASE, Sender
from campaigns.models import Post, Webhook
from campaigns.play.parties import split
from campaigns.play.webhooks import send_test
from tests.campaigns.discord.posting import dates, deliver, do, hook
from tests.campaigns.discord.stand_in import DRIBBLE, HANG, HOLD, SECRET
from tests.factories import act, rule, skip, take_back
from weather.errors import InputError


@pytest.fixture
def two_days(hooked):
    skip(hooked, 1)
    skip(hooked, 1)
    return dates(hooked.campaign, 2, 3)


def in_the_air(discord, time, fault):
    discord.faults, sender = [fault], Sender(time)
    sender.step()
    assert discord.asked.wait(10)
    return sender


@pytest.mark.parametrize("status", [500, 503, 403, 302, 307])
def test_a_failure_is_tried_again_ever_later_and_nothing_overtakes_it(two_days, discord, time, status):
    discord.faults = [status] * 3
    for tries, wait in enumerate([1, 2, 4], start=1):
        deliver(time)
        time.passes(wait - 0.1)
        deliver(time)
        assert len(discord.requests) == tries
        time.passes(0.1)
    assert f"({status})" in Webhook.objects.get().failure
    assert SECRET not in Webhook.objects.get().failure
    deliver(time)
    assert discord.dates == two_days
    assert {seen.path for seen in discord.requests} == {f"/api/webhooks/1/{SECRET}?wait=true"}
    assert Webhook.objects.values_list("failure", "delivered_at").get() == ("", time.now)


@pytest.mark.parametrize(("asked", "wait"), [(42.5, 42.5), ("soon", 5), (float("nan"), 5), (1e99, 86_400)])
def test_a_429_is_waited_out_even_if_a_new_day_comes(hooked, discord, time, asked, wait):
    discord.faults = [(429, {"retry_after": asked})]
    skip(hooked, 1)
    deliver(time)
    skip(hooked, 1)
    time.passes(wait - 0.1)
    deliver(time)
    assert len(discord.requests) == 1
    time.passes(0.1)
    deliver(time)
    assert discord.dates == dates(hooked.campaign, 2, 3)


@pytest.mark.parametrize("status", [404, 401])
def test_a_webhook_that_is_gone_is_used_no_more_until_one_is_pasted(two_days, hooked, discord, time, status):
    discord.faults = [status]
    deliver(time)
    skip(hooked, 1)
    time.passes(10_000)
    deliver(time)
    assert len(discord.requests) == 1
    with pytest.raises(InputError, match="posting has stopped"):
        do(send_test, hooked)
    hook(hooked, discord)
    skip(hooked, 1)
    deliver(time)
    assert discord.dates == dates(hooked.campaign, 5)


def test_a_message_that_somebody_deleted_does_not_stop_the_webhook(two_days, hooked, discord):
    deliver()
    discord.messages.clear()
    rule(hooked, wind_mph=90)
    deliver()
    skip(hooked, 1)
    deliver()
    assert discord.dates == dates(hooked.campaign, 4)


def test_a_post_that_is_refused_does_not_hold_up_the_next(two_days, discord):
    discord.faults = [400]
    deliver()
    assert discord.dates == two_days[1:]


def test_an_answer_without_an_id_counts_as_delivered(hooked, discord):
    discord.faults = [(204, None)]
    skip(hooked, 1)
    deliver()
    take_back(hooked)
    deliver()
    assert (discord.methods, Post.objects.count()) == (["POST"], 0)


@pytest.mark.parametrize("fault", [HANG, DRIBBLE])
def test_a_slow_answer_is_given_up_and_holds_up_no_other_webhook(hooked, discord, time, fault):
    scouts = act(split, hooked, name="Scouts")
    hook(scouts, discord)
    skip(hooked, 1)
    sender = in_the_air(discord, time, fault)
    skip(scouts, 2)
    deliver(time)
    assert discord.dates == dates(hooked.campaign, 3)
    time.passes(10)
    sender.step()
    assert (sender.attempts, Webhook.objects.first().failure) == ([], "Discord did not answer in time.")
    time.passes(1)
    deliver(time)
    assert discord.dates == dates(hooked.campaign, 3, 2)


def test_what_a_killed_sender_held_is_sent_when_its_lease_ends(two_days, discord, time):
    in_the_air(discord, time, HANG)
    deliver(time)
    assert len(discord.requests) == 1
    time.passes(LEASE.total_seconds())
    deliver(time)
    assert discord.dates == two_days


@pytest.mark.parametrize(
    ("change", "methods"),
    [(take_back, ["POST", "DELETE"]), (lambda party: rule(party, wind_mph=90), ["POST", "PATCH"])],
)
def test_a_post_that_changes_while_it_is_being_sent_is_put_right(hooked, discord, time, change, methods):
    skip(hooked, 1)
    sender = in_the_air(discord, time, HOLD)
    change(hooked)
    discord.released.set()
    sender.finish()
    assert discord.methods == methods
    assert discord.channel == list(Post.objects.values_list("embeds", flat=True))


def test_an_origin_that_is_no_longer_listed_gets_nothing(two_days, discord, settings):
    settings.WEBHOOK_ORIGINS = set()
    deliver()
    assert discord.requests == []
    assert "HEXCAST_WEBHOOK_ORIGINS" in Webhook.objects.get().failure


def test_a_sender_with_a_limit_waits_for_a_short_pause_but_not_a_long_one(two_days, hooked, discord):
    discord.faults = [(429, {"retry_after": 0.1}), None, (429, {"retry_after": 600})]
    Sender(timezone.now, hooked.campaign, timezone.now() + timedelta(seconds=300)).finish()
    assert (discord.dates, len(discord.requests)) == (two_days[:1], 3)


def test_several_senders_deliver_each_post_once_and_in_order(transactional_db, hooked, discord):
    for _ in range(12):
        skip(hooked, 1)

    def send(_):
        try:
            Sender(timezone.now).finish()
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(send, range(4)))
    assert discord.dates == dates(hooked.campaign, *range(2, 14))
