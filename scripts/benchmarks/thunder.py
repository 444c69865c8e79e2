"""Counts days of thunder a year in each climate that has a real station, in both ways to play."""

from collections.abc import Iterator
from statistics import mean

from scripts.benchmarks.tools import Figure
from weather.calendar import EARTH
from weather.climate import builtin
from weather.overland.day import Carry
from weather.overland.drift import DriftingDice
from weather.overland.inputs import Options, Site
from weather.overland.rolls import PlaceDice
from weather.overland.way_to_play import WayToPlay
from weather.place import Place, Year
from weather.story.thunder import has_thunder

YEARS = 12
NEAR_ENOUGH_DAYS = 8

# Days a year at 16 airports, 2001–2015, from Weather Underground's records.
STATIONS = {
    "Am": {"Jakarta": 108.4},
    "Aw": {"Lagos": 104.1},
    "BWh": {"Lima": 0.1, "Phoenix": 19.9},
    "BSk": {"Denver": 53.4},
    "Csb": {"Cape Town": 5.0},
    "Cwb": {"Mexico City": 86.7},
    "Cfa": {"Houston": 58.9, "Tokyo": 18.0},
    "Cfb": {"Melbourne": 12.9},
    "Cfc": {"Reykjavík": 0.9},
    "Dwa": {"Beijing": 30.0},
    "Dfa": {"Chicago": 41.4},
    "Dfb": {"Edmonton": 29.7, "Novosibirsk": 25.5},
    "Dfc": {"Anchorage": 1.7},
}


def thunder_days(code: str, way: WayToPlay, years: int = YEARS) -> float:
    chosen = way.options
    dice = DriftingDice(code, 0, 0) if chosen.drifting_systems else PlaceDice("thunder", code)
    year = Year(builtin(code), EARTH, False, chosen.natural_temperatures)
    place = Place(dice, year, Site(), Options(drifting_systems=chosen.drifting_systems, storms=chosen.storms))
    return sum(has_thunder(day, code) for day in place.fold(1, years * 365, Carry(), {})) / years


def aim(code: str) -> tuple[float, float]:
    """Within a factor of two, or 8 days, of the mean of the code's stations."""
    real = mean(STATIONS[code].values())
    return max(0, min(real / 2, real - NEAR_ENOUGH_DAYS)), max(real * 2, real + NEAR_ENOUGH_DAYS)


def measure() -> Iterator[Figure]:
    for code, stations in STATIONS.items():
        real = ", ".join(f"{name} {days:.0f}" for name, days in stations.items())
        measured = ", ".join(f"{thunder_days(code, way):.1f} {way}" for way in WayToPlay)
        yield Figure(f"Days of thunder a year, {code} ({real})", measured, "{:.0f}–{:.0f}".format(*aim(code)))
