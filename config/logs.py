"""The log formatter, which keeps secret links out of the log."""

import logging
import re

from campaigns.discord.addresses import without_addresses

SECRET_LINK = re.compile(r"/(p|watch|join)/+[^/\s'\"]+", re.IGNORECASE)


class Formatter(logging.Formatter):
    """Hides the tokens of secret links and webhooks, and keeps tracebacks for faults of our own."""

    def format(self, record: logging.LogRecord) -> str:
        if record.levelno < logging.ERROR or record.name.startswith("django.security"):
            record = logging.makeLogRecord(vars(record) | {"exc_info": None, "exc_text": None})
        return SECRET_LINK.sub(r"/\1/[secret]", without_addresses(super().format(record)))
