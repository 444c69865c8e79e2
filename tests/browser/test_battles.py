"""Each game, played on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, assert_sound, sign_in
from tests.factories import UserFactory


@pytest.fixture
def table(phone):
    sign_in(phone, UserFactory())
    return phone


def tap(page, name):
    page.get_by_role("button", name=name).tap()


def start(page, game, opening, *options):
    page.goto("/battles/")
    page.get_by_role("link", name="Start a battle").tap()
    page.get_by_role("link", name=game).tap()
    expect(page.get_by_role("link", name=game)).to_have_attribute("aria-current", "page")
    page.get_by_label("South player").fill("Ann")
    page.get_by_label("North player").fill("Bo")
    page.get_by_label("Opening weather").select_option(label=opening)
    for option in options:
        page.get_by_label(option).check()
    tap(page, "Start the battle")


def give_dice(page, roll, *faces, towards=None):
    expect(page.locator(".battle-question h2")).to_have_text(roll)
    for index, face in enumerate(faces):
        page.locator("fieldset.battle-die").nth(index).get_by_label(str(face)).tap()
    if towards:
        page.get_by_role("button", name=towards, exact=True).tap()
    tap(page, "Use these dice")


def tap_at(svg, across, down):
    """At shares of its width and height."""
    box = svg.bounding_box()
    svg.tap(position={"x": box["width"] * across, "y": box["height"] * down})


def test_dystopian_wars_with_a_choice_a_moved_cloud_and_an_opponent_watching(table, open_page):
    start(table, "Dystopian Wars", "Pleasant (7)")
    tap(table, "Real dice")
    give_dice(table, "The wind’s point", 2)
    give_dice(table, "How many clouds", 1)
    expect(table.get_by_text("Place cloud 1")).to_be_visible()
    assert_sound(table)
    give_dice(table, "Place cloud 1", 6, 6, 4, towards="S")
    expect(table.locator(".battle-positions")).to_contain_text("12″ from west, 20″ from south")

    table.locator(".board-number").tap()
    tap_at(table.locator(".board"), 0.8, 0.3)
    table.get_by_role("button", name="Move", exact=True).tap()
    expect(table.locator("summary", has_text="Cloud 1")).to_contain_text("from east")

    table.get_by_text("A link for your opponent").tap()
    tap(table, "Make a link")
    with open_page(viewport=PHONE) as opponent:
        opponent.goto(table.get_by_label("Link", exact=True).input_value())
        tap(table, "Real dice")
        give_dice(table, "Weather roll", 1, 6)
        expect(table.get_by_role("heading", name="Bo moves the weather by 5")).to_be_visible()
        tap(table, "Up to 12: hurricane")
        expect(opponent.locator("#headline")).to_have_text("Hurricane", timeout=15_000)
        assert_sound(opponent)

    table.get_by_text("Work it out for a model").tap()
    tap(table, "Work it out")
    expect(table.get_by_text("Abeam: Move 11″")).to_be_visible()
    assert_sound(table)


def test_middle_earth_with_a_traced_tornado(table):
    start(table, "Middle-earth", "Tornado")
    tap(table, "Real dice")
    give_dice(table, "Priority", 2, 2)
    expect(table.get_by_text("A tie on turn 1 is rolled again")).to_be_visible()
    give_dice(table, "Priority", 1, 2)
    tap(table, "Real dice")
    give_dice(table, "Priority", 3, 3)
    give_dice(table, "The tornado’s quadrant", 1)
    expect(table.get_by_role("heading", name="Bo chooses the tornado’s quadrant")).to_be_visible()
    tap(table, "South-west")
    give_dice(table, "The tornado’s touchdown", 1, 2, 3, 4, 6, 6, 2, 1)
    expect(table.locator("#headline")).to_have_text("Tornado in the south-west")

    table.get_by_text("Trace the tornado along your dice").tap()
    tap_at(table.locator(".close-up"), 0.95, 0.5)
    assert_sound(table)
    tap(table, "Use this path")
    expect(table.locator(".battle-position", has_text="End").first).to_contain_text(
        "20″ from west, 15″ from south"
    )


def test_warhammer_with_bolts_an_aid_and_undo(table):
    start(table, "Warhammer", "Storm", "Intensity")
    tap(table, "Set the weather")
    expect(table.locator("#headline")).to_have_text("Storm")
    tap(table, "Real dice")
    tap(table, "Bo Ann goes second")
    give_dice(table, "Intensity", 2)
    give_dice(table, "How many bolts", 3)
    expect(table.get_by_role("heading", name="Bolt 1")).to_be_visible()
    tap(table, "Roll all")
    expect(table.locator(".board-marker.bolt")).to_have_count(3)

    table.get_by_text("Flyers in the storm").tap()
    table.locator("#aid-flyers").get_by_label("Flyers").fill("4")
    table.locator("#roll-flyers").tap()
    expect(table.locator(".battle-results li")).to_have_count(4)
    assert_sound(table)

    table.reload()
    expect(table.locator("#play")).to_have_text("Play turn 1, Ann")
    tap(table, "Undo")
    expect(table.locator("#headline")).to_have_text("Storm")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_tap_just_after_the_answer_has_come_is_ignored(table, motion):
    table.emulate_media(reduced_motion=motion)
    start(table, "Middle-earth", "Calm")
    button = table.locator("#play")
    box = button.bounding_box()
    assert box["y"] > 0.85 * PHONE["height"]
    table.evaluate(
        "addEventListener('htmx:afterSwap', () => document.getAnimations().forEach((each) => each.pause()))"
    )
    button.tap()
    expect(button).to_have_text("Play turn 2")
    table.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    table.evaluate("document.getAnimations().forEach((each) => each.finish())")
    tap(table, "Undo")
    expect(button).to_have_text("Play turn 1")
