"""Pictures for tests, and campaigns that have one."""

from io import BytesIO
from math import cos, radians, sin, sqrt
from typing import NamedTuple

from PIL import Image, ImageDraw

from campaigns.maps.placement import HexMark, through_marks
from campaigns.play.picture import place_picture, plan_picture, share_picture, upload_picture
from weather.grid import Layout, Position, parse_label


def saved(image, format="PNG", **options):
    image.save(file := BytesIO(), format, **options)
    return file.getvalue()


def opened(data):
    return Image.open(BytesIO(data))


def colour_of(position):
    """Each hex of a `HexPicture` has its own."""
    return 30 + position[0] * 47 % 200, 30 + position[1] * 59 % 200, 120


class HexPicture(NamedTuple):
    """A map from hex 0101, with `across` and `down` pixels between neighbours, and a narrow margin."""

    layout: Layout = Layout.FLAT_EVEN
    columns: int = 6
    rows: int = 5
    across: float = 60
    down: float = 60

    @property
    def size(self):
        lanes = (sqrt(3) / 2, 1) if self.layout.flat else (1, sqrt(3) / 2)
        width, height = self.columns * lanes[0], self.rows * lanes[1]
        return round((width + 0.6) * self.across), round((height + 0.6) * self.down)

    def middle(self, position):
        x, y = self.layout.centre(Position(*position))
        left, top = (0.2, 0.45) if self.layout.flat else (0.45, 0.2)
        return (x - left) * self.across, (y - top) * self.down

    def corners(self, position):
        x, y = self.middle(position)
        angles = [radians(60 * corner + 30 * (not self.layout.flat)) for corner in range(6)]
        return [(x + cos(a) * self.across / sqrt(3), y + sin(a) * self.down / sqrt(3)) for a in angles]

    @property
    def positions(self):
        return [Position(c + 1, r + 1) for c in range(self.columns) for r in range(self.rows)]

    def image(self):
        image = Image.new("RGB", self.size, "white")
        for position in self.positions:
            ImageDraw.Draw(image).polygon(self.corners(position), colour_of(position), "black")
        return image

    def placement(self, size=None):
        """For the picture as it is, or as it was reduced to `size`."""
        scales = [kept / whole for kept, whole in zip(size or self.size, self.size, strict=True)]
        first, last = (
            HexMark(at, tuple(pixel * scale for pixel, scale in zip(self.middle(at), scales, strict=True)))
            for at in (self.positions[0], self.positions[-1])
        )
        return through_marks(self.layout, size or self.size, first, last)

    def marks(self, *labels):
        """The fields of the form that lines it up."""
        fields = {"layout": self.layout.value}
        for name, label in zip(("first", "second"), labels, strict=True):
            x, y = self.middle(parse_label(label))
            fields |= {name: label, f"{name}_x": x, f"{name}_y": y}
        return fields


def add_picture(campaign, drawn=None, data=None, add_hexes=True):
    drawn = drawn or HexPicture()
    file = upload_picture(campaign=campaign, data=data or saved(drawn.image()))
    plan = plan_picture(campaign, file, drawn.placement(file.size), add_hexes)
    place_picture(campaign=campaign, revision=campaign.revision, plan=plan)
    return file


def share(campaign, shared=True):
    share_picture(campaign=campaign, revision=campaign.revision, shared=shared)
