from collections import Counter

import pytest

from tests.weather.overland.days import day_from, seeded_days, setting
from weather.climate import builtin
from weather.climate.settled import settled
from weather.overland.inputs import Options, Setting, Storms
from weather.overland.rolls import PlaceDice
from weather.overland.spare import STORM_FACES, spare_of
from weather.overland.storms import wind_mph, wind_odds
from weather.overland.why import explain
from weather.units import Units

FIERCEST = spare_of(0, 0, STORM_FACES - 1, 0, 0)


def days_a_year(code, storms, drifting, mph):
    options = Options(drifting_systems=drifting, storms=storms)
    seasons = [settled(Setting(modifiers, options=options)).wind_mph for modifiers in builtin(code).table]
    return sum(chance for winds in seasons for speed, chance in winds.items() if speed >= mph) * 365 / 4


@pytest.mark.parametrize("drifting", [False, True])
@pytest.mark.parametrize(
    ("code", "storms", "mph", "least", "most"),
    [
        ("Cfb", Storms.NONE, 39, 0, 0),
        *((code, Storms.TRUE, 39, 0.3, 4) for code in ("Cfb", "Cfa", "Dfa")),
        ("Cfc", Storms.TRUE, 39, 15, 40),
        ("Cfb", Storms.TRUE, 55, 0.05, 0.5),
        ("Cfb", Storms.DRAMATIC, 39, 10, 25),
        ("Cfb", Storms.DRAMATIC, 55, 1.5, 5),
    ],
)
def test_gales_come_as_often_as_they_should(code, storms, drifting, mph, least, most):
    assert least <= days_a_year(code, storms, drifting, mph) <= most


@pytest.mark.parametrize(
    ("terrain", "day_modifier", "force"), [("sea", 4, 12), ("sea", 0, 11), ("grassland", 4, 11)]
)
def test_a_hurricane_needs_a_warm_sea(terrain, day_modifier, force):
    where = setting((day_modifier, -2, 0, 0), terrain=terrain, storms=Storms.TRUE)
    assert day_from((7, 7, 10 if terrain == "sea" else 12), where, FIERCEST).beaufort.force == force


@pytest.mark.parametrize("storms", [Storms.TRUE, Storms.DRAMATIC])
def test_storms_change_only_the_speed_of_days_that_were_windy(storms):
    plain, stormy = (
        seeded_days(PlaceDice("seed", "x"), setting(storms=kind), 1500) for kind in (Storms.NONE, storms)
    )
    changed = [
        (one, other) for one, other in zip(plain, stormy, strict=True) if one.wind_mph != other.wind_mph
    ]
    assert changed
    assert all(one.wind_mph >= 20 and other.wind_mph >= 39 for one, other in changed)
    assert [(day.results, day.sky, day.dawn) for day in plain] == [
        (day.results, day.sky, day.dawn) for day in stormy
    ]


@pytest.mark.parametrize("result", [9, 10, 12, 13])
def test_the_odds_agree_with_every_face_of_the_die(result):
    where = setting(storms=Storms.TRUE if result > 10 else Storms.DRAMATIC)
    speeds = Counter(
        min(75, wind_mph(result, spare_of(0, 0, face, 0, face), where)) for face in range(STORM_FACES)
    )
    told = Counter()
    for mph, chance in wind_odds(result, where).items():
        told[min(75, mph)] += chance * STORM_FACES
    assert dict(told) == pytest.approx(dict(speeds))


@pytest.mark.parametrize(
    ("spare", "why"),
    [
        (0, "storm die 1 of 1,000, needing 801: no storm: 35 mph"),
        (FIERCEST, "needing 801: a storm, which makes it 17: 65 mph"),
    ],
)
def test_the_why_line_shows_the_storm_die(spare, why):
    assert (
        why in dict(explain(day_from((7, 7, 12), setting(storms=Storms.TRUE), spare), Units.IMPERIAL))["Wind"]
    )
