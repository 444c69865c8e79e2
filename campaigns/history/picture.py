"""Reads the GM's picture of the map: whether there is one, where it lies, and its pixels."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from typing import NamedTuple

from django.urls import reverse
from PIL import Image

from campaigns.history.maps import seen_by
from campaigns.importers.picture import DECODING
from campaigns.maps.chart import Underlay
from campaigns.maps.cut_out import cut_out, frame_of
from campaigns.maps.placement import Placement
from campaigns.models import Campaign, MapPicture, Party, PictureFile
from weather.grid import Layout, Position

QUALITY = 85


class PictureStatus(NamedTuple):
    """A picture stops being lined up, and so shown, while the map has another layout than it was saved in."""

    exists: bool
    lined_up: bool
    shown_to_players: bool


class PlayersPart(NamedTuple):
    """What a party may see of the picture. Its `version` changes whenever its pixels would."""

    file_id: int
    placement: Placement
    positions: tuple[Position, ...]
    version: str

    def underlay(self, path: str) -> Underlay:
        return Underlay(f"{path}?v={self.version}", frame_of(self.placement, self.positions))


def picture_of(campaign: Campaign) -> MapPicture | None:
    """Without its pixels."""
    return MapPicture.objects.filter(campaign=campaign).select_related("file").defer("file__png").first()


def file_of(campaign: Campaign, key: str) -> PictureFile | None:
    return campaign.picture_files.filter(key=key).defer("png").first()


def picture_status(campaign: Campaign) -> PictureStatus:
    return status_of(campaign, picture_of(campaign))


def status_of(campaign: Campaign, picture: MapPicture | None) -> PictureStatus:
    if picture is None or picture.layout != campaign.layout:
        return PictureStatus(picture is not None, False, False)
    return PictureStatus(True, True, picture.allowed == picture.fingerprint)


def placement_of(picture: MapPicture) -> Placement:
    return Placement(Layout(picture.layout), picture.file.size, *picture.edges)


def file_url(campaign: Campaign, file: PictureFile) -> str:
    return f"{reverse('map-picture-file', args=[campaign.slug])}?file={file.key}"


def gm_underlay(campaign: Campaign, picture: MapPicture | None) -> Underlay | None:
    if picture and status_of(campaign, picture).lined_up:
        return Underlay(file_url(campaign, picture.file), placement_of(picture).box)
    return None


def part_shown_to(party: Party) -> PlayersPart | None:
    picture = picture_of(party.campaign)
    if picture and status_of(party.campaign, picture).shown_to_players:
        return part_seen_by(party, picture)
    return None


def part_seen_by(party: Party, picture: MapPicture) -> PlayersPart:
    """Whether or not the GM has allowed it."""
    rows: Iterable[tuple[int, int]] = seen_by(party).values_list("column", "row")
    positions = tuple(map(Position._make, sorted(rows)))
    version = sha256(f"{picture.fingerprint} {positions}".encode()).hexdigest()[:20]
    return PlayersPart(picture.file_id, placement_of(picture), positions, version)


def whole_jpeg(file: PictureFile) -> bytes:
    with DECODING:
        _pixels(file).save(jpeg := BytesIO(), "JPEG", quality=QUALITY, subsampling=0)
    return jpeg.getvalue()


def part_webp(part: PlayersPart) -> bytes:
    # The cache is asked inside the lock, so that phones which ask together wait for one drawing.
    with DECODING:
        return _part_webp(part)


@lru_cache(maxsize=8)
def _part_webp(part: PlayersPart) -> bytes:
    file = PictureFile.objects.get(pk=part.file_id)
    image = cut_out(_pixels(file), part.placement, file.smear, part.positions)
    image.save(webp := BytesIO(), "WEBP", quality=QUALITY, method=1)
    return webp.getvalue()


def _pixels(file: PictureFile) -> Image.Image:
    return Image.open(BytesIO(file.png), formats=["PNG"])
