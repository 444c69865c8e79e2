"""How much the weather and the ground slow travel and movement."""

from collections.abc import Iterable
from math import prod
from typing import NamedTuple

from weather.overland.day import Day
from weather.overland.ground import Ground

HALF = 2


class Slowing(NamedTuple):
    cause: str
    divisor: int


def bogging_ground(day: Day, on_road: bool) -> Ground | None:
    """Ground that halves speed and stops wheels. A paved road helps against mud, never against snow."""
    if day.ground is Ground.MUD and on_road and day.setting.site.paved_road:
        return None
    return day.ground if day.ground in (Ground.MUD, Ground.SNOW) else None


def move_slowings(day: Day, on_road: bool) -> list[Slowing]:
    """What slows all movement, in a fight as on the march."""
    slowings = [Slowing(ground.value, HALF)] if (ground := bogging_ground(day, on_road)) else []
    if (divisor := day.wind_effects.move_divisor) > 1:
        slowings.append(Slowing("wind", divisor))
    return slowings


def travel_slowings(day: Day, on_road: bool) -> list[Slowing]:
    sky = day.sky.hindrance
    return ([Slowing(sky.noun, HALF)] if sky and sky.halves_travel else []) + move_slowings(day, on_road)


def travel_factor(day: Day, on_road: bool = True) -> float | None:
    if day.setting.site.at_sea:
        return None
    return factor_of(travel_slowings(day, on_road))


def factor_of(slowings: Iterable[Slowing]) -> float:
    return 1 / prod(slowing.divisor for slowing in slowings)


def miles_today(day: Day, usual_miles: float, *, wheels: bool, on_road: bool) -> float | None:
    factor = travel_factor(day, on_road)
    if factor is None:
        return None
    return 0 if wheels and bogging_ground(day, on_road) else usual_miles * factor


def factor_text(factor: float) -> str:
    divisor = round(1 / factor)
    return {1: "1", 2: "½", 4: "¼", 8: "⅛"}.get(divisor, f"1/{divisor}")
