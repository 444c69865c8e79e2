"""The commands with their flags, and what each environment variable sets."""

import os
import runpy
from collections.abc import Set
from functools import reduce
from unittest.mock import patch

from django.core.management import load_command_class

from campaigns.management.base import HexcastCommand
from config.cli import our_commands
from tests.released.python_names import ROOT

DATABASE = [f"DATABASES.default.{part}" for part in ("ENGINE", "NAME", "USER", "HOST", "PORT")]
# A variable, and the settings that it decides.
VARIABLES = {
    "HEXCAST_DATA_DIR=/srv/hexcast": DATABASE[:2],
    "DATABASE_URL=postgres://gm@localhost:5433/weather": DATABASE,
    "HEXCAST_SECRET_KEY=chosen": ["SECRET_KEY"],
    "HEXCAST_DEBUG=1": ["DEBUG"],
    "HEXCAST_DEBUG=": ["DEBUG"],
    "HEXCAST_PUBLIC_URL=https://weather.example.org": ["PUBLIC_URL", "SESSION_COOKIE_SECURE"],
    "HEXCAST_TRUSTED_PROXY=192.0.2.7": ["TRUSTED_PROXY"],
    "HEXCAST_TRUSTED_PROXY=": ["TRUSTED_PROXY"],
    "HEXCAST_WEBHOOK_ORIGINS=https://chat.example.org": ["WEBHOOK_ORIGINS"],
}


def command_facts():
    facts = {"hexcast": our_commands()}
    djangos = {action.dest for action in HexcastCommand().create_parser("hexcast", "")._actions}
    for name in sorted(set(our_commands()) - {"migrate"}):
        parser = load_command_class("campaigns", name.replace("-", "_")).create_parser("hexcast", name)
        facts |= _flags(
            f"hexcast {name}", [action for action in parser._actions if action.dest not in djangos]
        )
    return facts


def _flags(command, actions):
    facts = {
        f"{command} in order": [action.dest for action in actions if not action.option_strings],
        f"{command} needs": [
            (action.option_strings or [action.dest])[0] for action in actions if action.required
        ],
    }
    for action in actions:
        for flag in action.option_strings or [action.dest]:
            kind = "a switch" if action.nargs == 0 else "takes a value"
            facts[f"{command} {flag}"] = [kind, f"default {action.default}", *map(str, action.choices or ())]
    return facts


def setting_facts():
    return {variable: _settings_under(variable, names) for variable, names in VARIABLES.items()}


def _settings_under(variable, names):
    others = {
        name: value for name, value in os.environ.items() if not name.startswith(("HEXCAST_", "DATABASE_"))
    }
    with patch.dict(os.environ, others | dict([variable.split("=")]), clear=True):
        settings = runpy.run_path(str(ROOT / "config" / "settings.py"))
    return [f"{name}={_look_up(settings, name)}" for name in names]


def _look_up(settings, name):
    value = reduce(lambda within, key: within.get(key, {}), name.split("."), settings)
    if isinstance(value, Set):
        return sorted(value)
    # A key that is not given is lazy, and reading it would write a file.
    return value if isinstance(value, str | int | os.PathLike) else "something else"
