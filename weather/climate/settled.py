"""The long-run ("settled") odds of a day's weather, once the same modifiers have applied for many days."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from weather.climate.months import Means
from weather.overland.drift import AFTER_FRONTS
from weather.overland.drift_odds import precipitation_with_tomorrows, wet_and_windy
from weather.overland.inputs import Modifiers, Normal, Options, Setting, Storms
from weather.overland.odds import Chances, Odds, summed_by, usual_totals, wet_chance
from weather.overland.sky import Sky
from weather.overland.temperature import Warmth, average_f, night_after

State = TypeVar("State")
Pairs = Mapping[tuple[State, State], float]
"""The chance of each result today together with each result tomorrow."""

# A front keeps about a quarter of yesterday's deviation, and natural temperatures (True) two thirds. After
# this many days, under 0.1% of the first day's is left.
_DAYS_TO_SETTLE = {False: 6, True: 18}
_ANY_NORMAL = Normal(0, 0, 1)


class _Roll(NamedTuple):
    """All that the odds of one of the three rolls depend on."""

    modifier: int
    fronts: bool
    natural: bool = False
    drifting: bool = False
    storms: Storms = Storms.NONE

    @property
    def setting(self) -> Setting:
        modifiers = Modifiers(*[self.modifier] * len(Modifiers._fields))
        options = Options(fronts=self.fronts, drifting_systems=self.drifting, storms=self.storms)
        return Setting(modifiers, _ANY_NORMAL if self.natural else None, options=options)


def settled(setting: Setting) -> Odds:
    """The long-run odds for a land hex, with the printed average temperatures."""
    warmth = _settled(_temperature_roll(setting)).warmth
    options = setting.options
    windy = _settled(
        _Roll(
            setting.modifiers.wind, options.fronts, drifting=options.drifting_systems, storms=options.storms
        )
    )
    precipitation = _settled(_precipitation_roll(setting)).precipitation
    highs = summed_by(_rolled(warmth), lambda state: average_f(state, setting))
    under = _wind_under_each_sky(setting._replace(normal=None)) if options.drifting_systems else {}
    return Odds(warmth, precipitation, windy.wind, highs, windy.wind_mph, under)


@lru_cache(maxsize=256)
def _wind_under_each_sky(setting: Setting) -> Mapping[Sky, Chances]:
    return wet_and_windy(setting, AFTER_FRONTS, AFTER_FRONTS).mph_under


def expected(setting: Setting) -> Means:
    odds = settled(setting)
    return Means(
        high_f=sum(high * chance for high, chance in odds.high_f.items()),
        low_f=sum(_low_f(warmth, setting) * chance for warmth, chance in _rolled(odds.warmth).items()),
        wet_share=wet_chance(odds.skies()),
        wind_mph=sum(mph * chance for mph, chance in odds.wind_mph.items()),
    )


def warmth_pairs(setting: Setting) -> Pairs[Warmth]:
    return _pairs(_temperature_roll(setting))[0]


def precipitation_pairs(setting: Setting) -> Pairs[int]:
    if setting.options.drifting_systems:
        modifier = setting.modifiers.precipitation
        pairs = precipitation_with_tomorrows().items()
        return {(today + modifier, tomorrow + modifier): chance for (today, tomorrow), chance in pairs}
    return _pairs(_precipitation_roll(setting))[1]


def _temperature_roll(setting: Setting) -> _Roll:
    if setting.normal:
        return _Roll(0, setting.options.fronts, natural=True)
    return _Roll(setting.modifiers.day, setting.options.fronts)


def _precipitation_roll(setting: Setting) -> _Roll:
    return _Roll(
        setting.modifiers.precipitation, setting.options.fronts, drifting=setting.options.drifting_systems
    )


def _low_f(warmth: Warmth, setting: Setting) -> int:
    night = night_after(warmth, None, setting, 7 if setting.has_living_nights else None)
    return min(average_f(night, setting, night=True), average_f(warmth, setting))


@cache
def _settled(roll: _Roll) -> Odds:
    odds = Odds.after(None)
    for _ in range(_DAYS_TO_SETTLE[roll.natural]):
        odds = odds.tomorrow(roll.setting, usual_totals(roll.setting.options))
    return odds


@cache
def _pairs(roll: _Roll) -> tuple[Pairs[Warmth], Pairs[int]]:
    odds, blank = _settled(roll), Odds.after(None)
    warmth = {
        (today, tomorrow): chance
        for today, share in _rolled(odds.warmth).items()
        for tomorrow, chance in _rolled(
            blank._replace(warmth={today: share}).tomorrow(roll.setting).warmth
        ).items()
    }
    precipitation = {
        (today, tomorrow): chance
        for today, share in _rolled(odds.precipitation).items()
        for tomorrow, chance in _rolled(
            blank._replace(precipitation={today: share}).tomorrow(roll.setting).precipitation
        ).items()
    }
    return warmth, precipitation


def _rolled(chances: Mapping[State | None, float]) -> dict[State, float]:
    """The chances without `None`, the state of having no previous day, which only the first day has."""
    return {state: chance for state, chance in chances.items() if state is not None}
