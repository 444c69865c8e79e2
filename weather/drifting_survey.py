"""One day's readings in many hexes under drifting systems, where nearly every hex is a kind of its own.

`weather.survey` would fold months for each. Under drifting systems, only the temperature's departure and the
ground depend on yesterday. Hexes with the same dice have the same departure, so a day's air takes one step,
and its ground a few weeks of steps. Where those shortcuts are not certain, `weather.survey` answers instead.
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
from weather.survey import kind_of, surveyed_under, token_for

DAYS_TO_FORGET_WARMTH = 40
# Each is tried in turn, until one is enough.
DAYS_TO_FORGET_GROUND = (10, 24, 72)


# As in `weather.survey`, the caller fills the list. Full, it holds about 40 MB.
@lru_cache(maxsize=40_000)
def _carry_cache(*key: Hashable) -> list[Carry]:
    return []


class DriftingSurvey:
    """Its days have the readings that `Place.days` gives, but not the temperature's `result`.

    `reaching` is the choice of `rulings` that reach a place, and `played` holds its latest played day.
    """

    def __init__(self, rulings: RulingSet, day: int) -> None:
        self._rulings, self._day = rulings, day
        # Many hexes ask each of these the same question.
        self._dry_carry_into = cache(self._find_dry_carry)
        self._ruled_days = cache(lambda choice, first, last: ruled_days(rulings.spans(choice), first, last))
        self._ruling_today = cache(lambda reaching: self._ruled(reaching, day, day).get(day))
        self._dice_today = cache(lambda dice: dice.roll(day))
        self._digest_before = cache(
            lambda reaching, day: rulings.digest(reaching & rulings.during(anchor(day), day - 1))
        )

    def air(self, place: Place, reaching: int, played: Mapping[int, Day]) -> Day:
        """The day, whose ground may be wrong."""
        if (
            place.year.natural
            and not played
            and (carry := self._dry_carry_into(self._day, place.dice, reaching))
        ):
            return self._step(place, reaching, carry)
        return self.with_ground(place, reaching, played)

    def with_ground(self, place: Place, reaching: int, played: Mapping[int, Day]) -> Day:
        """It keeps the carry into tomorrow, so that a map of the next day takes one step."""
        day = self._day
        if played and (day in played or origin(day, played) != origin(day, {})):
            return surveyed_under(self._rulings, reaching, place, day, played)
        kind = kind_of(place)
        token = token_for(kind)
        kept = self._kept_carry(token, reaching, day)
        if not kept:
            kept.append(self._carry_into_today(kind, reaching))
        weather = self._step(place, reaching, kept[0])
        if anchor(day + 1) == anchor(day):
            self._kept_carry(token, reaching, day + 1)[:] = [weather.carry]
        return weather

    def _kept_carry(self, token: object, reaching: int, day: int) -> list[Carry]:
        return _carry_cache(token, self._digest_before(reaching, day), day)

    def _step(self, place: Place, reaching: int, carry: Carry) -> Day:
        ruling = self._ruling_today(reaching)
        return step(carry, self._dice_today(place.dice), place.setting_on(self._day), ruling)

    def _ruled(self, reaching: int, first: int, last: int) -> Mapping[int, RuledWeather]:
        return self._ruled_days(reaching & self._rulings.during(first, last), first, last)

    def _carry_into_today(self, kind: Place, reaching: int) -> Carry:
        may_be_muddy = kind.site.mud_prone or bool(reaching & self._rulings.setting_ground)
        for length in DAYS_TO_FORGET_GROUND:
            first, last = self._day - length, self._day - 1
            if not (kind.year.natural and (carry := self._dry_carry_into(first, kind.dice, reaching))):
                break
            place = kind._replace(rulings=self._rulings.spans_during(reaching, first, last))
            days = list(place.fold(first, last, carry, {}))
            if certain_ground(days, may_be_muddy=may_be_muddy):
                return days[-1].carry
        today = surveyed_under(self._rulings, reaching, kind, self._day, {})
        return Carry(today.yesterday, today.dawn)

    def _find_dry_carry(self, day: int, dice: DiceSource, reaching: int) -> Carry | None:
        """A carry with the right departure and dry ground, or None if recent dice do not settle it."""
        assert isinstance(dice, DriftingDice)
        first, last = day - DAYS_TO_FORGET_WARMTH, day - 1
        totals = _temperature_totals(dice, self._ruled(reaching, first, last), first, last)
        departure = certain_departure(totals) if totals else None
        # The three results are placeholders: no reading of the next day depends on them.
        return None if departure is None else Carry(Results(Warmth(7, "cold", departure), 7, 7))


def _temperature_totals(
    dice: DriftingDice, ruled: Mapping[int, RuledWeather], first: int, last: int
) -> list[int] | None:
    """The totals that counted on these days, or None if a ruling may have set a temperature outright."""
    totals = dice.temperature_totals(first, last)
    for day, ruling in ruled.items():
        if ruling.sets_outright:
            return None
        totals[day - first] = (ruling.totals or ruling.dice(dice.roll(day)).totals).temperature
    return totals
