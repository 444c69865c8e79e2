from threading import Event
from types import SimpleNamespace

import pytest
from django.urls import reverse

from campaigns.management.download_queue import DownloadsApart, is_heavy


@pytest.mark.parametrize(
    ("route", "arguments", "query", "heavy"),
    [
        ("player-journal", ["token", "download"], "edition=players&format=pdf", True),
        ("journal", ["moor", "download"], "format=csv", True),
        ("journal", ["moor", "records"], "", True),
        ("year-ahead", ["moor", 1], "format=xlsx", True),
        ("backup-file", ["moor"], "", True),
        ("map-export", ["moor"], "", True),
        ("journal", ["moor", "download"], "", False),
        ("journal", ["moor"], "", False),
        ("player-poll", ["token"], "revision=1", False),
    ],
)
def test_only_what_reads_a_whole_journal_or_map_is_heavy(route, arguments, query, heavy):
    assert is_heavy(reverse(route, args=arguments), query) is heavy


def test_other_requests_are_answered_while_downloads_wait():
    def connection(service, **request):
        return SimpleNamespace(requests=[SimpleNamespace(**request)], service=service, cancel=lambda: None)

    dispatcher, finish, polled, refused = DownloadsApart(threads=1), Event(), Event(), Event()
    for _ in range(8):
        dispatcher.add_task(connection(finish.wait, error=None, path="/c/moor/backup/file/", query=""))
    dispatcher.add_task(connection(polled.set, error=None, path="/p/token/", query=""))
    dispatcher.add_task(connection(refused.set, error="malformed"))
    try:
        assert (polled.wait(60), refused.wait(60)) == (True, True)
    finally:
        finish.set()
        dispatcher.shutdown()
