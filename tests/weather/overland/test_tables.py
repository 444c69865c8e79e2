"""Every row of the printed tables."""

import re

import pytest

from tests.rules import printed_table
from tests.weather.overland.days import day_from, setting
from weather.overland.chill import felt_f
from weather.overland.sky import SKIES
from weather.overland.temperature import COLUMNS
from weather.overland.wind import BEAUFORT, SPEEDS, beaufort


def possible(dice):
    """What a printed expression can come to, worked out without the product's reader."""
    if "d" not in dice:
        return {int(dice)}
    base, sign, count, sides, factor = re.fullmatch(r"(-?\d+)([+-])(\d+)d(\d+)\*?(\d*)", dice).groups()
    pips = range(int(count), int(count) * int(sides) + 1)
    return {int(base) + int(f"{sign}{total}") * int(factor or 1) for total in pips}


def test_the_daily_table_is_as_printed():
    for row in printed_table("daily"):
        result = int(row["result"])
        assert SKIES[result] == row["sky"]
        assert set(SPEEDS[result].odds()) == possible(row["wind_mph"])
        for name, column in COLUMNS.items():
            assert (result in column) == bool(row[f"{name}_avg_f"])
            if result in column:
                assert column[result].average == int(row[f"{name}_avg_f"])
                assert set(column[result].exact.odds()) == possible(row[f"{name}_exact_f"])


def test_the_beaufort_scale_is_as_printed():
    for row, level in zip(printed_table("beaufort"), BEAUFORT, strict=True):
        force, name, from_mph, waves, *effects = row.values()
        assert beaufort(int(from_mph)) == level
        assert beaufort(max(0, int(from_mph) - 1)).force == max(0, int(force) - 1)
        assert level.name == name.lower()
        assert level.waves_ft == tuple(map(float, waves.rstrip("+").split("-")))
        assert [level.move_divisor, level.dx, level.mind, level.damage, level.hearing] == [*map(int, effects)]


def test_wind_chill_is_as_printed():
    for row in printed_table("wind_chill"):
        air_f = int(row.pop("temp_f"))
        for column, felt in row.items():
            mph = int(column.removeprefix("mph_"))
            assert felt_f(air_f, mph, False) == felt_f(air_f, mph + 4, False) == int(felt)


@pytest.mark.parametrize(
    ("total", "modifiers", "high_and_low", "sky", "mph"),
    [
        (2, (-11, -11, -11, -11), (-79, -79), "sunbaked", 0),
        (12, (0, 9, 9, 6), (70, 70), "rainy", 70),
        (2, (1, -11, 0, 0), (53, 34), "clear", 0),
        (12, (9, 6, -11, 0), (125, 118), "clear", 35),
    ],
)
def test_results_past_a_table_read_as_its_end(total, modifiers, high_and_low, sky, mph):
    day = day_from([total] * 3, setting(modifiers))
    assert ((day.high_f, day.low_f), day.sky, day.wind_mph) == (high_and_low, sky, mph)
    assert day.results.warmth.result == total + modifiers[0]
