from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from weather.calendar import EARTH
from weather.climate import builtin
from weather.overland.day import Carry
from weather.overland.ground import Ground
from weather.overland.inputs import Options, Setting, Site
from weather.overland.rolls import PlaceDice
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky
from weather.overland.step import step
from weather.place import Place, RuledSpan, Year, anchor, ruled_days


def place(code="Dfb", southern=False, natural=False, rulings=()):
    year = Year(builtin(code), EARTH, southern, natural)
    return Place(PlaceDice("seed", code), year, Site(), Options(), rulings)


def stepped(where, first, last, carry):
    """Day by day, with nothing remembered."""
    climate, calendar, southern, natural = where.year
    for number in range(first, last + 1):
        normal = climate.normal(calendar.year_phase(number, southern)) if natural else None
        setting = Setting(climate.modifiers(calendar.season(number, southern)), normal, where.site)
        day = step(carry, where.dice.roll(number), setting)
        carry = day.carry
    return day


def snowed_in(number):
    ruled = place(rulings=(RuledSpan(number, number, RuledWeather(high_f=-40, ground=Ground.SNOW)),))
    return {number: next(ruled.fold(number, number, Carry(), {}))}


def test_the_anchor_is_the_start_of_the_previous_block():
    assert [anchor(day) for day in (-1, 0, 364, 365, 730)] == [-730, -365, -365, 0, 365]


@settings(max_examples=15)
@given(st.sampled_from(["Dfb", "EF", "Af"]), st.booleans(), st.booleans(), st.integers(-400, 800))
def test_an_unplayed_day_is_the_plain_fold_from_its_anchor(code, southern, natural, number):
    where = place(code, southern, natural)
    assert list(where.days(number, number, {})) == [stepped(where, anchor(number), number, Carry())]


def test_a_day_is_the_same_in_any_range_that_holds_it():
    days = list(place("EF").days(360, 370, {}))
    assert days == [next(place("EF").days(number, number, {})) for number in range(360, 371)]


def test_a_played_day_is_kept_and_leads_on_to_the_next():
    played = snowed_in(200)
    before, kept, after = place().days(199, 201, played)
    assert before == next(place().days(199, 199, {}))
    assert kept is played[200]
    assert after == stepped(place(), 201, 201, kept.carry)
    assert after.ground == "snow"


@pytest.mark.parametrize(("played_on", "start"), [(363, 365), (364, 365), (700, 701)])
def test_the_fold_starts_at_the_later_of_the_last_played_day_and_the_anchor(played_on, start):
    played = snowed_in(played_on)
    carry = played[played_on].carry if played_on + 1 == start else Carry()
    assert next(place("EF").days(730, 730, played)) == stepped(place("EF"), start, 730, carry)


def test_a_stay_is_one_unbroken_fold():
    days = list(place().days_in_a_row(300, 800, {}))
    assert all((late.yesterday, late.dawn) == early.carry for early, late in pairwise(days))


def test_the_hemispheres_have_opposite_seasons():
    north, south = (next(place(southern=southern).days(15, 15, {})) for southern in (False, True))
    season = EARTH.season(15, False)
    assert north.setting.modifiers == builtin("Dfb").modifiers(season)
    assert south.setting.modifiers == builtin("Dfb").modifiers(season.opposite)


def test_overlapping_rulings_are_merged_day_by_day():
    spans = [RuledSpan(1, 3, RuledWeather(sky=Sky.RAINY)), RuledSpan(3, 9, RuledWeather(wind_mph=40))]
    assert ruled_days(spans, 2, 4) == {
        2: RuledWeather(sky=Sky.RAINY),
        3: RuledWeather(sky=Sky.RAINY, wind_mph=40),
        4: RuledWeather(wind_mph=40),
    }
