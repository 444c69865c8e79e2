"""`hexcast roll`: rolls overland weather without a campaign or a database."""

import re
import secrets
from argparse import ArgumentTypeError
from itertools import islice
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from campaigns.importers.dice import read_dice
from campaigns.importers.text import encoding_warnings, read_file
from campaigns.management.arguments import between
from campaigns.management.base import HexcastCommand
from campaigns.management.output import deliver
from campaigns.management.roll_formats import FORMATS
from weather.climate import builtin, parse_code
from weather.climate.climate import checked_modifiers
from weather.errors import InputError
from weather.overland.games import GAMES
from weather.overland.inputs import Modifiers, Normal, Options, Setting, Site, Storms, cooling_f
from weather.overland.rolls import Totals
from weather.overland.stay import endless_days, rows
from weather.overland.way_to_play import WayToPlay
from weather.season import Season
from weather.story.backdrop import Backdrop
from weather.terrain import HIGHEST_FT, LOWEST_FT, Terrain

USUAL_DAYS = 7
MAX_DAYS = 1_000_000
MAX_TABLE_DAYS = 100_000
LONGEST_FORECAST = 30


class Command(HexcastCommand):
    help = "Roll weather without a campaign. It starts on dry ground, for a party that stays put."

    def add_arguments(self, parser: CommandParser) -> None:
        climate = parser.add_mutually_exclusive_group(required=True)
        climate.add_argument("--climate", metavar="CODE", help="a Köppen code, such as Cfb; needs --season")
        climate.add_argument(
            "--modifiers", metavar="DAY,NIGHT,PRECIP,WIND", help="as in --modifiers=2,0,-1,0"
        )
        parser.add_argument("--season", type=str.lower, choices=[*map(str, Season)], help="for all the days")
        parser.add_argument("--days", type=between(1, MAX_DAYS), default=USUAL_DAYS, help="default: 7")
        parser.add_argument("--seed", help="the same seed rolls the same weather")
        parser.add_argument("--dice", metavar="FILE", type=Path, help="a day's three 2d6 totals on each line")
        parser.add_argument("--terrain", type=str.lower, choices=[*map(str, Terrain)], default="grassland")
        parser.add_argument("--elevation", metavar="FT", type=between(LOWEST_FT, HIGHEST_FT), default=0)
        parser.add_argument("--no-fronts", action="store_true", help="no roll leans toward yesterday's")
        parser.add_argument("--temperatures", choices=["book", "natural"], default="book")
        parser.add_argument("--weather", type=str.lower, choices=[*map(str, WayToPlay)], default="book")
        parser.add_argument(
            "--storms",
            type=str.lower,
            choices=[*map(str, Storms)],
            help="default: none by the book, and true if living",
        )
        parser.add_argument(
            "--at", metavar="X,Y", type=miles_east_and_south, default="0,0", help="in miles east and south"
        )
        parser.add_argument(
            "--forecast",
            metavar="DAYS",
            type=between(0, LONGEST_FORECAST),
            default=0,
            help="add what players would be told of that many days",
        )
        parser.add_argument("--words", action="store_true", help="add thunder, a headline and words to read")
        parser.add_argument("--rules", type=str.lower, choices=list(GAMES), help="add that game's effects")
        parser.add_argument("--format", choices=list(FORMATS), default="table")

    def handle(self, *args: Any, **options: Any) -> None:
        setting = setting_for(options)
        typed = self._dice_in(options["dice"]) if options["dice"] else []
        count = len(typed) or options["days"]
        if options["format"] == "table" and count > MAX_TABLE_DAYS:
            raise InputError(f"A table holds at most {MAX_TABLE_DAYS:,} days. Add --format csv or json.")
        seed = secrets.token_hex(8) if options["seed"] is None else options["seed"]
        days = endless_days(setting, seed, typed, options["at"])
        backdrop = backdrop_for(options) if options["words"] else None
        rolled = islice(rows(days, options["forecast"], backdrop, GAMES.get(options["rules"])), count)
        deliver((text.encode() for text in FORMATS[options["format"]](rolled)), None, self.stdout)

    def _dice_in(self, path: Path) -> list[Totals]:
        data = read_file(path)
        dice = read_dice(data)
        self.warn(encoding_warnings(data))
        return dice


def miles_east_and_south(text: str) -> tuple[float, float]:
    number = r"\s*([-+]?[0-9]{1,7}(?:\.[0-9]+)?)\s*"
    if not (found := re.fullmatch(f"{number},{number}", text.replace("−", "-"))):
        raise ArgumentTypeError(f"give miles east and south, as in --at 120,45 or --at=-75,0, not {text!r}")
    return float(found[1]), float(found[2])


def setting_for(options: dict[str, Any]) -> Setting:
    way, terrain, feet = (
        WayToPlay(options["weather"]).options,
        Terrain(options["terrain"]),
        options["elevation"],
    )
    cooling = cooling_f(feet, 0) if way.altitude_cooling and terrain is not Terrain.SEA else 0
    rules = Options(
        fronts=not options["no_fronts"],
        drifting_systems=way.drifting_systems,
        storms=Storms(options["storms"] or way.storms),
    )
    site = Site(terrain, terrain.mud_prone, feet, cooling_f=cooling)
    return Setting(*climate_for(options, way.natural_temperatures), site, rules)


def climate_for(options: dict[str, Any], living: bool) -> tuple[Modifiers, Normal | None]:
    natural = options["temperatures"] == "natural"
    if options["climate"] is None:
        if natural:
            raise InputError("Natural temperatures follow a climate. Give --climate and --season instead.")
        return read_modifiers(options["modifiers"]), None
    climate = builtin(parse_code(options["climate"]))
    if options["season"] is None:
        raise InputError("--climate needs a season. Add --season winter, spring, summer or autumn.")
    season = Season(options["season"])
    return climate.modifiers(season), climate.normal(season.middle) if natural or living else None


def backdrop_for(options: dict[str, Any]) -> Backdrop:
    code = parse_code(options["climate"]) if options["climate"] else ""
    return Backdrop.at(Season(options["season"]).middle, code, code) if options["season"] else Backdrop()


def read_modifiers(text: str) -> Modifiers:
    values = [value.strip() for value in text.replace("−", "-").split(",")]
    if len(values) != len(Modifiers._fields) or not all(
        re.fullmatch(r"[-+]?[0-9]{1,6}", one) for one in values
    ):
        raise InputError(
            f"Cannot read the modifiers {text!r}. Give four whole numbers: --modifiers=2,0,-1,0."
        )
    return checked_modifiers([int(value) for value in values], "--modifiers")
