"""The odds of a coming night's low."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from operator import add
from typing import TypeVar

from weather.dice import TWO_D6
from weather.overland.inputs import Setting
from weather.overland.odds import Chances, Odds, read_off, roll_odds, warmth_odds
from weather.overland.ruling import RuledWeather
from weather.overland.step import settled_low_f
from weather.overland.temperature import (
    Warmth,
    average_f,
    cloud_f,
    high_odds,
    living_night_departure,
    night_after,
    reading_odds,
    roll_warmth,
)

State = TypeVar("State")


def low_odds(
    yesterday: Odds, day: Odds, setting: Setting, totals: Chances, ruling: RuledWeather | None
) -> Chances:
    """`totals` are the day's temperature roll's. A separate night roll is taken as independent of it."""
    if setting.has_living_nights and not ruling:
        # Holding each low to its high would take ten times as long, and seldom changes one.
        return _living({state: chance for state, chance in day.warmth.items() if state}, day, setting)
    read, lows = cache(_reader(yesterday, day, setting)), defaultdict[int, float](float)
    for rolled, rolled_chance in warmth_odds(yesterday.warmth, totals, setting).items():
        for rolled_f, high_chance in high_odds(rolled, setting).items():
            warmth, high_f = ruling.temperature(rolled, rolled_f, setting) if ruling else (rolled, rolled_f)
            for low_f, low_chance in read(warmth).items():
                settled_f = settled_low_f(low_f, high_f, rolled_f, warmth, setting, ruling)
                lows[settled_f] += rolled_chance * high_chance * low_chance
    return lows


def _reader(yesterday: Odds, day: Odds, setting: Setting) -> Callable[[Warmth], Chances]:
    """Gives the odds of the low, before any ruling, after a day of some warmth."""
    if setting.has_living_nights:
        return lambda warmth: _living({warmth: 1.0}, day, setting)
    if not setting.options.night_roll:
        return lambda warmth: reading_odds(night_after(warmth, None, setting, None), setting, night=True)
    any_day = roll_warmth(7, None, setting)
    nights = roll_odds(
        yesterday.warmth, TWO_D6, lambda total, last: night_after(any_day, last, setting, total)
    )
    _, lows = read_off(nights, lambda night: reading_odds(night, setting, night=True), None)
    return lambda _: lows


def _living(days: Mapping[Warmth, float], day: Odds, setting: Setting) -> Chances:
    departures = _summed(days, lambda warmth: warmth.departure)
    nights = roll_odds(departures, TWO_D6, living_night_departure)
    clear = _summed(nights, lambda departure: average_f(Warmth(0, "cold", departure), setting, night=True))
    clouds = _summed(day.precipitation, lambda result: 0 if result is None else cloud_f(result, setting))
    return roll_odds(clear, clouds, add)


def _summed(chances: Mapping[State, float], value: Callable[[State], int]) -> Chances:
    summed: dict[int, float] = defaultdict(float)
    for state, chance in chances.items():
        summed[value(state)] += chance
    return summed
