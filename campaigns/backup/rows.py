"""Turns a backup's rows into unsaved models, checking each against the rules and against the others."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Model

from campaigns.backup.layout import CAMPAIGN, SECTIONS, Document, Section
from campaigns.backup.sense import Sense
from campaigns.backup.values import FaultError, field_value, require
from weather.errors import InputError

Rows = dict[Any, list[Any]]


def unusable(cause: str) -> InputError:
    return InputError(f"This backup cannot be restored: {cause}. Use a file just as Hexcast wrote it.")


def rows_in(document: Document) -> Rows:
    """By model, in the order to save them in. The first is the campaign."""
    rows: Rows = {}
    sense = Sense()
    with _blaming("the campaign"):
        campaign = _Reader(CAMPAIGN, rows).read(document.get(CAMPAIGN.name))
        sense.check(campaign)
    rows[CAMPAIGN.model] = [campaign]
    for section in SECTIONS:
        if not isinstance(listed := document.get(section.name), list):
            raise unusable(f"it has no list of “{section.name}”")
        rows[section.model], reader = [], _Reader(section, rows)
        for number, values in enumerate(listed, start=1):
            with _blaming(f"row {number} of “{section.name}”"):
                rows[section.model].append(row := reader.read_numbered(number, values))
                sense.check(row)
    with _blaming("the campaign"):
        sense.check_whole()
    return rows


@contextmanager
def _blaming(where: str) -> Iterator[None]:
    try:
        yield
    except (FaultError, InputError) as error:
        raise unusable(f"in {where}, {str(error).partition('. ')[0].rstrip('.')}") from error
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValidationError, ValueError) as error:
        raise unusable(f"{where} holds something that the rules cannot read") from error


class _Reader:
    def __init__(self, section: Section, rows: Rows) -> None:
        self.model, self.fields, self.rows = section.model, section.fields, rows
        self.names = {field.name for field in self.fields}
        has_campaign = any(field.name == "campaign" for field in self.model._meta.fields)
        self.given = {"campaign": rows[CAMPAIGN.model][0]} if has_campaign else {}

    def read_numbered(self, number: int, values: Any) -> Model:
        require(isinstance(values, dict) and values.get("id") == number, f"“id” is not {number}")
        return self.read({name: value for name, value in values.items() if name != "id"})

    def read(self, values: Any) -> Model:
        require(isinstance(values, dict), "there are no fields")
        for name in sorted(self.names ^ values.keys()):
            raise FaultError(
                f"“{name}” is missing" if name in self.names else f"{name[:40]!r} is not a field"
            )
        row = self.model(
            **self.given, **{one.name: self._value(one, values[one.name]) for one in self.fields}
        )
        row.clean()
        return row

    def _value(self, field: Any, value: Any) -> Any:
        if not field.is_relation or (value is None and field.null):
            return field_value(field, value)
        targets = self.rows[field.related_model]
        require(type(value) is int and 1 <= value <= len(targets), f"“{field.name}” refers to nothing")
        return targets[value - 1]
