"""`hexcast advance`: plays days for every party of a campaign."""

from datetime import timedelta
from typing import Any

from django.core.management.base import CommandParser
from django.db import OperationalError
from django.utils import timezone

from campaigns.access.campaigns import campaign_for_command
from campaigns.discord.sender import Sender
from campaigns.history.journeys import way_of
from campaigns.history.webhooks import deliveries
from campaigns.history.world import World
from campaigns.management.arguments import between
from campaigns.management.base import HexcastCommand
from campaigns.management.progress import progress_bar
from campaigns.models import Campaign
from campaigns.play.days import LONGEST_SKIP, advance_all
from weather.overland.sky import Sky

TIME_TO_DELIVER = timedelta(seconds=10)


class Command(HexcastCommand):
    help = "Play days for every party of a campaign. It is one step for Undo."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("campaign", help="the campaign's slug, as in its address")
        parser.add_argument("--days", type=between(1, LONGEST_SKIP), default=1, help="default: 1")

    def handle(self, *args: Any, **options: Any) -> None:
        self.open_database()
        campaign, days = campaign_for_command(options["campaign"]), options["days"]
        parties = campaign.parties.filter(active=True)
        with progress_bar("Playing days", days * parties.count()) as progress:
            advance_all(campaign=campaign, revision=campaign.revision, days=days, progress=progress)
        world = World(campaign)
        for party in parties:
            today = party.days.get(day=party.day)
            weather = today.weather
            self.stdout.write(
                f"{party}, {world.calendar.label(party.day)}, {party.hex}: "
                f"{Sky(weather.sky).label.lower()}, {weather.high_f}/{weather.low_f} °F, "
                f"{weather.wind_mph} mph" + ("; a disease check is due" if today.check_due else "")
            )
            if way := way_of(world, party):
                onward = f"on the way to {way.journey.legs[-1].label}"
                self.say(
                    f"{party}’s journey has stopped. {way.obstacle}"
                    if way.obstacle
                    else f"{party} is {onward}."
                )
        if campaign.has_webhooks:
            self.deliver(campaign)

    def deliver(self, campaign: Campaign) -> None:
        """The days are played whatever happens here, so it never fails the command."""
        try:
            Sender(timezone.now, campaign, timezone.now() + TIME_TO_DELIVER).finish()
            for subject, webhook, waiting in deliveries(campaign):
                queued = f"Still queued: {waiting:,}, for 'serve' or the next 'advance'." if waiting else ""
                if news := f"{webhook.failure} {queued}".strip():
                    self.say(f"{subject}: {news}")
        except OperationalError:
            self.say("The database did not answer, so the posts for Discord are still queued.")
