"""A campaign's regions, hexes and climates."""

from django.db import models

from campaigns.lengths import LABEL_LENGTH, NAME_LENGTH
from campaigns.models.campaign import Campaign
from campaigns.models.keys import new_key
from weather.climate.climate import MAX_CODE_LENGTH
from weather.grid import Position
from weather.terrain import HIGHEST_FT, LOWEST_FT, Terrain


class Region(models.Model):
    """`key` goes into the dice, so that renaming or restoring a region keeps its weather.

    `latitude` is in degrees from the equator. Without one, each hex has its climate's.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="regions")
    key = models.PositiveIntegerField()
    name = models.CharField(max_length=NAME_LENGTH)
    southern = models.BooleanField(default=False)
    prevailing_wind = models.CharField(max_length=2, blank=True)
    base_elevation_ft = models.IntegerField(default=0)
    supernatural_table = models.TextField(blank=True)
    latitude = models.FloatField(null=True, blank=True)

    class Meta:
        ordering = ("key",)
        constraints = (models.UniqueConstraint(fields=("campaign", "key"), name="one_region_a_key"),)

    def __str__(self) -> str:
        return self.name

    @property
    def events(self) -> list[str]:
        return [line.strip() for line in self.supernatural_table.splitlines() if line.strip()]


class Hex(models.Model):
    """`description` is the hex's entry in the GM's key. Players never see it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="hexes")
    region = models.ForeignKey(Region, models.RESTRICT, related_name="hexes")
    key = models.CharField(max_length=16, default=new_key)
    column = models.SmallIntegerField()
    row = models.SmallIntegerField()
    label = models.CharField(max_length=LABEL_LENGTH)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    climate = models.CharField(max_length=MAX_CODE_LENGTH)
    climate_from_land = models.BooleanField(default=True)
    terrain = models.CharField(max_length=12, default=Terrain.GRASSLAND.value)
    elevation_ft = models.IntegerField(default=0)
    mud_prone = models.BooleanField(null=True, blank=True)
    paved_road = models.BooleanField(default=False)
    revealed = models.BooleanField(default=False)
    description = models.TextField(blank=True, default="")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("campaign", "key"), name="one_hex_a_key"),
            models.UniqueConstraint(fields=("campaign", "label"), name="one_hex_a_label"),
            models.UniqueConstraint(fields=("campaign", "column", "row"), name="one_hex_a_position"),
            models.CheckConstraint(
                condition=models.Q(terrain__in=[*map(str, Terrain)]), name="known_terrain"
            ),
            models.CheckConstraint(
                condition=models.Q(elevation_ft__range=(LOWEST_FT, HIGHEST_FT)), name="possible_elevation"
            ),
        )

    def __str__(self) -> str:
        return f"{self.label} {self.name}".strip()

    @property
    def position(self) -> Position:
        return Position(self.column, self.row)


class CampaignClimate(models.Model):
    """A campaign's own version of a Köppen code, or a climate of its own invention."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="climates")
    code = models.CharField(max_length=MAX_CODE_LENGTH)
    definition = models.JSONField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("campaign", "code"), name="one_climate_a_code"),)

    def __str__(self) -> str:
        return self.code
