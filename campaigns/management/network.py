"""The addresses that `serve` listens on and is known by."""

import errno
import os
import socket
from pathlib import Path

from weather.errors import InputError

LAST_PRIVILEGED_PORT = 1023
EVERY_ADDRESS = ("0.0.0.0", "::")


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise InputError(f"There is no port {port}. Give --port a number up to 65535.")
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        raise InputError(describe_refusal(error, host, port)) from error


def describe_refusal(error: Exception, host: str, port: int) -> str:
    if getattr(error, "errno", None) == errno.EADDRINUSE:
        return f"Port {port} is busy, perhaps with another Hexcast. Stop that, or choose another with --port."
    if isinstance(error, PermissionError):
        if 0 < port <= LAST_PRIVILEGED_PORT:
            return f"You may not listen on port {port}. Give --port a number above {LAST_PRIVILEGED_PORT}."
        return (
            f"The system does not let Hexcast listen on port {port}: it may be reserved, or a firewall or "
            "sandbox may forbid it. Choose another with --port, or allow Hexcast there."
        )
    return f"Cannot listen on {host!r}. Give --host an address of this machine, or use --lan."


def is_in_container() -> bool:
    """Docker leaves the file. Podman and our own image set the variable."""
    return "container" in os.environ or Path("/.dockerenv").exists()


def machine_names() -> list[str]:
    name = socket.gethostname()
    return [name, f"{name.partition('.')[0]}.local"]


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
