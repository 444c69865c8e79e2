"""A campaign's game holds on every page, and changes nothing but what the weather does to characters."""

import io
import json
import re
from functools import partial

import pytest
from django.core.management import call_command
from hypothesis import given, settings

from campaigns.journal.formats import FORMATS
from campaigns.models import Campaign, DiseaseCheck
from campaigns.play.characters import add_character
from campaigns.play.checks import roll_checks
from campaigns.play.hazards import roll_hazards
from campaigns.play.journeys import set_out
from campaigns.sample.story import make_sample
from tests.campaigns.games.playing import choose, report_of
from tests.campaigns.journal.files import text_of
from tests.campaigns.views.browsing import Browser
from tests.factories import act, add_hex, rule, skip
from tests.promises.evenings import a_world, evenings, play, settings_of_a_world
from tests.scene import set_the_scene
from tests.weather.overland.test_games import FIFTH_TERMS, GURPS_TERMS
from weather.errors import InputError

WILD = {
    "gale": ("grassland", {"sky": "rainy", "high_f": 50, "wind_mph": 80, "ground": "mud"}),
    "blizzard": ("forest", {"sky": "snowy", "high_f": -5, "low_f": -30, "wind_mph": 45, "ground": "snow"}),
    "glare": ("hills", {"sky": "sunbaked", "high_f": 20, "wind_mph": 5, "ground": "snow"}),
    "sandstorm": (
        "desert",
        {"sky": "sunbaked", "high_f": 125, "low_f": 101, "wind_mph": 60, "ground": "dry"},
    ),
    "sea": ("sea", {"sky": "drizzly", "high_f": 45, "wind_mph": 65}),
}


def words_in(response, path):
    text = text_of(response.getvalue(), path.rpartition("=")[2])
    if "json" in response["Content-Type"]:
        return str(json.loads(text))
    # Tokens are random letters.
    return re.sub(r"(?<![\w-])[\w-]{24}(?![\w-])", "", text)


def everything_read(client, party):
    """Every page of the GM's and the players', and every download, through a run of wild days."""
    campaign, scene = party.campaign, set_the_scene(party)
    table, link = campaign.get_absolute_url(), party.player_path
    daily = [scene.pages[name] for name in ("table", "calculators", "cold and heat")]
    daily += [link, f"{link}forecast.json", f"{table}map/?hex=0102"]

    def read(*paths):
        for path in paths:
            response = client.get(path, follow=True)
            assert response.status_code == 200, path
            yield path, words_in(response, path)

    yield from read(*scene.pages.values(), link)
    act(roll_checks, party, day=party.day, typed={})
    yield from read(scene.pages["checks"], *daily)
    for number, (terrain, weather) in enumerate(WILD.values(), start=1):
        party.hex.terrain = terrain
        party.hex.save()
        rule(party, first_day=party.day + 1, **weather)
        skip(party, 1)
        if report_of(party).hazards and report_of(party).hazards.night:
            act(roll_hazards, party, hours=number, night=True)
        yield from read(*daily)
    party.hex.terrain = "grassland"
    party.hex.save()
    act(set_out, party, to=add_hex(campaign, "0104"))
    yield from read(
        f"{party.get_absolute_url()}&since=1&asked=30", scene.pages["planner"], link, f"{link}map/"
    )
    for root in (f"{table}journal/", f"{link}journal/"):
        yield from read(root, *(f"{root}{view}/" for view in ("month", "download")))
        yield from read(*(f"{root}download/?format={one}" for one in FORMATS))


@pytest.mark.parametrize(("game", "foreign"), [("5e", [GURPS_TERMS]), ("plain", [GURPS_TERMS, FIFTH_TERMS])])
def test_no_other_games_terms_reach_anyone(gm_client, party, game, foreign):
    choose(party.campaign, game)
    pages = list(everything_read(gm_client, party))
    assert [(path, found[0]) for path, text in pages for one in foreign if (found := one.search(text))] == []
    assert {path for path, text in pages if "GURPS" in text} == {"/new/", "/c/thornmoor/effects/"}
    downloads = [text for path, text in pages if "format=" in path]
    assert all(("Exhaustion" if game == "5e" else "week in the wet") in text for text in downloads)


