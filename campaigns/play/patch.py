"""Row changes that can be taken back. Applying a patch returns the patch that reverses it."""

import json
import zlib
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.apps import apps
from django.db.models import Model

from campaigns.batches import BATCH, batches


class Step(NamedTuple):
    """`delete` lists primary keys; `insert` whole rows; `update` each row's key and changed fields."""

    verb: str
    model: str
    rows: list[Any]


class Change:
    """Writes rows, and keeps the steps that put them back."""

    def __init__(self) -> None:
        self.steps: list[Step] = []

    def create(self, *rows: Model) -> None:
        if rows:
            type(rows[0])._default_manager.bulk_create(rows, batch_size=BATCH)
            self.steps.append(Step("delete", rows[0]._meta.label, [row.pk for row in rows]))

    def update(self, *rows: Model, **values: Any) -> None:
        """Gives all these rows the same values."""
        if not rows:
            return
        model = type(rows[0])
        columns = [field.attname for field in model._meta.fields if {field.name, field.attname} & {*values}]
        before = [{"id": row.pk} | {column: getattr(row, column) for column in columns} for row in rows]
        for batch in batches(rows):
            model._default_manager.filter(pk__in=[row.pk for row in batch]).update(**values)
        for row in rows:
            for name, value in values.items():
                setattr(row, name, value)
        self.steps.append(Step("update", model._meta.label, before))

    def delete(self, row: Model) -> None:
        """Only for a row that nothing cascades from."""
        self.steps.append(_apply(Step("delete", row._meta.label, [row.pk])))


def apply(steps: Sequence[Step]) -> list[Step]:
    return [_apply(step) for step in reversed(steps)]


def pack(steps: Sequence[Step]) -> bytes:
    return zlib.compress(json.dumps(steps).encode(), level=1)


def unpack(patch: bytes | memoryview) -> list[Step]:
    return [Step(*step) for step in json.loads(zlib.decompress(patch))]


def _apply(step: Step) -> Step:
    model = apps.get_model(step.model)
    inverse, write = {
        "delete": ("insert", _delete),
        "insert": ("delete", _insert),
        "update": ("update", _update),
    }[step.verb]
    return Step(inverse, step.model, [row for batch in batches(step.rows) for row in write(model, batch)])


def _delete(model: type[Model], keys: Sequence[Any]) -> list[Any]:
    rows = model._default_manager.filter(pk__in=keys)
    deleted = list(rows.values())
    rows.delete()
    return deleted


def _insert(model: type[Model], rows: Sequence[Any]) -> list[Any]:
    model._default_manager.bulk_create(model(**row) for row in rows)
    return [row["id"] for row in rows]


def _update(model: type[Model], rows: Sequence[Any]) -> list[Any]:
    before = list(model._default_manager.filter(pk__in=[row["id"] for row in rows]).values(*rows[0]))
    keys_by_values = defaultdict(list)
    for row in rows:
        keys_by_values[json.dumps({name: value for name, value in row.items() if name != "id"})].append(
            row["id"]
        )
    for values, keys in keys_by_values.items():
        model._default_manager.filter(pk__in=keys).update(**json.loads(values))
    return before
