"""`hexcast import-calendar`: gives a campaign a calendar from another program's file."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from campaigns.access.campaigns import campaign_for_command
from campaigns.history.calendar import foremost_day
from campaigns.history.world import calendar_of
from campaigns.importers.calendars import PROGRAMS, ImportedCalendar, read_calendar
from campaigns.importers.text import read_file
from campaigns.management.base import HexcastCommand
from campaigns.play.calendar import adopt_calendar


class Command(HexcastCommand):
    help = (
        f"Give a campaign a calendar from a file: the JSON of {PROGRAMS}, or a list of months. "
        "The file's current date becomes the campaign's today."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        target = parser.add_mutually_exclusive_group(required=True)
        target.add_argument("--campaign", metavar="CAMPAIGN", help="the slug of the campaign to change")
        target.add_argument("--check", action="store_true", help="show what the file holds, and save nothing")
        parser.add_argument("--format", choices=["text", "json"], default="text")
        parser.add_argument(
            "--calendar", metavar="NAME", default="", help="which of the file's calendars, by name or number"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        data, choice = read_file(options["file"]), options["calendar"]
        if options["check"]:
            imported = read_calendar(data, choice)
        else:
            self.open_database()
            campaign = campaign_for_command(options["campaign"])
            current = calendar_of(campaign).starting_from(foremost_day(campaign))
            imported = read_calendar(data, choice, current)
            adopt_calendar(campaign=campaign, revision=campaign.revision, calendar=imported.calendar)
            self.say(
                f"{campaign.name} has its new calendar. Played days keep their weather. "
                "Settings → Calendar can undo this."
            )
        if options["format"] == "json":
            self.stdout.write(json.dumps(imported.summary(), indent=2))
            return
        self.stdout.write("\n".join(_description(imported)))
        self.warn(imported.warnings)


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
    if calendar.own_seasons:
        lines["Weather"] = lines["Seasons"]
        lines["Seasons"] = [
            f"{each.name} from {each.day} {months[each.month].name}" for each in calendar.own_seasons
        ]
    if calendar.eras:
        lines["Eras"] = [calendar.era, *(f"{era.name} from the year {era.year}" for era in calendar.eras)]
    if imported.choices:
        lines["Calendars"] = [f"{number} ({name})" for number, name in enumerate(imported.choices, 1)]
    for heading, parts in lines.items():
        yield f"{heading:<10} {', '.join(filter(None, parts)) or 'none'}"
