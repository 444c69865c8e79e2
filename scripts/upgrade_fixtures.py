"""Writes a small database, its backup and its journal, which every later version must open.

    python -m scripts.upgrade_fixtures

They go in tests/fixtures/upgrades/<this version>. Never remake those of a version that has been released.
"""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command
from django.db import connection

from campaigns import __version__

FOLDER = Path(__file__).resolve().parents[1] / "tests" / "fixtures" / "upgrades" / __version__


def main() -> None:
    with TemporaryDirectory() as data:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(HEXCAST_DATA_DIR=data, DJANGO_SETTINGS_MODULE="config.settings")
        django.setup()
        call_command("migrate", verbosity=0)
        FOLDER.mkdir(parents=True, exist_ok=True)
        slug = play()
        call_command("backup", slug, output=FOLDER / "backup.json")
        call_command("export", slug, output=FOLDER / "journal.json")
        save_database(FOLDER / "database.sqlite3")
        connection.close()


def play() -> str:
    # Models can be imported only once Django is set up.
    from django.contrib.auth.models import User

    from scripts.small_campaign import small_campaign

    return small_campaign(User.objects.create_user("gm")).slug


def save_database(path: Path) -> None:
    """In small pages, since most of its tables hold a row or none."""
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as copy:
        connection.connection.backup(copy)
        copy.executescript("PRAGMA journal_mode = DELETE; PRAGMA page_size = 1024; VACUUM;")


if __name__ == "__main__":
    main()
