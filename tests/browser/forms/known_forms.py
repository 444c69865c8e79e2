"""Every form of the app, with the least that a user must type and what they then see."""

import json
import re
from pathlib import Path

from scripts.full_campaign.world import CALENDAR_FILE, MAP_FILE
from tests.browser.forms import places
from tests.browser.forms.filling import ENTER, Download, Form
from tests.browser.forms.places import PASSWORD
from tests.browser.forms.sights import (
    button_is_offered,
    button_is_pressed,
    dice_are_shown,
    heading_is,
    holds,
    link_is_offered,
    row_is_named,
    rows_are,
)
from tests.campaigns.importers.calendars.files import calendarium_data
from tests.released.outputs import BACKUP

FORMATS = {
    "PDF": ".pdf",
    "Markdown": ".md",
    "XLSX": ".xlsx",
    "CSV": ".csv",
    "JSON": ".json",
    "Obsidian": ".zip",
}
NEW_PASSWORD = "nine white cranes"
MONTHS = "High °C 3 4 8 13 18 21 23 22 18 12 7 3\nLow °C -3 -3 0 3 8 11 13 12 9 5 1 -2\nWet days" + " 10" * 12
A_CLIMATE = {"Name": "Fenland", "Twelve months": MONTHS}
A_TABLE = {"Paste a table": "BWh summer 6 1 -5 0"}
A_MAP = {"Map file": MAP_FILE}
A_GALE = {"Wind (mph)": "70"}
TROPICS = {"Top latitude": "10", "Bottom latitude": "5"}
BARE_MAP = {"Or rows copied": "hex,terrain\n0101,jungle\n0102,jungle\n0505,jungle"}
A_LOG = {"Or rows copied": "Weather,High\nRain,50\nFog,44"}
A_SET = {"Or rows copied": "Effect,Sky\nForage −2,snow"}
TOMORROW = {"Date of the first row": "tomorrow"}
A_PICTURE = {"Picture file": Path(__file__).resolve().parents[3] / "docs" / "screenshots" / "journal.webp"}
A_NEW_ERA = ({"Era": "Anno Mundi"}, "Save calendar")
CALENDAR_CHANGE = "the change of calendar"
A_STROKE = {"Hexes": "0103"}

