"""Bringing a backup of an earlier version up to this one, a version at a time."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from campaigns.backup.layout import VERSION, Document

Upgrade = Callable[[Document], None]


def adding(additions: Mapping[str, Any]) -> Upgrade:
    """Maps each new "section.field" to its value in older rows, and each new "section" to its rows."""

    def upgrade(document: Document) -> None:
        for path, value in additions.items():
            section, _, field = path.rpartition(".")
            rows = document.get(section) if section else document
            for row in rows if isinstance(rows, list) else [rows]:
                # What is not a row is refused later, with its place named.
                if isinstance(row, dict):
                    row[field] = deepcopy(value)

    return upgrade


# By the version that each one leads to.
UPGRADES: dict[int, Upgrade] = {
    2: adding(
        {
            "campaign.map_choices": {},
            "campaign.hex_miles": 24,
            "campaign.paces": {},
            "campaign.drifting_systems": False,
            "campaign.storms": "none",
            "campaign.own_effects": [],
            "regions.latitude": None,
            "hexes.description": "",
            "parties.boat_miles": 0,
            "parties.journey": {},
            "campaign.game": "gurps",
            "parties.sheltered_characters": [],
            "characters.figures": {},
            "party_days.sheltered_characters": [],
            "party_days.hazard_rolls": [],
            "disease_checks.game": "gurps",
            "picture_files": [],
            "map_pictures": [],
            "clocks": [],
        }
    ),
}


def upgraded(document: Document) -> Document:
    """Changes it in place. Its checksum, which has been checked, stays that of the file."""
    for version in range(document["version"] + 1, VERSION + 1):
        UPGRADES[version](document)
        document["version"] = version
    return document
