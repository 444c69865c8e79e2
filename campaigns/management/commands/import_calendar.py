"""`hexcast import-calendar`: gives a campaign a calendar from another program's file."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from campaigns.access.campaigns import campaign_for_command
from campaigns.importers.calendars import ImportedCalendar, read_calendar
from campaigns.importers.text import read_file
from campaigns.management.base import HexcastCommand
from campaigns.play.calendar import adopt_calendar


class Command(HexcastCommand):
    help = (
        "Give a campaign a calendar from a file. It reads the JSON of Fantasy Calendar, Simple Calendar, "
        "Calendaria and donjon. The file's current date becomes the campaign's today."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        target = parser.add_mutually_exclusive_group(required=True)
        target.add_argument("--campaign", metavar="CAMPAIGN", help="the slug of the campaign to change")
        target.add_argument("--check", action="store_true", help="show what the file holds, and save nothing")
        parser.add_argument("--format", choices=["text", "json"], default="text")

    def handle(self, *args: Any, **options: Any) -> None:
        imported = read_calendar(read_file(options["file"]))
        if not options["check"]:
            self.open_database()
            campaign = campaign_for_command(options["campaign"])
            adopt_calendar(campaign=campaign, revision=campaign.revision, calendar=imported.calendar)
            self.say(f"{campaign.name} has its new calendar. Played days keep their weather.")
        if options["format"] == "json":
            self.stdout.write(json.dumps(imported.summary(), indent=2))
            return
        self.stdout.write("\n".join(_description(imported)))
        for warning in imported.warnings:
            self.say(f"Warning: {warning}")


def _description(imported: ImportedCalendar) -> Iterator[str]:
    calendar = imported.calendar
    months = calendar.months
    lines: dict[str, Sequence[str | None]] = {
        "From": [imported.program],
        "Today": [calendar.date(1).weekday, calendar.full_label(1)],
        "Year": [f"{calendar.common_year_days:,} days"],
        "Months": [f"{month.name} ({month.days})" for month in months],
        "Leap days": [f"{leap.days:+} in {months[leap.month].name} {leap.years}" for leap in calendar.leaps],
        "Weekdays": calendar.weekdays,
        "Seasons": [f"{each.title} from {each.day} {months[each.month].name}" for each in calendar.seasons],
        "Moons": [f"{phase.moon} ({phase.name} today)" for phase in calendar.moons(1)],
    }
    for heading, parts in lines.items():
        yield f"{heading:<10} {', '.join(filter(None, parts)) or 'none'}"
