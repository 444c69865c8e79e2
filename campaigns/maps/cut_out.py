"""The part of the GM's picture that lies under some hexes, for players."""

from collections.abc import Collection
from math import ceil, floor, sqrt

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from campaigns.maps.placement import Placement
from campaigns.maps.plate import Box, box_round
from campaigns.maps.shapes import Point, Shapes
from weather.grid import Position

# One pixel for the reduction at upload, and two for drawing a hex in whole pixels.
TRIM_PX = 3
# `smear` is how many pixels a picture's reduction at upload spread each one. It is trimmed from the mask too,
# up to this share of a hex.
MOST_SMEAR = 1 / 8
PIXELS_TO_A_UNIT = 3
MOST_PIXELS = 9_000_000
LONGEST_SIDE = 6_000


def frame_of(placement: Placement, positions: Collection[Position]) -> Box:
    """The box round these hexes. It depends on them alone, so it does not reveal the size of the map."""
    return box_round(list(map(Shapes(placement.layout).centre, positions)))


def cut_out(
    picture: Image.Image, placement: Placement, smear: int, positions: Collection[Position]
) -> Image.Image:
    """Fills `frame_of` the hexes, and is transparent outside them. It is masked first, and then resized."""
    frame, whole = frame_of(placement, positions), placement.box
    zoom = min(
        PIXELS_TO_A_UNIT,
        sqrt(MOST_PIXELS / (frame.width * frame.height)),
        LONGEST_SIDE / max(frame.width, frame.height),
    )
    sheet = Image.new("RGBA", (ceil(frame.width * zoom), ceil(frame.height * zoom)))
    (left, right), (x0, x1) = _overlap(frame.x, frame.width, sheet.width, whole.x, whole.width, picture.width)
    (top, bottom), (y0, y1) = _overlap(
        frame.y, frame.height, sheet.height, whole.y, whole.height, picture.height
    )
    if left < right and top < bottom:
        trim = TRIM_PX + min(smear, floor(min(placement.scale) * MOST_SMEAR))
        x, y = max(0, floor(x0) - trim), max(0, floor(y0) - trim)
        part = picture.crop((x, y, min(picture.width, ceil(x1) + trim), min(picture.height, ceil(y1) + trim)))
        masked = Image.new("RGBA", part.size)
        # The mask runs past the part, so that a hex's side is trimmed even at the picture's edge.
        mask = _mask(
            placement, positions, (x - trim, y - trim), (part.width + 2 * trim, part.height + 2 * trim)
        )
        masked.paste(part, mask=ImageOps.crop(_trimmed(mask, trim), trim))
        box = (x0 - x, y0 - y, x1 - x, y1 - y)
        sheet.paste(masked.resize((right - left, bottom - top), Image.Resampling.BICUBIC, box), (left, top))
    return sheet


def _overlap(
    start: float, length: float, pixels: int, its_start: float, its_length: float, its_pixels: int
) -> tuple[tuple[int, int], tuple[float, float]]:
    """Where the sheet and the picture overlap along one side, in the pixels of each."""
    first = max(0, ceil((its_start - start) * pixels / length))
    last = min(pixels, floor((its_start + its_length - start) * pixels / length))
    low, high = ((start + at * length / pixels - its_start) * its_pixels / its_length for at in (first, last))
    return (first, last), (max(0, low), min(its_pixels, high))


def _mask(placement: Placement, positions: Collection[Position], origin: Point, size: Point) -> Image.Image:
    shapes, whole = Shapes(placement.layout), placement.box
    across, down = placement.size[0] / whole.width, placement.size[1] / whole.height
    mask = Image.new("L", size)
    pen, [corners] = ImageDraw.Draw(mask), shapes.loops([(0, 0)])
    for x, y in map(shapes.centre, positions):
        points = [
            (floor((x + dx - whole.x) * across) - origin[0], floor((y + dy - whole.y) * down) - origin[1])
            for dx, dy in corners
        ]
        pen.polygon(points, fill=255, outline=255)
    return mask


def _trimmed(mask: Image.Image, pixels: int) -> Image.Image:
    """Keeps a pixel only if the whole square round it is inside. `MinFilter` would take minutes."""
    for radius in ((pixels, 0), (0, pixels)):
        mask = mask.filter(ImageFilter.BoxBlur(radius)).point([0] * 255 + [255])
    return mask
