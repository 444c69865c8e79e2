import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaigns.importers.text import MAX_UPLOAD_BYTES
from tests.campaigns.importers.maps.files import cell, geojson, workbook
from tests.factories import UserFactory, add_hex

ROWS = "Hex\tTerrain\n0202\tooze\n0203\tforest"


@pytest.fixture
def send(gm_client, campaign):
    def send(file=None, **fields):
        if file is not None:
            fields["file"] = SimpleUploadedFile("map", file)
        return gm_client.post(reverse("map-import", args=[campaign.slug]), fields)

    return send


def carried(response):
    """All that a browser sends back of a preview, and so all that another server process would know."""
    return dict(re.findall(r'name="(packed|revision)" value="([^"]*)"', response.text))


def terrains(campaign):
    return dict(campaign.hexes.exclude(label="0101").values_list("label", "terrain"))


def test_a_preview_shows_the_map_the_words_and_the_warnings_and_writes_nothing(
    send, django_assert_max_num_queries
):
    with django_assert_max_num_queries(13) as queries:
        page = send(pasted=ROWS).text
    assert all(query["sql"].startswith("SELECT") for query in queries.captured_queries)
    for shown in ("The map as it would be imported", "Forest (as read)", "Unknown terrain", "2 new"):
        assert shown in page


def test_confirming_saves_the_carried_file_with_the_gms_corrections(send, campaign):
    preview = send(workbook([["Hex", "Terrain"], [202, "Ooze"], [203, "forest"]]))
    response = send(**carried(preview), confirm="", **{"word:ooze": "swamp", "word:forest": "none"})
    assert response.url == reverse("map", args=[campaign.slug])
    assert terrains(campaign) == {"0202": "swamp"}


def test_the_preview_can_show_the_suggested_climates(send):
    assert "tundra" in send(pasted=ROWS, band="polar", layer="climate").text.casefold()


def test_a_stale_preview_is_shown_again_and_can_then_be_confirmed(send, campaign):
    preview = send(pasted=ROWS)
    add_hex(campaign, "0909")
    refused = send(**carried(preview), confirm="")
    assert (refused.status_code, set(terrains(campaign))) == (409, {"0909"})
    assert send(**carried(refused), confirm="").status_code == 302


def test_a_grid_that_is_too_large_is_refused_until_the_gm_resizes_it(send):
    refused = send(geojson(cell(-80, -80, 4, 5, size=160)).encode(), columns=900)
    assert refused.status_code == 422
    assert "40,000 hexes" in refused.text
    assert 'name="columns"' in refused.text
    assert "12 hexes" in send(**carried(refused), columns=4, rows=3).text


def test_a_mistake_in_another_field_keeps_hexes_left_out(send):
    refused = send(pasted=ROWS, top_latitude="50", **{"word:ooze": "none"})
    assert 'name="word:ooze" value="none"' in refused.text


def test_a_file_past_the_limit_is_still_known_by_its_program(send):
    assert "Wonderdraft" in send(b"GCPF" + bytes(MAX_UPLOAD_BYTES)).text


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"pasted": ""}, "Choose a file, or paste"),
        ({"pasted": ROWS, "file": b"0101 sea"}, "not both"),
        ({"pasted": ROWS + "\n02x4\tsea"}, "Line 4"),
        ({"pasted": ROWS, "top_latitude": "50"}, "both latitudes"),
        ({"packed": "é"}, "Choose it again"),
    ],
)
def test_a_mistake_is_named_and_saves_nothing(send, campaign, fields, message):
    response = send(**fields, confirm="", revision=campaign.revision)
    assert (response.status_code, terrains(campaign)) == (422, {})
    assert message in response.text


def test_a_file_past_the_limit_is_refused_with_the_limit(send):
    assert "over the limit of 20 MB" in send(bytes(MAX_UPLOAD_BYTES + 1)).text


def test_a_picture_is_answered_with_a_link_to_its_page(send, campaign):
    link = f'href="{reverse("map-picture", args=[campaign.slug])}"'
    assert link in send(b"\x89PNG\r\n\x1a\n" + bytes(MAX_UPLOAD_BYTES)).text
    assert link not in send(b"%PDF-1.7").text


def test_a_files_words_stay_text(send):
    assert "<b>" not in send(pasted='Hex\tTerrain\n0202\t<b>"ooze').text


def test_the_export_is_a_download(gm_client, campaign):
    response = gm_client.get(reverse("map-export", args=[campaign.slug]))
    assert response["Content-Disposition"] == 'attachment; filename="thornmoor-map.csv"'
    assert "0101,1,1,,grassland,Cfb,0,Homeland" in response.text


@pytest.mark.parametrize("route", ["map-import", "map-export"])
def test_a_stranger_finds_nothing(client, campaign, route):
    client.force_login(UserFactory())
    assert client.get(reverse(route, args=[campaign.slug])).status_code == 404


def test_the_preview_counts_descriptions_and_roads_and_shows_what_they_overwrite(send, campaign):
    campaign.hexes.update(description="An old <mill>")
    page = send(pasted="Hex,Road,Notes\n0101,King’s Road,A <new> mill\n0102,highway,\n0103,trail,Crows").text
    for shown in (
        "2 descriptions and 2 hexes with a paved road.",
        "Not taken as roads: “trail”",
        "An old &lt;mill&gt;",
        "A &lt;new&gt; mill",
        'class="map-road"',
        "Count trails as paved roads",
    ):
        assert shown in page


@pytest.mark.parametrize(("asked", "lands"), [("/c/x/bring/", "/c/x/bring/"), ("//elsewhere.invalid/", None)])
def test_the_import_goes_on_to_the_page_that_asked_for_it(gm_client, campaign, asked, lands):
    address = f"{reverse('map-import', args=[campaign.slug])}?next={asked}"
    preview = gm_client.post(address, {"pasted": ROWS})
    assert f'href="{address}">Choose another file' in preview.text
    response = gm_client.post(address, carried(preview) | {"confirm": ""})
    assert response.url == (lands or reverse("map", args=[campaign.slug]))


def test_the_map_that_an_import_lands_on_offers_its_undo_and_then_its_redo(gm, campaign):
    source = gm.open(reverse("map-import", args=[campaign.slug]))
    landed = source.press("Preview", pasted=ROWS).press("Import this map")
    undone = landed.press("Undo importing 2 hexes")
    assert campaign.hexes.count() == 1
    undone.press("Redo importing 2 hexes")
    assert campaign.hexes.count() == 2


def test_the_import_page_offers_to_undo_an_import(gm, send, campaign):
    send(pasted=ROWS, confirm="", revision=campaign.revision)
    gm.open(reverse("map-import", args=[campaign.slug])).press("Undo importing 2 hexes")
    assert [hex.label for hex in campaign.hexes.all()] == ["0101"]
