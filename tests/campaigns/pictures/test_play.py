import json
from base64 import b64encode

import pytest
from PIL import Image

from campaigns.backup.writing import write_backup
from campaigns.forms.backups import LARGEST_UPLOAD_MB
from campaigns.history.picture import picture_of, picture_status, placement_of
from campaigns.importers.maps.values import Choices
from campaigns.importers.picture import KEPT_PIXELS
from campaigns.importers.text import MEGABYTE
from campaigns.models import MapPicture, PictureFile
from campaigns.play import painting
from campaigns.play.campaigns import delete_campaign
from campaigns.play.map_import import import_map
from campaigns.play.map_plan import plan_import
from campaigns.play.picture import (
    UNDOABLE_PICTURES,
    place_picture,
    plan_picture,
    remove_picture,
    upload_picture,
)
from campaigns.play.restore import restore_campaign
from campaigns.play.undo import redo, undo
from tests.campaigns.backup.test_refusals import forged
from tests.campaigns.maps.worlds import lay_grid, paint
from tests.campaigns.pictures.files import HexPicture, add_picture, saved, share
from weather.errors import InputError
from weather.grid import Layout

NONE, ASKEW, HIDDEN, SHOWN = (False, False, False), (True, False, False), (True, True, False), (True,) * 3
SMALL = HexPicture(columns=3, rows=3, across=20, down=20)


def step(campaign, way=undo):
    painting.step_history(campaign=campaign, revision=campaign.revision, step=way)


def move(campaign, by):
    picture = picture_of(campaign)
    placement = placement_of(picture)._replace(left=picture.left + by, right=picture.right + by)
    plan = plan_picture(campaign, picture.file, placement, add_hexes=False)
    place_picture(campaign=campaign, revision=campaign.revision, plan=plan)
    return plan


def remove(campaign):
    remove_picture(campaign=campaign, revision=campaign.revision)


def import_key(campaign):
    plan = plan_import(campaign, b"hex,terrain,name\n0101,forest,\n0302,hills,Tor\n0909,swamp,", Choices())
    import_map(campaign=campaign, revision=campaign.revision, plan=plan)


def test_an_upload_changes_nothing_until_it_is_placed_and_only_the_latest_waits(campaign):
    before = write_backup(campaign)
    first, second = (upload_picture(campaign=campaign, data=saved(SMALL.image())) for _ in range(2))
    assert (write_backup(campaign), picture_status(campaign)) == (before, NONE)
    assert list(campaign.picture_files.all()) == [second]
    plan = plan_picture(campaign, first, SMALL.placement(), add_hexes=True)
    with pytest.raises(InputError, match="Choose the file again"):
        place_picture(campaign=campaign, revision=campaign.revision, plan=plan)


def test_each_change_is_one_step_of_undo_and_redo(campaign):
    backups = [write_backup(campaign)]
    for change in (
        lambda: add_picture(campaign, HexPicture(Layout.POINTY_ODD)),
        lambda: move(campaign, 0.2),
        lambda: add_picture(campaign, SMALL),
        lambda: remove(campaign),
    ):
        change()
        backups.append(write_backup(campaign))
    assert (len(set(backups)), campaign.hexes.count()) == (5, 30)
    for way, expected in ((undo, backups[-2::-1]), (redo, backups[1:])):
        for backup in expected:
            step(campaign, way)
            assert write_backup(campaign) == backup


def test_an_undone_picture_can_be_redone_after_another_upload(campaign):
    file = add_picture(campaign, SMALL)
    step(campaign)
    upload_picture(campaign=campaign, data=saved(SMALL.image()))
    step(campaign, redo)
    assert picture_of(campaign).file == file


def test_old_pictures_do_not_pile_up_and_every_undo_that_is_left_works(campaign):
    files = [add_picture(campaign, SMALL) for _ in range(UNDOABLE_PICTURES + 3)]
    assert list(campaign.picture_files.order_by("pk")) == files[-UNDOABLE_PICTURES - 1 :]
    for _ in range(UNDOABLE_PICTURES):
        step(campaign)
    assert picture_of(campaign).file == files[-UNDOABLE_PICTURES - 1]
    with pytest.raises(InputError, match="nothing to undo"):
        step(campaign)


