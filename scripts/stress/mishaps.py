"""Ways to make things go wrong, for the trials and the tests."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from django.db import connections
from django.db.backends.utils import CursorWrapper

from scripts.server import Install


def limited(install: Install, limit: str) -> Install:
    """Under one of the shell's limits. With `-f 0` no file can grow, as on a full disk."""
    return replace(install, program=("sh", "-c", f'ulimit {limit} && exec "$@"', "sh", *install.program))


def damage_page(database: Path, table: str) -> None:
    """Overwrites the table's first page."""
    with closing(sqlite3.connect(database)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (size,) = db.execute("PRAGMA page_size").fetchone()
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
    with database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


@contextmanager
def campaigns_locked() -> Iterator[CursorWrapper]:
    """As another process does in the middle of a long write."""
    with closing(connections.create_connection("default")) as other, other.cursor() as cursor:
        cursor.execute("BEGIN")
        cursor.execute("UPDATE campaigns_campaign SET revision = revision")
        yield cursor
