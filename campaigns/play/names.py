"""Finds a free name for a campaign or a party whose own is taken."""

from collections.abc import Iterable
from itertools import chain, count

from campaigns.lengths import NAME_LENGTH
from weather.matching import caseless


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name itself or, if that is taken, the first of "Name (2)", "Name (3)" and so on that is not."""
    used = set(map(caseless, taken))
    endings = (f" ({number})" for number in count(2))
    numbered = (name[: NAME_LENGTH - len(ending)].rstrip() + ending for ending in endings)
    return next(one for one in chain([name], numbered) if caseless(one) not in used)
