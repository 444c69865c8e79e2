"""Each game, played on a phone."""

import pytest
from playwright.sync_api import expect

from campaigns.models import Battle
from tests.browser.helpers import PHONE, assert_sound, sign_in
from tests.factories import UserFactory, add_hex, make_campaign

SHORT_PHONE = {"width": 390, "height": 720}


@pytest.fixture
def table(phone):
    phone.set_viewport_size(SHORT_PHONE)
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


def assert_in_sight(locator):
    """Wholly on the screen, and not behind the dock."""
    expect(locator).to_be_in_viewport(ratio=0.99)
    assert locator.evaluate(
        """async (element) => {
          // The dock's buttons ignore the pointer for a moment after they appear.
          await Promise.all(element.getAnimations().map((animation) => animation.finished));
          const { left, width, bottom } = element.getBoundingClientRect();
          return element.contains(document.elementFromPoint(left + width / 2, bottom - 3));
        }"""
    )


def ticked(page):
    return page.locator(".battle-die :checked").evaluate_all("(all) => all.map((face) => Number(face.value))")


def position(page, name):
    return page.locator(".battle-position", has_text=name).first


@pytest.fixture
def cloudy(table):
    """A west wind, and two clouds: 12″ and 4″ from the west edge."""
    start(table, "Dystopian Wars", "Pleasant (7)")
    tap(table, "Real dice")
    give_dice(table, "The wind’s point", 2)
    give_dice(table, "How many clouds", 2)
    give_dice(table, "Place cloud 1", 6, 6, 4, towards="S")
    give_dice(table, "Place cloud 2", 1, 3, 6, towards="N")
    expect(table.locator("#play")).to_have_text("Play turn 2")
    return table


def open_marker(page, number):
    page.locator(f".board-number[data-marker='{number}']").tap()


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
    expect(table.get_by_text("whenever the priority roll is tied")).to_be_visible()
    assert_in_sight(table.locator(".close-up"))
    table.get_by_label("The path’s legs").fill("0 N")
    tap(table, "Use this path")
    assert_in_sight(table.get_by_text("The path goes nowhere"))
    tap(table, "Clear")
    tap_at(table.locator(".close-up"), 0.95, 0.5)
    expect(table.get_by_label("The path’s legs")).to_have_value("12″ at 90°")
    assert_sound(table)
    tap(table, "Use this path")
    expect(table.locator(".close-up")).to_be_hidden()
    assert_in_sight(table.locator(".board").first)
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
    expect(table.get_by_role("heading", name="Bolt 3")).to_be_visible()


def test_undo_and_back_step_through_typed_dice_with_their_values(cloudy):
    tap(cloudy, "Undo")
    expect(cloudy.get_by_role("heading", name="Place cloud 2")).to_be_visible()
    assert ticked(cloudy) == [1, 3, 6]
    tap(cloudy, "Back")
    expect(cloudy.get_by_label("Direction")).to_have_value("180")
    assert ticked(cloudy) == [6, 6, 4]
    sizes = [arrow.bounding_box() for arrow in cloudy.locator("[data-bearing]").all()]
    assert_in_sight(cloudy.locator("[data-bearing]").last)
    assert min(min(size["width"], size["height"]) for size in sizes) >= 44

    give_dice(cloudy, "Place cloud 1", 5)
    give_dice(cloudy, "Place cloud 2")
    expect(position(cloudy, "Cloud 1")).to_contain_text("11″ from west, 20″ from south")
    expect(position(cloudy, "Cloud 2")).to_contain_text("4″ from west, 18″ from north")


@pytest.mark.parametrize(("summary", "button"), [("Cloud 2", "Move"), ("Add a marker", "Add")])
def test_a_refused_place_keeps_its_form_open_and_shows_why(cloudy, summary, button):
    cloudy.locator("summary", has_text=summary).tap()
    inches = cloudy.locator("[open] [name=across]")
    inches.fill("80")
    cloudy.get_by_role("button", name=button, exact=True).tap()
    assert_in_sight(cloudy.get_by_text("That is off the board"))
    expect(inches).to_have_value("80")
    cloudy.get_by_role("button", name="Cancel").tap()
    cloudy.locator("summary", has_text=summary).tap()
    expect(cloudy.get_by_text("That is off the board")).to_have_count(0)
    inches.fill("30")
    cloudy.get_by_role("button", name=button, exact=True).tap()
    expect(position(cloudy, "30″ from west")).to_be_visible()
    expect(inches).to_have_count(0)


