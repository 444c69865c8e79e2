"""`Reading`: the part of a day's weather that players may see, as a weather station would report it."""

from operator import attrgetter
from typing import NamedTuple

from weather.overland.day import Day
from weather.overland.ground import Ground
from weather.overland.inputs import Direction
from weather.overland.sky import Sky
from weather.overland.wind import Beaufort


class Reading(NamedTuple):
    """A day's observable weather. It has no field for dice or rulings."""

    sky: Sky
    night_sky: Sky
    high_f: int
    low_f: int
    feels_high_f: int
    feels_low_f: int
    wind_mph: int
    wind_from: Direction | None
    night_wind_from: Direction | None
    beaufort: Beaufort
    ground: Ground | None

    @classmethod
    def of(cls, day: Day) -> "Reading":
        return cls._make(_readings_of(day))


_readings_of = attrgetter(*Reading._fields)
