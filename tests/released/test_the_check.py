"""The check itself: each kind of break is named, and additions pass."""

import os
import sys
from textwrap import dedent

import pytest
from django import forms

from campaigns.forms.table import SkipForm
from campaigns.journal import columns
from campaigns.management.commands import roll
from tests.released import outputs, routes
from tests.released.commands import command_facts, setting_facts
from tests.released.comparing import changes
from tests.released.facts import broken
from tests.released.python_names import python_facts
from tests.released.test_released import RELEASES, snapshot

LIBRARY = """
    from enum import Enum
    from typing import NamedTuple

    LIMIT = 3

    def roll(sides, count=1, *, seed): ...

    class Sky(Enum):
        CLEAR = "clear"

    class Day(NamedTuple):
        high: int
        low: int

        def mean(self): ...
"""


@pytest.fixture
def after_editing(tmp_path, monkeypatch):
    """What the check says of a small library, once `old` in its source has become `new`."""

    def facts_of(source, version, **options):
        (root := tmp_path / version).mkdir()
        (root / "library.py").write_text(dedent(source))
        monkeypatch.syspath_prepend(root)
        facts = python_facts(["library"], [], root, **options)
        del sys.modules["library"]
        return facts

    return lambda old, new: list(
        broken(facts_of(LIBRARY, "old", imports=False), facts_of(LIBRARY.replace(old, new), "new"))
    )


def said(kind, today):
    return "\n".join(broken(snapshot(RELEASES[0], kind), today))


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("LIMIT", "MOST", "library: LIMIT has gone"),
        ("def roll", "def throw", "library: roll() has gone"),
        ("sides, count=1", "faces, count=1", "takes (faces, count=1, *, seed)"),
        ("count=1", "count=2", "takes (sides, count=2, *, seed)"),
        ("count=1", "count", "takes (sides, count, *, seed)"),
        ("count=1", "bonus=0, count=1", "takes (sides, bonus=0, count=1, *, seed)"),
        ("count=1, *", "*, count=1", "takes (sides, *, count=1, seed)"),
        ("seed", "seed, salt", "takes (sides, count=1, *, seed, salt)"),
        ('"clear"', '"fair"', "library.Sky values: CLEAR='clear' has gone"),
        ("high: int\n        low: int", "low: int\n        high: int", "took (high, low); takes (low, high)"),
        ("def mean", "@property\n        def mean", "library.Day: mean() has gone"),
    ],
)
def test_a_broken_python_name_is_named(after_editing, old, new, line):
    assert line in "\n".join(after_editing(old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("LIMIT = 3", "LIMIT = MOST = 4"),
        ("LIMIT = 3", "from math import pi as LIMIT"),
        ("count=1, *, seed", "count=1, bonus=0, *, salt='', seed=None"),
        ('"clear"', '"clear"\n        RAINY = "rainy"'),
        ("low: int", "low: int\n        wind: int = 0"),
    ],
)
def test_an_addition_to_python_passes(after_editing, old, new):
    assert after_editing(old, new) == []


def test_a_broken_command_is_named(monkeypatch):
    def add_arguments(self, parser):
        parser.add_argument("--days", default=8)
        parser.add_argument("--format", choices=["table", "json"], default="table")
        parser.add_argument("--planet", required=True)

    monkeypatch.setattr(roll.Command, "add_arguments", add_arguments)
    monkeypatch.setattr("tests.released.commands.our_commands", lambda: ["roll"])
    lines = said("commands", command_facts())
    assert "hexcast: battle has gone" in lines
    assert "hexcast roll --seed: has gone" in lines
    assert "hexcast roll --days: default 7 has gone or changed" in lines
    assert "hexcast roll --format: csv has gone" in lines
    assert "hexcast roll needs: --planet is newly required" in lines


def test_a_setting_that_is_not_read_is_named(monkeypatch):
    read = os.environ.get
    monkeypatch.setattr(os.environ, "get", lambda name, *rest: None if "DEBUG" in name else read(name, *rest))
    assert said("settings", setting_facts()) == "HEXCAST_DEBUG=1: DEBUG=True has gone or changed"


def test_a_broken_route_or_field_is_named(db, monkeypatch):
    some = [route for route in routes.every_route() if route.name in ("skip", "hexes")]
    moved = [route._replace(pattern=route.pattern.replace("hexes/", "places/")) for route in some]
    monkeypatch.setattr(routes, "every_route", lambda: moved)
    monkeypatch.setattr(SkipForm, "base_fields", {"length": forms.IntegerField()})
    lines = said("routes", routes.route_facts())
    assert "player-json: has gone" in lines
    assert "hexes: /c/<slug:slug>/hexes/ has gone" in lines
    assert "POST skip: stop_early has gone" in lines
    assert "POST skip needs: length is newly required" in lines


def test_a_moved_column_a_lost_key_and_a_changed_figure_are_named(db, monkeypatch):
    monkeypatch.setattr(columns, "ROLLS", columns.ROLLS[1:])
    monkeypatch.setattr("weather.overland.row.travel_factor", lambda *_: 9)
    headings, today = outputs.read_outputs()
    assert "--format csv in order: was day, date" in said("columns", headings)
    lines = "\n".join(changes(snapshot(RELEASES[0], "outputs"), today))
    assert "--format json/days/0/temperature_dice has gone" in lines
    assert "--format json/0/travel_factor was 1.0, and is 9" in lines


@pytest.mark.parametrize(
    ("now", "is_the_same"),
    [
        ({"sky": "rainy", "ruling": "a high of 60 °F", "thunder": True}, True),
        ({"sky": "rainy", "ruling": "high 61 °F"}, False),
        ({"sky": "rainy", "ruling": "high −60 °F"}, False),
        ({"sky": "wet", "ruling": "high 60 °F"}, False),
    ],
)
def test_prose_may_be_reworded_but_keeps_its_figures(now, is_the_same):
    assert (list(changes({"sky": "rainy", "ruling": "high 60 °F"}, now)) == []) is is_the_same
