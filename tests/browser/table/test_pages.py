import pytest
from playwright.sync_api import expect

from campaigns.lengths import NAME_LENGTH
from campaigns.models import Character
from campaigns.play.hazards import roll_hazards
from campaigns.play.shelter import shelter_some
from tests.browser.helpers import assert_sound
from tests.browser.table.playing import press
from tests.campaigns.games.playing import choose, freeze
from tests.factories import act
from tests.scene import set_the_scene


@pytest.fixture
def pages(party):
    return set_the_scene(party).pages


def test_the_table_is_sound_with_everything_open_and_a_mistake_showing(table, pages):
    table.reload()
    table.keyboard.press("f")
    table.get_by_label("Hex to wake in").fill("Atlantis")
    table.keyboard.press("Enter")
    expect(table.get_by_text("There is no hex Atlantis")).to_be_visible()
    table.locator("details").evaluate_all("all => all.forEach(one => one.open = true)")
    expect(table.locator("#answer-shot")).to_be_visible()
    assert_sound(table)


def test_a_field_shows_only_when_it_applies(table, pages):
    table.goto(pages["hex"])
    expect(table.get_by_label("nearest land")).to_be_hidden()
    table.get_by_label("Terrain").select_option("Sea")
    expect(table.get_by_label("nearest land")).to_be_checked()
    expect(table.get_by_label("nearest land")).to_be_visible()

    table.goto(pages["ruling"])
    expect(table.get_by_label("Radius in hexes")).to_be_hidden()
    table.get_by_label("within a radius").check()
    table.get_by_label("Radius in hexes").fill("")
    press(table, "Set it")
    expect(table.get_by_text("Give a radius.")).to_be_visible()
    assert_sound(table)


def test_choosing_a_way_to_play_shows_its_options_and_they_can_be_changed(table, campaign):
    table.goto(f"/c/{campaign.slug}/settings/")
    table.get_by_label("Living weather").check()
    expect(table.get_by_label("Storms", exact=True)).to_be_visible()
    expect(table.get_by_label("Storms", exact=True)).to_have_value("true")
    table.get_by_label("Cooler with height").uncheck()
    table.reload()
    assert_sound(table)
    table.get_by_role("button", name="Save").click()
    expect(table.get_by_text("Saved.")).to_be_visible()
    campaign.refresh_from_db()
    assert (campaign.drifting_systems, campaign.natural_temperatures, campaign.altitude_cooling) == (
        True,
        True,
        False,
    )


@pytest.mark.parametrize("game", ["gurps", "5e", "plain"])
def test_a_blizzard_is_sound_in_each_game_with_the_longest_names(table, party, pages, game):
    Character.objects.update(name="W" * NAME_LENGTH)
    choose(party.campaign, game)
    act(shelter_some, party, characters=party.characters.all()[:1], until_further_notice=True)
    freeze(party, sky="snowy", wind_mph=60)
    if game != "plain":
        act(roll_hazards, party, hours=2)
    for path in (party.player_path, pages["table"], pages["cold and heat"], pages["calculators"]):
        table.goto(path)
        assert_sound(table)


def test_another_games_calculator_answers_as_the_gm_types(table, party):
    choose(party.campaign, "5e")
    table.reload()
    table.keyboard.press("c")
    table.get_by_label("Wind (mph)").fill("47")
    expect(table.locator("#answer-effects")).to_contain_text("strong wind, 47 mph")
