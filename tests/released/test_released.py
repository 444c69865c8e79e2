"""A program that was written against a release keeps working."""

import json
from pathlib import Path

import pytest

from campaigns import __version__
from tests.released.commands import command_facts, setting_facts
from tests.released.comparing import changes
from tests.released.facts import broken
from tests.released.outputs import read_outputs
from tests.released.python_names import python_facts
from tests.released.routes import route_facts

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))
TODAY = {"python": python_facts, "commands": command_facts, "settings": setting_facts, "routes": route_facts}


def snapshot(release, kind):
    return json.loads((release / f"{kind}.json").read_bytes())


def since_each_release(kind, compare, today):
    """A release that offers no new Python has no list of it."""
    for release in RELEASES:
        if release == RELEASES[0] or (release / f"{kind}.json").exists():
            yield from (f"{release.name}: {line}" for line in compare(snapshot(release, kind), today))


def test_this_version_has_its_snapshot():
    assert __version__ in [release.name for release in RELEASES], "Run: python -m tests.released"


@pytest.mark.usefixtures("short_sample")
@pytest.mark.parametrize("kind", TODAY)
def test_nothing_that_was_offered_has_gone_or_changed(db, kind):
    found = list(since_each_release(kind, broken, TODAY[kind]()))
    assert not found, "\n".join(found)


def test_outputs_keep_their_columns_keys_and_figures(db):
    columns, outputs = read_outputs()
    found = [
        *since_each_release("columns", broken, columns),
        *since_each_release("outputs", changes, outputs),
    ]
    assert not found, "\n".join(found)
