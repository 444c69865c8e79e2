import json
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from campaigns.access.campaigns import campaign_for_command
from campaigns.forms.map_import import CORRECTIONS, WORD_PREFIX, MapChoicesForm
from campaigns.importers.maps import read_map
from campaigns.importers.maps.climates import Band
from campaigns.importers.maps.values import FEET_PER_UNIT, Choices, ImportedMap
from campaigns.importers.text import read_file
from campaigns.management.arguments import require_valid
from campaigns.management.base import HexcastCommand
from campaigns.models import Hex
from campaigns.play.map_import import import_map
from campaigns.play.map_plan import new_hex, plan_import
from weather.errors import InputError
from weather.grid import Layout

JSON_KEYS = ("label", "column", "row", "terrain", "climate", "elevation_ft", "name")


class Command(HexcastCommand):
    help = (
        "Import a map into a campaign, or check its file. "
        "Reads CSV, TSV, XLSX, Text Mapper, Worldographer and Azgaar's cells GeoJSON."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        target = parser.add_mutually_exclusive_group(required=True)
        target.add_argument("--campaign", help="the slug of the campaign to import into")
        target.add_argument("--check", action="store_true", help="show how the file reads, and save nothing")
        parser.add_argument("--format", choices=["table", "json"], default="table")
        add = parser.add_argument_group("what the file does not say").add_argument
        add("--terrain", action="append", default=[], metavar="WORD=TERRAIN", help="may be repeated")
        add("--layout", choices=[*map(str, Layout)], help="which columns sit lower, or rows further right")
        add("--height-unit", choices=list(FEET_PER_UNIT))
        add("--band", choices=[*map(str, Band)], help="suggest climates from this band")
        add("--top-latitude", metavar="DEGREES", help="or from latitudes; south is negative")
        add("--bottom-latitude", metavar="DEGREES")
        add("--replace-climates", action="store_true", help="suggest them for existing hexes too")
        add("--columns", help="of the grid for an Azgaar map (default: 24-mile hexes)")
        add("--rows")

    def handle(self, *args: Any, **options: Any) -> None:
        choices, data = _choices(options), read_file(options["file"])
        imported = read_map(data, choices) if options["check"] else self._import(data, choices, options)
        if options["format"] == "json":
            hexes = [_as_json(hex) for hex in self._hexes(imported, options["campaign"])]
            self.stdout.write(json.dumps({"hexes": hexes, "warnings": imported.warnings}, indent=2))
            return
        self.stdout.write(_summary(imported, choices))
        for warning in imported.warnings:
            self.say(f"Warning: {warning}")

    def _import(self, data: bytes, choices: Choices, options: dict[str, Any]) -> ImportedMap:
        self.open_database()
        campaign = campaign_for_command(options["campaign"])
        plan = plan_import(campaign, data, choices, replace_climates=options["replace_climates"])
        import_map(campaign=campaign, revision=campaign.revision, plan=plan)
        self.say(f"Imported into {campaign}: {plan.tally}.")
        return plan.imported

    def _hexes(self, imported: ImportedMap, slug: str | None) -> list[Hex]:
        """As they were saved, or as they would be in an empty campaign."""
        if slug is None:
            return [new_hex(found) for found in imported.hexes]
        saved = {hex.position: hex for hex in campaign_for_command(slug).hexes.all()}
        return [saved[found.source.position] for found in imported.hexes]


def _choices(options: dict[str, Any]) -> Choices:
    form = MapChoicesForm(options | dict(map(_correction, options["terrain"])))
    require_valid(form)
    return form.choices()


def _correction(text: str) -> tuple[str, str]:
    word, equals, terrain = text.casefold().rpartition("=")
    if not equals or terrain.strip() not in CORRECTIONS:
        raise InputError(f"Cannot read --terrain {text!r}. Write WORD= and one of {', '.join(CORRECTIONS)}.")
    return WORD_PREFIX + word.strip(), terrain.strip()


def _as_json(hex: Hex) -> dict[str, Any]:
    return {key: getattr(hex, key) for key in JSON_KEYS}


def _summary(imported: ImportedMap, choices: Choices) -> str:
    layout = f" {imported.layout.description}." if imported.layout else ""
    lines = [f"Format: {imported.format}. Hexes: {len(imported.hexes):,}.{layout}"]
    for each in imported.words:
        terrain = choices.corrections.get(each.word, each.terrain) or "unknown"
        lines.append(f"{each.count:>8,}  {terrain:<10} {each.word or '(blank)'}")
    return "\n".join(lines)
