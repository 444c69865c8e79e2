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


class _StormSetting(NamedTuple):
    """All that a storm depends on, besides the wind's result."""

    storms: Storms
    climate_wind: int
    on_a_warm_sea: bool


def _storm_setting(setting: Setting) -> _StormSetting:
    is_warm = setting.modifiers.day >= _TABLE["warm_from_day_modifier"]
    return _StormSetting(setting.options.storms, setting.modifiers.wind, setting.site.at_sea and is_warm)


def _can_be_a_storm(result: int, storms: Storms) -> bool:
    return storms is not Storms.NONE and result >= _TABLE[storms]["from_result"]


def stormy_result(result: int, spare: int, setting: Setting) -> int:
    """The row of the wind table that gives the day's speed. Tomorrow's front goes by the plain result."""
    if not _can_be_a_storm(result, setting.options.storms):
        return result
    return _rows(result, _storm_setting(setting))[storm_die(spare) - 1]


def wind_mph(result: int, spare: int, setting: Setting) -> int:
    return speed_mph(stormy_result(result, spare, setting), spare)


def wind_odds(result: int, setting: Setting) -> Mapping[int, float]:
    """The chance of each speed that `wind_mph` can give."""
    if not _can_be_a_storm(result, setting.options.storms):
        return SPEEDS[result].odds()
    return _speed_odds(result, _storm_setting(setting))


def storm_from(result: int, setting: Setting) -> int | None:
    """The lowest storm die that makes a storm of this result, if any can."""
    if not _can_be_a_storm(result, setting.options.storms):
        return None
    return _rows(result, _storm_setting(setting)).count(result) + 1


@lru_cache(maxsize=1024)
def _rows(result: int, where: _StormSetting) -> tuple[int, ...]:
    """The wind table's row for each face of the storm die, on a result that can be a storm."""
    rule = _TABLE[where.storms]
    calm, usual, windy = rule["faces"]
    faces = usual if where.climate_wind == 0 else windy if where.climate_wind > 0 else calm
    last_before_a_gale = max(result, _TABLE["gale_result"] - 1)
    rows = [
        last_before_a_gale + steps
        for steps, share in enumerate(rule["percents"], start=1)
        for _ in range(share)
    ]
    if where.on_a_warm_sea:
        percent, hurricane = rule["hurricane_percent"], max(result + 1, _TABLE["hurricane_result"])
        rows[-percent:] = [hurricane] * percent
    storms = (rows[(2 * face + 1) * len(rows) // (2 * faces)] for face in range(faces))
    return (*[result] * (STORM_FACES - faces), *storms)


@lru_cache(maxsize=1024)
def _speed_odds(result: int, where: _StormSetting) -> Mapping[int, float]:
    odds: dict[int, float] = defaultdict(float)
    rows = _rows(result, where)
    for row in sorted(set(rows)):
        for mph, chance in SPEEDS[row].odds().items():
            odds[mph] += chance * rows.count(row) / STORM_FACES
    return dict(odds)
