from django.db import models

from campaigns.models.campaign import Campaign
from campaigns.models.keys import new_token


class Invitation(models.Model):
    """A one-time link: to be a co-GM of a campaign or, without one, to make a GM's account."""

    token = models.CharField(max_length=40, unique=True, default=new_token)
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="invitations")
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Invitation to {self.campaign or 'Hexcast'}"