def test_the_same_walk_finds_gurps_wherever_it_belongs(gm_client, party):
    found = {path for path, text in everything_read(gm_client, party) if GURPS_TERMS.search(text)}
    for part in ("?party=", "calculators", "cold-and-heat", "characters", "forecast.json", "=pdf", "=xlsx"):
        assert any(part in path for path in found), part


@pytest.mark.django_db
@settings(max_examples=10)
@given(settings_of_a_world, evenings)
def test_the_game_changes_no_weather_ground_miles_or_streak(options, evening):
    def played(game):
        with a_world(options | {"game": game}) as campaign:
            # A roll for cold is refused in one game and made in another, and names follow the revision.
            play(campaign, [move for move in evening if move[0] != "endure"])
            return [
                (
                    [
                        (one.day, one.weather.as_weather(), sorted(map(str, one.streaks.values())))
                        for one in party.days.order_by("day")
                    ],
                    (
                        party.hex.label,
                        party.journey.get("carried"),
                        party.active and report_of(party).distance,
                    ),
                )
                for party in campaign.parties.all()
            ]

    assert played("gurps") == played("5e") == played("plain")


def test_the_game_is_chosen_at_the_start_and_in_the_settings(gm, campaign):
    gm.open("/new/").press("By the book", name="Vale", game="5e")
    vale = Campaign.objects.get(name="Vale")
    assert vale.game == "5e"
    assert "now Plain words" in gm.open("/c/vale/effects/").press("Use this game", game="plain").text
    gm.open("/c/vale/settings/").press("Save")
    assert Campaign.objects.get(name="Vale").game == "plain"


@pytest.mark.parametrize("game", ["5e", "plain"])
def test_the_sample_and_the_next_campaign_start_in_the_gms_latest_game(gm, campaign, monkeypatch, game):
    monkeypatch.setattr("campaigns.views.home.make_sample", partial(make_sample, days=9, hexes=9))
    choose(campaign, game)
    assert gm.open("/new/").html.select_one("[name=game] [selected]")["value"] == game
    gm.open("/").press("Open a sample")
    sample = Campaign.objects.latest("pk")
    assert (sample.game, DiseaseCheck.objects.exists()) == (game, True)


def test_a_request_without_a_game_gets_gurps(gm_client):
    gm_client.post("/new/", {"name": "Vale", "terrain": "hills"})
    assert Campaign.objects.get(name="Vale").game == "gurps"


def test_an_unknown_game_is_refused(campaign):
    with pytest.raises(InputError, match="gurps, 5e, plain"):
        choose(campaign, "chess")


def test_a_character_keeps_each_games_figures_through_a_switch(gm, party, company):
    path = f"/c/thornmoor/parties/{party.pk}/characters/{company[0].pk}/"
    gm.open(path).press("Save", survival_arctic=14, clothing="arctic", low=20)
    for game, typed in (("5e", {"constitution_save": -1, "armour": "heavy"}), ("plain", {"high": 95})):
        gm.open("/c/thornmoor/effects/").press("Use this game", game=game)
        gm.open(path).press("Save", **typed)
    ada = party.characters.get(name="Ada")
    assert (ada.health, ada.comfort_zone) == (12, (20, 95))
    assert ada.figures == {
        "survival_arctic": 14,
        "clothing": "arctic",
        "constitution_save": -1,
        "armour": "heavy",
    }
    gm.open("/c/thornmoor/effects/").press("Use this game", game="gurps")
    listed = gm.open(path).press("Save", survival_arctic="").text
    assert "HT 12 · 20° to 95 °F · arctic clothes" in listed
    assert "Survival" not in listed


def test_a_released_request_to_edit_a_character_keeps_their_figures(gm_client, party):
    ada = act(add_character, party, name="Ada", health=10, figures={"clothing": "light"})
    sent = {"name": "Ada", "health": 11, "low": 35, "high": 90, "revision": party.campaign.revision}
    gm_client.post(f"/c/thornmoor/parties/{party.pk}/characters/{ada.pk}/", sent)
    ada.refresh_from_db()
    assert (ada.health, ada.figures) == (11, {"clothing": "light"})


