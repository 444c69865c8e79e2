"""A stand-in for Discord, on loopback. It keeps a channel's messages, and can be told how to fail."""

import json
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from threading import Event, Thread
from typing import NamedTuple
from urllib.parse import urlsplit

SECRET = "s3cret-T0KEN"
HANG, DRIBBLE, HOLD = "hang", "dribble", "hold"


class Seen(NamedTuple):
    method: str
    path: str
    headers: object
    body: object


class StandIn(ThreadingHTTPServer):
    """Each of `faults` answers one request: a status, a status and a body, or a way to be slow."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.address = f"{self.origin}/api/webhooks/1/{SECRET}"
        self.requests, self.faults, self.messages = [], [], {}
        self.ids, self.asked, self.released = count(100), Event(), Event()
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        self.released.set()
        self.shutdown()
        self.server_close()

    @property
    def methods(self):
        return [seen.method for seen in self.requests]

    @property
    def channel(self):
        return list(self.messages.values())

    @property
    def dates(self):
        return [embeds[-1]["title"].partition(" · ")[2] for embeds in self.channel]


class _Handler(BaseHTTPRequestHandler):
    def handle_any(self):
        server, length = self.server, int(self.headers.get("Content-Length") or 0)
        body = json.loads(self.rfile.read(length)) if length else None
        server.requests.append(Seen(self.command, self.path, self.headers, body))
        fault = server.faults.pop(0) if server.faults else None
        server.asked.set()
        with suppress(OSError):
            if fault == DRIBBLE:
                self.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
                while not server.released.wait(0.02):
                    self.wfile.write(b".")
            elif fault in (HANG, HOLD):
                server.released.wait()
            if fault in (None, HOLD):
                self.answer(*self.act(body))
            elif fault not in (HANG, DRIBBLE):
                self.answer(*(fault if isinstance(fault, tuple) else (fault, {"message": self.path})))

    do_GET = do_POST = do_PATCH = do_DELETE = handle_any  # noqa: N815

    def act(self, body):
        messages, message_id = self.server.messages, urlsplit(self.path).path.partition("/messages/")[2]
        if self.command == "POST":
            message_id = str(next(self.server.ids))
        elif message_id not in messages:
            return 404, {"code": 10008}
        if self.command == "DELETE":
            del messages[message_id]
            return 204, None
        messages[message_id] = body["embeds"]
        return 200, {"id": message_id}

    def answer(self, status, body):
        data = b"" if body is None else json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Location", f"{self.server.origin}/elsewhere")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass
