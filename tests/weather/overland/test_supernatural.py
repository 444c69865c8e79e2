from collections import Counter

import pytest

from weather.overland.supernatural import STARTER_TABLES, event_on

WEEKS = 8000


def events(table, region="north", weeks=WEEKS):
    days = range(1, 7 * weeks + 1)
    return {day: event for day in days if (event := event_on(day, table, "seed", region))}


def test_one_week_in_54_brings_one_event_on_any_of_its_days():
    found = events(["ash", "frogs"])
    assert len(found) / WEEKS == pytest.approx(4 / 216, rel=0.2)
    assert max(Counter((day - 1) // 7 for day in found).values()) == 1
    assert {day % 7 for day in found} == set(range(7))
    assert set(found.values()) == {"ash", "frogs"}


def test_regions_roll_apart_and_a_tables_length_moves_no_date():
    north = events(["ash"], weeks=300).keys()
    assert north != events(["ash"], "south", 300).keys()
    assert north == events(["ash", "frogs", "eels"], weeks=300).keys()


def test_an_empty_table_brings_nothing():
    assert events([], weeks=300) == {}


def test_each_theme_has_a_starter_table():
    assert list(STARTER_TABLES) == ["elemental", "horror", "desert", "frost", "sea", "vile"]
    assert {len(set(table)) for table in STARTER_TABLES.values()} == {6}
