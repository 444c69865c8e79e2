"""The copy of a SQLite database that the server saves each day."""

import logging
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import date
from pathlib import Path
from threading import Thread

from filelock import FileLock

from campaigns.management.sqlite_files import damage_in, open_to_read, save_copy
from campaigns.models import Campaign

KEPT = 7
SECONDS_BETWEEN_LOOKS = 15 * 60

logger = logging.getLogger(__name__)


class NoCopyError(Exception):
    """Today's copy must not be kept. The message says why."""


def keep_saving(database: Path) -> None:
    def look_for_ever() -> None:
        while True:
            save_for(date.today(), database)
            time.sleep(SECONDS_BETWEEN_LOOKS)

    Thread(target=look_for_ever, name="safety copies", daemon=True).start()


def folder_of(database: Path) -> Path:
    return database.with_name("safety-copies")


def save_for(day: date, database: Path) -> None:
    """Saves the day's copy if there is none. The oldest is deleted only once the new one proves sound."""
    folder = folder_of(database)
    path = folder / f"hexcast-{day}.sqlite3"
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        with FileLock(database.with_name("safety-copies.lock")):
            older = sorted(folder.glob("hexcast-????-??-??.sqlite3"))
            # An empty database is new, or was lost and made again. It must not take a useful copy's place.
            if path in older or not _has_campaigns(database):
                return
            _check_room(database, folder)
            save_copy(database, path, check=_check_sound)
            for oldest in older[: -(KEPT - 1)]:
                oldest.unlink()
    except (OSError, sqlite3.Error, NoCopyError) as error:
        logger.warning("Today’s safety copy was not saved: %s. The older ones stay in %s.", error, folder)


def _has_campaigns(database: Path) -> bool:
    with closing(open_to_read(database)) as reader:
        return bool(reader.execute(f"SELECT 1 FROM {Campaign._meta.db_table} LIMIT 1").fetchone())


def _check_room(database: Path, folder: Path) -> None:
    """A copy must leave room for play to go on."""
    size = sum(file.stat().st_size for file in (database, Path(f"{database}-wal")) if file.exists())
    if shutil.disk_usage(folder).free < 2 * size:
        raise NoCopyError("the disk is nearly full")


def _check_sound(copy: Path) -> None:
    if damage := damage_in(copy):
        raise NoCopyError(f"the database is damaged ({damage})")
