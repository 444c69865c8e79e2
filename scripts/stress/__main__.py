"""Load and faults, against servers that it starts on this machine. Prints a Markdown table.

It takes about 15 minutes, needs Linux and PostgreSQL's programs, and exits non-zero if a trial fails.
"""

import argparse
import os
import subprocess
import sys
from contextlib import nullcontext
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import django

from scripts.postgres import temporary_cluster
from scripts.server import CHECKOUT, Install
from scripts.stress.rig import FULL, QUICK, Rig

DATABASES = {"sqlite": "SQLite", "postgresql": "PostgreSQL"}
TRIALS = (
    "polling",
    "downloads",
    "repeats",
    "kills",
    "outage",
    "hardships",
    "limits",
    "growth",
    "long_work",
    "evenings",
)


def run_trials(database: str, trials: list[str], *, quick: bool) -> bool:
    postgres = temporary_cluster() if database == "postgresql" else nullcontext()
    with TemporaryDirectory(prefix="hexcast-stress-") as folder, postgres as cluster:
        install = Install(Path(folder), {"DATABASE_URL": cluster.url} if cluster else {})
        install.output("migrate")
        share_database(install)
        rig, all_held = Rig(install, cluster, QUICK if quick else FULL), True
        for name in trials:
            for row in import_module(f"scripts.stress.{name}").run(rig):
                verdict = "yes" if row.held else "**no**"
                print(f"| {DATABASES[database]} | {row.trial} | {row.measured} | {verdict} |", flush=True)
                all_held &= row.held
        return all_held


def share_database(install: Install) -> None:
    """Trials set up and inspect through the models. What they measure goes through a server."""
    environment = install.environment | {"DJANGO_SETTINGS_MODULE": "config.settings"}
    os.environ.clear()
    os.environ.update(environment)
    django.setup()


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.stress", description=__doc__)
    parser.add_argument("--trial", action="append", choices=TRIALS, help="only this one; may be repeated")
    parser.add_argument("--database", choices=DATABASES, help="only this one, and no table heading")
    parser.add_argument("--quick", action="store_true", help="small sizes, to check the script itself")
    options = parser.parse_args()
    if options.database:
        return int(not run_trials(options.database, options.trial or list(TRIALS), quick=options.quick))
    print("| database | trial | measured | holds |\n|---|---|---|---|", flush=True)
    # Django is set up once in a process, so each database has a process of its own.
    again = [sys.executable, "-m", "scripts.stress", *sys.argv[1:], "--database"]
    return int(any([subprocess.call([*again, database], cwd=CHECKOUT) for database in DATABASES]))  # noqa: C419


if __name__ == "__main__":
    sys.exit(main())
