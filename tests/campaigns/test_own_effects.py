from contextlib import suppress
from dataclasses import replace
from itertools import product

import pytest
from django.urls import reverse
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from campaigns.history.effect_odds import odds_of
from campaigns.history.world import World
from campaigns.importers.own_effects import read_effects_table, write_effects_table
from campaigns.play.own_effects import delete_effect, import_effects, save_effect
from tests.campaigns.logs.files import workbook
from tests.factories import rule, weather_on
from weather.errors import InputError
from weather.overland.chill import felt_f
from weather.overland.effects import Effect
from weather.overland.effects.own import Conditions, OwnEffect, Time, own_effects_of
from weather.overland.ground import Ground
from weather.overland.sky import Sky, sky_for
from weather.season import Season
from weather.terrain import Terrain
from weather.units import Units

FORAGE = OwnEffect("Forage −2", skies=(Sky.FLURRY, Sky.SNOWY))
WOLVES = OwnEffect("Wolves hunt", feels_to_f=10, time=Time.NIGHT, secret=True)


def some_of(kind):
    return st.sets(st.sampled_from(kind), max_size=2).map(
        lambda chosen: tuple(one for one in kind if one in chosen)
    )


EFFECTS = st.builds(
    OwnEffect,
    text=st.sampled_from(["Forage −2", "-2 to hit", "'=1+1", 'A "b", c; d']),
    skies=some_of(Sky),
    feels_from_f=st.none() | st.integers(-40, 60),
    feels_to_f=st.none() | st.integers(-40, 60),
    wind_from_mph=st.none() | st.integers(0, 12),
    wind_to_mph=st.integers(0, 12),
    grounds=some_of(Ground),
    terrains=some_of(Terrain),
    time=st.sampled_from(Time),
    secret=st.booleans(),
)


def keep(campaign, *effects, replace=False):
    import_effects(campaign=campaign, revision=campaign.revision, effects=effects, replace=replace)


def test_an_effect_is_listed_by_day_or_by_night_with_its_cause(party):
    rule(party, sky="rainy", high_f=40, low_f=20, wind_mph=2, ground="mud")
    own = [
        FORAGE,
        OwnEffect("Slack bowstrings", skies=(Sky.RAINY,), wind_to_mph=2),
        OwnEffect("Stuck ×½", grounds=(Ground.MUD,), terrains=(Terrain.GRASSLAND,)),
        OwnEffect("Too warm", feels_from_f=41),
        OwnEffect("Wrong time", feels_from_f=40, time=Time.NIGHT),
    ]
    found = own_effects_of(own, weather_on(party, 1), Units.METRIC)
    assert found.day == [
        Effect("Slack bowstrings", "", "rainy, 3 km/h wind, by day only"),
        Effect("Stuck", "×½", "mud underfoot, grassland"),
    ]
    assert found.night == [Effect("Forage", "−2", "snowy")]


@settings(max_examples=25)
@given(EFFECTS)
def test_an_effect_is_refused_only_if_no_weather_fits_it(effect):
    effect = replace(effect, grounds=(), terrains=(), time=Time.ANY)
    weathers = (
        Conditions(sky_for(result, air_f, mph), felt_f(air_f, mph, simple), mph, Ground.DRY, Terrain.HILLS)
        for result, air_f, mph, simple in product(
            (-2, 0, 4, 5, 6, 7, 10), range(-45, 75), range(13), (False, True)
        )
    )
    assume(list(effect.faults(Units.IMPERIAL)))
    assert not any(effect.applies(now, now) for now in weathers)


@pytest.mark.parametrize(
    ("conditions", "field", "cause"),
    [
        ({"skies": (Sky.SNOWY,), "feels_from_f": 40}, "feels_from_f", "snow needs 0 °C or less"),
        ({"skies": (Sky.FOGGY,), "feels_to_f": 20}, "feels_to_f", "need over 0 °C"),
        ({"skies": (Sky.FOGGY,), "wind_from_mph": 5}, "wind_from_mph", "fog needs still air"),
        ({"grounds": (Ground.MUD,), "terrains": (Terrain.SEA,)}, "grounds", "no ground at sea"),
        ({"feels_from_f": 50, "feels_to_f": 32}, "feels_to_f", "0 °C is below 10 °C"),
        ({"wind_to_mph": 900}, "wind_to_mph", "to 483 km/h"),
    ],
)
def test_what_can_never_apply_is_refused_at_its_field(campaign, conditions, field, cause):
    effect = OwnEffect("Never", **conditions)
    [fault] = effect.faults(Units.METRIC)
    assert fault.field == field
    assert cause in str(fault)
    with pytest.raises(InputError):
        keep(campaign, effect)


