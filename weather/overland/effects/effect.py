"""`Effect`: one line of a day's effects, with what is affected, by how much and why."""

from collections.abc import Sequence
from typing import NamedTuple

from weather.overland.chill import ComfortZone
from weather.overland.day import Day

People = Sequence[tuple[str, ComfortZone]]


class Effect(NamedTuple):
    subject: str
    value: str
    cause: str


def wind_level(day: Day) -> str:
    force, felt = day.beaufort.force, day.wind_effects.force
    return f"force {force} wind" + ("" if felt == force else f", as force {felt} in thin air")
