"""How often the forecast's slow going, lows and dates of arrival come true, over every climate."""

from collections.abc import Iterator
from itertools import product
from statistics import fmean

from scripts.benchmarks.tools import Figure
from weather.calendar import EARTH
from weather.climate import CODES, builtin
from weather.journey.costs import Land, Scale
from weather.journey.march import Progress, march, tolls_along
from weather.journey.outlook import KnownHex, Setout, likely_arrival
from weather.overland.day import Carry, Day
from weather.overland.forecast import FORECAST_DAYS, Outlook, Quality, forecast
from weather.overland.inputs import Options, Site
from weather.overland.rolls import PlaceDice
from weather.overland.travel import ON_FOOT, is_slowed, miles_earned
from weather.place import Place, Year

DAYS = 365
JOURNEY_HEXES, JOURNEY_EVERY = 8, 40


def measure() -> Iterator[Figure]:
    pairs: list[tuple[Outlook, Day]] = []
    journeys: list[tuple[bool, int]] = []
    for code, natural in product(CODES, (False, True)):
        place = Place(
            PlaceDice(f"honest {natural}", code),
            Year(builtin(code), EARTH, False, natural),
            Site(),
            Options(),
        )
        days = list(place.fold(0, 3 * DAYS, Carry(), {}))
        for today in range(DAYS, 2 * DAYS):
            coming = days[today + 1 : today + 1 + FORECAST_DAYS]
            pairs += zip(forecast(days[today], [(day, None) for day in coming]), coming, strict=True)
        journeys += (_journey(place, days, today) for today in range(DAYS, 2 * DAYS, JOURNEY_EVERY))
    for percent in range(10, 100, 20):
        told = [
            (one.slowed_chance, is_slowed(day, True))
            for one, day in pairs
            if abs(100 * one.slowed_chance - percent) <= 5
        ]
        said, came = map(fmean, zip(*told, strict=True))
        yield Figure(
            f"Slow going, told as about {percent}%",
            f"told {said:.1%}, true {came:.1%}, of {len(told):,}",
            "5 points",
        )
    held = fmean(one.low_from_f <= day.low_f <= one.low_to_f for one, day in pairs)
    yield Figure("The range of lows holds", f"{held:.0%}", "80% or more")
    yield Figure(
        "The likeliest ground is the true one",
        f"{fmean(one.ground is day.ground for one, day in pairs):.0%}",
        "",
    )
    held, width = map(fmean, zip(*journeys, strict=True))
    measured = f"{held:.0%} of {len(journeys)}, and spans {width:.1f} days"
    yield Figure(f"The range of dates for {JOURNEY_HEXES} hexes holds", measured, "80% or more")


def _journey(place: Place, days: list[Day], today: int) -> tuple[bool, int]:
    tolls = tolls_along([Land(place.site.terrain)] * (JOURNEY_HEXES + 1), Scale(), ON_FOOT)
    setout = Setout(today, days[today], today, Progress(), tolls, ON_FOOT)
    earliest, latest = likely_arrival(
        setout, [KnownHex(place, days[today])] * (JOURNEY_HEXES + 1), Quality.WEATHER_WISE
    )
    assert earliest is not None
    assert latest is not None
    progress, day = Progress(), today
    while progress.entered < JOURNEY_HEXES:
        progress, day = march(progress, miles_earned(days[day], ON_FOOT), tolls), day + 1
    return earliest <= day <= latest, latest - earliest + 1
