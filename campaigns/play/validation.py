"""Checks that many actions share, so that a command or a script gets the same refusals as a form."""

from collections.abc import Iterable
from enum import StrEnum
from typing import TypeVar

from campaigns.lengths import NAME_LENGTH, UNSTORABLE
from campaigns.models import Campaign, Character, Hex, Party
from weather.calendar.limits import MAX_DAY_NUMBER
from weather.errors import InputError
from weather.terrain import HIGHEST_FT, LOWEST_FT
from weather.units import minus

Member = TypeVar("Member", bound=StrEnum)


def require_text(text: str, longest: int, what: str, field: str) -> None:
    if len(text) > longest:
        raise InputError(f"{what} can have {longest:,} characters at most, not {len(text):,}.", field=field)
    if UNSTORABLE.search(text):
        raise InputError(f"{what} holds a character that cannot be stored. Type it again.", field=field)


def require_name(name: str, field: str = "name") -> None:
    if not name.strip():
        raise InputError("Give a name.", field=field)
    require_text(name, NAME_LENGTH, "A name", field)


def is_whole(number: int, allowed: range) -> bool:
    return isinstance(number, int) and number in allowed


def require_whole(number: int, allowed: range, what: str, field: str) -> None:
    if not is_whole(number, allowed):
        limits = f"from {minus(allowed[0])} to {minus(allowed[-1])}"
        raise InputError(f"{what} is a whole number {limits}.", field=field)


def require_member(value: str, kind: type[Member], field: str) -> Member:
    """Takes the member itself, or its value as text."""
    if value not in list(kind):
        raise InputError(f"“{field}” cannot be {value!r}. Choose one of: {', '.join(kind)}.", field=field)
    return kind(value)


def require_elevation(feet: int, field: str) -> None:
    require_whole(feet, range(LOWEST_FT, HIGHEST_FT + 1), "A height in feet", field)


def require_day(day: int, field: str = "day") -> None:
    if not isinstance(day, int) or abs(day) > MAX_DAY_NUMBER:
        raise InputError("That day is too far from the campaign’s start.", field=field)


def require_in_party(party: Party, characters: Iterable[Character], field: str) -> None:
    listed = set(party.characters.all())
    for character in characters:
        if character not in listed:
            raise InputError(f"{character} is not in {party}.", field=field)


def require_on_the_map(campaign: Campaign, hexes: Iterable[Hex], field: str) -> None:
    for hex in hexes:
        if hex.pk is None or hex.campaign_id != campaign.pk:
            raise InputError(f"{hex} is not a hex of {campaign}.", field=field)
