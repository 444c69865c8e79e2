"""Checking, copying and reading SQLite's file from outside Django's connection."""

import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from campaigns.database_failures import LOCK_WAIT_SECONDS, Failure, failure_of


def damage_in(path: Path) -> str:
    """The first fault that a reading of every page finds, or "" for none."""
    try:
        with closing(open_to_read(path)) as database:
            (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        if failure_of(error) is not Failure.DAMAGED:
            raise
        return str(error)
    return "" if verdict == "ok" else str(verdict.splitlines()[-1])


def save_copy(source: Path, path: Path, *, check: Callable[[Path], None] = lambda draft: None) -> None:
    """Saves a complete copy that only its owner can read. If `check` raises an error, nothing is saved.

    It uses the backup API, as the main file alone lacks whatever is still in the write-ahead log.
    """
    draft = path.with_name("copy.partial")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        with closing(open_to_read(source)) as database, closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode=OFF")
            database.backup(copy)
            # A copy that stayed in WAL mode would grow two more files whenever it was looked at.
            copy.execute("PRAGMA journal_mode=DELETE")
        check(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def open_to_read(path: Path, options: str = "") -> sqlite3.Connection:
    return sqlite3.connect(f"{path.as_uri()}?mode=ro{options}", uri=True, timeout=LOCK_WAIT_SECONDS)


def read_without_writing(path: Path, target: sqlite3.Connection) -> None:
    """Copies the database into `target`, from a folder that is full or read-only."""
    try:
        with closing(open_to_read(path)) as database:
            database.backup(target)
    except sqlite3.OperationalError:
        # SQLite could not make the index file that readers share, so no server has the database open.
        # With no locks and in exclusive mode, it keeps that index in memory instead.
        no_locks = "&vfs=win32-none" if sys.platform == "win32" else "&vfs=unix-none"
        has_log = Path(f"{path}-wal").exists()
        with closing(open_to_read(path, no_locks if has_log else "&immutable=1")) as database:
            database.execute("PRAGMA locking_mode=EXCLUSIVE")
            database.backup(target)
