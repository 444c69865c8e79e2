"""The rules' printed tables and worked cases, kept apart from the product's own data files."""

import csv
from pathlib import Path

FOLDER = Path(__file__).parent / "fixtures" / "rules"
CASES = sorted((FOLDER / "cases").glob("*.json"))


def printed_table(name):
    with (FOLDER / f"{name}.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))
