"""Writing a calendar as JSON and reading it back, for the database and for backups."""

import re
from collections.abc import Callable
from dataclasses import MISSING, fields
from decimal import Decimal
from typing import Any

from cattrs import Converter

from weather.calendar.moons import Moon
from weather.calendar.parts import Era, Festival, Leap, Month, OwnSeason, SeasonStart
from weather.calendar.year_rule import YearRule
from weather.errors import InputError
from weather.season import SEASONS, Season

Reader = Callable[[Any], Any]

_WRITER = Converter(unstruct_collection_overrides={tuple: list})
_WRITER.register_unstructure_hook(Decimal, "{:f}".format)
_WRITER.register_unstructure_hook(YearRule, str)


class _WrongTypeError(Exception):
    pass


def write(part: Any) -> dict[str, Any]:
    written: dict[str, Any] = _WRITER.unstructure(part)
    return written


def read(data: object) -> dict[str, Any]:
    """The arguments of a Calendar."""
    return _arguments(data, _CALENDAR, required=("months", "seasons"))


def _arguments(data: object, readers: dict[str, Reader], required: tuple[str, ...]) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise _damaged("a part of it is not an object")
    arguments = {}
    for key, reader in readers.items():
        try:
            if key in data:
                arguments[key] = reader(data[key])
            elif key in required:
                raise _damaged(f"“{key}” is missing")
        except _WrongTypeError:
            raise _damaged(f"“{key}” holds the wrong kind of value") from None
    return arguments


def _damaged(cause: str) -> InputError:
    return InputError(f"The calendar is damaged: {cause}. Use a fresh copy of the file.")


def _checked(is_right: Callable[[Any], object], convert: Reader = lambda value: value) -> Reader:
    def reader(value: Any) -> Any:
        if not is_right(value):
            raise _WrongTypeError
        return convert(value)

    return reader


def _many(item: Reader) -> Reader:
    return _checked(lambda value: isinstance(value, list), lambda items: tuple(map(item, items)))


def _optional(reader: Reader) -> Reader:
    return lambda value: None if value is None else reader(value)


def _parts(kind: Any, **readers: Reader) -> Reader:
    required = tuple(field.name for field in fields(kind) if field.default is MISSING)
    return _many(lambda data: kind(**_arguments(data, readers, required)))


_TEXT = _checked(lambda value: isinstance(value, str))
_FLAG = _checked(lambda value: isinstance(value, bool))
_WHOLE = _checked(lambda value: type(value) is int and abs(value) < 10**18)
_DAYS = _checked(lambda value: re.fullmatch(r"\d{1,17}(\.\d{1,9})?", _TEXT(value)), Decimal)
_RULE = _checked(lambda value: isinstance(value, str), YearRule.parse)
_SEASON = _checked(lambda value: value in SEASONS, Season)

_CALENDAR = {
    "months": _parts(
        Month,
        name=_TEXT,
        days=_WHOLE,
        festival=_FLAG,
        in_week=_FLAG,
        first_weekday=_optional(_WHOLE),
        own_week=_many(_TEXT),
    ),
    "seasons": _parts(SeasonStart, season=_SEASON, month=_WHOLE, day=_WHOLE, name=_TEXT),
    "weekdays": _many(_TEXT),
    "first_weekday": _WHOLE,
    "week_restarts": _FLAG,
    "leaps": _parts(Leap, month=_WHOLE, days=_WHOLE, years=_RULE),
    "festivals": _parts(
        Festival, name=_TEXT, month=_WHOLE, day=_WHOLE, in_week=_FLAG, years=_optional(_RULE)
    ),
    "satellites": _parts(
        Moon,
        name=_TEXT,
        cycle=_DAYS,
        new_at=_DAYS,
        phase_days=_many(_DAYS),
        restart_years=_WHOLE,
        first_year=_optional(_WHOLE),
    ),
    "has_year_zero": _FLAG,
    "era": _TEXT,
    "offset": _WHOLE,
    "eras": _parts(Era, name=_TEXT, year=_WHOLE, month=_WHOLE, day=_WHOLE, first_year=_optional(_WHOLE)),
    "own_seasons": _parts(OwnSeason, name=_TEXT, month=_WHOLE, day=_WHOLE),
}
