"""The exact odds of a day's weather, computed from the odds of the day before.

The three rolls never affect each other's fronts, so each has its own distribution.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple, TypeVar

from weather.dice import TWO_D6
from weather.overland.day import Results
from weather.overland.drift import AFTER_FRONTS
from weather.overland.fronts import result_of
from weather.overland.inputs import Options, Setting
from weather.overland.ruling import RuledWeather
from weather.overland.sky import SKIES, Sky, sky_for
from weather.overland.storms import wind_odds
from weather.overland.temperature import (
    FREEZING_F,
    Warmth,
    column_for,
    departure_after,
    high_odds,
    roll_warmth,
)

State = TypeVar("State", bound=Hashable)
Earlier = TypeVar("Earlier", bound=Hashable)
Chances = Mapping[int, float]
FAIR_DICE = (TWO_D6, TWO_D6, TWO_D6)


def usual_totals(options: Options) -> tuple[Chances, Chances, Chances]:
    return (TWO_D6, AFTER_FRONTS, AFTER_FRONTS) if options.drifting_systems else FAIR_DICE


class Odds(NamedTuple):
    """The chances of one day's results, and of the highs and wind speeds that they give."""

    warmth: Mapping[Warmth | None, float]
    precipitation: Mapping[int | None, float]
    wind: Mapping[int | None, float]
    high_f: Chances
    wind_mph: Chances
    mph_under: Mapping[Sky, Chances] = {}
    """The wind's odds under each printed sky. Only drifting systems tie the wind to the sky."""

    @classmethod
    def after(cls, results: Results | None) -> "Odds":
        """A starting point for `tomorrow`: a day whose results are known, or no day at all."""
        warmth, precipitation, wind = results or (None, None, None)
        return cls({warmth: 1.0}, {precipitation: 1.0}, {wind: 1.0}, {}, {})

    def tomorrow(
        self,
        setting: Setting,
        totals: tuple[Chances, Chances, Chances] = FAIR_DICE,
        ruling: RuledWeather | None = None,
    ) -> "Odds":
        fronts, windy = setting.options.fronts_shift_sky_and_wind, setting.wind_modifier
        warmth, high_f = read_off(
            warmth_odds(self.warmth, totals[0], setting),
            lambda state: high_odds(state, setting),
            (lambda state, high: ruling.temperature(state, high, setting)) if ruling else None,
        )
        wind, wind_mph = read_off(
            roll_odds(self.wind, totals[2], lambda total, last: result_of(total, windy, last, fronts)),
            lambda result: wind_odds(result, setting),
            ruling.wind if ruling else None,
        )
        precipitation = roll_precipitation(self.precipitation, totals[1], setting, ruling)
        return Odds(warmth, dict(precipitation.items()), wind, high_f, wind_mph)

    def wind_under(self, printed: Sky) -> Chances:
        return self.mph_under.get(printed, self.wind_mph)

    def skies(self) -> dict[Sky, float]:
        freezing = sum(chance for high, chance in self.high_f.items() if high <= FREEZING_F)
        skies: dict[Sky, float] = defaultdict(float)
        for result, chance in self.precipitation.items():
            if result is None:
                continue
            still = self.wind_under(SKIES[result]).get(0, 0.0)
            for air_f, air_chance in ((FREEZING_F, freezing), (FREEZING_F + 1, max(0.0, 1 - freezing))):
                for mph, wind_chance in ((0, still), (1, max(0.0, 1 - still))):
                    skies[sky_for(result, air_f, mph)] += chance * (air_chance * wind_chance)
        return skies


def wet_chance(skies: Mapping[Sky, float]) -> float:
    return sum(chance for sky, chance in skies.items() if sky.wet)


def roll_precipitation(
    yesterday: Mapping[int | None, float], totals: Chances, setting: Setting, ruling: RuledWeather | None
) -> dict[int, float]:
    modifier, fronts = setting.modifiers.precipitation, setting.options.fronts_shift_sky_and_wind

    def result(total: int, last: int | None) -> int:
        rolled = result_of(total, modifier, last, fronts)
        return ruling.precipitation(rolled) if ruling else rolled

    return roll_odds(yesterday, totals, result)


def warmth_odds(
    yesterday: Mapping[Warmth | None, float], totals: Chances, setting: Setting
) -> dict[Warmth, float]:
    if not setting.normal:
        return roll_odds(yesterday, totals, lambda total, last: roll_warmth(total, last, setting))
    # A natural high depends on the departure alone; dropping the result leaves a tenth as many states.
    column, departures = column_for(setting.modifiers.day), roll_odds(yesterday, totals, departure_after)
    return {Warmth(0, column, departure): chance for departure, chance in departures.items()}


def roll_odds(
    yesterday: Mapping[Earlier, float], totals: Chances, result: Callable[[int, Earlier], State]
) -> dict[State, float]:
    today: dict[State, float] = defaultdict(float)
    for state, state_chance in yesterday.items():
        for total, total_chance in totals.items():
            today[result(total, state)] += state_chance * total_chance
    return today


def summed_by(chances: Mapping[Earlier, float], value: Callable[[Earlier], State]) -> dict[State, float]:
    """The chance of each value, from the chances of the states that give it."""
    summed: dict[State, float] = defaultdict(float)
    for state, chance in chances.items():
        summed[value(state)] += chance
    return summed


def read_off(
    rolled: Mapping[State, float],
    readings_of: Callable[[State], Chances],
    rule: Callable[[State, int], tuple[State, int]] | None,
) -> tuple[dict[State | None, float], dict[int, float]]:
    """The odds of the states and of the readings that they give, once `rule` has changed each pair."""
    states: dict[State | None, float] = defaultdict(float)
    readings: dict[int, float] = defaultdict(float)
    for rolled_state, state_chance in rolled.items():
        for rolled_reading, chance in readings_of(rolled_state).items():
            state, reading = rule(rolled_state, rolled_reading) if rule else (rolled_state, rolled_reading)
            states[state] += state_chance * chance
            readings[reading] += state_chance * chance
    return states, readings
