"""Limits on a calendar's size and names, which keep its pages quick."""

from collections.abc import Sized

from weather.errors import InputError

MAX_MONTHS = 1_000
MAX_MONTH_DAYS = 1_000
MAX_YEAR_DAYS = 100_000
MAX_WEEKDAYS = 100
MAX_FESTIVALS = 1_000
MAX_LEAPS = 100
MAX_INTERVALS = 50
MAX_CYCLE_YEARS = 20_000
MAX_KINDS_OF_YEAR = 64
MAX_SEASONS = 100
MAX_ERAS = 100
MAX_MOONS = 100
MAX_MOON_CYCLE = 1_000_000
MAX_NAME = 80
MAX_YEAR = 999_999_999
MAX_DAY_NUMBER = 1_000_000_000


def check_count(items: Sized, most: int, what: str) -> None:
    if len(items) > most:
        raise InputError(f"There are {len(items):,} {what}; a calendar can have {most:,} at most.")


def check_range(value: int, least: int, most: int, what: str) -> None:
    if not least <= value <= most:
        raise InputError(f"{what} must be from {least:,} to {most:,}, not {value:,}.")


def check_name(name: str, what: str) -> None:
    if not name.strip():
        raise InputError(f"{what} has no name; give it one.")
    if len(name) > MAX_NAME:
        raise InputError(f"The name “{name[:20]}…” is too long; use {MAX_NAME} characters at most.")
    if any(map(is_unwritable, name)):
        raise InputError(f"{what} has a control character in its name; type the name again.")


def is_unwritable(character: str) -> bool:
    """True of what a database, a spreadsheet or a line of text cannot hold."""
    return (
        character < " "
        or "\x7f" <= character <= "\x9f"
        or "\ud800" <= character <= "\udfff"
        or character in "\ufffe\uffff"
    )
