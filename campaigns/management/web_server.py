"""Running the app under waitress."""

import signal
import socket
import sys
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server

from campaigns.management.download_queue import DownloadsApart
from campaigns.management.open_files import connection_limit
from campaigns.management.writes_first import WritesFirst

THREADS = 8
# Up to this much of an answer waits in memory, so that a full temporary folder stops only the largest.
UNSENT_BYTES_IN_MEMORY = 16 * 2**20
# What a slow or paused download may leave in a temporary file before its thread has to wait for it.
UNSENT_BYTES = 256 * 2**20


def run(listener: socket.socket, *, on_ready: Callable[[], None]) -> None:
    """Serves until Ctrl+C or SIGTERM, and then gives the requests under way a few seconds to finish."""
    server = create_server(
        WritesFirst(get_wsgi_application()),
        sockets=[listener],
        _dispatcher=DownloadsApart(THREADS),
        connection_limit=connection_limit(),
        asyncore_use_poll=True,
        outbuf_overflow=UNSENT_BYTES_IN_MEMORY,
        outbuf_high_watermark=UNSENT_BYTES,
        max_request_body_size=settings.MAX_REQUEST_BYTES,
        ident="Hexcast",
        **proxy_options(),
    )
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    on_ready()
    server.run()


def proxy_options() -> dict[str, Any]:
    if not settings.PUBLIC_URL:
        return {}
    return {
        # Taken from the address, so that a proxy which sends no X-Forwarded-Proto works too.
        "url_scheme": settings.PUBLIC_URL.partition(":")[0],
        "trusted_proxy": settings.TRUSTED_PROXY,
        "trusted_proxy_headers": {"x-forwarded-for", "x-forwarded-proto"},
    }
