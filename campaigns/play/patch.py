"""Undo patches: lists of row changes. Applying a patch returns the patch that reverses it."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from django.apps import apps
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import CASCADE, SET_NULL, Model, RestrictedError

from campaigns.batches import BATCH, batches
from campaigns.play.bulk import ReadyRows, among, delete_rows, references_to
from campaigns.play.patch_format import join_chunks, read_chunk, split_chunks, write_chunk
from weather.errors import InputError


class Step(NamedTuple):
    """`delete` lists primary keys; `insert` whole rows; `update` each row's key and changed fields.

    `return` is for rows that can be edited outside the undo stack. Each entry has `ids`, the values to `set`,
    and the values that a row must `still` hold. It has no reverse: Redo works the step out anew.

    `expect` and `forget` are their own reverses. An entry of `expect` has the `rows` that a filter, `where`,
    must give in its `columns`, and the refusal to give `otherwise`. One of `forget` has only a `where`, whose
    rows are deleted for good.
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

    def update_each(self, model: type[Model], rows: Sequence[Mapping[str, Any]]) -> None:
        """Gives each row values of its own. They all have an `id`, and the same columns."""
        if rows:
            self.steps += _apply(Step("update", model._meta.label, list(rows)))

    def expect(
        self, model: type[Model], where: Mapping[str, Any], columns: Sequence[str], otherwise: str
    ) -> None:
        """Undo and Redo are refused at this step unless these few rows are as they are now."""
        rows = _values(model, where, columns)
        entry = {"where": where, "columns": columns, "rows": rows, "otherwise": otherwise}
        self.steps.append(Step("expect", model._meta.label, [entry]))

    def forget(self, model: type[Model], **where: Any) -> None:
        """Deletes these rows for good, and has each Undo and Redo delete any that match by then."""
        self.steps += _apply(Step("forget", model._meta.label, [{"where": where}]))

    def update_editable(self, *rows: Model, unless_edited: Sequence[str] = (), **values: Any) -> None:
        """Like `update`, for rows that can be edited outside the undo stack.

        A row is put back only if these columns, and those in `unless_edited`, have not been edited since.
        """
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

    def delete(self, row: Model, *more: Model) -> None:
        """Undo also brings back the rows that went with them, and the references to them."""
        self.steps += _apply(Step("delete", row._meta.label, [one.pk for one in (row, *more)]))

    def insert(self, rows: ReadyRows, **keys: Mapping[Any, int]) -> list[int]:
        """Like `create`, for rows that were made ready before the transaction. Returns their primary keys."""
        made = rows.insert(**keys)
        self.steps.append(Step("delete", rows.model._meta.label, made))
        return made


class ReadyPatch:
    """A stored patch, prepared before the transaction so that the database is locked only briefly.

    The rows that it will insert are made ready, and those that it will delete are read, a batch at a time.
    The revision check ensures that they have not changed when it is applied.
    """

    def __init__(self, patch: bytes | memoryview) -> None:
        self.deletes: dict[type[Model], list[int]] = defaultdict(list)
        self._jobs: list[Callable[[], list[bytes]]] = []
        self._written: dict[str, set[int]] = defaultdict(set)
        for chunk in reversed(split_chunks(bytes(patch))):
            for verb, label, rows in reversed(read_chunk(chunk)):
                self._jobs += [self._job(Step(verb, label, batch)) for batch in batches(rows)]

    def apply(self) -> list[bytes]:
        """Returns the chunks of the patch that reverses it."""
        return [chunk for job in self._jobs for chunk in job()]

    def _job(self, step: Step) -> Callable[[], list[bytes]]:
        model, written = apps.get_model(step.model), self._written[step.model]
        if step.verb == "delete":
            self.deletes[model] += step.rows
            # A row that an earlier step writes to can be read only after that step.
            if written.isdisjoint(step.rows):
                inverse = write_chunk([Step("insert", step.model, _read(model, step.rows))])
                return lambda: [*chunks_of(_remove(model, step.rows)), inverse]
        elif step.verb in ("insert", "update"):
            written.update(row["id"] for row in step.rows)
        if step.verb == "insert":
            ready, label = ReadyRows(model, step.rows), step.model
            return lambda: chunks_of([Step("delete", label, ready.insert())])
        return lambda: chunks_of(_apply(step))


