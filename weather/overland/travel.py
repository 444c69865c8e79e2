"""How much the weather and the ground slow travel and movement."""

from collections.abc import Iterable
from math import prod
from typing import NamedTuple

from weather.grid import HEX_MILES
from weather.overland.day import Day
from weather.overland.ground import Ground

HALF = 2
NO_SAILING_FROM_MPH = 39


class Means(NamedTuple):
    """How a party travels. `boat_miles` is a day's sailing, or 0 without a boat."""

    miles_a_day: float = HEX_MILES
    wheels: bool = False
    on_road: bool = True
    boat_miles: float = 0

    def usual_miles(self, at_sea: bool) -> float:
        return self.boat_miles if at_sea else self.miles_a_day


ON_FOOT = Means()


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


def is_slowed(day: Day, on_road: bool) -> bool:
    return (travel_factor(day, on_road) or 1) < 1


def factor_of(slowings: Iterable[Slowing]) -> float:
    return 1 / prod(slowing.divisor for slowing in slowings)


def miles_today(day: Day, usual_miles: float, *, wheels: bool, on_road: bool) -> float | None:
    factor = travel_factor(day, on_road)
    if factor is None:
        return None
    return 0 if wheels and bogging_ground(day, on_road) else usual_miles * factor


def miles_earned(day: Day, means: Means) -> float:
    """On land or at sea."""
    miles = miles_today(day, means.miles_a_day, wheels=means.wheels, on_road=means.on_road)
    if miles is not None:
        return miles
    return means.boat_miles if day.wind_mph < NO_SAILING_FROM_MPH else 0


def factor_text(factor: float) -> str:
    divisor = round(1 / factor)
    return {1: "1", 2: "½", 4: "¼", 8: "⅛"}.get(divisor, f"1/{divisor}")
