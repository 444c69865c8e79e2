import pytest

from tests.weather.overland.days import day_from, setting
from weather.calendar import Moonlight
from weather.overland import senses
from weather.overland.chill import HUMAN, ComfortZone
from weather.overland.effects import effects_of
from weather.overland.ground import Ground
from weather.overland.sky import Sky
from weather.units import Units


def effects(where=None, units=Units.IMPERIAL, people=(("Ada", HUMAN),), on_road=True, **ruled):
    """Of a mild, clear, still day under a full moon, but for what is ruled."""
    day = day_from((10, 3, 2), where, **ruled)
    return effects_of(day, units, moon=Moonlight.FULL, people=people, on_road=on_road)


def values(lines):
    return {line.subject: line.value for line in lines}


def cause(lines, subject):
    return next(line.cause for line in lines if line.subject == subject)


def test_a_quiet_day_has_nothing_but_the_dark():
    assert effects() == ([], [("Darkness", "−4", "full moon, clear; twilight −2")], [])


def test_rain_on_mud_in_a_fresh_breeze():
    assert effects(sky=Sky.RAINY, ground=Ground.MUD, wind_mph=20).day == [
        ("Travel", "×¼", "rain ½ · mud ½"),
        ("Move", "×½", "mud ½"),
        ("Wheels", "stuck", "mud, except on a paved road"),
        ("DX", "−1", "force 5 wind"),
        ("Vision", "−1 per 10 yd", "rain; Infravision too"),
        ("Hearing", "−7", "rain −5 · wind −2; Vibration Sense (Air) too"),
    ]


@pytest.mark.parametrize(
    ("sky", "vision_yd", "hearing", "travel"),
    [
        (Sky.DRIZZLY, 50, "−2", None),
        (Sky.RAINY, 10, "−5", "×½"),
        (Sky.FLURRY, 50, "−1", None),
        (Sky.SNOWY, 10, "−5", "×½"),
        (Sky.FOGGY, 100, None, "×½"),
    ],
)
def test_each_sky_hinders_by_its_own_figures(sky, vision_yd, hearing, travel):
    found = values(effects(sky=sky).day)
    assert found["Vision"] == f"−1 per {vision_yd} yd"
    assert (found.get("Hearing"), found.get("Travel")) == (hearing, travel)


@pytest.mark.parametrize(
    ("sky", "vision_yd", "hearing"),
    [
        (Sky.DRIZZLY, range(25, 101, 25), {-1, -2, -3}),
        (Sky.RAINY, range(4, 25), {-4, -5, -6, -7}),
        (Sky.FLURRY, range(25, 76, 25), {-1}),
        (Sky.SNOWY, range(4, 25), {-4, -5, -6, -7}),
        (Sky.FOGGY, range(10, 201, 10), {0}),
    ],
)
def test_varied_senses_are_rolled(sky, vision_yd, hearing):
    where = setting(varied_senses=True)
    rolled = [senses.senses(day_from((7, 7, 7), where, spare), sky) for spare in range(300)]
    increments = {one.vision_yd for one in rolled}
    assert increments <= set(vision_yd)
    assert len(increments) > 0.75 * len(vision_yd)
    assert {one.hearing for one in rolled} == hearing


def test_trees_double_the_increment():
    assert "per 20 yd under trees" in cause(effects(setting(terrain="jungle"), sky=Sky.RAINY).day, "Vision")


def test_the_night_lists_only_the_senses_that_change():
    assert "Vision" not in values(effects(sky=Sky.DRIZZLY).night)
    assert values(effects(sky=Sky.DRIZZLY, low_f=30).night)["Hearing"] == "−1"


def test_a_hurricane():
    found = effects(wind_mph=75)
    assert values(found.day) == {
        "Travel": "×1/10",
        "Move": "×1/10",
        "DX": "−4",
        "IQ, ST, skills, self-control": "−3",
        "Climbing": "a further −2",
        "Objects": "50 damage a minute",
        "Open flames": "blown out",
        "Hearing": "−9",
    }
    assert values(found.special) == {
        "Long shots": "−3",
        "Ship and aircraft control": "−4",
        "Water": "rough",
        "Flight, lighter than air": "Move ±15",
        "Other flight": "Move ±7",
        "Walk on Air": "DX each minute, or fall",
        "Drifting effects": "37.5 yd a second",
        "Wind direction in a fight": "roll as Scatter",
    }
    assert "−8 flying low" in cause(found.special, "Ship and aircraft control")


