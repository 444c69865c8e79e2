"""A throwaway install on either database, with this process's Django set up to use it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command
from django.db import connections

from config.memory import collect_less_often
from scripts.postgres import Cluster, temporary_cluster
from scripts.server import Install

DATABASES = {"sqlite": "SQLite", "postgresql": "PostgreSQL"}


@contextmanager
def throwaway_install(database: str, **variables: str) -> Iterator[tuple[Install, Cluster | None]]:
    """Django is set up once in a process, so each install needs a process of its own."""
    postgres = temporary_cluster() if database == "postgresql" else nullcontext()
    with TemporaryDirectory(prefix="hexcast-") as folder, postgres as cluster:
        # Containers often set this, and each command would then compile Hexcast afresh.
        variables["PYTHONDONTWRITEBYTECODE"] = ""
        install = Install(Path(folder), variables | ({"DATABASE_URL": cluster.url} if cluster else {}))
        environment = install.environment | {"DJANGO_SETTINGS_MODULE": "config.settings"}
        os.environ.clear()
        os.environ.update(environment)
        collect_less_often()
        django.setup()
        call_command("migrate", verbosity=0)
        try:
            yield install, cluster
        finally:
            connections.close_all()
