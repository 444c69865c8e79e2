"""`hexcast import-map`: imports a map into a campaign, or shows how its file reads."""

import json
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from campaigns.access.campaigns import campaign_for_command
from campaigns.forms.map_import import CORRECTIONS, WORD_PREFIX, MapChoicesForm
from campaigns.importers.maps import read_map
from campaigns.importers.maps.climates import Band
from campaigns.importers.maps.values import FEET_PER_UNIT, Choices, ImportedMap
from campaigns.importers.text import read_start
from campaigns.management.arguments import require_valid
from campaigns.management.base import HexcastCommand
from campaigns.models import Hex
from campaigns.play.map_import import import_map
from campaigns.play.map_plan import Plan, new_hex, plan_import
from weather.errors import InputError
from weather.grid import Layout

JSON_KEYS = (
    "label",
    "column",
    "row",
    "terrain",
    "climate",
    "elevation_ft",
    "name",
    "description",
    "paved_road",
)
AS_READ = "as-read"


class Command(HexcastCommand):
    help = (
        "Import a map into a campaign, or check its file. "
        "Reads CSV, TSV, XLSX, Text Mapper, Worldographer, Azgaar's cells GeoJSON, and a hex key as text."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--campaign", help="the slug of the campaign to import into")
        parser.add_argument(
            "--check",
            action="store_true",
            help="show how the file reads and, with --campaign, what it would overwrite; save nothing",
        )
        parser.add_argument("--format", choices=["table", "json"], default="table")
        add = parser.add_argument_group("what the file does not say").add_argument
        add(
            "--terrain",
            action="append",
            default=[],
            metavar="WORD=TERRAIN",
            help=f"may be repeated; a campaign remembers it until WORD={AS_READ}",
        )
        add("--layout", choices=[*map(str, Layout)], help="which columns sit lower, or rows further right")
        add("--height-unit", choices=list(FEET_PER_UNIT))
        add("--band", choices=[*map(str, Band)], help="suggest climates from this band")
        add("--top-latitude", metavar="DEGREES", help="or from latitudes; south is negative")
        add("--bottom-latitude", metavar="DEGREES")
        add("--replace-climates", action="store_true", help="suggest them for existing hexes too")
        add("--columns", help="of the grid for an Azgaar map (default: as last time, or a size that fits)")
        add("--rows")
        add("--trails-as-roads", action="store_true", help="count trails as paved roads")
        add("--titles-as-names", action="store_true", help="of a key in text; players see names")

    def handle(self, *args: Any, **options: Any) -> None:
        if not (options["campaign"] or options["check"]):
            raise CommandError("Give --campaign to import, or --check to see how it reads.", returncode=2)
        choices, data = _choices(options), read_start(options["file"])
        plan = self._plan(data, choices, options) if options["campaign"] else None
        imported = plan.imported if plan else read_map(data, choices)
        if options["format"] == "json":
            result = {
                "hexes": [_as_json(hex) for hex in _hexes(imported, plan, options)],
                "warnings": imported.warnings,
                "overwritten": _overwritten(plan) if plan else [],
            }
            self.stdout.write(json.dumps(result, indent=2))
            return
        self.stdout.write(_summary(imported))
        self.warn(imported.warnings)

    def _plan(self, data: bytes, choices: Choices, options: dict[str, Any]) -> Plan:
        """Plans the import and, without --check, carries it out."""
        self.open_database()
        campaign = campaign_for_command(options["campaign"])
        plan = plan_import(campaign, data, choices, replace_climates=options["replace_climates"])
        if not options["check"]:
            import_map(campaign=campaign, revision=campaign.revision, plan=plan)
        self.say(f"{'Would import' if options['check'] else 'Imported'} into {campaign}: {plan.tally}.")
        if plan.overwritten:
            self.say(f"Hexes that it overwrites: {plan.overwritten_labels}.")
        if plan.changed:
            self.say(f"What changes: {plan.changes_in_words}.")
        if plan.start:
            self.say(f"The map replaces the starting hex, and play begins in {plan.start}.")
        if not options["check"]:
            self.say("To take it back, choose Undo under Map → Hexes.")
        return plan


def _hexes(imported: ImportedMap, plan: Plan | None, options: dict[str, Any]) -> list[Hex]:
    """The hexes as they were saved or, with --check, as they would be."""
    if plan is None:
        return [new_hex(found) for found in imported.hexes]
    if options["check"]:
        return plan.hexes
    saved = {hex.position: hex for hex in campaign_for_command(options["campaign"]).hexes.all()}
    return [saved[found.source.position] for found in imported.hexes]


def _overwritten(plan: Plan) -> list[dict[str, Any]]:
    return [
        {"label": label} | difference._asdict()
        for label, differences in plan.overwritten.items()
        for difference in differences
    ]


def _choices(options: dict[str, Any]) -> Choices:
    form = MapChoicesForm(options | dict(map(_correction, options["terrain"])))
    require_valid(form)
    return form.choices()


def _correction(text: str) -> tuple[str, str]:
    word, equals, terrain = text.casefold().rpartition("=")
    known = [*CORRECTIONS, AS_READ]
    if not equals or terrain.strip() not in known:
        raise InputError(f"Cannot read --terrain {text!r}. Write WORD= and one of {', '.join(known)}.")
    return WORD_PREFIX + word.strip(), terrain.strip().removesuffix(AS_READ)


def _as_json(hex: Hex) -> dict[str, Any]:
    return {key: getattr(hex, key) for key in JSON_KEYS}


def _summary(imported: ImportedMap) -> str:
    layout = f" {imported.layout.description}." if imported.layout else ""
    lines = [f"Format: {imported.format}. Hexes: {len(imported.hexes):,}.{layout}"]
    if imported.some_names:
        lines.append(f"Names: {imported.some_names}.")
    if imported.described:
        lines.append(f"Descriptions: {len(imported.described):,}.")
    if imported.paved:
        lines.append(f"Hexes with a paved road: {imported.paved:,}.")
    if imported.taken_as_roads:
        lines.append(f"Taken as roads: {imported.taken_as_roads}.")
    if imported.not_taken_as_roads:
        lines.append(f"Not taken as roads: {imported.not_taken_as_roads}.")
    for each in [] if imported.is_key else imported.words:
        terrain = imported.corrections.get(each.word, each.terrain) or "unknown"
        lines.append(f"{each.count:>8,}  {terrain:<10} {each.word or '(blank)'}")
    return "\n".join(lines)
