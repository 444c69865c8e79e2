"""A players' link to a hex instead of a party."""

from functools import cached_property

from django.db import models
from django.urls import reverse

from campaigns.models.campaign import Campaign
from campaigns.models.keys import new_token
from campaigns.models.world import Hex


class TownLink(models.Model):
    """It names its hex by key, so no undo patch holds it. It shows nothing while the hex is off the map."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="town_links", db_index=False)
    hex_key = models.CharField(max_length=16)
    token = models.CharField(max_length=40, unique=True, default=new_token)

    class Meta:
        ordering = ("pk",)
        constraints = (models.UniqueConstraint(fields=("campaign", "hex_key"), name="one_town_link_a_hex"),)

    def __str__(self) -> str:
        return str(self.hex or "A hex that Undo took off the map")

    @cached_property
    def hex(self) -> Hex | None:
        return self.campaign.hexes.filter(key=self.hex_key).first()

    @property
    def player_path(self) -> str:
        return reverse("player", args=[self.token])
