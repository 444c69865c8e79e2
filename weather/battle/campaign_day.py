"""The battle weather that matches a campaign's day."""

from weather.battle.rulebook import Rulebook
from weather.overland.sky import Sky


def kind_of_day(sky: Sky, force: int, thunder: bool = False, storms: bool = False) -> str:
    """The first of these kinds that fits the day. They are the keys of each rulebook's `from_day`.

    `storms` is whether the day was made with that option, without which a gale is only a windy day.
    """
    lines = {
        "snowy": sky is Sky.SNOWY,
        "flurry": sky is Sky.FLURRY,
        "violent": force >= 10,
        "stormy": thunder or (sky is Sky.RAINY and force >= 7),
        "gale": storms and force >= 8,
        "wet": sky in {Sky.RAINY, Sky.DRIZZLY},
        "foggy": sky is Sky.FOGGY,
        "windy": force >= 6,
        "grey": sky in {Sky.OVERCAST, Sky.MOSTLY_CLOUDY},
    }
    return next((kind for kind, fits in lines.items() if fits), "fair")


def matching_opening(
    book: Rulebook, sky: Sky, force: int, thunder: bool = False, storms: bool = False
) -> int:
    return book.from_day[kind_of_day(sky, force, thunder, storms)]
