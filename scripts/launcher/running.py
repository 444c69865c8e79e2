"""Opens the browser on a Hexcast that is running already."""

import argparse
import os
import webbrowser
from contextlib import closing
from http.client import HTTPConnection, HTTPException

from scripts.launcher.environment import say

# Windows takes two seconds to report that nothing listens on a port.
CONNECT_SECONDS = 0.5
# A server that is still starting holds its port, and answers once its database is ready.
ANSWER_SECONDS = 10


def open_if_running(arguments: list[str]) -> bool:
    """Takes the arguments of `serve`. For `--help` or a mistake it gives False, so that `serve` answers."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--host")
    parser.add_argument("--lan", action="store_true")
    parser.add_argument("--no-browser", action="store_true")
    try:
        options, unknown = parser.parse_known_args(arguments)
    except argparse.ArgumentError:
        return False
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(options.host, options.host or "127.0.0.1")
    if unknown or not 0 < options.port < 2**16 or not is_hexcast(host, options.port):
        return False
    name = f"[{host}]" if ":" in host else host
    url = os.environ.get("HEXCAST_PUBLIC_URL") or f"http://{name}:{options.port}/"
    say(f"Hexcast is already running at {url}")
    if options.lan or options.host:
        say("To change who can connect, stop it with Ctrl+C in its window, and run this again.")
    if not options.no_browser:
        webbrowser.open(url)
    return True


def is_hexcast(host: str, port: int) -> bool:
    """Many programs answer at /healthz, so this goes by the name that the server gives."""
    try:
        with closing(HTTPConnection(host, port, timeout=CONNECT_SECONDS)) as connection:
            connection.request("GET", "/healthz")
            connection.sock.settimeout(ANSWER_SECONDS)
            return connection.getresponse().getheader("Server") == "Hexcast"
    except (OSError, HTTPException, UnicodeError):
        return False
