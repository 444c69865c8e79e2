import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.weather.overland.days import day_from, setting
from weather.calendar import Moonlight
from weather.errors import InputError
from weather.overland.chill import HUMAN, ComfortZone
from weather.overland.effects import effects_of
from weather.overland.effects.own import Conditions
from weather.overland.games import FIGURES, GAMES
from weather.overland.games.figures import Person
from weather.overland.games.stretch import throw
from weather.overland.ground import Ground
from weather.overland.sky import Sky
from weather.terrain import Terrain
from weather.units import Units

GURPS, FIFTH, PLAIN = GAMES.values()
ANYONE = (Person(),)
GURPS_TERMS = re.compile(
    r"\b(DX|FP|HT|IQ|ST|3d6|1d|B\d{3}|yd|quarts?|Infravision|Ultravision|Scatter|Survival|Encumbrance)\b"
    r"|Air Move|Move [×±]|Vibration Sense|Walk on Air|(Vision|Hearing|Darkness) −|Tactical Shooting"
)
FIFTH_TERMS = re.compile(r"\b(DC|d20|Disadvantage|Obscured|Exhaustion|Constitution|Difficult Terrain)\b")

wild_days = st.builds(
    lambda terrain, feet, varied, spare, **ruled: day_from(
        (7, 7, 7), setting(terrain=terrain, site={"elevation_ft": feet}, varied_senses=varied), spare, **ruled
    ),
    terrain=st.sampled_from(["grassland", "desert", "forest", "sea"]),
    feet=st.sampled_from([0, 11_000]),
    varied=st.booleans(),
    spare=st.integers(0, 99),
    high_f=st.integers(-60, 130),
    wind_mph=st.integers(0, 110),
    sky=st.sampled_from(Sky),
    ground=st.sampled_from(Ground),
)


def lines(game, day, moon=Moonlight.HALF, people=ANYONE, on_road=True):
    return game.effects(day, Units.IMPERIAL, moon=moon, people=people, on_road=on_road)


def said(game, part="day", terrain="grassland", moon=Moonlight.HALF, **ruled):
    calm = {"high_f": 60, "low_f": 50, "wind_mph": 2, "sky": Sky.CLEAR}
    day = day_from((7, 7, 7), setting(terrain=terrain), **calm | ruled)
    return [f"{line.subject} {line.value}" for line in getattr(lines(game, day, moon), part)]


def hazard(game, felt_f, mph=0, zone=HUMAN, hours=0, **figures):
    now = Conditions(Sky.CLEAR, felt_f, mph, Ground.DRY, Terrain.GRASSLAND)
    return game.hazard(now, Person("Ada", zone, figures), Units.IMPERIAL, hours)


def test_no_two_games_share_a_figures_name():
    assert len(FIGURES) == sum(len(game.figures) for game in GAMES.values())


@given(wild_days, st.sampled_from(Moonlight))
def test_gurps_gives_the_released_lines(day, moon):
    assert lines(GURPS, day, moon) == effects_of(
        day, Units.IMPERIAL, moon=moon, people=[("", HUMAN)], on_road=True
    )


@given(wild_days, st.sampled_from(Moonlight), st.booleans())
def test_each_game_keeps_to_its_own_words(day, moon, on_road):
    fifth, plain = (
        [line for part in lines(game, day, moon, on_road=on_road) for line in part] for game in (FIFTH, PLAIN)
    )
    assert not GURPS_TERMS.search(str([*fifth, *plain]))
    assert not FIFTH_TERMS.search(str(plain))
    assert all(line.value for line in plain)
    assert not re.search(r"[\d×½]", str([line.value for line in plain if line.subject != "Waves"]))


