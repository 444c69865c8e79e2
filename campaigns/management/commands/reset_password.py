"""`hexcast reset-password`: gives an account a new random password."""

from typing import Any

from django.core.management.base import CommandParser

from campaigns import accounts
from campaigns.management.base import HexcastCommand


class Command(HexcastCommand):
    help = "Give an account a new random password. It is printed, and any lock-out is lifted."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username", metavar="USERNAME", help="a wrong name lists the accounts")

    def handle(self, *, username: str, **options: Any) -> None:
        self.open_database()
        self.stdout.write(accounts.reset_password(username))
        self.say(f"That is now the password of {username}, who can change it after signing in.")