FORMS = {
    "accounts/co_gms.html": [
        Form("Make {{ links }} link", "gms/", press="Make a link", sees="/join/"),
        Form("Withdraw", places.gms, sees="no longer works"),
        Form("Remove {{ gm.username }}", places.gms, press="Remove", sees="no longer a GM"),
        Form("Leave this campaign", places.gms_as_a_co_gm, sees="Start the campaign"),
    ],
    "accounts/join.html": [
        Form(
            "Create account",
            places.invited_newcomer,
            {"Username": "newcomer", "Password": PASSWORD, "Password again": PASSWORD},
            sees="Climates",
        ),
        Form("Join as {{ user.username }}", places.invited_gm, press="Join as", sees="Next day"),
    ],
    "accounts/login.html": [
        Form("Sign in", places.signed_out, {"Username": "keeper", "Password": PASSWORD}, sees="Climates")
    ],
    "accounts/password.html": [
        Form(
            "Change password",
            places.own_password,
            {"Old password": PASSWORD, "New password": NEW_PASSWORD, "New password again": NEW_PASSWORD},
            sees="password is changed",
        )
    ],
    "accounts/phones.html": [
        Form("Let phones connect", places.phones_switch, sees="Restart Hexcast"),
        Form("Turn off", places.phones_switch, "Let phones connect", sees="Let phones connect"),
    ],
    "backups/restore.html": [Form("Restore", places.restoring, {"Backup file": BACKUP}, sees="is restored")],
    "battles/games/dystopian-wars.html": [
        Form("Work it out", places.battle_in_a_storm, sees="″), minimum move")
    ],
    "battles/new.html": [
        Form("Start the battle", "/battles/new/", sees="Real dice"),
        Form("Start the battle", places.battle_set_up, sees="Real dice"),
        Form("Look up its weather", places.battle_set_up, {"Hex": "0103"}, sees="0103"),
    ],
    "battles/parts/aid.html": [Form("Roll", places.battle_in_a_storm, sees=dice_are_shown)],
    "battles/parts/dock.html": [
        Form("{{ invitation }}", places.new_battle, press="Play turn 1", sees="Play turn 2"),
        Form("Real dice", places.new_battle, sees="Use these dice"),
        Form("Undo", places.battle_in_a_storm, sees="Play turn 1"),
    ],
    "battles/parts/link.html": [
        Form("Make a link", places.new_battle, sees="Revoke the link"),
        Form("Revoke the link", places.new_battle, "Make a link", sees="Make a link"),
    ],
    "battles/parts/marker_form.html": [
        Form("{{ position }}", places.battle_in_a_storm, press="Move", sees="is set at"),
        Form("{{ position }}", places.battle_in_a_storm, press="Add", sees="is added at"),
        Form("Remove", places.battle_in_a_storm, sees="taken off the board"),
    ],
    "battles/parts/question.html": [
        Form(
            "Use these dice",
            places.new_battle,
            "Real dice",
            {"Player 1 > 2": True, "Player 2 > 5": True},
            sees="Player 2 has priority",
        ),
        Form("Roll this", places.new_battle, "Real dice", sees="Play turn 2"),
        Form("Roll all", places.new_battle, "Real dice", sees="Play turn 2"),
        Form("Back", places.new_battle, "Real dice", sees="Play turn 1"),
        Form("{{ option.label }}", places.battle_with_a_choice, press="North", sees="Use these dice"),
    ],
    "battles/parts/trace.html": [
        Form(
            "Use this path",
            places.battle_with_a_tornado,
            {"The path’s legs": "90 6"},
            sees="traced along the dice",
        ),
        Form("Take the spiral", places.battle_with_a_tornado, sees="The path spirals"),
    ],
    "battles/settings.html": [
        Form("Save", places.battle_settings, sees="Real dice"),
        Form("Delete for good", places.battle_settings, sees="is deleted"),
    ],
    "calendar/editor.html": [
        Form("Save calendar", "calendar/", sees="The calendar is saved"),
        Form("Update the preview", "calendar/", {"Name": "Frost"}, press=ENTER, sees=row_is_named("Frost")),
        Form(
            "Update the preview (2)",
            "calendar/",
            {"Era": "Anno Mundi"},
            press="Update the preview",
            sees="Anno Mundi",
            javascript=False,
        ),
    ],
    "calendar/month.html": [
        Form("The month before", "calendar/", sees=heading_is("March")),
        Form("The month after", "calendar/", sees=heading_is("May")),
    ],
    "calendar/page.html": [
        Form("calendar-history", "calendar/", *A_NEW_ERA, press=f"Undo {CALENDAR_CHANGE}", sees="Undone: "),
        Form(
            "calendar-history",
            "calendar/",
            *A_NEW_ERA,
            f"Undo {CALENDAR_CHANGE}",
            press=f"Redo {CALENDAR_CHANGE}",
            sees="Redone",
        ),
        Form(
            "Open this one",
            "calendar/",
            {"Months and their days": json.dumps(calendarium_data())},
            "Make the months",
            {"The file’s calendars": "Other"},
            sees="1 Ash 8 Noon",
        ),
    ],
    "calendar/ways_in.html": [
        Form(
            "Make the months",
            "calendar/",
            {"Months and their days": "Thaw 30, Bloom 30"},
            sees="not saved yet",
        ),
        Form("Open in the editor", "calendar/", {"Calendar file": CALENDAR_FILE}, sees="not saved yet"),
    ],
    "calendar/rows.html": [
        Form("Add a {{ noun }}", "calendar/", press="Add a month", sees=rows_are(13, "Kind")),
        Form("Add one below", "calendar/", sees=rows_are(13, "Kind")),
        Form("Move down", "calendar/", sees=holds("Name", "February")),
        Form("Move up", "calendar/", sees=holds("Name", "February")),
        Form("Remove", "calendar/", press="January > Remove", sees=rows_are(11, "Kind")),
        Form("Remove (2)", "calendar/", press="Leap rule > Remove", sees=rows_are(0, "Extra days")),
    ],
    "climates/edit.html": [
        Form("Save", "climates/Cfb/edit/", sees="Days already played stay"),
        Form("Show the odds", "climates/Cfb/edit/", {"Rain": "9"}, sees="91%", javascript=False),
        Form(
            "{{ climate.invented }}", places.edited_climate, press="Restore", sees="built-in modifiers again"
        ),
        Form("{{ climate.invented }}", places.invented_climate, press="Delete", sees="Mistmoor is deleted"),
    ],
    "climates/import.html": [Form("Preview", "climates/import/", A_TABLE, sees="Save these changes")],
    "climates/import_preview.html": [
        Form("Save these changes", "climates/import/", A_TABLE, "Preview", sees="Changed 1 climate")
    ],
    "climates/new.html": [
        Form("Preview", "climates/new/", A_CLIMATE, sees="Its Köppen code is"),
        Form("Add the climate", "climates/new/", A_CLIMATE, sees="Added Fenland"),
    ],
    "clock/clock.html": [
        Form("Start the clock", "clock", sees="It moves on at"),
        Form("Save the clock", places.clock(), {"At": "18"}, sees="at 18:00"),
        Form("Pause", places.clock(), sees="The clock is paused"),
        Form("Resume", places.clock(), "Pause", sees="It moves on at"),
        Form("Play them", places.clock(days_ago=40), sees="has caught up"),
        Form("Go on without them", places.clock(days_ago=40), sees="It moves on at"),
        Form("Remove the clock", places.clock(), sees="The clock is removed"),
    ],
    "clock/page.html": [
        Form("Bring every party up", "clock", sees="have caught up"),
        Form("Revoke", places.town_off_the_map, sees="no longer works"),
    ],
    "discord/webhook.html": [
        Form("Save the webhook", "link", {"Webhook URL": places.WEBHOOK}, sees="The webhook is saved"),
        Form("Send a test", places.webhook("link"), sees="1 waiting"),
        Form("Post today", places.webhook("link"), sees="1 waiting"),
        Form("Remove the webhook", places.webhook("link"), sees="The webhook is removed"),
    ],
    "effects/edit.html": [
        Form("Save effect", "effects/new/", {"Effect": "Forage −2"}, sees="is saved"),
        Form("Show how often", "effects/new/", {"Snowy": True}, sees="of days", javascript=False),
        Form("Delete this effect", "effect", press="Delete it", sees="is deleted"),
    ],
    "effects/import.html": [Form("Preview", "effects/import/", A_SET, sees="Check the effects")],
    "effects/import_preview.html": [
        Form(button, "effects/import/", A_SET, "Preview", press=words, sees="are imported")
        for button, words in (
            ("Add these effects", "Add these"),
            ("Add them, and delete my other {{ others }}", "Add them"),
        )
    ],
    "effects/list.html": [
        Form("Use this game", "effects/", {"Fifth edition": True}, sees="is now Fifth edition"),
        Form("Show", "effects/", {"How often": "EF"}, sees=holds("How often", "EF"), javascript=False),
    ],
    "hexes/days.html": [Form("Show", "hex days", {"Around": "1 June"}, sees="2 June")],
    "hexes/edit.html": [
        Form("Save hex", places.second_hex, {"Label": "0412"}, sees="0412 is saved"),
        Form("Save hex", "hex", sees="0103 is saved"),
        Form("Delete this hex", "hex", press="Delete it", sees="0103 is deleted"),
    ],
    "hexes/list.html": [Form("Search", "hexes", {"Search": "Atlantis"}, sees="No hex")],
    "home/new.html": [
        Form("{{ words.0 }}", "new campaign", {"Campaign name": "Fenland"}, press=way, sees="Next day")
        for way in ("By the book", "Living weather")
    ],
    "home/other_ways.html": [Form("Open a sample campaign", "/", sees="Next day")],
    "journal/base.html": [
        Form("Filter", "journal/", {"Words": "Atlantis"}, sees="Show every day"),
        Form("Filter", places.players("journal/"), {"Words": "heron"}, sees="Show every day"),
    ],
    "journal/download.html": [
        *(
            Form("{{ format.label }}", "journal/download/", press=label, sees=Download(ending))
            for label, ending in FORMATS.items()
        ),
        Form(
            "{{ format.label }}",
            places.players("journal/download/"),
            press="CSV",
            sees=Download("-players.csv"),
        ),
    ],
    "journal/year_ahead.html": [
        Form("Show", places.year_ahead, {"From": "1 June 1500"}, sees="1501"),
        Form("{{ format.label }}", places.year_ahead, press="CSV", sees=Download("-year-ahead.csv")),
    ],
    "log_import/choices.html": [
        Form("Update the preview", "journal/import/", A_LOG, "Preview", TOMORROW, sees="Its date moves on")
    ],
    "log_import/source.html": [Form("Preview", "journal/import/", A_LOG, sees="How to read it")],
    "log_import/summary.html": [
        Form("Import this log", "journal/import/", A_LOG, "Preview", sees="The log is imported")
    ],
    "map/controls.html": [
        Form("Show", "map/", {"Date": "day 11"}, sees="3 days ahead"),
        Form("Show", places.players("map/"), {"Date": "day 5"}, sees="3 days ago"),
        Form("Day before", "map/", sees="1 day ago"),
        Form("Day after", "map/", sees="1 day ahead"),
        Form("Today", "map/?date=day+40", sees=holds("Date", re.compile("^8 "))),
    ],
    "journeys/plan.html": [Form("{{ party.under_way }}", "planner", press="Set out", sees="Turn aside")],
    "journeys/planner.html": [Form("Plan", "planner", {"By way of": "0101"}, sees="3 hexes")],
    "map/find.html": [Form("Find hex", "map/", {"Hex": "0103"}, sees="Travel here")],
    "map/grid.html": [
        Form("Lay out the grid", "map/grid/", {"Columns": "3", "Rows": "3"}, sees="Added 6 hexes")
    ],
    "map/nearby.html": [Form("{{ tile.label }}", "table", press="Head for 0103", sees="To 0103")],
    "map/page.html": [
        Form("Travel here", "map/?hex=0103", sees="travel to 0103"),
        Form("Start here instead", places.map_of_a_new_party, sees="start in 0103"),
    ],
    "map/paint.html": [
        Form("Paint these", "map/paint/", A_STROKE, sees=button_is_offered("Undo")),
        Form(
            "Paint",
            "map/paint/",
            A_STROKE,
            {"Elevation": True, "Elevation (ft)": "900"},
            press=ENTER,
            sees=button_is_offered("Undo"),
        ),
    ],
    "map/paint_history.html": [
        Form("Undo", "map/paint/", A_STROKE, "Paint these", sees=button_is_offered("Redo")),
        Form("Redo", "map/paint/", A_STROKE, "Paint these", "Undo", sees=button_is_offered("Undo")),
    ],
    "map/picture/hide.html": [
        Form("Hide it from players", places.picture(shared=True), sees="no longer see")
    ],
    "map/picture/line_up.html": [
        Form("Lay a grid", places.picture("line-up/"), {"Hexes across": "9"}, sees="9 columns"),
        Form(
            "Update the preview",
            places.picture("line-up/"),
            {"Second hex": "0706"},
            sees="8 columns",
            javascript=False,
        ),
    ],
    "map/picture/page.html": [Form("Remove the picture", places.picture(), sees="is removed")],
    "map/picture/plan.html": [Form("Save the picture", places.picture("line-up/"), sees="is lined up")],
    "map/picture/players.html": [Form("Let players see it", places.picture("players/"), sees="now see")],
    "map/picture/upload.html": [Form("Preview", "picture", A_PICTURE, sees="Line up the grid")],
    "map/undo.html": [
        Form("map-paint-history", "hex", "Delete it", press="Undo", sees=link_is_offered("Edit 0103")),
        Form("map-paint-history", "region", "Delete it", press="Undo", sees=heading_is("Outland")),
        Form("map-paint-history", "hex", "Delete it", "Undo", press="Redo", sees="Redone: deleting 0103"),
    ],
    "map_import/choices.html": [
        Form(
            "Update the preview", "map/import/", BARE_MAP, "Preview", {"Show": "climate"}, TROPICS, sees="Af"
        )
    ],
    "map_import/source.html": [Form("Preview", "map/import/", A_MAP, sees="How to read it")],
    "map_import/summary.html": [
        Form("Import this map", "map/import/", A_MAP, "Preview", sees="The map is imported")
    ],
    "moving_in/steps.html": [
        Form("Put it there", places.moving_in_afresh, {"Hex that": "0103"}, sees="The party is in 0103"),
        Form("calendar-history", places.moving_in_with_a_new_era, press="Undo the change", sees="Undone: "),
        Form("play-history", places.moving_in_with_a_log, press="Undo The party", sees="Undone: "),
    ],
    "partials/import_preview.html": [
        Form(
            "Update the preview", "journal/import/", A_LOG, "Preview", TOMORROW, press=ENTER, sees="moves on"
        ),
        Form(
            "Update the preview",
            "map/import/",
            BARE_MAP,
            "Preview",
            {"Show": "climate"},
            TROPICS,
            press=ENTER,
            sees="Af",
        ),
    ],
    "partials/masthead.html": [Form("Sign out", "/", sees="Username")],
    "partials/units.html": [
        Form(
            "{{ choice.temperature_unit }}·{{ choice.speed_unit }}", "hex", press="°C", sees="Elevation (m)"
        ),
    ],
    "parties/character.html": [
        Form("Save character", "new character", {"Name": "Cy"}, sees="Cy has joined"),
        Form("Save character", "character", {"Name": "Adah"}, sees="Adah"),
        Form("Save and add another", "new character", {"Name": "Cy"}, sees="Cy has joined"),
        Form("Remove from the party", "character", sees="Ada has left"),
    ],
    "parties/edit.html": [
        Form("Save party", "party", {"Name": "Red Company"}, sees="Red Company"),
        Form("Retire this party", "party", sees="Merged or retired"),
    ],
    "parties/link.html": [
        Form("Replace with a new link", "link", sees="Here is the new link"),
        Form(
            "Make a new link",
            places.revoked_link,
            sees="Here is the new link",
        ),
        Form("Revoke", "link", sees="The link is revoked"),
    ],
    "parties/merge.html": [
        Form("Merge the parties", "merge", {"Let the earlier party wait": True}, sees="has joined Scouts")
    ],
    "parties/move.html": [
        Form("Change party", "move", {"Let the earlier party wait": True}, sees="Ada has joined Scouts")
    ],
    "parties/shelter.html": [Form("Give shelter", "shelter", {"Ada": True}, sees="Sheltered: Ada")],
    "parties/hazards.html": [
        Form("Roll", places.in_the_cold("cold and heat"), {"Ada": "3 18"}, sees="Dice: 3, 18")
    ],
    "parties/new.html": [
        Form("Form the party", "new party", {"Name": "Rearguard"}, sees="Forming Rearguard")
    ],
    "parties/split.html": [
        Form("Split the party", "split", {"Name": "Vanguard", "Ada": True}, sees="splitting off Vanguard")
    ],
    "rulings/list.html": [Form("Withdraw", "rulings", sees="This changes")],
    "rulings/new.html": [Form("Set it", "ruling", A_GALE, sees="This changes 2 played days")],
    "rulings/preview.html": [
        Form("Confirm", "ruling", A_GALE, "Set it", sees="Ruled for"),
        Form("Change it", "ruling", A_GALE, "Set it", sees=holds("Wind (mph)", "70")),
        Form("Confirm", "rulings", "Withdraw", sees="The ruling is withdrawn"),
    ],
    "settings/delete.html": [
        Form(
            "Delete the campaign",
            "delete",
            {"Type the campaign’s name": "Thornmoor"},
            sees="Thornmoor is deleted",
        )
    ],
    "settings/region.html": [
        Form("Save region", "new region", {"Name": "South"}, sees="South is saved"),
        Form("Save region", "region", sees="Outland is saved"),
        Form("Delete this region", "region", press="Delete it", sees="Outland is deleted"),
    ],
    "settings/settings.html": [Form("Save", "settings", sees="Saved.")],
    "table/actions.html": [
        Form("Next day", "table", sees="The party: on to"),
        Form("Journey…", "table", {"Hex to journey to": "0103"}, sees="Day by day"),
        Form("Play on", "planner", "Set out", sees="passed"),
        Form("Camp today", "planner", "Set out", sees="The party: on to"),
        Form("Skip", "table", sees="7 days passed"),
        Form("undo", "table", press="Undo", sees="Undone: The party: fast travel"),
        Form("redo", "table", "Undo", press="Redo", sees="Redone: The party: fast travel"),
    ],
    "table/aside.html": [
        Form("Today", "table", sees=button_is_pressed("Today")),
        Form("From now on", "table", sees=button_is_pressed("From now on")),
        Form("None", "table", "Today", sees="leave shelter"),
    ],
    "table/hazards.html": [
        Form("Roll by {{ time }}", places.in_the_cold("table"), press="Roll by night", sees="So far today")
    ],
    "table/what_if.html": [
        Form("Work out", places.in_plain_words, {"Wind": "100"}, sees="flattens trees", javascript=False)
    ],
    "table/gurps_calculators.html": [
        Form("Work out", "calculators", {"Wind": "100", "Seconds": "10"}, sees="500 yd", javascript=False)
    ],
    "table/checks.html": [
        Form("Roll", "table", sees="Bram rolled"),
        Form("Roll", "checks", sees="Bram rolled"),
    ],
    "table/crossed.html": [Form("Count this one", "table", sees="count 0102 Ford as the day")],
    "table/drawers.html": [
        Form("Travel", "table", {"Hex to wake in": "0103"}, sees="travel to 0103"),
        Form("Cross them", "table", {"Hexes crossed today": "0103"}, sees="now in 0103"),
    ],
    "table/journey.html": [Form("End the journey", "planner", "Set out", sees="has ended")],
    "table/quick_ruling.html": [
        Form("Use", "table", {"Today’s dice": "7 2 4"}, sees="Ruling for"),
        Form("{{ words }}", "table", press="Storm", sees="45 mph"),
    ],
    "table/note.html": [
        Form("Save note", "new note", {"Note": "Long ago."}, sees="The note is saved"),
        Form("Save note", "note", sees="The note is saved"),
        Form("Delete this note", "note", press="Delete it", sees="The note is deleted"),
    ],
    "table/sharing.html": [Form("Post to Discord", places.webhook("table"), sees="on its way")],
    "towns/link.html": [
        Form("Make a town link", "town link", sees="Here is the link"),
        Form("Replace with a new link", "town link", "Make a town link", sees="Here is the new link"),
        Form(
            "Revoke , and stop posting",
            "town link",
            "Make a town link",
            press="Revoke",
            sees="no longer works",
        ),
    ],
    "table/notes.html": [Form("Add note", "table", {"Note": "Wolves."}, sees="Wolves.")],
}
