"""Weather without a campaign, for `hexcast roll`: an unsheltered party stays in one place."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count, islice
from typing import Any

from weather.overland.day import Carry, Day
from weather.overland.drift import DriftingDice
from weather.overland.exposure import streak_after
from weather.overland.forecast import forecast
from weather.overland.games.game import Game
from weather.overland.inputs import Setting
from weather.overland.rolls import Totals, roll_dice
from weather.overland.row import roll_columns, weather_columns
from weather.overland.step import step
from weather.story.backdrop import Backdrop
from weather.story.story import Stay
from weather.units import Units


def endless_days(
    setting: Setting, seed: str, typed: Iterable[Totals] = (), at: tuple[float, float] = (0, 0)
) -> Iterator[Day]:
    """Days from dry ground onward. The first use the typed totals, and the rest are rolled from the seed.

    `at` is the place, in miles east and south, which matters only under drifting systems.
    """
    carry, given = Carry(), iter(typed)
    roll = DriftingDice(seed, *at).roll if setting.options.drifting_systems else partial(roll_dice, seed)
    for number in count(1):
        dice = roll(number)
        if totals := next(given, None):
            dice = dice._replace(totals=totals)
        day = step(carry, dice, setting)
        carry = day.carry
        yield day


def rows(
    days: Iterator[Day], forecast_days: int = 0, backdrop: Backdrop | None = None, game: Game | None = None
) -> Iterator[dict[str, Any]]:
    """With a `backdrop`, each row has its story; with a `game`, the day's effects."""
    stay = Stay(backdrop) if backdrop else None
    coming, streak = deque(islice(days, forecast_days)), None
    for number, latest in enumerate(days, start=1):
        coming.append(latest)
        day = coming.popleft()
        streak = streak_after(streak, day.sky, sheltered=False, any_wet_day=False)
        row: dict[str, Any] = {"day": number, **roll_columns(day), **weather_columns(day)}
        row["disease_check"] = bool(streak and streak.check_due)
        if forecast_days:
            row["forecast"] = [one._asdict() for one in forecast(day, ((later, None) for later in coming))]
        if stay:
            headline, words, _ = stay.next_story(day)
            row |= {"thunder": headline.thunder, "headline": headline.name, "sentence": words}
        if game:
            row["effects"] = [line._asdict() for line in game.effects_on_anyone(day, Units.IMPERIAL)]
        yield row
