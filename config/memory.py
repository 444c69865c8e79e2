"""Tunes Python's garbage collector."""

import gc

OBJECTS_BETWEEN_COLLECTIONS = 50_000


def collect_less_often() -> None:
    """By default Python looks for cycles every 700 objects. A page makes tens of thousands, nearly all freed
    at once, and a full look walks every cached fold as well."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
