"""`hexcast journey`: plans a party's journey, and can play it."""

import json
from collections.abc import Iterator
from typing import Any

from django.core.management.base import CommandParser

from campaigns.access.campaigns import campaign_for_command
from campaigns.history.hexes import find_hex
from campaigns.history.plans import Departure, Plan
from campaigns.management.base import HexcastCommand
from campaigns.management.party_option import add_party_option, chosen_party
from campaigns.play.days import count_days
from campaigns.play.journeys import plan_journey, play_whole, possible_departure
from weather.units import Units


class Command(HexcastCommand):
    help = "Plan a party's journey through the true weather. With --go, play it, as one step for Undo."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("campaign", help="the campaign's slug, as in its address")
        parser.add_argument("--to", required=True, metavar="HEX", help="the destination's label or name")
        parser.add_argument(
            "--via", action="append", default=[], metavar="HEX", help="a waypoint; may be repeated"
        )
        add_party_option(parser)
        parser.add_argument("--go", action="store_true", help="play it to the end, in place of any under way")
        parser.add_argument("--format", choices=["text", "json"], default="text")

    def handle(self, *args: Any, **options: Any) -> None:
        self.open_database()
        campaign = campaign_for_command(options["campaign"])
        party = chosen_party(campaign, options["party"])
        via = [find_hex(campaign, text) for text in options["via"]]
        plan = plan_journey(party, find_hex(campaign, options["to"]), via)
        departure = possible_departure(plan)
        text = (
            json.dumps(as_json(plan, departure))
            if options["format"] == "json"
            else "\n".join(as_text(plan, departure))
        )
        if options["go"]:
            play_whole(plan=plan, revision=campaign.revision)
        self.stdout.write(text)
        self.say(
            f"{party} is now in {party.hex}." if options["go"] else "Nothing is played until you add --go."
        )


def as_json(plan: Plan, departure: Departure) -> dict[str, Any]:
    way, dated = plan.way, plan.way.world.calendar.label
    return {
        "party": plan.party.name,
        "route": [
            {"hex": hex.label, "cost_miles": round(toll.miles, 6)}
            for hex, toll in zip(way.hexes, way.tolls, strict=True)
        ],
        "days": [
            {
                "date": dated(morning.day.day),
                "hex": morning.hex.label,
                "travel_factor": factor,
                "miles": miles,
            }
            for morning, factor, miles, *_ in departure.days
        ],
        "arrives": dated(departure.end.day.day),
        "days_lost": departure.days_lost,
    }


def as_text(plan: Plan, departure: Departure) -> Iterator[str]:
    dated = plan.way.world.calendar.label
    yield f"{plan.party}: {' → '.join(hex.label for hex in [plan.party.hex, *plan.way.hexes])}"
    for morning, _, miles, *_ in departure.days:
        weather = morning.day.weather
        ground = weather.ground.label if weather.ground else "at sea"
        words = [
            f"{weather.sky.label}, {weather.wind_mph} mph, {ground}".lower(),
            Units.IMPERIAL.distance(miles),
        ]
        yield f"{dated(morning.day.day)}, {morning.hex}: {': '.join(words)}"
    yield (
        f"Arrives in {plan.to} on {dated(departure.end.day.day)}, after {count_days(len(departure.days))}. "
        f"The weather costs {count_days(departure.days_lost)}."
    )