def test_the_odds_follow_the_climate_and_the_season(campaign):
    world = World(campaign)
    cold, tropical = (odds_of(FORAGE, world, code) for code in ("Dfb", "Af"))
    assert cold.seasons[Season.WINTER] > cold.overall > cold.seasons[Season.SUMMER]
    assert tropical.overall == 0
    assert odds_of(OwnEffect("Always"), world, "Cfb").overall == 1
    mud = OwnEffect("Mud", grounds=(Ground.MUD,), terrains=(Terrain.FOREST,))
    assert odds_of(mud, world, "Cfb").overall == 0
    assert (
        odds_of(replace(mud, terrains=(Terrain.FOREST, Terrain.GRASSLAND)), world, "Cfb").terrain
        == "grassland"
    )


def test_effects_are_edited_in_place_and_imported_beside_or_instead(campaign):
    keep(campaign, FORAGE, WOLVES)
    worse = replace(FORAGE, text="Forage −4")
    save_effect(campaign=campaign, revision=campaign.revision, effect=worse, instead_of=FORAGE)
    keep(campaign, WOLVES, FORAGE)
    assert campaign.effects == [worse, WOLVES, FORAGE]
    with pytest.raises(InputError, match="already"):
        save_effect(campaign=campaign, revision=campaign.revision, effect=worse, instead_of=None)
    delete_effect(campaign=campaign, revision=campaign.revision, effect=WOLVES)
    keep(campaign, FORAGE, WOLVES, replace=True)
    campaign.refresh_from_db()
    assert campaign.effects == [FORAGE, WOLVES]
    with pytest.raises(InputError, match="at most 100"):
        keep(campaign, *(OwnEffect(str(number)) for number in range(99)))


def test_players_get_the_public_effects_as_text_and_never_the_secret_ones(gm_client, campaign, party):
    keep(campaign, OwnEffect("@everyone <b>*slips*</b>"), OwnEffect("Wolves hunt", secret=True))
    table = gm_client.get(party.get_absolute_url()).text
    assert table.count("Wolves hunt") == 1
    assert "<b>" not in table
    page, facts = (gm_client.get(reverse(name, args=[party.token])) for name in ("player", "player-json"))
    assert "slips" in page.text
    assert "Wolves" not in page.text + facts.text
    assert "@\u200beveryone \\<b\\>\\*slips\\*" in facts.json()["text"]


@given(EFFECTS)
def test_a_set_imports_as_it_was_exported(effect):
    assume(not list(effect.faults(Units.IMPERIAL)))
    assert read_effects_table(write_effects_table([effect, WOLVES])) == ([effect, WOLVES], [])


def test_a_column_that_hides_effects_may_have_another_name():
    assert read_effects_table(b"Effect,GM only\nWolves,yes").effects[0].secret


def test_a_set_is_read_as_people_write_it():
    rows = [
        ["My set"],
        ["effect", "SKY", "Feels to (°C)", "Wind from", "Page"],
        ["Forage −2", "Snow", "-5", "32 km/h", 9],
    ]
    assert read_effects_table(workbook(Notes=[["Hello"]], Set=rows)) == (
        [replace(FORAGE, feels_to_f=23, wind_from_mph=20)],
        ["Columns that were not read: “Page”."],
    )


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("Effect,Sky\nA,rain\nB,frogs", "Line 3, under Sky: “frogs” is unknown"),
        ("Effect,Sky,Wind from\nA,fog,9", "Line 2, under Wind from: This can never apply"),
        ("Effect,Feels to\nA,cold", "Line 2, under Feels to: “cold” is not a number"),
        ("Effect,Secret\nA,maybe", "Line 2, under Secret"),
        ("Effect,Sky\n,rain", "Line 2, under Effect: Write the effect"),
        ("Hex,Terrain\n0101,forest", "No effects were found"),
    ],
)
def test_a_line_that_cannot_be_read_is_named(table, message):
    with pytest.raises(InputError, match=message):
        read_effects_table(table.encode())


@given(
    st.lists(st.sampled_from(["", "snow", "-3", "1e99", "night", "sea"]) | st.text(max_size=6), max_size=10)
)
def test_any_line_is_read_or_refused(cells):
    with suppress(InputError):
        [effect, *_], _ = read_effects_table(write_effects_table([]) + ",".join(cells).encode())
        assert not list(effect.faults(Units.IMPERIAL))
