"""A stand-in for Discord on loopback, which keeps what each webhook is sent."""

import json
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

# Long enough for a kill to fall, or a second server to look, while a post is on its way.
SECONDS_TO_ANSWER = 0.3


class FakeDiscord(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.posts = defaultdict[str, list[Any]](list)
        """The embeds of each new message, by its webhook's address."""
        self.numbers = count(1)

    def new_address(self) -> str:
        return f"{self.origin}/api/webhooks/{next(self.numbers)}/trial"


@contextmanager
def fake_discord() -> Iterator[FakeDiscord]:
    with FakeDiscord() as discord:
        Thread(target=discord.serve_forever, daemon=True).start()
        try:
            yield discord
        finally:
            discord.shutdown()


class _Handler(BaseHTTPRequestHandler):
    server: FakeDiscord

    def answer(self) -> None:
        # A server that is killed leaves half a request, or nobody to answer.
        with suppress(OSError, json.JSONDecodeError):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if self.command == "POST":
                embeds = json.loads(body)["embeds"]
                self.server.posts[self.server.origin + urlsplit(self.path).path].append(embeds)
            time.sleep(SECONDS_TO_ANSWER)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"id": str(next(self.server.numbers))}).encode())

    do_POST = do_PATCH = do_DELETE = answer  # noqa: N815

    def log_message(self, *_: Any) -> None:
        pass
