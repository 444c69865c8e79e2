"""The odds of a coming day's "going": its ground, and the miles that a party can make.

The ground is followed together with the precipitation roll, since wet days come in spells. Each day's
temperature and wind are taken from their own odds, as if they did not depend on the ground.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from weather.overland.day import Day
from weather.overland.ground import SCORCHING_F, Ground, GroundState
from weather.overland.inputs import Setting, Site
from weather.overland.odds import Chances, Odds, roll_precipitation, summed_by
from weather.overland.ruling import RuledWeather
from weather.overland.sky import SKIES, Sky, sky_for
from weather.overland.step import ground_through_the_day
from weather.overland.temperature import FREEZING_F
from weather.overland.travel import Means, is_slowed, miles_earned


class Going(NamedTuple):
    """`slowed` is the chance that the travel factor is under 1. At sea, the ground is None."""

    ground: Mapping[Ground | None, float]
    miles: Mapping[float, float]
    slowed: float


class GoingOdds:
    """Follows the odds from today, a day at a time."""

    def __init__(self, today: Day, means: Means) -> None:
        self._today, self._means = today, means
        self._travel = cache(self._travel_in)
        self._rolls_by_dawn: dict[GroundState, dict[int | None, float]] = {
            today.next_dawn: {today.results.precipitation: 1.0}
        }

    def next_day(self, odds: Odds, setting: Setting, totals: Chances, ruling: RuledWeather | None) -> Going:
        """`odds` are that day's, and `totals` its precipitation roll's."""
        highs = _merged(odds.high_f, lambda high_f: (high_f <= FREEZING_F, high_f >= SCORCHING_F))
        winds = cache(lambda sky: _merged(odds.wind_under(sky), partial(self._effect_of_wind, setting.site)))
        days: dict[tuple[Ground, Sky, int], float] = defaultdict(float)
        onward: dict[GroundState, dict[int | None, float]] = defaultdict(lambda: defaultdict(float))
        for last_night, yesterday in self._rolls_by_dawn.items():
            for results in _by_sky(roll_precipitation(yesterday, totals, setting, ruling)):
                any_result, of_results = next(iter(results)), sum(results.values())
                nights: dict[GroundState, float] = defaultdict(float)
                for (high_f, of_high), (mph, of_wind) in product(
                    highs.items(), winds(SKIES[any_result]).items()
                ):
                    sky = sky_for(any_result, high_f, mph)
                    dawn, night = ground_through_the_day(last_night, sky, high_f, setting.site, ruling)
                    days[dawn.ground, sky, mph] += of_results * of_high * of_wind
                    nights[night] += of_high * of_wind
                for (night, of_night), (result, of_result) in product(nights.items(), results.items()):
                    onward[night][result] += of_night * of_result
        self._rolls_by_dawn = onward
        return self._going(days, setting)

    def _going(self, days: Mapping[tuple[Ground, Sky, int], float], setting: Setting) -> Going:
        ground: dict[Ground | None, float] = defaultdict(float)
        miles: dict[float, float] = defaultdict(float)
        slowed = 0.0
        for (underfoot, sky, mph), chance in days.items():
            earned, is_slow = self._travel(setting.site, underfoot, sky, mph)
            ground[None if setting.site.at_sea else underfoot] += chance
            miles[earned] += chance
            slowed += chance * is_slow
        return Going(ground, miles, slowed)

    def _travel_in(self, site: Site, ground: Ground, sky: Sky, mph: int) -> tuple[float, bool]:
        """The miles of such a day, and whether it is slowed. Nothing else about a day affects them."""
        setting = self._today.setting._replace(site=site)
        day = self._today._replace(setting=setting, dawn=GroundState(ground), sky=sky, wind_mph=mph)
        return miles_earned(day, self._means), is_slowed(day, self._means.on_road)

    def _effect_of_wind(self, site: Site, mph: int) -> Hashable:
        """Still air turns rain to fog. A stronger wind may slow a clear, dry day."""
        return mph == 0, self._travel(site, Ground.DRY, Sky.CLEAR, mph)


def _merged(chances: Chances, effect: Callable[[int], Hashable]) -> Chances:
    """Readings with the same effect are counted as the lowest of them."""
    lowest: dict[Hashable, int] = {}
    return summed_by(
        dict(sorted(chances.items())), lambda reading: lowest.setdefault(effect(reading), reading)
    )


def _by_sky(results: Chances) -> list[Chances]:
    """Precipitation results, grouped by the sky that the table prints for them."""
    groups: dict[Sky, dict[int, float]] = defaultdict(dict)
    for result, chance in results.items():
        groups[SKIES[result]][result] = chance
    return list(groups.values())
