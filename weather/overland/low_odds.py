"""The odds of a coming night's low."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from operator import add

from weather.dice import TWO_D6
from weather.overland.inputs import Setting
from weather.overland.odds import Chances, Odds, read_off, roll_odds, summed_by, warmth_odds
from weather.overland.ruling import RuledWeather
from weather.overland.step import final_low_f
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


def low_odds(
    yesterday: Odds, day: Odds, setting: Setting, totals: Chances, ruling: RuledWeather | None
) -> Chances:
    """`totals` are the day's temperature roll's. A separate night roll is taken as independent of it."""
    if setting.has_living_nights and not ruling:
        # The step caps each low at its high. Doing so here would take ten times as long, and seldom matter.
        return _living_lows({state: chance for state, chance in day.warmth.items() if state}, day, setting)
    read, lows = cache(_low_reader(yesterday, day, setting)), defaultdict[int, float](float)
    for rolled, rolled_chance in warmth_odds(yesterday.warmth, totals, setting).items():
        for rolled_f, high_chance in high_odds(rolled, setting).items():
            warmth, high_f = ruling.temperature(rolled, rolled_f, setting) if ruling else (rolled, rolled_f)
            for low_f, low_chance in read(warmth).items():
                final_f = final_low_f(low_f, high_f, rolled_f, warmth, setting, ruling)
                lows[final_f] += rolled_chance * high_chance * low_chance
    return lows


def _low_reader(yesterday: Odds, day: Odds, setting: Setting) -> Callable[[Warmth], Chances]:
    """Gives the odds of the low, before any ruling, after a day of some warmth."""
    if setting.has_living_nights:
        return lambda warmth: _living_lows({warmth: 1.0}, day, setting)
    if not setting.options.night_roll:
        return lambda warmth: reading_odds(night_after(warmth, None, setting, None), setting, night=True)
    any_day = roll_warmth(7, None, setting)
    nights = roll_odds(
        yesterday.warmth, TWO_D6, lambda total, last: night_after(any_day, last, setting, total)
    )
    _, lows = read_off(nights, lambda night: reading_odds(night, setting, night=True), None)
    return lambda _: lows


def _living_lows(days: Mapping[Warmth, float], day: Odds, setting: Setting) -> Chances:
    departures = summed_by(days, lambda warmth: warmth.departure)
    nights = roll_odds(departures, TWO_D6, living_night_departure)
    clear = summed_by(nights, lambda departure: average_f(Warmth(0, "cold", departure), setting, night=True))
    clouds = summed_by(day.precipitation, lambda result: 0 if result is None else cloud_f(result, setting))
    return roll_odds(clear, clouds, add)
