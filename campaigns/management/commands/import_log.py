"""`hexcast import-log`: makes a weather log into a party's played days, or shows what that would do."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from campaigns.access.campaigns import campaign_for_command
from campaigns.forms.log_import import WORD_PREFIX, LogChoicesForm
from campaigns.importers.logs.dates import UndatedError
from campaigns.importers.logs.rows import read_log
from campaigns.importers.logs.table import read_table
from campaigns.importers.logs.values import EVERY_SHEET, Choices, Role, Surroundings, Table
from campaigns.importers.logs.words import MEANINGS
from campaigns.importers.text import fold, read_file
from campaigns.management.arguments import require_valid
from campaigns.management.base import HexcastCommand
from campaigns.management.party_option import add_party_option, chosen_party
from campaigns.play.log_import import import_log
from campaigns.play.log_plan import LogPlan, Outcome
from campaigns.play.log_planning import plan_log, surroundings_of
from weather.calendar import Calendar
from weather.errors import InputError
from weather.units import Units


class Command(HexcastCommand):
    help = "Import a weather log, as CSV or XLSX, as days before a party's first or after its today."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--campaign", required=True, help="the slug of the campaign to import into")
        parser.add_argument("--check", action="store_true", help="show what it would do; save nothing")
        add_party_option(parser)
        parser.add_argument(
            "--take-today",
            action="store_true",
            help="in a new campaign, let the log give today's hex and weather",
        )
        parser.add_argument("--format", choices=["text", "json"], default="text")
        add = parser.add_argument_group("what is otherwise guessed").add_argument
        add("--sheet", metavar="NAME", help=f"'{EVERY_SHEET}' reads every sheet that has the same columns")
        add(
            "--column",
            action="append",
            default=[],
            metavar="ROLE=COLUMN",
            help=f"a heading or a letter; may be repeated. The roles are {', '.join(Role)}",
        )
        add("--from", dest="start", metavar="DATE", help="the rows are consecutive days from this date")
        add("--year", help="of the first row, where the dates have none")
        add("--temperatures", choices=[*map(str, Units)], help="for figures that give no unit")
        add("--winds", choices=[*map(str, Units)])
        add("--word", action="append", default=[], metavar="WORD=MEANING", help="may be repeated")
        add("--rows-of", metavar="NAME", help="whose rows to read, in a journal of several parties")

    def handle(self, *args: Any, **options: Any) -> None:
        data = read_file(options["file"])
        self.open_database()
        campaign = campaign_for_command(options["campaign"])
        party = chosen_party(campaign, options["party"])
        around = surroundings_of(party)
        choices = _choices(options, around)
        table = read_table(data, choices, around)
        try:
            plan = plan_log(party, read_log(table, choices, around), options["take_today"])
        except UndatedError as error:
            raise InputError(f"--from: {error}") from error
        if not options["check"]:
            import_log(plan=plan, revision=campaign.revision)
        if options["format"] == "json":
            days = [_as_json(outcome, around.calendar) for outcome in plan.outcomes]
            self.stdout.write(json.dumps({"days": days, "warnings": plan.warnings, "rolled": plan.rolled}))
        else:
            self.stdout.write("\n".join(_as_text(table, plan, around.calendar)))
            self.warn(plan.warnings)
        self.say(f"{'Would import' if options['check'] else 'Imported'} for {party}: {plan.tally}.")


def _choices(options: dict[str, Any], around: Surroundings) -> Choices:
    form = LogChoicesForm(options | dict(map(_meaning, options["word"])), around.calendar, around.today)
    require_valid(form, start="--from")
    return replace(form.choices(), roles=dict(map(_role, options["column"])))


def _role(text: str) -> tuple[str, Role]:
    name, _, column = text.partition("=")
    role = fold(name).replace(" ", "_")
    if not column.strip() or role not in list(Role):
        raise InputError(f"Cannot read --column {text!r}. Write ROLE=COLUMN, with one of: {', '.join(Role)}.")
    return column.strip(), Role(role)


def _meaning(text: str) -> tuple[str, str]:
    word, _, name = text.rpartition("=")
    meaning = fold(name).replace(" ", "_")
    if not word or meaning not in MEANINGS:
        raise InputError(f"Cannot read --word {text!r}. Write WORD= and one of: {', '.join(MEANINGS)}.")
    return WORD_PREFIX + fold(word), meaning


def _as_json(outcome: Outcome, calendar: Calendar) -> dict[str, Any]:
    row, weather = outcome.logged, outcome.weather
    return {
        "date": calendar.label(row.day),
        "hex": outcome.hex.label,
        "sky": weather.sky,
        "high_f": weather.high_f,
        "low_f": weather.low_f,
        "wind_mph": weather.wind_mph,
        "note": "\n\n".join(note.text for note in row.notes if not note.secret),
        "secret_note": "\n\n".join(note.text for note in row.notes if note.secret),
        "words": row.weather.words,
        "already_played": outcome.played,
    }


def _as_text(table: Table, plan: LogPlan, calendar: Calendar) -> Iterator[str]:
    first, last = (calendar.label(plan.log.days[at].day) for at in (0, -1))
    yield f"{f'Sheet: {table.sheet}. ' if table.sheet else ''}Days: {first} to {last}."
    for column in table.columns:
        if column.role is not Role.NONE:
            yield f"{column.letter:>8}  {column.role:<12} {column.heading}".rstrip()
    for word, times, meanings in plan.log.words:
        yield f"{times:>8,}  {word}: {', '.join(meanings) or 'unknown'}"
