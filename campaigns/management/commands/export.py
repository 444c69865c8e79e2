"""`hexcast export`: a campaign's journal as a file."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from campaigns.access.campaigns import campaign_for_command, party_named
from campaigns.forms.journal import FilterForm, YearAheadForm
from campaigns.history.calendar import hindmost_day
from campaigns.history.hexes import find_hex
from campaigns.journal.entries import Entry
from campaigns.journal.formats import FORMATS
from campaigns.journal.journal import Journal, journal_of, year_ahead
from campaigns.journal.selection import KINDS
from campaigns.management.arguments import require_valid
from campaigns.management.base import HexcastCommand
from campaigns.management.output import deliver
from campaigns.management.progress import progress_bar
from campaigns.models import Campaign
from weather.errors import InputError
from weather.units import Units


class Command(HexcastCommand):
    help = "Write a campaign's journal to a file."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("campaign", help="the campaign's slug")
        parser.add_argument("--format", choices=list(FORMATS), help="default: the ending of --output, or csv")
        parser.add_argument("--output", metavar="FILE", type=Path, help="default: standard output")
        parser.add_argument("--players", action="store_true", help="leave out what only the GM may see")
        parser.add_argument("--units", choices=[*map(str, Units)], default=Units.IMPERIAL.value)
        parser.add_argument("--party", metavar="NAME", help="only this party")
        parser.add_argument("--hex", help="only days in this hex, by its label or name")
        parser.add_argument("--from", dest="first", metavar="DATE", help="the first date")
        parser.add_argument("--to", dest="last", metavar="DATE", help="the last date")
        parser.add_argument("--weather", dest="kind", choices=list(KINDS), help="only days of this kind")
        parser.add_argument("--search", metavar="WORDS", help="only days that mention all these words")
        parser.add_argument("--year-ahead", metavar="HEX", help="instead, this hex's coming year")

    def handle(self, *args: Any, **options: Any) -> None:
        output = options["output"]
        ending = output.suffix.lower().lstrip(".") if output else ""
        chosen = FORMATS[options["format"] or (ending if ending in FORMATS else "csv")]
        if chosen.binary and output is None and self.stdout.isatty():
            raise InputError(f"A terminal cannot show {chosen.label}. Add --output FILE.")
        self.open_database_to_read()
        campaign = campaign_for_command(options["campaign"])
        journal = coming_year(campaign, options) if options["year_ahead"] else played_days(campaign, options)
        if output is None and self.stdout.isatty():
            # A progress bar would be drawn over the text.
            deliver(chosen.write(journal), None, self.stdout)
        else:
            with progress_bar("Exporting", len(journal.days)) as advance:
                counted = replace(journal, entries=counting_days(journal, advance))
                deliver(chosen.write(counted), output, self.stdout)
        for warning in journal.warnings:
            self.say(warning)
        if options["players"] and not options["party"] and campaign.parties.count() > 1:
            self.say("This holds every party’s route and public notes. For one party’s, add --party NAME.")
        if not journal.days:
            self.say("No played day matches, so the journal is empty. Check the filters.")


def counting_days(journal: Journal, advance: Callable[[int], None]) -> Iterator[Entry]:
    reached = journal.days.start
    for entry in journal.entries:
        advance(entry.day - reached)
        reached = entry.day
        yield entry


def played_days(campaign: Campaign, options: dict[str, Any]) -> Journal:
    party = options["party"] and party_named(campaign, options["party"]).pk
    form = FilterForm(options | {"party": party}, campaign, today=hindmost_day(campaign))
    require_valid(form, first="--from", last="--to", kind="--weather")
    return journal_of(form.selection(for_gm=not options["players"]), Units(options["units"]))


def coming_year(campaign: Campaign, options: dict[str, Any]) -> Journal:
    if options["players"]:
        raise InputError("The year ahead is for the GM only. Leave out --players.")
    if any(options[name] for name in ("party", "hex", "last", "kind", "search")):
        raise InputError("The year ahead takes no filter but --from. Leave out the others.")
    form = YearAheadForm({"date": options["first"]}, campaign)
    require_valid(form, date="--from")
    hex = find_hex(campaign, options["year_ahead"])
    return year_ahead(campaign, hex, form.cleaned_data["date"], Units(options["units"]))
