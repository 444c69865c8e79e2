"""What an earlier version wrote must open for ever. scripts/upgrade_fixtures.py adds this version's files."""

import json
import shutil
from pathlib import Path

import pytest

from campaigns import __version__
from campaigns.play.restore import restore_campaign
from tests.campaigns.journal.files import json_days
from tests.factories import UserFactory, first_party, skip

FIXTURES = Path(__file__).resolve().parents[2] / "fixtures" / "upgrades"
REWORDABLE = {"battles", "disease_checks", "ruling"}

each_version = pytest.mark.parametrize("folder", sorted(FIXTURES.iterdir()), ids=lambda folder: folder.name)


def assert_same_journal(days, folder):
    written = json.loads((folder / "journal.json").read_bytes())["days"]
    for now, then in zip(days, written, strict=True):
        assert all(bool(now[key]) == bool(then[key]) for key in REWORDABLE)
        assert {key: now[key] for key in then.keys() - REWORDABLE} == {
            key: then[key] for key in then.keys() - REWORDABLE
        }


def test_this_version_has_its_fixtures():
    assert (FIXTURES / __version__).is_dir(), "Run: python -m scripts.upgrade_fixtures"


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
