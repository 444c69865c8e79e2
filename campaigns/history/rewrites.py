"""What making or withdrawing a ruling does to days that are already played."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from django.db.models import Max, Min

from campaigns.history.days import HexDay, hex_days
from campaigns.history.world import World, spans_reaching, weakest_first
from campaigns.models import Hex, Ruling, WeatherDay
from weather.overland.day import Carry, Day, Results
from weather.overland.inputs import Site
from weather.overland.reading import Reading
from weather.overland.ruling import SET_BY_ROLL, RuledWeather
from weather.overland.step import on_ground, recorded_step, step
from weather.place import BLOCK_DAYS, ruled_days

DAYS_A_QUERY = 30


class Rewrite(NamedTuple):
    hex: Hex
    row: WeatherDay
    before: Day
    after: Day

    @property
    def shows(self) -> bool:
        return Reading.of(self.before) != Reading.of(self.after)


def rewrites(world: World, ruling: Ruling) -> list[Rewrite]:
    """The played days that change if this ruling is made (when unsaved) or withdrawn (when saved)."""
    played = world.campaign.weather_days.filter(day__gte=ruling.first_day)
    stays = list(played.values("hex", "place_key").annotate(first=Min("day"), last=Max("day")))
    # No fold runs through more than two blocks of unplayed days, so nothing later than that can be touched.
    near = [stay for stay in stays if stay["first"] <= ruling.last_day + 2 * BLOCK_DAYS]
    hexes = world.campaign.hexes.in_bulk({stay["hex"] for stay in near})
    reached = {
        hex.pk: hex
        for stay in near
        if ruling.reaches(stay["place_key"], (hex := hexes[stay["hex"]]).key)
        or ruling.reaches(world.place_key(hex), hex.key)
    }
    last_played = {stay["hex"]: stay["last"] for stay in sorted(stays, key=lambda stay: stay["last"])}

    @cache
    def rulings_in(month: int) -> list[Ruling]:
        """The rulings after the change, read a month at a time, since most effects end within one."""
        first = ruling.first_day + month * DAYS_A_QUERY
        others = world.rulings(first, first + DAYS_A_QUERY - 1)
        return (
            [other for other in others if other != ruling] if ruling.pk else weakest_first([*others, ruling])
        )

    found = (_refold(world, hex, ruling, rulings_in, last_played[pk]) for pk, hex in reached.items())
    return sorted(chain.from_iterable(found), key=lambda rewrite: (rewrite.row.day, rewrite.hex.label))


def _refold(
    world: World, hex: Hex, ruling: Ruling, rulings_in: Callable[[int], list[Ruling]], last: int
) -> Iterator[Rewrite]:
    """Computes the days with and without the change side by side, until their carries agree again."""
    days = _days_by_the_month(world, hex, ruling.first_day - 1, last)
    yesterday = next(days)
    old = new = yesterday.weather.carry
    yesterday_played = bool(yesterday.played)
    for number, before, _, row in days:
        if number > ruling.last_day and old == new:
            return
        place_key = row.place_key if row else world.place_key(hex)
        rulings = rulings_in((number - ruling.first_day) // DAYS_A_QUERY)
        ruled = ruled_days(spans_reaching(rulings, place_key, hex), number, number).get(number)
        if row is None:
            after = step(new, before.original_dice, before.setting, ruled)
        elif number <= ruling.last_day and ruling.reaches(place_key, hex.key):
            follows = yesterday_played or _same_settings(world, hex, number, before)
            remade = _rolls_remade(before.ruling, ruled, ruling.span.weather) if follows else set()
            after = _replayed(before, old, new, ruled, remade)
        else:
            after = before if old.ground == new.ground else on_ground(before, new.ground)
        if row and after != before:
            yield Rewrite(hex, row, before, after)
        old, new, yesterday_played = before.carry, after.carry, bool(row)


def _same_settings(world: World, hex: Hex, number: int, played: Day) -> bool:
    """Whether the day would have the same dice and setting if it were played now.

    If not, the unplayed day before it, as computed now, is not the weather that led to it.
    """
    (unplayed,) = world.place(hex).fold(number, number, Carry(), {})
    now, then = (day.setting._replace(site=Site()) for day in (unplayed, played))
    return now == then and unplayed.original_dice == played.original_dice


def _rolls_remade(was: RuledWeather | None, now: RuledWeather | None, changed: RuledWeather) -> set[int]:
    """Which of a day's three rolls are made again by a ruling that comes or goes."""
    was, now = was or RuledWeather(), now or RuledWeather()
    typed_again = changed.totals is not None and changed.totals == now.totals
    return {
        roll
        for roll, name in enumerate(SET_BY_ROLL)
        if typed_again or was.new_dice != now.new_dice or getattr(was, name) != getattr(now, name)
    }


def _replayed(day: Day, old: Carry, new: Carry, ruled: RuledWeather | None, remade: set[int]) -> Day:
    """Makes a played day again from its own dice and setting, so that only the ruling changes it.

    The day stores the results that it took for yesterday's, which may have been corrected since. Each roll
    keeps its stored one, unless the roll is in `remade` or this ruling changes it in yesterday.
    """
    front = day.yesterday
    if front and old.results and new.results:
        parts = enumerate(zip(front, old.results, new.results, strict=True))
        front = Results._make(
            now if roll in remade or was != now else kept for roll, (kept, was, now) in parts
        )
    ground_was_ruled = day.ruling and day.ruling.ground
    dawn = new.ground if ground_was_ruled or old.ground != new.ground else day.dawn
    return recorded_step(Carry(front, dawn), day.original_dice, day.setting, ruled, day.recorded)


def _days_by_the_month(world: World, hex: Hex, first: int, last: int) -> Iterator[HexDay]:
    for start in range(first, last + 1, DAYS_A_QUERY):
        yield from hex_days(world, hex, start, min(last, start + DAYS_A_QUERY - 1))
