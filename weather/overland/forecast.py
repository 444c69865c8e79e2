"""The players' forecast: the exact odds of the coming days, given a hint about each day's dice.

The hint is a band that each 2d6 total lies in: 3 wide for tomorrow, and twice as wide for each day after. The
band's position round the total is itself random, so the totals within it keep their usual odds.
"""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from weather.dice import entropy
from weather.overland.day import Day
from weather.overland.drift_odds import wet_and_windy
from weather.overland.going_odds import Going, GoingOdds
from weather.overland.ground import Ground
from weather.overland.inputs import Options
from weather.overland.low_odds import low_odds
from weather.overland.odds import FAIR_DICE, Chances, Odds, usual_totals, wet_chance
from weather.overland.rolls import Dice
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky
from weather.overland.step import step
from weather.overland.travel import ON_FOOT, Means, is_slowed, miles_earned

FORECAST_DAYS = 5
TOMORROWS_BAND = 3
RANGE_HOLDS = 0.8


class Quality(StrEnum):
    NONE = "none"
    ALMANAC = "almanac"
    WEATHER_WISE = "weather-wise"
    TRUTH = "truth"


class Outlook(NamedTuple):
    """`ground` is the likeliest, and `miles` the median. `better_chance` is that of more miles than today."""

    days_ahead: int
    sky: Sky
    wet_chance: float
    high_from_f: int
    high_to_f: int
    wind_from_mph: int
    wind_to_mph: int
    low_from_f: int = 0
    low_to_f: int = 0
    slowed_chance: float = 0
    ground: Ground | None = None
    miles: float = 0
    better_chance: float = 0


def forecast(
    today: Day,
    coming: Iterable[tuple[Day, RuledWeather | None]],
    quality: Quality = Quality.WEATHER_WISE,
    means: Means = ON_FOOT,
) -> list[Outlook]:
    """An outlook for each coming day.

    `coming` pairs each true day with the rulings that players may foresee. Only the day's original dice and
    setting are read, so a hidden ruling does not affect the forecast.
    """
    if quality is Quality.NONE:
        return []
    if quality is Quality.TRUTH:
        return _truth(today, coming, means)
    outlooks, odds, going_odds = [], Odds.after(today.results), GoingOdds(today, means)
    for days_ahead, (day, foreseen) in enumerate(coming, start=1):
        totals = known_totals(day.original_dice, day.setting.options, foreseen, days_ahead, quality)
        under: Mapping[Sky, Chances] = {}
        if day.setting.options.drifting_systems and not foreseen:
            wet, windy, under = wet_and_windy(day.setting, totals[1], totals[2])
            totals = (totals[0], wet, windy)
        yesterday, odds = odds, odds.tomorrow(day.setting, totals, foreseen)._replace(mph_under=under)
        lows = low_odds(yesterday, odds, day.setting, totals[0], foreseen)
        going = going_odds.next_day(odds, day.setting, totals[1], foreseen)
        outlooks.append(_outlook(days_ahead, odds, lows, going, miles_earned(today, means)))
    return outlooks


def known_totals(
    original: Dice, options: Options, foreseen: RuledWeather | None, days_ahead: int, quality: Quality
) -> tuple[Chances, Chances, Chances]:
    """The odds of a coming day's three totals, as far as the forecast may know them."""
    dice = foreseen.dice(original) if foreseen else original
    if quality is Quality.TRUTH or (foreseen and foreseen.totals):
        return {dice.totals[0]: 1.0}, {dice.totals[1]: 1.0}, {dice.totals[2]: 1.0}
    usual = FAIR_DICE if foreseen and foreseen.reroll else usual_totals(options)
    return _revealed(dice, usual, days_ahead) if quality is Quality.WEATHER_WISE else usual


def _truth(today: Day, coming: Iterable[tuple[Day, RuledWeather | None]], means: Means) -> list[Outlook]:
    outlooks, day = [], today
    for days_ahead, (true_day, foreseen) in enumerate(coming, start=1):
        day = step(day.carry, true_day.original_dice, true_day.setting, foreseen)
        miles = miles_earned(day, means)
        outlooks.append(
            Outlook(
                days_ahead,
                day.sky,
                float(day.sky.wet),
                *(day.high_f, day.high_f, day.wind_mph, day.wind_mph, day.low_f, day.low_f),
                slowed_chance=float(is_slowed(day, means.on_road)),
                ground=day.ground,
                miles=miles,
                better_chance=float(miles > miles_earned(today, means)),
            )
        )
    return outlooks


def _revealed(dice: Dice, usual: Sequence[Chances], days_ahead: int) -> tuple[Chances, Chances, Chances]:
    width = TOMORROWS_BAND * 2 ** (days_ahead - 1)

    def band(roll: int) -> Chances:
        lowest = dice.totals[roll] - (dice.totals[roll] + entropy(dice.spare, "forecast", roll)) % width
        inside = {total: odds for total, odds in usual[roll].items() if lowest <= total < lowest + width}
        share = sum(inside.values())
        return {total: odds / share for total, odds in inside.items()}

    return band(0), band(1), band(2)


def _outlook(days_ahead: int, odds: Odds, lows: Chances, going: Going, todays_miles: float) -> Outlook:
    skies = odds.skies()
    wet = round(wet_chance(skies), 2)
    # The icon must agree with the chance shown: a wet sky is named only when wet is the likelier outcome.
    fitting = [sky for sky in skies if sky.wet == (wet >= 0.5)]
    likeliest = max(fitting, key=lambda sky: skies[sky])
    return Outlook(
        days_ahead,
        likeliest,
        wet,
        *_narrowest_range(odds.high_f),
        *_narrowest_range(odds.wind_mph),
        *_narrowest_range(lows),
        slowed_chance=round(going.slowed, 2),
        ground=max(going.ground, key=lambda ground: going.ground[ground]),
        miles=_median(going.miles),
        better_chance=round(sum((one for miles, one in going.miles.items() if miles > todays_miles), 0.0), 2),
    )


def _median(chances: Mapping[float, float]) -> float:
    values = sorted(chances)
    return values[bisect_left(list(accumulate(chances[value] for value in values)), 0.5)]


def _narrowest_range(chances: Chances) -> tuple[int, int]:
    values = sorted(chances)
    below = [0.0, *accumulate(chances[value] for value in values)]
    ranges, end = [], 0
    for start, lowest in enumerate(values):
        while end < len(values) and below[end + 1] - below[start] < RANGE_HOLDS:
            end += 1
        if end < len(values):
            ranges.append((values[end] - lowest, below[start] - below[end + 1], lowest, values[end]))
    return min(ranges)[2:]
