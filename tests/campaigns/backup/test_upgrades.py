"""What an earlier version wrote must open for ever. scripts/upgrade_fixtures.py adds this version's files."""

import json
import lzma
import shutil
from pathlib import Path

import pytest

from campaigns import __version__
from campaigns.play.restore import restore_campaign
from scripts.full_campaign.readings import finish_battles, read_campaign
from tests.campaigns.journal.files import json_days
from tests.factories import UserFactory, first_party, skip
from tests.released.comparing import changes

FIXTURES = Path(__file__).resolve().parents[2] / "fixtures" / "upgrades"
READ_THE_DATABASE = """
import json
from django.core.management import call_command
from scripts.full_campaign.readings import read_database

call_command("migrate", verbosity=0)
print(json.dumps(read_database()))
"""


def each(name, pattern):
    paths = sorted(FIXTURES.glob(pattern))
    return pytest.mark.parametrize(name, paths, ids=lambda path: str(path.relative_to(FIXTURES)))


each_version = each("folder", "*[0-9]")


def unpacked(file):
    return lzma.decompress(file.read_bytes())


def assert_unchanged(then, now):
    found = list(changes(then, json.loads(json.dumps(now))))
    assert not found, "\n".join(found[:20])


def assert_same_journal(days, folder):
    assert_unchanged(json.loads((folder / "journal.json").read_bytes())["days"], days)


def test_this_version_has_its_fixtures():
    for name in (__version__, f"{__version__}-full"):
        assert (FIXTURES / name).is_dir(), "Run: python -m scripts.upgrade_fixtures"


@each_version
def test_an_old_backup_restores_and_plays_on(db, folder):
    campaign = restore_campaign(data=(folder / "backup.json").read_bytes(), owner=UserFactory())
    assert_same_journal(json_days(campaign), folder)
    skip(first_party(campaign), 3)
    assert json_days(campaign)[-1]["wind_mph"] == 70


@each_version
def test_an_old_database_opens_with_the_same_journal(install, folder):
    install.data_dir.mkdir()
    shutil.copy(folder / "database.sqlite3", install.data_dir / "hexcast.sqlite3")
    assert_same_journal(json.loads(install.output("export", "thornmoor", "--format", "json"))["days"], folder)


@each("backup", "*-full/*.backup.json.xz")
def test_a_full_backup_has_the_same_past_and_future_and_its_battles_finish(db, backup):
    slug, expected = backup.name.split(".")[0], json.loads(unpacked(backup.with_name("expected.json.xz")))
    campaign = restore_campaign(data=unpacked(backup), owner=UserFactory())
    assert_unchanged(expected["campaigns"][slug], read_campaign(campaign))
    assert_unchanged(expected["battles"][slug], finish_battles(campaign.battles.all()))


@each("folder", "*-full")
def test_a_full_database_reads_undoes_redoes_and_plays_on_as_it_did(install, folder):
    install.data_dir.mkdir()
    (install.data_dir / "hexcast.sqlite3").write_bytes(unpacked(folder / "database.sqlite3.xz"))
    output = install.output("shell", "--no-imports", "--command", READ_THE_DATABASE)
    assert_unchanged(json.loads(unpacked(folder / "expected.json.xz")), json.loads(output))