def apply(steps: Sequence[Step]) -> list[Step]:
    return [inverse for step in reversed(steps) for inverse in _apply(step)]


def pack(steps: Sequence[Step]) -> bytes:
    return join_chunks(chunks_of(steps))


def unpack(patch: bytes | memoryview) -> list[Step]:
    return [Step(*step) for chunk in split_chunks(bytes(patch)) for step in read_chunk(chunk)]


def chunks_of(steps: Sequence[Step]) -> list[bytes]:
    return [write_chunk(batch) for batch in batches(steps)]


def _apply(step: Step) -> list[Step]:
    model, parts = apps.get_model(step.model), list(batches(step.rows))
    match step.verb:
        case "delete":
            rows = [row for keys in parts for row in _read(model, keys)]
            return [
                *(one for keys in parts for one in _remove(model, keys)),
                Step("insert", step.model, rows),
            ]
        case "insert":
            return [
                Step("delete", step.model, [pk for rows in parts for pk in ReadyRows(model, rows).insert()])
            ]
        case "update":
            return [Step("update", step.model, [row for rows in parts for row in _update(model, rows)])]
        case "return":
            _return(model, step.rows)
            return []
        case "expect":
            for entry in step.rows:
                if _values(model, entry["where"], entry["columns"], len(entry["rows"]) + 1) != entry["rows"]:
                    raise InputError(entry["otherwise"])
            return [step]
        case "forget":
            for entry in step.rows:
                model._default_manager.filter(**entry["where"]).delete()
            return [step]
    raise ValueError(f"A patch cannot {step.verb}.")


def _read(model: type[Model], keys: Sequence[int]) -> list[Any]:
    return list(model._default_manager.filter(among("pk", keys)).values())


def _values(
    model: type[Model], where: Mapping[str, Any], columns: Sequence[str], limit: int | None = None
) -> list[list[Any]]:
    rows = model._default_manager.filter(**where).order_by("pk").values_list(*columns)
    return [list(row) for row in rows[:limit]]


def _remove(model: type[Model], keys: Sequence[int]) -> list[Step]:
    """Deletes the rows. Returns the steps that put back what referred to them, such as a party's battles."""
    steps = []
    for relation in references_to(model):
        other, column = relation.field.model, relation.field.attname
        referring = other._default_manager.filter(among(column, keys))
        pairs = list(referring.order_by(column).values_list("pk", column))
        if not pairs:
            continue
        if relation.on_delete is CASCADE:
            steps += _apply(Step("delete", other._meta.label, [pk for pk, _ in pairs]))
        elif relation.on_delete is SET_NULL:
            referring.update(**{column: None})
            entries = [
                {"ids": [pk for pk, _ in group], "set": {column: key}, "still": {column: None}}
                for key, group in groupby(pairs, itemgetter(1))
            ]
            steps.append(Step("return", other._meta.label, entries))
        else:
            raise RestrictedError(f"{relation.field} still refers to them.", set(referring[:1]))
    delete_rows(model._default_manager.filter(among("pk", keys)))
    return steps


def _return(model: type[Model], entries: Sequence[Any]) -> None:
    for entry in entries:
        for batch in batches(entry["ids"]):
            model._default_manager.filter(pk__in=batch, **entry["still"]).update(**entry["set"])


def _update(model: type[Model], rows: Sequence[Any]) -> list[Any]:
    """One statement for the batch, since the ORM would take ten times as long over rows that all differ."""
    before = list(model._default_manager.filter(among("pk", [row["id"] for row in rows])).values(*rows[0]))
    fields = [field for field in model._meta.fields if field.attname in rows[0] and not field.primary_key]
    database = connections[DEFAULT_DB_ALIAS]
    quoted = database.ops.quote_name
    columns = ", ".join(f"{quoted(field.column)} = %s" for field in fields)
    values = [
        [*(one.get_db_prep_save(row[one.attname], database) for one in fields), row["id"]] for row in rows
    ]
    with database.cursor() as cursor:
        cursor.executemany(f"UPDATE {quoted(model._meta.db_table)} SET {columns} WHERE id = %s", values)
    return before
