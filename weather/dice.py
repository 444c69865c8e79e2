"""Dice as pure functions of a key: the same key always rolls the same."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import blake2b
from itertools import product

Key = str | int


def entropy(*key: Key) -> int:
    """A 256-bit hash of the key: large enough that dice taken from it by division have no measurable bias."""
    text = "\x1f".join(map(str, key)).encode(errors="surrogatepass")
    return int.from_bytes(blake2b(text, digest_size=32).digest())


def die(sides: int, *key: Key) -> int:
    return entropy(*key) % sides + 1


@dataclass(frozen=True)
class Expression:
    """`base + step × (count d sides)`, as the rule tables write it: `-74-1d10`, `70+1d6*5`, `4d6`, `20`."""

    base: int
    count: int
    sides: int
    step: int

    def roll(self, *key: Key) -> int:
        return self._throws[entropy(*key) % len(self._throws)]

    def odds(self) -> Mapping[int, float]:
        return self._odds

    @cached_property
    def _throws(self) -> tuple[int, ...]:
        """The value of each way that the dice can fall."""
        faces = product(range(1, self.sides + 1), repeat=self.count)
        return tuple(self.base + self.step * sum(throw) for throw in faces)

    @cached_property
    def _odds(self) -> Mapping[int, float]:
        ways = Counter(self._throws)
        return {value: count / ways.total() for value, count in sorted(ways.items())}


_EXPRESSION = re.compile(r"(?:(-?\d+)(?![\dd]))?(?:([+-]?)(\d+)d(\d+)(?:\*(\d+))?)?")


@cache
def expression(text: str) -> Expression:
    match = _EXPRESSION.fullmatch(text)
    if not text or not match:
        raise ValueError(f"{text!r} is not a dice expression")
    base, sign, count, sides, factor = match.groups()
    step = int(factor or 1) * (-1 if sign == "-" else 1)
    return Expression(int(base or 0), int(count or 0), int(sides or 1), step)


TWO_D6 = expression("2d6").odds()
