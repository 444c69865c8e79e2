"""Every form of the GM's pages, as a plain form."""

import pytest

from campaigns.play.notes import add_note
from tests.campaigns.views.browsing import everything_stored
from tests.factories import act

# The page, the button, what is typed, and what the next page then says.
FORMS = [
    ("table", "Next day", {}, "Undo The party: on to"),
    ("table", "Travel", {"to": "01.03"}, "travel to 0103"),
    ("table", "Skip", {"days": "30"}, "30 days passed"),
    ("table", "Cross them", {"route": "0103"}, "now in 0103"),
    ("table", "Count this one", {}, "count 0102 Ford as the day"),
    ("table", "From now on", {}, "Sheltered"),
    ("table", "Roll", {}, "Bram rolled"),
    ("table", "Add note", {"text": "Wolves.", "secret": True}, "Secret Wolves."),
    ("table", "Undo", {}, "Undone: The party: fast travel to 0102 Ford."),
    ("checks", "Roll", {}, "Ada rolled"),
    ("note", "Save note", {"text": "A crane."}, "A crane."),
    ("note", "Delete it", {}, "The note is deleted."),
    ("new note", "Save note", {"text": "Long ago."}, "The note is saved."),
    ("new hex", "Save hex", {"label": "0412", "terrain": "sea"}, "0412 Sea Cfb"),
    ("hex", "Save hex", {"climate": "BWh", "elevation_ft": "1200"}, "BWh 1,200 ft"),
    ("hex", "Delete it", {}, "0103 is deleted."),
    ("new region", "Save region", {"name": "South", "southern": "True"}, "Hemisphere Southern"),
    ("region", "Save region", {"prevailing_wind": "NE"}, "Prevailing wind NE"),
    ("region", "Delete it", {}, "Outland is deleted."),
    ("settings", "Save", {"name": "Fenland"}, "Fenland"),
    ("delete", "Delete the campaign", {"name": "thornmoor"}, "Thornmoor is deleted."),
    ("ruling", "Set it", {"first_day": "tomorrow", "wind_mph": "70"}, "Ruled for"),
    ("new party", "Form the party", {"name": "Rearguard"}, "Undo Forming Rearguard"),
    ("party", "Save party", {"name": "Red Company"}, "Red Company"),
    ("party", "Retire", {}, "Merged or retired"),
    ("merge", "Merge the parties", {"wait": True}, "The party has joined Scouts."),
    ("link", "Revoke", {}, "The link is revoked."),
    ("link", "Replace", {}, "Here is the new link."),
    ("new character", "Save character", {"name": "Cy", "health": "14"}, "Cy HT 14"),
    ("character", "Save character", {"low": "−10"}, "−10° to 90 °F"),
    ("character", "Remove", {}, "Ada has left"),
]

