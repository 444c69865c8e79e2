"""Disease checks that a party's travellers owe, or have rolled."""

from collections.abc import Sequence
from typing import NamedTuple

from campaigns.history.exposure import Traveller, party_days_in
from campaigns.models import DiseaseCheck, Party, PartyDay
from weather.overland.exposure import Streak


class Owed(NamedTuple):
    """`lived` may be another party's day: a streak belongs to the traveller."""

    lived: PartyDay
    traveller: Traveller
    streak: Streak


class Checks(NamedTuple):
    day: int
    owed: list[Owed]
    rolled: list[DiseaseCheck]


def checks_of(party: Party, travellers: Sequence[Traveller], first: int, last: int) -> list[Checks]:
    """Only days that have any, newest first."""
    rolled = DiseaseCheck.objects.select_related("party_day").filter(
        party_day__party__campaign=party.campaign,
        party_day__day__range=(first, last),
        traveller__in=[traveller.key for traveller in travellers],
    )
    done = {(check.party_day_id, check.traveller) for check in rolled}
    days: dict[int, Checks] = {}
    for check in rolled:
        days.setdefault(check.party_day.day, Checks(check.party_day.day, [], [])).rolled.append(check)
    for lived in party_days_in(party.campaign, first, last).filter(check_due=True):
        for traveller in travellers:
            streak = lived.streak_of(traveller.key)
            if streak and streak.check_due and (lived.pk, traveller.key) not in done:
                days.setdefault(lived.day, Checks(lived.day, [], [])).owed.append(
                    Owed(lived, traveller, streak)
                )
    return [days[day] for day in sorted(days, reverse=True)]
