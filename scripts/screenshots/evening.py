"""The first evening that docs/index.md tells, step by step."""

from pathlib import Path

from PIL.Image import Image
from playwright.sync_api import Page

from scripts.screenshots.camera import crop, save, save_film, screen, settle, side_by_side
from scripts.screenshots.parchment import draw_map, pixel_of
from scripts.screenshots.world import LAND, hex_key
from weather.grid import Position, label_for

DICE = "5 6 7"
DESTINATION = "Three Cairns"
NOTE = "The company shelters its mules in a ruined mill. Something has been nesting in the loft."


def press(page: Page, name: str) -> None:
    with page.expect_response(lambda response: response.request.resource_type in {"document", "xhr"}):
        page.get_by_role("button", name=name).first.click()
    settle(page)


def follow(page: Page, *names: str) -> None:
    for name in names:
        with page.expect_navigation():
            page.get_by_role("link", name=name, exact=True).first.click()


def zoom_in(page: Page) -> None:
    page.get_by_role("button", name="Zoom in").click()


def make_campaign(desk: Page) -> None:
    follow(desk, "New campaign")
    desk.get_by_label("Campaign name").fill("The Marches")
    desk.get_by_label("Calendar").select_option("harvest")
    desk.get_by_label("First day").fill("10 Harvest 1021")
    save("new-campaign", crop(desk, "main form.card"))
    press(desk, "Living weather")


def bring_map(desk: Page, folder: Path) -> None:
    key, picture = folder / "key.csv", folder / "map.jpg"
    key.write_text(hex_key(), encoding="utf-8")
    draw_map().save(picture, quality=92)
    follow(desk, "Map", "Import")
    desk.get_by_label("Map file").set_input_files(key)
    press(desk, "Preview")
    press(desk, "Import this map")

    follow(desk, "Picture")
    desk.get_by_label("Picture file").set_input_files(picture)
    press(desk, "Preview")
    for mark, position in (("first", Position(1, 1)), ("second", Position(LAND.columns, LAND.rows))):
        x, y = pixel_of(position)
        for field, value in (
            (mark, label_for(position)),
            (f"{mark}_x", f"{x:.1f}"),
            (f"{mark}_y", f"{y:.1f}"),
        ):
            desk.locator(f"#line-up [name={field}]").fill(value)
    desk.keyboard.press("Tab")
    desk.get_by_text(f"{LAND.columns} columns and {LAND.rows} rows").wait_for()
    press(desk, "Save the picture")
    follow(desk, "Preview their view")
    press(desk, "Let players see it")

    follow(desk, "Map")
    desk.locator("#map-find").fill("Thornmoor")
    press(desk, "Find hex")
    press(desk, "Start here instead")


def play_days(desk: Page) -> None:
    follow(desk, "Table")
    save(
        "table",
        crop(desk, ".day-heading", ".table-actions", ".table-day", ".table-aside > :not(:last-child)"),
    )
    press(desk, "Next day")
    desk.get_by_label("Today’s dice").fill(DICE)
    press(desk, "Use")
    desk.get_by_text("Why: the dice behind today").click()
    save("dice", crop(desk, "details[open]:has([data-key=y])"))
    desk.get_by_text("Why: the dice behind today").click()


def set_out(desk: Page) -> None:
    desk.get_by_label("Hex to journey to").fill(DESTINATION)
    press(desk, "Journey…")
    zoom_in(desk)
    save("journey", crop(desk, ".map-frame", ".planner-side"))
    save(
        "go-or-wait",
        crop(desk, "#day-by-day", ".plan-days tr:nth-child(-n+7)", "[aria-labelledby=departures] > *"),
    )
    press(desk, "Set out")


def meet_the_storm(desk: Page, phone: Page) -> None:
    before = [march(desk), march(desk)]
    show_players(desk, phone)
    storm = march(desk)
    save("storm-day", crop(desk, ".today"))
    desk.get_by_label("Note", exact=True).fill(NOTE)
    press(desk, "Add note")
    # The storm comes first, for readers who are shown only one frame.
    save_film("storm", [storm, march(desk), march(desk), *before])


def march(desk: Page) -> Image:
    """Plays a day, and returns its map."""
    press(desk, "Next day")
    follow(desk, "Map")
    zoom_in(desk)
    picture = crop(desk, ".map-frame", "#map-hex")
    follow(desk, "Table")
    return picture


def show_players(desk: Page, phone: Page) -> None:
    follow(desk, "Players’ link")
    phone.goto(desk.get_by_label("Link", exact=True).input_value())
    today = screen(phone)
    follow(phone, "Map")
    save("players", side_by_side(today, screen(phone)))
    follow(desk, "Back to the table")


def read_journal(desk: Page) -> None:
    follow(desk, "Journal", "Month")
    save("journal", crop(desk, ".journal-caption", ".journal-month"))
