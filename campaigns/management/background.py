"""The server's threads that run the world clocks and deliver posts to Discord."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Thread

from django.db import close_old_connections
from django.utils import timezone

from campaigns.database_failures import failure_of
from campaigns.discord.sender import Sender
from campaigns.management.database import describe_failure
from campaigns.play.clock import run_clock, running_clocks

SECONDS_BETWEEN_CLOCKS = 10
SECONDS_BETWEEN_POSTS = 1
SECONDS_AFTER_A_FAULT = 10

logger = logging.getLogger(__name__)


def start() -> None:
    sender = Sender(timezone.now)

    def deliver() -> None:
        sender.step()
        sender.wait(SECONDS_BETWEEN_POSTS)

    _repeat("Delivering posts", deliver)
    _repeat("Running the world clocks", _run_clocks)


def _run_clocks() -> None:
    for clock in running_clocks():
        with _logging_faults(f"Running the clock of {clock.campaign.slug}"):
            run_clock(clock, timezone.now())
    time.sleep(SECONDS_BETWEEN_CLOCKS)


def _repeat(what: str, work: Callable[[], None]) -> None:
    def for_ever() -> None:
        while True:
            with _logging_faults(what):
                close_old_connections()
                work()

    Thread(target=for_ever, name=what, daemon=True).start()


@contextmanager
def _logging_faults(what: str) -> Iterator[None]:
    """Logs any error and waits a while, so that the thread goes on."""
    try:
        yield
    except Exception as error:
        if failure_of(error):
            logger.warning("%s will be tried again. %s", what, describe_failure(error))
        else:
            logger.exception("%s failed, and will be tried again.", what)
        time.sleep(SECONDS_AFTER_A_FAULT)
