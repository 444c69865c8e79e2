from functools import cached_property

from django.db import models

from campaigns.models.campaign import Campaign
from campaigns.models.weather_day import PLACE_KEY_LENGTH
from campaigns.models.workings import optional
from weather.overland.ground import Ground
from weather.overland.inputs import Direction
from weather.overland.rolls import Totals
from weather.overland.ruling import RuledWeather
from weather.overland.sky import Sky
from weather.place import RuledSpan


class Ruling(models.Model):
    """The GM's word on some days. It reaches a place key, or the hexes whose keys it lists.

    `where` says the reach in words. Of two rulings of equal reach the newer wins, so their order matters.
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
        weather = RuledWeather(
            self.totals and Totals(*self.totals),
            self.reroll,
            self.high_f,
            self.low_f,
            optional(Sky, self.sky),
            self.wind_mph,
            optional(Direction, self.wind_from),
            optional(Ground, self.ground),
        )
        return RuledSpan(self.first_day, self.last_day, weather)

    def reaches(self, place_key: str, hex_key: str) -> bool:
        return place_key == self.place_key or hex_key in self._hex_key_set

    @cached_property
    def _hex_key_set(self) -> frozenset[str]:
        return frozenset(self.hex_keys)
