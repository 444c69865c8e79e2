"""Writes this version's snapshot when it is released: python -m tests.released"""

import json
import logging
import os
from pathlib import Path

import django
from django.core.management import call_command
from django.db import transaction
from django.test.utils import setup_test_environment

from campaigns import __version__

FOLDER = Path(__file__).with_name(__version__)


def main():
    if FOLDER.exists():
        raise SystemExit(f"{__version__} has its snapshot, and a released one is never remade.")
    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    setup_test_environment()
    logging.disable(logging.WARNING)
    call_command("migrate", verbosity=0)
    snapshot = take_snapshot()
    FOLDER.mkdir()
    for name, entries in snapshot.items():
        lines = (f"{dumps(key)}: {spelled(value)}" for key, value in entries.items())
        (FOLDER / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def take_snapshot():
    # Models can be imported only once Django is set up.
    from tests.released.commands import command_facts, setting_facts
    from tests.released.outputs import read_outputs
    from tests.released.python_names import newly_in_the_manual, python_facts
    from tests.released.routes import route_facts

    # The routes are then asked in an empty database, as their test asks them.
    with transaction.atomic():
        columns, outputs = read_outputs()
        transaction.set_rollback(True)
    facts = {
        "python": python_facts([], newly_in_the_manual(), imports=False),
        "commands": command_facts(),
        "settings": setting_facts(),
        "routes": route_facts(),
        "columns": columns,
    }
    return {kind: worth_keeping(some) for kind, some in facts.items() if some} | {"outputs": outputs}


def worth_keeping(facts):
    return {subject: items for subject, items in facts.items() if items or subject.endswith((" needs", "()"))}


def dumps(value):
    return json.dumps(value, ensure_ascii=False)


def spelled(value):
    """A fact to a line, and a row of output to a line."""
    if isinstance(value, dict):
        return "{\n" + ",\n".join(f"  {dumps(key)}: {spelled(inner)}" for key, inner in value.items()) + "\n}"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + ",\n".join(f"    {dumps(row)}" for row in value) + "\n  ]"
    return dumps(value)


main()
