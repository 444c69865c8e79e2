"""Journeys, logs, the clock, the calendar, parties, webhooks and backups, each tried against another."""

from contextlib import contextmanager
from datetime import timedelta

import pytest

from campaigns.backup.writing import write_backup
from campaigns.history.clock import clock_of, worlds_today
from campaigns.history.world import calendar_of
from campaigns.models import Action, Campaign
from campaigns.play import calendar, clock, journeys, painting, parties, undo
from campaigns.play.restore import restore_campaign
from tests.campaigns.discord.posting import hook
from tests.campaigns.discord.stand_in import StandIn
from tests.campaigns.journeys.going import at, set_out, wakings
from tests.campaigns.logs.files import bring
from tests.campaigns.maps.worlds import lay_grid
from tests.campaigns.play.test_clock import NOON, do, look, start
from tests.factories import UserFactory, act, first_party, rule, skip
from weather.calendar import PRESETS


@pytest.fixture
def party(party):
    """In 0101, at the top of a column of eight hexes. It crosses one a day, for twenty fair days."""
    lay_grid(party.campaign, 1, 8)
    rule(party, days=20, sky="clear", high_f=60, wind_mph=5, ground="dry")
    return party


@contextmanager
def undone_and_redone(campaign):
    """Afterwards, Undo must bring back the campaign as it was, and Redo as it has become."""
    done = campaign.actions.filter(stack=Action.Stack.PLAY, undone=False)
    before, count = write_backup(campaign), done.count()
    yield
    after, steps = write_backup(campaign), done.count() - count
    assert after != before
    for reverse, expected in ((undo.undo, before), (undo.redo, after)):
        for _ in range(steps):
            do(reverse, campaign)
        assert write_backup(campaign) == expected


def log_of(campaign, first, *rows):
    dated = calendar_of(campaign).label
    return "\n".join(["Date\tHex\tWeather", *(f"{dated(first + n)}\t{row}" for n, row in enumerate(rows))])


def whereabouts(campaign):
    return [(one.day, one.hex.label, bool(one.under_way)) for one in campaign.parties.filter(active=True)]


def posts(campaign):
    """The first and last day of each post that the channel should show."""
    return list(
        campaign.webhooks.get().posts.exclude(day=None).order_by("pk").values_list("first_day", "day")
    )


@pytest.fixture
def hooked(party, settings):
    stand_in = StandIn()
    settings.WEBHOOK_ORIGINS = {stand_in.origin}
    hook(party, stand_in)
    yield
    stand_in.stop()


def test_a_journey_is_planned_and_played_through_another_partys_recorded_days(campaign, party):
    scouts = act(parties.split, party, name="Scouts")
    with undone_and_redone(campaign):
        bring(scouts, log_of(campaign, 2, "0102\tHeavy rain", "0102\tHeavy rain"))
        planned = journeys.plan_journey(party, at(party, "0104")).leaving_in(0)
        set_out(party, "0104")
        skip(party, len(planned.days))
    assert party.days.get(day=2).weather == scouts.days.get(day=2).weather
    assert party.days.get(day=2).weather.as_weather().recorded
    assert len(planned.days) > 3
    assert [lived.weather.as_weather() for lived in party.days.order_by("day")] == [
        morning.day.weather for morning in (*(day.morning for day in planned.days), planned.end)
    ]
    assert whereabouts(campaign)[0] == (planned.end.day.day, "0104", False)


@pytest.mark.usefixtures("hooked")
def test_a_log_of_days_to_come_ends_a_journey_and_posts_one_summary(campaign, party):
    set_out(party, "0108")
    with undone_and_redone(campaign):
        bring(party, log_of(campaign, 2, "0102\tRain", "0103\tFog", "0103\tSunny"))
    assert (whereabouts(campaign), posts(campaign)) == ([(4, "0103", False)], [(2, 4)])
    do(undo.undo, campaign)
    assert (whereabouts(campaign), posts(campaign)) == ([(1, "0101", True)], [])


