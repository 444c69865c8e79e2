"""Row changes that can be taken back. Applying a patch returns the patch that reverses it."""

import json
import zlib
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.apps import apps
from django.db.models import SET_NULL, ManyToOneRel, Model

from campaigns.batches import BATCH, batches


class Step(NamedTuple):
    """`delete` lists primary keys; `insert` whole rows; `update` each row's key and changed fields.

    `return` is for rows that can be edited outside the undo stack. Each entry has `ids`, the values to `set`,
    and the values that a row must `still` hold. It has no reverse: whatever made it makes it afresh.
    """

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

    def lend(self, *rows: Model, unless_edited: Sequence[str] = (), **values: Any) -> None:
        """Like `update`, but a row is put back only if nobody has edited these columns or those named."""
        if not rows:
            return
        entries = [
            {
                "ids": [row.pk],
                "set": {column: getattr(row, column) for column in values},
                "still": values | {column: getattr(row, column) for column in unless_edited},
            }
            for row in rows
        ]
        Change().update(*rows, **values)
        self.steps.append(Step("return", rows[0]._meta.label, entries))

    def delete(self, row: Model) -> None:
        """Only for a row that nothing cascades from."""
        self.steps += _apply(Step("delete", row._meta.label, [row.pk]))


def apply(steps: Sequence[Step]) -> list[Step]:
    return [inverse for step in reversed(steps) for inverse in _apply(step)]


def pack(steps: Sequence[Step]) -> bytes:
    return zlib.compress(json.dumps(steps).encode(), level=1)


def unpack(patch: bytes | memoryview) -> list[Step]:
    return [Step(*step) for step in json.loads(zlib.decompress(patch))]


def _apply(step: Step) -> list[Step]:
    model = apps.get_model(step.model)
    if step.verb == "return":
        _return(model, step.rows)
        return []
    links = _links_to(model, step.rows) if step.verb == "delete" else []
    inverse, write = {
        "delete": ("insert", _delete),
        "insert": ("delete", _insert),
        "update": ("update", _update),
    }[step.verb]
    rows = [row for batch in batches(step.rows) for row in write(model, batch)]
    return [*links, Step(inverse, step.model, rows)]


def _links_to(model: type[Model], keys: Sequence[Any]) -> list[Step]:
    """Steps that restore the references which deleting these rows will empty, such as a battle's party."""
    steps = []
    for relation in model._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and relation.on_delete is SET_NULL:
            column, linked = relation.field.attname, defaultdict(list)
            for batch in batches(keys):
                rows = relation.field.model._default_manager.filter(**{f"{column}__in": batch})
                for pk, target in rows.values_list("pk", column):
                    linked[target].append(pk)
            if entries := [
                {"ids": ids, "set": {column: key}, "still": {column: None}} for key, ids in linked.items()
            ]:
                steps.append(Step("return", relation.field.model._meta.label, entries))
    return steps


def _return(model: type[Model], entries: Sequence[Any]) -> None:
    for entry in entries:
        for batch in batches(entry["ids"]):
            model._default_manager.filter(pk__in=batch, **entry["still"]).update(**entry["set"])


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
