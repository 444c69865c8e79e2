"""Prints the speed figures of docs/performance.md, each beside its aim. It takes about 7 minutes."""

import argparse
from importlib import import_module

from scripts.throwaway import DATABASES, throwaway_install

# `map` lays its hexes on the old campaign that `play` and `journal` use, so it comes after them.
WITH_A_DATABASE = (
    *("play", "next_day", "between_sessions", "journeys", "journal", "map"),
    *("pictures", "map_import", "log_import", "battles", "rulings"),
)
WITHOUT_ONE = ("rules", "calendar", "climates")
ACCURACY = ("forecast", "living", "thunder")
MODULES = (*WITH_A_DATABASE, *WITHOUT_ONE, *ACCURACY)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.benchmarks", description=__doc__)
    parser.add_argument(
        "modules",
        nargs="*",
        help=f"only these, of {', '.join(MODULES)}. The last three measure accuracy, and run only when named",
    )
    parser.add_argument(
        "--database",
        choices=DATABASES,
        default="sqlite",
        help="default: sqlite, which also times what needs no database",
    )
    options = parser.parse_args()
    for unknown in set(options.modules) - set(MODULES):
        parser.error(f"There is no module {unknown}.")
    wanted = options.modules or WITH_A_DATABASE + WITHOUT_ONE * (options.database == "sqlite")
    with throwaway_install(options.database):
        print(f"| what | {DATABASES[options.database]} | aim |\n|---|---|---|")
        for name in sorted(wanted, key=MODULES.index):
            for figure in import_module(f"{__package__}.{name}").measure():
                print(f"| {' | '.join(figure)} |", flush=True)


main()
