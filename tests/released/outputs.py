"""What commands and downloads give for fixed inputs: their columns in order, their keys and their figures."""

import csv
import io
import json
import shlex
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.management import call_command
from django.test import Client
from openpyxl import load_workbook

from campaigns.play.restore import restore_campaign
from scripts.full_campaign.living import LOG_FILE
from scripts.full_campaign.world import CALENDAR_FILE, MAP_FILE
from tests.factories import UserFactory
from tests.released.python_names import ROOT

BACKUP = ROOT / "tests" / "fixtures" / "upgrades" / "1.0.0" / "backup.json"
FILES = {"MAP": MAP_FILE, "CALENDAR": CALENDAR_FILE, "BACKUP": BACKUP, "LOG": LOG_FILE}

COMMANDS = [
    "roll --climate Cfb --season autumn --seed 1 --format json",
    "roll --climate Dfc --season winter --seed 2 --days 4 --terrain sea --no-fronts --format csv",
    "roll --climate BWh --season summer --seed 3 --days 2 --temperatures natural --forecast 2 --format json",
    "roll --modifiers=-2,1,3,4 --seed 4 --days 4 --elevation 12000 --format json",
    "battle dystopian-wars --seed 1 --turns 3 --weather pleasant --format json",
    "battle middle-earth --seed 1 --weather tornado --format json",
    "battle middle-earth --seed 2 --turns 2 --format json",
    "battle warhammer-fantasy --seed 1 --turns 3 --weather storm --format json",
    "import-map MAP --check --format json",
    "import-calendar CALENDAR --check --format json",
    "export thornmoor --from 'day 2' --to 'day 3' --format json",
    "export thornmoor --from 'day 8' --to 'day 8' --format json --players --units metric",
    "export thornmoor --party 'Grey Band' --format csv",
    "export thornmoor --search ferryman --format csv --players --units metric",
    "export thornmoor --weather supernatural --hex 0102 --format xlsx",
    "journey thornmoor --to 0101 --format json",
    "import-log LOG --campaign thornmoor --from 'day 41' --check --format json",
]
# Their values differ from run to run.
KEYS_ONLY = ["demo --days 2 --hexes 30 --format json", "restore BACKUP --owner keeper --format json"]
DOWNLOADS = [
    "/p/TOKEN/forecast.json",
    "/c/thornmoor/map/export.csv",
    "/c/thornmoor/climates/table.csv",
    "/c/thornmoor/effects/export.csv",
]
ROWS_KEPT = 8


def read_outputs():
    """Facts of their columns and keys, and the outputs themselves."""
    campaign = restore_campaign(data=BACKUP.read_bytes(), owner=UserFactory(username="keeper"))
    client, token = Client(), campaign.parties.all()[0].token
    client.force_login(campaign.owner)
    files = {command: _run(command) for command in COMMANDS}
    files |= {path: client.get(path.replace("TOKEN", token)).getvalue() for path in DOWNLOADS}
    facts, outputs = {}, {}
    for name, data in files.items():
        if "json" in name:
            outputs[name] = json.loads(data, object_hook=_effects_by_subject)
        else:
            headings, *rows = _table(name, data)
            facts[f"{name} in order"] = list(headings)
            outputs[name] = [dict(zip(headings, row, strict=True)) for row in rows[:ROWS_KEPT]]
    facts |= {command: list(json.loads(_run(command))) for command in KEYS_ONLY}
    backup = json.loads(_run("backup thornmoor"))
    facts["backup"] = list(backup)
    for section, rows in backup.items():
        if rows and isinstance(row := rows[0] if isinstance(rows, list) else rows, dict):
            facts[f"backup {section}"] = list(row)
    return facts, outputs


def _effects_by_subject(keys):
    """So that a new effect is an addition, wherever it is listed."""
    if isinstance(effects := keys.get("effects"), dict):
        keys["effects"] = {when: {one["subject"]: one for one in some} for when, some in effects.items()}
    return keys


def _run(command):
    name, *arguments = (str(FILES.get(word, word)) for word in shlex.split(command))
    printed = io.StringIO()
    with TemporaryDirectory() as folder:
        file = Path(folder, "output")
        to_file = ["--output", file] if name in ("export", "backup") else []
        call_command(name.replace("-", "_"), *arguments, *to_file, stdout=printed, stderr=io.StringIO())
        return file.read_bytes() if to_file else printed.getvalue().encode()


def _table(name, data):
    if "xlsx" in name:
        return load_workbook(io.BytesIO(data))["Journal"].values
    return csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""))