@given(wild_days)
def test_plain_words_tell_whatever_matters_in_gurps(day):
    twins = {"Travel": "Travel", "Wheels": "The ground", "Vision": "Sight", "Sandstorm": "Blown sand"}
    twins |= {"Cold": "Cold", "Heat": "Heat", "Sunburn": "Bare skin", "Snow-blindness": "The glare"}
    twins |= {"Open flames": "Open flames", "Waves": "Waves", "Long shots": "Long shots", "Water": "Decks"}
    twins |= {"Darkness": "The night", "Navigation (Air, Sea)": "The stars", "Objects": "The wind"}
    for in_gurps, in_words in zip(lines(GURPS, day), lines(PLAIN, day), strict=True):
        assert {twins[one.subject] for one in in_gurps if one.subject in twins} - {"Sight", "Blown sand"} <= {
            one.subject for one in in_words
        }
    by_day = [{one.subject for one in lines(game, day).day} for game in (GURPS, PLAIN)]
    assert all((theirs in by_day[0]) == (twins[theirs] in by_day[1]) for theirs in ("Vision", "Sandstorm"))


def test_a_blizzard_in_plain_words():
    assert said(PLAIN, high_f=10, low_f=0, wind_mph=45, sky=Sky.SNOWY, ground=Ground.SNOW) == [
        "Travel is a crawl",
        "The ground drags at feet and stops wheels",
        "The wind makes every step a struggle",
        "Sight ends at a bowshot",
        "Voices are lost, even at a shout",
        "Cold can kill within the hour",
    ]


def test_plain_words_name_those_who_suffer():
    people = [Person("Ada"), Person("Ssk", ComfortZone(60, 115))]
    [line] = lines(PLAIN, day_from((7, 7, 7), high_f=50, wind_mph=0, sky=Sky.CLEAR), people=people).day
    assert line.subject == "For Ssk, cold"


@pytest.mark.parametrize(
    ("weather", "expected"),
    [
        ({"wind_mph": 19}, []),
        ({"wind_mph": 20}, ["Ranged weapon attacks Disadvantage", "Open flames go out"]),
        (
            {"wind_mph": 20, "part": "night"},
            ["Darkness Heavily Obscured", "Ranged weapon attacks Disadvantage", "Open flames go out"],
        ),
        ({"wind_mph": 20, "part": "special"}, ["Fliers land each turn, or fall", "Fog is blown away"]),
        (
            {"wind_mph": 20, "terrain": "desert"},
            ["Perception Disadvantage", "Ranged weapon attacks Disadvantage", "Open flames go out"],
        ),
        ({"sky": Sky.DRIZZLY}, []),
        (
            {"sky": Sky.RAINY},
            ["Travel ×½", "The area Lightly Obscured", "Perception Disadvantage", "Open flames go out"],
        ),
        (
            {"sky": Sky.SNOWY, "high_f": 20, "low_f": 10},
            ["Travel ×½", "The area Lightly Obscured", "Perception Disadvantage"],
        ),
        ({"ground": Ground.MUD}, ["Travel ×½", "Ground Difficult Terrain", "Wheels stuck"]),
        ({"high_f": 1, "low_f": 0}, []),
        ({"high_f": 0, "low_f": 0}, ["Cold DC 10 Constitution save"]),
        ({"high_f": 99}, []),
        ({"high_f": 100}, ["Heat DC 5 Constitution save"]),
        ({"part": "night"}, ["Darkness Heavily Obscured"]),
        ({"part": "night", "moon": Moonlight.FULL}, ["Dim Light Lightly Obscured"]),
    ],
)
def test_fifth_editions_lines(weather, expected):
    assert said(FIFTH, **weather) == expected


@pytest.mark.parametrize(
    ("felt_f", "figures", "number"),
    [
        (34, {}, 10),
        (-9, {}, 10),
        (-10, {}, 9),
        (-40, {"health": 12}, 8),
        (20, {"health": 12, "survival_arctic": 14, "survival_desert": 18}, 14),
        (20, {"health": 12, "survival_arctic": 9}, 12),
        (20, {"clothing": "light", "wetness": "wet", "encumbrance": "heavy"}, 0),
        (20, {"clothing": "arctic"}, 15),
        (20, {"clothing": "heated"}, 20),
        (81, {"clothing": "light", "wetness": "wet"}, 10),
        (99, {"encumbrance": "medium"}, 8),
        (100, {"survival_desert": 13, "survival_arctic": 18}, 12),
        (121, {"encumbrance": "extra_heavy"}, 3),
    ],
)
def test_gurps_targets(felt_f, figures, number):
    assert hazard(GURPS, felt_f, **figures).number == number


