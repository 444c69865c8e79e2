from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from threading import Barrier
from zoneinfo import ZoneInfo

import pytest
from django.db import connection
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from campaigns.backup.writing import write_backup
from campaigns.history.clock import clock_of
from campaigns.history.world import calendar_of
from campaigns.models import WorldClock
from campaigns.play import clock as clocks
from campaigns.play.journeys import set_out
from campaigns.play.parties import form_party, retire, split
from campaigns.play.restore import restore_campaign
from campaigns.play.undo import redo
from tests.campaigns.views.browsing import Browser
from tests.factories import UserFactory, act, add_hex, first_party, make_campaign, skip, take_back
from weather.errors import InputError

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)


def do(action, campaign, **arguments):
    campaign.refresh_from_db()
    return action(campaign=campaign, revision=campaign.revision, **arguments)


def start(campaign, **settings):
    do(clocks.set_clock, campaign, **{"now": NOON, "day": 1} | settings)


def look(campaign, **later):
    """The server looks at its clocks, this long after `NOON`. Returns each party's day."""
    for clock in clocks.running_clocks():
        clocks.run_clock(clock, NOON + timedelta(**later))
    campaign.refresh_from_db()
    return [party.day for party in campaign.parties.all()]


def test_a_day_is_played_once_at_the_hour_in_the_gms_zone(campaign):
    start(campaign, hour=20, time_zone="America/New_York")
    assert [look(campaign, hours=hours) for hours in (12.99, 13, 13, 36.99, 37)] == [[1], [2], [2], [2], [3]]


@pytest.mark.parametrize(
    ("game_days", "real_days", "expected"),
    [(3, 1, [4, 7, 22, 43]), (1, 7, [1, 1, 2, 3]), (3, 2, [1, 4, 10, 22])],
)
def test_other_rates(campaign, game_days, real_days, expected):
    start(campaign, game_days=game_days, real_days=real_days)
    assert [look(campaign, days=days)[0] for days in (1, 2, 7, 14)] == expected


@given(
    st.sampled_from(["Europe/London", "America/New_York", "America/Santiago", "Australia/Lord_Howe"]),
    st.sampled_from([0, 1, 2, 3, 23]),
    st.sampled_from([(3, 6), (3, 27), (4, 2), (9, 3), (10, 2), (10, 23), (10, 30)]),
)
def test_summer_time_neither_repeats_a_day_nor_loses_one(zone, hour, month_and_day):
    clock, now = WorldClock(day=1, hour=hour, time_zone=zone), datetime(2026, *month_and_day, tzinfo=UTC)
    clock.due_on, played = clock.first_due_after(now), []
    while len(played) < 5:
        now += timedelta(minutes=30)
        if owed := clock.days_owed(now):
            assert owed == 1
            played.append(now.astimezone(ZoneInfo(zone)))
            clock.due_on = clock.due_once_caught_up(now)
    assert [(one.date() - played[0].date()).days for one in played] == [0, 1, 2, 3, 4]
    assert sum(one.hour != hour for one in played) <= 1


def test_a_later_hour_does_not_bring_today_round_again(campaign):
    start(campaign)
    assert look(campaign, days=1) == [2]
    start(campaign, now=NOON + timedelta(1), day=2, hour=20)
    assert [look(campaign, days=1, hours=9), look(campaign, days=2, hours=8)] == [[2], [3]]


def test_it_catches_up_30_days_unasked_as_one_step(campaign):
    start(campaign)
    assert (look(campaign, days=30), campaign.actions.count()) == ([31], 1)


@pytest.mark.parametrize(("answer", "day"), [(clocks.catch_up, 32), (clocks.resume_clock, 1)])
def test_past_30_days_it_waits_for_the_gms_answer(campaign, answer, day):
    start(campaign)
    assert look(campaign, days=31) == [1]
    do(answer, campaign, now=NOON + timedelta(31))
    assert [look(campaign, days=31), look(campaign, days=32)] == [[day], [day + 1]]


def test_a_pause_is_not_made_up_for(campaign):
    start(campaign)
    do(clocks.pause_clock, campaign)
    start(campaign, hour=7)
    assert look(campaign, days=5) == [1]
    do(clocks.resume_clock, campaign, now=NOON + timedelta(5))
    assert look(campaign, days=6) == [2]


def test_parties_keep_up_travel_or_wait(campaign, party):
    far = [add_hex(campaign, f"010{row}") for row in (2, 3)][-1]
    travellers, ahead, retired = (act(split, party, name=name) for name in ("Travellers", "Ahead", "Retired"))
    act(set_out, travellers, to=far)
    skip(ahead, 25)
    act(retire, retired)
    form_party(campaign=campaign, revision=campaign.revision, name="Behind", hex=party.hex, day=-5)
    start(campaign)
    assert look(campaign, days=20) == [21, 21, 26, 1, 21]
    assert campaign.parties.get(name="Travellers").hex == far
    assert look(campaign, days=26) == [27, 27, 27, 1, 27]


