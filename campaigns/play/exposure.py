"""Keeps the streaks on parties' days true to the weather, the shelter and who was there."""

from collections.abc import Iterable
from itertools import groupby

from campaigns.history.exposure import exposure_fields, party_days_on, streaks_in
from campaigns.models import Campaign, PartyDay
from campaigns.play.patch import Change


def recount(change: Change, campaign: Campaign, first: int, last: int) -> list[PartyDay]:
    """Recounts these days, and later ones while it matters. Returns those whose check came or went."""
    yesterday, flipped = streaks_in(party_days_on(campaign, first - 1)), []
    later = PartyDay.objects.filter(party__in=campaign.parties.values("pk"), day__gte=first)
    for day, group in groupby(
        later.select_related("weather", "party").order_by("day"), lambda lived: lived.day
    ):
        party_days, changed = list(group), False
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


def set_travellers(change: Change, lived: PartyDay, travellers: Iterable[str]) -> None:
    yesterday = streaks_in(party_days_on(lived.party.campaign, lived.day - 1))
    change.update(lived, **exposure_fields(lived, travellers, yesterday))
