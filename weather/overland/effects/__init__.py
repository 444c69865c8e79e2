"""The GURPS effects that apply on a day, each with its number and its cause."""

from typing import NamedTuple

from weather.calendar import Moonlight
from weather.overland.day import Day
from weather.overland.effects import body, motion, sight
from weather.overland.effects.effect import Effect, People
from weather.units import Units

__all__ = ["Effect", "Effects", "effects_of"]


class Effects(NamedTuple):
    """`day` also applies at night, unless `night` has the same subject. `special` is for flyers and such."""

    day: list[Effect]
    night: list[Effect]
    special: list[Effect]

    def plus(self, more: "Effects") -> "Effects":
        return Effects._make(ours + theirs for ours, theirs in zip(self, more, strict=True))


def effects_of(day: Day, units: Units, *, moon: Moonlight, people: People, on_road: bool) -> Effects:
    by_day = list(sight.sight_and_hearing(day, day.sky))
    return Effects(
        day=[
            *motion.going(day, units, on_road),
            *body.buffeting(day, units),
            *by_day,
            *body.discomfort(day.high_f, day.feels_high_f, people, units),
            *body.sunshine(day),
        ],
        night=[
            *sight.darkness(day.night_sky, moon),
            *(effect for effect in sight.sight_and_hearing(day, day.night_sky) if effect not in by_day),
            *body.discomfort(day.low_f, day.feels_low_f, people, units),
        ],
        special=list(motion.in_the_wind(day, units)),
    )
