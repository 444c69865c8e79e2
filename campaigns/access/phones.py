"""The switch that lets phones on the Wi-Fi connect, and who may work it.

It is a file in the data folder, because `serve` takes its port before it opens the database.
"""

import os
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser

from campaigns import accounts
from weather.errors import InputError


@dataclass(frozen=True)
class Switch:
    is_on: bool
    # Whether this run of the server listens beyond its own machine.
    is_listening: bool
    # The option of `serve` that this run follows instead.
    overridden_by: str

    @property
    def awaits_restart(self) -> bool:
        return not self.overridden_by and self.is_on != self.is_listening


def switch() -> Switch:
    is_local = settings.SERVE_HOST in ("localhost", "::1") or settings.SERVE_HOST.startswith("127.")
    return Switch(is_on(), is_listening=not is_local, overridden_by=settings.SERVE_HOST_OPTION)


def is_offered() -> bool:
    """With a public URL, the proxy decides who connects."""
    return not settings.PUBLIC_URL


def is_on() -> bool:
    # Unlike Path.exists, this is false for a folder that cannot be read, which PostgreSQL does not need.
    return is_offered() and os.access(_file(), os.F_OK)


def may_switch(user: AbstractBaseUser | AnonymousUser) -> bool:
    return is_offered() and user.is_authenticated and user == accounts.first_gm()


def turn(*, on: bool) -> None:
    try:
        if on:
            settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
            _file().write_text("While this file is here, Hexcast lets phones on the Wi-Fi connect.\n")
        else:
            _file().unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            f"The switch is unchanged, because {_file()} cannot be written: {error.strerror}."
        ) from error


def _file() -> Path:
    return Path(settings.DATA_DIR, "allow-phones")
