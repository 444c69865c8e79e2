"""A Discord channel that gets a party's or a town's days, and the posts made for it."""

from urllib.parse import urlsplit

from django.db import models

from campaigns.models.campaign import Campaign
from campaigns.models.town_link import TownLink
from weather.units import Units

ADDRESS_LENGTH = 500


class Webhook(models.Model):
    """`address` is a secret. A party is named by its key, so that no undo patch ever holds this row.

    Days after `last_day` are new to the channel. The fields from `busy_until` on are the sender's: it holds
    the webhook until then, and tries nothing before `due_at`.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="webhooks")
    party_key = models.CharField(max_length=16, blank=True)
    town = models.OneToOneField(TownLink, models.CASCADE, null=True, related_name="+")
    address = models.CharField(max_length=ADDRESS_LENGTH)
    units = models.CharField(max_length=8, default=Units.IMPERIAL.value)
    automatic = models.BooleanField(default=True)
    last_day = models.IntegerField()

    busy_until = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True)
    failures = models.PositiveIntegerField(default=0)
    failure = models.TextField(blank=True)
    delivered_at = models.DateTimeField(null=True)
    stopped = models.BooleanField(default=False)

    class Meta:
        ordering = ("pk",)
        constraints = (
            models.UniqueConstraint(
                fields=("campaign", "party_key"), condition=models.Q(town=None), name="one_webhook_a_party"
            ),
        )

    def __str__(self) -> str:
        """All that is ever shown of the address."""
        return f"{urlsplit(self.address).netloc}/…"


class Post(models.Model):
    """A message about the days from `first_day` to `day`. A test has no days, and nor has a withdrawn post.

    `embeds` is what the channel should show, and is empty once the post is withdrawn. Each change raises
    `version` and sets `waiting`. `digest` stands for the weather that it tells of. `message_id` is None until
    it is posted, and empty if the answer gave none.
    """

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="posts", db_index=False)
    first_day = models.IntegerField(null=True)
    day = models.IntegerField(null=True)
    embeds = models.JSONField(default=list)
    digest = models.CharField(max_length=32, blank=True)
    version = models.PositiveIntegerField(default=0)
    waiting = models.BooleanField(default=True)
    message_id = models.CharField(max_length=32, null=True)  # noqa: DJ001

    class Meta:
        indexes = (
            models.Index(fields=("webhook", "day"), name="posts_by_day"),
            models.Index(fields=("webhook", "id"), condition=models.Q(waiting=True), name="waiting_posts"),
        )

    def __str__(self) -> str:
        return f"Post {self.pk} to {self.webhook}"
