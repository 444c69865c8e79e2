"""Disease checks that a party's travellers owe, or have rolled."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from campaigns.history.exposure import Traveller, parties_within, party_days_in
from campaigns.models import DiseaseCheck, Party, PartyDay
from weather.overland.exposure import Streak


class Owed(NamedTuple):
    """A check that is due. `lived` may be another party's day, since a streak follows its traveller."""

    lived: PartyDay
    traveller: Traveller
    streak: Streak

    @property
    def unlisted(self) -> bool:
        """The traveller is a party that listed no characters, and so has no figures of its own."""
        return self.traveller.key == self.lived.party.key


class Checks(NamedTuple):
    day: int
    owed: list[Owed]
    rolled: list[DiseaseCheck]


def checks_of(
    party: Party,
    travellers: Sequence[Traveller],
    first: int,
    last: int,
    due: Sequence[PartyDay] | None = None,
) -> list[Checks]:
    """Only days that have any, newest first.

    They include those from when this party, or one that has joined it, listed no characters. `due` is
    every party's days with a check between these two, if the caller has read them.
    """
    if due is None:
        due = list(party_days_in(party.campaign, first, last).filter(check_due=True).select_related("party"))
    rolled = _rolled(party, first, last, due)
    owners = {lived.party for lived in (*due, *(check.party_day for check in rolled))}
    ours = {traveller.key: traveller for traveller in (*_unlisted(party, owners), *travellers)}
    done = {(check.party_day_id, key) for check in rolled for key in check.rolled_for}
    days: dict[int, Checks] = {}
    for check in rolled:
        if ours.keys() & {check.traveller, *check.rolled_for}:
            days.setdefault(check.party_day.day, Checks(check.party_day.day, [], [])).rolled.append(check)
    for key, traveller in ours.items():
        for lived in due:
            streak = lived.streak_of(key)
            if streak and streak.check_due and (lived.pk, key) not in done:
                days.setdefault(lived.day, Checks(lived.day, [], [])).owed.append(
                    Owed(lived, traveller, streak)
                )
    return [days[day] for day in sorted(days, reverse=True)]


def _rolled(party: Party, first: int, last: int, due: Sequence[PartyDay]) -> list[DiseaseCheck]:
    """Every party's rolls, each with its day. That is one of those `due`, unless the streak is gone."""
    rolled = list(
        DiseaseCheck.objects.filter(
            party_day__party__campaign=party.campaign, party_day__day__range=(first, last)
        )
    )
    days = {lived.pk: lived for lived in due}
    if lapsed := {check.party_day_id for check in rolled} - days.keys():
        days |= PartyDay.objects.select_related("party").in_bulk(lapsed)
    for check in rolled:
        check.party_day = days[check.party_day_id]
    return rolled


def _unlisted(party: Party, candidates: set[Party]) -> list[Traveller]:
    """Those of these parties that are now part of this one, each as one traveller."""
    keys = {party.key} if all(other.active for other in candidates) else parties_within(party)
    return [
        Traveller(one.key, one.name) for one in sorted(candidates, key=attrgetter("pk")) if one.key in keys
    ]
