"""The kinds of weather that a GM rules most often, which take one click."""

from enum import StrEnum

from weather.overland.day import Day
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky
from weather.overland.temperature import FREEZING_F
from weather.overland.wind import STORMY_MPH

STORM_MPH = 45
BREEZE_MPH = 10


class CommonWeather(StrEnum):
    STORM = "storm"
    FOG = "fog"
    CLEAR = "clear"

    def ruled_on(self, day: Day) -> RuledWeather:
        """A storm is a gale with rain, or with snow on a freezing day. A clear day has no stormy wind."""
        if self is CommonWeather.STORM:
            return RuledWeather(sky=Sky.SNOWY if day.high_f <= FREEZING_F else Sky.RAINY, wind_mph=STORM_MPH)
        if self is CommonWeather.FOG:
            return RuledWeather(sky=Sky.FOGGY)
        return RuledWeather(sky=Sky.CLEAR, wind_mph=BREEZE_MPH if day.wind_mph >= STORMY_MPH else None)
