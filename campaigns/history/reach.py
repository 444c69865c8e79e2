"""Caches the hexes that each ruling lists (its "reach") between requests, as one bit a hex.

A ruling of radius 50 lists 7,651 keys, in 150 kB of JSON, and a map depends on two years of rulings. A ruling
is never edited, so each list is read once.
"""

from collections.abc import Hashable, Sequence
from threading import Lock
from typing import NamedTuple

from campaigns.batches import batches
from campaigns.models import Campaign

MOST_BYTES_KEPT = 32_000_000
BYTES_AN_ENTRY = 200
LISTS_READ_AT_ONCE = 10

# For each bit of a byte, a table for `bytes.translate` that reads it as the digit 0 or 1.
_BIT_AS_DIGIT = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]


class Listing(NamedTuple):
    """The cache key of a ruling's list. The id alone would not do, since a rolled-back write frees it."""

    pk: int
    where: str


class HexList(NamedTuple):
    count_of_hexes: int
    bits: bytes


NO_HEXES = HexList(0, b"")


class HexLists:
    """One campaign's cached lists. Each hex key that a ruling lists is given the next free bit for good."""

    def __init__(self) -> None:
        self._bit_of: dict[str, int] = {}
        self._lists: dict[Listing, HexList] = {}
        self._lock = Lock()
        self.bytes_held = BYTES_AN_ENTRY

    def read(self, campaign: Campaign, listings: Sequence[Listing]) -> dict[int, HexList]:
        """The lists by ruling id. A ruling that has been withdrawn meanwhile is left out."""
        for batch in batches([listing.pk for listing in listings if listing not in self._lists]):
            rows = campaign.rulings.filter(pk__in=batch).values_list("pk", "where", "hex_keys")
            for pk, where, keys in rows.iterator(LISTS_READ_AT_ONCE):
                self._keep(Listing(pk, where), keys)
        return {listing.pk: self._lists[listing] for listing in listings if listing in self._lists}

    def bit_of(self, hex_key: str) -> int | None:
        return self._bit_of.get(hex_key)

    def _keep(self, listing: Listing, keys: list[str]) -> None:
        with self._lock:
            known = len(self._bit_of)
            numbers = [self._bit_of.setdefault(key, len(self._bit_of)) for key in keys]
            bits = bytearray(max(numbers, default=0) // 8 + 1)
            for number in numbers:
                bits[number >> 3] |= 1 << (number & 7)
            self._lists[listing] = HexList(len(keys), bytes(bits))
            self.bytes_held += len(bits) + BYTES_AN_ENTRY * (2 + len(self._bit_of) - known)


class HexTable:
    """Lists as the rows of a table, whose columns say which of them name a hex."""

    def __init__(self, lists: HexLists, rows: Sequence[HexList]) -> None:
        self._lists = lists
        self._width = max((len(row.bits) for row in rows), default=0)
        self._cells = b"".join(row.bits.ljust(self._width, b"\0") for row in reversed(rows))

    def naming(self, hex_key: str) -> int:
        """Bit `i` is set if row `i` names the hex."""
        bit = self._lists.bit_of(hex_key)
        if bit is None or bit // 8 >= self._width:
            return 0
        return int(self._cells[bit // 8 :: self._width].translate(_BIT_AS_DIGIT[bit % 8]), 2)


_kept: dict[Hashable, HexLists] = {}


def hex_lists(campaign: Hashable) -> HexLists:
    """A campaign's cache. Over the size limit, the others' are dropped, and this one too if it is over."""
    ours = _kept.setdefault(campaign, HexLists())
    if sum(lists.bytes_held for lists in _kept.copy().values()) > MOST_BYTES_KEPT:
        _kept.clear()
        if ours.bytes_held <= MOST_BYTES_KEPT:
            _kept[campaign] = ours
    return ours
