"""Who travels with a party, and each traveller's streak of days in rain or snow."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from django.db.models import F, QuerySet

from campaigns.models import Campaign, Party, PartyDay
from campaigns.models.party import AVERAGE_HT
from weather.overland.chill import HUMAN, ComfortZone
from weather.overland.exposure import Streak, streak_after
from weather.overland.sky import Sky

Streaks = Mapping[str, Streak | None]


class Traveller(NamedTuple):
    key: str
    name: str
    health: int = AVERAGE_HT
    comfort_zone: ComfortZone = HUMAN


def travellers_of(party: Party) -> list[Traveller]:
    """A party that lists no characters counts as one traveller."""
    listed = [Traveller(one.key, one.name, one.health, one.comfort_zone) for one in party.characters.all()]
    return listed or [Traveller(party.key, party.name)]


def parties_within(party: Party) -> set[str]:
    """The keys of this party, of those that have merged into it, and of those that had merged into them."""
    last_days = PartyDay.objects.filter(
        party__campaign=party.campaign_id, party__active=False, day=F("party__day")
    )
    keys = {party.key}
    ended = list(last_days.values_list("party__key", "inherits"))
    while joined := {key for key, inherits in ended if keys & inherits.keys()} - keys:
        keys |= joined
    return keys


def days_shared_today(party: Party) -> list[PartyDay]:
    """Today's `PartyDay` of this party, and those of the parties that merged into it today."""
    keys, listed = parties_within(party), {traveller.key for traveller in travellers_of(party)}
    days = party_days_in(party.campaign, party.day, party.day).select_related("party")
    return [lived for lived in days if lived.party.key in keys or listed & lived.streaks.keys()]


def party_days_in(campaign: Campaign, first: int, last: int) -> QuerySet[PartyDay]:
    return PartyDay.objects.filter(party__campaign=campaign, day__range=(first, last))


def party_days_on(campaign: Campaign, day: int) -> list[PartyDay]:
    return list(party_days_in(campaign, day, day))


def streaks_in(party_days: Iterable[PartyDay]) -> dict[str, Streak | None]:
    return {key: lived.streak_of(key) for lived in party_days for key in lived.streaks}


def exposure_fields(lived: PartyDay, travellers: Iterable[str], yesterday: Streaks) -> dict[str, Any]:
    """A party's day's `streaks` and `check_due`, from its weather and its shelter."""
    sky = Sky(lived.weather.sky)
    streaks = {
        key: streak_after(
            yesterday.get(lived.source_of(key)),
            sky,
            sheltered=lived.sheltered,
            any_wet_day=lived.any_wet_day,
        )
        for key in travellers
    }
    return {
        "streaks": {key: streak and list(streak) for key, streak in streaks.items()},
        "check_due": any(streak and streak.check_due for streak in streaks.values()),
    }
