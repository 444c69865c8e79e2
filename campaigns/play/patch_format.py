"""An undo patch as it is stored in `Action.patch`.

A chunk is a list of steps as zlib-compressed JSON. Version 1 is a single chunk. Version 2 is a line of JSON
with the `version` and the chunks' `sizes`, and then the chunks, so that a long patch can be read a piece at a
time.
"""

import json
import zlib
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

from weather.errors import InputError

VERSION = 2


def write_chunk(steps: Sequence[Sequence[Any]]) -> bytes:
    # A date, a time or a decimal is written as text, which its field reads back.
    return zlib.compress(json.dumps(steps, default=str).encode(), level=1)


def read_chunk(chunk: bytes) -> list[list[Any]]:
    steps: list[list[Any]] = json.loads(zlib.decompress(chunk))
    return steps


def join_chunks(chunks: Sequence[bytes]) -> bytes:
    header = json.dumps({"version": VERSION, "sizes": [len(chunk) for chunk in chunks]})
    return b"".join([header.encode(), b"\n", *chunks])


def split_chunks(patch: bytes) -> list[bytes]:
    if not patch.startswith(b"{"):
        return [patch]
    line, _, body = patch.partition(b"\n")
    header = json.loads(line)
    if header["version"] > VERSION:
        raise InputError("That was done with a newer Hexcast. Upgrade Hexcast to undo or redo it.")
    return [body[start:end] for start, end in pairwise(accumulate(header["sizes"], initial=0))]
