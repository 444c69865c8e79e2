"""How a played day was made, as JSON: its dice, setting, rulings, results and ground.

Each part is a list in the order of its named tuple's fields. That order is a stored format: a new field goes
last and has a default.
"""

from enum import StrEnum
from typing import Any, TypeVar

from weather.overland.day import Day, Results
from weather.overland.ground import Ground, GroundState
from weather.overland.inputs import Direction, Modifiers, Normal, Options, Setting, Site
from weather.overland.rolls import Dice, Totals
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky
from weather.overland.temperature import Warmth
from weather.terrain import Terrain

Member = TypeVar("Member", bound=StrEnum)


def optional(enum: type[Member], value: str | None) -> Member | None:
    return enum(value) if value else None


def write(day: Day) -> dict[str, Any]:
    return {part: getattr(day, part) for part in _READERS}


def read(workings: dict[str, Any]) -> dict[str, Any]:
    return {part: workings[part] and reader(*workings[part]) for part, reader in _READERS.items()}


def _results(warmth: list[Any], precipitation: int, wind: int) -> Results:
    return Results(Warmth(*warmth), precipitation, wind)


def _dice(totals: list[int], spare: int) -> Dice:
    return Dice(Totals(*totals), spare)


def _setting(
    modifiers: list[int], normal: list[float] | None, site: list[Any], options: list[bool]
) -> Setting:
    terrain, mud_prone, elevation_ft, paved_road, wind, *rest = site
    return Setting(
        Modifiers(*modifiers),
        Normal(*normal) if normal else None,
        Site(Terrain(terrain), mud_prone, elevation_ft, paved_road, optional(Direction, wind), *rest),
        Options(*options),
    )


def ruled_weather(*values: Any) -> RuledWeather:
    ruled = RuledWeather(*values)
    return ruled._replace(
        totals=ruled.totals and Totals(*ruled.totals),
        sky=optional(Sky, ruled.sky),
        wind_from=optional(Direction, ruled.wind_from),
        ground=optional(Ground, ruled.ground),
    )


def _ground(ground: str, *counts: int) -> GroundState:
    return GroundState(Ground(ground), *counts)


_READERS: dict[str, Any] = {
    "yesterday": _results,
    "original_dice": _dice,
    "setting": _setting,
    "ruling": ruled_weather,
    "results": _results,
    "dawn": _ground,
    "next_dawn": _ground,
}
