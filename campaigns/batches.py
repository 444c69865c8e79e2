"""Splits rows into batches. By default they fit one statement, since databases limit its values."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

Row = TypeVar("Row")
BATCH = 500


def batches(rows: Iterable[Row], length: int = BATCH) -> Iterator[list[Row]]:
    remaining = iter(rows)
    while batch := list(islice(remaining, length)):
        yield batch
