"""Penalties to sight and hearing from rain, snow, fog, blown sand and darkness."""

from typing import NamedTuple

from weather.calendar import Moonlight
from weather.dice import expression
from weather.overland.day import Day
from weather.overland.ground import Ground
from weather.overland.sky import Sky
from weather.terrain import Terrain

TWILIGHT = -2
NIGHT = {Moonlight.FULL: -4, Moonlight.HALF: -5, Moonlight.CRESCENT: -6, Moonlight.NONE: -7}
NAVIGATION_WITHOUT_STARS = -5


class Senses(NamedTuple):
    """The penalties from the sky alone, without wind. Vision is −1 for each full `vision_yd`."""

    noun: str
    vision_yd: int
    hearing: int


def senses(day: Day, sky: Sky) -> Senses | None:
    if not (hindrance := sky.hindrance):
        return None
    if not day.setting.options.varied_senses:
        return Senses(hindrance.noun, hindrance.vision_yd, hindrance.hearing)
    spare = day.dice.spare
    return Senses(
        hindrance.noun,
        expression(hindrance.varied_vision_yd).roll(spare, "vision"),
        expression(hindrance.varied_hearing).roll(spare, "hearing"),
    )


def increment_yd(vision_yd: int, *, under_trees: bool) -> int:
    return vision_yd * (2 if under_trees else 1)


def vision_penalty(distance_yd: int, vision_yd: int, *, under_trees: bool) -> int:
    return -(distance_yd // increment_yd(vision_yd, under_trees=under_trees))


def sand_can_blow(day: Day, sky: Sky) -> bool:
    return day.setting.site.terrain is Terrain.DESERT and day.ground is Ground.DRY and not sky.wet


def sandstorm_penalty(day: Day, sky: Sky) -> int:
    return day.wind_effects.hearing if sand_can_blow(day, sky) else 0


def hides_stars(sky: Sky) -> bool:
    return sky is Sky.OVERCAST or sky.wet


def twilight_darkness(sky: Sky) -> int:
    return TWILIGHT - hides_stars(sky)


def night_darkness(sky: Sky, moon: Moonlight) -> int:
    if moon is not Moonlight.NONE:
        return NIGHT[moon] - hides_stars(sky)
    return NIGHT[moon] - (2 if hides_stars(sky) else sky is Sky.MOSTLY_CLOUDY)
