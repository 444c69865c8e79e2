from collections.abc import Iterable, Iterator
from itertools import islice

LINES_A_CHUNK = 200


def encoded(lines: Iterable[str]) -> Iterator[bytes]:
    """As UTF-8, many lines at a time: a server pays for each piece that it sends."""
    remaining = iter(lines)
    while chunk := list(islice(remaining, LINES_A_CHUNK)):
        yield "".join(chunk).encode()
