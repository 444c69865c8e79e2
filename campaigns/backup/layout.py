"""What a backup holds. This is a published format: a change needs a new version, and an upgrade to it."""

import hashlib
import json
from typing import Any, NamedTuple

from django.db.models import Field, Model

from campaigns import models

FORMAT = "hexcast-backup"
VERSION = 2
LEFT_OUT = ("passwords", "links", "accounts", "the undo stack")

Document = dict[str, Any]


class Section(NamedTuple):
    """The rows of one model, oldest first. `path` leads from a row to its campaign."""

    name: str
    model: type[Model]
    path: str
    field_names: str

    @property
    def fields(self) -> list["Field[Any, Any]"]:
        known = {field.name: field for field in self.model._meta.fields}
        return [known[name] for name in self.field_names.split()]


CAMPAIGN = Section(
    "campaign",
    models.Campaign,
    "pk",
    "name seed calendar layout fronts exact_temperatures night_roll simple_wind_chill varied_senses "
    "any_wet_day supernatural natural_temperatures altitude_cooling weather_systems system_cell_hexes "
    "forecast map_choices hex_miles paces drifting_systems storms own_effects game",
)

# A section refers only to those before it.
SECTIONS = (
    Section("climates", models.CampaignClimate, "campaign", "code definition"),
    Section(
        "regions",
        models.Region,
        "campaign",
        "key name southern prevailing_wind base_elevation_ft supernatural_table latitude",
    ),
    Section(
        "hexes",
        models.Hex,
        "campaign",
        "region key column row label name climate climate_from_land terrain elevation_ft mud_prone "
        "paved_road revealed description",
    ),
    Section(
        "rulings",
        models.Ruling,
        "campaign",
        "first_day last_day place_key hex_keys where foreseen note totals reroll high_f low_f sky wind_mph "
        "wind_from ground",
    ),
    Section(
        "weather_days",
        models.WeatherDay,
        "campaign",
        "hex day place_key high_f low_f feels_high_f feels_low_f sky night_sky wind_mph wind_from "
        "night_wind_from ground event workings",
    ),
    Section(
        "parties",
        models.Party,
        "campaign",
        "key name hex day active sheltered miles_a_day wheels keeps_to_road boat_miles journey "
        "sheltered_characters",
    ),
    Section(
        "characters",
        models.Character,
        "party__campaign",
        "party key name health comfort_low_f comfort_high_f figures",
    ),
    Section(
        "party_days",
        models.PartyDay,
        "party__campaign",
        "party day woke weather route sheltered on_road any_wet_day streaks inherits check_due "
        "sheltered_characters hazard_rolls",
    ),
    Section("visits", models.Visit, "party__campaign", "party hex"),
    Section("notes", models.Note, "party__campaign", "party day text secret"),
    Section(
        "disease_checks",
        models.DiseaseCheck,
        "party_day__party__campaign",
        "party_day traveller name health roll game",
    ),
    Section(
        "battles",
        models.Battle,
        "campaign",
        "party hex day name game seed south_player north_player width depth opening ruled_out options draft "
        "created",
    ),
    Section("battle_turns", models.BattleTurn, "battle__campaign", "battle number record earlier"),
    # Only the file in use: the others are kept for the undo stack.
    Section("picture_files", models.PictureFile, "uses__campaign", "key width height smear notes png"),
    Section("map_pictures", models.MapPicture, "campaign", "file layout left top right bottom allowed"),
    # Without the date on which it is next due, so that it is restored paused.
    Section("clocks", models.WorldClock, "campaign", "day game_days real_days hour time_zone"),
)

canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


def checksum(document: Document) -> str:
    """Of the values and not of the bytes, so that new line ends or indents do no harm."""
    contents = {name: value for name, value in document.items() if name != "checksum"}
    return "sha256:" + hashlib.sha256(canonical(contents).encode()).hexdigest()
