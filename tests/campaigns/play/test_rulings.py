import pytest

from campaigns.history.forecast import forecast_for
from campaigns.history.world import World
from campaigns.play import checks, days, rulings
from campaigns.play.campaigns import change_settings
from campaigns.play.hexes import save_hex
from campaigns.play.parties import form_party
from tests.factories import act, add_hex, first_party, make_campaign, rule, skip, take_back, weather_on
from tests.promises.evenings import everything_played
from weather.errors import InputError
from weather.overland.reading import Reading


def readings(party, first, last, hex=None):
    return [Reading.of(weather_on(party, day, hex)) for day in range(first, last + 1)]


def withdraw(ruling):
    rulings.withdraw_ruling(ruling=ruling, revision=ruling.campaign.revision, confirmed=True)


def test_a_day_can_be_planned_and_survives_undo(party):
    skip(party, 9)
    before = readings(party, 10, 12)
    rule(party, first_day=13, sky="snowy", confirmed=False)
    assert party.day == 10
    skip(party, 4)
    take_back(party)
    skip(party, 4)
    assert party.days.get(day=13).weather.sky == "snowy"
    assert readings(party, 10, 12) == before


def test_each_re_roll_brings_new_dice_and_later_unplayed_days_follow_its_front(party):
    skip(party, 11)
    before, totals = readings(party, 1, 11), {weather_on(party, 12).dice.totals}
    for _ in range(3):
        rule(party, reroll=True)
        totals.add(weather_on(party, 12).dice.totals)
    assert len(totals) == 4
    assert readings(party, 1, 11) == before
    assert weather_on(party, 13).yesterday == weather_on(party, 12).results


def test_typed_dice_keep_the_original_ones_and_their_mud_travels_with_the_party(campaign, party):
    neighbour, original = add_hex(campaign, "0102"), weather_on(party, 1).dice
    rule(party, first_day=0, ground="dry", sky="clear")
    rule(party, totals=(12, 12, 12))
    act(days.next_day, party, to=neighbour)
    assert weather_on(party, 1, campaign.hexes.get(label="0101")).original_dice == original
    assert party.days.get(day=2).weather.ground == "mud"


def test_a_played_day_changes_only_after_its_preview(dry_party):
    skip(dry_party, 12)
    before = everything_played()
    with pytest.raises(rulings.UnconfirmedError) as unconfirmed:
        rule(dry_party, first_day=3, sky="rainy", confirmed=False)
    assert everything_played() == before
    changed = unconfirmed.value.consequences.days
    assert [day.row.day for day in changed] == list(range(3, 11))
    assert [day.after.ground for day in changed] == ["dry"] + ["mud"] * 7


def test_later_played_days_keep_their_results(party):
    skip(party, 20)
    before = [weather_on(party, day).results for day in range(6, 22)]
    rule(party, first_day=5, totals=(2, 2, 2))
    assert [weather_on(party, day).results for day in range(6, 22)] == before


def test_a_ruling_on_an_unplayed_day_reaches_the_ground_of_a_played_one(dry_party):
    beyond = add_hex(dry_party.campaign, "0102", "BWh")
    skip(dry_party, 4)
    act(days.next_day, dry_party, to=beyond)
    rule(dry_party, first_day=3, sky="snowy", radius=0)
    assert dry_party.days.get(day=6).weather.ground == "snow"


def test_ruling_the_wind_of_a_played_day_leaves_its_temperature_though_the_climate_has_changed(
    campaign, party
):
    skip(party, 5)
    before = weather_on(party, 4)
    hex = campaign.hexes.get()
    hex.climate = "EF"
    save_hex(hex=hex, revision=campaign.revision)
    change_settings(campaign=campaign, revision=campaign.revision, natural_temperatures=True)
    rule(party, hex=hex, first_day=4, wind_mph=40, radius=0)
    after = weather_on(party, 4, hex)
    assert (after.wind_mph, after.high_f, after.low_f, after.dawn) == (
        40,
        before.high_f,
        before.low_f,
        before.dawn,
    )


@pytest.mark.parametrize(
    "ruled",
    [{"sky": "snowy", "days": 5}, {"totals": (2, 12, 2), "days": 3}, {"ground": "snow"}, {"reroll": True}],
)
def test_withdrawing_a_ruling_restores_every_day(party, ruled):
    skip(party, 40)
    before = everything_played()
    ruling = rule(party, first_day=8, **ruled)
    assert everything_played()["WeatherDay"] != before["WeatherDay"]
    withdraw(ruling)
    assert everything_played() == before


def test_the_narrower_reach_wins_and_then_the_newer(campaign, party):
    near, far, desert = add_hex(campaign, "0102"), add_hex(campaign, "0109"), add_hex(campaign, "0110", "BWh")
    untouched = weather_on(party, 9, desert)
    for wind_mph, radius in [(41, 0), (42, 1), (43, None), (44, None)]:
        rule(party, first_day=9, wind_mph=wind_mph, radius=radius)
    assert [weather_on(party, 9, hex).wind_mph for hex in (party.hex, near, far)] == [41, 42, 44]
    assert weather_on(party, 9, desert) == untouched


def test_a_radius_is_fixed_when_it_is_ruled(campaign, party):
    rule(party, first_day=9, wind_mph=123, radius=2)
    assert weather_on(party, 9, add_hex(campaign, "0102")).wind_mph != 123


def test_a_roll_whose_streak_is_ruled_away_stays_and_is_flagged(dry_party):
    rule(dry_party, days=7, sky="rainy")
    skip(dry_party, 6)
    act(checks.roll_checks, dry_party, day=7, typed={dry_party.key: 11})
    assert str(dry_party.days.get(day=7).checks.get()) == "The party rolled 11 against HT 10 and falls ill"
    with pytest.raises(rulings.UnconfirmedError) as unconfirmed:
        rule(dry_party, first_day=2, sky="clear", confirmed=False)
    assert [(lived.day, lived.check_due) for lived in unconfirmed.value.consequences.checks] == [(7, False)]
    rule(dry_party, first_day=2, sky="clear")
    assert "the streak behind this roll is gone" in str(dry_party.days.get(day=7).checks.get())


