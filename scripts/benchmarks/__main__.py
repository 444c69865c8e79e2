"""Prints the figures of docs/performance.md. Name modules to run only those."""

import os
import pkgutil
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command

from config.memory import collect_less_often


def main(wanted: list[str]) -> None:
    with TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(
            DJANGO_SETTINGS_MODULE="config.settings", HEXCAST_DATA_DIR=folder, HEXCAST_SECRET_KEY="benchmark"
        )
        collect_less_often()
        django.setup()
        call_command("migrate", verbosity=0)
        print("| what | measured | aim |\n|---|---|---|")
        found = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
        for name in wanted or [name for name in found if name not in ("__main__", "tools")]:
            for figure in import_module(f"{__package__}.{name}").measure():
                print(f"| {' | '.join(figure)} |", flush=True)


main(sys.argv[1:])
