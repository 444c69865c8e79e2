"""Reads and checks the environment variables that configure Hexcast."""

import ipaddress
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from campaigns.database_failures import LOCK_WAIT_SECONDS
from campaigns.discord.addresses import without_addresses

DEFAULT_PORTS = {"http": 80, "https": 443}
POSTGRESQL = "django.db.backends.postgresql"


def public_origin(url: str, variable: str = "HEXCAST_PUBLIC_URL") -> str:
    """The address as browsers write it in an Origin header, or "" for none."""
    if not url:
        return ""
    refusal = ImproperlyConfigured(
        f"{variable} is {without_addresses(url)!r}. "
        "Give a scheme and a host with no path, like https://weather.example.org."
    )
    try:
        parts = urlsplit(url.strip().lower())
        host = parts.netloc.encode("idna").decode()
        is_default_port = parts.port == DEFAULT_PORTS[parts.scheme]
    except (KeyError, ValueError) as error:
        raise refusal from error
    if not parts.hostname or parts.username or parts.path.strip("/") or parts.query:
        raise refusal
    return f"{parts.scheme}://{host.rpartition(':')[0] if is_default_port else host}"


def webhook_origins(listed: str) -> set[str]:
    return {public_origin(url, "One of HEXCAST_WEBHOOK_ORIGINS") for url in listed.replace(",", " ").split()}


def trusted_proxy(address: str) -> str:
    if address == "*":
        return address
    try:
        return str(ipaddress.ip_address(address))
    except ValueError as error:
        raise ImproperlyConfigured(
            f"HEXCAST_TRUSTED_PROXY is {address!r}. Give the proxy's IP address, or * to trust any caller."
        ) from error


def database(url: str, data_dir: Path) -> dict[str, Any]:
    config = postgresql(url) if url else sqlite(data_dir / "hexcast.sqlite3")
    # A kept connection is checked before each request, so a restarted database is found again.
    return config | {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}


def sqlite(path: Path) -> dict[str, Any]:
    # Without IMMEDIATE, a transaction that reads and then writes fails at once instead of waiting its turn.
    options = {
        "transaction_mode": "IMMEDIATE",
        "timeout": LOCK_WAIT_SECONDS,
        "init_command": "PRAGMA journal_mode=WAL",
    }
    return {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}


def postgresql(url: str) -> dict[str, Any]:
    # The value is not repeated in the message, because it may hold a password.
    refusal = ImproperlyConfigured(
        "DATABASE_URL is not a PostgreSQL address. Write it as postgres://USER:PASSWORD@HOST:5432/NAME, "
        "or unset it to use SQLite."
    )
    if environ.Env.DB_SCHEMES.get(url.partition("://")[0]) != POSTGRESQL:
        raise refusal
    try:
        config: dict[str, Any] = environ.Env.db_url_config(url)
    except ValueError as error:
        raise refusal from error
    if not config.get("NAME"):
        raise refusal
    require_driver()
    return config | {"OPTIONS": {"connect_timeout": 5} | config.get("OPTIONS", {})}


def require_driver() -> None:
    try:
        import_module("psycopg")
    except ImportError as error:
        raise ImproperlyConfigured(
            "DATABASE_URL is set, but PostgreSQL's client library is missing. "
            "Install Hexcast with its 'postgres' extra."
        ) from error
