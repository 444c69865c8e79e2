"""Getting the database ready for a command."""

from collections.abc import Callable

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor


def prepare(*, report: Callable[[str], None]) -> None:
    settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0, interactive=False)


def describe_failure(error: Exception) -> str:
    cause = str(error).partition("\n")[0]
    return f"The database cannot be used ({cause}). Check DATABASE_URL or HEXCAST_DATA_DIR."
