"""`hexcast demo`: makes the sample campaign, with an account of its own."""

import json
import secrets
from typing import Any

from django.contrib.auth.models import User
from django.core.management.base import CommandParser
from django.db import transaction

from campaigns.accounts import DEMO_PREFIX, new_password
from campaigns.command_line import typed
from campaigns.management.arguments import between
from campaigns.management.base import HexcastCommand
from campaigns.management.progress import progress_bar
from campaigns.models.keys import SEED_LENGTH, new_token
from campaigns.play.days import LONGEST_SKIP
from campaigns.sample.story import DAYS, HEXES, make_sample
from weather.errors import InputError
from weather.grid import MAX_HEXES


class Command(HexcastCommand):
    help = "Make a played-in sample campaign. It comes with an account of its own."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--days", type=between(1, LONGEST_SKIP), default=DAYS, help=f"default: {DAYS}")
        parser.add_argument("--hexes", type=between(1, MAX_HEXES), default=HEXES, help=f"default: {HEXES}")
        parser.add_argument("--seed", help="the same seed makes the same campaign")
        parser.add_argument("--format", choices=["text", "json"], default="text")

    def handle(self, *args: Any, **options: Any) -> None:
        seed = new_token() if options["seed"] is None else options["seed"]
        if len(seed) > SEED_LENGTH or not seed.isprintable():
            raise InputError(f"Give a --seed of at most {SEED_LENGTH} printable characters.")
        self.open_database()
        password = new_password()
        with progress_bar("Playing the sample", options["days"]) as progress, transaction.atomic():
            owner = User.objects.create_user(f"{DEMO_PREFIX}{secrets.token_hex(3)}", password=password)
            campaign = make_sample(
                owner=owner, seed=seed, days=options["days"], hexes=options["hexes"], progress=progress
            )
        made = {
            "campaign": campaign.slug,
            "gm_path": campaign.get_absolute_url(),
            "player_path": campaign.parties.all()[0].player_path,
            "username": owner.username,
            "password": password,
        }
        if options["format"] == "json":
            self.stdout.write(json.dumps(made, indent=2))
        else:
            self.stdout.write("\n".join(f"{name:<12}{value}" for name, value in made.items()))
            self.say(f"Run '{typed('serve')}', and sign in with that name and password.")
