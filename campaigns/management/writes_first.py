"""WSGI middleware that answers a GM's write before the reads that it sets off."""

import time
from collections.abc import Iterable
from threading import Event
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

HEAD_START_SECONDS = 0.25


class WritesFirst:
    """Holds reads back until the latest write has its answer, or has had a short head start.

    Threads share one core. The moment a new day is stored, every phone asks for it, and making their
    pages would otherwise keep the GM waiting for theirs.
    """

    def __init__(self, application: WSGIApplication) -> None:
        self.application = application
        self.latest_write = (Event(), time.monotonic())

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] != "POST":
            answered, deadline = self.latest_write
            answered.wait(deadline - time.monotonic())
            return self.application(environ, start_response)
        answered = Event()
        self.latest_write = (answered, time.monotonic() + HEAD_START_SECONDS)
        try:
            return self.application(environ, start_response)
        finally:
            answered.set()
