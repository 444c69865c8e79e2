import pytest

from weather.battle.campaign_day import matching_opening
from weather.battle.games import GAMES
from weather.overland.sky import Sky


@pytest.mark.parametrize(
    ("sky", "force", "number", "condition", "weather"),
    [
        (Sky.SNOWY, 11, 10, "blizzard", "snow"),
        (Sky.FLURRY, 10, 10, "calm", "snow"),
        (Sky.RAINY, 10, 12, "hurricane", "storm"),
        (Sky.CLEAR, 10, 12, "hurricane", "storm"),
        (Sky.RAINY, 9, 11, "lightning", "storm"),
        (Sky.RAINY, 7, 11, "lightning", "storm"),
        (Sky.RAINY, 6, 9, "calm", "rain"),
        (Sky.DRIZZLY, 8, 9, "calm", "rain"),
        (Sky.FOGGY, 6, 3, "calm", "fog"),
        (Sky.OVERCAST, 6, 5, "calm", "windy"),
        (Sky.CLEAR, 9, 5, "calm", "windy"),
        (Sky.OVERCAST, 5, 5, "calm", "cloudy"),
        (Sky.MOSTLY_CLOUDY, 0, 5, "calm", "cloudy"),
        (Sky.PARTLY_CLOUDY, 5, 7, "calm", "normal"),
        (Sky.SUNBAKED, 0, 7, "calm", "normal"),
    ],
)
def test_a_day_offers_the_first_line_that_fits(sky, force, number, condition, weather):
    sea, field, skies = (game.book for game in GAMES.values())
    assert matching_opening(sea, sky, force) == number
    assert field.weather_at(matching_opening(field, sky, force)) == condition
    assert skies.weather_at(matching_opening(skies, sky, force)) == weather


def test_thunder_offers_each_games_storm_however_light_the_wind():
    books = [game.book for game in GAMES.values()]
    offered = [book.weather_at(matching_opening(book, Sky.DRIZZLY, 2, thunder=True)) for book in books]
    assert offered == ["storm", "lightning", "storm"]


def test_with_storms_on_a_gale_offers_each_games_wild_wind():
    books = [game.book for game in GAMES.values()]
    offered = [book.weather_at(matching_opening(book, Sky.CLEAR, 8, storms=True)) for book in books]
    assert offered == ["storm", "hurricane", "windy"]
