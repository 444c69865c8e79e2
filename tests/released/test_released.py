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

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def snapshot(release, kind):
    return json.loads((release / f"{kind}.json").read_bytes())


def test_this_version_has_its_snapshot():
    assert __version__ in [release.name for release in RELEASES], "Run: python -m tests.released"


@each_release
@pytest.mark.usefixtures("short_sample")
@pytest.mark.parametrize("kind", TODAY)
def test_nothing_that_was_offered_has_gone_or_changed(db, release, kind):
    found = list(broken(snapshot(release, kind), TODAY[kind]()))
    assert not found, "\n".join(found)


@each_release
def test_outputs_keep_their_columns_keys_and_figures(db, release):
    columns, outputs = read_outputs()
    found = [*broken(snapshot(release, "columns"), columns), *changes(snapshot(release, "outputs"), outputs)]
    assert not found, "\n".join(found)
