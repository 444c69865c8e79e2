"""The journal's filters as database queries: which of a campaign's played days a reader asked for."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from math import inf
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.expressions import RawSQL

from campaigns.journal.search import days_holding, ruling_texts, written_texts
from campaigns.models import Battle, BattleTurn, Campaign, Hex, Note, Party, PartyDay
from weather.matching import search_terms
from weather.overland.ground import Ground
from weather.overland.sky import FAIR, WET, Sky
from weather.overland.temperature import FREEZING_F
from weather.overland.wind import STORMY_MPH


class Kind(NamedTuple):
    label: str
    test: Q


KINDS = {
    "fair": Kind("Fair", Q(weather__sky__in=FAIR)),
    "wet": Kind("Rain or snow", Q(weather__sky__in=WET)),
    "stormy": Kind("Stormy: force 7 or more", Q(weather__wind_mph__gte=STORMY_MPH)),
    "frost": Kind("Frost at night", Q(weather__low_f__lte=FREEZING_F)),
    "mud": Kind("Mud on the ground", Q(weather__ground=Ground.MUD)),
    "snow-cover": Kind("Snow on the ground", Q(weather__ground=Ground.SNOW)),
    "supernatural": Kind("Supernatural", ~Q(weather__event="")),
} | {sky.value: Kind(sky.label, Q(weather__sky=sky)) for sky in Sky}


@dataclass(frozen=True)
class Selection:
    """The reader's filters. `among` holds the ids of the parties on one page of many."""

    campaign: Campaign
    for_gm: bool
    party: Party | None = None
    hex: Hex | None = None
    first: int | None = None
    last: int | None = None
    kind: str = ""
    search: str = ""
    among: tuple[int, ...] = ()

    def within(self, first: int | None = None, last: int | None = None) -> "Selection":
        return self._narrowed(
            first=max((day for day in (first, self.first) if day is not None), default=None),
            last=min((day for day in (last, self.last) if day is not None), default=None),
        )

    def of_parties(self, ids: Iterable[int]) -> "Selection":
        return self._narrowed(among=tuple(ids))

    def _narrowed(self, **filters: Any) -> "Selection":
        narrower = replace(self, **filters)
        # A page narrows its selection several times, and should search only once.
        # Each query lists the ids that were found, so those outside its dates are dropped.
        first = -inf if narrower.first is None else narrower.first
        last = inf if narrower.last is None else narrower.last
        found = self._found and {pk: day for pk, day in self._found.items() if first <= day <= last}
        vars(narrower)["_found"] = found
        return narrower

    def parties(self) -> QuerySet[Party]:
        parties = self.campaign.parties.order_by()
        if self.among:
            parties = parties.filter(pk__in=self.among)
        return parties.filter(pk=self.party.pk) if self.party else parties

    def notes(self) -> QuerySet[Note]:
        """The notes that the reader may see and search."""
        return Note.objects.all() if self.for_gm else Note.objects.filter(secret=False)

    def battles(self) -> QuerySet[Battle]:
        """The battles that the reader may see and search. Players see only those that have begun."""
        battles = Battle.objects.filter(campaign=self.campaign)
        return (
            battles
            if self.for_gm
            else battles.filter(Exists(BattleTurn.objects.filter(battle=OuterRef("pk"))))
        )

    def days(self) -> QuerySet[PartyDay]:
        return self._matching().filter(party__in=self.parties().values("pk"))

    def earliest(self, skipping: int = 0) -> int | None:
        """The first day by which some party has had more than `skipping` of these days."""
        return min(self._day_of_each_party("day", skipping), default=None)

    def latest(self, skipping: int = 0) -> int | None:
        return max(self._day_of_each_party("-day", skipping), default=None)

    def _day_of_each_party(self, order: str, skipping: int) -> list[int]:
        # One subquery a party can use the (party, day) index. One for all would sort their whole history.
        days = self._matching().filter(party=OuterRef("pk")).order_by(order).values("day")
        found = self.parties().annotate(found=Subquery(days[skipping : skipping + 1]))
        return [day for day in found.values_list("found", flat=True) if day is not None]

    def _matching(self) -> QuerySet[PartyDay]:
        days = self._filtered()
        if self._found is None:
            return days
        # The ids are written out, as there can be more of them than SQLite takes variables.
        return days.filter(pk__in=RawSQL(",".join(map(str, self._found)) or "NULL", ()))

    def _filtered(self) -> QuerySet[PartyDay]:
        """By hex, dates and kind of weather."""
        wanted = {"weather__hex": self.hex, "day__gte": self.first, "day__lte": self.last}
        days = PartyDay.objects.filter(**{test: value for test, value in wanted.items() if value is not None})
        return days.filter(KINDS[self.kind].test) if self.kind else days

    @cached_property
    def _found(self) -> dict[int, int] | None:
        """The days that the search finds, by their ids, or None without a search."""
        if not (terms := search_terms(self.search)):
            return None
        theirs = Q(party__in=self.parties().values("pk"))
        days = self._filtered().filter(theirs)
        texts = written_texts(self.notes().filter(theirs), self.battles().filter(theirs), days)
        return days_holding(
            terms, chain(texts, ruling_texts(self.campaign, days) if self.for_gm else ()), days
        )
