"""`hexcast serve`: runs the web app."""

import os
import sys
import threading
import webbrowser
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.core.management.base import CommandParser
from django.db import connection

from campaigns import accounts, links
from campaigns.access import phones
from campaigns.management import background, database, network, safety_copies, web_server
from campaigns.management.base import HexcastCommand


class Command(HexcastCommand):
    help = "Run the web app. On a first run it prints and opens the link that creates your account."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="the port to listen on (default: 8000)")
        parser.add_argument(
            "--host",
            help="the address to listen on (default: 127.0.0.1, unless the app's switch lets phones in)",
        )
        parser.add_argument("--lan", action="store_true", help="let phones on your network connect")
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")

    def handle(self, *, host: str | None, port: int, lan: bool, no_browser: bool, **options: Any) -> None:
        settings.SERVE_HOST_OPTION = f"--host {host}" if host else "--lan" if lan else ""
        lan = lan or (not host and phones.is_on())
        settings.SERVE_HOST = host = host or ("0.0.0.0" if lan else "127.0.0.1")
        with network.listen(host, port) as listener:
            # A container's own address is of no use outside it, unless --lan says that it shares the host's.
            is_hidden = not lan and host in network.EVERY_ADDRESS and network.is_in_container()
            url = answer_at(host, listener.getsockname()[1], share_address=not is_hidden)
            if is_hidden and not settings.PUBLIC_URL:
                self.say("For other devices to reach this container, set HEXCAST_PUBLIC_URL to its address.")
            self.open_database()
            self.check_secret_key()
            SessionStore.clear_expired()
            invitation = accounts.first_run_invitation()
            connection.close()
            if connection.vendor == "sqlite":
                safety_copies.keep_saving(database.sqlite_file())
            background.start()
            join_url = url + invitation.get_absolute_url() if invitation else None
            web_server.run(listener, on_ready=lambda: self.announce(url, join_url, browser=not no_browser))
        database.checkpoint()

    def check_secret_key(self) -> None:
        # Reading the key makes it, so that a folder which cannot hold it fails now and not at a sign-in.
        is_given = str(settings.SECRET_KEY) == os.environ.get("HEXCAST_SECRET_KEY")
        if connection.vendor == "postgresql" and not is_given:
            self.say("If several servers share this database, give them all the same HEXCAST_SECRET_KEY.")

    def announce(self, url: str, join_url: str | None, *, browser: bool) -> None:
        lines = [f"Hexcast is running at {url}/ (Ctrl+C stops it)."]
        if settings.LAN_URL:
            lines.append(f"Others on your network reach it at {settings.LAN_URL}/")
        if join_url:
            lines += ["", "Create your account with this one-time link:", f"  {join_url}"]
        self.stdout.write("\n".join(lines))
        self.stdout.flush()
        if browser and not settings.PUBLIC_URL and has_desktop():
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[join_url or f"{url}/"], daemon=True).start()


def answer_at(host: str, port: int, *, share_address: bool = True) -> str:
    """Lets Django answer to the names this socket is reached by, and returns the address to open."""
    if host in network.EVERY_ADDRESS and not settings.PUBLIC_URL:
        settings.ALLOWED_HOSTS += [*links.lan_addresses(), *network.machine_names()]
        if share_address and host != "::":
            settings.LAN_URL = links.lan_url(port)
    name = network.in_url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host))
    settings.ALLOWED_HOSTS.append(name)
    return settings.PUBLIC_URL or f"http://{name}:{port}"


def has_desktop() -> bool:
    """Without one, Python would start a text browser on top of our output."""
    return sys.platform != "linux" or any(map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")))
