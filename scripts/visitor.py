"""A small stand-in for a browser: one kept connection, cookies, and forms with their CSRF token."""

import html
import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

TIMEOUT_SECONDS = 120
Fields = Mapping[str, object]


@dataclass(frozen=True)
class Answer:
    status: int
    headers: Message
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode()

    def find(self, pattern: str) -> str:
        match = re.search(pattern, self.text)
        if match is None:
            raise RuntimeError(f"No {pattern!r} in an answer with status {self.status}: {self.text[:500]}")
        return html.unescape(match[1])


class Visitor:
    def __init__(self, port: int, headers: Mapping[str, str] | None = None) -> None:
        self.connection = HTTPConnection("127.0.0.1", port, timeout=TIMEOUT_SECONDS)
        self.headers = dict(headers or {})
        self.cookies: dict[str, str] = {}

    def at(self, port: int) -> "Visitor":
        """The same person, on another connection."""
        other = Visitor(port, self.headers)
        other.cookies = dict(self.cookies)
        return other

    def sign_in(self, username: str, password: str) -> None:
        self.get("/login/")
        if self.post("/login/", {"username": username, "password": password}).status != 302:
            raise RuntimeError(f"{username} could not sign in.")

    def get(self, path: str) -> Answer:
        return self.send("GET", path, None, {})

    def post(self, path: str, fields: Fields, headers: Mapping[str, str] | None = None) -> Answer:
        form = {"Content-Type": "application/x-www-form-urlencoded", **(headers or {})}
        return self.send("POST", path, urlencode(fields).encode(), form)

    def upload(self, path: str, fields: Fields, content: bytes) -> Answer:
        boundary = secrets.token_hex(16)
        opening = f"--{boundary}\r\nContent-Disposition: form-data; name="
        head = "".join(f'{opening}"{name}"\r\n\r\n{value}\r\n' for name, value in fields.items())
        head += f'{opening}"file"; filename="upload"\r\n\r\n'
        body = head.encode() + content + f"\r\n--{boundary}--\r\n".encode()
        return self.send("POST", path, body, {"Content-Type": f"multipart/form-data; boundary={boundary}"})

    def send(self, method: str, path: str, body: bytes | None, headers: dict[str, str]) -> Answer:
        identity = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "X-CSRFToken": self.cookies.get("hexcast_csrf", ""),
        }
        self.connection.request(method, path, body, self.headers | identity | headers)
        response = self.connection.getresponse()
        for line in response.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: cookie.coded_value for name, cookie in SimpleCookie(line).items()}
        return Answer(response.status, response.headers, response.read())
