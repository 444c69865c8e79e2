"""The odds of mud and snow on the ground ("the footing"), computed from one day to the next.

Only a few kinds of day affect the ground differently: freezing, mild or scorching; fair, drizzly or rainy.
Tracking those kinds instead of every result is far quicker, and is off by about one percentage point.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import product
from operator import mul
from typing import NamedTuple, TypeVar

from weather.climate.settled import Pairs, precipitation_pairs, settled, warmth_pairs
from weather.overland.ground import LIGHT_DAYS_TO_SETTLE, SCORCHING_F, Ground, GroundState, ground_after
from weather.overland.inputs import Setting
from weather.overland.sky import SKIES, Sky, result_for_sky, sky_for
from weather.overland.temperature import FREEZING_F, average_f

State = TypeVar("State")

# A kind of day is a high and a printed sky that stand for all those with the same effect on the ground.
_KINDS = tuple(product((FREEZING_F, FREEZING_F + 1, SCORCHING_F), (Sky.CLEAR, Sky.DRIZZLY, Sky.RAINY)))
_NEGLIGIBLE = 1e-6
# Still air turns rain to fog, which ends a wet spell. Under drifting systems, calm days come together and
# seldom in the middle of a spell, so only this share of them counts. It is fitted to simulated weather.
_DRIFTING_CALMS = 0.6

Footing = Mapping[GroundState, Sequence[float]]
"""For each ground at dawn, its chance together with each kind of yesterday."""

DRY: Footing = {GroundState(): [1 / len(_KINDS)] * len(_KINDS)}


class _Weather(NamedTuple):
    after_each_kind: Mapping[int, Sequence[float]]
    """For each kind of day that can come, its chance after each kind of yesterday."""
    still: Sequence[float]
    """For each kind of day, the chance of still air."""


def footing_after(dawn: Footing, setting: Setting) -> Footing:
    """The odds of the ground at the next dawn, on terrain that is prone to mud."""
    after_each_kind, still = _weather(setting)
    tomorrow: dict[GroundState, list[float]] = defaultdict(lambda: [0.0] * len(_KINDS))
    for ground, yesterdays in dawn.items():
        if sum(yesterdays) < _NEGLIGIBLE:
            continue
        grounds = _grounds_after(ground)
        for kind, odds in after_each_kind.items():
            chance = sum(map(mul, yesterdays, odds))
            in_calm, in_wind = grounds[kind]
            if in_calm == in_wind:
                tomorrow[in_wind][kind] += chance
            else:
                tomorrow[in_calm][kind] += chance * still[kind]
                tomorrow[in_wind][kind] += chance * (1 - still[kind])
    return tomorrow


def share(footing: Footing, ground: Ground) -> float:
    return sum(sum(chances) for state, chances in footing.items() if state.ground is ground)


@cache
def _grounds_after(dawn: GroundState) -> list[tuple[GroundState, GroundState]]:
    """For each kind of day: in still air, and in a wind."""

    def after(high_f: int, printed: Sky, wind_mph: int) -> GroundState:
        sky = sky_for(result_for_sky(printed, rolled=0), high_f, wind_mph)
        state = ground_after(dawn, sky, high_f, mud_prone=True)
        # Runs longer than this all behave alike, so capping them keeps the number of states finite.
        longest = LIGHT_DAYS_TO_SETTLE - 1
        return state._replace(
            drizzle_run=min(state.drizzle_run, longest), flurry_run=min(state.flurry_run, longest)
        )

    return [(after(*kind, wind_mph=0), after(*kind, wind_mph=1)) for kind in _KINDS]


@lru_cache(maxsize=256)
def _weather(setting: Setting) -> _Weather:
    highs = _lumped(warmth_pairs(setting), lambda warmth: _kind_of_high(average_f(warmth, setting)))
    skies = _lumped(precipitation_pairs(setting), lambda result: _kind_of_sky(SKIES[result]))
    together = [
        [highs[high, next_high] * skies[sky, next_sky] for next_high, next_sky in _KINDS]
        for high, sky in _KINDS
    ]
    usual = [sum(row) for row in together]
    # A kind of day that this season never has can still end the season before, so it gets the usual odds.
    follows = [[chance / sum(row) for chance in row] if any(row) else usual for row in together]
    in_general = settled(setting)
    share_that_counts = _DRIFTING_CALMS if setting.options.drifting_systems else 1
    still = [in_general.wind_under(sky).get(0, 0) * share_that_counts for _, sky in _KINDS]
    columns = enumerate(zip(*follows, strict=True))
    return _Weather({kind: odds for kind, odds in columns if any(odds)}, still)


def _lumped(pairs: Pairs[State], kind_of: Callable[[State], object]) -> Pairs[object]:
    kind = cache(kind_of)
    lumped: dict[tuple[object, object], float] = defaultdict(float)
    for (today, tomorrow), chance in pairs.items():
        lumped[kind(today), kind(tomorrow)] += chance
    return lumped


def _kind_of_high(high_f: int) -> int:
    if high_f <= FREEZING_F:
        return FREEZING_F
    return SCORCHING_F if high_f >= SCORCHING_F else FREEZING_F + 1


def _kind_of_sky(printed: Sky) -> Sky:
    return printed if printed.wet else Sky.CLEAR
