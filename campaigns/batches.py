"""Splits rows into batches, because databases limit how many values one statement may hold."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

Row = TypeVar("Row")
BATCH = 500


def batches(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    return (rows[start : start + BATCH] for start in range(0, len(rows), BATCH))
