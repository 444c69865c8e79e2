"""One day's readings in many hexes under drifting systems, where nearly every hex is a kind of its own.

`weather.survey` would fold months for each. Here only the temperature remembers yesterday, and hexes that
share their dice share that memory, so a day's air takes one step. Its ground takes a few weeks of them. Where
neither shortcut is certain, `weather.survey` answers instead.
"""

from collections.abc import Hashable, Mapping
from functools import cache, lru_cache

from weather.overland.day import Carry, Day, Results
from weather.overland.drift import DriftingDice
from weather.overland.forgetting import certain_departure, certain_ground
from weather.overland.rolls import DiceSource
from weather.overland.ruling import RuledWeather
from weather.overland.step import step
from weather.overland.temperature import Warmth
from weather.place import Place, anchor, origin, ruled_days
from weather.ruling_set import RulingSet
from weather.survey import stand_in_for, surveyed_under, what_weather_feels_of

DAYS_TO_FORGET_WARMTH = 40
DAYS_TO_FORGET_GROUND = (24, 72)


# As in `weather.survey`, the caller fills the list. Full, it holds about 40 MB.
@lru_cache(maxsize=40_000)
def _kept_carry(*key: Hashable) -> list[Carry]:
    return []


class DriftingSurvey:
    """Its days have the readings that `Place.days` gives, but not the temperature's `result`."""

    def __init__(self, rulings: RulingSet, day: int) -> None:
        self._rulings, self._day = rulings, day
        self._ruled: dict[tuple[int, int], Mapping[int, RuledWeather]] = {}
        self._warmth_into = cache(self._warmth_of)
        self._ruling_today = cache(self._ruling_of)
        self._dice_today = cache(lambda dice: dice.roll(day))
        self._digest_before = cache(
            lambda reaching, day: rulings.digest(reaching & rulings.during(anchor(day), day - 1))
        )

    def air(self, place: Place, reaching: int, played: Mapping[int, Day]) -> Day:
        """Its ground may be wrong."""
        carry = (
            None if played or not place.year.natural else self._warmth_into(self._day, place.dice, reaching)
        )
        return self._step(place, reaching, carry) if carry else self.with_ground(place, reaching, played)

    def with_ground(self, place: Place, reaching: int, played: Mapping[int, Day]) -> Day:
        day = self._day
        if played and (day in played or origin(day, played) != origin(day, {})):
            return surveyed_under(self._rulings, reaching, place, day, played)
        kind = place._replace(site=what_weather_feels_of(place.site))
        token = stand_in_for(kind)
        kept = self._kept(token, reaching, day)
        if not kept:
            kept.append(self._carry_into_today(kind, reaching))
        weather = self._step(place, reaching, kept[0])
        if anchor(day + 1) == anchor(day):
            self._kept(token, reaching, day + 1)[:] = [weather.carry]
        return weather

    def _kept(self, kind: object, reaching: int, day: int) -> list[Carry]:
        return _kept_carry(kind, self._digest_before(reaching, day), day)

    def _step(self, place: Place, reaching: int, carry: Carry) -> Day:
        ruling = self._ruling_today(reaching)
        return step(carry, self._dice_today(place.dice), place.setting_on(self._day), ruling)

    def _ruling_of(self, reaching: int) -> RuledWeather | None:
        spans = self._rulings.spans(reaching & self._rulings.during(self._day, self._day))
        return ruled_days(spans, self._day, self._day).get(self._day)

    def _under_rulings(self, place: Place, reaching: int, first: int, last: int) -> Place:
        choice = reaching & self._rulings.during(first, last)
        return place._replace(rulings=self._rulings.spans(choice)) if choice else place

    def _carry_into_today(self, kind: Place, reaching: int) -> Carry:
        for length in DAYS_TO_FORGET_GROUND:
            first, last = self._day - length, self._day - 1
            if not (kind.year.natural and (carry := self._warmth_into(first, kind.dice, reaching))):
                break
            days = list(self._under_rulings(kind, reaching, first, last).fold(first, last, carry, {}))
            if certain_ground(days):
                return days[-1].carry
        today = surveyed_under(self._rulings, reaching, kind, self._day, {})
        return Carry(today.yesterday, today.dawn)

    def _warmth_of(self, day: int, dice: DiceSource, reaching: int) -> Carry | None:
        """A carry with the right departure and dry ground, or None if recent dice do not settle it."""
        assert isinstance(dice, DriftingDice)
        first, last = day - DAYS_TO_FORGET_WARMTH, day - 1
        totals = self._totals(dice, reaching & self._rulings.during(first, last), first, last)
        departure = certain_departure(totals) if totals else None
        return None if departure is None else Carry(Results(Warmth(7, "cold", departure), 7, 7))

    def _totals(self, dice: DriftingDice, choice: int, first: int, last: int) -> list[int] | None:
        """The temperature totals that counted, or None if a ruling may have set a temperature outright."""
        if (choice, first) not in self._ruled:
            self._ruled[choice, first] = ruled_days(self._rulings.spans(choice), first, last)
        totals = dice.temperature_totals(first, last)
        for day, ruling in self._ruled[choice, first].items():
            if ruling.sets_outright:
                return None
            totals[day - first] = (ruling.totals or ruling.dice(dice.roll(day)).totals).temperature
        return totals