HUGE = "9" * 30
DICE = {"temperature_dice": "7", "precipitation_dice": "7", "wind_dice": "7"}
# The page, the button, what is typed (the last is the mistake), and what is said at that field.
MISTAKES = [
    ("new campaign", "By the book", {"name": "Fen", "climate": "Xyz"}, "There is no climate Xyz"),
    ("new campaign", "By the book", {"name": "Fen", "first_date": "31 February 1021"}, "February"),
    ("new campaign", "By the book", {"name": "x" * 500}, "at most"),
    ("table", "Travel", {"to": "9999"}, "There is no hex 9999"),
    ("table", "Travel", {"to": HUGE}, "There is no hex"),
    ("table", "Skip", {"days": "0"}, "1"),
    ("table", "Skip", {"days": HUGE}, "36600"),
    ("table", "Cross them", {"route": "0103 Atlantis"}, "There is no hex Atlantis"),
    ("table", "Cross them", {"route": "0102"}, "already there"),
    ("table", "Add note", {"text": " "}, "required"),
    ("new note", "Save note", {"text": "Too soon.", "day": "day -5"}, "journal begins"),
    ("hex days", "Show", {"date": "the twelfth of Never"}, "date"),
    ("hex days", "Show", {"date": "1 March 99999999"}, "year"),
    ("new hex", "Save hex", {"name": "Twin", "label": "0102"}, "already a hex 0102"),
    ("new hex", "Save hex", {"label": "01.02"}, "taken by 0102 Ford"),
    ("hex", "Save hex", {"name": "Peak", "climate": "Xyz"}, "There is no climate Xyz"),
    ("hex", "Save hex", {"elevation_ft": "1e99"}, "less than"),
    ("hex", "Save hex", {"elevation_ft": "nan"}, "number"),
    ("hex", "Save hex", {"region": HUGE}, "valid choice"),
    ("new region", "Save region", {"name": "OUTLAND"}, "already a region"),
    ("delete", "Delete the campaign", {"name": "Thorn"}, "Type the name, Thornmoor"),
    ("ruling", "Set it", DICE | {"wind_dice": "13"}, "from 2 to 12"),
    ("ruling", "Set it", DICE | {"wind_dice": ""}, "all three"),
    ("ruling", "Set it", {"sky": "snowy", "high_f": "60"}, "Snow needs 32 °F or less"),
    ("ruling", "Set it", {"high_f": "40", "low_f": "50"}, "cannot be above"),
    ("ruling", "Set it", {"sky": "foggy", "wind_mph": "30"}, "still air"),
    ("ruling", "Set it", {"wind_mph": "-5"}, "greater than"),
    ("ruling", "Set it", DICE | {"days": HUGE}, "366"),
    ("ruling", "Set it", DICE | {"first_day": "soon"}, "date"),
    ("ruling", "Set it", DICE | {"reach": "radius", "radius": ""}, "Give a radius"),
    ("new party", "Form the party", {"name": "scouts"}, "already a party"),
    ("new party", "Form the party", {"name": "Lost", "hex": "Atlantis"}, "There is no hex"),
    ("party", "Save party", {"miles_a_day": "inf"}, "number"),
    ("split", "Split the party", {"name": "Nobody", "leaving": []}, "at least one"),
    ("split", "Split the party", {"name": "Nobody", "leaving": HUGE}, "valid"),
    ("merge", "Merge the parties", {"into": HUGE}, "valid choice"),
    ("merge", "Merge the parties", {"wait": False}, "3 days behind"),
    ("character", "Save character", {"health": "0"}, "greater than"),
    ("character", "Save character", {"low": "80", "high": "40"}, "must be above"),
]
CHOSEN_FROM_A_LIST = {"climate", "region", "leaving", "into", "wait"}


def named(cases):
    return [pytest.param(*case, id=f"{case[0]}: {case[1]} {' '.join(case[2])}".strip()) for case in cases]


def assert_kept(page, typed):
    for name, value in typed.items():
        assert page.value_of(name) == ["on" if value is True else value]


@pytest.mark.parametrize(("page", "button", "typed", "said"), named(FORMS))
def test_a_stale_form_changes_nothing_and_a_fresh_one_works(gm, party, scene, page, button, typed, said):
    opened = gm.open(scene.pages[page])
    act(add_note, party, day=1, text="From another tab.", secret=False)
    before = everything_stored()

    refused = opened.press(button, **typed)
    assert "Nothing was done" in refused.words(".notice.error")
    assert said not in refused.words(".notice")
    assert_kept(refused, typed)
    assert everything_stored() == before

    done = gm.open(scene.pages[page]).press(button, **typed)
    assert (done.status, done.words(".notice.error")) == (200, "")
    assert said in done.text
    assert everything_stored() != before


@pytest.mark.parametrize(("page", "button", "typed", "said"), named(MISTAKES))
def test_a_mistake_is_named_at_its_field_and_changes_nothing(gm, scene, page, button, typed, said):
    before = everything_stored()
    refused = gm.open(scene.pages[page]).press(button, **typed)
    assert refused.status == 422
    assert said in refused.error_at(list(typed)[-1])
    assert_kept(refused, {name: typed[name] for name in typed.keys() - CHOSEN_FROM_A_LIST})
    assert everything_stored() == before


def test_nul_is_refused_in_every_field(gm, scene):
    before = everything_stored()
    for page, button in {case[:2] for case in FORMS + MISTAKES} - {("hex days", "Show")}:
        opened = gm.open(scene.pages[page])
        fields = opened.button(button).find_parent("form").select("textarea, [type=text], [type=number]")
        if spoiled := {field["name"]: "a\0b" for field in fields}:
            assert all(map(opened.press(button, **spoiled).error_at, spoiled)), (page, button)
    assert everything_stored() == before


def test_a_ruling_must_rule_something(gm, scene):
    assert "Type the dice" in gm.open(scene.pages["ruling"]).press("Set it").words(".notice.error")


@pytest.mark.parametrize("name", ["page", "since", "until", "day", "party", "date", "next", "search"])
def test_nonsense_in_an_address_breaks_no_page(gm, scene, name):
    for page in ["table", "hexes", "hex days", "rulings", "ruling", "checks", "new note"]:
        for nonsense in [HUGE, "-999999999", "²"]:
            path = scene.pages[page].partition("?")[0]
            assert gm.client.get(path, {name: nonsense}).status_code in (200, 404, 422)