def test_gurps_asks_nothing_within_the_comfort_zone():
    assert [hazard(GURPS, 35), hazard(GURPS, 80), hazard(GURPS, 0, zone=ComfortZone(-20, 50))] == [None] * 3


def test_wind_brings_cold_rolls_closer_together_but_not_those_for_heat():
    assert [hazard(GURPS, 20, mph).minutes for mph in (9, 10, 29, 30)] == [30, 15, 15, 10]
    assert hazard(GURPS, 95, 40).minutes == 30


def test_heat_makes_exertion_dearer():
    extra = [re.findall(r"\+(\d) FP", hazard(GURPS, felt_f).why) for felt_f in (90, 91, 120, 121)]
    assert extra == [[], ["1"], ["1"], ["2"]]


@pytest.mark.parametrize(("health", "critical_from"), [(16, 18), (15, 17), (5, 15)])
def test_only_a_critical_failure_in_heat_costs_a_die(health, critical_from):
    def costs(felt_f, total):
        return {GURPS.cost(hazard(GURPS, felt_f, health=health), 0, total, key) for key in range(60)}

    assert costs(85, critical_from) == {1, 2, 3, 4, 5, 6}
    assert costs(85, critical_from - 1) == costs(20, 18) == {1}
    assert costs(-200, 4) == {0}


@pytest.mark.parametrize(
    ("high_f", "terrain", "water"),
    [(80, "desert", "2 quarts"), (81, "jungle", "3 quarts"), (81, "desert", "5 quarts")],
)
def test_water_in_gurps(high_f, terrain, water):
    assert (
        GURPS.water(day_from((7, 7, 7), setting(terrain=terrain), high_f=high_f), Person(), Units.IMPERIAL)
        == water
    )


def test_resistance_passes_only_its_own_kind():
    def rolls(resistance):
        return [bool(hazard(FIFTH, felt_f, resistance=resistance)) for felt_f in (0, 100)]

    assert list(map(rolls, ["none", "cold", "fire", "both"])) == [[1, 1], [0, 1], [1, 0], [0, 0]]


def test_the_dc_of_heat_rises_each_hour_and_that_of_cold_does_not():
    assert throw(FIFTH, hazard(FIFTH, 100, constitution_save=2), 4, [4] * 4, 0)[1] == [0, 0, 1, 1]
    assert throw(FIFTH, hazard(FIFTH, 100, hours=3), 2, [8, 8], 0)[1] == [0, 1]
    assert throw(FIFTH, hazard(FIFTH, 0, constitution_save=-1), 3, [10, 11, 11], 0)[1] == [1, 0, 0]


def test_armour_takes_the_lower_of_two_dice_in_heat_only():
    def mean(felt_f, armour):
        totals = throw(FIFTH, hazard(FIFTH, felt_f, armour=armour), 2000, [], 0, "seed")[0]
        return sum(totals) / len(totals)

    assert mean(100, "medium") == pytest.approx(7.175, abs=0.35)
    assert mean(100, "light") == mean(0, "heavy") == pytest.approx(10.5, abs=0.35)


def test_two_short_stretches_throw_what_one_long_one_does():
    cold = hazard(GURPS, 20)
    whole = throw(GURPS, cold, 2, [], 0, "seed")[0]
    assert whole == throw(GURPS, cold, 1, [], 0, "seed")[0] + throw(GURPS, cold, 1, [], 2, "seed")[0]


@pytest.mark.parametrize(
    ("typed", "cause"), [([9, 9, 9], "takes 2 rolls"), ([2], "3 to 18"), ([9.0], "3 to 18")]
)
def test_impossible_dice_are_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        throw(GURPS, hazard(GURPS, 20), 1, typed, 0)
