"""The headline that names a day, and whether the day is dangerous.

It reads nothing but played days and the code of their climate, so no later edit changes it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from weather.overland.day import Day
from weather.overland.ground import Ground
from weather.overland.senses import sandstorm_penalty
from weather.overland.sky import Sky
from weather.overland.temperature import FREEZING_F, Warmth, average_f, column_for
from weather.overland.wind import STORMY_FORCE
from weather.story.past import Past, is_first_snow, no_past
from weather.story.thunder import has_hail, has_sleet, has_thunder

STRONG_FORCE, GALE_FORCE, STORM_FORCE, HURRICANE_FORCE = 6, 8, 10, 12
DEADLY_COLD_F, BITTER_F, THAW_F, CHILLY_F = -20, 5, 38, 48
WARM_F, HOT_F, DEADLY_HEAT_F = 72, 85, 105
# How far above or below the usual high a day must be.
HEAT_WAVE_F, COLD_SNAP_F = 8, 12
AVERAGE_ROLL = 7


class Headline(NamedTuple):
    name: str
    dangerous: bool = False
    thunder: bool = False


UNNAMED = Headline("")


def headline_of(day: Day, climate: str = "", number: int = 0, past: Past = no_past) -> Headline:
    thunder = has_thunder(day, climate)
    if danger := next(_dangers(day, thunder), None):
        return Headline(danger, True, thunder)
    return Headline(next(_other_names(day, thunder, is_first_snow(day, number, past))), False, thunder)


def is_blizzard(day: Day) -> bool:
    return day.sky.frozen and day.beaufort.force >= (STORMY_FORCE if day.sky is Sky.SNOWY else GALE_FORCE)


def is_sandstorm(day: Day) -> bool:
    return bool(sandstorm_penalty(day, day.sky)) and day.wind_effects.force >= STRONG_FORCE


def _dangers(day: Day, thunder: bool) -> Iterator[str]:
    force = day.beaufort.force
    if is_blizzard(day):
        yield "Blizzard"
    if force >= HURRICANE_FORCE:
        yield "Hurricane"
    if is_sandstorm(day):
        yield "Sandstorm"
    if force >= STORM_FORCE:
        yield "Storm"
    if has_hail(day, thunder):
        yield "Hailstorm"
    if thunder and (day.sky is Sky.RAINY or force >= STORMY_FORCE):
        yield "Thunderstorm"
    if force >= GALE_FORCE:
        yield "Gale"
    if day.high_f >= DEADLY_HEAT_F:
        yield "Heat wave" if _is_heat_wave(day) else "Searing heat"
    if day.feels_high_f <= DEADLY_COLD_F:
        yield "Deadly cold"


def _other_names(day: Day, thunder: bool, first_snow: bool) -> Iterator[str]:
    if first_snow:
        yield "First snow"
    if thunder:
        yield "Thundery showers"
    if has_sleet(day):
        yield "Sleet"
    if day.sky is Sky.SNOWY:
        yield "Heavy snow"
    if day.sky is Sky.RAINY:
        yield "Driving rain" if day.beaufort.force >= STRONG_FORCE else "Downpour"
    if day.beaufort.force >= STORMY_FORCE:
        yield "High wind"
    if day.sky is Sky.FOGGY:
        yield "Thick fog"
    if _is_heat_wave(day):
        yield "Heat wave"
    if day.high_f <= FREEZING_F and day.high_f <= _usual_f(day) - COLD_SNAP_F:
        yield "Cold snap"
    if day.ground is Ground.SNOW and day.high_f >= THAW_F:
        yield "Thaw"
    yield _ordinary_name(day)


def _ordinary_name(day: Day) -> str:
    if day.sky.wet:
        return "Light snow" if day.sky.frozen else "Light rain"
    if day.feels_high_f < BITTER_F:
        return "Bitter cold"
    if day.beaufort.force >= STRONG_FORCE:
        return "Blustery"
    if day.high_f <= FREEZING_F:
        return "Freezing"
    if day.high_f >= HOT_F:
        return "Hot day"
    if day.sky in (Sky.OVERCAST, Sky.MOSTLY_CLOUDY):
        return "Raw day" if day.feels_high_f < CHILLY_F else "Grey day"
    if day.feels_high_f < CHILLY_F:
        return "Crisp day"
    return "Warm day" if day.high_f >= WARM_F else "Fine day"


def _is_heat_wave(day: Day) -> bool:
    """Hot, and far above the usual high here for at least the second day."""
    if day.high_f < HOT_F or not day.yesterday:
        return False
    return min(day.high_f, average_f(day.yesterday.warmth, day.setting)) >= _usual_f(day) + HEAT_WAVE_F


def _usual_f(day: Day) -> int:
    modifier = day.setting.modifiers.day
    return average_f(Warmth(AVERAGE_ROLL + modifier, column_for(modifier), 0), day.setting)