@pytest.mark.usefixtures("hooked")
def test_a_change_of_calendar_under_a_clock_renames_its_days_and_moves_none(campaign, party):
    start(campaign)
    assert look(campaign, days=2) == [3]
    due, old_date = clock_of(campaign).due_on, calendar_of(campaign).full_label(3)
    do(calendar.adopt_calendar, campaign, calendar=PRESETS["thirteen"].calendar)

    def posted_date():
        return campaign.webhooks.get().posts.latest("pk").embeds[-1]["title"].partition(" · ")[2]

    assert (worlds_today(campaign), clock_of(campaign).due_on) == (3, due)
    assert posted_date() == calendar_of(campaign).full_label(3) != old_date
    do(calendar.step_history, campaign, step=undo.undo)
    assert (posted_date(), clock_of(campaign).due_on) == (old_date, due)
    assert look(campaign, days=3) == [4]
    do(calendar.step_history, campaign, step=undo.redo)
    assert (posts(campaign), posted_date()) == ([(2, 3), (4, 4)], calendar_of(campaign).full_label(4))
    assert (
        campaign.webhooks.get()
        .posts.get(day=3)
        .embeds[-1]["title"]
        .endswith(calendar_of(campaign).full_label(3))
    )


@pytest.mark.usefixtures("hooked")
def test_the_clock_takes_both_parts_of_a_split_along_their_journey_and_posts_for_one(campaign, party):
    set_out(party, "0105")
    assert wakings(party, 1) == "0102"
    start(campaign, day=2)
    with undone_and_redone(campaign):
        campaign.refresh_from_db()
        act(parties.split, first_party(campaign), name="Scouts")
        act(parties.split, first_party(campaign), name="Campers", leave_the_journey=True)
        look(campaign, days=2)
    assert whereabouts(campaign) == [(4, "0104", True), (4, "0104", True), (4, "0102", False)]
    assert posts(campaign) == [(2, 2), (3, 4)]


@pytest.mark.parametrize(
    ("travellers_join", "expected"), [(True, (5, "0101", False)), (False, (5, "0103", True))]
)
def test_a_party_in_mid_journey_camps_until_it_can_merge(campaign, party, travellers_join, expected):
    skip(others := act(parties.split, party, name="Others"), 3)
    set_out(party, "0108")
    wakings(party, 1)
    joining, into = (party, others) if travellers_join else (others, party)
    with undone_and_redone(campaign):
        act(parties.merge, joining, into=into, wait=True)
        skip(into, 1)
    assert whereabouts(campaign) == [expected]
    assert party.days.get(day=4).woke.label == "0102"


def test_the_clock_passes_over_a_retired_party_and_camps_one_whose_route_is_erased(campaign, party):
    set_out(party, "0105")
    act(parties.retire, act(parties.split, party, name="Old hands"))
    do(painting.erase, campaign, hexes=[at(party, "0104")])
    start(campaign)
    assert look(campaign, days=2) == [3, 1]
    assert whereabouts(campaign) == [(3, "0101", True)]
    do(painting.step_history, campaign, step=undo.undo)
    look(campaign, days=6)
    assert whereabouts(campaign) == [(7, "0105", False)]


@pytest.mark.usefixtures("hooked")
def test_a_restored_journey_and_clock_go_on_as_the_originals_do_and_post_nothing(campaign, party):
    bring(party, log_of(campaign, -1, "0103\tRain", "0102\tSnow"))
    set_out(party, "0108")
    start(campaign)
    look(campaign, days=2)
    restored = restore_campaign(data=write_backup(campaign), owner=UserFactory())
    do(clock.resume_clock, restored, now=NOON + timedelta(2))
    assert look(campaign, days=9) == [10]
    assert write_backup(Campaign.objects.get(pk=restored.pk)) == write_backup(campaign)
    assert not restored.webhooks.exists()
