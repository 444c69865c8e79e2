"""Checks that each value in a backup has the type and range that its field holds."""

from base64 import b64decode
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache
from operator import call
from types import UnionType
from typing import Any, get_args, get_type_hints

from django.core.exceptions import ValidationError
from django.db import models
from django.db.backends.base.operations import BaseDatabaseOperations

from campaigns.lengths import UNSTORABLE

LARGEST = 2**53


class FaultError(Exception):
    """What is wrong with one row."""


def require(holds: object, fault: str) -> None:
    if not holds:
        raise FaultError(fault)


def field_value(field: "models.Field[Any, Any]", value: Any) -> Any:
    """The checked value. The stricter database's limits apply, so that both take the same backups."""
    if value is None and field.null:
        return None
    try:
        if isinstance(field, models.DateTimeField):
            return datetime.fromisoformat(value).astimezone(UTC)
        if isinstance(field, models.BinaryField):
            return b64decode(value, validate=True)
        if _fits(field, value):
            field.run_validators(value)
            return value
    except (OverflowError, RecursionError, TypeError, ValidationError, ValueError):
        pass
    raise FaultError(f"“{field.name}” cannot be that")


def _fits(field: "models.Field[Any, Any]", value: Any) -> bool:
    match field:
        case models.BooleanField():
            return type(value) is bool
        case models.IntegerField():
            least, most = BaseDatabaseOperations.integer_field_ranges[field.get_internal_type()]
            return type(value) is int and least <= value <= most
        case models.FloatField():
            return _is_number(value)
        case models.JSONField():
            return value is not None and _storable(value)
        case _ if field.choices:
            return value in dict(field.flatchoices)
    return type(value) is str and _storable(value)


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < LARGEST


def _storable(value: Any) -> bool:
    if isinstance(value, list):
        return all(map(_storable, value))
    if isinstance(value, dict):
        return all(map(_storable, [*value, *value.values()]))
    if isinstance(value, str):
        return not UNSTORABLE.search(value)
    return not isinstance(value, float) or _is_number(value)


@cache
def checker_for(kind: Any) -> Callable[[Any], bool]:
    """A test of whether a value has this type, all the way down through named tuples."""
    if isinstance(kind, UnionType):
        choices = [checker_for(choice) for choice in get_args(kind)]
        return lambda value: any(test(value) for test in choices)
    if issubclass(kind, tuple):
        parts = [checker_for(part) for part in get_type_hints(kind).values()]
        return lambda value: type(value) is kind and all(map(call, parts, value))
    if kind is int:
        return lambda value: type(value) is int and abs(value) < LARGEST
    return _is_number if kind is float else lambda value: type(value) is kind
