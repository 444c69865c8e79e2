"""Bringing in the GM's picture of the map, lining it up, and letting players see it."""

from typing import NamedTuple

from django.db import transaction

from campaigns.history.picture import picture_of, placement_of, status_of
from campaigns.history.table import party_at_the_table
from campaigns.importers.picture import read_picture
from campaigns.maps.placement import Placement
from campaigns.models import Action, Campaign, MapPicture, PictureFile
from campaigns.play.bulk import delete_rows
from campaigns.play.hexes import changing_the_map
from campaigns.play.painting import create_hexes, missing_from_grid
from campaigns.play.patch import unpack
from campaigns.play.revision import writing
from weather.errors import InputError
from weather.grid import Position

# How many changes of picture can be undone. Each may need a file of its own.
UNDOABLE_PICTURES = 3
UPLOAD_GONE = "That upload is no longer kept. Choose the file again."

_ADDING, _REPLACING, _REMOVING = "adding the picture", "replacing the picture", "removing the picture"
_NO_PICTURE = "The map has no picture."


class PicturePlan(NamedTuple):
    """What `place_picture` would do. `new` maps the labels of the hexes to add to their positions."""

    file: PictureFile
    placement: Placement
    new: dict[str, Position]
    replaces: bool
    changes_layout: bool
    hides_from_players: bool


def upload_picture(*, campaign: Campaign, data: bytes) -> PictureFile:
    """Keeps the picture for a preview, in place of any other that waits. The map does not change."""
    picture = read_picture(data)
    with transaction.atomic():
        # Waits for any write that is placing a file.
        Campaign.objects.select_for_update().filter(pk=campaign.pk).values("pk").first()
        _forget_old_files(campaign)
        return campaign.picture_files.create(**picture._asdict())


def plan_picture(campaign: Campaign, file: PictureFile, placement: Placement, add_hexes: bool) -> PicturePlan:
    placement.check()
    now, stays = picture_of(campaign), False
    if now and now.file_id == file.pk and placement.is_nearly(placement_of(now)):
        placement, stays = placement_of(now), True
    columns, rows = placement.covered()
    first = Position(columns[0], rows[0])
    return PicturePlan(
        file,
        placement,
        new=missing_from_grid(campaign, first, len(columns), len(rows)) if add_hexes else {},
        replaces=now is not None and now.file_id != file.pk,
        changes_layout=placement.layout is not campaign.grid,
        hides_from_players=status_of(campaign, now).shown_to_players and not stays,
    )


@transaction.atomic
def place_picture(*, campaign: Campaign, revision: int, plan: PicturePlan) -> None:
    """New hexes are grassland, with the climate and region of the hex where the party is."""
    now, home = picture_of(campaign), party_at_the_table(campaign).hex
    place = {name: getattr(plan.placement, name) for name in ("left", "top", "right", "bottom")}
    place["layout"] = plan.placement.layout.value
    label = _REPLACING if plan.replaces else "lining up the picture" if now else _ADDING
    with changing_the_map(campaign, revision, label) as change:
        if not campaign.picture_files.filter(pk=plan.file.pk).exists():
            raise InputError(UPLOAD_GONE)
        change.update(campaign, layout=place["layout"])
        create_hexes(change, campaign, plan.new, climate=home.climate, region_id=home.region_id)
        if now:
            change.update(now, file=plan.file, **place)
        else:
            change.create(MapPicture(campaign=campaign, file=plan.file, **place))
    _forget_old_files(campaign)


@transaction.atomic
def remove_picture(*, campaign: Campaign, revision: int) -> None:
    with changing_the_map(campaign, revision, _REMOVING) as change:
        if not (picture := picture_of(campaign)):
            raise InputError(_NO_PICTURE)
        change.delete(picture)
    _forget_old_files(campaign)


def share_picture(*, campaign: Campaign, revision: int, shared: bool) -> None:
    """The revision proves that the picture is the one that was previewed.

    This is not on the undo stack, so that undoing some strokes of paint never shows a hidden picture.
    """
    with writing(campaign, revision):
        if not (picture := picture_of(campaign)):
            raise InputError(_NO_PICTURE)
        if shared and not status_of(campaign, picture).lined_up:
            raise InputError("The map’s layout has changed. Line the picture up again first.")
        picture.allowed = picture.fingerprint if shared else ""
        picture.save(update_fields=["allowed"])


def _forget_old_files(campaign: Campaign) -> None:
    """Shortens the map's undo stack to the last few pictures, and deletes the files that nothing needs."""
    stack = campaign.actions.filter(stack=Action.Stack.MAP)
    changes = list(stack.filter(label__in=(_ADDING, _REPLACING, _REMOVING)).order_by("-pk"))
    if too_old := changes[UNDOABLE_PICTURES:]:
        stack.filter(pk__lte=too_old[0].pk).delete()
    needed = [
        row["file_id"]
        for action in changes[:UNDOABLE_PICTURES]
        for step in unpack(action.patch)
        if step.model == MapPicture._meta.label and step.verb != "delete"
        for row in step.rows
    ]
    in_use = MapPicture.objects.filter(campaign=campaign).values("file")
    delete_rows(campaign.picture_files.exclude(pk__in=needed).exclude(pk__in=in_use))
