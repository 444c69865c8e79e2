import re
import sqlite3
import subprocess
import time
from contextlib import closing
from datetime import date, timedelta
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from campaigns.management.safety_copies import folder_of, save_for
from scripts.server import CHECKOUT
from scripts.stress.mishaps import damage_page

DAYS = [date(2030, 1, 28) + timedelta(days=n) for n in range(10)]


@pytest.fixture
def database(tmp_path):
    path = tmp_path / "hexcast.sqlite3"
    run(path, "PRAGMA journal_mode=WAL; CREATE TABLE notes (text); CREATE TABLE campaigns_campaign (name)")
    run(path, "INSERT INTO campaigns_campaign VALUES ('Thornmoor')")
    return path


def run(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def copies(database):
    return sorted(folder_of(database).iterdir())


def names(days):
    return [f"hexcast-{day}.sqlite3" for day in days]


def test_a_day_has_one_private_copy_with_what_is_still_in_the_log(database):
    with closing(sqlite3.connect(database, isolation_level=None)) as still_open:
        still_open.execute("INSERT INTO notes VALUES ('morning')")
        save_for(DAYS[0], database)
        still_open.execute("INSERT INTO notes VALUES ('evening')")
        save_for(DAYS[0], database)
    (copy,) = copies(database)
    with closing(sqlite3.connect(copy)) as saved:
        assert saved.execute("SELECT * FROM notes").fetchall() == [("morning",)]
    assert copy.stat().st_mode & 0o777 == 0o600


def test_the_latest_seven_are_kept(database):
    for day in DAYS:
        save_for(day, database)
    assert [copy.name for copy in copies(database)] == names(DAYS[3:])


@pytest.mark.parametrize(
    ("mishap", "logged"),
    [
        (lambda path, patch: damage_page(path, "notes"), "damaged"),
        (lambda path, patch: path.write_text("not a database " * 100), "not a database"),
        (lambda path, patch: run(path, "DELETE FROM campaigns_campaign"), ""),
        (lambda path, patch: patch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=9)), "full"),
        (lambda path, patch: patch.setattr("pathlib.Path.replace", Mock(side_effect=OSError("I/O"))), "I/O"),
    ],
    ids=["damaged", "overwritten", "emptied", "nearly full", "failing at the last"],
)
def test_nothing_but_a_sound_copy_pushes_an_old_one_out(database, monkeypatch, caplog, mishap, logged):
    for day in DAYS[:7]:
        save_for(day, database)
    mishap(database, monkeypatch)
    save_for(DAYS[7], database)
    assert [copy.name for copy in copies(database)] == names(DAYS[:7])
    assert logged in caplog.text


def test_the_server_saves_one_that_the_manuals_steps_go_back_to(install):
    install.output("demo", "--days", "3", "--hexes", "9")
    slug, database = "the-thornmoor-marches", install.data_dir / "hexcast.sqlite3"
    before = install.output("backup", slug)
    with install.serving():
        for _ in range(600):
            if saved := list(folder_of(database).glob("*.sqlite3")):
                break
            time.sleep(0.1)
        install.output("advance", slug)

    damage_page(database, "campaigns_weatherday")
    (line,) = install.run("backup", slug).stderr.splitlines()
    assert f"{database} is damaged" in line
    assert str(folder_of(database)) in line

    manual = (CHECKOUT / "docs" / "hosting.md").read_text("utf-8")
    steps = re.search(r"### Going back to a copy.*?```sh(.*?)```", manual, re.DOTALL)[1]
    damaged = database.read_bytes()
    for _ in range(2):
        subprocess.run(
            ["sh", "-c", steps.replace("hexcast-DATE.sqlite3", saved[0].name)],
            cwd=install.data_dir,
            check=True,
        )
    assert install.output("backup", slug) == before
    assert damaged in [file.read_bytes() for file in install.data_dir.glob("set-aside-*/hexcast.sqlite3")]


def test_the_first_copy_waits_for_a_campaign(database):
    run(database, "DELETE FROM campaigns_campaign")
    save_for(DAYS[0], database)
    assert copies(database) == []
    run(database, "INSERT INTO campaigns_campaign VALUES ('Thornmoor')")
    save_for(DAYS[0], database)
    assert [copy.name for copy in copies(database)] == names(DAYS[:1])
