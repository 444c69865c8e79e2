"""The players' forecast: the exact odds of the coming days, given a hint about each day's dice.

The hint is a band that each 2d6 total lies in: 3 wide for tomorrow, and twice as wide for each day after. The
band's position round the total is itself random, so the totals within it keep their plain 2d6 odds.
"""

from collections.abc import Iterable
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from weather.dice import TWO_D6, entropy
from weather.overland.day import Carry, Day
from weather.overland.odds import FAIR_DICE, Chances, Odds, wet_chance
from weather.overland.rolls import Dice
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky
from weather.overland.step import step

FORECAST_DAYS = 5
TOMORROWS_BAND = 3
RANGE_HOLDS = 0.8


class Quality(StrEnum):
    NONE = "none"
    ALMANAC = "almanac"
    WEATHER_WISE = "weather-wise"
    TRUTH = "truth"


class Outlook(NamedTuple):
    days_ahead: int
    sky: Sky
    wet_chance: float
    high_from_f: int
    high_to_f: int
    wind_from_mph: int
    wind_to_mph: int


def forecast(
    today: Day, coming: Iterable[tuple[Day, RuledWeather | None]], quality: Quality = Quality.WEATHER_WISE
) -> list[Outlook]:
    """An outlook for each coming day.

    `coming` pairs each true day with the rulings that players may foresee. Only the day's original dice and
    setting are read, so a hidden ruling does not affect the forecast.
    """
    if quality is Quality.NONE:
        return []
    if quality is Quality.TRUTH:
        return _truth(today.carry, coming)
    outlooks, odds = [], Odds.after(today.results)
    for days_ahead, (day, foreseen) in enumerate(coming, start=1):
        dice = foreseen.dice(day.original_dice) if foreseen else day.original_dice
        totals = _revealed(dice, days_ahead) if quality is Quality.WEATHER_WISE else FAIR_DICE
        if foreseen and foreseen.totals:
            totals = ({dice.totals[0]: 1.0}, {dice.totals[1]: 1.0}, {dice.totals[2]: 1.0})
        odds = odds.tomorrow(day.setting, totals, foreseen)
        outlooks.append(_outlook(days_ahead, odds))
    return outlooks


def _truth(carry: Carry, coming: Iterable[tuple[Day, RuledWeather | None]]) -> list[Outlook]:
    outlooks = []
    for days_ahead, (true_day, foreseen) in enumerate(coming, start=1):
        day = step(carry, true_day.original_dice, true_day.setting, foreseen)
        outlooks.append(
            Outlook(
                days_ahead, day.sky, float(day.sky.wet), day.high_f, day.high_f, day.wind_mph, day.wind_mph
            )
        )
        carry = day.carry
    return outlooks


def _revealed(dice: Dice, days_ahead: int) -> tuple[Chances, Chances, Chances]:
    width = TOMORROWS_BAND * 2 ** (days_ahead - 1)

    def band(roll: int) -> Chances:
        lowest = dice.totals[roll] - (dice.totals[roll] + entropy(dice.spare, "forecast", roll)) % width
        inside = {total: odds for total, odds in TWO_D6.items() if lowest <= total < lowest + width}
        share = sum(inside.values())
        return {total: odds / share for total, odds in inside.items()}

    return band(0), band(1), band(2)


def _outlook(days_ahead: int, odds: Odds) -> Outlook:
    skies = odds.skies()
    wet = round(wet_chance(skies), 2)
    # The icon must agree with the chance shown: a wet sky is named only when wet is the likelier outcome.
    fitting = [sky for sky in skies if sky.wet == (wet >= 0.5)]
    likeliest = max(fitting, key=lambda sky: skies[sky])
    return Outlook(
        days_ahead, likeliest, wet, *_narrowest_range(odds.high_f), *_narrowest_range(odds.wind_mph)
    )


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
