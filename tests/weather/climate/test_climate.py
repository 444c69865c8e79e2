import json
from itertools import pairwise
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from weather.climate import CODES, Climate, builtin
from weather.climate.accuracy import variation
from weather.errors import InputError
from weather.season import SEASONS, Season

STEPS = 360
PHASES = [(step + 0.5) / STEPS for step in range(STEPS)]


def highs(climate, season):
    return [climate.normal(phase).high_f for phase in PHASES[season.order * 90 :][:90]]


def raised(climate, seasons, **steps):
    def moved(modifiers):
        return modifiers._replace(**{name: getattr(modifiers, name) + by for name, by in steps.items()})

    return climate.with_modifiers({season: moved(climate.modifiers(season)) for season in seasons})


@pytest.mark.parametrize("code", CODES)
def test_the_normals_keep_each_months_mean_and_never_jump(code):
    climate = builtin(code)
    year = [climate.normal(phase) for phase in PHASES]
    for number, month in enumerate(climate.months):
        days = year[number * 30 :][:30]
        assert fmean(day.high_f for day in days) == pytest.approx(month.high_f, abs=0.01)
        assert fmean(day.low_f for day in days) == pytest.approx(month.low_f, abs=0.01)
    assert max(abs(a.high_f - b.high_f) for a, b in pairwise([*year, year[0]])) < 1.5


def test_the_end_of_the_year_is_its_beginning():
    assert builtin("Dfb").normal(1) == pytest.approx(builtin("Dfb").normal(0))


def test_raising_summer_warms_natural_summer_days_and_nothing_else():
    before = builtin("Cfb")
    after = raised(before, [Season.SUMMER], day=3)
    assert fmean(highs(after, Season.SUMMER)) - fmean(highs(before, Season.SUMMER)) == pytest.approx(12)
    assert highs(after, Season.SPRING) == highs(before, Season.SPRING)
    assert after.normal(0.6).low_f == before.normal(0.6).low_f
    assert after.normal(0.5001).high_f == pytest.approx(after.normal(0.4999).high_f, abs=0.1)


def test_raising_every_season_warms_every_day_alike():
    before = builtin("Dfb")
    after = raised(before, SEASONS, day=2, night=1)
    for phase in PHASES:
        assert after.normal(phase).high_f == pytest.approx(before.normal(phase).high_f + 8)
        assert after.normal(phase).low_f == pytest.approx(before.normal(phase).low_f + 4)


def test_a_night_modifier_cannot_lift_the_low_above_the_high():
    normal = raised(builtin("Cfb"), SEASONS, night=9).normal(0.1)
    assert normal.low_f == normal.high_f


@pytest.mark.parametrize("code", ["Cfa", "Cfb", "Csa", "BWh", "BSk", "Dfb", "Dfc", "ET"])
def test_natural_highs_vary_and_persist_as_real_ones_do(code):
    winter, summer = (
        variation(builtin(code), season, natural=True, days=2_000)
        for season in (Season.WINTER, Season.SUMMER)
    )
    assert 6 <= winter.spread_f <= 10.2
    assert 3 <= summer.spread_f <= 8
    assert 0.55 <= winter.correlation <= 0.77
    assert 0.55 <= summer.correlation <= 0.77


def test_the_tropics_vary_less():
    assert builtin("Af").normal(Season.WINTER.middle).spread_f < 3


def test_a_climate_survives_json_with_its_edits():
    climate = raised(builtin("BSk"), [Season.AUTUMN], wind=4)
    restored = Climate.from_json(json.loads(json.dumps(climate.to_json())))
    assert restored == climate
    assert hash(restored) == hash(climate)
    assert restored.edited


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["modifiers", "summer", "day"], 40, "day modifier of summer is 40"),
        (["modifiers", "summer", "day"], 1.5, "whole number"),
        (["modifiers", "summer", "day"], True, "damaged"),
        (["months", 0, "high_f"], float("nan"), "must lie between"),
        (["months", 0, "high_f"], 10**400, "damaged"),
        (["months", 0, "low_f"], 100, "low is above the high"),
        (["months", 0, "wet_share"], 2, "wet days"),
        (["months"], [], "has 0 months"),
        (["code"], "a/b", "letter"),
        (["name"], "Null\0", "one line"),
        (["koppen"], "Zz", "damaged"),
    ],
)
def test_a_damaged_definition_is_refused_by_name(path, value, cause):
    data = inner = builtin("Cfb").to_json()
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    with pytest.raises(InputError, match=cause):
        Climate.from_json(data)


anything = st.recursive(
    st.none() | st.integers() | st.floats() | st.text("?é\0"),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["winter", "day", "high_f"]), inner),
    max_leaves=5,
)


@settings(derandomize=True, max_examples=60)
@given(st.sampled_from(["code", "koppen", "months", "fitted", "modifiers"]), anything)
def test_nonsense_in_a_definition_is_always_a_users_mistake(key, value):
    with pytest.raises(InputError):
        Climate.from_json(builtin("Af").to_json() | {key: value})
