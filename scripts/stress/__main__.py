"""Load and faults, against servers that it starts on this machine. Prints a Markdown table.

It takes about 8 minutes on 2 cores, needs Linux, and exits non-zero if a trial fails.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from scripts.stress.rig import FULL, QUICK, run_trial
from scripts.throwaway import DATABASES

# These judge by the clock, so each has the machine to itself.
ALONE = ("polling", "downloads", "long_work")
# The longest come first, so that both cores finish together.
IN_PAIRS = ("kills", "evenings", "limits", "hardships", "growth", "repeats", "outage")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.stress", description=__doc__)
    parser.add_argument("--database", choices=DATABASES, default="sqlite", help="default: sqlite")
    parser.add_argument("--trial", action="append", choices=ALONE + IN_PAIRS, help="may be repeated")
    parser.add_argument("--quick", action="store_true", help="small sizes, to check the script itself")
    options = parser.parse_args()
    run, all_held = partial(run_trial, options.database, QUICK if options.quick else FULL), True
    print(f"| trial | {DATABASES[options.database]} | holds |\n|---|---|---|", flush=True)
    for trials, at_once in ((ALONE, 1), (IN_PAIRS, 2)):
        with ProcessPoolExecutor(at_once, max_tasks_per_child=1) as pool:
            for rows in pool.map(run, [name for name in trials if name in (options.trial or trials)]):
                for row in rows:
                    print(f"| {row.trial} | {row.measured} | {'yes' if row.held else '**no**'} |", flush=True)
                    all_held &= row.held
    return int(not all_held)


if __name__ == "__main__":
    sys.exit(main())