@pytest.mark.parametrize(
    "figures",
    [
        {"survival_arctic": 0},
        {"constitution_save": 31},
        {"constitution_save": "2"},
        {"clothing": 1},
        {"luck": 3},
    ],
)
def test_an_impossible_figure_is_refused_by_name(party, figures):
    with pytest.raises(InputError) as refusal:
        act(add_character, party, name="Ada", health=10, figures=figures)
    assert [refusal.value.field] == list(figures)


@pytest.mark.parametrize(("typed", "bonus"), [("+2", 2), ("+ 5", 5), ("−1", -1)])
def test_a_save_is_typed_as_on_a_character_sheet(gm, party, typed, bonus):
    choose(party.campaign, "5e")
    form = gm.open(f"/c/thornmoor/parties/{party.pk}/characters/new/")
    assert form.html.select_one("[name=constitution_save]")["type"] == "text"
    form.press("Save", name="Ada", constitution_save=typed)
    assert party.characters.get().figures == {"constitution_save": bonus}


def test_an_impossible_figure_stays_in_its_field(gm, party):
    page = gm.open(f"/c/thornmoor/parties/{party.pk}/characters/new/").press(
        "Save", name="Cy", survival_desert=99
    )
    assert "50" in page.error_at("survival_desert")
    assert (page.value_of("survival_desert"), page.value_of("name")) == (["99"], ["Cy"])


@pytest.mark.parametrize(
    ("game", "typed", "told"),
    [
        ("5e", {"health": -1, "roll": 10}, "rolled 10 − 1 on a DC 10 Constitution save and falls ill"),
        ("5e", {"health": 0, "roll": 20}, "rolled 20 + 0 on a DC 10 Constitution save and stays well"),
        ("plain", {"roll": 1}, "falls ill after a week in the wet"),
        ("gurps", {"health": 12, "roll": 12}, "rolled 12 against HT 12 and stays well"),
    ],
)
def test_a_disease_check_stays_in_the_words_of_its_game(gm, party, game, typed, told):
    choose(party.campaign, game)
    rule(party, days=7, sky="rainy", high_f=60)
    skip(party, 6)
    typed = {party.key if name == "roll" else name: value for name, value in typed.items()}
    assert told in gm.open(party.get_absolute_url()).press("Roll", **typed).text
    gm.open("/c/thornmoor/effects/").press("Use this game", game="plain" if game == "5e" else "5e")
    assert str(DiseaseCheck.objects.get()) == f"The party {told}"
    assert told in Browser().open(f"{party.player_path}journal/").text


@pytest.mark.parametrize("game", ["5e", "plain"])
def test_the_gms_own_effects_go_on_top_of_any_game(party, game):
    choose(party.campaign, game)
    set_the_scene(party)
    assert report_of(party).effects.day[-1].subject == "Forage"


def rolled(*arguments):
    out = io.TextIOWrapper(io.BytesIO(), "utf-8")
    call_command("roll", "--modifiers=-11,-11,0,0", "--seed", "s", *arguments, stdout=out)
    out.seek(0)
    return out.read()


@pytest.mark.parametrize(
    ("game", "cold"), [("gurps", r"every (30|15|10) minutes"), ("5e", "DC 10"), ("plain", "kill|freezes")]
)
def test_roll_adds_a_games_effects_and_nothing_else(game, cold):
    rows = json.loads(rolled("--format", "json", "--rules", game))
    for row in rows:
        assert re.search(
            cold, next(line["value"] for line in row.pop("effects") if line["subject"] == "Cold")
        )
    assert rows == json.loads(rolled("--format", "json"))
    for layout in ("csv", "table"):
        heading, *_, last = rolled(
            "--format", layout, "--rules", game, "--words", "--forecast", "1"
        ).splitlines()
        assert heading.lower().endswith("effects")
        assert re.search(cold, last)
