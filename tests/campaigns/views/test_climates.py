import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from openpyxl import Workbook
from pytest_django.asserts import assertContains, assertNotContains

from campaigns.history.world import climates_of
from campaigns.reader import UNITS_COOKIE
from tests.factories import UserFactory, make_campaign
from weather.climate import CODES, builtin
from weather.season import SEASONS, Season

FIGURES = (
    "High °C 8 8 10 13 16 19 20 20 18 14 11 9\nLow °C 3 3 4 5 8 10 12 12 10 8 5 3\nWet days" + " 13" * 12
)
NEW = {"name": "Mistmoor", "figures": FIGURES, "units": "imperial"}
CAMPAIGN_ROUTES = [
    ("campaign-climates",),
    ("climate-new",),
    ("climate-import",),
    ("climate-export",),
    ("climate-edit", "Cfb"),
    ("climate-delete", "Cfb"),
]


@pytest.fixture
def post(gm_client, campaign):
    def send(route, *arguments, **data):
        campaign.refresh_from_db()
        address = reverse(route, args=[campaign.slug, *arguments])
        return gm_client.post(address, {"revision": campaign.revision} | data)

    return send


def typed(**changes):
    return {
        f"{season}_{name}": value
        for season in SEASONS
        for name, value in builtin("Cfb").modifiers(season)._asdict().items()
    } | changes


@pytest.mark.parametrize("address", ["/climates/", "/climates/Cfb/", "/climates/comparison/?climate=Cfb"])
def test_the_climates_are_for_signed_in_gms(client, address):
    assert client.get(address).status_code == 302


@pytest.mark.parametrize("route", CAMPAIGN_ROUTES)
def test_a_stranger_finds_nothing_of_a_campaigns_climates(client, campaign, route):
    client.force_login(UserFactory())
    address = reverse(route[0], args=[campaign.slug, *route[1:]])
    assert client.get(address).status_code == client.post(address).status_code == 404


def test_the_list_leads_to_all_thirty(gm_client):
    page = gm_client.get("/climates/")
    for code in CODES:
        assertContains(page, f'href="/climates/{code}/"')


@pytest.mark.parametrize(
    ("code", "place", "borrowed"), [("cwc", "Moho", 2), ("EF", "Vostok", 1), ("BWh", "Aswan", 0)]
)
def test_a_climates_page_has_its_places_and_marks_what_is_borrowed(gm_client, code, place, borrowed):
    page = gm_client.get(f"/climates/{code}/")
    assertContains(page, place)
    assertContains(page, "*</th>", count=borrowed)
    assertContains(page, "* Borrowed from", count=min(borrowed, 1))


def test_an_unknown_climate_has_no_page(gm_client):
    assert gm_client.get("/climates/Zz/").status_code == 404


def test_the_comparison_shows_both_modes_in_the_readers_units(gm_client):
    gm_client.cookies[UNITS_COOKIE] = "metric"
    fragment = gm_client.get(reverse("climate-comparison"), {"climate": "Cfb"})
    assertContains(fragment, '<span class="warm">7°</span>', count=3)
    assertContains(fragment, '<span class="warm">15°</span>', count=1)
    assertNotContains(fragment, "<html")


def test_the_comparison_of_no_climate_asks_for_one(gm_client):
    assertContains(gm_client.get(reverse("climate-comparison")), "Choose a climate", status_code=422)


def test_a_preview_moves_the_odds_and_saves_nothing(post, campaign):
    assertContains(post("climate-edit", "Cfb", preview="yes", **typed(summer_day=4)), "88 °F")
    assert not campaign.climates.exists()


def test_an_edit_is_saved_and_can_be_restored(post, campaign):
    assert post("climate-edit", "Cfb", **typed(winter_day="−7")).status_code == 302
    assert climates_of(campaign)["Cfb"].modifiers(Season.WINTER).day == -7
    post("climate-delete", "Cfb")
    assert climates_of(campaign)["Cfb"] == builtin("Cfb")


