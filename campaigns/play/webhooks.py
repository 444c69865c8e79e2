"""Giving a party or a town link a webhook, testing it, and posting to it by hand."""

from campaigns.discord.addresses import read_address
from campaigns.discord.embeds import embeds_for_a_test
from campaigns.discord.outbox import Outbox, add_post
from campaigns.history.towns import TownDays
from campaigns.history.webhooks import PartyDays, Subject, days_of, fields_naming, webhook_of
from campaigns.history.world import World
from campaigns.models import Party, Webhook
from campaigns.models.webhook import ADDRESS_LENGTH
from campaigns.play.days import require_active
from campaigns.play.revision import writing
from campaigns.play.validation import require_member, require_text
from weather.errors import InputError
from weather.units import Units


def set_webhook(
    *, subject: Subject, revision: int, address: str = "", units: str = Units.IMPERIAL, automatic: bool = True
) -> None:
    """Without an address, it keeps the one it has. Another address starts afresh, with the next new day."""
    require_member(units, Units, "units")
    require_text(address, ADDRESS_LENGTH, "An address", "address")
    campaign, webhook = subject.campaign, webhook_of(subject)
    if isinstance(subject, Party):
        require_active(subject)
    address = read_address(address).url() if address or not webhook else ""
    today = _days_of(subject).today
    with writing(campaign, revision):
        if webhook and (not address or (address == webhook.address and not webhook.stopped)):
            if automatic and not webhook.automatic:
                webhook.last_day = today
            webhook.units, webhook.automatic = units, automatic
            webhook.save(update_fields=["units", "automatic", "last_day"])
            return
        if webhook:
            webhook.delete()
        campaign.webhooks.create(
            **fields_naming(subject), address=address, units=units, automatic=automatic, last_day=today
        )
        campaign.has_webhooks = True
        campaign.save(update_fields=["has_webhooks"])


def remove_webhook(*, subject: Subject, revision: int) -> None:
    """What is in the channel stays there, and what is waiting is never sent."""
    with writing(subject.campaign, revision):
        _required(subject).delete()


def send_test(*, subject: Subject, revision: int) -> None:
    with writing(subject.campaign, revision):
        add_post(_working(subject), embeds_for_a_test(str(subject)))


def post_today(*, subject: Subject, revision: int) -> None:
    with writing(subject.campaign, revision):
        webhook, days = _working(subject), _days_of(subject)
        todays = webhook.posts.filter(day=days.today)
        todays.filter(waiting=False, message_id=None).delete()  # Discord refused it.
        if todays.exists():
            raise InputError("Today has its post already. If the day changes, the post does too.")
        Outbox(webhook, days).post()


def _required(subject: Subject) -> Webhook:
    if not (webhook := webhook_of(subject)):
        raise InputError(f"{subject} has no webhook.")
    return webhook


def _working(subject: Subject) -> Webhook:
    if (webhook := _required(subject)).stopped:
        raise InputError(webhook.failure)
    return webhook


def _days_of(subject: Subject) -> PartyDays | TownDays:
    if not (days := days_of(World(subject.campaign), subject)):
        raise InputError("That town’s hex is off the map. Redo, on the map, brings it back.")
    return days
