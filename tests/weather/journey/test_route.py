from itertools import pairwise, product
from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from weather.grid import Layout, Position
from weather.journey.costs import Land, Scale
from weather.journey.route import cheapest_route
from weather.overland.travel import ON_FOOT, Means

positions = st.builds(Position, st.integers(-1, 3), st.integers(-1, 3))
lands = st.builds(Land, st.sampled_from(["grassland", "forest", "swamp", "sea"]), st.booleans())


def cheapest_costs(layout, known, start, means):
    """By relaxing every step until nothing improves."""
    costs = dict.fromkeys(known, inf) | {start: 0}
    steps = [(a, b) for a, b in product(known, repeat=2) if layout.distance(a, b) == 1]
    for _, (here, there) in product(known, steps):
        costs[there] = min(
            costs[there], costs[here] + (Scale().cost(known[here], known[there], means) or inf)
        )
    return costs


@given(st.sampled_from(Layout), st.dictionaries(positions, lands, min_size=12), st.sampled_from([0, 30]))
def test_it_is_the_cheapest_and_the_same_on_every_reading(layout, known, boat):
    (start, *_, goal), means = known, Means(boat_miles=boat)
    way, arrives = search = cheapest_route(layout, known, start, goal, Scale(), means)
    assert cheapest_route(layout, dict(sorted(known.items())), start, goal, Scale(), means) == search
    costs, steps = cheapest_costs(layout, known, start, means), list(pairwise([start, *way]))
    end = [start, *way][-1]
    assert all(layout.distance(*step) == 1 for step in steps)
    assert sum(Scale().cost(known[here], known[there], means) for here, there in steps) == costs[end]
    assert arrives == (costs[goal] < inf) == (end == goal)
    assert layout.distance(end, goal) == min(layout.distance(at, goal) for at in known if costs[at] < inf)


@pytest.mark.parametrize("layout", Layout)
def test_over_even_ground_it_keeps_to_a_straight_line(layout):
    plain = {Position(*at): Land("grassland") for at in product(range(20), repeat=2)}
    start, goal = Position(1, 2), Position(17, 9)
    way, _ = cheapest_route(layout, plain, start, goal, Scale(), ON_FOOT)
    assert max(map(layout.distance, way, layout.line(start, goal))) <= 1
