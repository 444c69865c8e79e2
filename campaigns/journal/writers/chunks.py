"""Joins lines of text into chunks of bytes for a streamed download."""

from collections.abc import Iterable, Iterator

from campaigns.batches import batches

LINES_A_CHUNK = 200


def encoded(lines: Iterable[str]) -> Iterator[bytes]:
    """As UTF-8, many lines at a time, since sending each line alone is slow."""
    return ("".join(chunk).encode() for chunk in batches(lines, LINES_A_CHUNK))
