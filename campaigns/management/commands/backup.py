"""`hexcast backup`: a whole campaign as one file."""

from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from rich.console import Console

from campaigns.access.campaigns import campaign_for_command
from campaigns.backup.writing import write_backup
from campaigns.management.base import HexcastCommand
from campaigns.management.output import deliver


class Command(HexcastCommand):
    help = (
        "Write a whole campaign to one JSON file. It holds the GM's secrets, and leaves out only passwords, "
        "links, accounts and the undo stack."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("campaign", help="the campaign's slug")
        parser.add_argument("--output", metavar="FILE", type=Path, help="default: standard output")

    def handle(self, *args: Any, **options: Any) -> None:
        self.open_database_to_read()
        campaign = campaign_for_command(options["campaign"])
        with Console(stderr=True).status("Backing up"):
            data = write_backup(campaign)
        deliver([data], options["output"], self.stdout)
        if options["output"]:
            self.say(f"Backed up {campaign} to {options['output']}.")
