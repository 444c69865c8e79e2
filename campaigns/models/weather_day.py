"""The stored weather of a day that has been played in a hex."""

from typing import Any

from django.db import models

from campaigns.models import workings
from campaigns.models.campaign import Campaign
from campaigns.models.workings import optional
from campaigns.models.world import Hex
from weather.overland.day import Day
from weather.overland.inputs import Direction
from weather.overland.sky import Sky

PLACE_KEY_LENGTH = 24


class WeatherDay(models.Model):
    """A played day in a hex. `ground` is at dawn, and blank at sea; `event` is supernatural."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="weather_days", db_index=False)
    hex = models.ForeignKey(Hex, models.RESTRICT, related_name="played_days", db_index=False)
    day = models.IntegerField()
    place_key = models.CharField(max_length=PLACE_KEY_LENGTH)
    high_f = models.SmallIntegerField()
    low_f = models.SmallIntegerField()
    feels_high_f = models.SmallIntegerField()
    feels_low_f = models.SmallIntegerField()
    sky = models.CharField(max_length=16)
    night_sky = models.CharField(max_length=16)
    wind_mph = models.SmallIntegerField()
    wind_from = models.CharField(max_length=2, blank=True)
    night_wind_from = models.CharField(max_length=2, blank=True)
    ground = models.CharField(max_length=12, blank=True)
    event = models.TextField(blank=True)
    workings = models.JSONField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("hex", "day"), name="one_weather_a_hex_and_day"),)
        indexes = (models.Index(fields=("campaign", "day"), name="weather_by_day"),)

    def __str__(self) -> str:
        return f"{self.hex}, day {self.day}"

    @property
    def climate(self) -> str:
        """The code of the climate that the day was played in."""
        return self.place_key.partition("/")[2]

    def as_weather(self) -> Day:
        return Day(
            high_f=self.high_f,
            low_f=self.low_f,
            feels_high_f=self.feels_high_f,
            feels_low_f=self.feels_low_f,
            sky=Sky(self.sky),
            night_sky=Sky(self.night_sky),
            wind_mph=self.wind_mph,
            wind_from=optional(Direction, self.wind_from),
            night_wind_from=optional(Direction, self.night_wind_from),
            **workings.read(self.workings),
        )

    @staticmethod
    def fields_for(day: Day) -> dict[str, Any]:
        return {
            "high_f": day.high_f,
            "low_f": day.low_f,
            "feels_high_f": day.feels_high_f,
            "feels_low_f": day.feels_low_f,
            "sky": str(day.sky),
            "night_sky": str(day.night_sky),
            "wind_mph": day.wind_mph,
            "wind_from": str(day.wind_from or ""),
            "night_wind_from": str(day.night_wind_from or ""),
            "ground": str(day.ground or ""),
            "workings": workings.write(day),
        }
