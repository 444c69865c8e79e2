"""Joins lines of text into chunks of bytes for a streamed download."""

from collections.abc import Iterable, Iterator
from itertools import islice

LINES_A_CHUNK = 200


def encoded(lines: Iterable[str]) -> Iterator[bytes]:
    """As UTF-8, many lines at a time, since sending each line alone is slow."""
    remaining = iter(lines)
    while chunk := list(islice(remaining, LINES_A_CHUNK)):
        yield "".join(chunk).encode()
