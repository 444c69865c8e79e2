import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from campaigns.management import database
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
