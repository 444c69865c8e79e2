"""An entry on a campaign's undo stacks."""

from django.db import models

from campaigns.models.campaign import Campaign
from campaigns.models.party import Party


class Action(models.Model):
    """What a GM did. `patch` takes it back or, once it is undone, does it again."""

    class Stack(models.TextChoices):
        PLAY = "play"
        MAP = "map"
        CALENDAR = "date"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="actions", db_index=False)
    stack = models.CharField(max_length=4, choices=Stack, default=Stack.PLAY)
    party = models.ForeignKey(Party, models.SET_NULL, null=True, related_name="+")
    label = models.TextField()
    undone = models.BooleanField(default=False)
    patch = models.BinaryField()

    class Meta:
        indexes = (models.Index(fields=("campaign", "stack", "undone", "id"), name="undo_stack"),)

    def __str__(self) -> str:
        return self.label
