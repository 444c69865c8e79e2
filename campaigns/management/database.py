"""Opens and upgrades the database for a command, and describes its failures."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.core.management.commands import migrate
from django.db import OperationalError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from filelock import FileLock

from campaigns.database_failures import Failure, failure_of
from campaigns.management import safety_copies, sqlite_files
from weather.errors import InputError

Report = Callable[[str], None]
ADVISORY_LOCK = int.from_bytes(b"hexcast")


class NoRoomToUpgradeError(InputError):
    pass


def sqlite_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def prepare(report: Report) -> None:
    with upgrading(report) as is_behind:
        if is_behind:
            call_command(migrate.Command(), verbosity=0, interactive=False)


def prepare_to_read(report: Report) -> None:
    """Where SQLite's folder cannot be written to, works on a copy in memory, and upgrades only that."""
    try:
        prepare(report)
    except (OSError, OperationalError, NoRoomToUpgradeError):
        if connection.vendor != "sqlite" or not (path := sqlite_file()).is_file():
            raise
        connection.close()
        connection.settings_dict["NAME"] = ":memory:"
        connection.ensure_connection()
        connection.settings_dict["NAME"] = path
        with connection.wrap_database_errors:
            sqlite_files.read_without_writing(path, connection.connection)
        refuse_newer(MigrationLoader(connection))
        call_command(migrate.Command(), verbosity=0, interactive=False)


@contextmanager
def upgrading(report: Report) -> Iterator[bool]:
    """Makes it safe to migrate, and yields whether there is anything to apply."""
    with one_process_at_a_time():
        executor = MigrationExecutor(connection)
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
    with transaction.atomic(), connection.cursor() as cursor:
        # Another process's upgrade is waited for, however long it takes.
        cursor.execute("SET LOCAL lock_timeout = 0")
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
    path: Path = settings.DATA_DIR / f"before-upgrade-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"
    try:
        sqlite_files.save_copy(sqlite_file(), path)
    except (OSError, sqlite3.Error) as error:
        raise NoRoomToUpgradeError(
            f"The database was not upgraded, because no copy could be saved first ({error}). "
            f"Make room in {settings.DATA_DIR}."
        ) from error
    return path


def checkpoint() -> None:
    """Moves SQLite's write-ahead log into the main file, for those who back up by copying that file."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")


def describe_failure(error: Exception) -> str:
    cause = " ".join(str(error).partition("\n")[0].split())
    failure = failure_of(error)
    if failure is Failure.BUSY:
        return Failure.BUSY.value
    if failure is Failure.DAMAGED:
        return describe_damage(cause)
    if connection.vendor == "sqlite":
        return (
            f"Cannot use the database {sqlite_file()} ({cause}). "
            "Check HEXCAST_DATA_DIR, its permissions and the disk’s free space."
        )
    if failure is Failure.UNWRITABLE:
        return f"Cannot write to the database ({cause}). Check PostgreSQL’s free space, and DATABASE_URL."
    return f"Cannot use the database ({cause}). Check that PostgreSQL is running, and DATABASE_URL."


def describe_damage(cause: str) -> str:
    if connection.vendor != "sqlite":
        return f"The database is damaged ({cause}). Restore it from your last pg_dump."
    return (
        f"The database {sqlite_file()} is damaged ({cause}). Go back to a copy from "
        f"{safety_copies.folder_of(sqlite_file())}, as docs/hosting.md describes."
    )
