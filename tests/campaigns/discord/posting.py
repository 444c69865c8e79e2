from datetime import UTC, datetime, timedelta

from campaigns.discord.sender import Sender
from campaigns.history.world import calendar_of
from campaigns.play.webhooks import set_webhook


class Time:
    """A clock that moves only when it is told to."""

    def __init__(self):
        self.now = datetime(2026, 1, 1, tzinfo=UTC)

    def __call__(self):
        return self.now

    def passes(self, seconds):
        self.now += timedelta(seconds=seconds)


def deliver(time=None):
    """Everything that is due."""
    sender = Sender(time or Time())
    sender.step()
    while sender.attempts:
        sender.wait(10)
        sender.step()


def hook(subject, discord, **settings):
    do(set_webhook, subject, address=discord.address, **settings)


def do(action, subject, **arguments):
    return action(subject=subject, revision=subject.campaign.revision, **arguments)


def dates(campaign, *days):
    return [calendar_of(campaign).full_label(day) for day in days]
