import pytest

from tests.weather.overland.days import day_from, days_from, setting
from weather.overland.ground import Ground, GroundState, ground_after
from weather.overland.sky import Sky
from weather.overland.step import on_ground
from weather.overland.travel import factor_text, miles_today, travel_factor

RAIN, DRIZZLE, FOG = (Sky.RAINY, 50), (Sky.DRIZZLY, 50), (Sky.FOGGY, 50)
SNOW, FLURRY = (Sky.SNOWY, 20), (Sky.FLURRY, 20)
FAIR, FROST, SCORCHER = (Sky.OVERCAST, 33), (Sky.CLEAR, 32), (Sky.CLEAR, 95)


def grounds(days, mud_prone=True):
    """A letter for the ground after each day."""
    state, letters = GroundState(), ""
    for sky, high_f in days:
        state = ground_after(state, sky, high_f, mud_prone)
        letters += state.ground[0]
    return letters


@pytest.mark.parametrize(
    ("days", "letters"),
    [
        pytest.param([RAIN, *[FAIR] * 7], "mmmmmmmd", id="seven fair days dry mud"),
        pytest.param([RAIN, *[FAIR] * 6, FOG, DRIZZLE, FAIR], "mmmmmmmmmd", id="fog and drizzle pause it"),
        pytest.param([RAIN, *[FAIR] * 6, RAIN, FAIR], "mmmmmmmmm", id="rain restarts the count"),
        pytest.param([DRIZZLE, DRIZZLE, FOG, *[DRIZZLE] * 3], "dddddm", id="drizzle must run three days"),
        pytest.param([FLURRY, FLURRY, DRIZZLE, *[FLURRY] * 3], "ddddds", id="so must flurries"),
        pytest.param([RAIN, (Sky.CLEAR, 94), (Sky.FOGGY, 95), SCORCHER], "mmmd", id="fair heat dries mud"),
        pytest.param([RAIN, FLURRY, FROST, FLURRY, FOG], "mmffm", id="only a fair frost freezes mud"),
        pytest.param([RAIN, *[FAIR] * 6, FROST, FAIR], "mmmmmmmfd", id="frozen mud keeps its count"),
        pytest.param([SNOW, *[RAIN] * 6, FROST, FOG], "ssssssssm", id="any day above freezing melts snow"),
        pytest.param([SNOW, *[FAIR] * 6, SNOW, FAIR], "sssssssss", id="fresh snow restarts the thaw"),
        pytest.param([SNOW, SCORCHER, *[FAIR] * 7], "smmmmmmmd", id="heat melts snow to fresh mud"),
        pytest.param([RAIN, FROST, SNOW], "mfs", id="snow covers mud"),
    ],
)
def test_the_ground(days, letters):
    assert grounds(days) == letters


def test_other_terrain_has_snow_but_no_mud():
    assert grounds([RAIN, *[DRIZZLE] * 3, SNOW, SCORCHER], mud_prone=False) == "ddddsd"


def test_a_day_shows_the_ground_at_dawn():
    assert [day.ground for day in days_from([(7, 12, 7), (7, 2, 7)])] == ["dry", "mud"]


def test_the_sea_has_no_ground_and_no_travel_factor():
    day = days_from([(2, 12, 7)] * 2, setting(terrain="sea"))[1]
    assert (day.ground, travel_factor(day), miles_today(day, 24, wheels=False, on_road=False)) == (None,) * 3


def test_the_same_weather_can_lie_on_other_ground():
    day = on_ground(day_from((7, 3, 7)), GroundState(Ground.SNOW, 6))
    assert (day.sky, day.ground, day.next_dawn) == ("clear", "snow", GroundState(Ground.MUD))


@pytest.mark.parametrize(
    ("sky", "ground", "mph", "factor"),
    [
        (Sky.DRIZZLY, Ground.FROZEN_MUD, 31, "1"),
        (Sky.FLURRY, Ground.SNOW, 5, "½"),
        (Sky.FOGGY, Ground.DRY, 0, "½"),
        (Sky.RAINY, Ground.MUD, 20, "¼"),
        (Sky.SNOWY, Ground.SNOW, 32, "⅛"),
        (Sky.RAINY, Ground.MUD, 73, "1/40"),
    ],
)
def test_sky_ground_and_wind_multiply(sky, ground, mph, factor):
    assert factor_text(travel_factor(day_from((7, 7, 7), sky=sky, ground=ground, wind_mph=mph))) == factor


@pytest.mark.parametrize(
    ("ground", "paved", "on_road", "on_foot", "on_wheels"),
    [
        (Ground.MUD, True, True, 24, 24),
        (Ground.MUD, True, False, 12, 0),
        (Ground.MUD, False, True, 12, 0),
        (Ground.SNOW, True, True, 12, 0),
        (Ground.FROZEN_MUD, False, False, 24, 24),
    ],
)
def test_a_paved_road_helps_against_mud_only(ground, paved, on_road, on_foot, on_wheels):
    day = day_from((7, 3, 7), setting(site={"paved_road": paved}), ground=ground)
    miles = [miles_today(day, 24, wheels=wheels, on_road=on_road) for wheels in (False, True)]
    assert miles == [on_foot, on_wheels]
