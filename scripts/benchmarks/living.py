"""Measures living weather against real stations' figures: the table in docs/accuracy.md."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from statistics import correlation, fmean
from typing import NamedTuple

from scripts.benchmarks.tools import Figure
from weather.calendar import EARTH
from weather.climate import builtin
from weather.climate.outcome import outcomes
from weather.overland.day import Carry, Day
from weather.overland.drift import DriftingDice
from weather.overland.ground import Ground
from weather.overland.inputs import DIRECTIONS, Options, Site, Storms
from weather.overland.rolls import PlaceDice
from weather.overland.wind import BEAUFORT
from weather.place import Place, Year
from weather.season import SEASONS
from weather.terrain import Terrain

YEARS = 20
CLIMATES = ("Cfb", "Cfa", "Dfa")
YEARS_FOR_ODDS, CLIMATES_FOR_ODDS = 300, ("Am", "BSk", "Cfb", "Csa", "Dfb", "ET")
GALE_MPH, STORM_MPH, HURRICANE_MPH = (BEAUFORT[force].from_mph for force in (8, 10, 12))
APART = {75: (0.93, 0.60, 0.86), 167: (0.81, 0.44, 0.60), 361: (0.65, 0.21, 0.31)}


class Aim(NamedTuple):
    what: str
    measured: float
    least: float
    most: float


@cache
def days_in(
    code: str,
    x: float = 0,
    y: float = 0,
    storms: Storms = Storms.TRUE,
    living: bool = True,
    terrain: Terrain = Terrain.GRASSLAND,
    years: int = YEARS,
) -> list[Day]:
    dice = DriftingDice(f"aims {code}", x, y) if living else PlaceDice("aims", code)
    year, options = Year(builtin(code), EARTH, False, living), Options(drifting_systems=living, storms=storms)
    return list(Place(dice, year, Site(terrain), options).fold(1, years * 365, Carry(), {}))


def _high(day: Day) -> float:
    return day.high_f - (day.setting.normal.high_f if day.setting.normal else 0)


def _low(day: Day) -> float:
    return day.low_f - (day.setting.normal.low_f if day.setting.normal else 0)


def _wet(day: Day) -> float:
    return day.sky.wet


def _wind(day: Day) -> float:
    return day.wind_mph


READINGS = {"High": _high, "Wet": _wet, "Wind": _wind}


def _alike(read: Callable[[Day], float], some: Sequence[Day], others: Sequence[Day]) -> float:
    return correlation([*map(read, some)], [*map(read, others)])


def aims_of(code: str) -> Iterator[Aim]:
    """Those that every climate should meet."""
    days = days_in(code)
    for (name, read), limits in zip(READINGS.items(), ((0.55, 0.77), (0.2, 0.35), (0.25, 0.45)), strict=True):
        yield Aim(f"{name}, with yesterday’s", _alike(read, days[:-1], days[1:]), *limits)
    for miles, reals in APART.items():
        for (name, read), real in zip(READINGS.items(), reals, strict=True):
            for way, at in (("east", (miles, 0)), ("south", (0, miles))):
                alike = _alike(read, days, days_in(code, *at))
                yield Aim(f"{name}, {miles} miles {way}", alike, real - 0.15, min(1, real + 0.15))
    west, east = (_alike(_wet, days[1:], days_in(code, x)[:-1]) for x in (-320, 320))
    yield Aim("Wet, with yesterday’s 320 miles west, less east", west - east, 0.1, 1)
    yield Aim("Wind with wet", correlation([*map(_wind, days)], [*map(_wet, days)]), 0.15, 0.35)
    yield Aim("High with low", correlation([*map(_high, days)], [*map(_low, days)]), 0.45, 0.8)
    wet, dry = (fmean(_high(day) - _low(day) for day in days if day.sky.wet is wet) for wet in (True, False))
    yield Aim("The day’s range in °F, wet days less dry", wet - dry, -7, -2)
    turns = [
        (DIRECTIONS.index(one.wind_from) - DIRECTIONS.index(other.wind_from)) % len(DIRECTIONS)
        for one, other in pairwise(days)
        if one.wind_from and other.wind_from
    ]
    yield Aim("Wind within 45° of yesterday’s", fmean(turn in (7, 0, 1) for turn in turns), 0.5, 0.7)


def a_year(days: Sequence[Day], mph: int) -> float:
    return 365 * fmean(day.wind_mph >= mph for day in days)


def storm_aims(living: bool) -> Iterator[Aim]:
    def days(code: str, storms: Storms = Storms.TRUE, terrain: Terrain = Terrain.GRASSLAND) -> list[Day]:
        return days_in(code, storms=storms, living=living, terrain=terrain, years=3 * YEARS)

    for code in CLIMATES:
        yield Aim(f"Gales a year in {code}", a_year(days(code), GALE_MPH), 0.3, 4)
    yield Aim("Gales a year in Cfc", a_year(days("Cfc"), GALE_MPH), 15, 365)
    yield Aim("Force 10 a year in Cfb", a_year(days("Cfb"), STORM_MPH), 1 / 60, 1)
    yield Aim(
        "Hurricanes a year on an Af sea", a_year(days("Af", terrain=Terrain.SEA), HURRICANE_MPH), 1 / 60, 1
    )
    yield Aim("Dramatic: gales a year in Cfb", a_year(days("Cfb", Storms.DRAMATIC), GALE_MPH), 10, 25)
    yield Aim("Dramatic: force 10 a year in Cfb", a_year(days("Cfb", Storms.DRAMATIC), STORM_MPH), 1, 365)
    if living:
        gale, other = (
            fmean(_wet(day) for day in days("Cfb") if (day.wind_mph >= GALE_MPH) is so)
            for so in (True, False)
        )
        yield Aim("Gale days are wet, against other days", gale / other, 1.5, 2.5)


def measure() -> Iterator[Figure]:
    for aims in zip(*map(aims_of, CLIMATES), strict=True):
        yield _figure(aims)
    for aims in zip(storm_aims(living=True), storm_aims(living=False), strict=False):
        yield _figure(aims)
    yield _figure([*storm_aims(living=True)][-1:])
    yield from _climate_pages()


def _climate_pages() -> Iterator[Figure]:
    """The largest gap, in any season, between a climate page's odds and what is played."""
    seasons = [EARTH.season(day, False) for day in range(1, YEARS_FOR_ODDS * 365 + 1)]
    gaps = []
    for code in CLIMATES_FOR_ODDS:
        days = days_in.__wrapped__(code, years=YEARS_FOR_ODDS)
        for season, told in zip(SEASONS, outcomes(builtin(code), natural=True, drifting=True), strict=True):
            some = [day for day, its in zip(days, seasons, strict=True) if its is season]
            mud, snow = (fmean(day.ground is ground for day in some) for ground in (Ground.MUD, Ground.SNOW))
            gaps.append(
                (told.wet_share - fmean(map(_wet, some)), told.mud_share - mud, told.snow_share - snow)
            )
    measured = ", ".join(f"{100 * max(map(abs, some)):.1f}" for some in zip(*gaps, strict=True))
    yield Figure("The climate pages’ wet days, mud and snow miss by at most, in points", measured, "3")


def _figure(aims: Sequence[Aim]) -> Figure:
    what, _, least, most = aims[0]
    return Figure(what, ", ".join(f"{aim.measured:.2f}" for aim in aims), f"{least:.2g} to {most:.3g}")
