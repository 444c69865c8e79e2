"""Compares what a release gave with what today's code gives. Keys may be added, and prose reworded."""

import re
from collections import Counter

PROSE = {
    *("battles", "disease_checks", "ruling", "checks", "action", "warnings"),
    *("sentence", "text", "cause", "ground_lasts", "distance"),
    *("why", "advice", "cold_and_heat"),
}


def changes(then, now, path="", is_prose=False):
    """A line for each thing that has gone or differs."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key in now:
                yield from changes(value, now[key], f"{path}/{key}", key in PROSE)
            else:
                yield f"{path}/{key} has gone"
    elif isinstance(then, list) and isinstance(now, list):
        if len(then) != len(now):
            yield f"{path} had {len(then)} items, and has {len(now)}"
        for index, pair in enumerate(zip(then, now, strict=False)):
            yield from changes(*pair, f"{path}/{index}", is_prose)
    elif not _same(then, now, is_prose):
        yield f"{path} was {then!r}, and is {now!r}"


def _same(then, now, is_prose):
    if is_prose and isinstance(then, str) and isinstance(now, str):
        return bool(then) == bool(now) and _figures(then) <= _figures(now)
    return then == now and isinstance(then, bool) == isinstance(now, bool)


def _figures(text):
    return Counter(re.findall(r"[−+]?\d+(?:\.\d+)?|[¼½¾]", text))