@pytest.mark.parametrize("value", ["40", "-12", "1.5", "", "warm"])
def test_an_impossible_modifier_is_named_and_saves_nothing(post, campaign, value):
    page = post("climate-edit", "Cfb", **typed(summer_wind=value, winter_day=2))
    assertContains(page, "Wind must be a whole number from −11 to +9.", status_code=422)
    assert not campaign.climates.exists()


def test_a_stale_edit_is_refused(post, campaign):
    page = post("climate-edit", "Cfb", revision=campaign.revision + 5, **typed(winter_day=2))
    assertContains(page, "Nothing was done", status_code=409)
    assert not campaign.climates.exists()


def test_an_exported_table_carries_its_edits_to_another_campaign(post, gm_client, campaign):
    other = make_campaign(campaign.owner, name="Elsewhere")
    gm_client.post(
        reverse("climate-edit", args=[other.slug, "Cfb"]), typed(autumn_wind=5, revision=other.revision)
    )
    export = gm_client.get(reverse("climate-export", args=[other.slug]))
    assert export["Content-Disposition"] == 'attachment; filename="elsewhere-climates.csv"'

    preview = post("climate-import", file=SimpleUploadedFile("table.csv", export.content))
    assertContains(preview, "It gives 30 climates, and would change 1.")
    assert not campaign.climates.exists()
    post("climate-import", text=preview.context["text"], confirmed="")
    assert climates_of(campaign) == climates_of(other) != {code: builtin(code) for code in CODES}


def test_a_workbook_is_read_too(post):
    book, file = Workbook(), io.BytesIO()
    book.active.append(["BWh", "Summer", 9, 2, -7.0, 3])
    book.save(file)
    assertContains(post("climate-import", file=SimpleUploadedFile("t.xlsx", file.getvalue())), "+9 +2 −7 +3")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Af,summer,1,1,1,1\nCfb,summer,40,0,0,0", "Line 2"),
        (b"\x89PNG\x00\x01\x02", "not text"),
        (b"", "empty"),
    ],
)
def test_a_broken_file_is_named_and_saves_nothing(post, campaign, content, cause):
    page = post("climate-import", file=SimpleUploadedFile("table.csv", content), confirmed="")
    assertContains(page, cause, status_code=422)
    assert not campaign.climates.exists()


def test_twelve_months_become_a_climate_with_a_koppen_code(post, campaign):
    assertContains(post("climate-new", preview="", **NEW), "<strong>Cfb</strong>")
    assert not campaign.climates.exists()
    post("climate-new", **NEW)
    post("climate-new", **NEW)
    climate = climates_of(campaign)["Cfb-3"]
    assert (climate.name, climate.koppen) == ("Mistmoor", "Cfb")
    assert climate.normal(Season.SUMMER.middle).high_f == pytest.approx(68, abs=0.5)


def test_an_invented_climate_can_be_renamed_and_deleted_and_its_name_stays_text(post, gm_client, campaign):
    post("climate-new", **NEW, code="new")
    post("climate-edit", "new", name="<b>Fen</b>", **typed())
    page = gm_client.get(reverse("campaign-climates", args=[campaign.slug]))
    assertContains(page, "&lt;b&gt;Fen")
    assertNotContains(page, "<b>Fen")
    post("climate-delete", "new")
    assert not campaign.climates.exists()


@pytest.mark.parametrize(
    ("mistake", "field"),
    [
        ({"figures": "High 1 2 3"}, "figures"),
        ({"code": "a/b"}, "code"),
        ({"code": "CFB"}, "code"),
        ({"name": "x" * 61}, "name"),
        ({"name": "\u200b"}, "name"),
    ],
)
def test_a_mistake_in_a_new_climate_is_shown_at_its_field(post, campaign, mistake, field):
    page = post("climate-new", **NEW | mistake)
    assert page.status_code == 422
    assert list(page.context["form"].errors) == [field]
    assert not campaign.climates.exists()
