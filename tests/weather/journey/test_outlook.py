import pytest

from weather.calendar import EARTH
from weather.climate import builtin
from weather.journey.costs import Land, Scale
from weather.journey.march import Progress, march, tolls_along
from weather.journey.outlook import HORIZON_DAYS, KnownHex, Setout, likely_arrival
from weather.overland.day import Carry
from weather.overland.forecast import Quality
from weather.overland.inputs import Options, Site
from weather.overland.rolls import PlaceDice
from weather.overland.travel import ON_FOOT, miles_earned
from weather.place import Place, Year

PLACE = Place(PlaceDice("seed", "1/Dfb"), Year(builtin("Dfb"), EARTH, False, False), Site(), Options())
DAYS = list(PLACE.fold(0, 1200, Carry(), {}))


def told_and_true(today, hexes, quality=Quality.WEATHER_WISE, wait=0, place=PLACE):
    tolls = tolls_along([Land("grassland")] * (hexes + 1), Scale(), ON_FOOT)
    setout = Setout(today, DAYS[today], today + wait, Progress(), tolls, ON_FOOT)
    progress, day = Progress(), today + wait
    while progress.entered < hexes:
        progress, day = march(progress, miles_earned(DAYS[day], ON_FOOT), tolls), day + 1
    return likely_arrival(setout, [KnownHex(place, DAYS[today])] * (hexes + 1), quality), day


def test_the_range_holds_four_journeys_in_five_and_is_narrow():
    journeys = [told_and_true(today, 6) for today in range(1, 1100, 19)]
    assert sum(earliest <= day <= latest for (earliest, latest), day in journeys) >= 0.8 * len(journeys)
    assert sum(latest - earliest for (earliest, latest), _ in journeys) < 4 * len(journeys)


@pytest.mark.parametrize("today", [10, 200, 300])
def test_the_truth_knows_the_day_of_a_short_journey(today):
    told, day = told_and_true(today, 1, Quality.TRUTH, wait=1)
    assert told == (day, day)


def test_an_almanac_knows_nothing_of_the_coming_dice():
    other = PLACE._replace(dice=PlaceDice("another seed", "1/Dfb"))
    for today in (10, 200, 300):
        assert told_and_true(today, 5, Quality.ALMANAC, place=other) == told_and_true(
            today, 5, Quality.ALMANAC
        )


def test_a_long_journey_has_no_dates():
    assert told_and_true(10, HORIZON_DAYS + 1)[0] == (None, None)