@pytest.mark.parametrize("button", ["Play turn 2", "Real dice"])
def test_a_tapped_marker_is_moved_before_the_turn_is_played(cloudy, button):
    open_marker(cloudy, 1)
    tap_at(cloudy.locator(".board"), 0.8, 0.3)
    assert_in_sight(cloudy.get_by_role("button", name="Move", exact=True))
    tap(cloudy, button)
    expect(cloudy.get_by_role("button", name="Play turn 2")).to_have_count(0)
    assert Battle.objects.get().turns.first().record["state"]["markers"][0]["at"][0] > 50


def test_a_tapped_marker_is_moved_before_another_opens_and_undo_drops_only_the_tap(cloudy):
    open_marker(cloudy, 1)
    tap_at(cloudy.locator(".board"), 0.8, 0.3)
    cloudy.locator("summary", has_text="Cloud 2").tap()
    expect(cloudy.locator("#edit-marker-2 form")).to_be_visible()
    expect(position(cloudy, "Cloud 1")).to_contain_text("from east")
    before = Battle.objects.get().revision
    tap_at(cloudy.locator(".board"), 0.8, 0.6)
    tap(cloudy, "Undo")
    expect(cloudy.locator("[open] > .battle-edit")).to_have_count(0)
    tap(cloudy, "Real dice")
    expect(cloudy.get_by_role("heading", name="Weather roll")).to_be_visible()
    assert Battle.objects.get().revision == before + 1


def test_a_move_that_is_refused_stops_the_turn_from_being_played(cloudy):
    open_marker(cloudy, 1)
    cloudy.locator("[open] [name=across]").fill("80")
    tap(cloudy, "Play turn 2")
    assert_in_sight(cloudy.get_by_text("That is off the board"))
    tap(cloudy, "Cancel")
    tap(cloudy, "Real dice")
    expect(cloudy.get_by_role("heading", name="Weather roll")).to_be_visible()


def test_an_aids_rolls_stay_on_both_pages_while_the_battle_goes_on(table, open_page):
    start(table, "Middle-earth", "Blizzard")
    tap(table, "Play turn 1")
    expect(table.locator("#headline")).to_have_text("Blizzard")
    table.get_by_text("A link for your opponent").tap()
    tap(table, "Make a link")
    with open_page(viewport=SHORT_PHONE, has_touch=True) as opponent:
        opponent.goto(table.get_by_label("Link", exact=True).input_value())
        for page in (table, opponent):
            page.get_by_text("Jump tests on ice").tap()
            page.get_by_label("Or your own dice").fill("1 6")
            page.locator("#roll-ice").tap()
            expect(page.locator(".battle-results li")).to_have_count(2)
        tap(table, "Play turn 2")
        for page in (table, opponent):
            expect(page.locator(".battle-hero .label")).to_contain_text("Turn 2", timeout=15_000)
            expect(page.locator(".battle-results li")).to_contain_text(["Falls prone", "May glide"])
            page.get_by_label("Or your own dice").fill("3")
            page.locator("#roll-ice").tap()
            expect(page.locator(".battle-results li")).to_contain_text(["Moves as usual"])


def test_looking_up_another_hex_keeps_the_set_up(phone):
    campaign = make_campaign()
    hex = add_hex(campaign, "0202", "EF")
    sign_in(phone, campaign.owner)
    phone.goto(f"/battles/new/?campaign={campaign.slug}&game=warhammer-fantasy")
    phone.get_by_label("South player").fill("Ann")
    phone.get_by_label("Width").fill("60")
    phone.get_by_label("Intensity").check()
    phone.get_by_text("Another hex or date").tap()
    phone.get_by_label("Hex", exact=True).fill("9999")
    tap(phone, "Look up its weather")
    expect(phone.locator("[aria-invalid=true]")).to_be_visible()
    phone.get_by_label("Hex", exact=True).fill("0202")
    tap(phone, "Start the battle")
    expect(phone.locator(".battle-match")).to_contain_text("0202")
    tap(phone, "Start the battle")
    expect(phone.locator("#play")).to_be_visible()
    battle = Battle.objects.get()
    assert (battle.south_player, battle.width, battle.options, battle.hex) == ("Ann", 60, ["intensity"], hex)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_tap_just_after_the_answer_has_come_is_ignored(table, motion):
    table.emulate_media(reduced_motion=motion)
    start(table, "Middle-earth", "Calm")
    button = table.locator("#play")
    box = button.bounding_box()
    assert box["y"] > 0.85 * SHORT_PHONE["height"]
    table.evaluate(
        "addEventListener('htmx:afterSwap', () => document.getAnimations().forEach((each) => each.pause()))"
    )
    button.tap()
    expect(button).to_have_text("Play turn 2")
    table.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    table.evaluate("document.getAnimations().forEach((each) => each.finish())")
    tap(table, "Undo")
    expect(button).to_have_text("Play turn 1")
