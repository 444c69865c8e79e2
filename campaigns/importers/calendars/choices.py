"""Choosing among the calendars of a file that holds several."""

from collections.abc import Sequence
from typing import NamedTuple

from campaigns.importers.calendars.document import Node
from campaigns.importers.examples import first_few
from weather.calendar.limits import MAX_NAME
from weather.errors import InputError
from weather.matching import named


class Choice(NamedTuple):
    """`root` is what the format's `read` is given."""

    name: str
    root: Node
    is_default: bool = False


def names_of(choices: Sequence[Choice]) -> tuple[str, ...]:
    return tuple(each.name[:MAX_NAME] or f"Calendar {number}" for number, each in enumerate(choices, 1))


def chosen_index(choices: Sequence[Choice], wanted: str | int) -> int:
    """`wanted` is a name, or a number from 1. Without either, it is the file's default or else its first."""
    names, indexes = names_of(choices), range(len(choices))
    if wanted == "":
        return next((index for index in indexes if choices[index].is_default), 0)
    found = named(wanted, indexes, lambda index: [names[index]]) if isinstance(wanted, str) else []
    found = found or [index for index in indexes if str(index + 1) == str(wanted).strip()]
    if len(found) == 1:
        return found[0]
    fault = "several calendars" if found else "no calendar"
    numbered = first_few([f"{index + 1} ({names[index]})" for index in found or indexes])
    raise InputError(f"The file has {fault} called “{str(wanted)[:MAX_NAME]}”. Give a number: {numbered}.")
