"""Inserting and deleting many rows quickly, since SQLite lets nobody else write meanwhile.

The ORM spends ten times as long on a row as the database does. Here that work is done before the transaction,
or not at all.
"""

import json
import pickle
import zlib
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from django.db import connection, models
from django.db.models import ManyToOneRel, Model, Q, QuerySet

_STORED_AS_THEY_ARE = (
    models.BooleanField,
    models.CharField,
    models.FloatField,
    models.ForeignKey,
    models.IntegerField,
    models.TextField,
)


class ReadyRows:
    """One batch of rows as the database takes them, compressed so that a century of them fits in memory.

    Each row maps the same columns to values. A column that is left out gets its default.
    """

    def __init__(self, model: type[Model], rows: Sequence[Mapping[str, Any]]) -> None:
        self.model = model
        self.fields = [field for field in model._meta.fields if not field.primary_key or rows[0].get("id")]
        self.packed = zlib.compress(pickle.dumps([_column(field, rows) for field in self.fields]), level=1)

    def insert(self, **keys: Mapping[Any, int | None]) -> list[int]:
        """Returns the rows' primary keys.

        A column that refers to rows not saved until now holds placeholders, which `keys[column]` translates.
        """
        columns = [
            [keys[field.attname][value] for value in values] if field.attname in keys else values
            for field, values in zip(self.fields, pickle.loads(zlib.decompress(self.packed)), strict=True)
        ]
        quoted = connection.ops.quote_name
        table = quoted(self.model._meta.db_table)
        names = ", ".join(quoted(field.column) for field in self.fields)
        slots = ", ".join([f"({', '.join(['%s'] * len(columns))})"] * len(columns[0]))
        with connection.cursor() as cursor:
            values = list(chain.from_iterable(zip(*columns, strict=True)))
            cursor.execute(f"INSERT INTO {table} ({names}) VALUES {slots} RETURNING id", values)
            return [pk for (pk,) in cursor.fetchall()]


def _column(field: "models.Field[Any, Any]", rows: Sequence[Mapping[str, Any]]) -> list[Any]:
    name = field.attname
    values = [row[name] for row in rows] if name in rows[0] else [field.get_default() for _ in rows]
    if isinstance(field, models.JSONField):
        return [None if value is None else json.dumps(value) for value in values]
    if isinstance(field, _STORED_AS_THEY_ARE):
        return values
    return [field.get_db_prep_save(value, connection) for value in values]


def among(column: str, keys: Sequence[int]) -> Q:
    """A filter for one batch of keys. Consecutive keys become a range, which is far quicker to query."""
    first, last = min(keys), max(keys)
    if last - first + 1 == len(set(keys)):
        return Q(**{f"{column}__gte": first, f"{column}__lte": last})
    return Q(**{f"{column}__in": keys})


def references_to(model: type[Model]) -> Iterator[ManyToOneRel]:
    return (field for field in model._meta.get_fields(include_hidden=True) if isinstance(field, ManyToOneRel))


def delete_rows(rows: QuerySet[Any]) -> None:
    """In one statement, without loading them. The caller has dealt with whatever refers to them."""
    rows._raw_delete(rows.db)


def delete_with_dependents(rows: QuerySet[Any]) -> None:
    """Like `rows.delete()`, which would load every row and can pass SQLite's limit on a statement's values.

    The database itself refuses, at the end of the transaction, if a restricting reference is left.
    """
    for relation in references_to(rows.model):
        field = relation.field
        dependents = field.model._default_manager.filter(**{f"{field.name}__in": rows})
        if relation.on_delete is models.CASCADE:
            delete_with_dependents(dependents)
        elif relation.on_delete is models.SET_NULL:
            dependents.update(**{field.name: None})
    delete_rows(rows)
