"""docs/formats.md describes the inner JSON that the code really writes."""

import re
from dataclasses import is_dataclass
from enum import Enum
from pathlib import Path
from typing import get_args, get_origin, get_type_hints

from django.db.models import JSONField

from campaigns.backup.layout import CAMPAIGN, SECTIONS, VERSION
from campaigns.backup.upgrades import UPGRADES
from campaigns.importers.maps import remembered
from campaigns.models.journey import Journey
from weather.battle.games import GAMES
from weather.battle.referee import Draft
from weather.battle.turns import Turn
from weather.calendar import Calendar
from weather.calendar.year_rule import YearRule
from weather.climate import builtin
from weather.overland.day import Day
from weather.overland.effects.own import OwnEffect
from weather.overland.exposure import Streak
from weather.overland.games.stretch import HazardRoll

MANUAL = (Path(__file__).resolve().parents[3] / "docs" / "formats.md").read_text("utf-8")


def shapes_in(kind):
    """Each as its name, how JSON holds it, and its fields or values. A year rule is stored in words."""
    if get_origin(kind) or not isinstance(kind, type) or kind is YearRule:
        for part in get_args(kind):
            yield from shapes_in(part)
    elif issubclass(kind, Enum):
        yield kind.__name__, ("text", [member.value for member in kind])
    elif is_dataclass(kind) or issubclass(kind, tuple):
        parts = get_type_hints(kind)
        yield kind.__name__, ("object" if is_dataclass(kind) else "list", list(parts))
        for part in parts.values():
            yield from shapes_in(part)


def test_it_gives_every_shape_as_the_code_has_it(party):
    workings, climate = party.days.get().weather.workings, builtin("Cfb").to_json()
    roots = [
        Calendar,
        Streak,
        Journey,
        OwnEffect,
        HazardRoll,
        Draft,
        Turn,
        *(game.state_type for game in GAMES.values()),
    ]
    roots += [get_type_hints(Day)[part] for part in workings]
    by_hand = {
        "Workings": [part for part in Day._fields if part in workings],
        "Climate": climate,
        "Means": climate["months"][0],
        "MapChoices": remembered.to_json(remembered.from_json({})),
    }
    in_code = dict(shape for root in roots for shape in shapes_in(root))
    in_code |= {name: ("object", list(keys)) for name, keys in by_hand.items()}
    rows = re.findall(r"^\| (\w+) \| (object|list|text) \| ([^|]+) \|", MANUAL, re.MULTILINE)
    assert {name: (kind, re.findall(r"`(\w+)`", fields)) for name, kind, fields in rows} == in_code


def test_it_explains_every_field_that_holds_json():
    explained = MANUAL[MANUAL.index("### Keys") : MANUAL.index("| Shape |")]
    for section in (CAMPAIGN, *SECTIONS):
        for field in section.fields:
            assert not isinstance(field, JSONField) or f"`{field.name}`" in explained


def test_each_version_has_its_upgrade_and_its_line():
    assert f"### The format, version {VERSION}\n" in MANUAL
    listed = [int(number) for number in re.findall(r"^\| (\d+) \|", MANUAL, re.MULTILINE)]
    assert listed == list(UPGRADES) == list(range(2, VERSION + 1))
