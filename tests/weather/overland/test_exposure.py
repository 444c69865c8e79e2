import pytest

from weather.overland.exposure import Streak, resists, streak_after
from weather.overland.sky import Sky

SKIES = {"r": Sky.RAINY, "s": Sky.SNOWY, "d": Sky.DRIZZLY, "f": Sky.FLURRY, "g": Sky.FOGGY}


def checks(letters, any_wet_day=False):
    """The days that call for a check. A capital is a sheltered day."""
    streak, due = None, []
    for number, letter in enumerate(letters, start=1):
        streak = streak_after(
            streak, SKIES[letter.lower()], sheltered=letter.isupper(), any_wet_day=any_wet_day
        )
        if streak and streak.check_due:
            due.append(number)
    return due


@pytest.mark.parametrize(
    ("letters", "by_the_book", "any_wet_day"),
    [
        ("r" * 22, [7, 14, 21], [7, 14, 21]),
        ("s" * 7, [7], [7]),
        ("rrrsssssss", [10], [7]),
        ("rrrdfrrrr", [], [7]),
        ("rrrrgrrr", [], []),
        ("rrrrRrrr", [], []),
    ],
)
def test_every_seventh_day_of_a_streak_calls_for_a_check(letters, by_the_book, any_wet_day):
    assert (checks(letters), checks(letters, any_wet_day=True)) == (by_the_book, any_wet_day)


def test_a_streak_knows_the_day_of_its_next_check():
    assert [Streak("rain", days).next_check for days in (1, 7, 8, 14)] == [7, 7, 14, 14]


@pytest.mark.parametrize(("health", "highest_success"), [(1, 4), (10, 10), (16, 16), (20, 16)])
def test_a_health_roll(health, highest_success):
    assert [roll for roll in range(3, 19) if resists(roll, health)] == [*range(3, highest_success + 1)]
