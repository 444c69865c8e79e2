"""Drifting systems, the dice of living weather: each is read off a smooth field that moves east.

The fields already make one day like the last, so the rule of fronts does not shift precipitation or wind.
Their totals instead have the odds that 2d6 have after that shift, so that a climate has as many wet and windy
days as it has by the book.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import floor
from typing import TYPE_CHECKING

from weather.dice import TWO_D6, entropy
from weather.overland.rolls import Dice, Totals
from weather.overland.spare import COMPASS_FACES, NIGHT_FACES, STORM_FACES, spare_of

if TYPE_CHECKING:
    import numpy as np

DRIFT_MILES_A_DAY = 170
WIND_FROM_PRECIPITATION = 0.3
WIDEST_CELL_MILES = 48
# A cell's fields are evaluated for this many days at once.
BATCH_DAYS = 64
# The night's wind is up to this many faces of the compass die from the day's.
NIGHT_VEER = 3
_LOWEST = min(TWO_D6)
_HALF_AFTER_FRONTS = (0.0294, 0.0028, 0.0712, 0.1188, 0.1778)
AFTER_FRONTS: Mapping[int, float] = dict(
    zip(TWO_D6, (*_HALF_AFTER_FRONTS, 0.2, *reversed(_HALF_AFTER_FRONTS)), strict=True)
)


def face_odds() -> list[Sequence[float]]:
    """Each face's chance, for the temperature, precipitation and wind totals, the night and the storm die."""
    fair = ([1 / faces] * faces for faces in (NIGHT_FACES, STORM_FACES))
    return [[*TWO_D6.values()], [*AFTER_FRONTS.values()], [*AFTER_FRONTS.values()], *fair]


def cell_of(centre: tuple[float, float], hex_miles: float) -> tuple[float, float]:
    """The middle, in miles, of the small square whose hexes share their dice. `centre` is in hexes."""
    cell = min(2 * hex_miles, WIDEST_CELL_MILES)
    hexes = cell / hex_miles
    return (floor(centre[0] / hexes) + 0.5) * cell, (floor(centre[1] / hexes) + 0.5) * cell


# A batch takes about 1.2 kB, so this holds 30 MB: two for each cell of the largest map.
@lru_cache(maxsize=24_000)
def _faces(seed: str, x: float, y: float, batch: int) -> "np.typing.NDArray[np.int16]":
    # Imported late, so that a campaign by the book never waits for numpy.
    from weather.overland.fields import faces_in_batch

    return faces_in_batch(seed, x, y, batch)


@dataclass(frozen=True, slots=True)
class DriftingDice:
    """The dice of a place that is `x` miles east and `y` miles south."""

    seed: str
    x: float
    y: float

    @classmethod
    def at(cls, seed: str, centre: tuple[float, float], hex_miles: float) -> "DriftingDice":
        return cls(seed, *cell_of(centre, hex_miles))

    def roll(self, day: int) -> Dice:
        batch, within = divmod(day, BATCH_DAYS)
        warmth, wet, wind, night, storm, compass = _faces(self.seed, self.x, self.y, batch)[within].tolist()
        rest, veer = divmod(
            entropy(self.seed, "drift", round(self.x), round(self.y), day), 2 * NIGHT_VEER + 1
        )
        spare = spare_of(compass, (compass + veer - NIGHT_VEER) % COMPASS_FACES, storm, night, rest)
        return Dice(Totals(warmth + _LOWEST, wet + _LOWEST, wind + _LOWEST), spare)

    def temperature_totals(self, first: int, last: int) -> list[int]:
        """As `roll` gives them, but far quicker."""
        faces: list[int] = []
        for batch in range(first // BATCH_DAYS, last // BATCH_DAYS + 1):
            faces += _faces(self.seed, self.x, self.y, batch)[:, 0].tolist()
        return [face + _LOWEST for face in faces[first % BATCH_DAYS :][: last - first + 1]]
