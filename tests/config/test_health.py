import sqlite3
from contextlib import closing
from unittest.mock import Mock

import pytest
from django.db import connection

from config.health import DamageWatch
from scripts.stress.mishaps import damage_page


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.setattr("config.health.LONGEST_WAIT_SECONDS", None)
    path = tmp_path / "hexcast.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE notes (text)")
    return path


@pytest.mark.django_db
@pytest.mark.skipif(connection.vendor != "sqlite", reason="only SQLite's file is checked")
def test_health_fails_once_a_page_is_damaged_and_logs_it_once(database, client, monkeypatch, caplog):
    monkeypatch.setattr("config.health.REST", 0)
    monkeypatch.setattr("config.middleware.damage_watch", DamageWatch())
    monkeypatch.setattr("config.middleware.sqlite_file", lambda: database)
    assert client.get("/healthz").status_code == 200
    damage_page(database, "notes")
    answers = [client.get("/healthz") for _ in range(2)]
    assert [(answer.status_code, "damaged" in answer.text) for answer in answers] == [(503, True)] * 2
    assert caplog.text.count("safety-copies") == 1


def test_the_file_is_read_again_only_after_a_rest(database, monkeypatch):
    clock = SimpleClock()
    check = Mock(side_effect=lambda path: clock.advance(2))
    monkeypatch.setattr("config.health.time", clock)
    monkeypatch.setattr("config.health.damage_in", check)
    watch = DamageWatch()
    for _ in range(30):
        watch.finds_damage(database)
        clock.advance(10)
    assert check.call_count == 2


class SimpleClock:
    now = 0

    def monotonic(self):
        return self.now

    def advance(self, seconds):
        self.now += seconds
