"""The two ways to play. Each is a choice of four options, which a GM can also change one by one."""

from enum import StrEnum
from typing import NamedTuple

from weather.overland.inputs import Storms


class WayOptions(NamedTuple):
    drifting_systems: bool
    natural_temperatures: bool
    altitude_cooling: bool
    storms: Storms


class WayToPlay(StrEnum):
    BOOK = "book"
    LIVING = "living"

    @property
    def options(self) -> WayOptions:
        living = self is WayToPlay.LIVING
        return WayOptions(living, living, living, Storms.TRUE if living else Storms.NONE)
