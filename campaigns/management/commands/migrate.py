"""`hexcast migrate`: upgrades the database."""

from typing import Any

from django.core.management.commands import migrate

from campaigns.management import database
from campaigns.management.base import HexcastCommand


class Command(HexcastCommand, migrate.Command):
    """Django's command, behind the same safeguards as the upgrade that every other command makes."""

    help = "Upgrade the database now. Every command that needs the database does this first."

    def handle(self, *args: Any, **options: Any) -> None:
        with database.upgrading(self.say):
            super().handle(*args, **options)
