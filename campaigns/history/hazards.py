"""Cold and heat for a party's travellers today: who rolls against what, their water, and what they rolled."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from campaigns.history.exposure import Traveller, party_days_in, travellers_of
from campaigns.models import Party, PartyDay
from weather.overland.effects.own import day_and_night
from weather.overland.games import GAMES
from weather.overland.games.game import GameWithHazards, Hazard, HazardKind
from weather.overland.games.stretch import HazardRoll
from weather.units import Units

MOST_NAMED = 5

Shared = TypeVar("Shared", bound=Hashable)


class Names(NamedTuple):
    names: list[str]
    are_everyone: bool = False

    @property
    def full(self) -> str:
        return "Everyone" if self.are_everyone else ", ".join(self.names)

    @property
    def short(self) -> str:
        if self.are_everyone or len(self.names) <= MOST_NAMED + 1:
            return self.full
        return f"{', '.join(self.names[:MOST_NAMED])} and {len(self.names) - MOST_NAMED} more"


class Hazards(NamedTuple):
    """Travellers who share a roll, a need or a loss are listed together. The hardest rolls come first."""

    day: list[tuple[Hazard, Names]]
    night: list[tuple[Hazard, Names]]
    water: list[tuple[str, Names]]
    rolled: list[HazardRoll]
    losses: list[tuple[str, Names]]

    @property
    def title(self) -> str:
        kinds = {hazard.kind for hazard, _ in (*self.day, *self.night)} | {one.kind for one in self.rolled}
        return " and ".join(sorted(kinds)).capitalize()

    @property
    def times(self) -> list[tuple[str, list[tuple[Hazard, Names]]]]:
        return [(time, rolls) for time, rolls in (("day", self.day), ("night", self.night)) if rolls]


class ColdAndHeat:
    """A party's day. `lived_today` is every party's, since one that has merged into this keeps its rolls."""

    def __init__(
        self,
        party: Party,
        travellers: Sequence[Traveller],
        today: PartyDay,
        lived_today: Iterable[PartyDay],
        units: Units,
    ) -> None:
        self.today, self._travellers, self._units = today, travellers, units
        self._weather, game = today.weather.as_weather(), party.campaign.rules
        self.game = game if isinstance(game, GameWithHazards) else None
        keys = {traveller.key for traveller in travellers}
        self.rolled = [
            roll
            for lived in lived_today
            for roll in lived.rolls
            if lived.pk == today.pk or roll.traveller in keys or _has_joined(lived, party)
        ]

    @classmethod
    def of(cls, party: Party, units: Units = Units.IMPERIAL) -> "ColdAndHeat":
        days = list(party_days_in(party.campaign, party.day, party.day).select_related("party", "weather"))
        return cls(party, travellers_of(party), next(one for one in days if one.party == party), days, units)

    def exposed(self, *, night: bool) -> list[tuple[Traveller, Hazard]]:
        """Those who must roll."""
        if not self.game:
            return []
        now, hours_of_heat = day_and_night(self._weather)[night], Counter[str]()
        for roll in self.rolled:
            if roll.kind is HazardKind.HEAT and roll.game == self.game.key:
                hours_of_heat[roll.traveller] += roll.hours
        return [
            (one, hazard)
            for one in self._travellers
            if not self.today.shelters(one.key)
            and (hazard := self.game.hazard(now, one.person, self._units, hours_of_heat[one.key]))
        ]

    def summary(self) -> Hazards | None:
        """None on a day on which nobody has to roll, or has."""
        if not (game := self.game):
            return None
        day, night = (self._hardest_first(game, night=one) for one in (False, True))
        if not (day or night or self.rolled):
            return None
        water = [(one.name, game.water(self._weather, one.person, self._units)) for one in self._travellers]
        return Hazards(
            day, night, _together(water, len(water)), self.rolled, _together(_losses(self.rolled), 0)
        )

    def _hardest_first(self, game: GameWithHazards, *, night: bool) -> list[tuple[Hazard, Names]]:
        named = [(one.name, hazard) for one, hazard in self.exposed(night=night)]
        groups, totals = _together(named, len(self._travellers)), game.totals
        return sorted(groups, key=lambda group: sum(not game.cost(group[0], 0, total) for total in totals))


def _has_joined(lived: PartyDay, party: Party) -> bool:
    return party.key in lived.inherits and not lived.party.active


def _losses(rolled: Iterable[HazardRoll]) -> list[tuple[str, str]]:
    """Each traveller's name and whole loss in each game that they rolled in, the worst first."""
    lost = Counter[tuple[str, str]]()
    names = {}
    for roll in rolled:
        lost[roll.traveller, roll.game] += roll.lost
        names[roll.traveller] = roll.name
    return [
        (names[traveller], game.loss(total))
        for (traveller, key), total in lost.most_common()
        if isinstance(game := GAMES[key], GameWithHazards)
    ]


def _together(named: Iterable[tuple[str, Shared]], everyone: int) -> list[tuple[Shared, Names]]:
    groups: dict[Shared, list[str]] = {}
    for name, shared in named:
        groups.setdefault(shared, []).append(name)
    return [(shared, Names(names, len(names) == everyone > 1)) for shared, names in groups.items()]
