"""Who travels with a party, and each traveller's streak of days in rain or snow."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from django.db.models import F, QuerySet

from campaigns.models import Campaign, Character, Party, PartyDay
from campaigns.models.party import AVERAGE_HT
from weather.overland.chill import HUMAN, ComfortZone
from weather.overland.exposure import Streak, streak_after
from weather.overland.games.figures import NO_FIGURES, Figures, Person
from weather.overland.games.gurps import HEALTH
from weather.overland.sky import Sky

Streaks = Mapping[str, Streak | None]


class Traveller(NamedTuple):
    key: str
    name: str
    health: int = AVERAGE_HT
    comfort_zone: ComfortZone = HUMAN
    figures: Figures = NO_FIGURES

    @property
    def person(self) -> Person:
        return Person(self.name, self.comfort_zone, {**self.figures, HEALTH.name: self.health})


def traveller_of(character: Character) -> Traveller:
    return Traveller(
        character.key, character.name, character.health, character.comfort_zone, character.figures
    )


def travellers_of(party: Party) -> list[Traveller]:
    """A party that lists no characters counts as one traveller."""
    listed = [traveller_of(one) for one in party.characters.all()]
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
    """Today's `PartyDay` of this party, of those that merged into it today, and of any that one has left."""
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
            sheltered=lived.shelters(key),
            any_wet_day=lived.any_wet_day,
        )
        for key in travellers
    }
    return {
        "streaks": {key: streak and list(streak) for key, streak in streaks.items()},
        "check_due": any(streak and streak.check_due for streak in streaks.values()),
    }
