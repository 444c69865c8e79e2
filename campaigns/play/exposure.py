"""Recounts travellers' stored streaks of rain or snow when the weather, shelter or travellers change."""

from collections.abc import Iterable, Iterator
from itertools import count

from campaigns.history.exposure import exposure_fields, party_days_in, party_days_on, streaks_in
from campaigns.models import Campaign, PartyDay
from campaigns.play.patch import Change

DAYS_A_QUERY = 30


def recount(change: Change, campaign: Campaign, first: int, last: int) -> list[PartyDay]:
    """Recounts these days, and later ones until nothing changes. Returns those whose check came or went."""
    yesterday, flipped = streaks_in(party_days_on(campaign, first - 1)), []
    for day, party_days in _day_by_day(campaign, first):
        changed = False
        for lived in party_days:
            fields = exposure_fields(lived, lived.streaks, yesterday)
            if fields["check_due"] != lived.check_due:
                flipped.append(lived)
            if fields["streaks"] != lived.streaks:
                change.update(lived, **fields)
                changed = True
        if day >= last and not changed:
            break
        yesterday = streaks_in(party_days)
    return flipped


def _day_by_day(campaign: Campaign, first: int) -> Iterator[tuple[int, list[PartyDay]]]:
    for start in count(first, DAYS_A_QUERY):
        days = range(start, start + DAYS_A_QUERY)
        rows = list(party_days_in(campaign, days[0], days[-1]).select_related("weather", "party"))
        yield from ((day, [lived for lived in rows if lived.day == day]) for day in days)


def set_travellers(change: Change, lived: PartyDay, travellers: Iterable[str]) -> None:
    yesterday = streaks_in(party_days_on(lived.party.campaign, lived.day - 1))
    change.update(lived, **exposure_fields(lived, travellers, yesterday))
