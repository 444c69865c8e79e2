"""The GM's own picture of the map."""

from hashlib import sha256

from django.db import models

from campaigns.models.campaign import Campaign
from campaigns.models.keys import new_key


class PictureFile(models.Model):
    """A picture as Hexcast wrote it out again, which never changes. Undo patches hold only its id.

    `smear` is how many pixels the upload's own compression may have spread a colour. `notes` says what
    reading it changed. Defer `png` unless the pixels are needed.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="picture_files")
    key = models.CharField(max_length=16, default=new_key)
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    smear = models.PositiveSmallIntegerField(default=0)
    notes = models.TextField(blank=True)
    png = models.BinaryField()

    def __str__(self) -> str:
        return f"{self.width:,} × {self.height:,} pixels"

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height


class MapPicture(models.Model):
    """The file that lies under the map, and where: its edges in the units of `Layout.centre`.

    `allowed` is the `fingerprint` that the GM let players see. Another file or place is hidden from them.
    """

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    file = models.ForeignKey(PictureFile, models.RESTRICT, related_name="uses")
    layout = models.CharField(max_length=12)
    left = models.FloatField()
    top = models.FloatField()
    right = models.FloatField()
    bottom = models.FloatField()
    allowed = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return str(self.file)

    @property
    def edges(self) -> tuple[float, float, float, float]:
        return self.left, self.top, self.right, self.bottom

    @property
    def fingerprint(self) -> str:
        # SQLite stores -0.0 as 0.0. Adding 0.0 does the same, so that saving keeps the fingerprint.
        place = [edge + 0.0 for edge in self.edges]
        return sha256(f"{self.file.key} {self.layout} {place}".encode()).hexdigest()
