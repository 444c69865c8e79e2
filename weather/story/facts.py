"""The facts of a day, as the short names by which `data/phrases.toml` says when a phrase is true.

They come from readings alone, never from dice or rulings, so the words give no secret away.
"""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from functools import lru_cache

from weather.overland.chill import felt_f
from weather.overland.day import Day
from weather.overland.ground import Ground
from weather.overland.sky import Sky
from weather.overland.temperature import FREEZING_F
from weather.overland.wind import STORMY_FORCE, beaufort
from weather.season import Season
from weather.story import headline
from weather.story.backdrop import Backdrop
from weather.story.past import Seen
from weather.story.thunder import has_hail, has_sleet
from weather.terrain import Terrain

CHANGE_F, PLUNGE_F = 10, 25
CHANGE_IN_FORCE, WINDY_FORCE = 3, 5


class Scale:
    """Turns a figure into facts: those of the highest step that it reaches, or else `below`."""

    def __init__(self, below: str, steps: Mapping[int, str]) -> None:
        self._starts, self._facts = list(steps), [below, *steps.values()]

    def at(self, figure: int) -> str:
        return self._facts[bisect_right(self._starts, figure)]


_WIND = Scale(
    "calm still",
    {
        1: "light still",
        3: "breeze",
        WINDY_FORCE: "strong windy",
        STORMY_FORCE: "high windy wild",
        headline.GALE_FORCE: "gale windy wild",
        headline.STORM_FORCE: "storm windy wild",
        headline.HURRICANE_FORCE: "hurricane windy wild",
    },
)
# These two go by the felt temperature. `frozen` and `frost` go by the thermometer.
_AIR = Scale(
    "bitter cold",
    {
        headline.BITTER_F: "icy cold",
        FREEZING_F + 1: "chilly cold",
        headline.CHILLY_F: "cool",
        61: "mild",
        headline.WARM_F: "warm",
        headline.HOT_F: "hot heat",
        100: "searing heat",
    },
)
_NIGHT_AIR = Scale(
    "night_bitter",
    {headline.BITTER_F: "night_icy", FREEZING_F + 1: "night_cool", 54: "night_mild", 70: "night_warm"},
)
_MINUTES_OF_LIGHT = Scale(
    "polar_night dark",
    {
        1: "daylit dark",
        3 * 60: "daylit sunrise dark short_day",
        9 * 60: "daylit sunrise dark",
        16 * 60: "daylit sunrise dark long_day",
        19 * 60: "daylit white_night long_day",
        24 * 60: "daylit midnight_sun",
    },
)
_SKY = {Sky.SUNBAKED: "cloudless", Sky.CLEAR: "cloudless"}
_GROUND = {Ground.DRY: "firm", Ground.MUD: "mud", Ground.FROZEN_MUD: "frozen_mud", Ground.SNOW: "snow_lies"}
_TOO_COLD_FOR = (Terrain.GRASSLAND, Terrain.SCRUBLAND, Terrain.FOREST, Terrain.JUNGLE, Terrain.SWAMP)


def facts_of(day: Day, backdrop: Backdrop, thunder: bool, yesterday: Seen | None, place: int) -> set[str]:
    look, force = _look(day, thunder), day.beaufort.force
    lines = (
        look,
        _surroundings(day.setting.site.terrain, backdrop.koppen, backdrop.season),
        _MINUTES_OF_LIGHT.at(backdrop.daylight.minutes),
        _WIND.at(force),
        _AIR.at(day.feels_high_f),
        _NIGHT_AIR.at(day.feels_low_f),
        *_weather(day, look, force),
        *(_changes(day, force, yesterday, place) if yesterday else ()),
    )
    return set(" ".join(lines).split())


def _look(day: Day, thunder: bool) -> str:
    """The fact that names the sky. Thunder, a blizzard and the like take the place of its plain name."""
    if thunder:
        return "hail" if has_hail(day, thunder) else "thunder"
    if headline.is_blizzard(day):
        return "blizzard"
    if headline.is_sandstorm(day):
        return "sandstorm"
    return "sleet" if has_sleet(day) else _SKY.get(day.sky, day.sky)


@lru_cache(maxsize=2048)
def _surroundings(terrain: Terrain, koppen: str, season: Season | None) -> str:
    land: str = terrain
    if koppen == "EF" and terrain not in (Terrain.SEA, Terrain.DESERT):
        land = "ice"
    elif koppen == "ET" and terrain in _TOO_COLD_FOR:
        land = "tundra"
    arid = koppen.startswith("BW") or terrain is Terrain.DESERT
    steamy = koppen in ("Af", "Am", "Cfa") or terrain in (Terrain.JUNGLE, Terrain.SWAMP)
    facts = {
        land: True,
        "land": terrain is not Terrain.SEA,
        "open": land not in ("forest", "jungle"),
        "arid": arid,
        "humid": steamy and not arid,
        "green": not (arid or koppen.startswith("E") or terrain in (Terrain.SEA, Terrain.BARRENS)),
        # Elsewhere the year has no spring or autumn to speak of.
        str(season): season is not None and (koppen.startswith(("C", "D")) or koppen == "BSk"),
    }
    return " ".join(fact for fact, holds in facts.items() if holds)


def _weather(day: Day, look: str, force: int) -> Iterator[str]:
    yield "night_sandstorm" if look == "sandstorm" else f"night_{_SKY.get(day.night_sky, day.night_sky)}"
    if day.ground:
        yield _GROUND[day.ground]
    if day.sky.wet:
        yield "wet snowing" if day.sky.frozen else "wet raining"
    elif look not in ("foggy", "sandstorm"):
        yield "dry fine" if look in ("cloudless", "partly_cloudy") else "dry"
    if (day.sky.hindrance and day.sky.hindrance.halves_travel) or look in ("sandstorm", "blizzard"):
        yield "blind"
    if day.high_f <= FREEZING_F:
        yield "frozen"
    elif day.ground is Ground.SNOW:
        yield "melting"
    if day.low_f <= FREEZING_F:
        yield "frost"
    if day.night_sky.frozen and not day.sky.frozen:
        yield "turns_to_snow"
    if day.high_f - day.low_f >= PLUNGE_F:
        yield "plunge"
    if force and day.night_wind_from != day.wind_from:
        yield "wind_shifts"


def _changes(day: Day, force: int, yesterday: Seen, place: int) -> Iterator[str]:
    yield "stayed" if yesterday.place == place else "moved"
    yield f"was_{_SKY.get(yesterday.sky, yesterday.sky)}"
    if yesterday.sky.wet:
        yield "was_wet was_snowing" if yesterday.sky.frozen else "was_wet was_raining"
    elif yesterday.sky is not Sky.FOGGY:
        yield "was_dry"
    if yesterday.ground:
        yield f"was_{_GROUND[yesterday.ground]} was_land"
    felt_before = felt_f(yesterday.high_f, yesterday.wind_mph, day.setting.options.simple_wind_chill)
    rise, felt_rise = day.high_f - yesterday.high_f, day.feels_high_f - felt_before
    if rise >= CHANGE_F and felt_rise >= CHANGE_F:
        yield "warmer"
    elif rise <= -CHANGE_F and felt_rise <= -CHANGE_F:
        yield "colder"
    if yesterday.high_f >= headline.HOT_F:
        yield "was_hot"
    if yesterday.high_f <= FREEZING_F:
        yield "was_frozen"
    before = beaufort(yesterday.wind_mph).force
    if abs(rise := force - before) >= CHANGE_IN_FORCE and max(force, before) >= WINDY_FORCE:
        yield "windier" if rise > 0 else "calmer"
