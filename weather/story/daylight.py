"""Sunrise, sunset and the hours of light, from a latitude and the place in the year."""

from math import acos, cos, pi, radians, sin
from typing import NamedTuple

from weather.story.tables import load

POLE = 90
MIDDLE_LATITUDE = 45
DAY_MINUTES = 24 * 60
# The shortest day comes three weeks into winter, as 21 December does.
SOLSTICE_PHASE = 0.056
TILT = radians(23.44)
# The sun's centre is this far below the horizon when its edge first shows.
HORIZON = radians(-0.833)

_USUAL: dict[str, int] = load("latitudes")


class Daylight(NamedTuple):
    """Times are by the sun: it is highest at 12:00. On a day when it never rises or sets, they are None."""

    minutes: int

    @property
    def polar_night(self) -> bool:
        return self.minutes == 0

    @property
    def midnight_sun(self) -> bool:
        return self.minutes == DAY_MINUTES

    @property
    def hours(self) -> float:
        return round(self.minutes / 60, 1)

    @property
    def sunrise(self) -> str | None:
        return self._time(DAY_MINUTES - self.minutes)

    @property
    def sunset(self) -> str | None:
        return self._time(DAY_MINUTES + self.minutes)

    @property
    def text(self) -> str:
        if self.polar_night:
            return "polar night, no sun"
        if self.midnight_sun:
            return "midnight sun, 24 h"
        return f"sun {self.sunrise}–{self.sunset}, {self.hours:g} h"

    def _time(self, half_minutes: int) -> str | None:
        if self.polar_night or self.midnight_sun:
            return None
        hour, minute = divmod(half_minutes // 2, 60)
        return f"{hour:02}:{minute:02}"


def usual_latitude(koppen: str) -> int:
    return _USUAL.get(koppen, MIDDLE_LATITUDE)


def daylight(latitude: float, year_phase: float) -> Daylight:
    """`latitude` is from 0 to 90 in either hemisphere, since `year_phase` starts at the local winter."""
    sun, place = -TILT * cos(2 * pi * (year_phase - SOLSTICE_PHASE)), radians(latitude)
    setting = (sin(HORIZON) - sin(place) * sin(sun)) / (cos(place) * cos(sun))
    # An even number, so that sunrise and sunset fall on whole minutes.
    return Daylight(2 * round(acos(max(-1, min(1, setting))) / pi * DAY_MINUTES / 2))
