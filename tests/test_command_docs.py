"""docs/commands.md against the code."""

import re
from pathlib import Path

import pytest
from django.core.management import load_command_class

from campaigns.management.base import HexcastCommand
from config.cli import our_commands

ROOT = Path(__file__).resolve().parent.parent
MANUAL = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^#+ (?:hexcast )?([^\n]+)\n(.*?)(?=^#|\Z)", MANUAL, re.MULTILINE | re.DOTALL))
VARIABLE = r"HEXCAST_[A-Z_]+|DATABASE_URL"
# The manual leaves the options of `migrate` to Django's.
DOCUMENTED_IN_FULL = [name for name in our_commands() if name != "migrate"]


def first_column(section):
    return " ".join(re.findall(r"^\| (`.*?) \|", SECTIONS[section], re.MULTILINE))


def options_of(command, name):
    actions = command.create_parser("hexcast", name)._actions
    return {flag: action for action in actions for flag in action.option_strings}


def own_options(name):
    common = options_of(HexcastCommand(), name)
    options = options_of(load_command_class("campaigns", name.replace("-", "_")), name)
    return {flag: action for flag, action in options.items() if flag not in common}


def test_every_command_has_a_section_and_every_section_a_command():
    assert sorted(re.findall(r"^### hexcast (\S+)", MANUAL, re.MULTILINE)) == our_commands()


@pytest.mark.parametrize("name", DOCUMENTED_IN_FULL)
def test_a_commands_options_are_those_in_its_table(name):
    assert set(re.findall(r"--[a-z-]+", first_column(name))) == set(own_options(name))


@pytest.mark.parametrize("name", DOCUMENTED_IN_FULL)
def test_an_options_default_is_in_its_row(name):
    for flag, action in own_options(name).items():
        if action.nargs != 0 and action.default:
            (row,) = re.findall(rf"^\| `{flag}[ =].*", SECTIONS[name], re.MULTILINE)
            assert re.search(rf"default {action.default}\b|`{action.default}` \(default\)", row), row


def test_the_settings_are_those_that_the_code_reads():
    source = (ROOT / "config" / "settings.py").read_text(encoding="utf-8")
    assert set(re.findall(VARIABLE, first_column("Settings"))) == set(re.findall(VARIABLE, source))


@pytest.mark.parametrize("file", ["docs/hosting.md", "docs/club.md", "Dockerfile", "compose.yaml"])
def test_hosting_uses_only_settings_that_exist(file):
    used = set(re.findall(VARIABLE, (ROOT / file).read_text(encoding="utf-8")))
    assert used <= set(re.findall(VARIABLE, first_column("Settings")))
