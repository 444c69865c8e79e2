"""How a played day was made, as JSON: its dice, setting, rulings, results and ground.

Each part is a list in the order of its named tuple's fields. That order is a stored format: a new field goes
last and has a default, which the days stored before it then read back with.
"""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any, TypeVar, get_type_hints

from cattrs import Converter
from cattrs.cols import is_namedtuple

from weather.overland.day import Day
from weather.overland.ruling import RuledWeather

Member = TypeVar("Member", bound=StrEnum)

# These have columns of their own, for queries to use. Every other field of a Day is a part of its workings.
_READINGS = {
    "high_f",
    "low_f",
    "feels_high_f",
    "feels_low_f",
    "sky",
    "night_sky",
    "wind_mph",
    "wind_from",
    "night_wind_from",
}
_AS_JSON_HAS_THEM = (bool, float, int, str, int | None)

_converter = Converter()


@_converter.register_structure_hook_factory(is_namedtuple)
def _named_tuple_reader(kind: Any) -> Callable[[Sequence[Any], Any], Any]:
    """cattrs' own would refuse a list that is shorter than the tuple."""
    nested = [
        (index, _converter.get_structure_hook(part), part)
        for index, part in enumerate(get_type_hints(kind).values())
        if part not in _AS_JSON_HAS_THEM
    ]

    def read_list(stored: Sequence[Any], _: Any) -> Any:
        values = list(stored)
        for index, structure, part in nested:
            if index < len(values):
                values[index] = structure(values[index], part)
        return kind(*values)

    return read_list


_PARTS = {
    name: (_converter.get_structure_hook(kind), kind)
    for name, kind in get_type_hints(Day).items()
    if name not in _READINGS
}


def optional(enum: type[Member], value: str | None) -> Member | None:
    return enum(value) if value else None


def write(day: Day) -> dict[str, Any]:
    return {name: getattr(day, name) for name in _PARTS}


def read(workings: dict[str, Any]) -> dict[str, Any]:
    """The arguments of a `Day`, other than those that have columns of their own."""
    return {
        name: structure(workings[name], kind)
        for name, (structure, kind) in _PARTS.items()
        if name in workings
    }


def ruled_weather(*values: Any) -> RuledWeather:
    """From a ruling's columns, where empty text means that a thing is not ruled."""
    return _converter.structure([None if value == "" else value for value in values], RuledWeather)
