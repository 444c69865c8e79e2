"""The smooth fields that drifting weather is read from. Each is a sum of waves over miles and days.

A field needs no yesterday, so any place and day can be read alone. Its real and imaginary parts are two
independent fields of the same kind, each with a standard normal value everywhere.
"""

from functools import cache, lru_cache
from math import pi, sqrt, tau
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from weather.dice import entropy
from weather.overland.drift import BATCH_DAYS, DRIFT_MILES_A_DAY, WIND_FROM_PRECIPITATION, face_odds
from weather.overland.spare import COMPASS_FACES

WAVES = 64
GOLDEN_ANGLE = pi * (3 - sqrt(5))
NORTH_SOUTH_SQUEEZE = 0.75
STORM_FROM_PRECIPITATION = 0.1


class Field(NamedTuple):
    """Every fourth wave is `detail` times shorter. `churn` is how fast it changes as it drifts, in radians a
    day; without one, each day is independent of the last.
    """

    name: str
    length_miles: float
    detail: float
    churn: float | None


TEMPERATURE = Field("temperature", 380, 2, None)
PRECIPITATION = Field("precipitation", 250, 3.6, 0.7)
WIND = Field("wind", 240, 1.9, 1.0)
HEADING = Field("heading", 400, 1.5, 1.2)
FIELDS = (TEMPERATURE, PRECIPITATION, WIND, HEADING)


class Waves(NamedTuple):
    """In radians a mile east, a mile south, and a day."""

    east: NDArray[np.float64]
    south: NDArray[np.float64]
    daily: NDArray[np.float64]


def _shares(*key: str) -> NDArray[np.float64]:
    return np.array([entropy(*key, wave) % 2**32 / 2**32 for wave in range(WAVES)])


@cache
def waves_of(field: Field) -> Waves:
    """The same for every seed, so that every campaign's weather has the same character."""
    number = np.arange(WAVES)
    quantiles, shuffled = (number + 0.5) / WAVES, np.argsort(_shares(field.name, "order"))
    size = np.sqrt(-2 * np.log(1 - quantiles)) / field.length_miles * np.where(number % 4, 1, field.detail)
    east, south = size * np.cos(number * GOLDEN_ANGLE), size * np.sin(number * GOLDEN_ANGLE)
    if field.churn is None:
        # Exactly even steps would bring the same weather back after as many days as there are waves.
        daily = tau * (shuffled + _shares(field.name, "jitter")) / WAVES
    else:
        normal = np.array([NormalDist().inv_cdf(share) for share in quantiles[shuffled]])
        daily = east * DRIFT_MILES_A_DAY + field.churn * normal
    return Waves(east, south * NORTH_SOUTH_SQUEEZE, daily)


@cache
def _all_waves() -> tuple[Waves, NDArray[np.complex128]]:
    """A row for each field; and how far each wave has turned on each day of a batch."""
    waves = Waves._make(np.array(part) for part in zip(*map(waves_of, FIELDS), strict=True))
    days = np.arange(BATCH_DAYS)[None, :, None]
    return waves, np.asarray(sqrt(2 / WAVES) * np.exp(-1j * waves.daily[:, None, :] * days), np.complex128)


@lru_cache(maxsize=64)
def _phases(seed: str) -> NDArray[np.float64]:
    return np.array([tau * _shares(seed, "phase", field.name) for field in FIELDS])


@cache
def _edges() -> list[NDArray[np.float64]]:
    """For each die, the values of a field at which one face gives way to the next."""
    return [np.array([NormalDist().inv_cdf(below) for below in np.cumsum(odds)[:-1]]) for odds in face_odds()]


def faces_in_batch(seed: str, x: float, y: float, batch: int) -> NDArray[np.int16]:
    """A row for each day, of faces counted from 0: one for each die of `face_odds`, then the compass's."""
    waves, turned = _all_waves()
    start = waves.east * x + waves.south * y - waves.daily * (batch * BATCH_DAYS) + _phases(seed)
    warmth, wet, own_wind, heading = np.einsum("fdw,fw->fd", turned, np.exp(1j * start))
    shared = WIND_FROM_PRECIPITATION
    wind = _mixed(shared, wet.real, own_wind.real)
    # What precipitation does not share with the wind, so that the storm die is fair at any wind.
    wet_apart_from_wind = _mixed(-shared, own_wind.real, wet.real)
    storm = _mixed(STORM_FROM_PRECIPITATION, wet_apart_from_wind, own_wind.imag)
    values = (warmth.real, wet.real, wind, warmth.imag, storm)
    faces = [np.searchsorted(edges, value) for edges, value in zip(_edges(), values, strict=True)]
    compass = np.floor(np.angle(heading) / tau * COMPASS_FACES) % COMPASS_FACES
    return np.array([*faces, compass], dtype=np.int16).T


def _mixed(share: float, one: NDArray[np.float64], other: NDArray[np.float64]) -> NDArray[np.float64]:
    return share * one + sqrt(1 - share**2) * other
