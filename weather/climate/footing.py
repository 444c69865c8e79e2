"""The odds of mud and snow, carried from day to day.

The ground can tell only a few kinds of day apart: freezing, mild or scorching; fair, drizzly or rainy.
The odds follow those kinds rather than every result, which is far quicker and costs about a point.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from weather.climate.settled import Pairs, precipitation_pairs, settled, warmth_pairs
from weather.overland.ground import LIGHT_DAYS_TO_SETTLE, SCORCHING_F, Ground, GroundState, ground_after
from weather.overland.inputs import Setting
from weather.overland.sky import SKIES, sky_for
from weather.overland.temperature import FREEZING_F, average_f

State = TypeVar("State")
_NEGLIGIBLE = 1e-7


class DayKind(NamedTuple):
    """A high and a precipitation result that stand for all those with the same effect on the ground."""

    high_f: int
    precipitation: int


Footing = Mapping[GroundState, Mapping[DayKind | None, float]]
"""The chance of each ground at dawn together with each kind of yesterday."""

DRY: Footing = {GroundState(): {None: 1.0}}


def footing_after(dawn: Footing, setting: Setting) -> Footing:
    """On terrain that is prone to mud."""
    follows, usual, still = _weather(setting)
    tomorrow: dict[GroundState, dict[DayKind | None, float]] = defaultdict(lambda: defaultdict(float))
    for ground, yesterdays in dawn.items():
        todays: dict[DayKind, float] = defaultdict(float)
        for yesterday, chance in yesterdays.items():
            if chance > _NEGLIGIBLE:
                for today, odds in follows.get(yesterday, usual).items():
                    todays[today] += chance * odds
        for today, chance in todays.items():
            after_calm, after_wind = _grounds_after(ground, today)
            tomorrow[after_calm][today] += chance * still
            tomorrow[after_wind][today] += chance * (1 - still)
    return tomorrow


def share(footing: Footing, ground: Ground) -> float:
    return sum(sum(chances.values()) for state, chances in footing.items() if state.ground is ground)


@cache
def _grounds_after(dawn: GroundState, day: DayKind) -> tuple[GroundState, GroundState]:
    """In still air, and in a wind."""

    def after(wind_mph: int) -> GroundState:
        sky = sky_for(day.precipitation, day.high_f, wind_mph)
        state = ground_after(dawn, sky, day.high_f, mud_prone=True)
        # A longer run does no more than this one, and counting on would make the states endless.
        return state._replace(
            drizzle_run=min(state.drizzle_run, LIGHT_DAYS_TO_SETTLE),
            flurry_run=min(state.flurry_run, LIGHT_DAYS_TO_SETTLE),
        )

    return after(0), after(1)


class _Weather(NamedTuple):
    follows: Mapping[DayKind | None, Mapping[DayKind, float]]
    usual: Mapping[DayKind, float]
    still: float


@lru_cache(maxsize=256)
def _weather(setting: Setting) -> _Weather:
    highs = _lumped(warmth_pairs(setting), lambda warmth: _kind_of_high(average_f(warmth, setting)))
    skies = _lumped(precipitation_pairs(setting), _kind_of_precipitation)
    together: dict[DayKind, dict[DayKind, float]] = defaultdict(dict)
    for (high, next_high), high_chance in highs.items():
        for (sky, next_sky), sky_chance in skies.items():
            together[DayKind(high, sky)][DayKind(next_high, next_sky)] = high_chance * sky_chance
    usual = {kind: sum(chances.values()) for kind, chances in together.items()}
    return _Weather(
        follows={
            kind: {following: chance / usual[kind] for following, chance in chances.items()}
            for kind, chances in together.items()
        },
        usual=usual,
        still=settled(setting).wind_mph.get(0, 0.0),
    )


def _lumped(pairs: Pairs[State], kind_of: Callable[[State], int]) -> Pairs[int]:
    kinds = {state: kind_of(state) for state in {state for pair in pairs for state in pair}}
    lumped: dict[tuple[int, int], float] = defaultdict(float)
    for (today, tomorrow), chance in pairs.items():
        lumped[kinds[today], kinds[tomorrow]] += chance
    return lumped


def _kind_of_high(high_f: int) -> int:
    if high_f <= FREEZING_F:
        return FREEZING_F
    return SCORCHING_F if high_f >= SCORCHING_F else FREEZING_F + 1


@cache
def _kind_of_precipitation(result: int) -> int:
    sky = SKIES[result]
    return SKIES.nearest(lambda other: other is not sky if sky.wet else other.wet, rolled=0)
