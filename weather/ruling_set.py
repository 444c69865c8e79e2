"""An index of a whole map's rulings, for quickly picking out those of any hex on any days.

A subset of the rulings is called a choice. It is an integer, whose bit `i` stands for ruling `i`.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from hashlib import blake2b
from itertools import accumulate, compress
from operator import attrgetter, or_

from weather.place import RuledSpan

_DIGITS_AS_FLAGS = bytes.maketrans(b"01", b"\0\1")


class RulingSet:
    def __init__(self, spans: Sequence[RuledSpan]) -> None:
        """`spans` are ordered weakest first."""
        self._spans = spans
        self._digests: dict[int, bytes] = {}
        self.everything = (1 << len(spans)) - 1

    def spans(self, choice: int) -> tuple[RuledSpan, ...]:
        lowest_bit_first = f"{choice:b}".encode()[::-1]
        return tuple(compress(self._spans, lowest_bit_first.translate(_DIGITS_AS_FLAGS)))

    def during(self, first: int, last: int) -> int:
        """The choice of the rulings that cover any of these days."""
        (first_days, begun), (last_days, ended) = self._by_first_day, self._by_last_day
        return begun[bisect_right(first_days, last)] & ~ended[bisect_left(last_days, first)]

    def spans_during(self, choice: int, first: int, last: int) -> tuple[RuledSpan, ...]:
        """Those of the chosen rulings that cover any of these days."""
        return self.spans(choice & self.during(first, last))

    def digest(self, choice: int) -> bytes:
        """A hash of what the chosen rulings say. Equal rulings from another set have the same hash."""
        if choice not in self._digests:
            self._digests[choice] = blake2b(b"".join(map(_text, self.spans(choice))), digest_size=16).digest()
        return self._digests[choice]

    @cached_property
    def setting_ground(self) -> int:
        """The choice of the rulings that set the ground."""
        return sum(1 << number for number, span in enumerate(self._spans) if span.weather.ground)

    @cached_property
    def _by_first_day(self) -> tuple[list[int], list[int]]:
        return self._ordered(attrgetter("first_day"))

    @cached_property
    def _by_last_day(self) -> tuple[list[int], list[int]]:
        return self._ordered(attrgetter("last_day"))

    def _ordered(self, day_of: Callable[[RuledSpan], int]) -> tuple[list[int], list[int]]:
        """The rulings' days, sorted; and for each n from 0, the choice of the n earliest rulings."""
        order = sorted((day_of(span), number) for number, span in enumerate(self._spans))
        return [day for day, _ in order], [*accumulate((1 << number for _, number in order), or_, initial=0)]


@lru_cache(maxsize=4096)
def _text(span: RuledSpan) -> bytes:
    return repr(span).encode()
