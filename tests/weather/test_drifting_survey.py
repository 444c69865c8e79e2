from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.weather.test_survey import places, seeds, spans, typed_daily
from weather import place as folding
from weather.calendar import EARTH
from weather.climate import builtin
from weather.drifting_survey import DriftingSurvey
from weather.overland.day import Carry
from weather.overland.drift import DriftingDice
from weather.overland.ground import Ground
from weather.overland.inputs import Options, Site, Storms
from weather.overland.reading import Reading
from weather.overland.ruling import RuledWeather
from weather.place import Place, RuledSpan, Year
from weather.ruling_set import RulingSet
from weather.season import SEASONS
from weather.survey import surveyed


def quickly(place, day, played, read):
    rulings = RulingSet(place.rulings)
    return Reading.of(
        read(DriftingSurvey(rulings, day), place._replace(rulings=()), rulings.everything, played)
    )


@settings(max_examples=60)
@given(places, seeds, st.integers(-40, 800), st.none() | st.integers(0, 900), st.booleans(), spans)
def test_it_agrees_with_the_plain_fold(place, seed, first, played_ago, typed, span):
    near = span._replace(first_day=first - span.first_day % 90, last_day=first - span.first_day % 90 + 2)
    place = place._replace(
        dice=DriftingDice(seed, 0, 0),
        year=place.year._replace(natural=int(seed) % 5 > 0),
        options=place.options._replace(drifting_systems=True, storms=Storms.DRAMATIC),
        rulings=(*typed_daily(first - 70, first + 3) * typed, *[near] * (span.last_day % 2)),
    )
    played = {}
    if played_ago is not None:
        snowed_in = place._replace(rulings=(RuledSpan(-999, 999, RuledWeather(ground=Ground.SNOW)),))
        (played[first - played_ago],) = snowed_in.fold(first - played_ago, first - played_ago, Carry(), {})
    for day, plain in enumerate(place.days(first, first + 6, played), start=first):
        assert surveyed(place, day, played) == plain
        assert quickly(place, day, played, DriftingSurvey.with_ground) == Reading.of(plain)
        assert quickly(place, day, played, DriftingSurvey.air)[:-1] == Reading.of(plain)[:-1]


def test_the_air_needs_no_fold_and_the_ground_only_one():
    year = Year(builtin("Cfb"), EARTH, southern=False, natural=True)
    place = Place(
        DriftingDice("few steps", 0, 0), year, Site(), Options(drifting_systems=True), typed_daily(1, 500)
    )
    with patch.object(folding, "step", wraps=folding.step) as step:
        quickly(place, 500, {}, DriftingSurvey.air)
        assert step.call_count == 0
        for day in range(490, 501):
            quickly(place, day, {}, DriftingSurvey.with_ground)
        assert 0 < step.call_count <= 100


def with_precipitation(code, modifier):
    usual = builtin(code)
    return usual.with_modifiers(
        {one: usual.modifiers(one)._replace(precipitation=modifier) for one in SEASONS}
    )


def living(climate, seed, site, rulings=()):
    year = Year(climate, EARTH, southern=False, natural=True)
    return Place(DriftingDice(seed, 0, 0), year, site, Options(drifting_systems=True), rulings)


def test_ground_that_lasts_for_years_is_taken_from_a_day_played_just_before_the_anchor():
    place, eve = living(with_precipitation("EF", -11), "lasting", Site(cooling_f=60)), folding.anchor(400) - 1
    snowed_in = place._replace(rulings=(RuledSpan(eve, eve, RuledWeather(ground=Ground.SNOW)),))
    played = {eve: next(snowed_in.fold(eve, eve, Carry(), {}))}
    assert next(place.days(400, 400, played)).ground is Ground.SNOW
    assert quickly(place, 400, played, DriftingSurvey.with_ground).ground is Ground.SNOW


def test_mud_that_was_ruled_long_ago_lasts_in_endless_rain_on_ground_that_makes_none():
    muddied = (RuledSpan(20, 20, RuledWeather(ground=Ground.MUD)),)
    place = living(with_precipitation("Af", 9), "soaked", Site(mud_prone=False), muddied)
    assert next(place.days(100, 100, {})).ground is Ground.MUD
    assert quickly(place, 100, {}, DriftingSurvey.with_ground).ground is Ground.MUD


def test_warm_ground_that_cannot_be_muddy_is_found_in_ten_steps():
    place = living(builtin("Af"), "no mud", Site(mud_prone=False))
    with patch.object(folding, "step", wraps=folding.step) as step:
        assert quickly(place, 100, {}, DriftingSurvey.with_ground).ground is Ground.DRY
    assert step.call_count == 10