def test_its_days_are_those_that_the_gm_would_have_played(campaign):
    by_hand = first_party(make_campaign())
    skip(by_hand, 9)
    start(campaign)
    for days in (1, 2, 9):
        look(campaign, days=days)
    ours, theirs = (
        [row.as_weather() for row in one.weather_days.order_by("day")] for one in (campaign, by_hand.campaign)
    )
    assert ours == theirs


def test_undoing_its_day_pauses_it_every_time_and_undoing_another_does_not(campaign):
    start(campaign)
    look(campaign, days=1)
    party = first_party(campaign)
    skip(party, 1)
    take_back(party)
    for _ in range(2):
        assert clock_of(campaign).due_on
        take_back(party)
        assert (look(campaign, days=5), clock_of(campaign).day) == ([1], 1)
        take_back(party, reverse=redo)
        assert (look(campaign, days=5), clock_of(campaign).day) == ([2], 2)
        do(clocks.resume_clock, campaign, now=NOON)


def test_its_day_can_be_undone_and_redone_after_it_is_removed(campaign):
    start(campaign)
    look(campaign, days=1)
    do(clocks.remove_clock, campaign)
    take_back(party := first_party(campaign))
    take_back(party, reverse=redo)
    assert (party.day, clock_of(campaign)) == (2, None)


def test_a_restored_clock_is_paused_with_its_settings(campaign):
    start(campaign, day=4, real_days=2, time_zone="Europe/Oslo")
    copy = restore_campaign(data=write_backup(campaign), owner=UserFactory())
    clock = clock_of(copy)
    assert (look(copy, days=9), clock.day, clock.real_days, clock.time_zone) == ([1], 4, 2, "Europe/Oslo")
    assert "paused. The campaign was restored" in Browser(copy.owner).open(copy.get_absolute_url()).text


def test_a_clock_that_cannot_play_pauses_and_says_why(campaign, party):
    start(campaign)
    form_party(campaign=campaign, revision=campaign.revision, name="Ancients", hex=party.hex, day=-40_000)
    assert look(campaign, days=1) == [1, -40_000]
    assert (clock_of(campaign).due_on, "100 years behind" in clock_of(campaign).paused_because) == (
        None,
        True,
    )


@pytest.mark.parametrize(
    "wrong",
    [
        {"hour": 24},
        {"game_days": 0},
        {"real_days": 31},
        {"time_zone": "../etc"},
        {"day": 10**12},
        {"day": 50_000},
    ],
)
def test_a_wrong_setting_is_refused_at_its_field(campaign, wrong):
    with pytest.raises(InputError) as refusal:
        start(campaign, **wrong)
    assert ([refusal.value.field], clock_of(campaign)) == ([*wrong], None)


def test_several_servers_play_a_day_once(transactional_db, campaign):
    start(campaign)
    together = Barrier(4)

    def serve(_):
        try:
            [clock] = clocks.running_clocks()
            together.wait()
            clocks.run_clock(clock, NOON + timedelta(1))
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(serve, range(4)))
    assert (look(campaign, days=1), campaign.actions.count()) == ([2], 1)
    assert clock_of(campaign).due_on


def test_every_party_is_brought_up_to_a_date_as_one_step(campaign, party):
    skip(act(split, party, name="Near"), 3)
    skip(act(split, party, name="Ahead"), 20)
    page = Browser(campaign.owner).open(f"/c/{campaign.slug}/clock/")
    assert "No party is behind" in page.press("Bring every", **{"all-day": "day 1"}).error_at("all-day")
    page.press("Bring every", **{"all-day": "day 10"})
    assert look(campaign) == [10, 10, 21]
    take_back(first_party(campaign))
    assert look(campaign) == [1, 4, 21]


def test_parties_are_brought_up_to_the_clock_or_else_to_the_furthest(campaign, party):
    skip(act(split, party, name="Ahead"), 20)
    gm, address = Browser(campaign.owner), f"/c/{campaign.slug}/clock/"
    assert gm.open(address).value_of("all-day") == [calendar_of(campaign).label(21)]
    start(campaign, day=5, now=datetime.now(UTC))
    gm.open(address).press("Bring every")
    assert look(campaign) == [5, 21]


def test_a_page_asks_about_a_long_absence_and_plays_nothing_itself(campaign):
    start(campaign, now=datetime.now(UTC) - timedelta(45))
    table = Browser(campaign.owner).open(campaign.get_absolute_url())
    assert "45 days behind" in table.text
    page = table.follow("Open the clock")
    assert first_party(campaign).day == 1
    page.press("Play them")
    assert first_party(campaign).day == 46


def test_a_date_left_alone_on_an_old_page_follows_the_clock(campaign):
    start(campaign)
    page = Browser(campaign.owner).open(reverse("clock", args=[campaign.slug]))
    assert look(campaign, days=1) == [2]
    page = page.press("Save the clock", hour="9")
    assert (page.status, page.value_of("day")) == (409, ["2 April 1200"])
    page = page.press("Save the clock")
    assert (clock_of(campaign).day, clock_of(campaign).hour) == (2, 9)
    page.press("Save the clock", day="1 April 1200")
    assert clock_of(campaign).day == 1
