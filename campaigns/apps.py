"""What Django sets up when it loads the app."""

from typing import Any

from django.apps import AppConfig
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created

from campaigns.database_failures import LOCK_WAIT_SECONDS


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        connection_created.connect(_limit_lock_waits)


def _limit_lock_waits(connection: BaseDatabaseWrapper, **signal: Any) -> None:
    """PostgreSQL would wait for ever. Connection poolers refuse this as an option of the connection."""
    if connection.vendor == "postgresql":
        # A write may wait twice: for its place in a row's queue, and then for the row.
        connection.connection.execute(f"SET lock_timeout = '{LOCK_WAIT_SECONDS / 2}s'")