@pytest.mark.parametrize(
    ("subject", "mph"),
    [
        ("Drifting effects", 1),
        ("Wind direction in a fight", 1),
        ("Flight, lighter than air", 5),
        ("DX", 8),
        ("Other flight", 10),
        ("Water", 10),
        ("Move", 32),
        ("Long shots", 32),
        ("Open flames", 50),
        ("Objects", 55),
        ("Climbing", 73),
        ("Walk on Air", 73),
    ],
)
def test_each_effect_of_wind_starts_at_its_speed(subject, mph):
    below, at = (effects(wind_mph=speed) for speed in (mph - 1, mph))
    assert subject not in values(below.day + below.special)
    assert subject in values(at.day + at.special)


def test_thin_air_eases_penalties_but_not_what_speed_does():
    found = effects(setting(site={"elevation_ft": 15_000}), wind_mph=75)
    lines = values(found.day + found.special)
    assert ("DX", "−2", "force 12 wind, as force 9 in thin air") in found.day
    assert (lines["Travel"], lines["Other flight"], lines["Open flames"]) == ("×½", "Move ±7", "blown out")
    assert "Walk on Air" in lines
    assert not lines.keys() & {"Climbing", "Objects"}


@pytest.mark.parametrize(
    ("mph", "units", "waves"),
    [
        (0, Units.IMPERIAL, "flat calm"),
        (15, Units.IMPERIAL, "3.5–6 ft"),
        (15, Units.METRIC, "1.1–1.8 m"),
        (80, Units.IMPERIAL, "46 ft or more"),
    ],
)
def test_the_sea_has_waves_and_no_travel(mph, units, waves):
    found = values(effects(setting(terrain="sea"), units, wind_mph=mph).day)
    assert found["Waves"] == waves
    assert "Travel" not in found
    assert ("Water" in found) == (mph >= 10)


@pytest.mark.parametrize(
    ("terrain", "ruled", "vision"),
    [
        ("desert", {}, "Vision −4"),
        ("desert", {"sky": Sky.DRIZZLY}, None),
        ("desert", {"ground": Ground.SNOW}, None),
        ("barrens", {}, None),
    ],
)
def test_a_sandstorm_needs_dry_desert(terrain, ruled, vision):
    assert values(effects(setting(terrain=terrain), wind_mph=35, **ruled).day).get("Sandstorm") == vision


def test_a_paved_road_leaves_mud_to_those_who_step_off_it():
    paved = setting(site={"paved_road": True})
    assert values(effects(paved, ground=Ground.MUD).day) == {"Off the road": "speed ×½"}
    assert values(effects(paved, on_road=False, ground=Ground.MUD).day)["Travel"] == "×½"
    assert ("Wheels", "stuck", "snow, on any road") in effects(paved, ground=Ground.SNOW).day


@pytest.mark.parametrize(("high_f", "subjects"), [(34, ["Cold"]), (35, []), (80, []), (81, ["Heat"])])
def test_cold_and_heat_start_at_the_comfort_zones_edges(high_f, subjects):
    assert [*values(effects(high_f=high_f).day)] == subjects


def test_discomfort_names_those_who_feel_it():
    people = [("Ada", HUMAN), ("Yeti", ComfortZone(-20, 35))]
    found = effects(people=people, high_f=30, low_f=0)
    assert cause(found.day, "Cold") == "30 °F, for Ada (p. B430)"
    assert cause(found.day, "Heat").startswith("30 °F, for Yeti;")
    assert "Heat" not in values(found.night)


def test_a_metric_reader_has_the_same_effects():
    imperial, metric = (effects(units=units, high_f=20, wind_mph=20) for units in Units)
    assert [*map(values, imperial)] == [*map(values, metric)]
    assert cause(imperial.day, "Cold") == "feels −10 °F (p. B430)"
    assert cause(metric.day, "Cold") == "feels −23 °C (p. B430)"
    assert cause(metric.special, "Other flight") == "32 km/h wind"


def test_a_sunbaked_sky_burns_and_blinds_over_snow():
    assert values(effects(sky=Sky.SUNBAKED).day) == {"Sunburn": "1d−3 damage"}
    assert "Snow-blindness" in values(effects(sky=Sky.SUNBAKED, ground=Ground.SNOW).day)
    assert "Snow-blindness" not in values(effects(ground=Ground.SNOW).day)


@pytest.mark.parametrize("sky", Sky)
def test_darkness_and_the_stars(sky):
    covered = sky in ("overcast", "drizzly", "rainy", "flurry", "snowy")
    moonless = -9 if covered else -8 if sky == "mostly_cloudy" else -7
    moonlit = [-7, -6, -5] if covered else [-6, -5, -4]
    assert [senses.night_darkness(sky, moon) for moon in Moonlight] == [moonless, *moonlit]
    assert senses.twilight_darkness(sky) == (-3 if covered else -2)
    assert values(effects(sky=sky).night).get("Navigation (Air, Sea)") == ("−5" if covered else None)
