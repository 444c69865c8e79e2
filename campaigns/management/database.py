"""Getting the database ready for a command."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.core.management.commands import migrate
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from filelock import FileLock

from weather.errors import InputError

Report = Callable[[str], None]
ADVISORY_LOCK = int.from_bytes(b"hexcast")


def prepare(report: Report) -> None:
    with upgrading(report) as is_behind:
        if is_behind:
            call_command(migrate.Command(), verbosity=0, interactive=False)


@contextmanager
def upgrading(report: Report) -> Iterator[bool]:
    """Makes it safe to migrate, and yields whether there is anything to apply."""
    with one_process_at_a_time():
        try:
            executor = MigrationExecutor(connection)
        except DatabaseError as error:
            raise InputError(describe_failure(error)) from error
        refuse_newer(executor.loader)
        is_behind = bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
        if is_behind and executor.loader.applied_migrations and connection.vendor == "sqlite":
            report(f"Upgrading the database. A copy of the old one is at {save_copy()}")
        yield is_behind


@contextmanager
def one_process_at_a_time() -> Iterator[None]:
    if connection.vendor == "sqlite":
        settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(settings.DATA_DIR / "upgrade.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_LOCK])


def refuse_newer(loader: MigrationLoader) -> None:
    replaced = {name for migration in loader.disk_migrations.values() for name in migration.replaces}
    unknown = set(loader.applied_migrations) - set(loader.disk_migrations) - replaced
    if ours := sorted(name for app, name in unknown if app == "campaigns"):
        raise InputError(
            f"The database was upgraded by a newer version of Hexcast (migration {ours[-1]}). "
            "Upgrade Hexcast, or go back to a copy saved before that upgrade."
        )


def save_copy() -> Path:
    """Through the backup API, as the main file alone lacks whatever is still in the write-ahead log."""
    path: Path = settings.DATA_DIR / f"before-upgrade-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"
    draft = settings.DATA_DIR / "before-upgrade.partial"
    draft.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(draft)) as copy:
            connection.connection.backup(copy)
    except sqlite3.Error as error:
        raise InputError(
            f"The database was not upgraded, because no copy could be saved first ({error}). "
            f"Make room in {settings.DATA_DIR}."
        ) from error
    return draft.replace(path)


def settle() -> None:
    """Leaves a SQLite database whole in its main file, for those who back up by copying that."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")


def describe_failure(error: Exception) -> str:
    cause = " ".join(str(error).partition("\n")[0].split())
    if connection.vendor == "sqlite":
        path = connection.settings_dict["NAME"]
        return f"Cannot use the database {path} ({cause}). Check HEXCAST_DATA_DIR, the file and the disk."
    return f"Cannot use the database ({cause}). Check that PostgreSQL is running, and DATABASE_URL."
