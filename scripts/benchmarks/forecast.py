"""How often the forecast's chances, lows and dates of arrival come true, over every climate."""

from collections.abc import Iterator
from statistics import fmean

from scripts.benchmarks.tools import Figure
from weather.calendar import EARTH
from weather.climate import CODES, builtin
from weather.journey.costs import Land, Scale
from weather.journey.march import Progress, march, tolls_along
from weather.journey.outlook import KnownHex, Setout, likely_arrival
from weather.overland.day import Carry, Day
from weather.overland.drift import DriftingDice
from weather.overland.forecast import FORECAST_DAYS, Outlook, Quality, forecast
from weather.overland.inputs import Options, Site, Storms
from weather.overland.rolls import PlaceDice
from weather.overland.travel import ON_FOOT, is_slowed, miles_earned
from weather.place import Place, Year

DAYS = 365
PERCENTS = (10, 30, 50, 70, 90)
JOURNEY_HEXES, JOURNEY_EVERY = 8, 40


def measure() -> Iterator[Figure]:
    yield from _figures(
        "by the book", [(code, natural, False) for code in CODES for natural in (False, True)]
    )
    yield from _figures("living", [(code, True, True) for code in CODES])


def _figures(way: str, cases: list[tuple[str, bool, bool]]) -> Iterator[Figure]:
    pairs: list[tuple[Outlook, Day]] = []
    journeys: list[tuple[bool, int]] = []
    for code, natural, living in cases:
        dice = DriftingDice(f"honest {code}", 0, 0) if living else PlaceDice(f"honest {natural}", code)
        options = Options(drifting_systems=living, storms=Storms.TRUE if living else Storms.NONE)
        place = Place(dice, Year(builtin(code), EARTH, False, natural), Site(), options)
        days, end = list(place.fold(0, 4 * DAYS, Carry(), {})), (3 if living else 2) * DAYS
        for today in range(DAYS, end):
            coming = days[today + 1 : today + 1 + FORECAST_DAYS]
            pairs += zip(forecast(days[today], [(day, None) for day in coming]), coming, strict=True)
        journeys += (_journey(place, days, today) for today in range(DAYS, end, JOURNEY_EVERY))
    yield _calibration(f"{way}: rain or snow", [(one.wet_chance, day.sky.wet) for one, day in pairs])
    yield _calibration(
        f"{way}: slow going", [(one.slowed_chance, is_slowed(day, True)) for one, day in pairs]
    )
    held = fmean(one.low_from_f <= day.low_f <= one.low_to_f for one, day in pairs)
    yield Figure(f"{way}: the range of lows holds", f"{held:.0%}", "80% or more")
    right = fmean(one.ground is day.ground for one, day in pairs)
    yield Figure(f"{way}: the likeliest ground is the true one", f"{right:.0%}")
    held, width = map(fmean, zip(*journeys, strict=True))
    measured = f"{held:.0%} of {len(journeys)}, and spans {width:.1f} days"
    yield Figure(f"{way}: the range of dates for {JOURNEY_HEXES} hexes holds", measured, "80% or more")


def _calibration(what: str, told: list[tuple[float, bool]]) -> Figure:
    bands = ([came for said, came in told if abs(100 * said - percent) <= 5] for percent in PERCENTS)
    measured = ", ".join(f"{fmean(band):.0%}" for band in bands)
    return Figure(
        f"{what}, told as about {', '.join(map(str, PERCENTS))}%, comes true", measured, "within 5 points"
    )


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
