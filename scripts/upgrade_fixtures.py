"""Writes databases and backups that every later version must open, with what this version reads in them.

    python -m scripts.upgrade_fixtures

They go in tests/fixtures/upgrades: a small campaign in <this version>, and everything that can be stored in
<this version>-full. A folder that exists is left alone. Never remake one of a version that has been released.
"""

import json
import lzma
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from django.apps import apps
from django.core.management import call_command
from django.db import connection

from campaigns import __version__
from scripts.throwaway import throwaway_install

FIXTURES = Path(__file__).resolve().parents[1] / "tests" / "fixtures" / "upgrades"
# Only a map of over a thousand hexes changes it.
LEFT_AT_ITS_DEFAULT = {"campaigns.Campaign.system_cell_hexes"}


def main() -> None:
    with throwaway_install("sqlite"):
        for name, write in ((__version__, write_small), (f"{__version__}-full", write_full)):
            if not (FIXTURES / name).exists():
                call_command("flush", interactive=False, verbosity=0)
                with TemporaryDirectory() as draft:
                    write(Path(draft))
                    shutil.copytree(draft, FIXTURES / name)
                print(f"Wrote {FIXTURES / name}")


def write_small(folder: Path) -> None:
    # Models can be imported only once Django is set up.
    from django.contrib.auth.models import User

    from scripts.small_campaign import small_campaign

    slug = small_campaign(User.objects.create_user("gm")).slug
    call_command("backup", slug, output=folder / "backup.json")
    call_command("export", slug, output=folder / "journal.json")
    save_database(folder / "database.sqlite3")


def write_full(folder: Path) -> None:
    from campaigns.models import Campaign
    from scripts.full_campaign import fill_database
    from scripts.full_campaign.readings import read_database

    fill_database()
    if unused := unused_fields() - LEFT_AT_ITS_DEFAULT:
        raise SystemExit(f"Make scripts/full_campaign use these too: {', '.join(sorted(unused))}")
    for campaign in Campaign.objects.all():
        call_command("backup", campaign.slug, output=folder / f"{campaign.slug}.backup.json")
    save_database(folder / "database.sqlite3")
    (folder / "expected.json").write_text(json.dumps(read_database()))
    for file in list(folder.iterdir()):
        file.with_name(f"{file.name}.xz").write_bytes(lzma.compress(file.read_bytes()))
        file.unlink()


def unused_fields() -> set[str]:
    """The model fields that have their default value in every row."""
    return {
        str(field)
        for model in apps.get_app_config("campaigns").get_models()
        for field in model._meta.fields
        if all(
            value == field.get_default()
            for value in model._default_manager.values_list(field.name, flat=True)
        )
    }


def save_database(path: Path) -> None:
    """Saves a copy with small pages, since most of its tables hold one row or none."""
    with closing(sqlite3.connect(path)) as copy:
        connection.connection.backup(copy)
        copy.executescript("PRAGMA journal_mode = DELETE; PRAGMA page_size = 1024; VACUUM;")


if __name__ == "__main__":
    main()
