"""One-time links that make an account or a co-GM."""

from datetime import datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.models.campaign import Campaign
from campaigns.models.keys import new_token

LIFETIME = timedelta(days=7)


class Invitations(models.QuerySet["Invitation"]):
    def unexpired(self) -> "Invitations":
        return self.filter(created__gt=timezone.now() - LIFETIME).order_by("created")


class Invitation(models.Model):
    """A one-time link: to be a co-GM of a campaign or, without one, to make a GM's account."""

    token = models.CharField(max_length=40, unique=True, default=new_token)
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="invitations")
    created = models.DateTimeField(auto_now_add=True)

    objects = Invitations.as_manager()

    def __str__(self) -> str:
        return f"Invitation to {self.campaign or 'Hexcast'}"

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.token])

    @property
    def expires(self) -> datetime:
        return self.created + LIFETIME
