"""The rule of fronts: each roll's result moves 1 toward yesterday's."""

from functools import lru_cache

NATURALS = (2, 12)


def lean(total: int, today: int, yesterday: int) -> int:
    """The shift of a roll that came to `today`: 1 toward yesterday, unless it is a natural 2 or 12."""
    if total in NATURALS:
        return 0
    return (yesterday > today) - (yesterday < today)


@lru_cache(maxsize=16_384)
def result_of(total: int, modifier: int, yesterday: int | None, fronts: bool) -> int:
    result = total + modifier
    if fronts and yesterday is not None:
        return result + lean(total, result, yesterday)
    return result