def test_only_a_foreseen_ruling_shows_in_the_forecast(campaign, party):
    rule(party, first_day=3, wind_mph=70)
    rule(party, first_day=4, wind_mph=65, foreseen=True)
    _, hidden, foreseen, *_ = (day.outlook for day in forecast_for(World(campaign), party))
    assert hidden.wind_to_mph < 70
    assert (foreseen.wind_from_mph, foreseen.wind_to_mph) == (65, 65)


class TestAfterYesterdayIsCorrected:
    """Day 1 was typed as twelves, day 2 was played, and day 1 was then corrected to twos."""

    @pytest.fixture(params=["stays", "travels"])
    def pair(self, request, db):
        """That party, and one whose day 1 was twos from the start."""
        corrected, from_the_start = (first_party(make_campaign()) for _ in range(2))
        for party, totals in ((corrected, (12, 12, 12)), (from_the_start, (2, 2, 2))):
            onward = add_hex(party.campaign, "0102")
            rule(party, totals=totals)
            act(days.next_day, party, to=onward if request.param == "travels" else None)
        self.as_played = weather_on(corrected, 2)
        rule(corrected, first_day=1, totals=(2, 2, 2))
        return corrected, from_the_start

    def test_today_keeps_its_weather(self, pair):
        assert weather_on(pair[0], 2).results == self.as_played.results

    @pytest.mark.parametrize(
        "ruled", [{"totals": (8, 8, 8)}, {"reroll": True}, {"totals": (8, 8, 8), "days": 3}]
    )
    def test_new_dice_take_their_front_from_the_corrected_day(self, pair, ruled):
        made = [rule(party, **ruled) for party in pair]
        assert weather_on(pair[0], 2) == weather_on(pair[1], 2)
        for ruling in made:
            withdraw(ruling)
        assert weather_on(pair[0], 2) == weather_on(pair[1], 2)

    def test_a_ruled_wind_leaves_the_other_rolls_as_they_were_played(self, pair):
        rule(pair[0], wind_mph=40)
        assert weather_on(pair[0], 2).results[:2] == self.as_played.results[:2]

    def test_dice_that_are_overridden_change_nothing(self, pair):
        rule(pair[0], totals=(8, 8, 8), radius=0)
        rule(pair[0], first_day=1, totals=(12, 12, 12))
        before = weather_on(pair[0], 2)
        rule(pair[0], totals=(5, 5, 5))
        assert weather_on(pair[0], 2) == before


def test_the_same_dice_typed_again_follow_a_withdrawn_yesterday(party):
    rule(party, totals=(2, 2, 2))
    slip = rule(party, totals=(12, 12, 12))
    skip(party, 1)
    rule(party, totals=(8, 8, 8))
    leaning_up = weather_on(party, 2).results.wind
    withdraw(slip)
    rule(party, totals=(8, 8, 8))
    assert weather_on(party, 2).results.wind == leaning_up - 2


def test_dice_typed_for_a_day_that_another_party_played_first_follow_the_day_before(campaign, party):
    form_party(campaign=campaign, revision=campaign.revision, name="Scouts", hex=party.hex, day=3)
    for totals in ((12, 12, 12), (2, 2, 2)):
        rule(party, first_day=2, totals=totals)
        rule(party, first_day=3, totals=(8, 8, 8))
        assert weather_on(party, 3).yesterday == weather_on(party, 2).results


def test_a_withdrawn_re_roll_restores_a_day_whose_unplayed_yesterday_has_changed_climate(campaign, party):
    before = weather_on(party, 1)
    hex = campaign.hexes.get()
    hex.climate = "EF"
    save_hex(hex=hex, revision=campaign.revision)
    withdraw(rule(party, hex=hex, reroll=True, radius=0))
    assert weather_on(party, 1, hex) == before


@pytest.mark.parametrize(
    ("ruled", "cause"),
    [
        ({}, "Type the dice"),
        ({"totals": (7, 7, 13)}, "from 2 to 12"),
        ({"totals": (7, 7, 7), "reroll": True}, "not both"),
        ({"high_f": 251}, "high is a whole number from −200 °F to 250 °F"),
        ({"low_f": 20.5}, "low is a whole number"),
        ({"wind_mph": -1}, "from 0 mph to 300 mph"),
        ({"sky": "snowy", "low_f": 33}, "Snow needs"),
        ({"sky": "foggy", "wind_mph": 1}, "Fog needs"),
        ({"high_f": 40, "low_f": 41}, "cannot be above"),
        ({"reroll": True, "days": 0}, "from 1 to 366 days"),
        ({"reroll": True, "days": 367}, "from 1 to 366 days"),
        ({"reroll": True, "radius": -1}, "from 0 to 50"),
        ({"reroll": True, "radius": 51}, "from 0 to 50"),
        ({"reroll": True, "first_day": 2**31}, "too far"),
        ({"reroll": True, "note": "x" * 10_001}, "10,000 characters"),
    ],
)
def test_a_script_is_refused_what_the_form_would_refuse(party, ruled, cause):
    before = everything_played()
    with pytest.raises(InputError, match=cause):
        rule(party, **ruled)
    assert everything_played() == before


def test_a_hex_of_another_campaign_is_refused(party):
    with pytest.raises(InputError, match="not a hex of Thornmoor"):
        rule(party, reroll=True, hex=make_campaign(name="Elsewhere").hexes.get())
