import pytest
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils.http import urlencode

from campaigns.history.picture import picture_status
from campaigns.play.parties import form_party, set_link
from tests.campaigns.maps.worlds import lay_grid, paint
from tests.campaigns.pictures.files import HexPicture, add_picture, opened, saved, share
from tests.factories import act, make_campaign
from weather.grid import Layout

PICTURE = "/c/thornmoor/map/picture/"
DRAWN = HexPicture()
MARKS = DRAWN.marks("0101", "0605")


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def words(response):
    return " ".join(soup(response).body.get_text().split())


def images(client, path):
    return [image["href"] for image in soup(client.get(path)).select("image")]


def upload(client, data, query=""):
    return client.post(PICTURE + query, {"file": SimpleUploadedFile("map.png", data)}, follow=True)


def submit(client, response, button):
    """As a browser without scripts would."""
    pressed = next(one for one in soup(response).select("button") if one.text.strip().startswith(button))
    form = pressed.find_parent("form")
    fields = [*form.select("input:not([type=radio], [type=checkbox]), input[checked]"), pressed]
    data = {field["name"]: field.get("value", "on") for field in fields if field.get("name")}
    return getattr(client, form.get("method", "get"))(form["action"], data, follow=True)


def test_plain_forms_lay_a_grid_save_share_and_undo_and_remember_the_way_back(gm_client, campaign):
    page = upload(gm_client, saved(DRAWN.image().resize((600, 400))), "?next=/c/thornmoor/bring/")
    assert "kept at 600 × 400 pixels" in words(page)
    page = submit(gm_client, page, "Lay a grid")
    assert "covers 30 columns and 17 rows. Saving adds 509 hexes" in words(page)
    assert campaign.hexes.count() == 1
    page = submit(gm_client, page, "Save the picture")
    assert campaign.hexes.count() == 510
    page = gm_client.get(soup(page).find("a", string="Preview their view")["href"])
    for button in ("Let players see it", "Hide it", "Remove", "Undo removing", "Undo adding"):
        page = submit(gm_client, page, button)
        assert soup(page).find("a", string="Done")["href"] == "/c/thornmoor/bring/"
        assert picture_status(campaign).shown_to_players == button.startswith("Let")
    assert campaign.hexes.count() == 1


def test_another_site_is_not_offered_as_the_way_back(gm_client):
    assert "Done" not in words(gm_client.get(PICTURE, {"next": "//example.org/"}))


def test_a_bad_file_is_refused_at_its_field(gm_client, campaign):
    response = upload(gm_client, saved(DRAWN.image(), "GIF"))
    assert (response.status_code, "That is a GIF" in words(response)) == (422, True)
    assert not campaign.picture_files.exists()


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"second": "Nowhere"}, "There is no hex Nowhere"),
        ({"second": "0101"}, "name one hex"),
        ({"second_x": "nan"}, "Enter a number"),
        ({"layout": "square"}, "Select a valid choice"),
        ({"second": ""}, "Mark two hexes"),
        ({"lay": "yes", "columns": ""}, "hexes across"),
        ({"lay": "yes", "columns": "500"}, "under 4 pixels"),
    ],
)
def test_marks_that_make_no_grid_are_explained_and_save_nothing(gm_client, campaign, fields, said):
    add_picture(campaign)
    path = f"{PICTURE}line-up/?{urlencode(MARKS | fields)}"
    response = gm_client.post(path, {"revision": campaign.revision})
    assert (response.status_code, campaign.actions.count()) == (422, 1)
    assert said in words(response)


def test_hexes_are_named_as_the_map_names_them(gm_client, campaign):
    add_picture(campaign)
    campaign.hexes.filter(label="0101").update(name="Thorn Keep")
    page = gm_client.get(f"{PICTURE}line-up/", MARKS | {"first": "thorn keep", "second": "F5"})
    assert "covers 6 columns and 5 rows" in words(page)


