import os
import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from campaigns.management import database
from scripts.server import Install
from scripts.stress.mishaps import limited
from weather.errors import InputError


def tables(path):
    with closing(sqlite3.connect(path)) as db:
        return {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


def test_commands_that_start_together_on_an_empty_folder_all_succeed(install):
    with ThreadPoolExecutor() as pool:
        links = set(pool.map(install.output, ["invite"] * 3))
    assert len(links) == 3
    assert not list(install.data_dir.glob("before-upgrade*"))


def test_an_upgrade_first_saves_a_whole_copy_and_says_where(install):
    install.output("migrate", "sessions")
    live = install.data_dir / "hexcast.sqlite3"
    with closing(sqlite3.connect(live)) as still_open:
        still_open.execute("CREATE TABLE only_in_the_log (x)")
        message = install.run("invite").stderr

    (copy,) = install.data_dir.glob("before-upgrade*")
    assert str(copy) in message
    assert copy.stat().st_mode & 0o777 == 0o600
    assert {"django_session", "only_in_the_log"} <= tables(copy)
    assert "auth_user" in tables(live) - tables(copy)


@pytest.mark.django_db
def test_a_database_from_a_newer_version_is_refused():
    MigrationRecorder(connection).record_applied("campaigns", "9999_from_the_future")
    with pytest.raises(InputError, match=r"newer version of Hexcast \(migration 9999_from_the_future\)"):
        database.prepare(print)


def test_a_damaged_database_is_named_and_left_alone(install):
    install.data_dir.mkdir()
    path = install.data_dir / "hexcast.sqlite3"
    path.write_text("not a database " * 100)
    (line,) = install.run("invite").stderr.splitlines()
    assert str(path) in line
    assert path.read_text() == "not a database " * 100


SLUG = "the-thornmoor-marches"


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    """A data folder as a crash leaves it: the campaign's name is only in the log. An upgrade is due too."""
    install = Install(tmp_path_factory.mktemp("sample"))
    install.output("demo", "--days", "90", "--hexes", "9")
    install.output("migrate", "sessions", "zero")
    with closing(sqlite3.connect(install.data_dir / "hexcast.sqlite3", isolation_level=None)) as db:
        db.execute("UPDATE campaigns_campaign SET name = 'Only in the log'")
        return shutil.copytree(install.data_dir, install.folder / "crashed")


def full(install):
    return limited(install, "-f 0")


def read_only(install):
    for path in [*install.data_dir.iterdir(), install.data_dir]:
        path.chmod(0o500)
    if os.geteuid():
        return install
    # Permissions bind root only in a namespace where it is nobody.
    if not shutil.which("unshare") or subprocess.call(["unshare", "--user", "true"]):
        pytest.skip("needs a user other than root, or unshare")
    return replace(install, program=("unshare", "--user", *install.program))


@pytest.mark.parametrize("hardship", [full, read_only])
@pytest.mark.parametrize(("left_out", "name"), [("*-shm", "Only in the log"), ("*3-*", "Thornmoor Marches")])
def test_a_backup_needs_no_writing_in_the_data_folder(install, sample, hardship, left_out, name):
    shutil.copytree(sample, install.data_dir, ignore=shutil.ignore_patterns(left_out))
    assert name in hardship(install).output("backup", SLUG)


def test_a_spreadsheet_with_no_room_is_one_line_and_leaves_nothing(install, sample, tmp_path):
    shutil.copytree(sample, install.data_dir)
    (scratch := tmp_path / "scratch").mkdir()
    install.variables["TMPDIR"] = str(scratch)
    (line,) = limited(install, "-f 8").run("export", SLUG, "--output", "a.xlsx").stderr.splitlines()
    assert "temporary folder" in line
    assert not list(scratch.iterdir())