@pytest.mark.parametrize("order", [(import_key, add_picture), (add_picture, import_key)])
def test_a_key_and_a_picture_make_one_map_in_either_order(campaign, order):
    for bring in order:
        bring(campaign)
    assert (campaign.hexes.count(), campaign.hexes.get(label="0302").name) == (31, "Tor")
    assert (picture_status(campaign), placement_of(picture_of(campaign))) == (
        HIDDEN,
        HexPicture().placement(),
    )


def test_more_hexes_leave_it_in_place_and_another_layout_takes_it_off_the_map(campaign):
    add_picture(campaign, SMALL)
    share(campaign)
    lay_grid(campaign, 9, 9, first=(-2, -2))
    assert (picture_status(campaign), placement_of(picture_of(campaign))) == (SHOWN, SMALL.placement())
    lay_grid(campaign, layout=Layout.FLAT_ODD)
    assert picture_status(campaign) == ASKEW
    with pytest.raises(InputError, match="Line the picture up again"):
        share(campaign)
    step(campaign)
    assert picture_status(campaign) == SHOWN


@pytest.mark.parametrize("change", [lambda one: move(one, 0.1), lambda one: add_picture(one, SMALL)])
def test_players_are_allowed_one_file_in_one_place(campaign, change):
    add_picture(campaign, SMALL)
    share(campaign)
    change(campaign)
    assert picture_status(campaign) == HIDDEN
    step(campaign)
    assert picture_status(campaign) == SHOWN


def test_saving_it_where_it_lies_keeps_it_shown(campaign):
    add_picture(campaign, SMALL)
    share(campaign)
    assert not move(campaign, 0.001).hides_from_players
    assert picture_status(campaign) == SHOWN
    assert move(campaign, 0.1).hides_from_players


def test_no_undo_shows_a_picture_that_was_hidden(campaign):
    add_picture(campaign, SMALL)
    share(campaign)
    move(campaign, 0.1)
    paint(campaign, "0202", revealed=True)
    share(campaign, False)
    for _ in range(2):
        step(campaign)
        assert picture_status(campaign) == HIDDEN


def test_a_backup_holds_only_the_picture_in_use_and_restores_it_as_shown(campaign):
    add_picture(campaign)
    add_picture(campaign, SMALL)
    share(campaign)
    copy = restore_campaign(data=write_backup(campaign), owner=campaign.owner)
    assert (picture_status(copy), copy.picture_files.get().png) == (SHOWN, picture_of(campaign).file.png)


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        (("picture_files", 0, "png"), "not base64", "“png” cannot be that"),
        (("picture_files", 0, "png"), None, "“png” cannot be that"),
        (("picture_files", 0, "png"), b64encode(b"<svg/>").decode(), "not a picture"),
        (("picture_files", 0, "png"), b64encode(saved(SMALL.image())[:-60]).decode(), "not a picture"),
        (("picture_files", 0, "png"), b64encode(saved(Image.new("RGB", (5, 5)))).decode(), "of that size"),
        (("picture_files", 0, "smear"), 999, "“smear”"),
        (("map_pictures", 0, "right"), -5, "row 1 of “map_pictures”"),
        (("map_pictures", 0, "layout"), "square", "row 1 of “map_pictures”"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_backup_with_a_senseless_picture_is_refused(campaign, path, value, reason):
    add_picture(campaign, SMALL)
    with pytest.raises(InputError, match=reason):
        restore_campaign(data=forged(write_backup(campaign), path, value), owner=campaign.owner)


def test_the_largest_picture_leaves_most_of_an_uploaded_backup_free(campaign):
    noise = Image.merge("RGB", [Image.effect_noise((300, 300), 10_000) for _ in range(3)])
    add_picture(campaign, SMALL, saved(noise))
    per_pixel = len(json.loads(write_backup(campaign))["picture_files"][0]["png"]) / 300**2
    assert per_pixel * KEPT_PIXELS < LARGEST_UPLOAD_MB * MEGABYTE / 3


def test_it_is_deleted_with_the_campaign(campaign):
    add_picture(campaign, SMALL)
    add_picture(campaign, SMALL)
    delete_campaign(campaign=campaign, revision=campaign.revision, typed_name=campaign.name)
    assert (PictureFile.objects.count(), MapPicture.objects.count()) == (0, 0)
