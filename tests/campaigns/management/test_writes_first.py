from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event

import pytest

from campaigns.management import writes_first


@pytest.fixture
def read_during_a_write(monkeypatch):
    writing, finish = Event(), Event()

    def application(environ, start_response):
        if environ["REQUEST_METHOD"] == "POST":
            writing.set()
            finish.wait()
        return [b"page"]

    def start(head_start):
        monkeypatch.setattr(writes_first, "HEAD_START_SECONDS", head_start)
        server = writes_first.WritesFirst(application)
        pool.submit(server, {"REQUEST_METHOD": "POST"}, None)
        writing.wait()
        return pool.submit(server, {"REQUEST_METHOD": "GET"}, None), finish

    with ThreadPoolExecutor() as pool:
        yield start
        finish.set()


def test_a_read_waits_until_the_write_is_answered(read_during_a_write):
    read, finish = read_during_a_write(head_start=120)
    assert wait([read], timeout=0.1).not_done
    finish.set()
    assert read.result(timeout=60) == [b"page"]


def test_a_long_write_does_not_hold_reads_up(read_during_a_write):
    read, _ = read_during_a_write(head_start=0.01)
    assert read.result(timeout=60) == [b"page"]
