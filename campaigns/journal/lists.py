"""Cuts a stream into short lists, which are quicker to work through than single items."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")


def in_lists(items: Iterable[Item], length: int = 200) -> Iterator[list[Item]]:
    remaining = iter(items)
    while some := list(islice(remaining, length)):
        yield some
