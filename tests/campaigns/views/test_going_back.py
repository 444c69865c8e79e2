"""A page that Back shows after its work is done says what has happened, and does no harm."""

import pytest

from campaigns.history.world import calendar_of
from campaigns.play.characters import add_character
from campaigns.play.own_effects import save_effect
from campaigns.play.parties import form_party, merge
from tests.campaigns.views.browsing import everything_stored
from tests.factories import act, add_hex
from weather.overland.effects.own import OwnEffect

HOME = "/c/thornmoor/"
UNDATED_LOG = "Weather\nRain\nSnow\nFog"


@pytest.fixture
def scouts(campaign, party):
    act(add_character, party, name="Ada", health=11)
    return form_party(campaign=campaign, revision=campaign.revision, name="Scouts", hex=party.hex, day=1)


def log_up_to_today(campaign):
    """Its last row is in another hex, so the preview takes today from it."""
    add_hex(campaign, "0102")
    label = calendar_of(campaign).label
    return f"Date\tHex\tWeather\n{label(0)}\t0102\tRain\n{label(1)}\t0102\tFog"


def keep_effect(campaign, text):
    save_effect(campaign=campaign, revision=campaign.revision, effect=OwnEffect(text), instead_of=None)


def test_a_moved_characters_pages_lead_to_the_parties(gm, scouts):
    editor = gm.open(f"{HOME}parties/").follow("Ada")
    move = editor.follow("Change party")
    move.press("Change party")
    before = everything_stored()
    for page in (
        move.press("Change party"),
        editor.press("Save"),
        editor.press("Remove"),
        gm.open(move.path),
    ):
        assert page.path == f"{HOME}parties/"
        assert "Ada is in Scouts now" in page.words(".notice")
    assert everything_stored() == before


def test_a_deleted_effects_page_leads_to_the_effects(gm, campaign):
    keep_effect(campaign, "Forage −2")
    editor = gm.open(f"{HOME}effects/").follow("Edit")
    editor.press("Delete it")
    for page in (gm.open(editor.path), editor.press("Delete it")):
        assert page.path == f"{HOME}effects/"
        assert "changed or deleted" in page.words(".notice")


def test_a_merged_partys_forms_say_so(gm, party, scouts):
    act(merge, party, into=scouts)
    for page in ("", "merge/", "split/", "characters/new/", "shelter/some/"):
        assert "has merged or retired" in gm.open(f"{HOME}parties/{party.pk}/{page}").words(".notice")
    for page in ("journey/?to=0101", "cold-and-heat/", "calculators/", "checks/", "notes/new/", "link/"):
        assert gm.open(f"{HOME}parties/{party.pk}/{page}").status == 200


@pytest.mark.parametrize(
    ("address", "typed", "button"),
    [
        ("journal/import/", lambda campaign: {"pasted": log_up_to_today(campaign)}, "Import this log"),
        ("map/import/", lambda _: {"pasted": "Hex\tTerrain\n0101\tforest\n0102\thills"}, "Import this map"),
        ("effects/import/", lambda _: {"pasted": "Effect,Sky\nSlack strings,rain"}, "Add these"),
        ("climates/import/", lambda _: {"text": "Cfb,winter,1,1,1,1"}, "Save these"),
    ],
)
def test_a_preview_that_is_sent_twice_is_imported_once(gm, campaign, address, typed, button):
    preview = gm.open(HOME + address).press("Preview", **typed(campaign))
    landed = preview.press(button)
    before = everything_stored()
    again = preview.press(button)
    assert (again.status, again.path) == (200, landed.path)
    assert "imported already" in again.words(".notice")
    assert everything_stored() == before


def test_an_imported_logs_preview_can_be_updated(gm, campaign):
    preview = gm.open(f"{HOME}journal/import/").press("Preview", pasted=log_up_to_today(campaign))
    assert preview.value_of("today") == ["take"]
    preview.press("Import this log")
    assert "There is nothing new to import" in preview.press("Update the preview").text


def test_a_log_without_dates_is_not_imported_again_further_back(gm):
    preview = gm.open(f"{HOME}journal/import/").press("Preview", pasted=UNDATED_LOG)
    preview.press("Import this log")
    before = everything_stored()
    again = preview.press("Import this log")
    assert again.status == 409
    assert "may have imported it already" in again.words(".notice.error")
    assert everything_stored() == before


def test_a_logs_preview_keeps_its_choices_over_a_mistyped_date(gm, campaign):
    rows = "Party\tWeather\nReds\tRain\nReds\tSnow\nBlues\tFog"
    preview = gm.open(f"{HOME}journal/import/").press("Preview", pasted=rows)
    refused = preview.press("Update the preview", rows_of="Blues", start="soon")
    assert refused.error_at("start")
    assert refused.press("Update the preview", start="").value_of("rows_of") == ["Blues"]


def test_an_outdated_preview_deletes_no_effect_that_it_did_not_name(gm, campaign):
    keep_effect(campaign, "Forage −2")
    preview = gm.open(f"{HOME}effects/import/").press("Preview", pasted="Effect,Sky\nSlack strings,rain")
    assert preview.words("#replace li strong") == "Forage −2"
    assert "cannot be undone" in preview.words("#replace")
    keep_effect(campaign, "Wolves hunt")
    renewed = preview.press("Add them, and delete my other 1")
    assert (renewed.status, renewed.words("#replace li strong")) == (409, "Forage −2 Wolves hunt")
    assert renewed.press("Add them, and delete my other 2").words("#effects h3") == "Slack strings"