def test_a_new_edition_starts_where_the_old_one_lies_and_the_preview_warns(gm_client, campaign):
    add_picture(campaign)
    share(campaign)
    page = upload(gm_client, saved(DRAWN.image().resize([2 * side for side in DRAWN.size])))
    for said in ("covers 6 columns and 5 rows", "It replaces the picture", "Players will see no picture"):
        assert said in words(page)
    assert picture_status(campaign).shown_to_players


def test_another_layout_is_announced_wherever_the_picture_was(gm_client, campaign, party):
    add_picture(campaign)
    share(campaign)
    lay_grid(campaign, layout=Layout.POINTY_ODD)
    for path in ("/c/thornmoor/map/", "/c/thornmoor/map/paint/", PICTURE):
        assert "no longer fits" in words(gm_client.get(path))
        assert not images(gm_client, path)
    assert not images(Client(), f"{party.player_path}map/")
    assert "The whole map takes a new layout" in words(gm_client.get(f"{PICTURE}line-up/"))


def test_no_page_reads_the_pixels(gm_client, campaign, party):
    add_picture(campaign)
    share(campaign)
    gms = ["", "map/", "map/paint/", "map/picture/", "map/picture/line-up/", "map/picture/players/"]
    with CaptureQueriesContext(connection) as queries:
        for path in [f"{party.player_path}map/", *(f"/c/thornmoor/{page}" for page in gms)]:
            assert gm_client.get(path).status_code == 200
    assert not [query for query in queries if '"png"' in query["sql"]]


def test_the_gm_gets_a_fresh_file_that_a_browser_may_keep_and_no_other_campaigns(gm_client, campaign):
    add_picture(campaign)
    [url] = images(gm_client, "/c/thornmoor/map/")
    response = gm_client.get(url)
    assert (opened(response.content).format, opened(response.content).size) == ("JPEG", DRAWN.size)
    assert response["Cache-Control"] == "private, max-age=31536000, immutable"
    other = make_campaign(campaign.owner, name="Other")
    assert not gm_client.get(url.replace("thornmoor", other.slug)).content


def test_players_get_just_what_was_previewed_and_only_while_it_is_allowed(gm_client, campaign, party):
    file, player, their_map = add_picture(campaign), Client(), f"{party.player_path}map/"
    [preview] = images(gm_client, f"{PICTURE}players/")
    url = f"{their_map}picture.webp?{preview.partition('?')[2]}"
    assert (images(player, their_map), player.get(url).content) == ([], b"")
    share(campaign)
    assert images(player, their_map) == [url]
    assert file.key not in player.get(their_map).text
    sent = player.get(url).content
    assert sent == gm_client.get(preview).content
    assert not {"exif", "xmp", "icc_profile"} & opened(sent).info.keys()
    share(campaign, False)
    assert player.get(url).content == b""
    share(campaign)
    act(set_link, party, shared=False)
    assert player.get(url).status_code == 404


def test_a_partys_part_follows_what_it_alone_may_see(client, campaign, party):
    add_picture(campaign)
    share(campaign)
    [before] = images(client, f"{party.player_path}map/")
    far = campaign.hexes.get(label="0505")
    form_party(campaign=campaign, revision=campaign.revision, name="Scouts", hex=far, day=1)
    assert images(client, f"{party.player_path}map/") == [before]
    narrow = opened(client.get(before).content).width
    paint(campaign, "0401", revealed=True)
    [after] = images(client, f"{party.player_path}map/")
    assert opened(client.get(after).content).width > narrow


def test_a_preview_that_is_out_of_date_allows_nothing(gm_client, campaign):
    add_picture(campaign)
    preview = gm_client.get(f"{PICTURE}players/")
    add_picture(campaign)
    assert "Nothing was done" in words(submit(gm_client, preview, "Let players see it"))
    assert not picture_status(campaign).shown_to_players
