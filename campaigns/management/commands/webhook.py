"""`hexcast webhook`: has a party's new days posted to a Discord channel."""

from typing import Any

from django.core.management.base import CommandParser

from campaigns.access.campaigns import campaign_for_command
from campaigns.discord.addresses import read_address, without_addresses
from campaigns.history.webhooks import webhook_of
from campaigns.management.base import HexcastCommand
from campaigns.management.party_option import add_party_option, chosen_party
from campaigns.play.webhooks import remove_webhook, set_webhook
from weather.units import Units


class Command(HexcastCommand):
    help = (
        "Have each new day of a party posted to a Discord channel. 'serve' and 'advance' deliver the posts."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("campaign", help="the campaign's slug, as in its address")
        add_party_option(parser)
        either = parser.add_mutually_exclusive_group(required=True)
        either.add_argument("--url", help="the channel's webhook, which is a secret")
        either.add_argument("--remove", action="store_true", help="post no more")
        parser.add_argument("--units", choices=list(map(str, Units)), help="default: as before, or imperial")

    def say(self, message: str) -> None:
        """Hides the webhook's address, which an error about mistyped arguments would quote."""
        super().say(without_addresses(message))

    def handle(self, *, url: str | None, units: str | None, **options: Any) -> None:
        address = None if url is None else read_address(url)
        self.open_database()
        campaign = campaign_for_command(options["campaign"])
        party = chosen_party(campaign, options["party"])
        before = webhook_of(party)
        if address:
            units = units or (before.units if before else Units.IMPERIAL)
            set_webhook(subject=party, revision=campaign.revision, address=address.url(), units=units)
            self.stdout.write(f"Each new day of {party} will be posted to {webhook_of(party)}")
        else:
            if before:
                remove_webhook(subject=party, revision=campaign.revision)
            self.stdout.write(f"{party} has no webhook now.")
