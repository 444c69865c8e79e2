"""Storms, an option: on a day that is already windy, the storm die can raise the wind to a gale or worse."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from weather.overland.inputs import Setting, Storms
from weather.overland.spare import STORM_FACES, storm_die
from weather.overland.tables import load
from weather.overland.wind import SPEEDS, speed_mph

_TABLE: dict[str, Any] = load("storms")


class _Exposure(NamedTuple):
    """All that a storm depends on, besides the wind's result."""

    storms: Storms
    climate_wind: int
    on_a_warm_sea: bool


def _exposure(setting: Setting) -> _Exposure:
    is_warm = setting.modifiers.day >= _TABLE["warm_from_day_modifier"]
    return _Exposure(setting.options.storms, setting.modifiers.wind, setting.site.at_sea and is_warm)


def stormy_result(result: int, spare: int, setting: Setting) -> int:
    """The row of the wind table that gives the day's speed. Tomorrow's front goes by the plain result."""
    if setting.options.storms is Storms.NONE:
        return result
    return _rows(result, _exposure(setting))[storm_die(spare) - 1]


def wind_mph(result: int, spare: int, setting: Setting) -> int:
    return speed_mph(stormy_result(result, spare, setting), spare)


def wind_odds(result: int, setting: Setting) -> Mapping[int, float]:
    """The chance of each speed that `wind_mph` can give."""
    if setting.options.storms is Storms.NONE:
        return SPEEDS[result].odds()
    return _speed_odds(result, _exposure(setting))


def storm_from(result: int, setting: Setting) -> int | None:
    """The lowest storm die that makes a storm of this result, if any can."""
    if setting.options.storms is Storms.NONE:
        return None
    rows = _rows(result, _exposure(setting))
    return rows.count(result) + 1 if rows[-1] != result else None


@lru_cache(maxsize=1024)
def _rows(result: int, exposure: _Exposure) -> tuple[int, ...]:
    """For each face of the storm die."""
    rule = _TABLE[exposure.storms]
    if result < rule["from_result"]:
        return (result,) * STORM_FACES
    calm, usual, windy = rule["faces"]
    faces = usual if exposure.climate_wind == 0 else windy if exposure.climate_wind > 0 else calm
    last_before_a_gale = max(result, _TABLE["gale_result"] - 1)
    rows = [
        last_before_a_gale + steps
        for steps, share in enumerate(rule["percents"], start=1)
        for _ in range(share)
    ]
    if exposure.on_a_warm_sea:
        rows[-rule["hurricane_percent"] :] = [max(result + 1, _TABLE["hurricane_result"])] * rule[
            "hurricane_percent"
        ]
    storms = (rows[(2 * face + 1) * len(rows) // (2 * faces)] for face in range(faces))
    return (*[result] * (STORM_FACES - faces), *storms)


@lru_cache(maxsize=1024)
def _speed_odds(result: int, exposure: _Exposure) -> Mapping[int, float]:
    odds: dict[int, float] = defaultdict(float)
    rows = _rows(result, exposure)
    for row in sorted(set(rows)):
        for mph, chance in SPEEDS[row].odds().items():
            odds[mph] += chance * rows.count(row) / STORM_FACES
    return dict(odds)
