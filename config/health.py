"""Checks SQLite's file for damage, seldom enough that /healthz can ask on every call."""

import logging
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread

from campaigns.management.database import describe_damage
from campaigns.management.sqlite_files import damage_in

LONGEST_WAIT_SECONDS = 0.5
# A check reads every page. Resting this many times as long as it took keeps it to 1% of a core.
REST = 100

logger = logging.getLogger(__name__)


class DamageWatch:
    def __init__(self) -> None:
        self.is_damaged = False
        self.next_check = time.monotonic()
        self.checking = Lock()

    def finds_damage(self, database: Path) -> bool:
        """Starts a check if one is due. If it takes too long, returns the previous check's answer."""
        if time.monotonic() >= self.next_check and self.checking.acquire(blocking=False):
            check = Thread(target=self._check, args=[database], daemon=True)
            check.start()
            check.join(LONGEST_WAIT_SECONDS)
        return self.is_damaged

    def _check(self, database: Path) -> None:
        start = time.monotonic()
        try:
            # If the file cannot be opened just now, the previous answer stands.
            with suppress(sqlite3.Error):
                damage = damage_in(database)
                if damage and not self.is_damaged:
                    logger.error(describe_damage(damage))
                self.is_damaged = bool(damage)
        finally:
            self.next_check = start + REST * (time.monotonic() - start)
            self.checking.release()


damage_watch = DamageWatch()
