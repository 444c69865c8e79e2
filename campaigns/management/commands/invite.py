"""`hexcast invite`: prints a one-time link that makes a GM's account."""

from typing import Any

from django.conf import settings

from campaigns import accounts
from campaigns.management.base import HexcastCommand
from campaigns.models.invitation import LIFETIME

LOCAL_URL = "http://127.0.0.1:8000"


class Command(HexcastCommand):
    help = "Print a one-time link that makes a GM's account. That GM has campaigns of their own."

    def handle(self, **options: Any) -> None:
        self.open_database()
        self.stdout.write((settings.PUBLIC_URL or LOCAL_URL) + accounts.invite().get_absolute_url())
        self.say(f"The link works once, within {LIFETIME.days} days.")
        if not settings.PUBLIC_URL:
            self.say(f"If Hexcast is reached at another address, put that in place of {LOCAL_URL}.")
