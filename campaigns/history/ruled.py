"""Reads the rulings on a range of days without building models, and finds those that reach each hex."""

from collections import defaultdict
from math import inf

from django.db.models import QuerySet, Subquery

from campaigns.history.reach import NO_HEXES, HexLists, HexTable, Listing, hex_lists
from campaigns.models import Campaign, Hex, Ruling
from campaigns.models.ruling import SPAN_FIELDS, span_of
from weather.place import RuledSpan
from weather.ruling_set import RulingSet


def strength(hexes_listed: int, pk: int | None) -> tuple[float, float]:
    """The narrower reach wins, then the newer ruling. One that is not yet saved is the newest."""
    return -(hexes_listed or inf), pk or inf


def rulings_on(campaign: Campaign, first: int, last: int) -> QuerySet[Ruling]:
    return campaign.rulings.filter(last_day__gte=first, first_day__lte=last).order_by()


class Ruled:
    """The rulings on some days: one query, and another if one lists hexes that are not cached yet."""

    def __init__(self, campaign: Campaign, first: int, last: int) -> None:
        # A hex's random key tells this campaign's cache from that of a deleted one that had the same id.
        first_hex_key = Subquery(Hex.objects.filter(campaign=campaign).order_by("key").values("key")[:1])
        rows = list(
            rulings_on(campaign, first, last).values_list(
                "pk", "place_key", "where", first_hex_key, *SPAN_FIELDS
            )
        )
        listings = [Listing(pk, where) for pk, place_key, where, *_ in rows if not place_key]
        lists = hex_lists((campaign.pk, rows[0][3])) if listings else HexLists()
        listed = defaultdict(lambda: NO_HEXES, lists.read(campaign, listings))
        rows.sort(key=lambda row: strength(listed[row[0]].count_of_hexes, row[0]))

        self.rulings = RulingSet([span_of(*row[4:]) for row in rows])
        self.naming = HexTable(lists, [listed[pk] for pk, *_ in rows]).naming
        self._by_place: dict[str, int] = defaultdict(int)
        for number, (_, place_key, *_) in enumerate(rows):
            self._by_place[place_key] |= 1 << number

    def reaching(self, place_key: str, hex_key: str) -> int:
        """The rulings that reach this hex, as a bit mask over `rulings`."""
        return self._by_place[place_key] | self.naming(hex_key)

    def spans(self, place_key: str, hex_key: str) -> tuple[RuledSpan, ...]:
        return self.rulings.spans(self.reaching(place_key, hex_key))
