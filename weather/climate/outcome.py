"""The weather that a climate gives under the rules: each season's means, and its shares of mud and snow."""

from functools import lru_cache
from itertools import cycle, islice
from math import dist
from statistics import fmean
from typing import NamedTuple

from weather.climate.climate import Climate
from weather.climate.footing import DRY, Footing, footing_after, share
from weather.climate.months import Means, average
from weather.climate.settled import expected
from weather.overland.ground import Ground
from weather.overland.inputs import Options, Setting, Storms
from weather.season import SEASONS, Season

_WEEKS_IN_SEASON, _DAYS_IN_WEEK = 13, 7
_MAX_YEARS = 4
_CLOSE_ENOUGH = 0.002


class Outcome(NamedTuple):
    high_f: float
    low_f: float
    wet_share: float
    wind_mph: float
    mud_share: float
    snow_share: float


@lru_cache(maxsize=128)
def outcomes(
    climate: Climate,
    *,
    natural: bool = False,
    fronts: bool = True,
    drifting: bool = False,
    storms: Storms = Storms.NONE,
) -> tuple[Outcome, ...]:
    """For each season of a year on grassland, with the ground that the season before it left."""
    options = Options(fronts=fronts, drifting_systems=drifting, storms=storms)
    weeks = {season: _weeks(climate, season, natural, options) for season in SEASONS}
    grounds = _ground_shares(weeks)
    return tuple(Outcome(*_means(weeks[season]), *grounds[season]) for season in SEASONS)


def season_outcome(climate: Climate, season: Season, *, natural: bool, fronts: bool = True) -> Means:
    """One season's means, without the odds of mud and snow, which are slow to compute."""
    return _means(_weeks(climate, season, natural, Options(fronts=fronts)))


def _weeks(climate: Climate, season: Season, natural: bool, options: Options) -> list[Setting]:
    phases = [
        (season.order + (week + 0.5) / _WEEKS_IN_SEASON) / len(SEASONS) for week in range(_WEEKS_IN_SEASON)
    ]
    return [
        Setting(climate.modifiers(season), climate.normal(phase) if natural else None, options=options)
        for phase in phases
    ]


def _means(weeks: list[Setting]) -> Means:
    means = {setting: expected(setting) for setting in set(weeks)}
    return average([means[setting] for setting in weeks])


def _ground_shares(weeks: dict[Season, list[Setting]]) -> dict[Season, tuple[float, float]]:
    """Each season's shares of mud and snow. Repeats the year from a dry summer until they stop changing."""
    footing = DRY
    starts: dict[Season, list[float]] = {}
    shares = {}
    for season in islice(cycle(SEASONS), Season.SUMMER.order, _MAX_YEARS * len(SEASONS)):
        start = [share(footing, ground) for ground in Ground]
        if season in starts and dist(start, starts[season]) < _CLOSE_ENOUGH:
            break
        starts[season] = start
        dawns = _dawns(footing, weeks[season])
        footing = dawns.pop()
        shares[season] = (
            fmean(share(d, Ground.MUD) for d in dawns),
            fmean(share(d, Ground.SNOW) for d in dawns),
        )
    return shares


def _dawns(first: Footing, weeks: list[Setting]) -> list[Footing]:
    """Each of a season's dawns, and then the next season's first."""
    dawns = [first]
    for setting in weeks:
        for _ in range(_DAYS_IN_WEEK):
            dawns.append(footing_after(dawns[-1], setting))
    return dawns
