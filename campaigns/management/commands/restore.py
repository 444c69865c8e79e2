"""`hexcast restore`: makes a new campaign from a backup."""

import json
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from rich.console import Console

from campaigns.accounts import account_named
from campaigns.management.base import HexcastCommand
from campaigns.play.restore import NEW_LINKS, restore_campaign


class Command(HexcastCommand):
    help = "Make a new campaign from a backup. It never overwrites one."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a file from 'backup', or from a campaign's Backup page")
        parser.add_argument("--owner", required=True, metavar="USERNAME", help="the GM who will own it")
        parser.add_argument("--format", choices=["text", "json"], default="text")

    def handle(self, *args: Any, **options: Any) -> None:
        data = options["file"].read_bytes()
        self.open_database()
        with Console(stderr=True).status("Checking and restoring"):
            campaign = restore_campaign(data=data, owner=account_named(options["owner"]), tell_apart=True)
        if options["format"] == "json":
            self.stdout.write(json.dumps({"campaign": campaign.slug, "name": campaign.name}))
        else:
            self.stdout.write(f"Restored {campaign} as '{campaign.slug}'.")
        self.say(NEW_LINKS)
