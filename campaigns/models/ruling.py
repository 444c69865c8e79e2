"""The GM's rulings, as they are stored."""

from functools import cached_property
from typing import Any

from django.db import models

from campaigns.models.campaign import Campaign
from campaigns.models.weather_day import PLACE_KEY_LENGTH
from campaigns.models.workings import ruled_weather
from weather.overland.ruling import RuledWeather
from weather.place import RuledSpan

SPAN_FIELDS = ("first_day", "last_day", *RuledWeather._fields)


def span_of(first_day: int, last_day: int, *weather: Any) -> RuledSpan:
    """From the stored values of `SPAN_FIELDS`."""
    return RuledSpan(first_day, last_day, ruled_weather(*weather))


class Ruling(models.Model):
    """Dice or weather that the GM has set for some days, in a place key or in the hexes that it lists.

    `where` says that reach in words. Of two rulings of equal reach the newer wins, so their order matters. A
    ruling is made and withdrawn but never edited, which `history.reach` relies on.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="rulings", db_index=False)
    first_day = models.IntegerField()
    last_day = models.IntegerField()
    place_key = models.CharField(max_length=PLACE_KEY_LENGTH, blank=True)
    hex_keys = models.JSONField(default=list)
    where = models.CharField(max_length=200)
    foreseen = models.BooleanField(default=False)
    note = models.TextField(blank=True)

    totals = models.JSONField(null=True)
    reroll = models.PositiveIntegerField(null=True)
    high_f = models.SmallIntegerField(null=True)
    low_f = models.SmallIntegerField(null=True)
    sky = models.CharField(max_length=16, blank=True)
    wind_mph = models.PositiveSmallIntegerField(null=True)
    wind_from = models.CharField(max_length=2, blank=True)
    ground = models.CharField(max_length=12, blank=True)

    class Meta:
        ordering = ("pk",)
        indexes = (models.Index(fields=("campaign", "last_day"), name="rulings_by_day"),)
        constraints = (
            models.CheckConstraint(
                condition=models.Q(first_day__lte=models.F("last_day")), name="ruled_days_in_order"
            ),
        )

    def __str__(self) -> str:
        return f"Ruling on {self.where}"

    @cached_property
    def span(self) -> RuledSpan:
        return span_of(*(getattr(self, name) for name in SPAN_FIELDS))

    def reaches(self, place_key: str, hex_key: str) -> bool:
        return place_key == self.place_key or hex_key in self._hex_key_set

    @cached_property
    def _hex_key_set(self) -> frozenset[str]:
        return frozenset(self.hex_keys)
