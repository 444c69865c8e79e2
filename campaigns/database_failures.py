"""Classifies database errors (busy, damaged, unwritable, down), so that messages give the right advice."""

import sqlite3
from enum import Enum

from django.db import InterfaceError, OperationalError

# How long a write waits for another. static/js/waiting.js waits longer, so that our answer comes first.
LOCK_WAIT_SECONDS = 15


class Failure(Enum):
    """Each value is what a page says."""

    BUSY = "Hexcast is busy with other work, so nothing was done. Try again in a moment."
    DAMAGED = "The database is damaged. Tell whoever runs this Hexcast: its log says what to do."
    UNWRITABLE = (
        "The database’s disk is full, read-only or failing, so nothing was done. "
        "Tell whoever runs this Hexcast, then try again."
    )
    DOWN = "The database is not answering. Nothing already saved is lost. Try again in a moment."


_SQLITE_CODES = {
    **dict.fromkeys((sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED), Failure.BUSY),
    **dict.fromkeys((sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB), Failure.DAMAGED),
    **dict.fromkeys((sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR), Failure.UNWRITABLE),
}
_POSTGRESQL_STATES = {
    "55P03": Failure.BUSY,  # lock_not_available
    "40P01": Failure.BUSY,  # deadlock_detected
    "XX001": Failure.DAMAGED,  # data_corrupted
    "XX002": Failure.DAMAGED,  # index_corrupted
    "53100": Failure.UNWRITABLE,  # disk_full
    "25006": Failure.UNWRITABLE,  # read_only_sql_transaction
}


def failure_of(error: BaseException) -> Failure | None:
    """The kind of failure, or None for any other error, such as a broken constraint or a wrong query."""
    # Django raises its own error from the driver's. The low byte is SQLite's code without its detail.
    cause = error if isinstance(error, sqlite3.Error) else error.__cause__
    code, state = getattr(cause, "sqlite_errorcode", 0) & 0xFF, getattr(cause, "sqlstate", "")
    otherwise = Failure.DOWN if isinstance(error, OperationalError | InterfaceError) else None
    return _SQLITE_CODES.get(code) or _POSTGRESQL_STATES.get(state) or otherwise
