"""Mud and snow. A day's weather changes the ground overnight."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from weather.overland.sky import FAIR, Sky
from weather.overland.temperature import FREEZING_F

DAYS_TO_CLEAR = 7
LIGHT_DAYS_TO_SETTLE = 3
SCORCHING_F = 95


class Ground(StrEnum):
    DRY = "dry"
    MUD = "mud"
    FROZEN_MUD = "frozen_mud"
    SNOW = "snow"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


class GroundState(NamedTuple):
    """`cleared` counts days of thaw or drying; the runs count drizzly or flurry days in a row."""

    ground: Ground = Ground.DRY
    cleared: int = 0
    drizzle_run: int = 0
    flurry_run: int = 0

    @property
    def days_to_clear(self) -> int:
        return DAYS_TO_CLEAR - self.cleared


@lru_cache(maxsize=16_384)
def ground_after(dawn: GroundState, sky: Sky, high_f: int, mud_prone: bool) -> GroundState:
    drizzle_run = dawn.drizzle_run + 1 if sky is Sky.DRIZZLY else 0
    flurry_run = dawn.flurry_run + 1 if sky is Sky.FLURRY else 0
    if sky is Sky.SNOWY or flurry_run >= LIGHT_DAYS_TO_SETTLE:
        ground, cleared = Ground.SNOW, 0
    elif dawn.ground is Ground.SNOW:
        ground, cleared = _thaw(dawn.cleared, high_f, mud_prone)
    elif mud_prone and (sky is Sky.RAINY or drizzle_run >= LIGHT_DAYS_TO_SETTLE):
        ground, cleared = Ground.MUD, 0
    elif dawn.ground is Ground.DRY:
        ground, cleared = dawn.ground, 0
    else:
        ground, cleared = _dry_out(dawn, sky in FAIR, high_f)
    return GroundState(ground, cleared, drizzle_run, flurry_run)


def _thaw(cleared: int, high_f: int, mud_prone: bool) -> tuple[Ground, int]:
    cleared += high_f > FREEZING_F
    if cleared >= DAYS_TO_CLEAR or high_f >= SCORCHING_F:
        return Ground.MUD if mud_prone else Ground.DRY, 0
    return Ground.SNOW, cleared


def _dry_out(dawn: GroundState, fair: bool, high_f: int) -> tuple[Ground, int]:
    if high_f <= FREEZING_F:
        return Ground.FROZEN_MUD if fair else dawn.ground, dawn.cleared
    cleared = dawn.cleared + fair
    if fair and (cleared >= DAYS_TO_CLEAR or high_f >= SCORCHING_F):
        return Ground.DRY, 0
    return Ground.MUD, cleared
