import pytest

from tests.weather.overland.days import day_from, setting
from weather.errors import InputError
from weather.journey.costs import DEFAULT_PACES, Land, Scale
from weather.journey.march import Progress, fair_days, march, tolls_along
from weather.overland.ground import Ground
from weather.overland.travel import ON_FOOT, Means, miles_earned
from weather.units import Units

GRASS, FOREST, SEA = Land("grassland"), Land("forest"), Land("sea")
BOAT = Means(boat_miles=60)


def marched(lands, days_miles, hex_miles=24, means=ON_FOOT, paces=DEFAULT_PACES):
    """Each morning's hex, as a letter, and the miles carried."""
    tolls, progress, mornings = tolls_along(lands, Scale(hex_miles, paces), means), Progress(), []
    for miles in days_miles:
        progress = march(progress, miles, tolls)
        mornings.append(("ABCDEF"[progress.entered], progress.carried))
    return mornings


@pytest.mark.parametrize(
    ("lands", "hex_miles", "factors", "mornings"),
    [
        ([GRASS] * 3, 24, [1, 0.5, 0.5], [("B", 0), ("B", 12), ("C", 0)]),
        ([GRASS, FOREST, GRASS], 24, [1, 0.5, 1, 0.5], [("A", 24), ("A", 36), ("B", 12), ("C", 0)]),
        ([Land("grassland", True), Land("mountains", True)], 24, [1], [("B", 0)]),
        ([GRASS] * 6, 6, [0.5, 1], [("C", 0), ("F", 0)]),
    ],
)
def test_miles_left_over_count_toward_the_next_hex(lands, hex_miles, factors, mornings):
    assert marched(lands, [24 * factor for factor in factors], hex_miles) == mornings


def test_wagons_make_no_miles_in_mud():
    miles = miles_earned(day_from((7, 2, 4), ground=Ground.MUD), Means(wheels=True))
    assert marched([GRASS, GRASS], [miles]) == [("A", 0)]


def test_each_terrain_costs_its_size_over_its_pace():
    costs = {terrain: Scale().cost(GRASS, Land(terrain), ON_FOOT) for terrain in [*DEFAULT_PACES, "sea"]}
    assert costs == {
        **dict.fromkeys(["grassland", "scrubland", "barrens"], 24),
        **dict.fromkeys(["forest", "hills", "desert"], 48),
        **dict.fromkeys(["jungle", "swamp", "mountains"], 120),
        "sea": None,
    }


@pytest.mark.parametrize(
    ("here", "there", "on_road", "pace", "cost"),
    [
        (True, True, True, 0.5, 24),
        (True, True, True, 2, 12),
        (True, True, False, 0.5, 48),
        (False, True, True, 0.5, 48),
        (True, False, True, 0.5, 48),
    ],
)
def test_a_road_helps_from_one_paved_hex_to_another(here, there, on_road, pace, cost):
    scale = Scale(24, {"forest": pace})
    assert scale.cost(Land("forest", here), Land("forest", there), Means(on_road=on_road)) == cost


def test_embarking_and_landing_end_the_day_and_drop_what_is_carried():
    lands = [GRASS, SEA, SEA, SEA, FOREST, GRASS]
    assert marched(lands, [100, 60, 60, 24], means=BOAT) == [("B", 0), ("D", 12), ("E", 0), ("F", 0)]
    assert fair_days(Progress(), tolls_along(lands, Scale(), BOAT), False, BOAT) == 4


@pytest.mark.parametrize(("mph", "boat", "miles"), [(0, 60, 60), (38, 60, 60), (39, 60, 0), (10, 0, 0)])
def test_a_day_at_sea_earns_the_boats_speed_unless_it_blows_a_gale(mph, boat, miles):
    day = day_from((7, 12, 7), setting(terrain="sea"), wind_mph=mph)
    assert miles_earned(day, Means(wheels=True, boat_miles=boat)) == miles


def test_thirty_days_running_with_no_miles_stop_a_journey():
    tolls, progress = tolls_along([GRASS, FOREST], Scale(), ON_FOOT), Progress()
    for miles in [0] * 29 + [6] + [0] * 29:
        progress = march(progress, miles, tolls)
        assert not progress.is_stuck
    assert march(progress, 0, tolls) == (0, 6, 30)
    assert march(progress, 0, tolls).is_stuck


@pytest.mark.parametrize("km", range(1, 30))
def test_kilometres_and_thirds_come_out_even(km):
    size, day = Units.METRIC.to_miles(km), Units.METRIC.to_miles(3 * km)
    assert marched([GRASS] * 5, [day], size)[0][0] == "D"
    assert marched([GRASS, FOREST, GRASS], [day], size, paces={"forest": 1 / 3, "grassland": 1})[0][0] == "B"


@pytest.mark.parametrize("figure", [0, -1, 1001, float("nan"), float("inf"), "6", None])
def test_a_size_or_a_pace_must_be_a_likely_number(figure):
    with pytest.raises(InputError, match="A hex is from"):
        Scale(figure).check()
    with pytest.raises(InputError, match="pace in swamp"):
        Scale(6, {"swamp": figure}).check()
